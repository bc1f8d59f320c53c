"""The notes that the language model is given: short, in fixed wording, in the order of a visit.

They hold no name and no transcript, only the signs found in it, so nothing that a person typed or
said can reach the model as an instruction. The band and the advice are not the model's to word.
"""

import re
from collections.abc import Iterable, Iterator

from multisense.clinical.answers import ADULT_FROM_MONTHS, Answers
from multisense.clinical.assessment import Assessment, format_score
from multisense.clinical.protocol_file import built_in
from multisense.clinical.signals import Signal, Status
from multisense.clinical.symptoms import SYMPTOMS
from multisense.message import Message
from multisense.report import template

SIGNS = tuple(
    name
    for name in built_in().signs
    if built_in().question[name].section not in ("follow_up", "treatment")
)
READINGS = {
    "breaths_per_minute": "breaths",
    "temperature_c": "celsius",
    "spo2": "percent",
    "systolic": "mmhg",
    "diastolic": "mmhg",
    "pulse": "beats",
    "weight_kg": "kg",
    "muac_mm": "mm",
    "cough_days": "days",
    "fever_days": "days",
}
"""The numbers that the fact check has words for, with the unit of each in its vocabulary."""
NAMES = {name: built_in().question[name].label for name in (*SIGNS, *READINGS)} | {
    "risk_factor": "risk factors",
    "cough_days": "cough duration",
    "fever_days": "fever duration",
}
"""All that the model is told of. The rest, with a site's own questions, is in `fixed_facts`."""
_STATUSES = {
    Status.REFUSED: "refused",
    Status.OUT_OF_SCOPE: "left out of the score",
}


def notes(assessment: Assessment) -> str:
    """One line a fact. A later line never changes an earlier one until the answers change."""
    return "\n".join(f"- {line}" for line in _lines(assessment))


def note_sentences(assessment: Assessment) -> list[str]:
    return [f"{line[0].upper()}{line[1:]}." for line in _lines(assessment)]


def plain_prose(assessment: Assessment) -> str:
    """The notes as sentences, joined as the prompt's examples join them."""
    text = ""
    for line in _lines(assessment):
        if text and line.endswith("not assessed") and any(_measured(assessment)):
            text = f"{text.removesuffix('.')}, while {line}."
        else:
            text = f"{text} {line[0].upper()}{line[1:]}."
    return text.strip()


def fixed_facts(assessment: Assessment) -> Iterator[Message]:
    """The answers and the open questions that the notes leave out."""
    others = [name for name in assessment.protocol.question if name not in NAMES]
    yield from template.answered(assessment, others)
    told = unassessed(assessment)
    yield from template.not_assessed(
        assessment, (n for n in assessment.not_assessed if n not in told)
    )


def unassessed(assessment: Assessment) -> tuple[str, ...]:
    """The open questions that the notes name."""
    names = dict.fromkeys((*assessment.not_assessed, *assessment.missing_required))
    return tuple(n for n in names if n in NAMES and not assessment.protocol.question[n].optional)


def is_fast(assessment: Assessment) -> bool:
    answers = assessment.answers
    return bool(
        (answers.breaths_per_minute or 0)
        >= assessment.protocol.fast_breathing_from(answers.age_months)
    )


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
    person = f"{_person(answers)} aged {template.describe_age(answers.age_months)}"
    present = _listed(_present(assessment))
    yield f"{person} has {present}" if present else f"{person} was screened"
    if measured := _listed(_measured(assessment)):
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


def _present(assessment: Assessment) -> Iterator[str]:
    for sign in filter(assessment.affirms, SIGNS):
        choice = built_in().question[sign].choice(assessment.answers.get(sign))
        if days := assessment.answers.get(f"{sign}_days"):
            yield f"a {sign} for {days:g} day{'' if days == 1 else 's'}"
        else:
            yield (
                choice.finding
                if choice
                else "a risk factor"
                if sign == "risk_factor"
                else NAMES[sign]
            )


def _measured(assessment: Assessment) -> Iterator[str]:
    for name in filter(assessment.answers.__contains__, READINGS):
        if wording := built_in().question[name].reading:
            text = re.sub(r"{\w+}", f"{assessment.answers[name]:g}", wording)
            fast = name == "breaths_per_minute" and is_fast(assessment)
            yield f"fast breathing at {text}" if fast else text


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
    return _listed((NAMES[name] for name in names if name in NAMES), conjunction)


def _listed(items: Iterable[str], conjunction: str = "and") -> str:
    listed = list(items)
    return f" {conjunction} ".join(filter(None, [", ".join(listed[:-1]), *listed[-1:]]))
