"""From a file to the square that the networks take, for screening and for training alike."""

import io
from collections.abc import Mapping
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct
from PIL import Image

from multisense.errors import InputError
from multisense.media.boxes import WHOLE, Box, turned
from multisense.media.images import Grey, decode
from multisense.pathways.sample import Sample

SIDE = 224
_LARGEST_COPY = 288

_FLAT = 0.05
"""A line is border when its pixels span no more than this share of the image's range."""


class Adjustment(Struct, frozen=True):
    """What the worker did in the viewer: the keys of `Sample.options`."""

    turns: int = 0
    """Quarter turns clockwise."""
    crop: Box | None = None
    """Of the turned image."""
    invert: bool = False

    def __post_init__(self) -> None:
        left, top, right, bottom = self.crop or WHOLE
        if not (0 <= left < right <= 1 and 0 <= top < bottom <= 1):
            raise ValueError("a crop is left, top, right and bottom, as fractions from 0 to 1")


def load(sample: Sample, at_least: int = SIDE * 3 // 2) -> Grey:
    """Decode and adjust, keeping `at_least` pixels a side within the crop if the file has them."""
    left, top, right, bottom = _adjustment(sample.options).crop or WHOLE
    needed = round(at_least / min(right - left, bottom - top))
    return adjust(np.asarray(decode(sample.data or b"", at_least=needed)), sample.options)


def adjust(grey: Grey, options: Mapping[str, Any]) -> Grey:
    """Apply the worker's turns, crop and inversion, in that order."""
    chosen = _adjustment(options)
    upright = orient(grey, chosen.turns, chosen.invert)
    return np.ascontiguousarray(cut(upright, chosen.crop or WHOLE))


def orient(grey: Grey, turns: int, invert: bool) -> Grey:
    upright = np.rot90(grey, -turns)
    return ~upright if invert else upright


def cut(grey: Grey, box: Box) -> Grey:
    height, width = grey.shape
    left, top = min(round(box[0] * width), width - 1), min(round(box[1] * height), height - 1)
    right, bottom = max(round(box[2] * width), left + 1), max(round(box[3] * height), top + 1)
    return grey[top:bottom, left:right]


def content_box(grey: Grey) -> Box:
    """The image without its plain borders, of whatever shade."""
    height, width = grey.shape
    left, top, right, bottom = 0, 0, width, height
    for _ in range(3):  # A film's own black margin can lie inside a white page.
        inner = grey[top:bottom, left:right]
        row_spans = np.ptp(inner, axis=1)
        tolerance = _FLAT * row_spans.max()
        rows = np.flatnonzero(row_spans > tolerance)
        columns = np.flatnonzero(np.ptp(inner, axis=0) > tolerance)
        if len(rows) < 8 or len(columns) < 8:
            break
        top, bottom = top + int(rows[0]), top + int(rows[-1]) + 1
        left, right = left + int(columns[0]), left + int(columns[-1]) + 1
    return left / width, top / height, right / width, bottom / height


def square(grey: Grey) -> Grey:
    """Stretched, never padded: padding would show the networks the film's shape."""
    film = np.asarray(Image.fromarray(grey).resize((SIDE, SIDE), Image.Resampling.BILINEAR))
    # The training films were small JPEG copies. Without their loss, an original scores too low.
    return through_jpeg(film, 75) if max(grey.shape) > _LARGEST_COPY else film


def through_jpeg(grey: Grey, quality: int) -> Grey:
    file = io.BytesIO()
    Image.fromarray(grey).save(file, "JPEG", quality=quality)
    return np.asarray(Image.open(file))


def seen(sample: Sample, details: Mapping[str, Any], max_side: int = 1024) -> Grey:
    """The part of the film that was scored, as it was corrected."""
    return shrunk(cut(*corrected(sample, details, max_side)), max_side)


def corrected(sample: Sample, details: Mapping[str, Any], at_least: int) -> tuple[Grey, Box]:
    """The picture as it was corrected, and the part that was scored, which the heat map covers."""
    view = details["view"]
    grey = orient(load(sample, at_least), view["turns"], view["invert"])
    return grey, turned(view["box"], view["turns"])


def shrunk(grey: Grey, max_side: int) -> Grey:
    image = Image.fromarray(grey)
    image.thumbnail((max_side, max_side))
    return np.array(image)


def _adjustment(options: Mapping[str, Any]) -> Adjustment:
    try:
        return msgspec.convert(options, Adjustment)
    except msgspec.ValidationError as error:
        raise InputError(f"The X-ray's options are wrong: {error}.") from error
