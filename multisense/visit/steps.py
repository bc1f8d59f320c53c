"""The steps of a visit: which apply, what each asks, and how far each has got."""

from enum import Enum, auto

from multisense.clinical.assessment import WEIGHT, Assessment
from multisense.clinical.bands import Action, Band
from multisense.clinical.protocol import Protocol, Question
from multisense.clinical.signals import Status
from multisense.clinical.treatment import indicated
from multisense.visit.draft import AT_FIRST
from multisense.visit.follow_up import ON_ANTIBIOTIC, PREVIOUS_BREATHS
from multisense.visit.state import VisitState

FIRST_AID, PATIENT, RESULT = "first_aid", "patient", "result"
SECTIONS = {
    "danger": ("emergency", "danger"),
    "follow_up": ("follow_up",),
    "symptoms": ("symptoms", "history"),
    "breathing": ("breathing", "readings"),
    RESULT: ("treatment",),
}
"""The protocol's sections that each step asks. The last also asks whatever is still open."""


class Progress(Enum):
    OPEN = auto()
    WAITING = auto()
    COMPLETE = auto()
    FINDING = auto()
    """The step holds something that raises the band, or a sample that was not used."""


def steps(visit: VisitState) -> list[str]:
    """In order. Recordings and films lie off this path."""
    following = visit.last_visit or questions(visit, "follow_up")
    return [PATIENT, *(step for step in SECTIONS if step != "follow_up" or following)]


def emergency_signs(protocol: Protocol) -> list[Question]:
    return [q for q in protocol.questions if q.section == "emergency" and q.type == "yes_no"]


def is_emergency(visit: VisitState) -> bool:
    return any(visit.value(sign.name) for sign in emergency_signs(visit.protocol))


def questions(visit: VisitState, step: str) -> list[Question]:
    """Those that apply, and any other that holds a finding, since that counts all the same."""
    if (result := visit.assessment) is None:
        return []
    asked = {question.name for question in result.facts.asked()}
    asked |= {name for name, text in visit.draft.readings.items() if text}
    asked |= {name for name, value in visit.draft.chosen.items() if value not in (False, "none")}
    extra: set[str] = set()
    if step == RESULT:
        extra = _still_open(visit, result) | (
            asked & {WEIGHT} if _is_dosed_by_weight(result) else set()
        )
    elif step == "follow_up":
        extra = asked & visit.draft.carried.keys() & {ON_ANTIBIOTIC}
    return [
        question.worded_for(result.answers.age_months)
        for question in visit.protocol.questions
        if question.name in extra
        or (question.name in asked and question.section in SECTIONS.get(step, ()))
        if question.name != PREVIOUS_BREATHS or question.name not in visit.draft.carried
        if not question.name.endswith(AT_FIRST)
    ]


def sign_behind(protocol: Protocol, question: Question) -> Question | None:
    """The one sign that brings this question up, as a cough does its days."""
    names = [condition.name for condition in question.conditions()]
    return protocol.question[names[0]] if len(names) == 1 and names[0] in protocol.signs else None


def is_folded(question: Question) -> bool:
    """Whether it stays out of the way until the worker asks for it."""
    return question.optional and question.section not in ("follow_up", "treatment")


def must_stop(visit: VisitState) -> bool:
    """Whether there is something to ask before the result. A referral waits for nothing."""
    result = visit.assessment
    if result is None or visit.draft.corrects or visit.faults:
        return True
    asked = (q for q in questions(visit, RESULT) if not is_folded(q))
    pending = (q for q in asked if q.name not in result.answers)
    return result.action is not Action.REFER_NOW and bool(
        _still_open(visit, result) or any(pending)
    )


def progress(visit: VisitState, step: str) -> Progress:
    if step in visit.analyses.running:
        return Progress.WAITING
    if signal := visit.analyses.signals.get(step):
        plain = signal.status is Status.USED and not (signal.positive or signal.affirmed)
        return Progress.COMPLETE if plain else Progress.FINDING
    if (result := visit.assessment) is None or step == RESULT:
        return Progress.OPEN
    if step == PATIENT:
        return Progress.OPEN if visit.age_fault else Progress.COMPLETE
    asked = {question.name: question for question in questions(visit, step)}
    others = {name: value for name, value in result.answers.items() if name not in asked}
    without = visit.policy.facts(others).fired
    if any(r.band not in (None, Band.LOW) and r not in without for r in result.facts.fired):
        return Progress.FINDING
    unanswered = [q for q in asked.values() if not result.facts.is_answered(q.name)]
    if (
        len(unanswered) == len(asked)
        or any(q.type != "number" and not is_folded(q) for q in unanswered)
        or asked.keys() & _still_open(visit, result)
    ):
        return Progress.OPEN
    return Progress.COMPLETE


def _is_dosed_by_weight(result: Assessment) -> bool:
    return any(dose.kg or dose.mg_per_kg for m in indicated(result.facts) for dose in m.doses)


def _still_open(visit: VisitState, result: Assessment) -> set[str]:
    again = (reading.id for reading in result.to_repeat)
    return {*result.missing_required, *result.to_recheck, *again, *visit.faults}
