"""What the clinic knows of each laptop, and what any store knows of its own place."""

from datetime import datetime
from enum import StrEnum, auto

from msgspec import Struct
from sqlite_utils import Database

from multisense.clinic.sync import identity, outbox, peers, shared_settings
from multisense.clinic.sync.admission import Verdict
from multisense.clinic.sync.exchange import LAST_SYNC
from multisense.clinic.sync.peers import Peer
from multisense.message import Message, say
from multisense.records import membership
from multisense.records.database import setting, value
from multisense.records.roles import Permission
from multisense.records.store import Store


class State(StrEnum):
    INVITED = auto()
    JOINED = auto()
    RETIRED = auto()

    @property
    def label(self) -> Message:
        return _STATES[self]


_STATES = {
    State.INVITED: say("Not yet heard from"),
    State.JOINED: say("In use"),
    State.RETIRED: say("Retired"),
}
_KINDS = {
    "erased": say("Erasures"),
    "merged": say("Merges"),
    "outcome": say("Confirmed outcomes"),
    "review": say("Reviews"),
    "screened": say("Screenings"),
}
_OTHER_KINDS = say("Other additions")


class Withheld(Struct, frozen=True):
    kind: str
    author: str
    verdict: Verdict
    count: int

    @property
    def message(self) -> Message:
        what = _KINDS.get(self.kind, _OTHER_KINDS)
        return say("{what} by {who}: {n}", what=what, who=self.author, n=self.count)


class Laptop(Struct, frozen=True, kw_only=True):
    name: str
    state: State
    workers: list[str]
    villages: list[str]
    packs: bool
    last_sync: datetime | None
    """By its own clock."""
    heard: datetime | None
    """When the clinic read that sync, by the clinic's."""
    clock_error_s: int
    """The least by which its clock was ahead, or if negative behind. 0: nothing shows it wrong."""
    patients: int | None
    screenings: int | None
    unconfirmed: int
    """Events for it that it has not yet said it has."""
    version: str | None
    needs_old_sheet: bool
    withheld: list[Withheld]

    @property
    def clock(self) -> Message:
        minutes = abs(self.clock_error_s) // 60
        if not minutes:
            return say("Looks right") if self.heard else say("{text}", text="–")
        span = say("{n} min", n=minutes) if minutes < 120 else say("{n} h", n=round(minutes / 60))
        span = say("{n} days", n=round(minutes / 1440)) if minutes >= 2880 else span
        ahead = self.clock_error_s > 0
        return say("{span} ahead", span=span) if ahead else say("{span} behind", span=span)


class Place(Struct, frozen=True, kw_only=True):
    laptop: str | None
    """This field laptop's name. None on any other computer."""
    laptops: int
    """How many this clinic has in service."""
    syncs: bool = True
    last_sync: datetime | None
    clinic_wrote: datetime | None = None
    """The time of the newest that a field laptop has had from the clinic."""
    unconfirmed: int = 0
    """A field laptop's own screenings that the clinic has not yet said it has."""


def laptops(store: Store) -> list[Laptop]:
    """By name, the retired last."""
    with store.session.reading(Permission.SCREEN) as db:
        known = [] if membership.is_field_laptop(db) else peers.by_name(db).values()
        found = [_described(db, peer, store.session.key) for peer in known]
    return sorted(found, key=lambda laptop: (laptop.state is State.RETIRED, laptop.name.casefold()))


def laptop_named(store: Store, name: str) -> Laptop:
    with store.session.reading(Permission.SCREEN) as db:
        return _described(db, peers.named(db, name), store.session.key)


def place(store: Store) -> Place:
    with store.session.reading(Permission.SCREEN) as db:
        at = setting(db, LAST_SYNC)
        last = datetime.fromisoformat(at) if at else None
        if not membership.is_field_laptop(db):
            count, syncs = len(peers.in_service(db)), membership.syncs(db)
            return Place(laptop=None, laptops=count, syncs=syncs, last_sync=last)
        sql = """SELECT count(*) FROM events WHERE kind = 'screened'
            AND id IN (SELECT event FROM outbox UNION ALL SELECT event FROM journal)"""
        return Place(
            laptop=shared_settings.received(db).name,
            laptops=0,
            last_sync=last,
            clinic_wrote=peers.every(db)[0].wrote,
            unconfirmed=value(db, sql),
        )


def _described(db: Database, peer: Peer, key: bytes) -> Laptop:
    status = peer.status
    kinds = ", ".join(f"'{kind}'" for kind in _KINDS)
    sql = f"""SELECT iif(kind IN ({kinds}), kind, 'other') AS shown, author, verdict, count(*)
        FROM withheld WHERE peer = ? GROUP BY shown, author, verdict
        ORDER BY shown = 'other', shown"""
    rows = db.execute(sql, (peer.id,))
    return Laptop(
        name=peer.name,
        state=State.RETIRED if peer.retired else State.JOINED if status else State.INVITED,
        workers=peer.workers,
        villages=peer.villages,
        packs=peer.packs,
        last_sync=peer.wrote,
        heard=peer.heard,
        clock_error_s=peer.clock_error_s,
        patients=status.patients if status else None,
        screenings=status.screenings if status else None,
        unconfirmed=outbox.waiting(db, peer),
        version=status.version if status else None,
        needs_old_sheet=bool(status and status.sheet != identity.public(key).receiving),
        withheld=[Withheld(kind, who, Verdict(verdict), n) for kind, who, verdict, n in rows],
    )
