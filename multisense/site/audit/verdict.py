"""The audit of one score: its figures, its contests with the confounders, and the verdict."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np
from msgspec import Struct, structs

from multisense.errors import InputError
from multisense.site.audit import bootstrap, decisions, ranking
from multisense.site.audit.baselines import Baselines, Contest
from multisense.site.audit.bootstrap import (
    RESAMPLES,
    Draws,
    Flags,
    Floats,
    Interval,
    Statistic,
    observed,
    p_value,
)
from multisense.site.audit.calibration import Calibration, calibration
from multisense.site.audit.cohort import FEWEST_PATIENTS, Cohort, patient_folds
from multisense.site.audit.confounders import Confounder, joined
from multisense.site.audit.decisions import NetBenefit, OperatingPoint
from multisense.site.audit.strata import Strata, stratify
from multisense.worker import Progress, ignore_progress

FALSE_DISCOVERY_RATE = 0.05
_LITTLE_SKILL = 0.55

Verdict = Literal["passed", "too_few", "chance", "confounded"]


class Comparison(Struct, frozen=True, kw_only=True):
    method: str
    rows: int
    baseline_auroc: float
    score_auroc: float
    """On the same pairs of rows as the baseline's."""
    gain: float
    gain_interval: Interval
    p: float
    q: float
    beaten: bool
    strata: Strata | None = None


class Audit(Struct, frozen=True, kw_only=True):
    """A figure that is undefined is NaN, which JSON has as null."""

    auroc: float
    auroc_interval: Interval
    passed: bool
    verdict: Verdict
    reasons: list[str]
    cautions: list[str]
    rows: int
    patients: int
    negative_patients: int
    positive_patients: int
    auprc: float
    calibration: Calibration | None
    operating_point: OperatingPoint | None
    chance: Comparison
    confounders: dict[str, Comparison]
    resamples: int
    seed: int
    decision_curve: list[NetBenefit]
    roc: list[tuple[float, float]]


def audit(
    cohort: Cohort,
    *,
    threshold: float | None = None,
    calls: Flags | None = None,
    prevalence: float | None = None,
    joint: Sequence[tuple[str, str]] = (),
    resamples: int = RESAMPLES,
    seed: int = 0,
    progress: Progress = ignore_progress,
) -> Audit:
    """The verdict and its figures. The scores must be of patients whom the model never saw.

    `threshold` is 0.5 for probabilities, unless it or the model's own `calls` are given.
    `prevalence` is the cohort's unless given. Each pair in `joint` is one more confounder.
    """
    _check(cohort, threshold, prevalence, joint)
    labels, scores, patients = cohort.labels, cohort.scores, cohort.patients
    confounders, contests = _contests(cohort, joint, seed)
    # With fewer, a comparison that won every resample could still miss the corrected level.
    resamples = max(resamples, math.ceil((len(contests) + 1) / FALSE_DISCOVERY_RATE))

    probabilities = bool(scores.min() >= 0 and scores.max() <= 1)
    if calls is None and (probabilities or threshold is not None):
        threshold = 0.5 if threshold is None else threshold
        calls = scores >= threshold
    auroc = ranking.auroc_statistic(labels, scores, cohort.patient_of, patients)
    rates = decisions.rates_statistic(cohort, labels if calls is None else calls, prevalence)
    sides = [s for own in contests.values() for each in own for s in (each.score, each.baseline)]
    drawn = bootstrap.resampled(
        [auroc, _chance, rates, *sides], patients, resamples=resamples, seed=seed, progress=progress
    )
    seen = {statistic: observed(statistic, patients) for statistic in drawn}

    chance = Contest("chance", len(labels), auroc, _chance)
    to_chance, *compared = _compare([[chance], *contests.values()], seen, drawn)
    overall = ranking.pairs_in_order(labels, scores, np.zeros_like(cohort.patient_of))
    by_name = {
        name: structs.replace(each, strata=stratify(cohort, confounder.strata, overall))
        for (name, confounder), each in zip(confounders.items(), compared, strict=True)
    }
    failures = list(_failures(cohort, to_chance, by_name))
    prevalence = float(labels.mean()) if prevalence is None else prevalence
    at_threshold = decisions.estimates(cohort, seen[rates], drawn[rates])
    return Audit(
        auroc=float(seen[auroc]),
        auroc_interval=bootstrap.interval(drawn[auroc]),
        passed=not failures,
        verdict=failures[0][0] if failures else "passed",
        reasons=[reason for _, reason in failures],
        cautions=list(_cautions(by_name, probabilities=probabilities, passed=not failures)),
        rows=len(labels),
        patients=patients,
        negative_patients=cohort.class_sizes[0],
        positive_patients=cohort.class_sizes[1],
        auprc=ranking.average_precision(labels, scores),
        calibration=calibration(labels, scores) if probabilities else None,
        operating_point=(
            None if calls is None else OperatingPoint(threshold, prevalence, *at_threshold)
        ),
        chance=to_chance,
        confounders=by_name,
        resamples=resamples,
        seed=seed,
        decision_curve=(
            decisions.decision_curve(labels, scores, prevalence) if probabilities else []
        ),
        roc=ranking.roc_points(labels, scores),
    )


