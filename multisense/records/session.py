"""One signed-in account's connection. Every read and write passes its check of the role."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime, timedelta
from pathlib import Path

from sqlite_utils import Database

from multisense.records import waiting_audit
from multisense.records.database import connect_or_read, explained, impatient, setting, transaction
from multisense.records.errors import (
    BusyError,
    ClinicOnlyError,
    DamagedStoreError,
    DiskError,
    ForbiddenError,
    LockedError,
)
from multisense.records.folder import DATABASE
from multisense.records.keys import login
from multisense.records.membership import is_field_laptop
from multisense.records.roles import Account, Permission, Role
from multisense.records.waiting_audit import AuditRow

SUSPECT = "check-at-sign-in"
"""A file left beside a store in which damage was met. The next sign-in then reads every page."""
_AT_THE_CLINIC = (Permission.REVIEW, Permission.ADMINISTER)
_VIEW_WAIT_MS = 20
_LISTS_NOTED_EVERY_S = 60
_correction: tuple[datetime, timedelta] | None = None
"""The true time when a person gave it, and how far the laptop's clock was from it."""


def now() -> datetime:
    """With the laptop's offset, so that a visit keeps the date on which it took place."""
    reading = datetime.now().astimezone()
    if _correction is None:
        return reading
    told, error = _correction  # The clock itself may have been put right since.
    return min(reading, reading + error, key=lambda moment: abs(moment - told))


def correct_clock(true_time: datetime | None) -> None:
    """`now` runs on from this time until the program ends. None goes back to the laptop's."""
    global _correction
    _correction = None
    if true_time:
        _correction = (true_time, true_time - now())


def find_account(db: Database, name: str) -> Account | None:
    sql = "SELECT name, role, active FROM accounts WHERE login = ?"
    row = db.execute(sql, (login(name),)).fetchone()
    return Account(row[0], Role(row[1]), bool(row[2])) if row else None


def all_accounts(db: Database) -> list[Account]:
    rows = db.execute("SELECT name, role, active FROM accounts ORDER BY login")
    return [Account(name, Role(role), bool(active)) for name, role, active in rows]


def insert_audit(db: Database, rows: Iterable[AuditRow]) -> None:
    """A row that came from a field laptop also has its name, and a digest that bars a repeat."""
    sql = "INSERT INTO audit VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
    db.conn.executemany(sql, ((*row, None, None)[:8] for row in rows))


def take_in_waiting_audit(db: Database, folder: Path, key: bytes) -> None:
    if waiting_audit.read(folder, key):
        with transaction(db):
            insert_audit(db, waiting_audit.read(folder, key))
    waiting_audit.clear(folder, key)


