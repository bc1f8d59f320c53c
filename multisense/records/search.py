"""Lists of screenings: search, the review queue and the follow-ups."""

from collections.abc import Iterator, Sized
from datetime import date, timedelta
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct
from sqlite_utils import Database

from multisense.clinical.bands import Action, Band
from multisense.errors import InputError
from multisense.records import clock, codes, ledger, names, villages
from multisense.records.database import value
from multisense.records.errors import LockedError
from multisense.records.events import Diagnosis
from multisense.records.figures import WITH_PARTICULARS, Figure
from multisense.records.record import Record
from multisense.records.roles import Permission
from multisense.records.session import StoreSection
from multisense.worker import Progress, ignore_progress

T = TypeVar("T")

PAGE = 50
MOST_PRESSING = "urgency DESC, due DESC, time, id"
_PROGRESS_EVERY = 200
_LARGEST_INTEGER = 2**63 - 1


class Filter(Struct, frozen=True, kw_only=True):
    """A screening must meet every condition that is given."""

    text: str = ""
    """All or the start of a name, clinic number or phone, or a visit's short code."""
    bands: tuple[Band, ...] = ()
    actions: tuple[Action, ...] = ()
    """The action taken."""
    village: str | None = None
    worker: str | None = None
    since: date | None = None
    until: date | None = None
    """Included."""
    reviewed: bool | None = None
    diagnosis: Diagnosis | None = None
    voided: bool = False
    """Those entered in error, in place of the others."""
    figure: Figure | None = None
    but_not: Figure | None = None
    among: tuple[str, ...] | None = None
    """Ids of screenings."""

    def __post_init__(self) -> None:
        if self.since and self.until and self.since > self.until:
            raise InputError(f"The first day, {self.since}, is after the last, {self.until}.")


EVERYTHING = Filter()


class Page(Struct, Generic[T], frozen=True):
    items: list[T]
    total: int
    """On all pages."""


class Search(StoreSection):
    def find(self, wanted: Filter = EVERYTHING, offset: int = 0, limit: int = PAGE) -> Page[Record]:
        """Newest first; with a text, the closest names first."""
        order = "cost, time DESC, id DESC" if wanted.text.strip() else "time DESC, id DESC"
        return self._page("searched", Permission.SCREEN, wanted, order, offset, limit)

    def review_queue(
        self, wanted: Filter = EVERYTHING, offset: int = 0, limit: int = PAGE
    ) -> Page[Record]:
        """Most urgent first; within a band, where the worker disagreed, then the longest wait."""
        order, also = "urgency DESC, disagreed DESC, time, id", "review IS NULL"
        return self._page("listed_queue", Permission.REVIEW, wanted, order, offset, limit, also)

    def follow_ups(
        self,
        by: date | None = None,
        offset: int = 0,
        limit: int = PAGE,
        wanted: Filter = EVERYTHING,
    ) -> Page[Record]:
        """Open ones due on or before a day, today by default: most urgent, then latest due."""
        with self._session.reading(Permission.SCREEN) as db:
            today = clock.today(db)
        action, also = "listed_follow_ups", due_by(by or today, today)
        return self._page(action, Permission.SCREEN, wanted, MOST_PRESSING, offset, limit, also)

    def every(self, wanted: Filter = EVERYTHING) -> Iterator[Record]:
        """Oldest first, in flat memory, as they were at the start. The store stays free."""
        with self._session.snapshot(Permission.SCREEN) as db:
            self._session.audit_view("listed_all")
            for record in stream(db, wanted):
                if self._session.locked:
                    raise LockedError
                yield record

    def villages(self) -> list[str]:
        with self._session.reading(Permission.SCREEN) as db:
            return [name for (name,) in db.execute("SELECT name FROM villages ORDER BY folded")]

    def workers(self) -> list[str]:
        """Everyone who has screened, on this laptop or another."""
        with self._session.reading(Permission.SCREEN) as db:
            found = [name for (name,) in db.execute("SELECT DISTINCT worker FROM screenings")]
        return sorted(found, key=names.fold)

    def _page(
        self,
        action: str,
        permission: Permission,
        wanted: Filter,
        order: str,
        offset: int,
        limit: int,
        *also: str,
    ) -> Page[Record]:
        with self._session.reading(permission) as db:
            found = page(db, wanted, order, offset, limit, *also)
        self._session.audit_list(action)
        return found


