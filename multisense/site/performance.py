"""How each signal, the guideline and the fused score do on the site's own patients."""

import numpy as np
from msgspec import Struct

from multisense.clinical.fusion import Profile
from multisense.site.audit.bootstrap import (
    Flags,
    Floats,
    Interval,
    interval,
    observed,
    p_value,
    resampled,
)
from multisense.site.audit.cohort import FEWEST_PATIENTS
from multisense.site.audit.ranking import auroc_statistic
from multisense.site.audit.verdict import FALSE_DISCOVERY_RATE, Audit, audit
from multisense.site.outcomes import require
from multisense.site.panel import Panel, enough, raised
from multisense.worker import Progress, ignore_progress

GUIDELINE, FUSED, SHOWN = "guideline", "fused", "band_shown"


class Performance(Struct, frozen=True):
    name: str
    """A signal's, or one of `GUIDELINE`, `FUSED` and `SHOWN`."""
    negative_patients: int
    positive_patients: int
    audit: Audit | None
    """None with too few patients, whose figures would mislead."""


class Gain(Struct, frozen=True, kw_only=True):
    """Of one score over another, on the visits that have both."""

    over: str
    rows: int
    auroc: float
    other_auroc: float
    interval: Interval
    p: float
    shown: bool


class Validation(Struct, frozen=True, kw_only=True):
    visits: int
    negative_patients: int
    positive_patients: int
    profile: Profile
    performance: list[Performance]
    fusion_gain: Gain | None
    """Over the signal that is hardest to beat: if this one is shown, all of them are."""


def validate(panel: Panel, profile: Profile, progress: Progress = ignore_progress) -> Validation:
    require(panel.cohort, ill=FEWEST_PATIENTS, well=FEWEST_PATIENTS)
    fused, fused_ranks = panel.fused(profile), panel.fused_ranks(profile)
    shown = panel.shown_ranks(profile)
    signals = dict(zip(panel.names, panel.scores.T, strict=True))
    # Bands count from 1, so that they are not taken for probabilities.
    measured = {name: (signals[name], panel.calls[:, i]) for i, name in enumerate(panel.names)} | {
        GUIDELINE: (panel.guideline.astype(float) + 1, raised(panel.guideline)),
        FUSED: (fused, raised(fused_ranks)),
        SHOWN: (shown.astype(float) + 1, raised(shown)),
    }
    performance = []
    for done, (name, (scores, calls)) in enumerate(measured.items()):
        progress(done / len(measured))
        performance.append(_performance(panel, name, scores, calls))
    gains = [g for name, scores in signals.items() if (g := gain(panel, fused, scores, name))]
    negative, positive = panel.cohort.class_sizes
    return Validation(
        visits=len(fused),
        negative_patients=negative,
        positive_patients=positive,
        profile=profile,
        performance=performance,
        fusion_gain=max(gains, key=lambda g: (not g.shown, g.other_auroc - g.auroc), default=None),
    )


def gain(panel: Panel, scores: Floats, others: Floats, name: str) -> Gain | None:
    both = ~np.isnan(scores + others)
    cohort = panel.cohort.only(both)
    if not enough(cohort):
        return None
    ours, theirs = (
        auroc_statistic(cohort.labels, each[both], cohort.patient_of, cohort.patients)
        for each in (scores, others)
    )
    drawn = resampled([ours, theirs], cohort.patients)
    gains = drawn[ours] - drawn[theirs]
    return Gain(
        over=name,
        rows=int(both.sum()),
        auroc=float(observed(ours, cohort.patients)),
        other_auroc=float(observed(theirs, cohort.patients)),
        interval=interval(gains),
        p=p_value(gains),
        shown=p_value(gains) <= FALSE_DISCOVERY_RATE,
    )


def _performance(panel: Panel, name: str, scores: Floats, calls: Flags) -> Performance:
    cohort = panel.scored(scores)
    result = audit(cohort, calls=calls[~np.isnan(scores)]) if enough(cohort) else None
    return Performance(name, *cohort.class_sizes, result)
