"""Writes for one peer whatever it has not acknowledged and this stick does not already carry."""

from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from sqlite_utils import Database

from multisense.clinic.sync import admission, identity, peers, stick
from multisense.clinic.sync.outcome import Synced
from multisense.clinic.sync.parcel import Head, Load, Parcel, Settings, Status
from multisense.clinic.sync.peers import Peer
from multisense.records import events, media
from multisense.records.database import LAST_DELETION, setting, value
from multisense.records.errors import DamagedMediaError
from multisense.records.sealed_files import checksum
from multisense.records.session import Session, now

PARCEL_BYTES = 8 << 20
"""A parcel ends with the event that takes it past this. So memory is bounded, and FAT32 served."""
_READ_NAMED = 32


class Sent(Struct, frozen=True):
    """What the sender remembers of a parcel."""

    id: str
    upto: int
    """The last number of the outbox that it, or one that it follows, holds."""
    follows: str | None
    at: datetime
    head: str
    """A digest, to tell whether there is news."""
    terms: str
    """A digest of both ends' keys and the last deletion. If one changes, it is written anew."""
    checksum: str


def remembered(db: Database, peer: Peer, identifier: str) -> Sent | None:
    found = value(db, "SELECT parcel FROM sent WHERE id = ? AND peer = ?", identifier, peer.id)
    return msgspec.json.decode(found, type=Sent) if found else None


def remember(db: Database, peer: Peer, parcel: Sent) -> None:
    row = (parcel.id, peer.id, parcel.upto, msgspec.json.encode(parcel).decode())
    db.execute("INSERT OR IGNORE INTO sent VALUES (?, ?, 0, ?, ?)", row)


def send(
    session: Session, peer_id: str, mailbox: Path, news: Settings | Status, outcome: Synced
) -> None:
    with session.connection() as db:
        peer, own = peers.get(db, peer_id), identity.own_keys(db, session.key)
        sql = "SELECT id FROM received WHERE peer = ? ORDER BY number DESC LIMIT ?"
        head = Head(
            laptop=peer.id,
            read=tuple(parcel for (parcel,) in db.execute(sql, (peer.id, _READ_NAMED))),
            seen=peer.seen,
            asks=peer.asks,
            settings=news if isinstance(news, Settings) else None,
            status=news if isinstance(news, Status) else None,
        )
        gist = _digest(head, identity.public(session.key))
        terms = _digest(peer.public, identity.public(session.key), setting(db, LAST_DELETION))
        sql = """SELECT id FROM sent WHERE peer = ? AND acknowledged = 1
            ORDER BY upto DESC, rowid DESC LIMIT 1"""
        acknowledged = value(db, sql, peer.id)
        last = remembered(db, peer, acknowledged)
        on_stick = {p: remembered(db, peer, stick.id_of(p)) for p in stick.parcels_in(mailbox)}
    last = _keep_what_follows(last, on_stick, mailbox, terms)
    while True:
        with peers.changing(session) as db:
            after = last.upto if last else 0
            load, upto, kinds = _pack(db, session.key, head, after, outcome)
            if last and (last.upto, last.head) == (upto, gist):
                return
            peer = peers.get(db, peer_id)
            peer.serial += 1
            parcel = Parcel(
                id=events.new_id(),
                serial=peer.serial,
                at=now(),
                follows=last.id if last else None,
                acknowledged=acknowledged,
                head=head,
                load=load,
            )
            sealed = identity.seal(msgspec.msgpack.encode(parcel), own, peer.public)
            last = Sent(parcel.id, upto, parcel.follows, parcel.at, gist, terms, checksum(sealed))
            remember(db, peer, last)  # First, or its acknowledgement would look like a restore.
            peers.put(db, peer)
        stick.write(stick.parcel_path(mailbox, parcel.serial, parcel.id), sealed)
        outcome.sent += kinds


def _keep_what_follows(
    last: Sent | None, on_stick: dict[Path, Sent | None], mailbox: Path, terms: str
) -> Sent | None:
    """Delete all but the sound parcels that follow on from `last`. Returns the last of them."""
    kept = set()
    for path, parcel in on_stick.items():
        fits = parcel and (parcel.follows, parcel.terms) == (last.id if last else None, terms)
        if parcel and fits and parcel.checksum == _checksum(path):
            last = parcel
            kept.add(path)
    stick.clear(mailbox, frozenset(kept))
    return last


def _checksum(path: Path) -> str | None:
    try:
        return checksum(stick.read(path))
    except (OSError, stick.LaterFormatError):
        return None


def _pack(
    db: Database, key: bytes, head: Head, after: int, outcome: Synced
) -> tuple[Load, int, Counter[str]]:
    """The next load, the last number in it, and its events by kind."""
    load, size, kinds = Load(), 0, Counter[str]()
    queued = "SELECT number, event, entry FROM outbox WHERE peer = ? AND number > ? ORDER BY number"
    entries_sql = """SELECT number, at, account, action, patient, screening, detail FROM audit
        WHERE number = ?"""
    upto, patients = after, set()

    def add(event: str) -> int:
        sql = f"SELECT stamp, {events.COLUMNS} FROM events LEFT JOIN stamps ON event = id"
        found = db.execute(f"{sql} WHERE id = ?", (event,)).fetchone()
        row, kept = found[1:], _media(db, event, outcome)
        load.events.append((row, admission.stamp(key, row) if head.settings else found[0]))
        load.media += kept
        return 300 + len(row[-1]) + sum(len(medium.data or b"") for medium in kept)

    for number, event, entry in db.execute(queued, (head.laptop, after)):
        if size >= PARCEL_BYTES:
            break
        upto = number
        if about := db.execute("SELECT kind, patient FROM events WHERE id = ?", [event]).fetchone():
            kind, patient = about
            kinds[kind] += 1
            if head.status and patient not in patients:
                patients.add(patient)
                if (first := _first_event(db, patient)) not in (None, event):
                    size += add(first)
            size += add(event)
        elif found := db.execute(entries_sql, (entry,)).fetchone():
            load.entries.append(found)
            size += 200
    return load, upto, kinds


def _first_event(db: Database, patient: str) -> Any:
    """It goes with anything new, to show a restored clinic that the laptop holds the patient."""
    sql = "SELECT id FROM events WHERE patient = ? AND kind NOT IN (?, ?, ?) ORDER BY rowid LIMIT 1"
    return value(db, sql, patient, *events.TOMBSTONE_KINDS)


def _media(db: Database, event: str, outcome: Synced) -> list[media.Medium]:
    """A damaged film must not hold back its visit."""
    sql = f"""SELECT screening, event, pathway, position, is_recording, description,
        {media.CONTENT} FROM media WHERE event = ? AND file IS NOT ?"""
    found = []
    for *place, data, key, file in db.execute(sql, (event, media.LOST)):
        try:
            found.append(media.Medium(*place, media.content(db, data, key, file)))  # type: ignore[call-arg]
        except DamagedMediaError as error:
            outcome.warn(error.message)
    return found


def _digest(*parts: object) -> str:
    return checksum(msgspec.msgpack.encode(parts))[:32]
