"""Image files, as clinics have them, to 8-bit grey pixels with no metadata."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from multisense.errors import UnsuitableError
from multisense.media.dicom_header import is_dicom
from multisense.media.images_limits import check_extent, too_large
from multisense.media.sides import reduced
from multisense.message import say

# Oversized images are refused here, with a reason.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)

Grey = NDArray[np.uint8]

# Named, so that Pillow never hands a file to a rarely used decoder or to Ghostscript.
_FORMATS = ("JPEG", "PNG", "BMP", "TIFF", "WEBP")
# The header's depth and colour type: RGB, grey with alpha, RGBA.
_PNG_16_BIT_COLOUR = (b"\x10\x02", b"\x10\x04", b"\x10\x06")
_BAND = 256


def read_grey(data: bytes, max_side: int | None = None) -> Grey:
    """The picture as a viewer shows it, shrunk to `max_side` if it is larger."""
    image = decode(data, at_least=max_side)
    if max_side:
        image.thumbnail((max_side, max_side))
    return np.array(image)


def as_png(data: bytes) -> bytes:
    """The pixels alone, without DICOM tags or EXIF. Text burnt into the picture stays."""
    file = io.BytesIO()
    Image.fromarray(read_grey(data)).save(file, "PNG")
    return file.getvalue()


def decode(data: bytes, *, at_least: int | None = None) -> Image.Image:
    """A grey image. With `at_least`, it may be shrunk for speed, but no side below that."""
    with _refusing_bad_files():
        if is_dicom(data):
            from multisense.media import dicom

            return _to_8_bits(dicom.presented_pixels(data, at_least))
        image = _open(data)
        # A phone's JPEG or HEIC carries previews and depth maps as further frames.
        single = image.format in ("MPO", "HEIF") or not getattr(image, "is_animated", False)
        check_extent(*image.size, single_frame=single)
        if at_least:
            image.draft("L", (at_least, at_least))
        if _is_16_bit_colour(image, data):
            image = _with_low_bits(image, data)
        image.load()
        ImageOps.exif_transpose(image, in_place=True)
        return reduced(_grey(image), at_least)


def _open(data: bytes) -> Image.Image:
    if data[4:8] != b"ftyp":
        return Image.open(io.BytesIO(data), formats=_FORMATS)
    import pi_heif

    pi_heif.register_heif_opener()
    return Image.open(io.BytesIO(data), formats=["HEIF"])


def _is_16_bit_colour(image: Image.Image, data: bytes) -> bool:
    if image.format == "TIFF" and image.mode in ("RGB", "RGBA"):
        return 16 in image.getexif().get(ExifTags.Base.BitsPerSample, ())
    return image.format == "PNG" and data[24:26] in _PNG_16_BIT_COLOUR


def _with_low_bits(shallow: Image.Image, data: bytes) -> Image.Image:
    """Pillow keeps a colour's top 8 bits, which leaves a 12-bit film 16 shades."""
    import av

    decoder = av.CodecContext.create(str(shallow.format).lower(), "r")
    assert isinstance(decoder, av.VideoCodecContext)
    [frame] = decoder.decode(av.Packet(data))
    channels = frame.to_ndarray(format="rgba64le")
    image = Image.fromarray(np.where(channels[..., 3], channels[..., 1], 0))
    orientation = ExifTags.Base.Orientation
    image.getexif()[orientation] = shallow.getexif().get(orientation, 1)
    return image


def _grey(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):
        return _to_8_bits(np.asarray(image))
    return _on_black(image) if image.has_transparency_data else image.convert("L")


def _on_black(image: Image.Image) -> Image.Image:
    """In bands, because whole copies of the largest picture would take a gigabyte."""
    grey = Image.new("L", image.size)
    for top in range(0, image.height, _BAND):
        band = image.crop((0, top, image.width, min(top + _BAND, image.height))).convert("RGBA")
        black = Image.new("RGBA", band.size, "black")
        grey.paste(Image.alpha_composite(black, band).convert("L"), (0, top))
    return grey


def _to_8_bits(pixels: NDArray[Any]) -> Image.Image:
    """Spread the values in use over 0-255: a 16-bit file often holds only 10 or 12 bits."""
    if pixels.dtype == np.uint8:
        return Image.fromarray(pixels)
    some = pixels[:: max(1, len(pixels) // 128)]  # Whole rows, which a mirror image shares.
    # Borders and burnt-in labels lie at the extremes, and may be far from the anatomy.
    inner = some[(some > some.min()) & (some < some.max())]
    low, high = map(float, np.percentile(inner if inner.size else some, [0.01, 99.99]))
    scaled = pixels.astype(np.float32)
    scaled -= low
    scaled *= 255 / (high - low or 1)
    return Image.fromarray(scaled.clip(0, 255, out=scaled).round(out=scaled).astype(np.uint8))


@contextmanager
def _refusing_bad_files() -> Iterator[None]:
    try:
        yield
    except UnsuitableError:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise too_large() from error
    except UnidentifiedImageError as error:
        raise UnsuitableError(
            say("This is not a readable image. Use DICOM, JPEG, PNG, TIFF, HEIC, BMP or WebP.")
        ) from error
    except Exception as error:  # Decoders raise almost any type on a broken file.
        raise UnsuitableError(
            say("The image file is damaged or incomplete. Copy or export it again.")
        ) from error
