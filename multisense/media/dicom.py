"""A DICOM file's pixels after its presentation rules (PS3.3 C.11), each applied once."""

import io
import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from pydicom import Dataset, dcmread
from pydicom.encaps import get_frame
from pydicom.pixels.processing import apply_color_lut, apply_modality_lut, apply_voi_lut
from pydicom.uid import ImplicitVRLittleEndian, JPEGExtended12Bit

from multisense.media.images_limits import LARGEST_MEGAPIXELS, check_extent

# Its warnings quote the values of malformed tags, which may be names.
warnings.filterwarnings("ignore", module="pydicom")

_LUMA = (0.299, 0.587, 0.114)
# Machines leave these empty to mean none, and pydicom would compute with the empty value.
_OPTIONAL = ("RescaleSlope", "RescaleIntercept", "VOILUTFunction")


def presented_pixels(data: bytes, at_least: int | None = None) -> NDArray[Any]:
    """Larger values are brighter. With `at_least`, the image may be shrunk, but not below that."""
    dataset = dcmread(io.BytesIO(data), force=True)
    if "TransferSyntaxUID" not in dataset.file_meta:
        dataset.file_meta.TransferSyntaxUID = ImplicitVRLittleEndian
    check_extent(
        dataset.Columns, dataset.Rows, single_frame=int(dataset.get("NumberOfFrames") or 1) == 1
    )
    for keyword in _OPTIONAL:
        if keyword in dataset and dataset[keyword].is_empty:
            del dataset[keyword]
    stored = _stored(dataset)
    if dataset.PhotometricInterpretation == "PALETTE COLOR":
        stored = apply_color_lut(stored, dataset)
    if stored.ndim == 3:
        shown = stored[..., :3] @ np.array(_LUMA, np.float32)
    else:
        shown = _looked_up(stored, dataset)
    factor = min(shown.shape) // at_least if at_least else 1
    return np.asarray(Image.fromarray(shown).reduce(factor)) if factor > 1 else shown


def _stored(dataset: Dataset) -> NDArray[Any]:
    if dataset.file_meta.TransferSyntaxUID != JPEGExtended12Bit or dataset.BitsStored == 8:
        return dataset.pixel_array
    # pydicom's only decoder of 12-bit JPEG is under the GPL. FFmpeg's fills the top 12 bits of 16.
    import av

    decoder = av.CodecContext.create("mjpeg", "r")
    decoder.options = {"err_detect": "explode", "max_pixels": str(LARGEST_MEGAPIXELS * 1_000_000)}
    [frame] = decoder.decode(av.Packet(get_frame(dataset.PixelData, 0, number_of_frames=1)))
    return frame.to_ndarray() // 16


def _looked_up(stored: NDArray[Any], dataset: Dataset) -> NDArray[np.float32]:
    if stored.dtype.kind == "f" or stored.itemsize > 2:
        return _presented(stored, dataset)
    # A film has millions of pixels, but at most 65,536 values.
    low, high = int(stored.min()), int(stored.max())
    table = np.zeros(1 << 16, np.float32)
    values = np.arange(low, high + 1)
    table[values] = _presented(values.astype(stored.dtype), dataset)
    return np.take(table, stored)


def _presented(stored: NDArray[Any], dataset: Dataset) -> NDArray[np.float32]:
    values = apply_modality_lut(stored, dataset)
    if dataset.get("VOILUTSequence"):
        values = apply_voi_lut(values.round().astype(np.int64), dataset)
    elif _has_window(dataset):
        values = apply_voi_lut(values, dataset)
    shown = np.asarray(values, np.float32)
    # A MONOCHROME1 film often says INVERSE as well. Both state the same single inversion.
    inverse = dataset.get("PresentationLUTShape") == "INVERSE"
    return -shown if inverse or dataset.PhotometricInterpretation == "MONOCHROME1" else shown


def _has_window(dataset: Dataset) -> bool:
    """Some machines write an empty or zero width to mean none."""
    widths = np.ravel(dataset.get("WindowWidth") or 0)
    return dataset.get("WindowCenter") not in (None, "") and float(widths[0]) > 0
