"""Adds facts to a person's events, and reads records back. The caller holds the transaction."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import Any

import msgspec
from msgspec import structs
from sqlite_utils import Database

from multisense.errors import InputError
from multisense.message import say
from multisense.records import assembly, clock, codes, edits, events, projection, villages
from multisense.records.assembly import Person
from multisense.records.database import value
from multisense.records.edits import Conflict
from multisense.records.errors import NotFoundError
from multisense.records.events import Details, Event, Fact, Screened
from multisense.records.patient import Patient
from multisense.records.record import Record
from multisense.records.session import Session

decode_patient = msgspec.json.Decoder(Patient).decode
_decode_conflicts = msgspec.json.Decoder(tuple[Conflict, ...]).decode

PERSON = f"patients.id, details, died, conflicts, {villages.NAME}"
ROW = f"screenings.id, seen_again, {PERSON}"
"""The columns of `screenings` joined to `patients` that `records` needs."""


def append(
    db: Database, session: Session, patient: str, fact: Fact, screening: str | None = None
) -> Event:
    body = msgspec.json.encode(fact).decode()
    try:
        stored = events.decode_fact(body)  # Nothing goes in that could not be read again.
    except msgspec.ValidationError as error:
        raise InputError(f"This cannot be stored: {error}.") from error
    sql = "SELECT max(clock) FROM events WHERE patient = ?"
    seen = max(value(db, sql, alias) or 0 for alias in projection.aliases(db, patient))
    identifier, at = events.new_id(), clock.stamp(db)
    event = Event(
        id=identifier,
        patient=patient,
        screening=identifier if isinstance(fact, Screened) else screening,
        clock=max(seen + 1, int(at.timestamp() * 1000)),
        at=at,
        author=session.account.name,
        laptop=session.laptop,
        fact=stored,
    )
    events.insert(db, event, body, clock.day_received(db))
    projection.refresh(db, patient)
    session.audit(events.kind(fact), patient, event.screening)
    return event


def edit_details(db: Database, session: Session, patient: str, given: Mapping[str, Any]) -> None:
    """Store those of the given details that are new. An unknown id registers a patient."""
    standing = edits.details(history(db, patient))
    current = Patient(**standing.values)
    fields = standing.to_store(given, current)
    if fields or not standing.edits:
        changed = Patient(**edits.picked(structs.replace(current, **given), fields))
        fact = Details(changed, fields=fields, replaces=standing.earlier(fields))
        append(db, session, patient, fact)


def history(db: Database, patient: str) -> list[Event]:
    """All of a person's events, in order."""
    return events.of_patients(db, projection.aliases(db, patient))


def person(row: Iterable[Any]) -> Person:
    """From the columns `PERSON`."""
    identifier, details, died, conflicts, village = row
    disputed = _decode_conflicts(conflicts) if conflicts else ()
    patient = decode_patient(details)
    if village not in ("", patient.village):
        patient = structs.replace(patient, village=village)
    return Person(identifier, patient, bool(died), disputed)


def in_conflict(db: Database) -> list[Person]:
    sql = f"SELECT {PERSON} FROM patients WHERE conflicts IS NOT NULL ORDER BY id"
    return [person(row) for row in db.execute(sql)]


def find_patient(db: Database, patient_id: str) -> tuple[str, Patient]:
    """The id that the person now goes by, which a merge may have changed, and the details."""
    for alias in projection.aliases(db, patient_id):
        if row := db.execute(f"SELECT {PERSON} FROM patients WHERE id = ?", (alias,)).fetchone():
            return alias, person(row).patient
    raise NotFoundError(patient_id)


def full_id(db: Database, id_or_code: str) -> str:
    found = list(codes.screenings_with(db, id_or_code))
    if not found:
        raise NotFoundError(id_or_code)
    if len(found) > 1:
        raise InputError(say("Several visits have this code: {ids}.", ids=", ".join(found)))
    return found[0]


def filed_under(db: Database, screening_id: str) -> str:
    """The patient id that all the events of a screening carry."""
    sql = "SELECT patient FROM events WHERE id = ? AND kind = 'screened'"
    if patient := value(db, sql, screening_id):
        return str(patient)
    raise NotFoundError(screening_id)


def find_record(db: Database, id_or_code: str) -> Record:
    screening_id = full_id(db, id_or_code)
    patient_id, _ = find_patient(db, filed_under(db, screening_id))
    sql = f"""SELECT {ROW} FROM patients JOIN screenings ON patient = number
        WHERE patients.id = ? AND screenings.id = ?"""
    return next(records(db, db.execute(sql, (patient_id, screening_id)).fetchall()))


def records(db: Database, rows: Iterable[tuple[Any, ...]]) -> Iterator[Record]:
    for screening_id, seen, *who in rows:
        seen_again = date.fromisoformat(seen) if seen else None
        if found := assembly.visit(events.of_screening(db, screening_id), person(who), seen_again):
            yield found
