"""A practice visit, held against the invented patient whom the trainee was to examine."""

from collections.abc import Sequence
from random import Random

from multisense.clinical.account import told
from multisense.clinical.assessment import Assessment, Policy
from multisense.clinical.protocol import Question, Value
from multisense.message import Message, say
from multisense.report.template import describe_age
from multisense.teaching.case import BREATHS, Case
from multisense.teaching.drill import CLOSE_ENOUGH, Outcome, class_and_action
from multisense.teaching.invention import protocol_cases
from multisense.teaching.marks import Mark


def practice_patient(cases: Sequence[Case], policy: Policy, draw: Random) -> Case:
    """One whom a visit can finish with. If the lesson has none, one from the protocol."""
    whole = [case for case in cases if not case.assess(policy, {}).missing_required]
    return draw.choice(whole or protocol_cases(policy, draw))


def check_visit(case: Case, entered: Assessment) -> Outcome:
    """Both are judged with the signals of the visit, which cannot enter an invented score."""
    truth = case.assess(entered.policy, entered.signals)
    said = {n: v for each in truth.signals.values() for n, v in told(each, truth.facts).items()}
    for sign in truth.to_recheck:  # Asked again, the caregiver stands by the account.
        case = case.answering(sign, said[sign])
    truth = case.assess(entered.policy, entered.signals)
    lines = [say("The right result: {result}.", result=class_and_action(truth))]
    ages = [describe_age(a.age_months, a.age_days) for a in (entered.answers, truth.answers)]
    if ages[0] != ages[1]:
        lines.append(_slip(say("Age"), *ages))
    for question in truth.protocol.questions:
        theirs, true = (each.answers.get(question.name) for each in (entered, truth))
        if question.section != "patient" and not _agree(question, theirs, true):
            shown = (_shown(question, value) for value in (theirs, true))
            lines.append(_slip(Message(question.label), *shown))
    right = all(
        getattr(entered, part) == getattr(truth, part)
        for part in ("classes", "action", "treatment")
    )
    if not right:
        lines.append(say("Your findings give: {result}.", result=class_and_action(entered)))
    mark = Mark(
        topic="action",
        case=case.title,
        right=right,
        expected=str(truth.action.label),
        given=str(entered.action.label),
    )
    return Outcome(right, tuple(lines), (mark,))


def _agree(question: Question, theirs: Value | None, true: Value | None) -> bool:
    """An absent sign may stay unasked: a referral waits for nothing."""
    if question.name == BREATHS and theirs is not None and true is not None:
        return abs(float(theirs) - float(true)) <= CLOSE_ENOUGH
    return true is None or theirs == true or (theirs is None and true in (False, "none"))


def _shown(question: Question, value: Value | None) -> Message:
    if value is None:
        return say("Not assessed")
    if isinstance(value, bool):
        return say("Yes") if value else say("No")
    choice = question.choice(value)
    return Message(choice.answer) if choice else say("{number}", number=value)


def _slip(name: Message, entered: Message, true: Message) -> Message:
    return say("{name}: you gave “{entered}”, not “{true}”.", name=name, entered=entered, true=true)
