"""Backups. Each is a folder shaped like the store's own, and encrypted with the same key."""

import shutil
from collections.abc import Iterable
from contextlib import closing, suppress
from datetime import UTC, timedelta
from pathlib import Path

from sqlite_utils import Database

from multisense.message import say
from multisense.records import (
    copies,
    database,
    draft_privacy,
    escrow,
    keys,
    media,
    sealed_files,
    site_files,
)
from multisense.records import scrub as scrubbing
from multisense.records.copies import STAMP, Backup, own_backups
from multisense.records.copies import automatic_backups as automatic_backups
from multisense.records.database import explained, impatient, transaction, value
from multisense.records.errors import BusyError, DiskError, StoreError
from multisense.records.folder import (
    DATABASE,
    MEDIA,
    backup_folder,
    check_destination,
    new_folder,
    one_at_a_time,
)
from multisense.records.roles import Permission
from multisense.records.session import Session, StoreSection, all_accounts, insert_audit, now
from multisense.records.waiting_audit import AuditRow

KEPT = 7
EVERY = timedelta(hours=20)
"""Under a day, so that a laptop used at about the same hour is backed up on every day."""
MANY_EVENTS = 500
"""So much work calls for a backup, and outdates the oldest, whatever the clock says."""
_RECENT = timedelta(days=45)
_SPARE_BYTES = 200 << 20


class DamagedCopyError(StoreError):
    """The store's database is sound, but a backup or a file of media is not."""


class Backups(StoreSection):
    def save_to(self, folder: Path) -> Path:
        """Make a backup in a new folder inside `folder`, such as a USB stick, and return it."""
        session, store = self._session, self._session.folder
        target = folder / f"multisense-backup-{now().astimezone(UTC):{STAMP}}"
        check_destination(target, store, overwrite=False)
        session.audit_export(Permission.EXPORT, "backup")
        if folder.stat().st_dev == store.stat().st_dev:
            # So that an erasure finds it.
            with suppress(DiskError), session.writing(Permission.EXPORT) as db:
                copies.remember(db, copies.SAVED_HERE, str(target.absolute()))
        with session.watching_for_damage(), one_at_a_time(store):
            database.verify(store / DATABASE, session.key, in_full=True)
            with new_folder(target, store.parent) as partial:
                waiting = session.unwritten_audit()
                _, lost = _copy(store, partial, session.key, partial / MEDIA, waiting)
        _tell_if_incomplete(target, lost)
        return target

    def make_if_due(self, *, at_once: bool = False) -> Path | None:
        """The daily backup, and the store's upkeep. Any thread may call this at any time."""
        session, store = self._session, self._session.folder
        with session.watching_for_damage(), one_at_a_time(store):
            key = session.key
            with closing(database.connect(store / DATABASE, key)) as db:
                with suppress(BusyError, DiskError), explained(), impatient(db, 0):
                    _tidy(db)
                try:
                    due = at_once or _is_due(db, own_backups(store, key))
                    return rotate(store, key) if due else None
                finally:  # A deletion must not wait for room for a backup.
                    scrubbing.scrub(db, store, key)
                    copies.share_keyring(store, key)

    def check(self) -> None:
        """Read and authenticate the store, its media and its automatic backups.

        Raises `DamagedStoreError` for the store's database, and `DamagedCopyError` for the rest.
        """
        session, store = self._session, self._session.folder
        with session.watching_for_damage(), one_at_a_time(store):
            database.verify(store / DATABASE, session.key, in_full=True)
            with session.reading(Permission.SCREEN) as db:
                sql = "SELECT screening, pathway, file FROM media WHERE file > ''"
                faults = [
                    f"The {pathway} sample of screening {screening} is damaged."
                    for screening, pathway, file in db.execute(sql)
                    if not sealed_files.is_sound(store / MEDIA / file)
                ]
            faults += damaged_backups(store, session.key)
        if faults:
            raise DamagedCopyError("\n".join([*faults, HOW_TO_MEND]))


HOW_TO_MEND = (
    "Run `multisense records check --mend`. What stays damaged after that needs "
    "`multisense records restore --replace`, with a backup from another disk."
)


def damaged_backups(store: Path, key: bytes | None = None) -> list[str]:
    """A sentence for each. Without the key, a backup in format 1 cannot be checked."""
    backups = own_backups(store, key) if key else automatic_backups(store.parent)
    needs = {b.folder: set(c.media if (c := copies.contents(b.folder)) else ()) for b in backups}
    shared = backup_folder(store) / MEDIA
    bad = {n for n in set().union(*needs.values()) if not sealed_files.is_sound(shared / n)}
    return [
        f"The backup {folder} is damaged."
        for folder, files in needs.items()
        if files & bad or not _is_whole(folder, key)
    ]


def scrub(session: Session) -> None:
    """Clear what was just deleted from every copy on this laptop."""
    with (
        session.watching_for_damage(),
        one_at_a_time(session.folder),
        closing(database.connect(session.folder / DATABASE, session.key)) as db,
    ):
        scrubbing.scrub(db, session.folder, session.key)


