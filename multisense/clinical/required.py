"""What a visit still needs. An unanswered question is never taken for a "no"."""

from collections.abc import Callable

from multisense.clinical.bands import Action
from multisense.clinical.facts import Facts, open_questions
from multisense.clinical.protocol import Question
from multisense.clinical.symptoms import POINTS
from multisense.clinical.treatment import indicated


def not_assessed(facts: Facts) -> tuple[str, ...]:
    return tuple(q.name for q in facts.asked() if not facts.is_answered(q.name))


def missing_required(
    facts: Facts, action: Action, action_for: Callable[[Facts], Action]
) -> tuple[str, ...]:
    """The open questions that could make `action` more urgent or forbid a medicine.

    With them come those that the protocol requires outright. `action_for` decides another case.
    """
    protocol = facts.protocol
    graver = (r for r in protocol.rules if r.action and r.action.caution > action.caution)
    needed = set(open_questions(map(facts.truth_of, graver)))
    if action is not Action.REFER_NOW:
        forbidding = (sign for medicine in indicated(facts) for sign in medicine.forbidden_by)
        needed |= open_questions(map(facts.truth, forbidding))
    # The paper's points are no rule, but can send a patient to a clinician.
    points = open_questions(map(facts.truth, POINTS)) & POINTS.keys()
    at_home = action is Action.HOME_CARE and points - needed
    if at_home and action_for(facts.supposing(dict.fromkeys(points, True))) is not action:
        needed |= points
    return tuple(
        question.name
        for question in protocol.questions
        if question.name in needed or (question.requirements and _is_required(facts, question))
    )


def _is_required(facts: Facts, question: Question) -> bool:
    return question.name not in facts.answers and bool(facts.applying(question.requirements))
