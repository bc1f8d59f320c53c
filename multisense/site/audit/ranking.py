"""How well scores rank: AUROC for many resamples or strata at once, AUPRC and the ROC curve."""

import numpy as np
from numpy.typing import ArrayLike

from multisense.site.audit.bootstrap import Codes, Draws, Flags, Floats, Statistic, tally

_ROC_POINTS = 200


def auroc_statistic(
    labels: Flags, scores: Floats, patient_of: Codes, patients: int, groups: Codes | None = None
) -> Statistic:
    """The share of ill-well pairs that are in order, ties counting half.

    With `groups`, only pairs within a group count. A resample without any pair gives NaN.
    """
    if not len(labels):
        return lambda draws: np.full(draws.shape[1], np.nan)
    level_of, level_group = _levels(scores, np.zeros_like(patient_of) if groups is None else groups)
    # Neighbouring levels of one class are as good as one, which leaves far fewer to add up.
    kind = np.sign(np.bincount(level_of, labels)) - np.sign(np.bincount(level_of, ~labels))
    begins = _changes(kind) | (kind == 0) | _changes(level_group)
    run_of, runs = (np.cumsum(begins) - 1)[level_of], int(begins.sum())
    starts = np.flatnonzero(_changes(level_group[begins]))
    ill_runs, ill_cell = np.unique(run_of[labels], return_inverse=True)
    well_runs, well_cell = np.unique(run_of[~labels], return_inverse=True)
    count_ill = tally(ill_cell, len(ill_runs), patient_of[labels], patients)
    count_well = tally(well_cell + 1, len(well_runs) + 1, patient_of[~labels], patients)
    under, up_to = (np.searchsorted(well_runs, ill_runs, side) for side in ("left", "right"))
    tied = np.flatnonzero(under != up_to)
    ill_edges, well_edges = (np.searchsorted(r, [*starts, runs]) for r in (ill_runs, well_runs))

    def statistic(draws: Draws) -> Floats:
        ill, well = count_ill(draws), count_well(draws)
        well_so_far = np.cumsum(well, axis=0)
        beaten = well_so_far[under]
        beaten[tied] += well[up_to[tied]] / 2
        in_order, pairs = np.zeros((2, draws.shape[1]))
        for group in range(len(starts)):
            own = slice(ill_edges[group], ill_edges[group + 1])
            before, after = well_so_far[well_edges[group : group + 2]]
            total = ill[own].sum(axis=0).astype(float)
            in_order += np.einsum("ij,ij->j", ill[own], beaten[own], dtype=float) - total * before
            pairs += total * (after - before)
        return ratio(in_order, pairs)

    return statistic


def pairs_in_order(labels: Flags, scores: Floats, groups: Codes) -> Floats:
    """For each row: with how many rows of the other class, in its group, it is in order."""
    level_of, level_group = _levels(scores, groups)
    ill, well = np.bincount(level_of, labels), np.bincount(level_of, ~labels)

    def under(counts: Codes) -> Floats:
        totals = np.bincount(level_group, counts)
        return np.asarray(
            np.cumsum(counts) - counts / 2 - (np.cumsum(totals) - totals)[level_group]
        )

    over = np.bincount(level_group, ill)[level_group] - under(ill)
    return np.where(labels, under(well)[level_of], over[level_of])


def average_precision(labels: Flags, scores: Floats) -> float:
    found, false_alarms = _from_the_top(labels, scores)
    return float(np.diff(found, prepend=0) @ (found / (found + false_alarms)) / found[-1])


def roc_points(labels: Flags, scores: Floats) -> list[tuple[float, float]]:
    """Enough pairs of (1 - specificity, sensitivity) to draw the curve."""
    found, false_alarms = _from_the_top(labels, scores)
    x, y = false_alarms / false_alarms[-1], found / found[-1]
    kept = np.unique(np.searchsorted(x + y, np.linspace(0, 2, _ROC_POINTS)))
    return [(0.0, 0.0), *zip(x[kept].tolist(), y[kept].tolist(), strict=True)]


def ratio(above: ArrayLike, below: ArrayLike) -> Floats:
    """NaN for 0/0 and infinite for x/0, without a warning."""
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.asarray(np.divide(above, below))


def _from_the_top(labels: Flags, scores: Floats) -> tuple[Floats, Floats]:
    level_of = np.unique(-scores, return_inverse=True)[1]
    return np.cumsum(np.bincount(level_of, labels)), np.cumsum(np.bincount(level_of, ~labels))


def _levels(scores: Floats, groups: Codes) -> tuple[Codes, Codes]:
    """Each row's rank among the distinct (group, score), and each rank's group."""
    values, rank = np.unique(scores, return_inverse=True)
    levels, level_of = np.unique(groups * len(values) + rank, return_inverse=True)
    return level_of, levels // len(values)


def _changes(values: Floats | Codes) -> Flags:
    return np.concatenate([[True], values[1:] != values[:-1]])
