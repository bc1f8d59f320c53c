"""Treats a picture and its mirror image alike, so that mirroring cannot turn a verdict."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

_SAMPLED_ROWS = 16


def leans_left(pixels: NDArray[Any]) -> bool:
    """True of just one of a picture and its mirror image, unless their columns all balance.

    Resizing and JPEG round each side differently, so such steps first mirror one that leans left.
    """
    columns = pixels.sum(axis=0).tolist()
    return bool(columns > columns[::-1])


def reduced(image: Image.Image, at_least: int | None) -> Image.Image:
    """Shrunk by a whole factor, but no side below `at_least`."""
    factor = min(image.size) // at_least if at_least else 1
    if factor < 2:
        return image
    (width, height), spare = image.size, image.width % factor
    rows = np.asarray(image.resize((width, _SAMPLED_ROWS), Image.Resampling.NEAREST))
    left = spare if leans_left(rows) else 0
    return image.reduce(factor, (left, 0, left + width - spare, height))
