"""What a confounder alone predicts, for patients whom it did not learn from.

Each fold has a lookup of its own, so a baseline's scores are compared only within a fold. Pooled,
a fold with many ill patients would get the lowest prevalences, the baseline would fall below
chance, and a score that only knows the confounder would beat it.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec import Struct

from multisense.site.audit.bootstrap import Codes, Flags, Floats, Statistic, observed
from multisense.site.audit.cohort import FEWEST_PATIENTS, FOLDS, Cohort, class_sizes
from multisense.site.audit.confounders import Confounder, Grouping
from multisense.site.audit.ranking import auroc_statistic, ratio


class Contest(Struct, frozen=True):
    """The score and one baseline, on the same pairs of rows."""

    method: str
    rows: int
    score: Statistic
    baseline: Statistic


class Baselines:
    def __init__(self, cohort: Cohort, folds: Codes) -> None:
        self._cohort, self._folds = cohort, folds
        self._everyone = np.ones(len(folds), dtype=bool)
        self._score = self._auroc(cohort.scores, self._everyone)

    def contests(self, confounder: Confounder, fallbacks: Sequence[Grouping] = ()) -> list[Contest]:
        """The score against the strongest baseline: on all rows, then on the filled ones alone.

        An empty cell may give the label away, and the score may know what an empty cell hides.
        """
        cohort, filled = self._cohort, confounder.filled
        guesses = dict(self._guesses(confounder, fallbacks))
        contests = [self._strongest(guesses, self._everyone, self._score)]
        enough = min(class_sizes(cohort.patient_of[filled], cohort.labels[filled]))
        if enough >= FEWEST_PATIENTS and not filled.all():
            contests.append(self._strongest(guesses, filled, self._auroc(cohort.scores, filled)))
        return contests

    def _guesses(
        self, confounder: Confounder, fallbacks: Sequence[Grouping]
    ) -> Iterator[tuple[str, Floats]]:
        for by, grouping in confounder.groupings.items():
            chain = [each.codes for each in (grouping, *fallbacks)]
            yield f"prevalence by {by}", prevalence_lookup(self._cohort.labels, self._folds, chain)
        if confounder.numbers is not None:
            # Tenths are coarse: a score that is just the age would beat them.
            known = ~np.isnan(confounder.numbers)
            middle = np.median(confounder.numbers[known]) if known.any() else 0
            numbers = np.where(known, confounder.numbers, middle)
            yield "trend", _trend(self._cohort.labels, self._folds, numbers)

    def _strongest(self, guesses: dict[str, Floats], rows: Flags, score: Statistic) -> Contest:
        contests = (
            Contest(method, int(rows.sum()), score, self._auroc(guess, rows))
            for method, guess in guesses.items()
        )
        return max(contests, key=lambda each: float(observed(each.baseline, self._cohort.patients)))

    def _auroc(self, scores: Floats, rows: Flags) -> Statistic:
        cohort = self._cohort
        labels, patient_of = cohort.labels[rows], cohort.patient_of[rows]
        return auroc_statistic(labels, scores[rows], patient_of, cohort.patients, self._folds[rows])


def prevalence_lookup(labels: Flags, folds: Codes, chain: Sequence[Codes]) -> Floats:
    """The share of positives among the other folds' rows of the same group.

    Where they have none, the next grouping of `chain` is tried, and at last all their rows.
    """
    guesses = np.full(len(labels), np.nan)
    for codes in (*chain, np.zeros_like(folds)):
        cell, size = codes * FOLDS + folds, (codes.max() + 1) * FOLDS
        positive, rows = (np.bincount(cell, w, size).reshape(-1, FOLDS) for w in (labels, None))
        elsewhere = (counts.sum(axis=1, keepdims=True) - counts for counts in (positive, rows))
        guesses = np.where(np.isnan(guesses), ratio(*elsewhere)[codes, folds], guesses)
    return np.where(np.isnan(guesses), 0, guesses)


def _trend(labels: Flags, folds: Codes, numbers: Floats) -> Floats:
    """The number's rank, rising or falling as the other folds' labels do."""
    ranks = np.searchsorted(np.sort(numbers), numbers).astype(float)
    signs = np.ones(FOLDS)
    for fold in range(FOLDS):
        ill, well = ranks[labels & (folds != fold)], ranks[~labels & (folds != fold)]
        if len(ill) and len(well) and ill.mean() < well.mean():
            signs[fold] = -1
    return np.asarray(ranks * signs[folds])