def page(
    db: Database, wanted: Filter, order: str, offset: int, limit: int, *also: str
) -> Page[Record]:
    source, parameters = selection(db, wanted, *also)
    sql = f"SELECT time, id {source} ORDER BY {order} {paging(offset, limit)}"
    keys = db.execute(sql, parameters).fetchall()
    total = value(db, f"SELECT count(*) {source}", *parameters)
    return Page(list(_records(db, iter(keys))), total)


def paging(offset: int, limit: int) -> str:
    if not (0 <= offset <= _LARGEST_INTEGER and 0 <= limit <= _LARGEST_INTEGER):
        raise InputError(f"A page cannot start at {offset} and hold {limit} rows.")
    return f"LIMIT {limit:d} OFFSET {offset:d}"


def stream(
    db: Database, wanted: Filter, progress: Progress = ignore_progress, *, by_patient: bool = False
) -> Iterator[Record]:
    """Oldest first; `by_patient` keeps each patient's visits together."""
    total = count(db, wanted)
    source, parameters = selection(db, wanted)
    order = "patient, time, id" if by_patient else "time, id"
    keys = db.execute(f"SELECT time, id {source} ORDER BY {order}", parameters)
    for done, record in enumerate(_records(db, keys)):
        if done % _PROGRESS_EVERY == 0:
            progress(done / total)
        yield record


def count(db: Database, wanted: Filter, *also: str) -> int:
    source, parameters = selection(db, wanted, *also)
    return int(value(db, f"SELECT count(*) {source}", *parameters))


def selection(
    db: Database, wanted: Filter, *also: str, particulars: bool = False
) -> tuple[str, list[Any]]:
    """The FROM and WHERE clauses, and their values."""
    source = "screenings"
    parameters: list[Any] = []
    # Without the plus, the index by day would be used for a list that has a better one.
    by_day = wanted.since or wanted.voided or "review IS NULL" in also
    conditions = [*also, f"{'' if by_day else '+'}voided = {wanted.voided:d}"]
    if coded := codes.screenings_with(db, wanted.text):
        people = [ledger.find_patient(db, patient)[0] for patient in coded.values()]
        matching = f"SELECT number patient, 0 cost FROM patients WHERE id IN {_places(people)}"
        conditions, parameters = [*also, f"id IN {_places(coded)}"], [*people, *coded]
    elif wanted.text.strip():
        matching, parameters = names.matches(db, wanted.text)
    if wanted.text.strip():
        source = f"({matching}) CROSS JOIN screenings USING (patient)"
    for figure, holds in ((wanted.figure, 1), (wanted.but_not, 0)):
        if figure:
            conditions.append(f"{figure.condition(clock.today(db))} = {holds}")
    if particulars or wanted.figure or wanted.but_not:
        source += f" {WITH_PARTICULARS}"
    among = None if wanted.among is None else msgspec.json.encode(wanted.among).decode()
    compared = {
        "id IN (SELECT value FROM json_each(?))": among,
        "village = ?": wanted.village and villages.key(db, wanted.village),
        "worker = ? COLLATE NOCASE": wanted.worker,
        "day >= ?": wanted.since and wanted.since.isoformat(),
        "day <= ?": wanted.until and wanted.until.isoformat(),
        "(review IS NOT NULL) = ?": wanted.reviewed,
        "diagnosis = ?": wanted.diagnosis and wanted.diagnosis.value,
    }
    for condition, given in compared.items():
        if given is not None:
            conditions.append(condition)
            parameters.append(given)
    ranks: list[Any] = [band.rank for band in wanted.bands]
    for column, choices in (("band", ranks), ("action", [a.value for a in wanted.actions])):
        if choices:
            conditions.append(f"{column} IN {_places(choices)}")
            parameters += choices
    return f"FROM {source} WHERE {' AND '.join(conditions)}", parameters


def due_by(day: date, today: date) -> str:
    """SQL for an open follow-up that is due. A visit dated in the future must not hide one."""
    return f"follow_up IS NOT NULL AND (due <= '{day}' OR day > '{today + timedelta(1)}')"


def _places(values: Sized) -> str:
    return f"({', '.join('?' * len(values))})"


def _records(db: Database, keys: Iterator[tuple[int, str]]) -> Iterator[Record]:
    sql = f"""SELECT {ledger.ROW} FROM screenings JOIN patients ON number = patient
        WHERE time = ? AND screenings.id = ?"""
    return ledger.records(db, (db.execute(sql, key).fetchone() for key in keys))