class Session:
    def __init__(
        self, folder: Path, db: Database, key: bytes, account: Account, *, writable: bool = True
    ) -> None:
        self.folder = folder
        self.account = account
        self.laptop: str = setting(db, "laptop")
        self._db, self._writable = db, writable
        self._key: bytes | None = key
        self._damaged = False
        self._unwritten: list[AuditRow] = []
        self._lists_noted: dict[str, float] = {}

    @property
    def locked(self) -> bool:
        return self._key is None

    @property
    def key(self) -> bytes:
        if self._key is None:
            raise LockedError
        return self._key

    def lock(self) -> None:
        if self.locked:
            return
        try:
            self._write_views()
            self._let_wait()
        finally:
            self._key = None
            self._db.close()

    @contextmanager
    def closed(self) -> Iterator[Callable[[bytes], None]]:
        """For a change of key, which the block announces by calling what it is given."""
        key = [self.key]
        self._write_views()
        self._db.close()
        self._key = None
        try:
            yield key.append
        finally:
            with explained():
                self._db, self._writable = connect_or_read(self.folder / DATABASE, key[-1])
            self._key = key[-1]

    @contextmanager
    def connection(self) -> Iterator[Database]:
        """Outside any transaction and any role: for the store's own upkeep."""
        if self.locked:
            raise LockedError
        with self.watching_for_damage():
            if not self._writable and not self._db.conn.in_transaction:  # Is there room now?
                earlier = self._db
                self._db, self._writable = connect_or_read(self.folder / DATABASE, self.key)
                earlier.close()
            yield self._db

    @contextmanager
    def watching_for_damage(self) -> Iterator[None]:
        if self._damaged:
            raise DamagedStoreError
        try:
            with explained():
                yield
        except DamagedStoreError:
            self._damaged = True
            with suppress(OSError):
                (self.folder / SUSPECT).touch(mode=0o600)
            raise

    @contextmanager
    def reading(self, permission: Permission) -> Iterator[Database]:
        """One unchanging view of the store, whatever other programs write meanwhile."""
        with self._allowed(permission, write=False) as db:
            yield db

    @contextmanager
    def snapshot(self, permission: Permission) -> Iterator[Database]:
        """Like `reading`, on a connection of its own: for a reader who may pause or walk away."""
        with self.reading(permission):
            db, _ = connect_or_read(self.folder / DATABASE, self.key)
        with self.watching_for_damage(), closing(db), transaction(db, write=False):
            yield db

    @contextmanager
    def writing(self, permission: Permission) -> Iterator[Database]:
        """All of the block or none of it, and on the disk when it ends."""
        with self._allowed(permission, write=True) as db:
            insert_audit(db, self._unwritten)
            yield db
        self._unwritten.clear()

    def audit(
        self,
        action: str,
        patient: str | None = None,
        screening: str | None = None,
        detail: str = "",
    ) -> None:
        """Call this inside `writing`. The trail outlives erasure: give it no patient's data."""
        insert_audit(self._db, [self._audit_row(action, patient, screening, detail)])

    def audit_view(
        self, action: str, patient: str | None = None, screening: str | None = None
    ) -> None:
        """A busy or full disk does not keep a record from a clinician: the entry then waits."""
        self._unwritten.append(self._audit_row(action, patient, screening, ""))
        self._write_views()

    def audit_export(
        self,
        permission: Permission,
        kind: str,
        patient: str | None = None,
        screening: str | None = None,
    ) -> None:
        """Check the role and note the export. A full disk does not keep records from rescue."""
        try:
            with self.writing(permission):
                self.audit("exported", patient, screening, kind)
        except DiskError:
            with self.reading(permission):
                self._unwritten.append(self._audit_row("exported", patient, screening, kind))
            self._let_wait()

    def unwritten_audit(self) -> list[AuditRow]:
        return waiting_audit.read(self.folder, self.key) + self._unwritten

    def _let_wait(self) -> None:
        if self._unwritten and waiting_audit.add(self.folder, self.key, self._unwritten):
            self._unwritten.clear()

    def audit_list(self, action: str) -> None:
        """Lists are asked for at every key and scroll, so each kind is noted once a minute."""
        moment = time.monotonic()
        if moment >= self._lists_noted.get(action, moment):
            self._lists_noted[action] = moment + _LISTS_NOTED_EVERY_S
            self.audit_view(action)

    @contextmanager
    def _allowed(self, permission: Permission, *, write: bool) -> Iterator[Database]:
        try:
            with self.connection() as db, transaction(db, write=write):
                # Read each time: an administrator may have changed it from another program.
                self.account = find_account(db, self.account.name) or self.account
                if not self.account.may(permission):
                    raise ForbiddenError
                if write and permission in _AT_THE_CLINIC and is_field_laptop(db):
                    raise ClinicOnlyError
                yield db
        except ForbiddenError:
            self.audit_view(f"refused_{permission}")
            raise

    def _write_views(self) -> None:
        if not self._unwritten or self._damaged:
            return
        with suppress(BusyError, DiskError):
            with self.connection() as db, impatient(db, _VIEW_WAIT_MS), transaction(db):
                insert_audit(db, self._unwritten)
            self._unwritten.clear()

    def _audit_row(self, *columns: str | None) -> AuditRow:
        return (now().isoformat(timespec="seconds"), self.account.name, *columns)


class StoreSection:
    """One subject of a `Store`, such as its patients or its drafts."""

    def __init__(self, session: Session) -> None:
        self._session = session
