"""Keeps the index tables in step with the events, one person at a time.

The rows of a person depend on the set of their events and on nothing else, so stores that hold
the same events show the same things.
"""

import msgspec
from sqlite_utils import Database

from multisense.records import draft_privacy, events, media, names, record
from multisense.records.database import mark_for_scrub, value
from multisense.records.events import ConsentWithdrawn, Details, Erased, Event
from multisense.records.patient import Patient
from multisense.records.record import Record


def aliases(db: Database, patient: str) -> list[str]:
    """Every id that merges have joined to this one, itself included."""
    sql = """WITH RECURSIVE person (id) AS (
        SELECT ? UNION SELECT other FROM links JOIN person ON patient = id AND same = 1
    ) SELECT id FROM person"""
    return [alias for (alias,) in db.execute(sql, (patient,))]


def is_erased(db: Database, patient: str) -> bool:
    return bool(value(db, "SELECT 1 FROM erased WHERE id = ?", patient))


def rebuild(db: Database) -> None:
    """Work out every person's rows again."""
    for (patient,) in db.execute("SELECT DISTINCT patient FROM events").fetchall():
        refresh(db, patient)


def refresh(db: Database, patient: str) -> None:
    ids = aliases(db, patient)
    history = events.of_patients(db, ids)
    for alias in ids:
        db.execute("DELETE FROM patients WHERE id = ?", (alias,))
    if any(isinstance(event.fact, Erased) for event in history):
        draft_privacy.forget_typed(db, history)
        _erase(db, ids)
        return
    media.drop_removed(db, history)
    for event in history:
        if isinstance(event.fact, ConsentWithdrawn):
            _delete(db, "DELETE FROM media WHERE screening = ? AND is_recording", event.screening)
    if history:
        identity = _current_details(history)
        _index(db, *identity, record.visits(history, *identity))


def _current_details(history: list[Event]) -> tuple[str, Patient]:
    """A person goes by the id under which their details were last written."""
    found = ((e.patient, e.fact.patient) for e in reversed(history) if isinstance(e.fact, Details))
    return next(found, (history[0].patient, Patient()))  # Damage may have taken the details.


def _erase(db: Database, ids: list[str]) -> None:
    for alias in ids:
        db.execute("INSERT OR IGNORE INTO erased VALUES (?)", (alias,))
        _delete(db, "DELETE FROM drafts WHERE patient = ?", alias)
        kept = events.TOMBSTONE_KINDS
        _delete(db, "DELETE FROM events WHERE patient = ? AND kind NOT IN (?, ?)", alias, *kept)


def _delete(db: Database, sql: str, *parameters: str | None) -> None:
    if db.execute(sql, parameters).rowcount:
        mark_for_scrub(db)


def _index(db: Database, patient_id: str, patient: Patient, visits: list[Record]) -> None:
    last_day = max((visit.at.date().isoformat() for visit in visits), default=None)
    details = msgspec.json.encode(patient).decode()
    village, spelt = names.fold(patient.village), " ".join(patient.village.split())
    row = (patient_id, details, len(visits), last_day, village, spelt)
    number = db.execute("INSERT INTO patients VALUES (NULL, ?, ?, ?, ?, ?, ?)", row).lastrowid
    for word in names.words(patient):
        db.execute("INSERT OR IGNORE INTO words VALUES (?)", (word,))
        db.execute("INSERT INTO patient_words VALUES (?, ?)", (word, number))
    for visit in visits:
        db.execute(
            "INSERT INTO screenings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                round(visit.at.timestamp() * 1e6),
                visit.id,
                number,
                visit.band.rank,
                visit.action.value,
                visit.at.date().isoformat(),
                village,
                visit.worker,
                visit.review and visit.review.agrees,
                visit.disagreement is not None,
                visit.outcome and visit.outcome.diagnosis.value,
                visit.due and visit.due.isoformat(),
            ),
        )
