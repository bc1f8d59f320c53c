"""Everything known of a patient is a set of events that never change.

Two stores merge by taking the union of their events, so the order of imports cannot matter.
The tags and field names here are the stored format: add to them, but never rename one.
"""

import uuid
from collections.abc import Iterable
from datetime import date, datetime
from enum import StrEnum, auto
from typing import Annotated, Any, TypeVar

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
Moment = Annotated[datetime, Meta(tz=True)]
F = TypeVar("F")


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


class Arrival(StrEnum):
    """What came of a referral."""

    ARRIVED = auto()
    DID_NOT_GO = auto()
    UNREACHABLE = auto()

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
    Arrival.ARRIVED: say("Arrived"),
    Arrival.DID_NOT_GO: say("Did not go"),
    Arrival.UNREACHABLE: say("Could not be reached"),
}


class _Fact(Struct, frozen=True, omit_defaults=True, tag_field="kind"):
    pass


class Form(_Fact, frozen=True, kw_only=True):
    """A fact that is merged field by field (see `edits.py`)."""

    fields: tuple[str, ...] | None = None
    """Those that were changed. None in format 1, which stored the whole form."""
    replaces: tuple[Id, ...] = ()
    """The earlier events on these fields that the author's laptop had."""


class Details(Form, frozen=True, tag="details"):
    patient: Patient
    merge: Id | None = None
    """The merge that chose these values. Undoing it undoes them."""


class Screened(_Fact, frozen=True, tag="screened"):
    screening: Screening
    consent: bool | None = None
    """To keeping the recordings. None: not asked."""
    age_estimated: bool = False
    follows: Id | None = None
    row_id: str | None = None
    """The `id` column of a batch file."""
    at: Moment | None = None
    """When the visit took place, if that was stated. Otherwise it is the event's own time."""
    source: str | None = None
    """A digest of the batch row, by which a repeat is recognised."""
    worker: str | None = None
    """Who saw the patient, if not the account that entered the visit."""


class Redated(_Fact, frozen=True, tag="redated"):
    at: Moment


class Voided(_Fact, frozen=True, tag="voided"):
    reason: str


class Reinstated(_Fact, frozen=True, tag="reinstated"):
    """Takes back a `Voided`."""


class Treated(_Fact, frozen=True, tag="treated"):
    step: str
    """The id of a treatment or of a step of first aid."""
    at: Moment | None
    """None takes back an earlier tick."""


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
    advised: Action | None = None
    """What the worker disagreed with. None in format 1."""


class Review(_Fact, frozen=True, tag="review"):
    agrees: bool
    band: Band
    action: Action
    """With `band`, the advice that was reviewed. If that changes, the review is due again."""
    note: str = ""
    """A message to the worker."""
    instead: Action | None = None


class Acknowledged(_Fact, frozen=True, tag="acknowledged"):
    reviews: tuple[Id, ...]


class Referral(Form, frozen=True, tag="referral"):
    answer: Arrival
    note: str = ""
    diagnosis: Diagnosis | None = None
    """As the worker was told it. The confirmed diagnosis is the `Outcome`'s."""
    treatment: str = ""


class Outcome(Form, frozen=True, tag="outcome"):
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


class Unmerged(_Fact, frozen=True, tag="unmerged"):
    merge: Id
    other: Id


class Distinct(_Fact, frozen=True, tag="distinct"):
    other: Id


class Erased(_Fact, frozen=True, tag="erased"):
    screenings: tuple[Id, ...] = ()
    """So that an export can delete them elsewhere."""
    sources: tuple[str, ...] = ()
    """Of the patient's batch rows, so that running the batch again does not bring them back."""


AboutScreening = (
    Screened
    | Redated
    | Voided
    | Reinstated
    | Treated
    | Acknowledged
    | Referral
    | Correction
    | Narrative
    | Disagreement
    | Review
    | Outcome
    | FollowUpClosed
    | ConsentWithdrawn
)
Fact = AboutScreening | Details | Merged | Unmerged | Distinct | Erased

TOMBSTONE_KINDS = ("erased", "merged", "unmerged")
"""These outlive erasure, which needs them to know the patient. They hold only ids and digests."""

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


def having(history: Iterable[Event], kind: type[F]) -> list[tuple[Event, F]]:
    """The events of one kind, each with its fact."""
    return [(event, event.fact) for event in history if isinstance(event.fact, kind)]


def facts(history: Iterable[Event], kind: type[F]) -> list[F]:
    return [event.fact for event in history if isinstance(event.fact, kind)]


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


def insert(db: Database, event: Event, body: str, received: date) -> bool:
    """False if the store has it already. `body` is kept as written, unknown fields and all."""
    added = db.execute(
        f"""INSERT INTO events (kind, received, {COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (id) DO NOTHING""",
        (
            *(kind(event.fact), f"{received:%Y-%m-%d}", event.id, event.patient),
            *(event.screening, event.clock, event.at.isoformat(), event.author, event.laptop, body),
        ),
    ).rowcount
    if added:
        link(db, event)
    return bool(added)


def link(db: Database, event: Event) -> None:
    """Index what the event says beyond its own patient."""
    match event.fact:
        case Merged(other) | Distinct(other):
            row = (event.patient, other, isinstance(event.fact, Merged), event.id)
            db.execute("INSERT OR IGNORE INTO links VALUES (?1, ?2, ?3, ?4), (?2, ?1, ?3, ?4)", row)
        case Unmerged(merge):
            db.execute("INSERT OR IGNORE INTO undone VALUES (?)", (merge,))
        case Erased(sources=sources):
            db.conn.executemany("INSERT OR IGNORE INTO erased_sources VALUES (?)", zip(sources))
