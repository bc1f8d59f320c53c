"""Backups. Each is a folder shaped like the store's own, and encrypted with the same key."""

import shutil
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

import msgspec
from filelock import FileLock
from sqlcipher3 import dbapi2 as sqlcipher
from sqlite_utils import Database

from multisense.records import database, events, keys, projection, union
from multisense.records.database import explained, impatient, set_setting, setting, transaction
from multisense.records.errors import DamagedStoreError, DiskError, NewerFormatError
from multisense.records.folder import (
    DATABASE,
    PARTIAL,
    check_destination,
    new_folder,
    store_folder,
)
from multisense.records.roles import Permission
from multisense.records.session import Session, StoreSection, now

SET_ASIDE = "records-set-aside-"
KEPT = 7
EVERY = timedelta(hours=20)
"""Under a day, so that a laptop used at about the same hour is backed up on every day."""
_SPARE_BYTES = 200 << 20
_READER_WAIT_MS = 5000
_STAMP = "%Y%m%dT%H%M%SZ"


class Backup(msgspec.Struct, frozen=True):
    folder: Path
    at: datetime


def backup_folder(store: Path) -> Path:
    return store.parent / "backups"


def one_at_a_time(store: Path) -> FileLock:
    """Held, across programs, to change the backups. So an erasure misses none that is under way."""
    return FileLock(store.parent / "backups.lock", mode=0o600)


def _remove_unfinished(store: Path) -> None:
    for folder in backup_folder(store).glob(f".*{PARTIAL}"):
        shutil.rmtree(folder, ignore_errors=True)


def automatic_backups(home: Path | None = None) -> list[Backup]:
    """Newest first. They are numbered, so a wrong date cannot make rotation drop the newest."""
    found = []
    for folder in sorted(backup_folder(store_folder(home)).glob("[0-9]" * 6 + "-*Z"), reverse=True):
        with suppress(ValueError):
            at = datetime.strptime(folder.name.partition("-")[2], _STAMP).replace(tzinfo=UTC)
            found.append(Backup(folder, at))
    return found


def own_backups(store: Path, key: bytes) -> list[Backup]:
    """Those of a store that was here before this one are never changed or rotated away."""
    found = automatic_backups(store.parent)
    return [backup for backup in found if database.opens_with(backup.folder / DATABASE, key)]


class Backups(StoreSection):
    def save_to(self, folder: Path) -> Path:
        """Make a backup in a new folder inside `folder`, such as a USB stick, and return it."""
        session = self._session
        target = folder / f"multisense-backup-{now().astimezone(UTC):{_STAMP}}"
        check_destination(target, session.folder, overwrite=False)
        with session.writing(Permission.EXPORT):
            session.audit("exported", detail="backup")
        self.check()
        with session.watching_for_damage(), new_folder(target) as partial:
            copy_into(session.folder, partial, session.key)
        return target

    def make_if_due(self) -> Path | None:
        """The daily backup. It has its own connection, so any thread may call it at any time."""
        session = self._session
        with session.watching_for_damage(), one_at_a_time(session.folder):
            key = session.key
            earlier = own_backups(session.folder, key)
            due = not earlier or abs(now() - earlier[0].at) >= EVERY
            made = rotate(session.folder, key) if due else None
            _scrub(session.folder, key)
            return made

    def check(self) -> None:
        """Read and authenticate every page. Raises `DamagedStoreError`."""
        with self._session.watching_for_damage():
            database.verify(self._session.folder / DATABASE, self._session.key, in_full=True)


def rotate(store: Path, key: bytes) -> Path:
    """An old backup goes only once the store has proved sound, and the newest never does."""
    root, earlier = backup_folder(store), own_backups(store, key)
    database.verify(store / DATABASE, key, in_full=True)
    _remove_unfinished(store)
    # Backups must not take the room that the next visit needs.
    needed = sum(file.stat().st_size for file in store.glob(f"{DATABASE}*")) + _SPARE_BYTES
    while shutil.disk_usage(store).free < needed:
        if len(earlier) < 2:
            raise DiskError
        shutil.rmtree(earlier.pop().folder, ignore_errors=True)
    newest = automatic_backups(store.parent)[:1]
    number = int(newest[0].folder.name.partition("-")[0]) + 1 if newest else 1
    target = root / f"{number:06}-{now().astimezone(UTC):{_STAMP}}"
    with new_folder(target) as partial:
        copy_into(store, partial, key)
    for old in earlier[KEPT - 1 :]:
        shutil.rmtree(old.folder, ignore_errors=True)
    return target


def copy_into(source: Path, folder: Path, key: bytes) -> None:
    """SQLite's online backup, of one moment's state. Verify the source first."""
    with (
        explained(),
        closing(database.look_at(source / DATABASE, key)) as original,
        closing(database.create(folder / DATABASE, key)) as duplicate,
    ):
        try:
            original.conn.backup(duplicate.conn)
        except sqlcipher.Error as error:  # It carries no code, and the source was verified.
            raise DiskError from error
        # A draft would be stale when restored, and holds recordings that may never get consent.
        duplicate.execute("DELETE FROM drafts")
        # Without a write-ahead log, a copy can be read from a write-protected stick.
        duplicate.execute("PRAGMA journal_mode = DELETE")
    keys.write_slots(folder, keys.readable_slots(source))


def scrub(session: Session) -> None:
    """Clear what was just deleted from the log and from the backups beside the store."""
    with session.watching_for_damage(), one_at_a_time(session.folder):
        _scrub(session.folder, session.key)


def _scrub(store: Path, key: bytes) -> None:
    """The setting stays until all is done, so an interrupted scrub is taken up again."""
    with closing(database.connect(store / DATABASE, key)) as db:
        if not (pending := setting(db, projection.SCRUB)):
            return
        _remove_unfinished(store)
        for backup in own_backups(store, key):
            try:
                _carry_deletions(db, backup.folder, key)
            except DamagedStoreError:  # It could never be restored, but parts could be read.
                database.verify(store / DATABASE, key, in_full=True)
                shutil.rmtree(backup.folder)
        for folder in store.parent.glob(f"{SET_ASIDE}*"):
            with suppress(DamagedStoreError, NewerFormatError):
                database.verify(folder / DATABASE, key, in_full=True)
                _carry_deletions(db, folder, key)
        with impatient(db, _READER_WAIT_MS):
            blocked = database.value(db, "PRAGMA wal_checkpoint(TRUNCATE)")
        if not blocked:
            done = (projection.SCRUB, pending)
            db.execute("DELETE FROM settings WHERE name = ? AND value = ?", done)


def _carry_deletions(source: Database, folder: Path, key: bytes) -> None:
    """Repeat every erasure and withdrawal of consent in another copy of the store."""
    sql = f"""SELECT {events.COLUMNS} FROM events WHERE patient IN (SELECT id FROM erased)
        UNION ALL SELECT {events.COLUMNS} FROM events WHERE kind = 'consent_withdrawn'"""
    if not (deletions := source.execute(sql).fetchall()):
        return
    with explained(), closing(database.connect(folder / DATABASE, key)) as target:
        database.migrate(target)
        with transaction(target):
            union.absorb(target, deletions, ())
            set_setting(target, projection.SCRUB, None)
        target.execute("PRAGMA journal_mode = DELETE")
