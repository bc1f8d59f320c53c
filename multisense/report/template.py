"""The deterministic summary: every sentence is fixed wording that quotes the evidence."""

from collections.abc import Iterable, Iterator

from multisense.clinical.assessment import Assessment, format_score
from multisense.clinical.bands import Action, highest
from multisense.clinical.facts import placeholders
from multisense.clinical.fusion import WEIGHT_SHIFT
from multisense.clinical.signals import Signal, Status
from multisense.clinical.symptoms import SYMPTOMS
from multisense.message import Message, Translate, say

_SEXES = {"female": say("female"), "male": say("male"), "other": say("other")}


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


def describe_age(age_months: float, age_days: float | None = None) -> Message:
    """In whole days under 2 months, where they are known; then in whole months, then years."""
    if age_months < 2 and age_days is not None:
        return say("1 day") if int(age_days) == 1 else say("{days} days", days=int(age_days))
    if age_months < 1:
        return say("under 1 month")
    if age_months < 2:
        return say("1 month")
    if age_months < 24:
        return say("{months} months", months=int(age_months))
    return say("{years} years", years=int(age_months // 12))


def readings(assessment: Assessment) -> dict[str, Message]:
    """Every measurement that was taken, with its unit, by question name."""
    taken = {}
    for name in filter(assessment.answers.__contains__, assessment.protocol.numbers):
        question, value = assessment.protocol.question[name], assessment.answers[name]
        if name == "temperature_c" and is_feverish(assessment):
            taken[name] = say("temperature {degrees} °C (fever)", degrees=value)
        elif question.reading:
            values = dict.fromkeys(placeholders(question.reading), value)
            taken[name] = Message(question.reading, {**values})
        elif name not in ("cough_days", "fever_days"):
            shown = f"{value:g} {question.unit}".strip()
            taken[name] = say("{label} {value}", label=Message(question.label), value=shown)
    return taken


def is_feverish(assessment: Assessment) -> bool:
    """By the thermometer, whatever was answered."""
    return assessment.facts.without("fever").holds("fever")


def answered(assessment: Assessment, names: Iterable[str]) -> Iterator[Message]:
    """What was found among these questions: the signs, then other answers, then the readings."""
    present, others, taken, all_readings = [], [], [], readings(assessment)
    for name in filter(assessment.answers.__contains__, names):
        question, value = assessment.protocol.question[name], assessment.answers[name]
        label, choice = Message(question.label), question.choice(value)
        if name in all_readings:
            taken.append(all_readings[name])
        elif value is True or (choice and choice.finding):
            present.append(Message(choice.finding) if choice else label)
        elif name == "cough_days":
            others.append(say("Days of cough: {days}.", days=value))
        elif name == "fever_days":
            others.append(say("Days of fever: {days}.", days=value))
        elif name not in assessment.protocol.signs and question.section != "patient":
            shown = Message(choice.answer) if choice else value
            others.append(say("Answer on {label}: {value}.", label=label, value=shown))
    if present:
        yield say("Present: {signs}.", signs=tuple(present))
    yield from others
    if taken:
        yield say("Measured: {readings}.", readings=tuple(taken))


def limits(assessment: Assessment) -> Iterator[Message]:
    """What is missing, weak or discordant."""
    signals, fusion = assessment.signals, assessment.fusion
    weighted = (s for name, s in signals.items() if assessment.policy.profile.weights.get(name))
    if absent := tuple(signal.label for signal in weighted if signal.status is Status.MISSING):
        yield say("Not provided, and so left out of the score: {signals}.", signals=absent)
    yield from not_assessed(assessment, assessment.not_assessed)
    if assessment.conflicts:
        yield say(
            "The spoken account and the questionnaire disagree on: {signs}.",
            signs=assessment.protocol.labels(assessment.conflicts),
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


def not_assessed(assessment: Assessment, names: Iterable[str]) -> Iterator[Message]:
    """Those that the conclusion does not already ask for."""
    if unasked := [name for name in names if name not in assessment.missing_required]:
        yield say("Not assessed: {signs}.", signs=assessment.protocol.labels(unasked))


def cautions(assessment: Assessment) -> Iterator[Message]:
    """What makes a signal weak, and whether the band hangs on the weights."""
    signals, fusion = assessment.signals, assessment.fusion
    for signal in signals.values():
        yield from signal.caveats
    if fusion.shift and highest([fusion.shift.band, assessment.floor]) is not assessment.band:
        yield say(
            "The score is near a threshold: moving {shift} of weight from {source} to {target} "
            "would put it in the {band} band.",
            shift=format_score(WEIGHT_SHIFT),
            source=signals[fusion.shift.source].label,
            target=signals[fusion.shift.target].label,
            band=highest([fusion.shift.band, assessment.floor]).label,
        )


def describe_score(assessment: Assessment) -> Message:
    score, band = assessment.fusion.score, assessment.fusion.band
    if score is None or band is None:
        return say("There is no combined score, because no weighted signal is in use.")
    if assessment.floor_overrules_score:
        return say(
            "The combined score is {score}, but a safety rule keeps the band at {floor}.",
            score=format_score(score),
            floor=assessment.band.label,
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
    if assessment.classes:
        yield say("Class: {classes}.", classes=tuple(each.label for each in assessment.classes))
    reasons = [reason.text for reason in assessment.reasons if reason.origin != "fusion"]
    if assessment.action is Action.REFER_NOW:  # Open questions must not hold up a referral.
        yield from (*reasons, *assessment.gaps)
    else:
        yield from (*assessment.gaps, *reasons)


def findings(assessment: Assessment) -> Iterator[Message]:
    answers = assessment.answers
    yield say("Age: {age}.", age=describe_age(answers.age_months, answers.age_days))
    if answers.sex:
        yield say("Sex: {sex}.", sex=_SEXES[answers.sex])
    yield from answered(assessment, assessment.protocol.question)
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
