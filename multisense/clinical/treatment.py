"""What to give and to do. All of it comes from the protocol, never from a model."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct

from multisense.clinical.facts import Facts, placeholders
from multisense.clinical.protocol import Medicine, Protocol, Step, Value
from multisense.message import Message, say

_QUARTERS = ("", "¼", "½", "¾")


class Treatment(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A course to start now."""

    medicine: str
    name: Message
    dose_mg: float
    times_daily: int
    days: int
    text: Message
    tablets: float | None = None
    millilitres: float | None = None
    """With `tablets`, one dose in each form that the site stocks."""
    picture: str = ""


class Instruction(Struct, frozen=True, omit_defaults=True):
    """A step of first aid or of care, or a sign to come back for."""

    id: str
    text: Message
    picture: str = ""
    done: Message | None = None
    """How to record it, once it has been given."""


def indicated(facts: Facts) -> tuple[Medicine, ...]:
    """The medicines that this patient needs and can be given."""
    courses = facts.applying(m for m in facts.protocol.medicines if m.when or m.any)
    return tuple(medicine for medicine in courses if facts.dose_mg(medicine))


def treatment(medicine: Medicine, mg: float) -> Treatment:
    times, days = medicine.times_daily, medicine.days
    if medicine.text:
        numbers = {"mg": mg, "times": times, "days": days}
        text = Message(medicine.text, {name: numbers[name] for name in placeholders(medicine.text)})
    else:
        text = say(
            "{medicine}: {dose}, {often}, {long}.",
            medicine=Message(medicine.name),
            dose=_dose(medicine, mg),
            often={1: say("once a day"), 2: say("twice a day")}.get(times)
            or say("{times} times a day", times=times),
            long=say("for {days} days", days=days) if days > 1 else say("for 1 day"),
        )
    tablets, millilitres = _amounts(medicine, mg)
    return Treatment(
        medicine=medicine.id,
        name=Message(medicine.name),
        dose_mg=mg,
        times_daily=times,
        days=days,
        text=text,
        tablets=tablets,
        millilitres=millilitres,
        picture=medicine.picture or ("tablet" if tablets else "syrup" if millilitres else ""),
    )


def instructions(facts: Facts, steps: Iterable[Step]) -> tuple[Instruction, ...]:
    """The steps that apply to this patient, in order, each with its doses."""
    found = []
    for step in facts.applying(steps):
        text, done = facts.worded(step.text), facts.worded(step.done)
        for dose in _single_doses(facts, step):
            text, done = (say("{step} {dose}", step=each, dose=dose) for each in (text, done))
        found.append(Instruction(step.id, text, step.picture, done if step.done else None))
    return tuple(found)


def first_aid(protocol: Protocol, answers: Mapping[str, Value]) -> tuple[Instruction, ...]:
    """What to do before referral, for whatever is known so far. The age need not be."""
    return instructions(Facts(protocol, answers), protocol.first_aid)


def _single_doses(facts: Facts, step: Step) -> Iterator[Message]:
    for medicine in facts.protocol.medicines:
        if medicine.id in step.medicines and (mg := facts.dose_mg(medicine)):
            name = Message(medicine.name)
            yield say("{medicine}: {dose}.", medicine=name, dose=_dose(medicine, mg))


def _amounts(medicine: Medicine, mg: float) -> tuple[float | None, float | None]:
    return (
        mg / medicine.tablet_mg if medicine.tablet_mg else None,
        round(mg / medicine.mg_per_ml, 1) if medicine.mg_per_ml else None,
    )


def _dose(medicine: Medicine, mg: float) -> Message:
    """As in "500 mg (2 tablets of 250 mg, or 10 ml of 250 mg in 5 ml)"."""
    tablets, millilitres = _amounts(medicine, mg)
    forms = []
    if tablets:
        count = f"{int(tablets) or ''}{_QUARTERS[round(tablets % 1 * 4)]}"
        forms.append(
            say("{count} tablets of {mg} mg", count=count, mg=medicine.tablet_mg)
            if tablets > 1
            else say("{count} tablet of {mg} mg", count=count, mg=medicine.tablet_mg)
        )
    if millilitres:
        forms.append(say("{ml} ml of {mg} mg in 5 ml", ml=millilitres, mg=medicine.mg_per_ml * 5))
    if not forms:
        return say("{mg} mg", mg=mg)
    form = say("{one}, or {other}", one=forms[0], other=forms[1]) if forms[1:] else forms[0]
    return say("{mg} mg ({form})", mg=mg, form=form)
