"""Every number that may be quoted, with what it measures and its unit."""

from collections.abc import Iterator

from multisense.clinical.answers import FEVER_FROM_C
from multisense.clinical.assessment import Assessment, format_score
from multisense.clinical.signals import Status
from multisense.clinical.symptoms import score_symptoms
from multisense.report.evidence import (
    danger_signs,
    expected_signals,
    fast_breathing_from,
    unassessed,
)
from multisense.report.factcheck.claims import PATIENT, QUESTIONNAIRE, SIGNAL, Figure

READINGS = {
    "breaths_per_minute": "breaths",
    "temperature_c": "celsius",
    "spo2": "percent",
    "systolic": "mmhg",
    "diastolic": "mmhg",
    "cough_days": "days",
}
LIMITS = {"temperature_c": FEVER_FROM_C, "spo2": 90, "systolic": 90, "diastolic": 60, "cough": 14}
"""The guideline's cut-offs, but for breathing, which goes by age."""


def true_figures(assessment: Assessment) -> Iterator[Figure]:
    answers = assessment.answers
    months = answers.age_months
    yield from (Figure(PATIENT, age, "months") for age in (months, int(months)))
    yield from (Figure(PATIENT, age, "years") for age in (months / 12, months // 12) if age >= 1)
    if months >= 24:
        yield Figure(PATIENT, months // 12)
    for name, unit in READINGS.items():
        if (value := getattr(answers, name)) is not None:
            yield from (Figure(name, value, unit), Figure(name, value))
            if unit == "mmhg":
                yield Figure("pressure", value, name)
    if days := answers.cough_days:
        yield from (Figure("cough", days, "days"), Figure("cough", days / 7, "weeks"))
    if answers.has_fever and answers.temperature_c:
        yield Figure("fever", answers.temperature_c)
    if assessment.review_days:
        yield Figure("review", assessment.review_days, "days")
    if assessment.crb65:
        yield from (Figure("crb65", assessment.crb65[0], unit) for unit in ("", "points"))
    yield Figure(QUESTIONNAIRE, score_symptoms(answers).points, "points")
    scores = {f"{SIGNAL}{name}": signal.score for name, signal in assessment.signals.items()}
    for subject, score in (scores | {"score": assessment.fusion.score}).items():
        if score is not None:
            yield from (Figure(subject, v) for v in (score, float(format_score(score))))
    missing = [s for s in expected_signals(assessment).values() if s.status is Status.MISSING]
    used = [s for s in assessment.signals.values() if s.status is Status.USED]
    yield from (Figure("signals", len(group)) for group in (missing, used))
    yield Figure("gaps", len(missing) + len(unassessed(assessment)))
    if assessment.fusion.discordant or assessment.conflicts:
        yield Figure("signals", 2)
    gasping = answers.breathlessness == "severe"
    yield Figure("danger", gasping + sum(answers.affirms(sign) for sign in danger_signs()))
    limits = LIMITS | {"breaths_per_minute": fast_breathing_from(months)}
    yield from (Figure(name, limit, "limit") for name, limit in limits.items())
