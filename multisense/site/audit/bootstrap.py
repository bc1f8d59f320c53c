"""The bootstrap by patient.

A resample is how often each patient was drawn. A statistic takes many resamples at once, as a
matrix of patients by resamples, so no row is copied or sorted again.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from multisense.worker import Progress, ignore_progress

RESAMPLES = 1000
_CELLS_AT_ONCE = 3_200_000

Floats = NDArray[np.float64]
Codes = NDArray[np.intp]
Flags = NDArray[np.bool_]
Draws = NDArray[np.float32]
"""Patients by resamples. Sums of counts are exact in this type up to 16 million rows."""
Statistic = Callable[[Draws], Floats]
"""Maps draws to values, whose last axis is the resample."""
Interval = tuple[float, float]


def patient_draws(patients: int, resamples: int, seed: int) -> Iterator[Codes]:
    """For each resample, how often each patient was drawn."""
    generator = np.random.default_rng(seed)
    for _ in range(resamples):
        yield np.bincount(generator.integers(patients, size=patients), minlength=patients)


def observed(statistic: Statistic, patients: int) -> Floats:
    """The statistic's value on the cohort itself, where everyone is drawn once."""
    return statistic(np.ones((patients, 1), np.float32))[..., 0]


def resampled(
    statistics: Sequence[Statistic],
    patients: int,
    *,
    resamples: int = RESAMPLES,
    seed: int = 0,
    progress: Progress = ignore_progress,
) -> dict[Statistic, Floats]:
    """Each statistic's value in every resample. They share the resamples, and so are paired."""
    parts: dict[Statistic, list[Floats]] = {statistic: [] for statistic in statistics}
    at_once = max(4, _CELLS_AT_ONCE // patients)
    stream = patient_draws(patients, resamples, seed)
    for done in range(0, resamples, at_once):
        progress(done / resamples)
        block = np.array([each.astype(np.float32) for each in islice(stream, at_once)])
        draws = np.ascontiguousarray(block.T)
        for statistic, values in parts.items():
            values.append(statistic(draws))
    return {statistic: np.concatenate(values, axis=-1) for statistic, values in parts.items()}


def interval_of(
    statistic: Statistic, patients: int, *, resamples: int = RESAMPLES, seed: int = 0
) -> Interval:
    """The 95% percentile interval of one statistic."""
    return interval(resampled([statistic], patients, resamples=resamples, seed=seed)[statistic])


def tally(cell_of: Codes, cells: int, patient_of: Codes, patients: int) -> Callable[[Draws], Draws]:
    """How many of each resample's rows fall in each cell: cells by resamples."""
    from scipy.sparse import csr_array  # Of the `site` extra.

    ones = np.ones(len(cell_of), np.float32)
    matrix = csr_array((ones, (cell_of, patient_of)), shape=(cells, patients))
    return lambda draws: matrix @ draws


def interval(values: Floats) -> Interval:
    """The 95% percentile interval, of the resamples in which the statistic is defined."""
    defined = values[~np.isnan(values)]
    if not len(defined):
        return np.nan, np.nan
    # Interpolating towards an infinite likelihood ratio would give no number.
    finite = np.isfinite(defined).all()
    low, high = np.percentile(defined, [2.5, 97.5], method="linear" if finite else "nearest")
    return float(low), float(high)


def p_value(gains: Floats) -> float:
    """The one-sided p of no gain. A tie, or a resample with one class, counts as no gain."""
    return float((1 + np.sum(~(gains > 1e-12))) / (1 + len(gains)))


def benjamini_hochberg(p_values: Sequence[float]) -> list[float]:
    """The q-values, in the order of the p-values."""
    order = np.argsort(p_values)
    scaled = np.asarray(p_values)[order] * (len(order) / np.arange(1, len(order) + 1))
    q_values = np.empty(len(order))
    q_values[order] = np.minimum.accumulate(scaled[::-1])[::-1]
    return [float(q) for q in q_values]
