"""One screening: run the pathways, fuse, advise, summarise. The window and the CLI both call it."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct, to_builtins

from multisense import __version__
from multisense.clinical.advice import DISCLAIMER
from multisense.clinical.answers import Answers
from multisense.clinical.assessment import Assessment, Policy, assess
from multisense.clinical.fusion import Fusion
from multisense.clinical.signals import Signal
from multisense.clinical.treatment import Treatment
from multisense.language.catalogue import ENGLISH
from multisense.pathways import registry
from multisense.pathways.sample import Sample
from multisense.report.summary import Summary, template_summary


class Visit(Struct, frozen=True, kw_only=True):
    """Everything that the worker collected."""

    answers: Answers
    samples: dict[str, Sample] = {}
    """By pathway name."""
    rechecked: tuple[str, ...] = ()
    """Signs that the worker checked again after hearing the spoken account."""


class Screening(Struct, frozen=True, kw_only=True):
    assessment: Assessment
    summary: Summary
    app_version: str


def screen(
    visit: Visit,
    policy: Policy,
    *,
    language: str = ENGLISH,
    analysed: Mapping[str, Signal] | None = None,
) -> Screening:
    """`analysed` holds signals that are known already; the other samples are analysed here."""
    assessment = assess_visit(visit, policy, analysed)
    return Screening(
        assessment=assessment,
        summary=template_summary(assessment, language),
        app_version=__version__,
    )


def assess_visit(
    visit: Visit, policy: Policy, analysed: Mapping[str, Signal] | None = None
) -> Assessment:
    """The result of `screen` without its summary."""
    signals = dict(analysed or {})
    for name, sample in (visit.samples | registry.shared_samples(visit.samples)).items():
        if name not in signals:
            signals[name] = registry.analyse(
                name,
                sample,
                visit.answers.age_months,
                sex=visit.answers.sex,
                protocol_file=policy.protocol_file,
            )
    return assess(
        visit.answers,
        {name: registry.missing(name) for name in registry.offered()} | signals,
        policy,
        rechecked=visit.rechecked,
    )


def reassess(assessment: Assessment, policy: Policy) -> Assessment:
    """The same evidence under another policy, less the answers that its protocol does not know."""
    answers = assessment.answers.known_to(policy.protocol)
    return assess(answers, assessment.signals, policy, rechecked=assessment.rechecked)


def as_result(screening: Screening) -> dict[str, Any]:
    """The JSON that `docs/cli.md` describes. Everything but the summary is in English."""
    assessment = screening.assessment
    fusion, profile = assessment.fusion, assessment.policy.profile
    return {
        "band": assessment.band.value,
        "action": assessment.action.value,
        "classes": [each.id for each in assessment.classes],
        "treatment": [_treatment_result(course) for course in assessment.treatment],
        "first_aid": [str(step.text) for step in assessment.first_aid],
        "reasons": [*(str(r.text) for r in assessment.reasons), *map(str, assessment.gaps)],
        "advice": [str(step) for step in assessment.advice],
        "review_days": assessment.review_days,
        "not_assessed": list(assessment.not_assessed),
        "missing_required": list(assessment.missing_required),
        "to_recheck": list(assessment.to_recheck),
        "to_repeat": [reading.id for reading in assessment.to_repeat],
        "conflicts": list(assessment.conflicts),
        "crb65": assessment.crb65
        and {"points": assessment.crb65[0], "lower_bound": assessment.crb65[1]},
        "score": fusion.score,
        "fused_band": fusion.band and fusion.band.value,
        "weights": to_builtins(profile),
        "protocol": assessment.guideline_version,
        "signals": {n: _signal_result(n, s, fusion) for n, s in assessment.signals.items()},
        "summary": to_builtins(screening.summary),
        "disclaimer": str(DISCLAIMER),
    }


def _treatment_result(course: Treatment) -> dict[str, Any]:
    amounts = {
        "dose_mg": course.dose_mg,
        "tablets": course.tablets,
        "millilitres": course.millilitres,
    }
    return {
        "medicine": course.medicine,
        **{key: n if n % 1 else int(n) for key, n in amounts.items() if n is not None},
        "times_daily": course.times_daily,
        "days": course.days,
        "text": str(course.text),
    }


def _signal_result(name: str, signal: Signal, fusion: Fusion) -> dict[str, Any]:
    optional = {
        "weight": fusion.weights.get(name),
        "contribution": fusion.contributions.get(name),
        "reason": signal.reason and str(signal.reason),
        "meaning": signal.meaning and str(signal.meaning),
        "caveats": [str(caveat) for caveat in signal.caveats] or None,
        "model": signal.model,
        "positive": signal.positive,
        "transcript": signal.transcript,
        "findings": None if signal.transcript is None else signal.findings,
        "doubtful": list(signal.doubtful) or None,
        **signal.details,
    }
    given = {key: value for key, value in optional.items() if value is not None}
    return {"status": signal.status.value, "score": signal.score, **given}
