"""Puts a backup in the store's place, losing nothing that can still be read."""

from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import UTC
from pathlib import Path
from typing import Any

from sqlite_utils import Database

from multisense.errors import InputError
from multisense.records import backups, database, events, keys, media, union
from multisense.records.database import explained, impatient, set_setting, transaction
from multisense.records.errors import (
    BusyError,
    DamagedStoreError,
    ForbiddenError,
    NewerFormatError,
    StoreError,
)
from multisense.records.folder import DATABASE, KEYRING, new_folder, store_exists, store_folder
from multisense.records.roles import Account, Permission, Role
from multisense.records.schema import FORMAT
from multisense.records.session import Session, find_account, now
from multisense.records.store import check_recovery_key

_GIVE_UP_AFTER = 2000
"""Unreadable events in a row."""


def restore(
    backup: Path,
    *,
    name: str = "",
    password: str = "",
    recovery_key: str | None = None,
    replace: bool = False,
    home: Path | None = None,
) -> Path | None:
    """Open the backup with one of its accounts, or with the recovery key.

    With `replace`, a store that is here is set aside, and the folder that holds it is returned.
    If it is the same store, whatever is still readable in it is added to what was restored.
    """
    folder = store_folder(home)
    backup = backup.parent if backup.name in (DATABASE, KEYRING) else backup
    if not (backup / DATABASE).is_file():
        raise InputError(f"{backup} is not a backup. Choose a folder that holds {DATABASE}.")
    if store_exists(home) and not replace:
        raise StoreError(f"There is a store in {folder}. To set it aside, restore with --replace.")
    if recovery_key is None:
        key = keys.unwrap(backup, name, password)
    else:
        key = keys.key_from_recovery(recovery_key)
        check_recovery_key(backup, key)
    aside = None
    try:
        database.verify(backup / DATABASE, key, in_full=True)
    except DamagedStoreError as error:
        raise StoreError(f"{backup} is damaged. Nothing was changed; try another.") from error
    with new_folder(folder) as partial:
        backups.copy_into(backup, partial, key)
        with explained(), closing(database.connect(partial / DATABASE, key)) as db:
            database.migrate(db)
            account = _restorer(db, name if recovery_key is None else None)
            _refuse_if_in_use(folder, key)
            _bring_up_to_date(db, folder, key)
            with transaction(db):
                set_setting(db, "laptop", events.new_id())
                Session(partial, db, key, account).audit("restored")
        if store_exists(home):
            stamp = f"{now().astimezone(UTC):%Y%m%dT%H%M%S%fZ}"
            aside = folder.with_name(backups.SET_ASIDE + stamp)
            folder.rename(aside)
    return aside


def _restorer(db: Database, name: str | None) -> Account:
    account = (
        Account("recovery key", Role.ADMINISTRATOR) if name is None else find_account(db, name)
    )
    if not account or not account.may(Permission.EXPORT):
        raise ForbiddenError
    return account


def _refuse_if_in_use(folder: Path, key: bytes) -> None:
    """A program that had the store open would go on saving into the folder set aside."""
    if not database.opens_with(folder / DATABASE, key):
        return
    try:
        with explained(), closing(database.connect(folder / DATABASE, key)) as db, impatient(db, 0):
            db.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN IMMEDIATE; COMMIT;")
    except BusyError as error:
        raise StoreError("The store is open. Close MultiSense, then restore.") from error


def _bring_up_to_date(db: Database, folder: Path, key: bytes) -> None:
    """From the store and the automatic backups here: so a restore undoes no erasure."""
    newest = [backup.folder for backup in backups.own_backups(folder, key)[:1]]
    for path in (source / DATABASE for source in (folder, *newest)):
        if database.opens_with(path, key):
            with transaction(db):
                for row, kept in _readable_events(path, key):
                    union.absorb(db, [row], kept)


def _readable_events(path: Path, key: bytes) -> Iterator[tuple[Any, list[media.Medium]]]:
    """SQLCipher gives up on a connection at the first bad page, so each failure starts anew."""
    position = failures = 0
    next_event = f"SELECT rowid, {events.COLUMNS} FROM events WHERE rowid >= ? LIMIT 1"
    while failures < _GIVE_UP_AFTER:
        row = None
        with suppress(DamagedStoreError), explained(), closing(database.look_at(path, key)) as db:
            if database.value(db, "PRAGMA user_version") > FORMAT:
                raise NewerFormatError
            while row := db.execute(next_event, (position,)).fetchone():
                position, failures = row[0], 0
                rows = db.execute("SELECT * FROM media WHERE event = ?", (row[1],))
                kept = [media.Medium(*medium) for medium in rows]
                yield row[1:], kept
                position, row = position + 1, None
            return
        if row:  # The event was read, but not its media.
            yield row[1:], []
        position, failures = position + 1, failures + 1
