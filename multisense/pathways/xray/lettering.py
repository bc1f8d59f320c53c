"""Paints out a viewer's text, which the readers would take for an opacity."""

import numpy as np
from PIL import Image

from multisense.media.images import Grey

_LEAST_SIDE, _WORKING_SIDE = 400, 672
"""In a smaller picture, a stroke is no thinner than a rib."""
_STROKE = 0.005
"""Half of the widest, as a share of the picture's side."""
_BRIGHTER = 30
"""A stroke stands out by this, and by half of the way to white, which vessels do not."""
_LEAST_SHARE = 0.002
"""A side marker covers less, and stays: the readers were trained and calibrated with theirs."""


def without_lettering(grey: Grey) -> Grey:
    """Thin, bright strokes take the shade around them. All else is unchanged."""
    if max(grey.shape) < _LEAST_SIDE:
        return grey
    small = np.asarray(Image.fromarray(grey).reduce(max(1, max(grey.shape) // _WORKING_SIDE)))
    reach = round(_STROKE * max(small.shape))
    around = _extreme(np.maximum, _extreme(np.minimum, small, reach), reach)
    strokes = small - around > np.maximum(~around // 2, _BRIGHTER)
    if strokes.mean() < _LEAST_SHARE:
        return grey
    return np.where(_extreme(np.maximum, strokes.view(np.uint8), 2), around, small)


def _extreme(pick: np.ufunc, grey: Grey, reach: int) -> Grey:
    """The least or the most of the square around each pixel."""
    height, width = grey.shape
    wide = np.pad(grey, reach, "edge")
    rows = pick.reduce([wide[at : at + height] for at in range(2 * reach + 1)])
    return np.asarray(pick.reduce([rows[:, at : at + width] for at in range(2 * reach + 1)]))
