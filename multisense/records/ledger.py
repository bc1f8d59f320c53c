"""Adds facts to a person's events, and reads records back. The caller holds the transaction."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from sqlite_utils import Database

from multisense.errors import InputError
from multisense.records import events, projection, record
from multisense.records.database import value
from multisense.records.errors import NotFoundError
from multisense.records.events import Event, Fact, Screened
from multisense.records.patient import Patient
from multisense.records.record import Record
from multisense.records.session import Session, now

decode_patient = msgspec.json.Decoder(Patient).decode

ROW = "screenings.id, patients.id, details, due"
"""The columns of `screenings` joined to `patients` that `records` needs."""


def append(
    db: Database, session: Session, patient: str, fact: Fact, screening: str | None = None
) -> Event:
    body = msgspec.json.encode(fact).decode()
    try:
        events.decode_fact(body)  # Nothing goes in that could not be read again.
    except msgspec.ValidationError as error:
        raise InputError(f"This cannot be stored: {error}.") from error
    sql = "SELECT max(clock) FROM events WHERE patient = ?"
    seen = max(value(db, sql, alias) or 0 for alias in projection.aliases(db, patient))
    identifier, at = events.new_id(), now()
    event = Event(
        id=identifier,
        patient=patient,
        screening=identifier if isinstance(fact, Screened) else screening,
        clock=max(seen + 1, int(at.timestamp() * 1000)),
        at=at,
        author=session.account.name,
        laptop=session.laptop,
        fact=fact,
    )
    events.insert(db, event, body, at)
    projection.refresh(db, patient)
    session.audit(events.kind(fact), patient, event.screening)
    return event


def find_patient(db: Database, patient_id: str) -> tuple[str, Patient]:
    """The id that the person now goes by, which a merge may have changed, and the details."""
    for alias in projection.aliases(db, patient_id):
        if details := value(db, "SELECT details FROM patients WHERE id = ?", alias):
            return alias, decode_patient(details)
    raise NotFoundError(patient_id)


def filed_under(db: Database, screening_id: str) -> str:
    """The patient id that all the events of a screening carry."""
    sql = "SELECT patient FROM events WHERE id = ? AND kind = 'screened'"
    if patient := value(db, sql, screening_id):
        return str(patient)
    raise NotFoundError(screening_id)


def find_record(db: Database, screening_id: str) -> Record:
    patient_id, _ = find_patient(db, filed_under(db, screening_id))
    sql = f"""SELECT {ROW} FROM patients JOIN screenings ON patient = number
        WHERE patients.id = ? AND screenings.id = ?"""
    return next(records(db, db.execute(sql, (patient_id, screening_id)).fetchall()))


def records(db: Database, rows: Iterable[tuple[Any, ...]]) -> Iterator[Record]:
    for screening_id, patient_id, details, due in rows:
        history = events.of_screening(db, screening_id)
        found = record.assemble(history, patient_id, decode_patient(details), seen_again=not due)
        if found:
            yield found
