import io
import struct
import zlib
from pathlib import Path

import numpy as np
import pydicom
import pytest
from PIL import Image
from pydicom import Dataset
from pydicom.uid import JPEG2000Lossless, RLELossless

from multisense.errors import UnsuitableError
from multisense.media.dicom import presented_pixels
from multisense.media.images import as_png, read_grey
from tests.drawn_films import dicom, drawn_film, encoded

FILM = drawn_film()


def deep(bits, film=FILM):
    return (film * ((2**bits - 1) / 255)).round().astype(np.uint16)


def table(values, bits=16):
    item = Dataset()
    item.add_new("LUTDescriptor", "US", [len(values), 0, bits])
    item.add_new("LUTData", "OW", np.asarray(values, "<u2").tobytes())
    return [item]


def exif(**tags):
    block = Image.Exif()
    block[0x0112] = tags.get("orientation", 1)
    block[0x013B] = "Okafor"
    block.get_ifd(0x8825)[2] = (6.0, 27.0, 0.0)
    return block


def without_preamble():
    return dicom(deep(12), 12)[132:]


def colour_png(*channels):
    pixels = np.dstack(channels).astype(">u2")
    header = struct.pack(">IIBB3x", *FILM.shape[::-1], 16, {2: 4, 3: 2, 4: 6}[len(channels)])
    rows = zlib.compress(b"".join(b"\0" + row.tobytes() for row in pixels))
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in (b"IHDR" + header, b"IDAT" + rows, b"IEND")
    )


OPAQUE = np.full(FILM.shape, 65535)
SQUARED = FILM.astype(np.uint16) ** 2
ROOTS = np.sqrt(np.arange(65026)) * 257
SAME_PICTURE = {
    "png": lambda: encoded(FILM),
    "12 bits in a 16-bit png": lambda: encoded(deep(12)),
    "10 bits in a 48-bit png": lambda: colour_png(*[deep(10)] * 3),
    "12 bits in a 64-bit png": lambda: colour_png(*[deep(12)] * 3, OPAQUE),
    "12 bits and alpha": lambda: colour_png(deep(12), OPAQUE),
    "16-bit tiff": lambda: encoded(deep(16), "TIFF"),
    "big-endian tiff": lambda: encoded(deep(14).astype(">u2"), "TIFF"),
    "float tiff": lambda: encoded(FILM.astype(np.float32) / 255, "TIFF"),
    "heic": Path(__file__).with_name("drawn-film.heic").read_bytes,
    "bmp": lambda: encoded(FILM, "BMP"),
    "webp": lambda: encoded(FILM, "WEBP", quality=95),
    "rgba": lambda: encoded(Image.fromarray(FILM).convert("RGBA")),
    "palette": lambda: encoded(Image.fromarray(FILM).convert("P")),
    "cmyk jpeg": lambda: encoded(Image.fromarray(FILM).convert("CMYK"), "JPEG", quality=95),
    "exif rotation": lambda: encoded(np.rot90(FILM), "JPEG", quality=95, exif=exif(orientation=6)),
    "16-bit tiff, rotated by tag": lambda: encoded(np.rot90(deep(16)), "TIFF", tiffinfo={274: 6}),
    "jpeg with a preview": lambda: encoded(
        FILM, "MPO", quality=95, save_all=True, append_images=[Image.new("L", (9, 9))]
    ),
    "dicom": lambda: dicom(deep(10), 10),
    "dicom without preamble": without_preamble,
    "signed dicom": lambda: dicom(deep(12).astype(np.int16) - 2048, 12),
    "colour dicom": lambda: dicom(np.dstack([FILM] * 3), 8, "RGB"),
    "monochrome1": lambda: dicom(deep(12, ~FILM), 12, "MONOCHROME1"),
    "monochrome1 that also says inverse": lambda: dicom(
        deep(12, ~FILM), 12, "MONOCHROME1", PresentationLUTShape="INVERSE"
    ),
    "rescale and window": lambda: dicom(
        deep(12) + 100, 16, RescaleSlope=2, RescaleIntercept=-200, WindowCenter=[4096, 9],
        WindowWidth=[8192, 9],
    ),
    "window of no width": lambda: dicom(deep(12), 12, WindowCenter=0, WindowWidth=0),
    "empty rescale": lambda: dicom(deep(12), 12, RescaleSlope=None, RescaleIntercept=None),
    "empty window function": lambda: dicom(
        deep(12), 12, WindowCenter=2048, WindowWidth=4096, VOILUTFunction=""
    ),
    "voi table": lambda: dicom(SQUARED, 16, VOILUTSequence=table(ROOTS)),
    "modality table": lambda: dicom(SQUARED, 16, ModalityLUTSequence=table(ROOTS)),
    "12-bit modality table": lambda: dicom(
        deep(12, ~FILM), 12, ModalityLUTSequence=table(np.arange(4096)[::-1], 12)
    ),
    "14-bit modality table and window": lambda: dicom(
        deep(12), 12, ModalityLUTSequence=table(np.arange(4096) * 4, 14), WindowCenter=8192,
        WindowWidth=16384,
    ),
    "window beyond the pixels": lambda: dicom(deep(12), 16, WindowCenter=32768, WindowWidth=9000),
    "window that blacks the lungs out": lambda: dicom(
        deep(12), 12, WindowCenter=3000, WindowWidth=2500
    ),
    "window of an 8-bit copy": lambda: dicom(deep(12), 12, WindowCenter=128, WindowWidth=256),
    "voi table that ends early": lambda: dicom(deep(12), 12, VOILUTSequence=table(range(256))),
    "shutter without edges": lambda: dicom(FILM, 8, ShutterShape="RECTANGULAR"),
    "jpeg 2000": lambda: dicom(deep(12), 12, compress=JPEG2000Lossless),
    "run-length": lambda: dicom(deep(12), 12, compress=RLELossless),
}  # fmt: skip


