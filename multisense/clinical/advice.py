"""An action in practice, in fixed wording and in the order of doing it."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from multisense.clinical.bands import Action
from multisense.clinical.decision import XRAY
from multisense.clinical.facts import Facts
from multisense.clinical.signals import Signal, Status
from multisense.clinical.treatment import Instruction, Treatment, instructions
from multisense.message import Message, say

DISCLAIMER = say(
    "MultiSense supports screening. It is not a diagnosis or a certified medical device."
)
SEE_CLINICIAN = say("Have a clinician see the patient today.")
READ_THE_FILM = say("Have a clinician read the chest X-ray: it was not used in the score.")


class Plan(Struct, frozen=True, kw_only=True):
    first_aid: tuple[Instruction, ...] = ()
    care: tuple[Instruction, ...] = ()
    """For the family: at home, or on the way to hospital."""
    return_signs: tuple[Instruction, ...] = ()


def plan(facts: Facts, action: Action) -> Plan:
    """The steps that go with an action, be it the advised one or the worker's own."""
    protocol = facts.protocol
    if action is Action.REFER_NOW:
        return Plan(
            first_aid=instructions(facts, protocol.first_aid),
            care=instructions(facts, protocol.on_the_way),
        )
    return Plan(
        care=instructions(facts, protocol.care),
        return_signs=instructions(facts, protocol.return_signs),
    )


def advice(
    facts: Facts,
    signals: Mapping[str, Signal],
    action: Action,
    so_far: Action,
    review_days: int | None,
    treatment: tuple[Treatment, ...],
    steps: Plan,
) -> Iterator[Message]:
    """`so_far` is the action that follows if no answer is missing."""
    if action is Action.REFER_NOW:
        yield say("Go to hospital now. Do not wait.")
        yield from (step.text for step in steps.first_aid)
    elif action is Action.COMPLETE_ASSESSMENT:
        yield say("Do not send the patient home until the assessment is complete.")
    if needs_clinician(facts, so_far):
        yield SEE_CLINICIAN
    yield from map(facts.worded, dict.fromkeys(rule.advice for rule in facts.fired if rule.advice))
    yield from (course.text for course in treatment)
    if has_unread_film(signals):
        yield READ_THE_FILM
    if action is not Action.REFER_NOW:
        yield from (step.text for step in steps.care)
    if review_days is not None:
        yield come_back(action, review_days)
    if steps.return_signs:
        signs = tuple(sign.text for sign in steps.return_signs)
        yield say("Come back at once for any of these: {signs}.", signs=signs)
    if action is Action.HOME_CARE:
        yield Message(facts.protocol.scope)


def needs_clinician(facts: Facts, action: Action) -> bool:
    """Also beside a treatment, which does not answer every finding."""
    asked = (action, *(rule.action for rule in facts.fired))
    return action is not Action.REFER_NOW and Action.SEE_CLINICIAN in asked


def has_unread_film(signals: Mapping[str, Signal]) -> bool:
    return XRAY in signals and signals[XRAY].status in (Status.REFUSED, Status.OUT_OF_SCOPE)


def come_back(action: Action, days: int) -> Message:
    if days == 1:
        return say("Come back for a check tomorrow.")
    if action is Action.HOME_CARE:
        return say("Come back in {days} days if not improving.", days=days)
    return say("Come back for a check in {days} days.", days=days)
