"""A stored screening as a printed sheet."""

from enum import StrEnum

from multisense.errors import InputError
from multisense.message import Message, say
from multisense.records import follow_up, history
from multisense.records.events import Correction, Treated
from multisense.records.letterhead import Letterhead, letterhead
from multisense.records.record import FollowUp, Record
from multisense.records.store import Store
from multisense.report.page import Printout
from multisense.report.sheets.caregiver import caregiver_sheet
from multisense.report.sheets.referral import referral_note
from multisense.report.sheets.visit import Decision, Given, Visit, WriteDate


class Sheet(StrEnum):
    CAREGIVER = "caregiver-sheet"
    REFERRAL = "referral-note"


def printout(
    store: Store, record: Record, sheet: Sheet, language: str, write_date: WriteDate
) -> Printout:
    """With the patient's latest earlier visit. Refused where the sheet would mislead."""
    if record.voided is not None:
        raise InputError(say("This screening was entered in error, so it is not printed."))
    if record.died and sheet is Sheet.CAREGIVER:
        raise InputError(say("The patient has died, so there is no sheet for the family."))
    site = letterhead(store)
    if sheet is Sheet.CAREGIVER:
        return caregiver_sheet(_visit(record, site), language, write_date)
    others = store.patients.visits(record.patient_id)
    before = [v for v in others if v.at < record.at or v.id == record.original.follows]
    earlier = _visit(before[-1], site) if before else None
    return referral_note(_visit(record, site, earlier), language, write_date)


def _visit(record: Record, site: Letterhead, earlier: Visit | None = None) -> Visit:
    patient, chosen = record.patient, record.decision
    kind, due = follow_up.planned(record) or (None, None)
    given = sorted(record.given.items(), key=lambda step: step[1])
    return Visit(
        assessment=record.screening.assessment,
        at=record.at,
        code=record.code,
        decision=Decision(action=chosen.action, by=chosen.author, reason=chosen.note)
        if chosen
        else None,
        patient=patient.name,
        village=patient.village,
        clinic_number=patient.clinic_number,
        caregiver=patient.caregiver,
        phone=patient.phone,
        worker=record.worker,
        clinic=site.clinic,
        destination=site.destination,
        check_due=due if kind is FollowUp.CHECK else None,
        given=tuple(Given(_as_given(record, step), at) for step, at in given),
        earlier=earlier,
    )


def _as_given(record: Record, step: str) -> Message | str:
    """By the advice that stood at the tick: a later correction does not change what was given."""
    standing = ticked = record.original.screening.assessment
    for event in record.additions:
        if isinstance(event.fact, Correction):
            standing = event.fact.screening.assessment
        elif isinstance(event.fact, Treated) and event.fact.step == step:
            ticked = standing
    # Its dose is left out where the step was not among those advised.
    named = {each.id: Message(each.done) for each in ticked.protocol.first_aid if each.done}
    advised = {each.id: each.done or each.text for each in ticked.first_aid}
    courses = {course.medicine: course.text for course in ticked.treatment}
    return (history.steps(record) | named | advised | courses).get(step, step)
