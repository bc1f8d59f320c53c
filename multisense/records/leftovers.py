"""Unfinished files and folders. Each is noted before it is begun, so that the next run can
delete what a killed one left, wherever that is.
"""

import os
import re
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from multisense import locations

_UNFINISHED = re.compile(r"\.(multisense-[0-9a-f]{16}|[a-z0-9_]{8})\.partial")
"""The second form is that of the first release, which kept no notes."""


@contextmanager
def scratch_path(folder: Path, home: Path | None = None) -> Iterator[Path]:
    """An unused, hidden path in `folder`. Whatever is there when the block ends is deleted."""
    clear_folder(folder, home)
    path = folder.absolute() / f".multisense-{secrets.token_hex(8)}.partial"
    with ExitStack() as held:
        for notes in _note_folders(home):
            with suppress(OSError):
                held.enter_context(_noted(path, notes))
                break
        try:
            yield path
        finally:
            _delete(path)


@contextmanager
def scratch_folder(beside: Path, home: Path | None = None) -> Iterator[Path]:
    """An empty, owner-only folder inside `beside`, deleted when the block ends."""
    with scratch_path(beside, home) as path:
        path.mkdir(mode=0o700)
        yield path


def clear_noted(home: Path | None = None) -> None:
    for notes in _note_folders(home):
        for note in _listed(notes, "*.note"):
            with suppress(OSError):
                if _is_held(note):
                    continue
                path = Path(os.fsdecode(note.read_bytes()))
                if _UNFINISHED.fullmatch(path.name):
                    # The note of a stick that is not plugged in waits for the stick.
                    if not path.exists() and path.parent.stat().st_dev != notes.stat().st_dev:
                        continue
                    _delete(path)
                    if path.exists():
                        continue
                note.unlink()
                note.with_suffix(".lock").unlink(missing_ok=True)


def clear_folder(folder: Path, home: Path | None = None) -> None:
    """Delete the unfinished things in `folder` that no running program is writing."""
    for path in _listed(folder, ".*.partial"):
        notes = (_note(path, notes) for notes in _note_folders(home))
        with suppress(OSError):
            if _UNFINISHED.fullmatch(path.name) and not any(map(_is_held, notes)):
                _delete(path)


def _note_folders(home: Path | None) -> Iterator[Path]:
    """The second is for a data folder that is full or read-only. A note holds only a path."""
    yield (home or locations.home()) / "unfinished"
    with suppress(OSError):
        user = os.getuid() if hasattr(os, "getuid") else ""
        yield Path(tempfile.gettempdir()) / f"multisense-unfinished{user}"


def _note(path: Path, notes: Path) -> Path:
    return notes / f"{path.stem.removeprefix('.')}.note"


@contextmanager
def _noted(path: Path, notes: Path) -> Iterator[None]:
    from filelock import FileLock  # Slow to import, and most commands need none.

    notes.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    notes.mkdir(mode=0o700, exist_ok=True)
    note = _note(path, notes)
    try:
        with FileLock(note.with_suffix(".lock"), mode=0o600):
            note.touch(mode=0o600)
            with note.open("wb") as file:
                file.write(os.fsencode(path))
                file.flush()
                os.fsync(file.fileno())
            yield
    finally:
        if not os.path.lexists(path):
            _delete(note)
            _delete(note.with_suffix(".lock"))


def _is_held(note: Path) -> bool:
    """The system lets go of a lock when its program dies."""
    from filelock import FileLock, Timeout

    if not note.exists():
        return False
    try:
        with FileLock(note.with_suffix(".lock"), mode=0o600, timeout=0):
            return False
    except Timeout:
        return True


def _listed(folder: Path, pattern: str) -> list[Path]:
    with suppress(OSError):
        return list(folder.glob(pattern))
    return []


def _delete(path: Path) -> None:
    with suppress(OSError):
        if path.is_dir():
            shutil.rmtree(path, ignore_errors=True)
        else:
            path.unlink()
