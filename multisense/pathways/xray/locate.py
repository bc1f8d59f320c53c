"""Finds the chest in a picture: a film, a screenshot or a photo."""

from collections.abc import Callable
from typing import Any

import numpy as np
from msgspec import Struct, structs
from numpy.typing import NDArray
from PIL import Image

from multisense.media.boxes import Box, mirrored
from multisense.media.images import Grey
from multisense.media.sides import leans_left
from multisense.pathways.xray.prepare import content_box

SIDE = 128
"""Of what the locator sees."""

Locator = Callable[[Grey], list[NDArray[np.float32]]]

_LUNG_SPREADS = 1.95
"""From the middle of the lungs to their edge, in standard deviations of their mask."""
_CLOSE_LOOK = 1.45
"""The side of a close look, over the lungs' longer side."""
_MARGIN = 0.12
_FILM_EDGE = 0.025
"""Left out, as a share of a close look: a sliver of white surround can turn a verdict."""
_SMALLEST_CELLS = 4


class Chest(Struct, frozen=True):
    frame: Box
    """The lungs and a margin, as far as the film reaches."""
    whole: float
    """From 0, where a third of the chest or more is cut off, to 1."""
    grown: float
    """From 0, a young child's chest, to 1, an adult's."""
    rival: float
    """The size of the next largest chest in the picture, over this one's."""


def find_chest(locator: Locator, grey: Grey) -> Chest | None:
    """One look at the whole picture, then two close ones at its largest chest."""
    if leans_left(grey):
        chest = find_chest(locator, grey[:, ::-1])
        return chest and structs.replace(chest, frame=mirrored(chest.frame))
    image, size = Image.fromarray(grey), np.tile(grey.shape[::-1], 2)
    box, room, rivals = np.array(content_box(grey)) * size, 1.0, []
    for _ in range(3):
        middle, side = (box[:2] + box[2:]) / 2, room * max(box[2:] - box[:2])
        corner = middle - side / 2
        (chest, film), facts = _look(locator, _window(image, corner, side))
        labels = _blobs(chest > 0.5)
        areas = np.bincount(labels.ravel(), minlength=3)[1:]
        if areas.max() < _SMALLEST_CELLS:
            return None
        rivals.append(np.sort(areas)[-2] / areas.max())
        own = chest * _spread(labels == areas.argmax() + 1)
        lungs = _lungs(own)
        box, room = np.tile(corner, 2) + lungs * side, _CLOSE_LOOK
    wide = box + _MARGIN * np.tile(box[2:] - box[:2], 2) * (-1, -1, 1, 1)
    reach = np.tile(corner, 2) + _film(film, lungs) * side
    frame = (wide.clip(np.tile(reach[:2], 2), np.tile(reach[2:], 2)) / size).clip(0, 1)
    whole, grown = facts.tolist()
    return Chest(_box(frame), whole, grown, float(rivals[0]))


def _window(image: Image.Image, corner: NDArray[np.float64], side: float) -> Grey:
    """Black beyond the picture's edges."""
    # Shrunk first: the square around a long strip would take gigabytes.
    if (factor := int(side // (4 * SIDE))) > 1:
        image, corner, side = image.reduce(factor), corner / factor, side / factor
    start, end = np.floor(corner), np.ceil(corner + side)
    shown = image.crop((*start, *end))
    exact = (*(corner - start), *(corner - start + side))
    return np.asarray(shown.resize((SIDE, SIDE), Image.Resampling.BILINEAR, exact))


def _look(locator: Locator, window: Grey) -> tuple[NDArray[Any], NDArray[Any]]:
    """Averaged with the mirror image's, so that a mirrored film is framed in the same way."""
    (masks, facts), (flipped, again) = locator(window), locator(window[:, ::-1])
    # The logistic function of each mean.
    masks, facts = np.tanh((masks + flipped[..., ::-1]) / 4), np.tanh((facts + again) / 4)
    return (1 + masks) / 2, (1 + facts) / 2


def _blobs(mask: NDArray[np.bool_]) -> NDArray[np.intp]:
    """A number for each connected part, and 0 elsewhere. A field laptop has no SciPy."""
    labels = np.arange(1, mask.size + 1).reshape(mask.shape) * mask
    while not np.array_equal(wider := _spread(labels) * mask, labels):
        labels = wider
    return labels


def _spread(cells: NDArray[Any]) -> NDArray[Any]:
    """The largest of each cell and its four neighbours."""
    wide = np.pad(cells, 1)
    around = [cells, wide[2:, 1:-1], wide[:-2, 1:-1], wide[1:-1, 2:], wide[1:-1, :-2]]
    return np.asarray(np.maximum.reduce(around))


def _lungs(mask: NDArray[np.float32]) -> NDArray[np.float64]:
    """From the mask's moments, which shift less between two copies of a film than its edges do."""
    places = (np.arange(len(mask)) + 0.5) / len(mask)
    profiles = np.stack([mask.sum(0), mask.sum(1)]) / mask.sum()
    middle = profiles @ places
    half = _LUNG_SPREADS * np.sqrt((profiles * (places - middle[:, None]) ** 2).sum(1))
    return np.array([*middle - half, *middle + half], float)


def _film(mask: NDArray[np.float32], lungs: NDArray[np.float64]) -> NDArray[np.float64]:
    """How far the film runs from the middle of a close look to each side."""
    cells, half = len(mask), len(mask) // 2
    places = (np.arange(cells) + 0.5) / cells
    columns, rows = (lungs[:2, None] <= places) & (places <= lungs[2:, None])
    across = mask[rows].sum(0) / max(rows.sum(), 1)
    down = mask[:, columns].sum(1) / max(columns.sum(), 1)
    ends = half + np.array([-across[:half], -down[:half], across[half:], down[half:]]).sum(1)
    return np.array(ends / cells + _FILM_EDGE * np.array([1, 1, -1, -1]), float)


def _box(edges: NDArray[np.float64]) -> Box:
    left, top, right, bottom = edges.tolist()
    return left, top, right, bottom
