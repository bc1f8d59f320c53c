"""What the clinic takes from a field laptop: only what its own workers may record.

Of anything else the clinic keeps a digest and no content. If an administrator accepts it, the
laptop is asked for it again.
"""

import secrets
from enum import StrEnum, auto

import msgspec
from sqlite_utils import Database

from multisense.clinic.sync import outbox
from multisense.clinic.sync.parcel import Load
from multisense.clinic.sync.peers import Peer
from multisense.records import events, keys, projection, union
from multisense.records.database import value
from multisense.records.events import Event
from multisense.records.media import Medium
from multisense.records.membership import is_decision
from multisense.records.session import find_account

_LATEST_CLOCK = 2**48
"""Milliseconds. A later one would leave no room for the next edit's."""


class Verdict(StrEnum):
    WAITING = auto()
    """An honest laptop can have sent this: an administrator decides."""
    ACCEPTED = auto()
    REFUSED = auto()


def stamp(key: bytes, row: union.Row) -> bytes:
    """By this, a clinic that was restored from an old backup knows what it once sent."""
    return keys.derived(key, b"stamp", msgspec.msgpack.encode(row))[:16]


class Admission:
    """Sifts one parcel's load."""

    def __init__(self, db: Database, key: bytes, laptop: Peer, load: Load) -> None:
        self._db, self._laptop = db, laptop
        self._workers = set(map(keys.login, laptop.ever_workers))
        self.rows: list[union.Row] = []
        self.claimed: set[str] = set()
        """The patients whom the laptop was not known to hold."""
        self.withheld = 0
        """Not counting what it had sent before."""
        self._mendable: set[str] = set()
        for row, mark in load.events:
            self._sift(row, bool(mark and secrets.compare_digest(mark, stamp(key, row))))
        allowed = self._mendable | {row[0] for row in self.rows}
        self.media: list[Medium] = [medium for medium in load.media if medium.event in allowed]

    def _sift(self, row: union.Row, is_stamped: bool) -> None:
        db, laptop, event = self._db, self._laptop, events.from_row(row)
        digest = keys.derived(b"", b"withheld", msgspec.msgpack.encode(row))
        place = "FROM withheld WHERE peer = ? AND digest = ?"
        earlier = value(db, f"SELECT verdict {place}", laptop.id, digest)
        sql = f"SELECT {events.COLUMNS} FROM events WHERE id = ?"
        if known := db.execute(sql, (event.id,)).fetchone():
            # An exact copy shows that it has the patient already. A tombstone shows only an id.
            if known == row and events.kind(event.fact) not in events.TOMBSTONE_KINDS:
                self._claim(event.patient)
            if known == row and event.laptop == laptop.id:
                self._mendable.add(event.id)
        elif projection.is_erased(db, event.patient) and not is_decision(event.fact):
            self._claim(event.patient)  # So it is told.
        elif not is_stamped and (verdict := self._verdict(event, earlier)):
            about = (events.kind(event.fact), event.author[:100], verdict)
            sql = "INSERT OR IGNORE INTO withheld VALUES (?, ?, ?, ?, ?)"
            self.withheld += db.execute(sql, (laptop.id, digest, *about)).rowcount
            return
        else:
            self.rows.append(row)
            self._claim(event.patient)
        if earlier:
            db.execute(f"DELETE {place}", (laptop.id, digest))

    def _verdict(self, event: Event, earlier: str | None) -> Verdict | None:
        """None lets it in."""
        db, laptop = self._db, self._laptop
        owner = value(db, "SELECT patient FROM events WHERE id = ?", event.screening)
        if owner not in (None, event.patient) or event.clock > _LATEST_CLOCK:
            return Verdict.REFUSED
        if earlier == Verdict.ACCEPTED:
            return None
        is_known = value(db, "SELECT 1 FROM events WHERE patient = ?", event.patient)
        if is_decision(event.fact) or (is_known and not outbox.holds(db, laptop, event.patient)):
            return Verdict.WAITING if laptop.may_bring_decisions else Verdict.REFUSED
        is_own_name = keys.login(event.author) in self._workers or not find_account(
            db, event.author
        )
        return (
            None if is_own_name and event.laptop in (laptop.id, laptop.former) else Verdict.WAITING
        )

    def _claim(self, patient: str) -> None:
        if outbox.note_held(self._db, self._laptop, patient):
            self.claimed.add(patient)
