"""Everything known of a patient is a set of events that never change.

Two stores merge by taking the union of their events, so the order of imports cannot matter.
The tags and field names here are the stored format: add to them, but never rename one.
"""

import uuid
from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum, auto
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from sqlite_utils import Database

from multisense.clinical.bands import Action, Band
from multisense.message import Message, say
from multisense.records.patient import Patient
from multisense.report.summary import Summary
from multisense.screening import Screening

Id = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
Clock = Annotated[int, Meta(ge=0, le=2**62)]


def new_id() -> str:
    return uuid.uuid4().hex


class Diagnosis(StrEnum):
    PNEUMONIA = auto()
    OTHER_LUNG_DISEASE = auto()
    NO_LUNG_DISEASE = auto()
    UNKNOWN = auto()

    @property
    def label(self) -> Message:
        return _LABELS[self]


class Course(StrEnum):
    RECOVERED = auto()
    ADMITTED = auto()
    DIED = auto()

    @property
    def label(self) -> Message:
        return _LABELS[self]


_LABELS: dict[StrEnum, Message] = {
    Diagnosis.PNEUMONIA: say("Pneumonia"),
    Diagnosis.OTHER_LUNG_DISEASE: say("Another lung disease"),
    Diagnosis.NO_LUNG_DISEASE: say("No lung disease"),
    Diagnosis.UNKNOWN: say("Not known"),
    Course.RECOVERED: say("Recovered"),
    Course.ADMITTED: say("Admitted to hospital"),
    Course.DIED: say("Died"),
}


class _Fact(Struct, frozen=True, omit_defaults=True, tag_field="kind"):
    pass


class Details(_Fact, frozen=True, tag="details"):
    patient: Patient


class Screened(_Fact, frozen=True, tag="screened"):
    screening: Screening
    consent: bool | None = None
    """To keeping the recordings. None: not asked."""
    age_estimated: bool = False
    follows: Id | None = None
    row_id: str | None = None
    """The `id` column of a batch file."""


class Correction(_Fact, frozen=True, tag="correction"):
    screening: Screening
    reason: str
    replaces: tuple[Id, ...] = ()
    """The earlier corrections that the author's laptop had."""


class Narrative(_Fact, frozen=True, tag="narrative"):
    summary: Summary
    of: Id
    """The screening or correction that it describes. A later correction retires it."""


class Disagreement(_Fact, frozen=True, tag="disagreement"):
    reason: str
    action: Action | None = None
    """What the worker did instead."""


class Review(_Fact, frozen=True, tag="review"):
    agrees: bool
    band: Band
    action: Action
    """With `band`, the advice that was reviewed. If that changes, the review is due again."""
    note: str = ""


class Outcome(_Fact, frozen=True, tag="outcome"):
    diagnosis: Diagnosis
    course: Course | None = None
    note: str = ""
    icd10: str = ""


class FollowUpClosed(_Fact, frozen=True, tag="follow_up_closed"):
    reason: str


class ConsentWithdrawn(_Fact, frozen=True, tag="consent_withdrawn"):
    pass


class Merged(_Fact, frozen=True, tag="merged"):
    other: Id


class Distinct(_Fact, frozen=True, tag="distinct"):
    other: Id


class Erased(_Fact, frozen=True, tag="erased"):
    pass


AboutScreening = (
    Screened
    | Correction
    | Narrative
    | Disagreement
    | Review
    | Outcome
    | FollowUpClosed
    | ConsentWithdrawn
)
Fact = AboutScreening | Details | Merged | Distinct | Erased

TOMBSTONE_KINDS = ("erased", "merged")
"""These outlive erasure, which needs them to recognise the patient. They hold only random ids."""

decode_fact = msgspec.json.Decoder(Fact).decode


class Event(Struct, frozen=True, kw_only=True):
    id: Id
    """A screening's id is that of its `Screened` event."""
    patient: Id
    screening: Id | None
    clock: Clock
    """Milliseconds, but above all that the author had seen: a wrong date cannot reorder edits."""
    at: datetime
    author: str
    laptop: Id
    fact: Fact


COLUMNS = "id, patient, screening, clock, at, author, laptop, body"


def kind(fact: Fact) -> str:
    return str(fact.__struct_config__.tag)


def from_row(row: tuple[Any, ...]) -> Event:
    identifier, patient, screening, clock, at, author, laptop, body = row
    return Event(
        id=identifier,
        patient=patient,
        screening=screening,
        clock=clock,
        at=datetime.fromisoformat(at),
        author=author,
        laptop=laptop,
        fact=decode_fact(body),
    )


def in_order(rows: Iterable[tuple[Any, ...]]) -> list[Event]:
    return sorted(map(from_row, rows), key=lambda event: (event.clock, event.id))


def of_patients(db: Database, patients: Iterable[str]) -> list[Event]:
    sql = f"SELECT {COLUMNS} FROM events WHERE patient = ?"
    return in_order(row for patient in patients for row in db.execute(sql, (patient,)))


def of_screening(db: Database, screening: str) -> list[Event]:
    sql = f"""SELECT {COLUMNS} FROM events
        WHERE patient = (SELECT patient FROM events WHERE id = ?1) AND screening = ?1"""
    return in_order(db.execute(sql, (screening,)))


def insert(db: Database, event: Event, body: str, received: datetime) -> bool:
    """False if the store has it already. `body` is kept as written, unknown fields and all."""
    added = db.execute(
        f"""INSERT INTO events (kind, received, {COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (id) DO NOTHING""",
        (
            *(kind(event.fact), received.date().isoformat(), event.id, event.patient),
            *(event.screening, event.clock, event.at.isoformat(), event.author, event.laptop, body),
        ),
    ).rowcount
    if added and isinstance(event.fact, Merged | Distinct):
        ends, same = (event.patient, event.fact.other), isinstance(event.fact, Merged)
        db.execute("INSERT OR IGNORE INTO links VALUES (?1, ?2, ?3), (?2, ?1, ?3)", (*ends, same))
    return bool(added)
