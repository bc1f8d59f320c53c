"""Where the store's files are, and how any file is written: whole or not at all, owner-only.

This module is light, so every command and the window can use it before they load the rest.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from multisense import locations
from multisense.errors import InputError
from multisense.records import leftovers

DATABASE = "store.db"
KEYRING = "keys.json"
ESCROW = "clinic-key"
MEDIA = "media"
SET_ASIDE = "records-set-aside-"
RESTORED = "restored-"
"""With a time, the name of a restored database that is about to take the store's place."""
NEW_KEY = "new-key"
"""A folder of files under a new key, which are about to take the place of the store's."""


def store_folder(home: Path | None = None) -> Path:
    return (home or locations.home()).absolute() / "records"


def backup_folder(store: Path) -> Path:
    return store.parent / "backups"


def store_exists(home: Path | None = None) -> bool:
    """True for what is left of a damaged store too: that must not be set up afresh."""
    folder = store_folder(home)
    return folder.is_dir() and any(folder.iterdir())


def one_at_a_time(store: Path) -> AbstractContextManager[object]:
    """Held, across programs, to make or change a copy of the store. So an erasure misses none."""
    from filelock import FileLock  # Slow to import, and most commands need none.

    held = ExitStack()
    with suppress(OSError):  # Where no lock can be made, no program can change anything.
        held.enter_context(FileLock(store.parent / "backups.lock", mode=0o600))
    return held


def clear_leftovers(home: Path | None = None) -> None:
    """Delete what killed programs left half written, and finish a restore that was all but done."""
    store = store_folder(home)
    leftovers.clear_noted(home)
    for folder in (store.parent, store, backup_folder(store)):
        leftovers.clear_folder(folder, home)
    with suppress(OSError):
        if any(store.glob(f"{RESTORED}*")):
            with one_at_a_time(store):
                finish_restore(store)
        if (store / NEW_KEY).exists():
            with one_at_a_time(store):
                finish_key_change(store)


def finish_restore(store: Path) -> None:
    """Set the store's database aside for the restored one. Any step may be taken twice."""
    for restored in store.glob(f"{RESTORED}*"):
        aside = store.with_name(SET_ASIDE + restored.name.removeprefix(RESTORED))
        aside.mkdir(mode=0o700, exist_ok=True)
        shutil.copy(store / KEYRING, aside)
        for old in store.glob(f"{DATABASE}*"):
            old.replace(aside / old.name)
        restored.rename(store / DATABASE)
        sync_folder(store)


def finish_key_change(store: Path) -> None:
    """Any step may be taken twice."""
    if (store / NEW_KEY / DATABASE).exists():
        for log in store.glob(f"{DATABASE}-*"):
            log.unlink()
    for name in (DATABASE, ESCROW, KEYRING):
        with suppress(FileNotFoundError):
            (store / NEW_KEY / name).replace(store / name)
    sync_folder(store)
    shutil.rmtree(store / NEW_KEY, ignore_errors=True)


@contextmanager
def new_file(path: Path, home: Path | None = None) -> Iterator[BinaryIO]:
    """Takes the place of `path` once the block has ended and the bytes are on the disk."""
    with leftovers.scratch_path(path.parent, home) as partial:
        nameless = _nameless_file(path.parent)
        with open(partial if nameless is None else nameless, "wb", opener=_private) as file:
            yield file
            _flush(file)
            if nameless is not None:
                os.link(f"/proc/self/fd/{nameless}", partial, src_dir_fd=nameless)
        partial.replace(path)
        sync_folder(path.parent)


def replace_file(path: Path, content: bytes) -> None:
    """For the store's own encrypted files, which only one program writes at a time."""
    partial = path.with_name(f"{path.name}.new")
    try:
        with open(partial, "wb", opener=_private) as file:
            file.write(content)
            _flush(file)
        partial.replace(path)
    finally:
        with suppress(OSError):
            partial.unlink()
    sync_folder(path.parent)


@contextmanager
def new_folder(path: Path, home: Path | None = None) -> Iterator[Path]:
    """Becomes `path` once the block has ended. A folder that holds anything is never replaced."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with leftovers.scratch_folder(path.parent, home) as partial:
        yield partial
        sync_folder(partial)
        if path.is_dir():
            path.rmdir()
        partial.rename(path)
        sync_folder(path.parent)


def check_destination(path: Path, store: Path, *, overwrite: bool) -> None:
    """Refuse, before any work is done, a path that an export must not or cannot take."""
    if not path.parent.is_dir():
        raise InputError(f"There is no folder {path.parent}.")
    if path.resolve().is_relative_to(store.resolve()):
        raise InputError(f"{path} is in the store's own folder. Choose another place.")
    if path.exists() and not (overwrite and path.is_file()):
        raise InputError(f"{path} exists already. Choose another name.")


def sync_folder(folder: Path) -> None:
    """A new name survives a power cut only once its folder is flushed."""
    with suppress(OSError):  # Windows and some network drives have no such call.
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _nameless_file(folder: Path) -> int | None:
    """A handle whose file dies with the program. Only Linux has them, and not on every disk."""
    if hasattr(os, "O_TMPFILE") and Path("/proc/self/fd").is_dir():
        with suppress(OSError):
            return os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o600)
    return None


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _flush(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())
