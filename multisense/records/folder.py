"""Where the store's files are, and how any file is written: whole or not at all, owner-only.

This module is light, so the window can ask `store_exists` before it loads the rest.
"""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from multisense import locations
from multisense.errors import InputError

DATABASE = "store.db"
KEYRING = "keys.json"
PARTIAL = ".partial"


def store_folder(home: Path | None = None) -> Path:
    return (home or locations.home()).absolute() / "records"


def store_exists(home: Path | None = None) -> bool:
    """True for what is left of a damaged store too: that must not be set up afresh."""
    folder = store_folder(home)
    return folder.is_dir() and any(folder.iterdir())


@contextmanager
def new_file(path: Path) -> Iterator[BinaryIO]:
    """Takes the place of `path` once the block has ended and the bytes are on the disk."""
    handle, name = tempfile.mkstemp(PARTIAL, ".", path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(name).replace(path)
        _sync_folder(path.parent)
    finally:
        Path(name).unlink(missing_ok=True)


@contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """Becomes `path` once the block has ended. A folder that holds anything is never replaced."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    partial = Path(tempfile.mkdtemp(PARTIAL, ".", path.parent))
    try:
        yield partial
        _sync_folder(partial)
        if path.is_dir():
            path.rmdir()
        partial.rename(path)
        _sync_folder(path.parent)
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def check_destination(path: Path, store: Path, *, overwrite: bool) -> None:
    """Refuse, before any work is done, a path that an export must not or cannot take."""
    if not path.parent.is_dir():
        raise InputError(f"There is no folder {path.parent}.")
    if path.resolve().is_relative_to(store.resolve()):
        raise InputError(f"{path} is in the store's own folder. Choose another place.")
    if path.exists() and not (overwrite and path.is_file()):
        raise InputError(f"{path} exists already. Choose another name.")


def _sync_folder(folder: Path) -> None:
    """A new name survives a power cut only once its folder is flushed."""
    with suppress(OSError):  # Windows and some network drives have no such call.
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
