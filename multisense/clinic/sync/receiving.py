"""Reads one peer's parcels, each in one transaction, and takes them off the stick."""

from datetime import timedelta
from pathlib import Path

import msgspec
from sqlite_utils import Database

from multisense.clinic.sync import identity, outbox, peers, sending, shared_settings, stick
from multisense.clinic.sync.admission import Admission
from multisense.clinic.sync.outcome import Synced
from multisense.clinic.sync.parcel import Load, Parcel, Status
from multisense.clinic.sync.peers import Peer
from multisense.message import say
from multisense.records import events, keys, union
from multisense.records.database import set_setting, setting, value
from multisense.records.key_change import KEY_CHANGE_DUE
from multisense.records.keys import login
from multisense.records.membership import SHEET, is_field_laptop
from multisense.records.session import Session, insert_audit, now

_CLOCK_TOLERANCE = timedelta(minutes=10)


def receive(session: Session, peer: Peer, mailbox: Path, outcome: Synced) -> None:
    """Whatever is not taken in stays unacknowledged, so its sender writes it again."""
    for path in stick.parcels_in(mailbox):
        try:
            sealed = stick.read(path)
            with peers.changing(session) as db:
                _take(session, db, peers.get(db, peer.id), sealed, outcome)
        except identity.UnreadableError:
            outcome.warn(
                say(
                    "Something from {name} was damaged. It will come again after its next sync.",
                    name=peer.label,
                )
            )
        except identity.UnsignedError:
            outcome.warn(
                say(
                    "Something in the name of {name} was not signed with its present key, and was "
                    "ignored. If this goes on, enrol the laptop again.",
                    name=peer.label,
                )
            )
        except (stick.LaterFormatError, *union.UNREADABLE):
            outcome.warn(
                say(
                    "Something from {name} cannot be read by this MultiSense. Update MultiSense.",
                    name=peer.label,
                )
            )
            continue
        path.unlink(missing_ok=True)


def _take(session: Session, db: Database, peer: Peer, sealed: bytes, outcome: Synced) -> None:
    own = identity.own_keys(db, session.key)
    message, peer.public = identity.unseal(sealed, own, peer.public)
    parcel = msgspec.msgpack.decode(message, type=Parcel)
    if parcel.head.laptop != peer.id:
        raise identity.UnsignedError
    if _was_read(db, parcel.id):
        return
    union.check((row for row, _ in parcel.load.events), parcel.load.media)
    outbox.queue_new(db)
    _follow_link(db, peer, parcel)
    if parcel.serial > peer.seen:  # An old stick must not bring old settings back.
        _take_news(session, db, peer, parcel, outcome)
    peers.put(db, peer)
    if parcel.follows is None or _was_read(db, parcel.follows):
        _note_read(db, peer, parcel.id)
        if is_field_laptop(db):
            _take_from_clinic(db, peer, parcel.load, outcome)
        else:
            _take_from_field(db, session.key, peer, parcel.load, outcome)


def _follow_link(db: Database, peer: Peer, parcel: Parcel) -> None:
    """Act on the acknowledgements.

    If the peer names a parcel that this store does not remember, this store has been put back to
    an earlier state. Both ends then send everything again.
    """
    peer.serial = max(peer.serial, parcel.head.seen)
    restored = False
    if parcel.acknowledged and not _was_read(db, parcel.acknowledged):
        _note_read(db, peer, parcel.acknowledged)
        restored = True
    for identifier in parcel.head.read:
        if sent := sending.remembered(db, peer, identifier):
            db.execute("UPDATE sent SET acknowledged = 1 WHERE id = ?", (sent.id,))
            db.execute("DELETE FROM outbox WHERE peer = ? AND number <= ?", (peer.id, sent.upto))
        else:
            sending.remember(db, peer, sending.Sent(identifier, 0, None, peer.enrolled, "", "", ""))
            restored = True
    if restored:
        peer.asks = events.new_id()
        outbox.queue_everything(db, peer)


def _take_news(session: Session, db: Database, peer: Peer, parcel: Parcel, outcome: Synced) -> None:
    head = parcel.head
    peer.seen, peer.wrote, peer.heard = parcel.serial, parcel.at, now()
    if head.asks != peer.answered:
        peer.answered = head.asks
        outbox.queue_everything(db, peer)
    if not is_field_laptop(db):
        if head.status:
            _take_status(db, peer, head.status)
        peer.clock_error_s = _clock_error_s(db, peer, parcel)
    elif head.settings:
        outcome.settings_changed |= shared_settings.apply(session, db, head.settings)
        if setting(db, SHEET) != peer.public.receiving:
            set_setting(db, SHEET, peer.public.receiving)
            set_setting(db, KEY_CHANGE_DUE, 1)
    if peer.name and peer.name not in outcome.heard_from:
        outcome.heard_from.append(peer.name)


def _take_status(db: Database, laptop: Peer, status: Status) -> None:
    """What it brought with it is believed once, and never if that is another laptop's name."""
    if laptop.status is None and status.former:
        others = [peer for peer in peers.every(db) if login(peer.name) != login(laptop.name)]
        taken = {setting(db, "laptop"), *(i for peer in others for i in (peer.id, peer.former))}
        laptop.former = None if status.former in taken else status.former
        laptop.may_bring_decisions = True
    laptop.status = status


def _clock_error_s(db: Database, laptop: Peer, parcel: Parcel) -> int:
    """The least by which its clock is ahead, or if negative behind.

    It wrote after the clinic's last parcel that it had read, and before now.
    """
    read = filter(None, (sending.remembered(db, laptop, each) for each in parcel.head.read))
    earliest = min(max((sent.at for sent in read), default=laptop.enrolled), latest := now())
    error = parcel.at - min(max(parcel.at, earliest), latest)
    return round(error.total_seconds()) if abs(error) > _CLOCK_TOLERANCE else 0


def _take_from_clinic(db: Database, clinic: Peer, load: Load, outcome: Synced) -> None:
    _absorb(db, [row for row, _ in load.events], load, outcome)
    sql = "INSERT OR REPLACE INTO stamps SELECT id, ? FROM events WHERE id = ?"
    db.conn.executemany(sql, ((stamp, row[0]) for row, stamp in load.events if stamp))
    outbox.queue_new(db, clinic.id)


def _take_from_field(db: Database, key: bytes, laptop: Peer, load: Load, outcome: Synced) -> None:
    admitted = Admission(db, key, laptop, load)
    _absorb(db, admitted.rows, Load(media=admitted.media), outcome)
    outbox.queue_new(db, laptop.id, {row[0] for row, _ in load.events}, admitted.claimed)
    for entry in load.entries:
        digest = keys.derived(laptop.id.encode(), b"audit", msgspec.msgpack.encode(entry))
        _, at, *rest = entry
        insert_audit(db, [(at.isoformat(), *rest, laptop.name, digest[:16])])
    if admitted.withheld:
        outcome.warn(
            say(
                "{name} sent entries that a field laptop may not make, and they were not taken. "
                "An administrator can see them in the list of laptops.",
                name=laptop.name,
            )
        )


def _absorb(db: Database, rows: list[union.Row], load: Load, outcome: Synced) -> None:
    counts = union.absorb(db, rows, load.media)
    del counts[union.KNOWN]
    outcome.received += counts


def _was_read(db: Database, parcel: str) -> bool:
    return bool(value(db, "SELECT 1 FROM received WHERE id = ?", parcel))


def _note_read(db: Database, peer: Peer, parcel: str) -> None:
    db.execute("INSERT OR IGNORE INTO received VALUES (NULL, ?, ?)", (parcel, peer.id))
