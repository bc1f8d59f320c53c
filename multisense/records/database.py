"""Opens a SQLCipher file, having first made sure, without writing, that it is ours and whole."""

import errno
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sqlcipher3 import dbapi2 as sqlcipher
from sqlite_utils import Database

from multisense.errors import InputError
from multisense.records.errors import (
    BusyError,
    DamagedStoreError,
    DiskError,
    NewerFormatError,
    StoreError,
)
from multisense.records.schema import FORMAT, migrations

WAIT_MS = 300_000
"""For another writer. The longest one is the import of a large bundle."""
CHECKED_IN_FULL_UP_TO = 32 << 20
"""Bytes. Each page of a larger store is authenticated as it is read, and by the daily backup."""
_CACHE_KB = 32_000

# SQLite's primary result codes: https://www.sqlite.org/rescode.html
_ERRORS: dict[int, type[BusyError | DamagedStoreError | DiskError]] = {
    5: BusyError,
    8: DiskError,
    10: DiskError,
    11: DamagedStoreError,
    13: DiskError,
    14: DiskError,
    26: DamagedStoreError,
}


@contextmanager
def explained() -> Iterator[None]:
    """Turns the database's errors into ours."""
    try:
        yield
    except sqlcipher.Error as error:
        known = _ERRORS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        raise known() if known else StoreError(f"The store failed: {error}") from error
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EROFS):
            raise
        raise DiskError from error
    except UnicodeEncodeError as error:
        raise InputError("The text holds a broken character. Type it again.") from error


def connect(path: Path, key: bytes, *, read_only: bool = False) -> Database:
    """No check is made, and a missing file is not created."""
    # Not `as_uri`: SQLite refuses the host name that it gives to a Windows network path.
    escaped = path.absolute().as_posix().replace("%", "%25").replace("?", "%3f").replace("#", "%23")
    connection = sqlcipher.connect(
        f"file:///{escaped.removeprefix('/')}?mode={'ro' if read_only else 'rw'}",
        uri=True,
        timeout=WAIT_MS / 1000,
        isolation_level=None,
        check_same_thread=False,
    )
    try:
        connection.executescript(
            f"""
            PRAGMA key = "x'{key.hex()}'";
            PRAGMA cipher_log_level = NONE;
            PRAGMA cipher_compatibility = 4;
            PRAGMA temp_store = MEMORY;
            PRAGMA secure_delete = ON;
            PRAGMA foreign_keys = ON;
            PRAGMA synchronous = FULL;
            PRAGMA fullfsync = ON;
            PRAGMA cache_size = -{_CACHE_KB};
            PRAGMA journal_size_limit = {16 << 20};
            """
        )
        return Database(connection, execute_plugins=False)
    except BaseException:
        connection.close()
        raise


def create(path: Path, key: bytes) -> Database:
    path.touch(mode=0o600, exist_ok=False)  # SQLite gives its journals the same mode.
    with explained():
        return connect(path, key)


def opens_with(path: Path, key: bytes) -> bool:
    """A wrong key and a damaged first page look the same."""
    try:
        with explained(), closing(look_at(path, key)) as db:
            return bool(value(db, "PRAGMA user_version"))
    except (DamagedStoreError, DiskError):
        return False


def look_at(path: Path, key: bytes) -> Database:
    """Closing a writable connection would fold a crashed session's log into the file, and a
    read-only one would leave an empty log behind."""
    return connect(path, key, read_only=path.with_name(f"{path.name}-wal").exists())


def verify(path: Path, key: bytes, *, in_full: bool) -> None:
    if not path.is_file() or not path.stat().st_size:
        raise DamagedStoreError
    with explained(), closing(look_at(path, key)) as db:
        found = value(db, "PRAGMA user_version")
        if found > FORMAT:
            raise NewerFormatError
        thorough = in_full or path.stat().st_size <= CHECKED_IN_FULL_UP_TO
        if found < 1 or (thorough and value(db, "PRAGMA quick_check(1)") != "ok"):
            raise DamagedStoreError


def migrate(db: Database) -> None:
    """All the pending steps or none. Of two programs that start at once, one does the work."""
    db.execute("PRAGMA journal_mode = WAL")
    if is_outdated(db):
        with transaction(db):
            migrations.apply(db)


def is_outdated(db: Database) -> bool:
    return bool(value(db, "PRAGMA user_version") < FORMAT)


@contextmanager
def transaction(db: Database, *, write: bool = True) -> Iterator[None]:
    """A writer takes the lock first: one that began by reading could not wait its turn."""
    db.conn.execute("BEGIN IMMEDIATE" if write else "BEGIN")
    try:
        yield
        db.conn.execute("COMMIT")
    finally:
        if db.conn.in_transaction:
            db.conn.execute("ROLLBACK")


@contextmanager
def impatient(db: Database, wait_ms: int) -> Iterator[None]:
    db.execute(f"PRAGMA busy_timeout = {wait_ms}")
    try:
        yield
    finally:
        db.execute(f"PRAGMA busy_timeout = {WAIT_MS}")


def value(db: Database, sql: str, *parameters: Any) -> Any:
    """The first column of the first row, or None."""
    row = db.execute(sql, parameters).fetchone()
    return row and row[0]


def setting(db: Database, name: str) -> Any:
    return value(db, "SELECT value FROM settings WHERE name = ?", name)


def set_setting(db: Database, name: str, new: str | int | None) -> None:
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, new))