@pytest.mark.parametrize("kind", SAME_PICTURE)
def test_every_encoding_gives_the_same_picture(kind):
    grey = read_grey(SAME_PICTURE[kind]())
    assert (grey.shape, grey.dtype) == (FILM.shape, np.uint8)
    assert np.abs(grey.astype(int) - FILM).mean() < 2.5


def test_12_bit_jpeg_gives_the_values_that_libjpeg_gives():
    path = Path(pydicom.__file__).parent / "data/test_files/JPGExtended.dcm"
    pixels = presented_pixels(path.read_bytes())
    assert (pixels[420, 140], pixels[230, 120]) == (244, 95)


def test_a_window_is_applied():
    grey = read_grey(dicom(FILM, 8, WindowCenter=118, WindowWidth=216))
    assert grey[FILM < 10].max() == 0
    assert grey[FILM > 226].min() == 255


@pytest.mark.parametrize("photometric", ["MONOCHROME1", "MONOCHROME2"])
@pytest.mark.parametrize(
    "shutter",
    [
        {"ShutterShape": "RECTANGULAR",
         "ShutterLeftVerticalEdge": 41, "ShutterRightVerticalEdge": 280,
         "ShutterUpperHorizontalEdge": 21, "ShutterLowerHorizontalEdge": 220},
        {"ShutterShape": "POLYGONAL",
         "VerticesOfThePolygonalShutter": [21, 41, 21, 280, 220, 280, 220, 41]},
    ],
)  # fmt: skip
def test_what_a_shutter_hides_is_black(shutter, photometric):
    margins = ((20, 20), (40, 40))
    pixels = np.pad(FILM, margins, constant_values=255)
    stored = ~pixels if photometric == "MONOCHROME1" else pixels
    grey = read_grey(dicom(stored, 8, photometric, **shutter))
    assert np.abs(grey.astype(int) - np.pad(FILM, margins)).max() < 9


def test_a_round_shutter_is_centred_by_row_and_column():
    circle = {"CenterOfCircularShutter": [61, 161], "RadiusOfCircularShutter": 40}
    rows, columns = read_grey(dicom(FILM, 8, ShutterShape="CIRCULAR", **circle)).nonzero()
    assert (rows.min(), rows.max(), columns.min(), columns.max()) == (20, 100, 120, 200)


