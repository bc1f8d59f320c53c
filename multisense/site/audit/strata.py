"""The score's AUROC with a confounder held fixed, and with each of its values left out."""

import numpy as np
from msgspec import Struct

from multisense.site.audit.bootstrap import Floats
from multisense.site.audit.cohort import Cohort
from multisense.site.audit.confounders import Grouping
from multisense.site.audit.ranking import pairs_in_order, ratio

MOST_LISTED = 100


class Stratum(Struct, frozen=True):
    name: str
    rows: int
    positives: int
    auroc: float
    """NaN in a stratum of one class."""
    auroc_without: float
    """Of all the other rows: for a column of sites, leave-one-site-out."""


class Strata(Struct, frozen=True, kw_only=True):
    count: int
    with_both_classes: int
    median_auroc: float
    pooled_auroc: float
    """Over all pairs of rows that share a stratum, so a small stratum counts for little."""
    lowest_auroc_without: float
    largest: list[Stratum]


def stratify(cohort: Cohort, grouping: Grouping, overall: Floats) -> Strata:
    """The AUROC within and without each stratum. `overall` is the cohort's `pairs_in_order`."""
    labels, codes = cohort.labels, grouping.codes
    ill, well = np.bincount(codes, labels), np.bincount(codes, ~labels)
    inside = np.bincount(codes, pairs_in_order(labels, cohort.scores, codes)) / 2
    outside = overall.sum() / 2 - np.bincount(codes, overall) + inside
    within = ratio(inside, ill * well)
    without = ratio(outside, (ill.sum() - ill) * (well.sum() - well))
    rows, mixed = (ill + well).astype(int), ~np.isnan(within)
    listed = np.sort(np.argsort(-rows, kind="stable")[:MOST_LISTED])
    return Strata(
        count=int(np.count_nonzero(rows)),
        with_both_classes=int(mixed.sum()),
        median_auroc=float(np.median(within[mixed])) if mixed.any() else np.nan,
        pooled_auroc=float(ratio(inside.sum(), ill @ well)),
        lowest_auroc_without=float(np.fmin.reduce(without[rows > 0])),
        largest=[
            Stratum(
                grouping.names[i], int(rows[i]), int(ill[i]), *map(float, (within[i], without[i]))
            )
            for i in listed
            if rows[i]
        ],
    )
