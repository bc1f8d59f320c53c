"""What is refused from an image's header, before any pixel is decoded."""

from multisense.errors import UnsuitableError
from multisense.message import say

LARGEST_MEGAPIXELS = 65
"""Admits the photos of a 64-megapixel phone. An X-ray detector has fewer than 20."""


def check_extent(width: int, height: int, *, single_frame: bool) -> None:
    if not single_frame:
        raise UnsuitableError(say("This file holds several images. Export the chest X-ray alone."))
    if width * height > LARGEST_MEGAPIXELS * 1_000_000:
        raise too_large()


def too_large() -> UnsuitableError:
    return UnsuitableError(
        say(
            "The image is over the limit of {limit} megapixels. Save a smaller copy.",
            limit=LARGEST_MEGAPIXELS,
        )
    )