def rotate(store: Path, key: bytes) -> Path:
    """Make an automatic backup. Old ones go only once the store has proved sound."""
    database.verify(store / DATABASE, key, in_full=True)
    earlier, shared = own_backups(store, key), backup_folder(store) / MEDIA
    _make_room(store, earlier)
    newest = automatic_backups(store.parent)[:1]
    number = int(newest[0].folder.name.partition("-")[0]) + 1 if newest else 1
    target = backup_folder(store) / f"{number:06}-{now().astimezone(UTC):{STAMP}}"
    with new_folder(target, store.parent) as partial:
        files, lost = _copy(store, partial, key, shared)
    for name in files:
        sealed_files.copy(name, [shared], store / MEDIA)  # Mends the store's own, if need be.
    whole = [b for b in earlier if b.folder.exists() and _is_whole(b.folder, key)]
    kept = _still_wanted(whole, _events(target))
    for old in set(earlier) - set(kept):
        shutil.rmtree(old.folder, ignore_errors=True)
    copies.sweep_shared_media(store)
    _tell_if_incomplete(target, lost)
    return target


def _tell_if_incomplete(backup: Path, lost: set[str]) -> None:
    if lost:
        raise DamagedCopyError(
            say(
                "The backup is in {path}, but lacks damaged films or recordings: {n}. Ask the "
                "administrator to check the records (multisense records check).",
                path=str(backup),
                n=len(lost),
            )
        )


def _is_due(db: Database, earlier: list[Backup]) -> bool:
    return (
        not earlier
        or abs(now() - earlier[0].at) >= EVERY
        or copies.events_given(db) - _events(earlier[0].folder) >= MANY_EVENTS
    )


def _still_wanted(earlier: list[Backup], events: int) -> list[Backup]:
    """Of the backups before the one just made, newest first.

    The oldest goes when the clock and the work both show that time has passed, or when much work
    does. Otherwise the new backup is a spare, and takes the place of the last spare.
    """
    kept = list(earlier)
    while len(kept) >= KEPT:
        counts = [_events(backup.folder) for backup in kept[-KEPT:]]
        recent = sum(timedelta() < now() - backup.at <= _RECENT for backup in kept)
        is_outdated = events != counts[0] or counts[-2:] == [counts[-1]] * 2
        if not (recent >= KEPT - 1 and is_outdated) and events - counts[0] < MANY_EVENTS:
            break
        kept.pop()
    return kept[-KEPT:]


def _events(folder: Path) -> int:
    return listed.events if (listed := copies.contents(folder)) else 0


def _is_whole(folder: Path, key: bytes | None) -> bool:
    if key and not copies.contents(folder) and not copies.is_sound(folder, key):
        return False
    return copies.is_as_written(folder)


def _make_room(store: Path, earlier: list[Backup]) -> None:
    """Backups must not take the room that the next visit needs. The newest always stays."""
    shared = {path.name for path in (backup_folder(store) / MEDIA).glob("*")}
    new = [*store.glob(f"{DATABASE}*"), *sealed_files.others(store / MEDIA, shared)]
    lacking = _size(new) + _SPARE_BYTES - shutil.disk_usage(store).free
    sizes = {old.folder: _size(old.folder.iterdir()) for old in reversed(earlier[1:])}
    if lacking > sum(sizes.values()):
        raise DiskError
    for folder, size in sizes.items():
        if lacking > 0:
            shutil.rmtree(folder, ignore_errors=True)
            lacking -= size


def _size(paths: Iterable[Path]) -> int:
    total = 0
    for path in paths:
        with suppress(FileNotFoundError):  # Another program is at work.
            total += path.stat().st_size
    return total


def _tidy(db: Database) -> None:
    if value(db, "SELECT 1 FROM draft_media"):
        with transaction(db):
            draft_privacy.expire_recordings(db, now())
    media.sweep(db)
    media.move_to_files(db)
    if value(db, "PRAGMA freelist_count") * 2 > value(db, "PRAGMA page_count"):
        db.execute("VACUUM")
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _copy(
    store: Path, folder: Path, key: bytes, media_folder: Path, unwritten: Iterable[AuditRow] = ()
) -> tuple[set[str], set[str]]:
    """Returns the files of media that were copied, and those that are damaged everywhere."""
    with explained(), closing(database.duplicate(store / DATABASE, folder / DATABASE, key)) as db:
        own, events = set(), copies.events_given(db)
        with transaction(db):
            # A draft would be stale when restored, and holds recordings that may never get consent.
            db.execute("DELETE FROM drafts")
            if not database.is_outdated(db):  # Or it is about to be migrated.
                insert_audit(db, unwritten)
                site_files.pack(db, store.parent, media_folder)
                own = media.files(db)
        # Without a write-ahead log, a copy can be read from a write-protected stick.
        db.execute("PRAGMA journal_mode = DELETE")
        sources = sealed_files.folders_of(store)
        lost = {name for name in own if not sealed_files.copy(name, sources, media_folder)}
        files = copies.needed_files(db) - lost
        keys.write(folder, key, keys.readable_slots(store, key), all_accounts(db))
        escrow.write(db, folder, key)
    copies.list_contents(folder, files, events)
    return own - lost, lost
