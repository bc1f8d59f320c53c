"""Every number that may be quoted, with what it measures and its unit."""

from collections.abc import Iterator

from multisense.clinical.answers import ADULT_FROM_MONTHS
from multisense.clinical.assessment import Assessment, format_score
from multisense.clinical.signals import Status
from multisense.clinical.symptoms import score_symptoms
from multisense.report.evidence import READINGS, expected_signals, unassessed
from multisense.report.factcheck.claims import PATIENT, QUESTIONNAIRE, SIGNAL, Figure


def cut_offs(assessment: Assessment, reading: str) -> tuple[float, ...]:
    """The protocol's, lowest first. Pressure has them only for adults."""
    months = assessment.answers.age_months
    if READINGS[reading] == "mmhg":
        months = max(months, ADULT_FROM_MONTHS)
    return assessment.protocol.cut_offs(reading, months)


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
        limits = cut_offs(assessment, name)
        if name == "breaths_per_minute":  # "The cut-off" is that of fast breathing.
            limits = (assessment.protocol.fast_breathing_from(months),)
        yield from (Figure(name.removesuffix("_days"), limit, "limit") for limit in limits)
    for sign in ("cough", "fever"):
        if days := getattr(answers, f"{sign}_days"):
            yield from (Figure(sign, days, "days"), Figure(sign, days / 7, "weeks"))
    if assessment.affirms("fever") and answers.temperature_c:
        yield Figure("fever", answers.temperature_c)
    if assessment.review_days:
        yield Figure("review", assessment.review_days, "days")
    if assessment.crb65:
        yield from (Figure("crb65", assessment.crb65[0], unit) for unit in ("", "points"))
    yield Figure(QUESTIONNAIRE, score_symptoms(assessment.facts).points, "points")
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
    yield Figure("danger", gasping + sum(map(assessment.affirms, assessment.protocol.danger_signs)))
