"""What every export has: a role, an audit entry, and a file that is whole or absent."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from sqlite_utils import Database

from multisense.records.folder import check_destination, new_file
from multisense.records.roles import Permission
from multisense.records.store import Store


def begin(
    store: Store,
    path: Path,
    kind: str,
    permission: Permission,
    *,
    overwrite: bool,
    about: tuple[str | None, str | None] = (None, None),
) -> None:
    """The audit entry comes first, so nothing can leave without one."""
    check_destination(path, store.session.folder, overwrite=overwrite)
    store.session.audit_export(permission, kind, *about)


@contextmanager
def exporting(
    store: Store, path: Path, kind: str, *, overwrite: bool
) -> Iterator[tuple[Database, BinaryIO]]:
    begin(store, path, kind, Permission.EXPORT, overwrite=overwrite)
    home = store.session.folder.parent
    with store.session.reading(Permission.EXPORT) as db, new_file(path, home) as file:
        yield db, file


def new_private(path: Path) -> Path:
    """An empty file that only its owner can read."""
    path.parent.mkdir(mode=0o700, exist_ok=True)
    path.touch(mode=0o600)
    return path
