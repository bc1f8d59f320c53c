"""A breathing rate from one tap for each breath, by the method of RRate (PLoS ONE, 2014)."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

TAPS_NEEDED = 5
MOST_TAPS = 12
_STEADY_WITHIN = 0.13


def rate_from_taps(seconds: Sequence[float]) -> int | None:
    """Breaths a minute, once the last five taps are steady."""
    if len(seconds) < TAPS_NEEDED:
        return None
    intervals = [later - earlier for earlier, later in pairwise(seconds[-TAPS_NEEDED:])]
    typical = median(intervals)
    if typical <= 0 or any(abs(i - typical) > _STEADY_WITHIN * typical for i in intervals):
        return None
    return round(60 / typical)


def needs_full_minute(rate: float, age_months: float, cut_offs: Sequence[float]) -> bool:
    """Young infants breathe unevenly, and near a cut-off the tapping error could decide."""
    return age_months < 2 or any(abs(rate - cut) <= _STEADY_WITHIN * cut for cut in cut_offs)
