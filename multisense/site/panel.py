"""The confirmed visits as arrays, so that any profile can be tried on all of them at once."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from msgspec import Struct, structs

from multisense.clinical.assessment import Policy
from multisense.clinical.bands import Band
from multisense.clinical.fusion import Profile
from multisense.clinical.signals import Signal, Status
from multisense.screening import reassess
from multisense.site.audit.bootstrap import Codes, Flags, Floats
from multisense.site.audit.cohort import FEWEST_PATIENTS, Cohort
from multisense.site.audit.ranking import ratio
from multisense.site.outcomes import Confirmed, cohort_of


class Panel(Struct, frozen=True):
    cohort: Cohort
    """Without scores of its own."""
    names: tuple[str, ...]
    scores: Floats
    """Visits by signals. NaN where a signal was not used."""
    calls: Flags
    """A signal's own call where it makes one, and otherwise a score from 0.5."""
    guideline: Codes
    floor: Codes
    """With `guideline`, the rank of a band that no profile can lower."""

    @classmethod
    def of(cls, visits: Sequence[Confirmed], policy: Policy) -> Self:
        """The visits, judged again by today's rules and the policy in force."""
        names = (*policy.profile.weights, *(n for v in visits for n in v.assessment.signals))
        names = tuple(dict.fromkeys(names))
        readings, ranks = [], []
        for visit in visits:
            now = reassess(visit.assessment, policy)
            readings.append([_reading(now.signals.get(name)) for name in names])
            ranks.append((now.guideline_band.rank, now.floor.rank))
        scores, calls = np.reshape(readings, (len(visits), len(names), 2)).transpose(2, 0, 1)
        guideline, floor = np.reshape(ranks, (-1, 2)).T
        cohort = cohort_of(visits, np.zeros(len(visits)))
        return cls(cohort, names, scores, calls == 1, guideline, floor)

    def only(self, rows: Flags) -> "Panel":
        columns = self.scores[rows], self.calls[rows], self.guideline[rows], self.floor[rows]
        return Panel(self.cohort.only(rows), self.names, *columns)

    def scored(self, scores: Floats) -> Cohort:
        """The visits that have one of these scores."""
        return structs.replace(self.cohort, scores=scores).only(~np.isnan(scores))

    def shares(self, profile: Profile) -> Floats:
        weights = np.array([profile.weights.get(name, 0) for name in self.names])
        return np.asarray(weights / sum(profile.weights.values()))

    def fused(self, profile: Profile) -> Floats:
        """Each visit's score as `clinical.fusion.fuse` gives it, with NaN for none."""
        return weighted_mean(self.scores, self.shares(profile)).round(9)

    def fused_ranks(self, profile: Profile) -> Codes:
        fused = np.nan_to_num(self.fused(profile))
        return np.searchsorted([profile.moderate_from, profile.high_from], fused, "right")


def weighted_mean(scores: Floats, weights: Floats) -> Floats:
    return ratio(np.nan_to_num(scores) @ weights, ~np.isnan(scores) @ weights)


def raised(ranks: Codes) -> Flags:
    return ranks >= Band.MODERATE.rank


def enough(cohort: Cohort) -> bool:
    return min(cohort.class_sizes) >= FEWEST_PATIENTS


def _reading(signal: Signal | None) -> tuple[float, bool]:
    if signal is None or signal.status is not Status.USED or signal.score is None:
        return np.nan, False
    return signal.score, signal.score >= 0.5 if signal.positive is None else signal.positive
