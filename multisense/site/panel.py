"""The confirmed visits as arrays, so that any profile can be tried on all of them at once."""

from collections.abc import Sequence
from itertools import compress
from typing import Self

import numpy as np
from msgspec import Struct, structs

from multisense.clinical import decision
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
    unweighted: Flags
    never_lowering: Flags
    """These two are by visit and signal, as `clinical.decision` defines them."""
    guideline: Codes
    floor: Codes
    """With `guideline`, the rank of a band that no profile can lower."""

    @classmethod
    def of(cls, visits: Sequence[Confirmed], policy: Policy) -> Self:
        """The visits, judged again by today's rules and the policy in force."""
        names = (*policy.profile.weights, *(n for v in visits for n in v.assessment.signals))
        names = tuple(dict.fromkeys(names))
        readings, ranks, marks = [], [], []
        for visit in visits:
            now = reassess(visit.assessment, policy)
            readings.append([_reading(now.signals.get(name)) for name in names])
            kinds = decision.unweighted(now.signals), decision.never_lowering(now.facts)
            marks.append([[name in kind for kind in kinds] for name in names])
            ranks.append((now.guideline_band.rank, now.floor.rank))
        scores, calls = np.reshape(readings, (len(visits), len(names), 2)).transpose(2, 0, 1)
        silent, raising = np.reshape(marks, (len(visits), len(names), 2)).transpose(2, 0, 1)
        guideline, floor = np.reshape(ranks, (-1, 2)).T
        cohort = cohort_of(visits, np.zeros(len(visits)))
        return cls(cohort, names, scores, calls == 1, silent == 1, raising == 1, guideline, floor)

    def only(self, rows: Flags) -> "Panel":
        _, _, *columns = structs.astuple(self)
        return Panel(self.cohort.only(rows), self.names, *(column[rows] for column in columns))

    @property
    def weighted(self) -> Floats:
        """The scores that count in the fused one."""
        return np.where(self.unweighted, np.nan, self.scores)

    def scored(self, scores: Floats) -> Cohort:
        """The visits that have one of these scores."""
        return structs.replace(self.cohort, scores=scores).only(~np.isnan(scores))

    def shares(self, profile: Profile) -> Floats:
        weights = np.array([profile.weights.get(name, 0) for name in self.names])
        return np.asarray(weights / sum(profile.weights.values()))

    def fused(self, profile: Profile) -> Floats:
        """Each visit's score as `clinical.fusion.fuse` gives it, with NaN for none."""
        return weighted_mean(self.weighted, self.shares(profile)).round(9)

    def fused_ranks(self, profile: Profile) -> Codes:
        fused = np.nan_to_num(self.fused(profile))
        return np.searchsorted([profile.moderate_from, profile.high_from], fused, "right")

    def shown_ranks(self, profile: Profile) -> Codes:
        """The band that a worker would see."""
        ranks = [self.floor, self.fused_ranks(profile)]
        for group in decision.groups_of(
            compress(self.names, np.ravel(self.never_lowering.any(axis=0)))
        ):
            left_out = self.unweighted | self.never_lowering & np.isin(self.names, group)
            ranks.append(structs.replace(self, unweighted=left_out).fused_ranks(profile))
        return np.asarray(np.max(ranks, axis=0))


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
