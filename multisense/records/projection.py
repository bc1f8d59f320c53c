"""Keeps the index tables in step with the events, one person at a time.

The rows of a person depend on the set of their events, the list of villages and nothing else, so
stores that hold the same show the same.
"""

from datetime import date, timedelta
from typing import Any

import msgspec
from sqlite_utils import Database

from multisense.clinical.bands import Action, Band
from multisense.records import (
    assembly,
    clock,
    draft_privacy,
    events,
    follow_up,
    media,
    medicines,
    names,
    villages,
)
from multisense.records.assembly import Person
from multisense.records.database import mark_for_scrub, value
from multisense.records.events import ConsentWithdrawn, Correction, Course, Erased
from multisense.records.figures import DAYS_OF_GRACE, PNEUMONIA_CLASSES
from multisense.records.record import FollowUp, Record

UNSOURCED = "unsourced/"


def aliases(db: Database, patient: str, *, undone_too: bool = False) -> list[str]:
    """Every id that merges have joined to this one, itself included."""
    sql = """WITH RECURSIVE person (id) AS (
        SELECT ? UNION SELECT other FROM links JOIN person ON patient = id AND same = 1
        WHERE ? OR event NOT IN (SELECT merge FROM undone)
    ) SELECT id FROM person"""
    return [alias for (alias,) in db.execute(sql, (patient, undone_too))]


def is_erased(db: Database, patient: str) -> bool:
    return bool(value(db, "SELECT 1 FROM erased WHERE id = ?", patient))


def rebuild(db: Database) -> None:
    """Work out the whole index again."""
    villages.reindex(db)
    sql = f"""SELECT {events.COLUMNS} FROM events
        WHERE kind IN ('merged', 'unmerged', 'distinct', 'erased')"""
    for row in db.execute(sql).fetchall():
        events.link(db, events.from_row(row))
    sql = "SELECT patient FROM events GROUP BY patient ORDER BY max(rowid)"
    for (patient,) in db.execute(sql).fetchall():
        refresh(db, patient)


def refresh(db: Database, patient: str) -> None:
    """The person's rows, and those of anybody from whom an undone merge has parted them."""
    family = aliases(db, patient, undone_too=True)
    for alias in family:
        db.execute("DELETE FROM patients WHERE id = ?", (alias,))
        db.execute("DELETE FROM erased WHERE id = ?", (alias,))
    for ids in {frozenset(aliases(db, alias)) for alias in family}:
        _refresh_person(db, sorted(ids))


def _refresh_person(db: Database, ids: list[str]) -> None:
    history = events.of_patients(db, ids)
    if events.facts(history, Erased):
        draft_privacy.forget_typed(db, history)
        _erase(db, ids)
        return
    media.drop_removed(db, history)
    for event, _ in events.having(history, ConsentWithdrawn):
        _delete(db, "DELETE FROM media WHERE screening = ? AND is_recording", event.screening)
    if history:
        _index(db, *assembly.person_and_visits(history))


def _erase(db: Database, ids: list[str]) -> None:
    kept = events.TOMBSTONE_KINDS
    for alias in ids:
        db.execute("INSERT INTO erased VALUES (?)", (alias,))
        _delete(db, "DELETE FROM drafts WHERE patient = ?", alias)
        _delete(db, "DELETE FROM events WHERE patient = ? AND kind NOT IN (?, ?, ?)", alias, *kept)


def _delete(db: Database, sql: str, *parameters: str | None) -> None:
    if db.execute(sql, parameters).rowcount:
        mark_for_scrub(db)


