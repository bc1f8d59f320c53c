"""What was added to a record, and where two laptops differ, in words."""

from collections.abc import Iterable
from functools import reduce

from multisense.clinical.bands import Action
from multisense.message import Message, say
from multisense.records import events
from multisense.records.edits import Conflict
from multisense.records.events import Arrival, Course, Diagnosis
from multisense.records.record import Record, ReviewerMessage

FIELDS = {
    "name": say("Name"),
    "birth_date": say("Date of birth"),
    "sex": say("Sex"),
    "village": say("Village"),
    "clinic_number": say("Clinic number"),
    "caregiver": say("Caregiver"),
    "phone": say("Phone"),
    "language": say("Caregiver's language"),
    "answer": say("Referral"),
    "diagnosis": say("Diagnosis"),
    "icd10": say("ICD-10 code"),
    "treatment": say("Treatment"),
    "course": say("What happened"),
    "note": say("Note"),
}
SEXES = {"female": say("Female"), "male": say("Male"), "other": say("Other")}
_CHOICES: dict[str, dict[str, Message]] = {
    "sex": SEXES,
    "answer": {each: each.label for each in Arrival},
    "diagnosis": {each: each.label for each in Diagnosis},
    "course": {each: each.label for each in Course},
}


def describe_value(field: str, value: object) -> Message | str:
    return _CHOICES.get(field, {}).get(str(value), str(value or "–"))


def describe_conflict(conflict: Conflict) -> Message:
    kept, *others = (
        say("“{value}” ({who})", value=describe_value(conflict.field, c.value), who=c.author)
        for c in conflict.claims
    )
    return say(
        "{field}: {kept} stands, but another laptop has {others}.",
        field=FIELDS[conflict.field],
        kept=kept,
        others=tuple(others),
    )


def describe_messages(messages: Iterable[ReviewerMessage]) -> Message:
    """Each with its author and its action."""
    told = [
        _with(say("{name}:", name=message.author), message.text, message.action)
        for message in messages
    ]
    return reduce(lambda first, second: say("{first} {second}", first=first, second=second), told)


def describe_form(form: events.Outcome | events.Referral) -> Message:
    """What the event changed, or else all that is filled in."""
    named = form.fields or [name for name in FIELDS if _is_told(getattr(form, name, None))]
    parts = tuple(
        say("{name}: {value}", name=FIELDS[name], value=describe_value(name, getattr(form, name)))
        for name in named
        if name in FIELDS and hasattr(form, name)
    )
    return say("{text}", text=parts)


def steps(record: Record) -> dict[str, Message]:
    """The wording of each treatment and step of first aid that the protocol knows, by id."""
    assessment = record.screening.assessment
    protocol = assessment.protocol
    known = {medicine.id: Message(medicine.name) for medicine in protocol.medicines}
    advised = {step.id: step.text for step in assessment.first_aid}
    return known | advised | {course.medicine: course.name for course in assessment.treatment}


def describe_fact(fact: events.Fact, record: Record) -> Message:
    match fact:
        case events.Correction(screening, reason):
            now = screening.assessment
            told = say("Corrected: {band}, {action}.", band=now.band.label, action=now.action.label)
            return _with(told, reason)
        case events.Disagreement(reason, action):
            return _with(say("The health worker disagrees."), reason, action)
        case events.Review(agrees=True, note=note, instead=action):
            return _with(say("The reviewer agrees."), note, action)
        case events.Review(note=note, instead=action):
            return _with(say("The reviewer disagrees."), note, action)
        case events.Acknowledged():
            return say("The reviewer's message was read.")
        case events.Outcome() | events.Referral():
            return describe_form(fact)
        case events.Treated(step, at):
            name = steps(record).get(step, step)
            return say("Given: {step}", step=name) if at else say("Not given: {step}", step=name)
        case events.Redated(at):
            return say("The date of the visit was corrected to {day}.", day=str(at.date()))
        case events.Voided(reason):
            return _with(say("Entered in error."), reason)
        case events.Reinstated():
            return say("The screening counts again.")
        case events.FollowUpClosed(reason):
            return _with(say("The follow-up was closed."), reason)
        case events.ConsentWithdrawn():
            return say("Consent was withdrawn and the recordings were deleted.")
        case events.Narrative(summary) if summary.fallback:
            return summary.fallback.message
        case _:
            return say("A written summary was added.")


def _is_told(value: object) -> bool:
    return bool(value) and value is not Diagnosis.UNKNOWN


def _with(told: Message, note: str, action: Action | None = None) -> Message:
    if action:
        told = say("{first} {action}.", first=told, action=action.label)
    return say("{first} {second}", first=told, second=note) if note else told
