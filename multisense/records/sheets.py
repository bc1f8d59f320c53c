"""A stored screening as a printed sheet."""

from enum import StrEnum

from multisense.records.letterhead import Letterhead, letterhead
from multisense.records.record import Record
from multisense.records.store import Store
from multisense.report.page import Printout
from multisense.report.sheets.caregiver import caregiver_sheet
from multisense.report.sheets.referral import referral_note
from multisense.report.sheets.visit import Decision, Visit, WriteDate


class Sheet(StrEnum):
    CAREGIVER = "caregiver-sheet"
    REFERRAL = "referral-note"


def printout(
    store: Store, record: Record, sheet: Sheet, language: str, write_date: WriteDate
) -> Printout:
    site = letterhead(store)
    follows = record.original.follows
    earlier = _visit(store.screenings.open(follows), site) if follows else None
    write = caregiver_sheet if sheet is Sheet.CAREGIVER else referral_note
    return write(_visit(record, site, earlier), language, write_date)


def _visit(record: Record, site: Letterhead, earlier: Visit | None = None) -> Visit:
    own = record.disagreement
    return Visit(
        assessment=record.screening.assessment,
        at=record.at,
        code=record.id[:8].upper(),
        decision=Decision(action=own.action, by=record.worker, reason=own.reason)
        if own and own.action
        else None,
        patient=record.patient.name,
        village=record.patient.village,
        clinic_number=record.patient.clinic_number,
        worker=record.worker,
        clinic=site.clinic,
        destination=site.destination,
        check_due=record.due,
        earlier=earlier,
    )
