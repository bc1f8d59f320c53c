"""The other end of each link: at the clinic its laptops, and on a field laptop the clinic."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

import msgspec
from msgspec import Struct
from sqlite_utils import Database

from multisense.clinic.sync.identity import Public
from multisense.clinic.sync.parcel import Status
from multisense.errors import InputError
from multisense.message import Message, say
from multisense.records.database import transaction, value
from multisense.records.keys import login
from multisense.records.session import Session, now


class Peer(Struct, kw_only=True):
    id: str
    """The field laptop's, at both ends."""
    name: str
    """Empty for the clinic."""
    public: Public
    enrolled: datetime
    serial: int = 0
    """Of the last parcel written for it."""
    seen: int = 0
    asks: str = ""
    answered: str = ""
    """Its last `asks` that was acted on."""
    wrote: datetime | None = None
    """When it wrote its newest parcel, by its own clock."""
    heard: datetime | None = None
    """When that was read, by ours."""

    # The rest is the clinic's alone.
    order: int = 0
    retired: datetime | None = None
    workers: list[str] = []
    ever_workers: list[str] = []
    villages: list[str] = []
    packs: bool = True
    scanned: str = ""
    """A digest of the terms under which its share was last worked out."""
    status: Status | None = None
    clock_error_s: int = 0
    former: str | None = None
    may_bring_decisions: bool = False
    """It joined with records of its own, and no administrator has yet accepted any."""

    @property
    def label(self) -> Message | str:
        return self.name or say("the clinic")


@contextmanager
def changing(session: Session) -> Iterator[Database]:
    """A transaction outside any role: a sync that shuts its own user out must still finish."""
    with session.connection() as db, transaction(db):
        yield db


def every(db: Database) -> list[Peer]:
    """In the order of enrolment."""
    found = (msgspec.json.decode(row, type=Peer) for (row,) in db.execute("SELECT peer FROM peers"))
    return sorted(found, key=lambda peer: peer.order)


def in_service(db: Database) -> list[Peer]:
    return [peer for peer in every(db) if not peer.retired]


def get(db: Database, identifier: str) -> Peer:
    sql = "SELECT peer FROM peers WHERE id = ?"
    return msgspec.json.decode(value(db, sql, identifier), type=Peer)


def by_name(db: Database) -> dict[str, Peer]:
    """The latest enrolment under each name, by the name as it is compared."""
    return {login(peer.name): peer for peer in every(db)}


def named(db: Database, name: str) -> Peer:
    known = by_name(db)
    if login(name) not in known:
        names = ", ".join(peer.name for peer in known.values()) or "–"
        raise InputError(
            say("There is no laptop “{name}”. The laptops are: {all}.", name=name, all=names)
        )
    return known[login(name)]


def put(db: Database, peer: Peer) -> None:
    row = (peer.id, msgspec.json.encode(peer).decode())
    db.execute("INSERT OR REPLACE INTO peers VALUES (?, ?)", row)


def retire(db: Database, laptop: Peer) -> None:
    laptop.retired = now()
    put(db, laptop)
    db.execute("DELETE FROM outbox WHERE peer = ?", (laptop.id,))
