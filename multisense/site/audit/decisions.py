"""What follows from acting on a score: the figures at a threshold, and the decision curve."""

from itertools import chain, repeat

import numpy as np
from msgspec import Struct

from multisense.site.audit.bootstrap import (
    Draws,
    Flags,
    Floats,
    Interval,
    Statistic,
    interval,
    tally,
)
from multisense.site.audit.cohort import Cohort
from multisense.site.audit.ranking import ratio


class Estimate(Struct, frozen=True):
    value: float
    """NaN where it is undefined. JSON has null for that, and for an infinite ratio."""
    interval: Interval


class OperatingPoint(Struct, frozen=True):
    threshold: float | None
    """A score at or over it is a positive call. None where the model made its own calls."""
    prevalence: float
    """At which the predictive values hold."""
    sensitivity: Estimate
    specificity: Estimate
    lr_positive: Estimate
    lr_negative: Estimate
    ppv: Estimate
    npv: Estimate
    f1: Estimate


class NetBenefit(Struct, frozen=True):
    """True positives a row, less false positives weighted by the odds of the threshold."""

    threshold: float
    score: float
    treat_all: float


def rates(sensitivity: Floats, specificity: Floats, prevalence: Floats | float) -> Floats:
    """The estimates of an `OperatingPoint`, in order, by Bayes' rule."""
    found, missed = sensitivity * prevalence, (1 - sensitivity) * prevalence
    cleared, alarmed = specificity * (1 - prevalence), (1 - specificity) * (1 - prevalence)
    return np.array(
        [
            *(sensitivity, specificity),
            *(ratio(sensitivity, 1 - specificity), ratio(1 - sensitivity, specificity)),
            *(ratio(found, found + alarmed), ratio(cleared, cleared + missed)),
            ratio(2 * found, 2 * found + alarmed + missed),
        ]
    )


def rates_statistic(cohort: Cohort, called: Flags, prevalence: float | None = None) -> Statistic:
    """A statistic that gives `rates`. Without a prevalence, each resample has its own."""
    count = tally(2 * cohort.labels + called, 4, cohort.patient_of, cohort.patients)

    def statistic(draws: Draws) -> Floats:
        cleared, alarmed, missed, found = count(draws).astype(float)
        ill, well = found + missed, cleared + alarmed
        share = ill / (ill + well) if prevalence is None else prevalence
        return rates(ratio(found, ill), ratio(cleared, well), share)

    return statistic


def estimates(cohort: Cohort, values: Floats, resamples: Floats) -> list[Estimate]:
    """Each of the `rates` with its interval.

    Where a class has no error all resamples agree, which is far from certainty. Sensitivity and
    specificity then get the exact binomial bound, and the others no interval.
    """
    found = []
    sizes = chain(reversed(cohort.class_sizes), repeat(0))
    for value, drawn, patients in zip(values, resamples, sizes, strict=False):
        low, high = interval(drawn)
        if patients and value in (0, 1):
            bound = 0.025 ** (1 / patients)
            low, high = (bound, 1.0) if value else (0.0, 1 - bound)
        found.append(Estimate(float(value), (low, high) if low < high else (np.nan, np.nan)))
    return found


def decision_curve(labels: Flags, scores: Floats, prevalence: float) -> list[NetBenefit]:
    """Vickers and Elkin's net benefit of treating from each score up. Treating nobody gives 0."""
    thresholds = np.arange(1, 100) / 100
    found, alarmed = (
        1 - np.searchsorted(np.sort(own), thresholds) / len(own)
        for own in (scores[labels], scores[~labels])
    )
    harm = (1 - prevalence) * thresholds / (1 - thresholds)
    curves = thresholds, found * prevalence - alarmed * harm, prevalence - harm
    return [NetBenefit(*map(float, point)) for point in zip(*curves, strict=True)]
