"""The breath-counting drill: a child to count, and what the trainee's count would have led to."""

from random import Random

from msgspec import Struct

from multisense.clinical.answers import Answers
from multisense.clinical.assessment import Assessment, Policy
from multisense.message import Message, say
from multisense.tables.values import read_number
from multisense.teaching.breathing import Breathing
from multisense.teaching.case import BREATHS, INDRAWING, Case, Topic
from multisense.teaching.marks import Mark

CLOSE_ENOUGH = 2
"""Breaths a minute."""
_AGES = (1, 3, 6, 9, 11, 12, 14, 20, 30)
_SPREAD, _INDRAWING_SHARE = 5, 0.25
_TITLE = say("A drawn child")


class Outcome(Struct, frozen=True):
    right: bool
    """Whether the count and the look at the chest gave the true class and action."""
    lines: tuple[Message, ...]
    marks: tuple[Mark, ...]

    @property
    def is_lucky(self) -> bool:
        """Right, although the count or the look at the chest was not."""
        return self.right and not all(mark.right for mark in self.marks)


def drawn_child(policy: Policy, draw: Random) -> Case:
    """A child with a cough, whose rate lies near the cut-off, where a small error decides."""
    age = draw.choice(_AGES)
    cut_off = policy.protocol.fast_breathing_from(age)
    rate = min(max(round(draw.gauss(cut_off - 0.5, _SPREAD)), cut_off - 12, 4), cut_off + 12)
    case = Case(title=_TITLE.text, given={"cough": True, BREATHS: rate}, ask=("count", "indrawing"))
    aged = case.answering("age_days", 30) if age < 2 else case.answering("age_months", age)
    return aged.answering(INDRAWING, draw.random() < _INDRAWING_SHARE)


def filmed_child(months: str, rate: str, indrawing: bool) -> Case:
    """The case of a trainer's video, from what was typed. The video is still to be added."""
    given = {"age_months": read_number(say("Age"), months, "months"), "cough": True}
    given |= {BREATHS: read_number(say("Breaths a minute"), rate, "/min"), INDRAWING: indrawing}
    Answers(**given)
    return Case(title=say("Video").text, given=dict(given), ask=("count", "indrawing", "class"))


def breathing_of(patient: Assessment, draw: Random) -> Breathing | None:
    """None where the breaths were not counted."""
    answers = patient.answers
    if BREATHS not in answers:
        return None
    rate = round(answers.breaths_per_minute)
    return Breathing(rate, answers.age_months, draw, patient.affirms(INDRAWING))


def true_rate(patient: Assessment) -> Message:
    return say(
        "The true rate is {rate} a minute. At this age, {limit} or more is fast.",
        rate=patient.answers[BREATHS],
        limit=patient.protocol.fast_breathing_from(patient.answers.age_months),
    )


def class_and_action(result: Assessment) -> Message:
    parts = (*(each.label for each in result.classes[:1]), result.action.label)
    return say("{parts}", parts=parts)


def check_count(case: Case, policy: Policy, counted: float, indrawing: bool | None) -> Outcome:
    """`indrawing` is None at an age at which it is not asked."""
    truth, seen = case.assess(policy, {}), case.answering(BREATHS, counted)
    theirs = (seen if indrawing is None else seen.answering(INDRAWING, indrawing)).assess(
        policy, {}
    )
    error = round(counted - truth.answers.breaths_per_minute)
    lines = [true_rate(truth)]
    if error > 0:
        lines.append(say("You counted {error} too many.", error=error))
    else:
        lines.append(say("You counted {error} too few.", error=-error) if error else say("Exact."))
    close, slip = abs(error) <= CLOSE_ENOUGH, say("Too many") if error > 0 else say("Too few")
    given = "" if close else slip.text
    marks = [Mark(topic="count", case=case.title, right=close, given=given, error=error)]

    def mark(topic: Topic, true: Message, theirs: Message) -> None:
        expected, given = str(true)[:200], str(theirs)[:200]
        marks.append(
            Mark(topic=topic, case=case.title, right=true == theirs, expected=expected, given=given)
        )

    if indrawing is not None:
        answer = {True: say("Yes"), False: say("No")}
        mark("indrawing", answer[truth.affirms(INDRAWING)], answer[indrawing])
        lines.append(describe_indrawing(truth))
    right = class_and_action(theirs) == class_and_action(truth)
    mark("action", truth.action.label, theirs.action.label)
    if not right:
        lines.append(say("Your findings give: {result}.", result=class_and_action(theirs)))
    lines.append(say("The right result: {result}.", result=class_and_action(truth)))
    return Outcome(right, tuple(lines), tuple(marks))


def describe_indrawing(patient: Assessment) -> Message:
    if patient.affirms(INDRAWING):
        return say("There is indrawing: the lower chest goes in as the child breathes in.")
    return say("There is no indrawing: the chest and the belly rise together.")
