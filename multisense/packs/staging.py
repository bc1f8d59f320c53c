"""Puts a pack in place in one step, so that a crash or a cancel never leaves half a model."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from multisense.errors import MultiSenseError
from multisense.packs import installed
from multisense.packs.catalogue import MB


def downloads(name: str) -> Path:
    """Where a pack's unfinished downloads wait."""
    return _work(name) / "downloads"


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Be the only window or command that changes this pack."""
    _work(name).mkdir(parents=True, exist_ok=True)
    lock = FileLock(_work(name) / "lock")
    try:
        lock.acquire(blocking=False)
    except Timeout as error:
        raise MultiSenseError(f"Another window or command is working on {name}.") from error
    try:
        _recover(name)
        yield
    finally:
        lock.release()


@contextmanager
def replacing(name: str) -> Iterator[Path]:
    """An empty folder that becomes the pack if the block succeeds. Hold the lock."""
    new = _work(name) / "new"
    new.mkdir()
    try:
        yield new
        for path in new.iterdir():
            flush(path)
        _move_out(name, _work(name) / "previous")
        new.rename(installed.root() / name)
    finally:
        _recover(name)
    delete(downloads(name))
    if name == installed.SUMMARY:
        installed.gguf_pointer().unlink(missing_ok=True)


def uninstall(name: str) -> None:
    """Remove a pack and its downloads. The caller holds the lock."""
    _move_out(name, _work(name) / "removed")
    _recover(name)
    delete(downloads(name))


def require_space(folder: Path, size: int) -> None:
    free = shutil.disk_usage(folder).free
    if free < size:
        raise MultiSenseError(
            f"This needs {-(-size // MB)} MB of free space in {folder}, which has {free // MB} MB."
        )


def flush(path: Path) -> None:
    """Get a file onto the disk before it is renamed: field laptops lose power."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def delete(path: Path) -> None:
    if path.is_symlink():
        path.unlink()
    elif path.exists():
        shutil.rmtree(path)


def _work(name: str) -> Path:
    return installed.root() / ".work" / name


def _move_out(name: str, destination: Path) -> None:
    current = installed.root() / name
    try:
        if os.path.lexists(current):
            current.rename(destination)
    except PermissionError as error:  # Windows does not move a folder with an open file.
        raise MultiSenseError(
            f"{current} is in use or read-only. Close MultiSense and try again."
        ) from error


def _recover(name: str) -> None:
    """Put back a pack whose replacement never arrived, and clear what else was left."""
    previous, current = _work(name) / "previous", installed.root() / name
    if previous.exists() and not os.path.lexists(current):
        previous.rename(current)
    for leftover in ("previous", "new", "removed"):
        delete(_work(name) / leftover)