@pytest.mark.parametrize(
    ("tags", "named"),
    [
        ({"MIMETypeOfEncapsulatedDocument": "application/pdf"}, "PDF document"),
        ({"Modality": "SR"}, "report"),
        ({"SOPClassUID": "1.2.840.10008.5.1.4.1.1.11.1"}, "Presentation State"),
        ({}, "damaged"),
    ],
)
def test_a_dicom_without_an_image_is_named_for_what_it_is(tags, named):
    dataset, file = pydicom.dcmread(io.BytesIO(dicom(FILM, 8, **tags))), io.BytesIO()
    del dataset.PixelData
    dataset.save_as(file)
    with pytest.raises(UnsuitableError, match=named):
        read_grey(file.getvalue())


def test_a_white_label_does_not_darken_a_12_bit_film():
    labelled = deep(12)
    labelled[:10, :40] = 65535
    assert np.abs(read_grey(encoded(labelled)).astype(int) - FILM)[10:].mean() < 2.5


def test_max_side_keeps_the_shape():
    assert read_grey(encoded(FILM, "JPEG"), 60).shape == (50, 60)


@pytest.mark.filterwarnings("ignore:End of file")
@pytest.mark.parametrize(
    "kind", ["png", "12 bits and alpha", "bmp", "webp", "exif rotation", "dicom", "jpeg 2000"]
)
def test_a_truncated_file_is_refused(kind):
    data = SAME_PICTURE[kind]()
    with pytest.raises(UnsuitableError, match="damaged or incomplete"):
        read_grey(data[: len(data) * 2 // 3], 64)


@pytest.mark.parametrize("data", [b"", b"%PDF-1.7 a letter", b"%!PS-Adobe-3.0 EPSF-3.0"])
def test_other_files_are_refused(data):
    with pytest.raises(UnsuitableError, match="not a readable image"):
        read_grey(data)


def test_several_frames_are_refused():
    pages = encoded(FILM, "TIFF", save_all=True, append_images=[Image.fromarray(FILM)])
    for data in (pages, dicom(np.stack([FILM, FILM]), 8)):
        with pytest.raises(UnsuitableError, match="several images"):
            read_grey(data)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side", [9_000, 11_000, 60_000])
def test_an_oversized_image_is_refused_from_its_header(side):
    png = bytearray(encoded(FILM))
    png[16:24] = struct.pack(">II", side, side)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    for data in (bytes(png), dicom(FILM, 8, Rows=side, Columns=side)):
        with pytest.raises(UnsuitableError, match="65 megapixels"):
            read_grey(data)


def test_an_export_holds_no_name_and_no_position():
    for data in (dicom(FILM, 8), encoded(FILM, "JPEG", exif=exif()), encoded(FILM, exif=exif())):
        assert b"Okafor" in data
        exported = as_png(data)
        assert b"Okafor" not in exported
        assert Image.open(io.BytesIO(exported)).info == {}
        assert np.array_equal(read_grey(exported), read_grey(data))


@pytest.mark.parametrize(
    "name", ["cr_chest_mono1_15bit_j2k", "nm_16bit_jpeg_lossless", "us_colour_j2k"]
)
def test_real_compressed_dicom_files_decode(data, name):
    assert read_grey((data / "xray/formats" / f"{name}.dcm").read_bytes(), 256).std() > 10


def test_a_12_bit_film_in_a_colour_tiff_keeps_its_shades():
    import av

    ramp = np.tile(np.linspace(0, 4095, 256).astype(np.uint16), (128, 1))
    encoder = av.CodecContext.create("tiff", "w")
    encoder.width, encoder.height, encoder.pix_fmt = 256, 128, "rgb48le"
    (packet,) = encoder.encode(av.VideoFrame.from_ndarray(np.dstack([ramp] * 3), "rgb48le"))
    assert len(np.unique(read_grey(bytes(packet)))) > 200