def _contests(
    cohort: Cohort, joint: Sequence[tuple[str, str]], seed: int
) -> tuple[dict[str, Confounder], dict[str, list[Contest]]]:
    baselines = Baselines(cohort, patient_folds(cohort.patient_of, cohort.labels, seed))
    confounders = dict(cohort.confounders)
    contests = {name: baselines.contests(each) for name, each in confounders.items()}
    for pair in joint:
        name, parts = " × ".join(pair), [cohort.confounders[part] for part in pair]
        confounders[name] = joined(*parts)
        contests[name] = baselines.contests(confounders[name], [part.strata for part in parts])
    return confounders, contests


def _chance(draws: Draws) -> Floats:
    return np.full(draws.shape[1], 0.5)


def _compare(
    rivals: list[list[Contest]], seen: dict[Statistic, Floats], drawn: dict[Statistic, Floats]
) -> Iterator[Comparison]:
    """For each rival, its hardest contest: the score must win them all."""

    def gains(contest: Contest) -> Floats:
        return drawn[contest.score] - drawn[contest.baseline]

    hardest = [max(own, key=lambda contest: p_value(gains(contest))) for own in rivals]
    p_values = [p_value(gains(contest)) for contest in hardest]
    q_values = bootstrap.benjamini_hochberg(p_values)
    for contest, p, q in zip(hardest, p_values, q_values, strict=True):
        yield Comparison(
            method=contest.method,
            rows=contest.rows,
            baseline_auroc=float(seen[contest.baseline]),
            score_auroc=float(seen[contest.score]),
            gain=float(seen[contest.score] - seen[contest.baseline]),
            gain_interval=bootstrap.interval(gains(contest)),
            p=p,
            q=q,
            beaten=q <= FALSE_DISCOVERY_RATE,
        )


def _check(
    cohort: Cohort,
    threshold: float | None,
    prevalence: float | None,
    joint: Sequence[tuple[str, str]],
) -> None:
    negative, positive = cohort.class_sizes
    if not (negative and positive):
        raise InputError(
            f"There are {positive} positive and {negative} negative patients. An audit needs both "
            f"classes, and {FEWEST_PATIENTS} patients in each to pass."
        )
    if threshold is not None and not math.isfinite(threshold):
        raise InputError(f"The threshold cannot be {threshold}.")
    if prevalence is not None and not 0 < prevalence < 1:
        raise InputError(
            f"The prevalence must lie between 0 and 1, such as 0.05: not {prevalence}."
        )
    if unknown := [name for pair in joint for name in pair if name not in cohort.confounders]:
        raise InputError(f"There is no confounder {unknown[0]!r}.")


def _failures(
    cohort: Cohort, chance: Comparison, confounders: dict[str, Comparison]
) -> Iterator[tuple[Verdict, str]]:
    for size, kind in zip(cohort.class_sizes, ("negative", "positive"), strict=True):
        if size < FEWEST_PATIENTS:
            more = FEWEST_PATIENTS - size
            yield "too_few", f"Too few {kind} patients: {size}. It takes {more} more."
    if not chance.beaten:
        yield "chance", f"The score is not shown to beat chance (q = {chance.q:.3f})."
    for name, each in confounders.items():
        if not each.beaten:
            figures = f"AUROC {each.score_auroc:.3f} against {each.baseline_auroc:.3f}"
            reason = f"The score is not shown to beat {name} alone ({figures}, q = {each.q:.3f})."
            yield "confounded", reason


def _cautions(
    confounders: dict[str, Comparison], *, probabilities: bool, passed: bool
) -> Iterator[str]:
    if not confounders:
        yield "No confounder was given, so the score was compared with chance alone."
    if not probabilities:
        yield "The scores are not all from 0 to 1, so there is no calibration or decision curve."
    for name, each in confounders.items():
        if each.strata is None:
            continue
        if each.strata.count == 1:
            yield f"All rows have the same {name}, so nothing is known of any other."
        elif not each.strata.with_both_classes:
            yield f"No value of {name} has both classes, so it cannot be held fixed."
        elif passed and each.strata.pooled_auroc < _LITTLE_SKILL:
            yield f"With {name} held fixed, the AUROC is only {each.strata.pooled_auroc:.3f}."
