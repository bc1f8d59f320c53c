"""Opens a SQLCipher file, having first made sure, without writing, that it is ours and whole."""

import errno
import os
import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sqlcipher3 import dbapi2 as sqlcipher
from sqlite_utils import Database

from multisense import causes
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
SCRUB = "scrub"
"""A setting that is present while deleted data may remain in the log or in another copy."""
LAST_DELETION = "last_deletion"
"""A setting that changes with each deletion, so that sync knows what on a stick is outdated."""
_WITHOUT_LOCKS = f"ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none"
"""In exclusive mode, this reads a write-ahead log without making a file to index it."""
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
        if error.errno not in (errno.ENOSPC, errno.EROFS, errno.EDQUOT, errno.EFBIG):
            raise
        locked = causes.explained(error) if error.errno == errno.EROFS else None
        raise DiskError(locked.message if locked else None) from error
    except UnicodeEncodeError as error:
        raise InputError("The text holds a broken character. Type it again.") from error


def connect(path: Path, key: bytes, mode: str = "rw", salt: bytes = b"") -> Database:
    """No check is made, and a missing file is not created. `mode` goes into SQLite's URI."""
    # Not `as_uri`: SQLite refuses the host name that it gives to a Windows network path.
    escaped = path.absolute().as_posix().replace("%", "%25").replace("?", "%3f").replace("#", "%23")
    connection = sqlcipher.connect(
        f"file:///{escaped.removeprefix('/')}?mode={mode}",
        uri=True,
        timeout=WAIT_MS / 1000,
        isolation_level=None,
        check_same_thread=False,
    )
    try:
        connection.executescript(
            f"""
            PRAGMA key = "x'{(key + salt).hex()}'";
            PRAGMA cipher_log_level = NONE;
            PRAGMA locking_mode = {"EXCLUSIVE" if mode == _WITHOUT_LOCKS else "NORMAL"};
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


def connect_or_read(path: Path, key: bytes, mode: str = "rw") -> tuple[Database, bool]:
    """With False, the disk is full or read-only, and the connection can only read."""
    try:
        with explained():
            return connect(path, key, mode), True
    except DiskError:
        log = path.with_name(f"{path.name}-wal")
        has_log = log.exists() and log.stat().st_size
        return connect(path, key, _WITHOUT_LOCKS if has_log else "ro&immutable=1"), False


def create(path: Path, key: bytes, salt: bytes = b"") -> Database:
    path.touch(mode=0o600, exist_ok=False)  # SQLite gives its journals the same mode.
    with explained():
        return connect(path, key, salt=salt)


def duplicate(source: Path, target: Path, key: bytes) -> Database:
    """One moment's state, by SQLite's online backup. Verify the source first.

    The copy has the same salt, without which no page of a damaged original could be authenticated.
    """
    with closing(look_at(source, key)) as original:
        copy = create(target, key, bytes.fromhex(value(original, "PRAGMA cipher_salt")))
        try:
            original.conn.backup(copy.conn)
        except sqlcipher.Error as error:  # It carries no code, and the source was verified.
            copy.close()
            raise DiskError from error
    return copy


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
    mode = "ro" if path.with_name(f"{path.name}-wal").exists() else "rw"
    return connect_or_read(path, key, mode)[0]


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


def folder_of(db: Database) -> Path:
    sql = "SELECT CAST(file AS BLOB) FROM pragma_database_list WHERE name = 'main'"
    return Path(os.fsdecode(value(db, sql))).parent


def mark_for_scrub(db: Database) -> None:
    for name in (SCRUB, LAST_DELETION):
        set_setting(db, name, secrets.token_hex(16))


def setting(db: Database, name: str) -> Any:
    return value(db, "SELECT value FROM settings WHERE name = ?", name)


def set_setting(db: Database, name: str, new: str | int | bytes | None) -> None:
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, new))
