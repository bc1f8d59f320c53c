"""A DICOM file's pixels after its presentation rules (PS3.3 C.11), each applied once."""

import io
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from pydicom import Dataset, dcmread
from pydicom.encaps import get_frame
from pydicom.pixels.processing import apply_color_lut, apply_modality_lut, apply_windowing
from pydicom.uid import ImplicitVRLittleEndian, JPEGExtended12Bit

from multisense.errors import UnsuitableError
from multisense.media.images_limits import LARGEST_MEGAPIXELS, check_extent
from multisense.media.sides import reduced
from multisense.message import say

_LUMA = (0.299, 0.587, 0.114)
# Machines leave these empty to mean none, and pydicom would compute with the empty value.
_OPTIONAL = ("RescaleSlope", "RescaleIntercept", "VOILUTFunction")
_MOST_CLIPPED = 0.1
"""The share of the picture's middle that a stored window may turn black or white."""


def presented_pixels(data: bytes, at_least: int | None = None) -> NDArray[Any]:
    """Larger values are brighter. With `at_least`, the image may be shrunk, but not below that."""
    dataset = dcmread(io.BytesIO(data), force=True)
    _refuse_documents(dataset)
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
        shown = _looked_up(stored, dataset, windowed=_window_fits(stored, dataset))
    return np.asarray(reduced(Image.fromarray(_shuttered(shown, dataset)), at_least))


def _refuse_documents(dataset: Dataset) -> None:
    if "PixelData" in dataset:
        return
    if "DirectoryRecordSequence" in dataset:
        raise UnsuitableError(say("This is only a disc's index. Choose the disc's folder."))
    if "pdf" in str(dataset.get("MIMETypeOfEncapsulatedDocument")).lower():
        raise UnsuitableError(
            say("This DICOM file holds a PDF document and no image. Choose the film itself.")
        )
    if "EncapsulatedDocument" in dataset or dataset.get("Modality") in ("SR", "DOC"):
        raise UnsuitableError(
            say("This DICOM file holds a report document and no image. Choose the film itself.")
        )
    kind = getattr(dataset.get("SOPClassUID"), "name", "")
    if "Storage" in kind and "Image" not in kind:
        raise UnsuitableError(
            say("This DICOM file holds no image ({kind}). Choose the film itself.", kind=kind)
        )


def _stored(dataset: Dataset) -> NDArray[Any]:
    if dataset.file_meta.TransferSyntaxUID != JPEGExtended12Bit or dataset.BitsStored == 8:
        return dataset.pixel_array
    # pydicom's only decoder of 12-bit JPEG is under the GPL. FFmpeg's fills the top 12 bits of 16.
    import av

    decoder = av.CodecContext.create("mjpeg", "r")
    decoder.options = {"err_detect": "explode", "max_pixels": str(LARGEST_MEGAPIXELS * 1_000_000)}
    [frame] = decoder.decode(av.Packet(get_frame(dataset.PixelData, 0, number_of_frames=1)))
    return frame.to_ndarray() // 16


def _looked_up(stored: NDArray[Any], dataset: Dataset, *, windowed: bool) -> NDArray[np.float32]:
    if stored.dtype.kind == "f" or stored.itemsize > 2:
        return _presented(stored, dataset, windowed)
    # A film has millions of pixels, but at most 65,536 values.
    low, high = int(stored.min()), int(stored.max())
    table = np.zeros(1 << 16, np.float32)
    values = np.arange(low, high + 1)
    table[values] = _presented(values.astype(stored.dtype), dataset, windowed)
    return np.take(table, stored)


def _presented(stored: NDArray[Any], dataset: Dataset, windowed: bool) -> NDArray[np.float32]:
    if dataset.get("ModalityLUTSequence"):
        values = _through_table(stored, dataset.ModalityLUTSequence[0])
    else:
        values = apply_modality_lut(stored, dataset)
    if windowed and dataset.get("VOILUTSequence"):
        values = _through_table(values, dataset.VOILUTSequence[0])
    elif windowed and _has_window(dataset):
        values = apply_windowing(values, dataset)
    shown = np.asarray(values, np.float32)
    # A MONOCHROME1 film often says INVERSE as well. Both state the same single inversion.
    inverse = dataset.get("PresentationLUTShape") == "INVERSE"
    return -shown if inverse or dataset.PhotometricInterpretation == "MONOCHROME1" else shown


def _through_table(values: NDArray[Any], table: Dataset) -> NDArray[Any]:
    """pydicom reads only modality tables of 8 or 16 bits. Machines also write 10, 12 and 14."""
    count, first, _ = table.LUTDescriptor
    count, entries = count or 1 << 16, table.LUTData
    if isinstance(entries, bytes):
        order = ">" if table.original_encoding[1] is False else "<"
        entries = np.frombuffer(entries, "u1" if len(entries) < 2 * count else f"{order}u2", count)
    return np.asarray(np.take(entries, np.rint(values).astype(np.int64) - first, mode="clip"))


def _has_window(dataset: Dataset) -> bool:
    """Some machines write an empty or zero width to mean none."""
    widths = np.ravel(dataset.get("WindowWidth") or 0)
    return dataset.get("WindowCenter") not in (None, "") and float(widths[0]) > 0


def _window_fits(stored: NDArray[Any], dataset: Dataset) -> bool:
    """False for a window that hides the anatomy, such as one left over from another bit depth."""
    height, width = stored.shape
    step = max(1, min(height, width) // 128)
    middle = stored[height // 4 : -height // 4 : step, width // 5 : -width // 5 : step]

    def clipped(windowed: bool) -> float:
        shown = _presented(middle, dataset, windowed)
        near = 0.01 * np.ptp(shown)
        return float(np.mean((shown <= shown.min() + near) | (shown >= shown.max() - near)))

    return not middle.size or clipped(True) - clipped(False) <= _MOST_CLIPPED


def _shuttered(shown: NDArray[Any], dataset: Dataset) -> NDArray[Any]:
    """Black outside the display shutters (PS3.3 C.7.6.11), as a viewer shows it."""
    for shape in np.ravel(dataset.get("ShutterShape") or []):
        opening = Image.new("1", shown.shape[::-1])
        # A shutter with missing or impossible edges hides nothing.
        with suppress(AttributeError, TypeError, ValueError):
            _draw_opening(ImageDraw.Draw(opening), shape, dataset)
        if (inside := np.asarray(opening)).any():
            shown = np.where(inside, shown, shown[inside].min())
    return shown


def _draw_opening(draw: ImageDraw.ImageDraw, shape: str, dataset: Dataset) -> None:
    """DICOM counts from 1, and gives a point's row before its column."""
    if shape == "RECTANGULAR":
        edges = ("LeftVertical", "UpperHorizontal", "RightVertical", "LowerHorizontal")
        draw.rectangle([getattr(dataset, f"Shutter{edge}Edge") - 1 for edge in edges], 1)
    elif shape == "CIRCULAR":
        row, column = dataset.CenterOfCircularShutter
        radius = min(dataset.RadiusOfCircularShutter, dataset.Rows + dataset.Columns)
        draw.circle((column - 1, row - 1), radius, 1)
    elif shape == "POLYGONAL":
        points = np.reshape(dataset.VerticesOfThePolygonalShutter, (-1, 2))
        draw.polygon((points[:, ::-1] - 1).ravel().tolist(), 1)
