"""The copies of a store that are on this laptop: automatic backups, and stores set aside."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import msgspec
from msgspec import Struct, structs
from sqlite_utils import Database

from multisense.records import database, keys, media, sealed_files
from multisense.records.errors import DamagedStoreError
from multisense.records.folder import (
    DATABASE,
    KEYRING,
    MEDIA,
    SET_ASIDE,
    backup_folder,
    replace_file,
    store_folder,
)

STAMP = "%Y%m%dT%H%M%SZ"
SAVED_HERE = "backups_saved_here"
"""A setting: the backups that somebody made on the laptop's own disk."""
OTHER_KEYS = "other_keys"
"""A setting: the keys, in hex, of other stores whose records were restored into this one."""
_CONTENTS = "contents.json"


class Backup(Struct, frozen=True):
    folder: Path
    at: datetime


class Contents(Struct, frozen=True):
    """What a backup needs. With this, it is checked and its media are kept without its key."""

    database: str
    keyring: str
    """Checksums."""
    media: list[str]
    events: int
    """How many the store had been given. It measures work done, whatever the clock says."""


def automatic_backups(home: Path | None = None) -> list[Backup]:
    """Newest first. They are numbered, so the order does not rest on the clock."""
    found = []
    for folder in sorted(backup_folder(store_folder(home)).glob("[0-9]" * 6 + "-*Z"), reverse=True):
        with suppress(ValueError):
            at = datetime.strptime(folder.name.partition("-")[2], STAMP).replace(tzinfo=UTC)
            found.append(Backup(folder, at))
    return found


def own_backups(store: Path, key: bytes) -> list[Backup]:
    """Those of another store that was here before are never changed or rotated away."""
    return [backup for backup in automatic_backups(store.parent) if has_key(backup.folder, key)]


def own_copies(store: Path, key: bytes) -> Iterator[Path]:
    yield from (backup.folder for backup in own_backups(store, key))
    yield from (folder for folder in store.parent.glob(f"{SET_ASIDE}*") if has_key(folder, key))


def all_copies(db: Database, store: Path, key: bytes) -> Iterator[tuple[Path, bytes]]:
    """Every copy on this laptop that may hold one of the store's patients, with its key."""
    for its_key in (key, *map(bytes.fromhex, remembered(db, OTHER_KEYS))):
        saved = (path for path in map(Path, remembered(db, SAVED_HERE)) if has_key(path, its_key))
        yield from ((folder, its_key) for folder in (*own_copies(store, its_key), *saved))


def remember(db: Database, setting: str, item: str) -> None:
    database.set_setting(db, setting, json.dumps(sorted({*remembered(db, setting), item})))


def remembered(db: Database, setting: str) -> list[str]:
    return list(json.loads(database.setting(db, setting) or "[]"))


def has_key(folder: Path, key: bytes) -> bool:
    """Whether this is a copy of the store with that key, however damaged."""
    if keys.is_sealed_with(folder, key) or database.opens_with(folder / DATABASE, key):
        return True
    from multisense.records.pages import Pages  # Its library is needed only after damage.

    return Pages(folder / DATABASE, key).fits_key


def is_sound(folder: Path, key: bytes) -> bool:
    """Whether every page of its database authenticates."""
    try:
        database.verify(folder / DATABASE, key, in_full=True)
    except DamagedStoreError:
        return False
    return True


def is_as_written(folder: Path) -> bool:
    """Whether a backup's database and passwords match their checksums, if it has any."""
    listed = contents(folder)
    if listed is None:
        return not (folder / _CONTENTS).exists()
    return (listed.database, listed.keyring) == _checksums(folder)


def media_folders(copy: Path) -> list[Path]:
    """A backup on a stick has its own media. The automatic ones share a folder beside them."""
    return [copy / MEDIA, copy.parent / MEDIA]


def contents(folder: Path) -> Contents | None:
    with suppress(OSError, msgspec.DecodeError, UnicodeError):
        return msgspec.json.decode((folder / _CONTENTS).read_bytes(), type=Contents)
    return None


def events_given(db: Database) -> int:
    return int(database.value(db, "SELECT max(rowid) FROM events") or 0)


def needed_files(db: Database) -> set[str]:
    """Of a backup. Format 1 had none."""
    return media.files(db, ("media", "site_files")) if "site_files" in db.table_names() else set()


def list_contents(folder: Path, files: set[str], events: int) -> None:
    _write_contents(folder, Contents(*_checksums(folder), sorted(files), events))


def share_keyring(store: Path, key: bytes) -> None:
    """So that a password or a role that was taken away opens no copy on this laptop either."""
    if not keys.is_sealed_with(store, key):
        return
    today = (store / KEYRING).read_bytes()
    checksum = sealed_files.checksum(today)
    for folder in own_copies(store, key):
        if _checksum(folder / KEYRING) != checksum:
            replace_file(folder / KEYRING, today)
        if (listed := contents(folder)) and listed.keyring != checksum:
            _write_contents(folder, structs.replace(listed, keyring=checksum))


def sweep_shared_media(store: Path) -> None:
    listed = (contents(backup.folder) for backup in automatic_backups(store.parent))
    wanted = {name for each in listed if each for name in each.media}
    for path in sealed_files.others(backup_folder(store) / MEDIA, wanted):
        path.unlink()


def _write_contents(folder: Path, listed: Contents) -> None:
    replace_file(folder / _CONTENTS, msgspec.json.encode(listed))


def _checksums(folder: Path) -> tuple[str, str]:
    return _checksum(folder / DATABASE), _checksum(folder / KEYRING)


def _checksum(path: Path) -> str:
    with suppress(OSError), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
    return ""