def _index(db: Database, person: Person, visits: list[Record]) -> None:
    patient, counted = person.patient, [visit for visit in visits if not visit.voided]
    village = villages.key(db, patient.village)
    row = {
        "id": person.id,
        "details": _json(patient),
        "visits": len(counted),
        "last_day": counted[-1].at.date().isoformat() if counted else None,
        "village_folded": village,
        "village_spelt": " ".join(patient.village.split()),
        "died": person.died,
        "conflicts": _json(person.conflicts) if person.conflicts else None,
    }
    number = _insert(db, "patients", row)
    for word in names.words(patient):
        db.execute("INSERT OR IGNORE INTO words VALUES (?)", (word,))
        db.execute("INSERT INTO patient_words VALUES (?, ?)", (word, number))
    fatal = [v.id for v in counted if v.outcome and v.outcome.course is Course.DIED][-1:]
    for visit in visits:
        key = {"time": round(visit.at.timestamp() * 1e6), "id": visit.id, "patient": number}
        disputed = any(c.screening or visit is visits[-1] for c in visit.conflicts)
        shared = {"village": village, "death": visit.id in fatal, "disputed": disputed}
        _insert(db, "screenings", key | shared | _listed(visit))
        _insert(db, "particulars", key | _particulars(visit))
        corrected = (fact.screening for fact in events.facts(visit.additions, Correction))
        for version in (visit.original.screening, *corrected):
            if text := version.assessment.policy.protocol_file:
                db.execute("INSERT OR IGNORE INTO protocol_files VALUES (?)", (text,))


def _listed(visit: Record) -> dict[str, Any]:
    referred, day = visit.action_taken is Action.REFER_NOW, visit.at.date()
    return {
        "voided": visit.voided is not None,
        "band": visit.band.rank,
        "action": visit.action_taken.value,
        "urgency": (Band.URGENT if referred else visit.band).rank,
        "day": day.isoformat(),
        "misdated": clock.is_misdated(day, date.max, by_clock=visit.dated_by_clock),
        "worker": visit.worker,
        "review": visit.review and visit.review.agrees,
        "disagreed": visit.disagreement is not None,
        "diagnosis": visit.outcome and visit.outcome.diagnosis.value,
        "follow_up": visit.follow_up and visit.follow_up.value,
        "due": visit.due and visit.due.isoformat(),
        "seen_again": visit.seen_again and visit.seen_again.isoformat(),
        "unread": bool(visit.unread),
    }


def _particulars(visit: Record) -> dict[str, Any]:
    assessment, plan = visit.screening.assessment, follow_up.planned(visit)
    classes, first = [found.id for found in assessment.classes], visit.original.follows is None
    advised, given = medicines.advised(visit), medicines.given(visit)
    own = visit.decision and not visit.decision.by_reviewer
    chose_to_treat = own and visit.action_taken is Action.TREAT_AND_REVIEW
    checked = plan and plan[0] is FollowUp.CHECK and plan[1] + timedelta(DAYS_OF_GRACE)
    return {
        "source": visit.original.source or _unsourced(visit),
        "age_months": assessment.answers.age_months,
        "sex": visit.sex,
        "breaths": assessment.answers.breaths_per_minute,
        "is_follow_up": not first,
        "advice": visit.action.value,
        "classes": _json(classes),
        "advised": _json(sorted(advised)),
        "given": _json(sorted(given)),
        "treated": medicines.were_given_as_advised(visit)
        if advised
        else bool(given or chose_to_treat),
        "pneumonia": first and not PNEUMONIA_CLASSES.isdisjoint(classes),
        "check_by": checked.isoformat() if checked else None,
        "arrival": visit.referral and visit.referral.answer.value,
        "course": visit.outcome and visit.outcome.course and visit.outcome.course.value,
    }


def _unsourced(visit: Record) -> str | None:
    """What `batches.py` knows a row by that was saved without a source, as in format 1."""
    row, age = visit.original.row_id, visit.original.screening.assessment.answers.age_months
    return row and f"{UNSOURCED}{visit.at.timestamp():017.6f}/{visit.id}/{age:g}/{row}"


def _insert(db: Database, table: str, row: dict[str, Any]) -> int | None:
    sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    return db.execute(sql, list(row.values())).lastrowid


def _json(item: object) -> str:
    return msgspec.json.encode(item).decode()
