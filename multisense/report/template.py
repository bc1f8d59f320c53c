"""The deterministic summary: every sentence is fixed wording that quotes the evidence."""

from collections.abc import Iterator

from multisense.clinical.answers import FEVER_FROM_C, YES_NO_NAMES, Answers, labels
from multisense.clinical.assessment import Assessment, format_score
from multisense.clinical.bands import Action
from multisense.clinical.fusion import WEIGHT_SHIFT
from multisense.clinical.signals import Signal, Status
from multisense.clinical.symptoms import SYMPTOMS
from multisense.message import Message, Translate, say

_SEXES = {"female": say("female"), "male": say("male"), "other": say("other")}
_BREATHLESSNESS = {"mild": say("mild breathlessness"), "severe": say("severe breathlessness")}


def summary_text(assessment: Assessment, translate: Translate = str) -> str:
    rendered = (" ".join(s.render(translate) for s in part) for part in paragraphs(assessment))
    return "\n\n".join(rendered)


def paragraphs(assessment: Assessment) -> list[tuple[Message, ...]]:
    """The conclusion, the patient, the signals, their limits, and the advice."""
    parts = (
        conclusion(assessment),
        findings(assessment),
        scores(assessment),
        limits(assessment),
        assessment.advice,
    )
    return [paragraph for part in parts if (paragraph := tuple(part))]


def describe_age(age_months: float) -> Message:
    if age_months < 1:
        return say("under 1 month")
    if age_months < 2:
        return say("1 month")
    if age_months < 24:
        return say("{months} months", months=int(age_months))
    return say("{years} years", years=int(age_months // 12))


def readings(answers: Answers) -> tuple[Message, ...]:
    """Every measurement that was taken, with its unit."""
    taken = []
    if (rate := answers.breaths_per_minute) is not None:
        taken.append(say("{rate} breaths a minute", rate=rate))
    if (degrees := answers.temperature_c) is not None:
        if degrees >= FEVER_FROM_C:
            taken.append(say("temperature {degrees} °C (fever)", degrees=degrees))
        else:
            taken.append(say("temperature {degrees} °C", degrees=degrees))
    if answers.spo2 is not None:
        taken.append(say("oxygen saturation {percent}%", percent=answers.spo2))
    if answers.systolic is not None:
        taken.append(say("systolic pressure {pressure} mmHg", pressure=answers.systolic))
    if answers.diastolic is not None:
        taken.append(say("diastolic pressure {pressure} mmHg", pressure=answers.diastolic))
    return tuple(taken)


def limits(assessment: Assessment) -> Iterator[Message]:
    """What is missing, weak or discordant."""
    signals, fusion = assessment.signals, assessment.fusion
    weighted = (s for name, s in signals.items() if assessment.policy.profile.weights.get(name))
    if absent := tuple(signal.label for signal in weighted if signal.status is Status.MISSING):
        yield say("Not provided, and so left out of the score: {signals}.", signals=absent)
    if unasked := tuple(n for n in assessment.not_assessed if n not in assessment.missing_required):
        yield say("Not assessed: {signs}.", signs=labels(unasked))
    if assessment.conflicts:
        yield say(
            "The spoken account and the questionnaire disagree on: {signs}.",
            signs=labels(assessment.conflicts),
        )
    if fusion.discordant:
        high, low = (signals[name] for name in fusion.discordant)
        yield say(
            "The signals disagree strongly: {high} scores {high_score} and {low} {low_score}.",
            high=high.label,
            high_score=format_score(high.score or 0),
            low=low.label,
            low_score=format_score(low.score or 0),
        )
    yield from cautions(assessment)


def cautions(assessment: Assessment) -> Iterator[Message]:
    """What makes a signal weak, and whether the fused band hangs on the weights."""
    signals, fusion = assessment.signals, assessment.fusion
    for signal in signals.values():
        yield from signal.caveats
    if fusion.shift:
        yield say(
            "The score is near a threshold: moving {shift} of weight from {source} to {target} "
            "would put it in the {band} band.",
            shift=format_score(WEIGHT_SHIFT),
            source=signals[fusion.shift.source].label,
            target=signals[fusion.shift.target].label,
            band=fusion.shift.band.label,
        )


def describe_score(assessment: Assessment) -> Message:
    score, band = assessment.fusion.score, assessment.fusion.band
    if score is None or band is None:
        return say("There is no combined score, because no weighted signal is in use.")
    if assessment.floor_overrules_score:
        return say(
            "The combined score is {score} ({band}), but a safety rule keeps the band at {floor}.",
            score=format_score(score),
            band=band.label,
            floor=assessment.floor.label,
        )
    return say(
        "The combined score is {score} ({band}).", score=format_score(score), band=band.label
    )


def describe_signal(signal: Signal) -> Iterator[Message]:
    if signal.score is not None:
        yield say("{signal}: score {score}.", signal=signal.label, score=format_score(signal.score))
    if signal.status in (Status.REFUSED, Status.OUT_OF_SCOPE):
        yield say("{signal}: left out of the score.", signal=signal.label)
    yield from filter(None, [signal.reason or signal.meaning])


def conclusion(assessment: Assessment) -> Iterator[Message]:
    yield say(
        "{action}. The band is {band}.", action=assessment.action.label, band=assessment.band.label
    )
    reasons = [reason.text for reason in assessment.reasons if reason.origin != "fusion"]
    if assessment.action is Action.REFER_NOW:  # Open questions must not hold up a referral.
        yield from (*reasons, *assessment.gaps)
    else:
        yield from (*assessment.gaps, *reasons)


def findings(assessment: Assessment) -> Iterator[Message]:
    answers = assessment.answers
    yield say("Age: {age}.", age=describe_age(answers.age_months))
    if answers.sex:
        yield say("Sex: {sex}.", sex=_SEXES[answers.sex])
    present = labels(tuple(name for name in YES_NO_NAMES if getattr(answers, name)))
    if grade := _BREATHLESSNESS.get(answers.breathlessness or ""):
        present += (grade,)
    if present:
        yield say("Present: {signs}.", signs=present)
    if answers.cough_days:
        yield say("Days of cough: {days}.", days=answers.cough_days)
    if taken := readings(answers):
        yield say("Measured: {readings}.", readings=taken)
    if assessment.crb65:
        points, lower_bound = assessment.crb65
        if lower_bound:
            yield say("CRB-65 is at least {points}; part of it was not assessed.", points=points)
        else:
            yield say("CRB-65 is {points}.", points=points)


def scores(assessment: Assessment) -> Iterator[Message]:
    yield describe_score(assessment)
    for name, signal in assessment.signals.items():
        if name != SYMPTOMS:
            yield from describe_signal(signal)
