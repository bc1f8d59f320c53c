"""Queues what is new for each peer. At the clinic, that is decided patient by patient.

A laptop's share is the patients whom its workers have seen, who live in its villages, or who were
screened on it. One who enters the share is sent whole. Of one who has left it, the laptop hears
only what it must delete.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from enum import IntEnum

import msgspec
from sqlite_utils import Database

from multisense.clinic.sync import peers
from multisense.clinic.sync.peers import Peer
from multisense.records import projection, villages
from multisense.records.database import value
from multisense.records.keys import login
from multisense.records.membership import is_field_laptop
from multisense.records.sealed_files import checksum

_DELETIONS = ("erased", "consent_withdrawn", "unmerged")


class Holding(IntEnum):
    """What the clinic knows of a laptop's copy of a patient."""

    UNKNOWN_PART = 0
    DELETIONS_QUEUED = 1
    ALL_QUEUED = 2


class _Terms:
    def __init__(self, db: Database, laptop: Peer) -> None:
        self.id, self.workers = laptop.id, set(map(login, laptop.workers))
        self.villages = {villages.key(db, village) for village in laptop.villages} - {""}


def holds(db: Database, peer: Peer, patient: str) -> bool:
    return bool(value(db, "SELECT 1 FROM shares WHERE patient = ? AND peer = ?", patient, peer.id))


def note_held(db: Database, peer: Peer, patient: str) -> bool:
    """False if that was known."""
    row = (patient, peer.id, Holding.UNKNOWN_PART)
    return bool(db.execute("INSERT OR IGNORE INTO shares VALUES (?, ?, ?)", row).rowcount)


def waiting(db: Database, peer: Peer) -> int:
    """How many events the peer has not yet said that it has."""
    return int(value(db, "SELECT count(event) FROM outbox WHERE peer = ?", peer.id))


def queue_new(
    db: Database, sender: str = "", brought: Collection[str] = (), claimed: Iterable[str] = ()
) -> None:
    """Empty the journal. The events that the peer `sender` has just `brought` do not go back.

    `claimed` are the patients whom it has just shown that it holds.
    """
    if is_field_laptop(db):
        sql = """INSERT INTO outbox SELECT NULL, id, event, entry FROM journal, peers
            WHERE event IS NULL OR ? = '' ORDER BY number"""
        db.execute(sql, (sender,))
    else:
        new: dict[str, set[str]] = defaultdict(set, {patient: set() for patient in claimed})
        for patient, event in db.execute(
            "SELECT patient, id FROM journal JOIN events ON id = event"
        ):
            new[patient].add(event)
        laptops = [_Terms(db, laptop) for laptop in peers.in_service(db)] if new else []
        while new:
            person = projection.aliases(db, next(iter(new)))
            events = {event for alias in person for event in new.pop(alias, ())}
            _offer(db, laptops, person, events, sender, brought)
    db.execute("DELETE FROM journal")


def queue_everything(db: Database, peer: Peer) -> None:
    """For a peer that has lost track, or when this store has. Put the peer afterwards."""
    db.execute("DELETE FROM outbox WHERE peer = ?", (peer.id,))
    if is_field_laptop(db):
        db.execute("DELETE FROM journal")
        sql = "INSERT INTO outbox SELECT NULL, ?, id, NULL FROM events ORDER BY rowid"
        db.execute(sql, (peer.id,))
        sql = "INSERT INTO outbox SELECT NULL, ?, NULL, number FROM audit ORDER BY number"
        db.execute(sql, (peer.id,))
    else:
        db.execute("UPDATE shares SET holding = ? WHERE peer = ?", (Holding.UNKNOWN_PART, peer.id))
        peer.scanned = ""


def rescan_if_due(db: Database, laptop: Peer) -> None:
    """Work out the whole share, if its terms have changed. Put the peer afterwards."""
    terms = _Terms(db, laptop)
    spellings = db.execute("SELECT typed, folded FROM listed_villages ORDER BY typed")
    tidied = [typed for typed, folded in spellings if folded in terms.villages]
    digest = checksum(msgspec.json.encode([sorted(terms.workers), sorted(terms.villages), tidied]))
    if digest == laptop.scanned:
        return
    spelt = [name for (name,) in db.execute("SELECT DISTINCT worker FROM screenings")]
    workers = [name for name in spelt if login(name) in terms.workers]
    sql = """SELECT patient FROM shares WHERE peer = ?1
        UNION SELECT id FROM patients WHERE village_folded IN (SELECT value FROM json_each(?2))
        UNION SELECT patients.id FROM screenings JOIN patients ON number = patient
            WHERE worker IN (SELECT value FROM json_each(?3))"""
    lists = (msgspec.json.encode(each).decode() for each in (terms.villages, workers))
    for (patient,) in db.execute(sql, (laptop.id, *lists)).fetchall():
        _offer(db, [terms], projection.aliases(db, patient), set())
    laptop.scanned = digest


def _offer(
    db: Database,
    laptops: list[_Terms],
    person: list[str],
    new: set[str],
    sender: str = "",
    brought: Collection[str] = (),
) -> None:
    """Queue for each laptop what it should have of this person, and lacks."""
    among = f"IN ({', '.join('?' * len(person))})"
    # A pair that was kept apart would give a laptop the id of somebody else's patient.
    sql = f"""SELECT id, patient, kind, laptop FROM events
        WHERE patient {among} AND kind != 'distinct' ORDER BY rowid"""
    history = db.execute(sql, person).fetchall()
    sql = f"""SELECT village_folded, worker FROM patients LEFT JOIN screenings ON patient = number
        WHERE patients.id {among}"""
    visits = db.execute(sql, person).fetchall()
    homes, workers = {v for v, _ in visits}, {login(worker or "") for _, worker in visits}
    screened_on = {laptop for _, _, kind, laptop in history if kind == "screened"}
    sql = f"SELECT peer, patient, holding FROM shares WHERE patient {among}"
    held = {(peer, patient): holding for peer, patient, holding in db.execute(sql, person)}
    erased = projection.is_erased(db, person[0])
    for laptop in laptops:
        has_some = any((laptop.id, alias) in held for alias in person)
        is_theirs = laptop.workers & workers or laptop.villages & homes or laptop.id in screened_on
        whole = has_some if erased else is_theirs
        if not (whole or has_some):
            continue
        for event, patient, kind, _ in history:
            before = held.get((laptop.id, patient))
            if whole:
                wanted = event in new or before != Holding.ALL_QUEUED
            elif kind in _DELETIONS:
                wanted = before is not None and (event in new or before == Holding.UNKNOWN_PART)
            else:  # Such as the move to another village that took the patient away.
                wanted = kind == "details" and event in new and before == Holding.ALL_QUEUED
            if wanted and not (laptop.id == sender and event in brought):
                db.execute("INSERT INTO outbox VALUES (NULL, ?, ?, NULL)", (laptop.id, event))
        holding = Holding.ALL_QUEUED if whole else Holding.DELETIONS_QUEUED
        rows = [(a, laptop.id, holding) for a in person if whole or (laptop.id, a) in held]
        db.conn.executemany("INSERT OR REPLACE INTO shares VALUES (?, ?, ?)", rows)
