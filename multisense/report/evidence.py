"""The notes that the language model is given: short, in fixed wording, in the order of a visit.

They hold no name and no transcript, only the signs found in it, so nothing that a person typed or
said can reach the model as an instruction. The band and the advice are not the model's to word.
"""

from collections.abc import Iterable, Iterator

from multisense.clinical.answers import ADULT_FROM_MONTHS, LABELS, YES_NO_NAMES, Answers
from multisense.clinical.assessment import Assessment, format_score
from multisense.clinical.signals import Signal, Status
from multisense.clinical.symptoms import SYMPTOMS
from multisense.report.template import describe_age, readings
from multisense.rulebook import guideline

SIGNS = (*YES_NO_NAMES, "breathlessness")
_NAMES = {name: str(label) for name, label in LABELS.items()} | {
    "risk_factor": "risk factors",
    "cough_days": "cough duration",
}
_STATUSES = {
    Status.REFUSED: "refused",
    Status.OUT_OF_SCOPE: "left out of the score",
}


def notes(assessment: Assessment) -> str:
    """One line a fact. A later line never changes an earlier one until the answers change."""
    return "\n".join(f"- {line}" for line in _lines(assessment))


def plain_prose(assessment: Assessment) -> str:
    """The notes as sentences, joined as the prompt's examples join them."""
    text = ""
    for line in _lines(assessment):
        if text and line.endswith("not assessed") and readings(assessment.answers):
            text = f"{text.removesuffix('.')}, while {line}."
        else:
            text = f"{text} {line[0].upper()}{line[1:]}."
    return text.strip()


def fast_breathing_from(age_months: float) -> int:
    return guideline().fast_breathing_from(age_months)


def danger_signs() -> tuple[str, ...]:
    return guideline().danger_signs


def unassessed(assessment: Assessment) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*assessment.not_assessed, *assessment.missing_required)))


def expected_signals(assessment: Assessment) -> dict[str, Signal]:
    """All but those that are absent and have no weight, which nobody misses."""
    weights = assessment.policy.profile.weights
    return {
        name: signal
        for name, signal in assessment.signals.items()
        if signal.status is not Status.MISSING or weights.get(name)
    }


def signal_name(signal: Signal) -> str:
    label = str(signal.label)
    return label[:1].lower() + label[1:]


def _lines(assessment: Assessment) -> Iterator[str]:
    answers, signals = assessment.answers, expected_signals(assessment)
    person = f"{_person(answers)} aged {describe_age(answers.age_months)}"
    present = _listed(_present(answers))
    yield f"{person} has {present}" if present else f"{person} was screened"
    if measured := _listed(_measured(answers)):
        yield f"the readings show {measured}"
    if unasked := unassessed(assessment):
        yield f"{_signs(unasked)} {'were' if unasked[1:] else 'was'} not assessed"
    inputs = [signal for name, signal in signals.items() if name != SYMPTOMS]
    for signal in inputs:
        if signal.status is not Status.MISSING:
            yield f"the {signal_name(signal)} {_outcome(signal)}"
    if assessment.conflicts:
        disputed = _signs(assessment.conflicts)
        yield f"the spoken account and the questionnaire disagree on {disputed}"
    if pair := assessment.fusion.discordant:
        high, low = ("symptom score" if n == SYMPTOMS else signal_name(signals[n]) for n in pair)
        yield f"the {high} and the {low} disagree"
    if absent := [signal_name(signal) for signal in inputs if signal.status is Status.MISSING]:
        yield f"no {_listed(absent, 'or')} was provided"


def _person(answers: Answers) -> str:
    grown = answers.age_months >= ADULT_FROM_MONTHS
    nouns = {"female": "a woman" if grown else "a girl", "male": "a man" if grown else "a boy"}
    return nouns.get(answers.sex or "", "a patient")


def _present(answers: Answers) -> Iterator[str]:
    for sign in SIGNS:
        if sign == "cough" and answers.cough and answers.cough_days:
            yield f"a cough for {answers.cough_days:g} day{'' if answers.cough_days == 1 else 's'}"
        elif sign == "breathlessness" and answers.is_breathless:
            yield f"{answers.breathlessness} breathlessness"
        elif answers.affirms(sign):
            yield "a risk factor" if sign == "risk_factor" else _NAMES[sign]


def _measured(answers: Answers) -> Iterator[str]:
    taken = [str(reading).removesuffix(" (fever)") for reading in readings(answers)]
    if (answers.breaths_per_minute or 0) >= fast_breathing_from(answers.age_months):
        taken[0] = f"fast breathing at {taken[0]}"
    yield from taken


def _outcome(signal: Signal) -> str:
    if signal.status is not Status.USED or signal.score is None:
        verb = "were" if signal_name(signal).endswith("s") else "was"
        return f"{verb} {_STATUSES[signal.status]}"
    denied = [sign for sign in signal.findings if sign not in signal.affirmed]
    told = {"reports": _signs(signal.affirmed), "denies": _signs(denied, "or")}
    if signal.findings:
        return " and ".join(f"{verb} {signs}" for verb, signs in told.items() if signs)
    verdict = {True: " and is positive", False: " and is negative", None: ""}[signal.positive]
    return f"scored {format_score(signal.score)}{verdict}"


def _signs(names: Iterable[str], conjunction: str = "and") -> str:
    return _listed((_NAMES[name] for name in names), conjunction)


def _listed(items: Iterable[str], conjunction: str = "and") -> str:
    listed = list(items)
    return f" {conjunction} ".join(filter(None, [", ".join(listed[:-1]), *listed[-1:]]))
