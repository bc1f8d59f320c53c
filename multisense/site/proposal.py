"""Weights and thresholds learnt from the site's outcomes, and how they do on unseen patients.

A proposal is a `Profile`. That holds no floor, so nothing here can move one.
"""

import math

import numpy as np
from msgspec import Struct, structs

from multisense.clinical.bands import Band
from multisense.clinical.fusion import Profile
from multisense.errors import InputError
from multisense.site.audit.bootstrap import Codes, Floats, observed, resampled
from multisense.site.audit.cohort import FEWEST_PATIENTS, FOLDS, patient_folds
from multisense.site.audit.decisions import Estimate, estimates, rates_statistic
from multisense.site.audit.verdict import audit
from multisense.site.outcomes import require
from multisense.site.panel import Panel, enough, raised, weighted_mean
from multisense.site.performance import Gain, gain
from multisense.worker import Progress, ignore_progress

SENSITIVITY = 0.90
HIGH_SPECIFICITY = 0.95
"""HIGH means treating, so its threshold is set by how few well patients may reach it."""
_PULL_TO_CURRENT = 12.5
"""A normal prior on each share, about the current one, with a deviation of 0.2."""
_LEAST_SHARE = 0.01
"""A signal that counts now keeps this, so that a visit with no other still has a score."""


class Rates(Struct, frozen=True):
    sensitivity: Estimate
    specificity: Estimate


class Trial(Struct, frozen=True):
    profile: Profile
    fused: Rates
    """The fused score alone, from MODERATE up. A visit without one counts as LOW."""
    shown: Rates
    """The band that a worker sees, with the floors, from MODERATE up."""
    shown_high: Rates


class Proposal(Struct, frozen=True, kw_only=True):
    sensitivity: float
    reachable: bool
    """False if too many patients with pneumonia have a fused score of 0, or none."""
    current: Trial
    proposed: Trial
    """The profile is fitted to all visits. Its rates are of profiles fitted without each fold."""
    gain: Gain | None


def patients_needed(sensitivity: float) -> tuple[int, int]:
    """The fewest patients with pneumonia, and without, that leave every fold enough."""
    ill = max(FEWEST_PATIENTS, round(sensitivity / (1 - sensitivity), 6))
    return math.ceil(ill * FOLDS / (FOLDS - 1)), math.ceil(FEWEST_PATIENTS * FOLDS / (FOLDS - 1))


def propose(
    panel: Panel,
    current: Profile,
    sensitivity: float = SENSITIVITY,
    progress: Progress = ignore_progress,
) -> Proposal:
    if not 0.5 <= sensitivity < 1:
        raise InputError(f"The sensitivity must be from 0.5 to under 1, not {sensitivity:g}.")
    ill, well = patients_needed(sensitivity)
    require(panel.cohort, ill=ill, well=well)
    folds = patient_folds(panel.cohort.patient_of, panel.cohort.labels)
    fused, ranks, shown = np.empty(len(folds)), np.empty_like(folds), np.empty_like(folds)
    for fold in range(FOLDS):
        progress(fold / (FOLDS + 1))
        unseen, profile = folds == fold, fit(panel.only(folds != fold), current, sensitivity)
        fused[unseen] = panel.fused(profile)[unseen]
        ranks[unseen] = panel.fused_ranks(profile)[unseen]
        shown[unseen] = panel.shown_ranks(profile)[unseen]
    profile = fit(panel, current, sensitivity)
    found = raised(panel.fused_ranks(profile))[panel.cohort.labels]
    return Proposal(
        sensitivity=sensitivity,
        reachable=bool(found.mean() >= sensitivity),
        current=_trial(panel, current, panel.fused_ranks(current), panel.shown_ranks(current)),
        proposed=_trial(panel, profile, ranks, shown),
        gain=gain(panel, fused, panel.fused(current), current.name),
    )


def fit(panel: Panel, current: Profile, sensitivity: float) -> Profile:
    shares = _fit_shares(panel, panel.shares(current))
    weights = {name: float(share) for name, share in zip(panel.names, shares, strict=True)}
    profile = structs.replace(current, weights=weights)
    fused, labels = np.nan_to_num(panel.fused(profile)), panel.cohort.labels
    # In hundredths, as the window shows them, and rounded to the side that keeps the promise.
    moderate = math.floor(round(100 * _cut(fused[labels], sensitivity), 6))
    high = math.floor(round(-100 * _cut(-fused[~labels], HIGH_SPECIFICITY), 6)) + 1
    moderate = min(max(moderate, 1), 99)
    high = min(max(high, moderate + 1), 100)
    return structs.replace(profile, moderate_from=moderate / 100, high_from=high / 100)


def _cut(scores: Floats, share: float) -> float:
    """The highest of these scores that a new patient's reaches with at least this chance."""
    place = math.floor(round((1 - share) * (len(scores) + 1), 6))
    return float(np.sort(scores)[max(place, 1) - 1])


def _fit_shares(panel: Panel, current: Floats) -> Floats:
    """The shares under which a logistic curve of the fused score fits the outcomes best."""
    from scipy.optimize import minimize  # Of the `site` extra.

    signs, scores = np.where(panel.cohort.labels, 1, -1), panel.weighted

    def loss(values: Floats) -> float:
        shares, (slope, offset) = values[:-2], values[-2:]
        fused = np.nan_to_num(weighted_mean(scores, shares))
        misfit = np.logaddexp(0, -signs * (slope * (fused - 0.5) + offset)).sum()
        return float(misfit + _PULL_TO_CURRENT * np.square(shares - current).sum()) / len(signs)

    bounds = [_bounds(panel, *each) for each in zip(panel.scores.T, current, strict=True)]
    best = minimize(
        loss,
        [*current, 4, 0],
        method="SLSQP",
        bounds=[*bounds, (0, 50), (-25, 25)],
        constraints={"type": "eq", "fun": lambda values: values[:-2].sum() - 1},
        options={"ftol": 1e-9, "maxiter": 300},
    )
    shares: Floats = best.x[:-2] if best.success else current
    percent = np.round(100 * shares)
    percent[np.argmax(shares - current)] += 100 - percent.sum()
    return np.maximum(percent, 0) / 100


def _bounds(panel: Panel, scores: Floats, share: float) -> tuple[float, float]:
    """A share's least and most: fixed with too few cases, and rising only past the audit."""
    cohort = panel.scored(scores)
    if not enough(cohort):
        return share, share
    return min(share, _LEAST_SHARE), 1 if audit(cohort).passed else share


def _trial(panel: Panel, profile: Profile, fused_ranks: Codes, shown: Codes) -> Trial:
    cohort = panel.cohort
    calls = raised(fused_ranks), raised(shown), shown >= Band.HIGH.rank
    drawn = resampled([rates_statistic(cohort, called) for called in calls], cohort.patients)
    rates = (estimates(cohort, observed(s, cohort.patients), each) for s, each in drawn.items())
    return Trial(profile, *(Rates(*each[:2]) for each in rates))
