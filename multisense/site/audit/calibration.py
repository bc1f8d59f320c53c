"""Whether a score can be read as a probability."""

import numpy as np
from msgspec import Struct
from numpy.typing import ArrayLike

from multisense.site.audit.bootstrap import Flags, Floats

BINS = 10


class Bin(Struct, frozen=True):
    rows: int
    mean_score: float
    share_positive: float


class Calibration(Struct, frozen=True, kw_only=True):
    ece_equal_width: float
    ece_equal_frequency: float
    brier: float
    reliability: list[Bin]
    """Of equal frequency."""


def calibration(labels: Flags, scores: Floats) -> Calibration:
    return Calibration(
        ece_equal_width=calibration_error(labels, scores),
        ece_equal_frequency=calibration_error(labels, scores, equal_frequency=True),
        brier=float(np.mean(np.square(scores - labels))),
        reliability=reliability(labels, scores, equal_frequency=True),
    )


def calibration_error(
    labels: ArrayLike, scores: ArrayLike, *, bins: int = BINS, equal_frequency: bool = False
) -> float:
    """The expected calibration error: the gap in each bin, weighted by the bin's rows."""
    filled = reliability(labels, scores, bins=bins, equal_frequency=equal_frequency)
    gaps = [abs(each.mean_score - each.share_positive) for each in filled]
    return float(np.average(gaps, weights=[each.rows for each in filled]))


def reliability(
    labels: ArrayLike, scores: ArrayLike, *, bins: int = BINS, equal_frequency: bool = False
) -> list[Bin]:
    """The bins that hold rows. Equal scores share a bin; one on an edge goes to the lower."""
    scores, edges = np.asarray(scores, dtype=float), np.linspace(0, 1, bins + 1)
    if equal_frequency:
        edges = np.percentile(scores, edges * 100)
    bin_of = np.searchsorted(edges[1:-1], scores)
    sums = np.bincount(bin_of), np.bincount(bin_of, scores), np.bincount(bin_of, labels)
    return [
        Bin(int(rows), float(total / rows), float(positive / rows))
        for rows, total, positive in zip(*sums, strict=True)
        if rows
    ]
