"""What is installed: listing, verifying and removing packs, and using a GGUF from elsewhere."""

from enum import StrEnum
from pathlib import Path

from msgspec import Struct

from multisense.errors import InputError
from multisense.packs import catalogue, installed, integrity, manifest, staging
from multisense.packs.catalogue import Pack
from multisense.packs.meter import Meter
from multisense.worker import Progress, ignore_progress


class State(StrEnum):
    ABSENT = "not installed"
    PARTIAL = "partly downloaded"
    INSTALLED = "installed"
    OWN_FILE = "own file"
    OWN_FILE_MISSING = "own file missing"


class Entry(Struct, frozen=True):
    name: str
    pack: Pack
    state: State
    path: Path | None

    @property
    def usable(self) -> bool:
        return self.state in (State.INSTALLED, State.OWN_FILE)


def entries() -> list[Entry]:
    """Every pack of the catalogue. It reads no model, so the window's thread may call it."""
    return [entry(name) for name in catalogue.packs()]


def entry(name: str) -> Entry:
    pack = catalogue.pack(name)
    if name == installed.SUMMARY and (own := installed.own_gguf()):
        return Entry(name, pack, State.OWN_FILE if own.is_file() else State.OWN_FILE_MISSING, own)
    if folder := installed.folder(name):
        return Entry(name, pack, State.INSTALLED, folder)
    started = any(path.stat().st_size for path in staging.downloads(name).glob("*"))
    return Entry(name, pack, State.PARTIAL if started else State.ABSENT, None)


def location(name: str) -> Path:
    """An installed pack's folder, or the user's own GGUF."""
    path = entry(name).path
    if path is None:
        raise InputError(f"{name} is not installed. Run: multisense models install {name}")
    return path


def verify(name: str, *, progress: Progress = ignore_progress) -> None:
    """Read every byte of a pack, and raise `InputError` unless it is as it was installed.

    The user's own GGUF has no recorded checksum, so only its header is checked.
    """
    path = location(name)
    if not path.is_dir():
        require_gguf(path)
        return
    contents = manifest.read(path)
    meter = Meter(contents.size, progress)
    damaged = [
        file
        for file, expected in contents.files.items()
        if not (path / file).is_file() or manifest.file_checksum(path / file, meter) != expected
    ]
    if damaged:
        integrity.forget(path)
        raise InputError(
            f"{name} is damaged: {', '.join(damaged)} changed or went missing. "
            "Install or import it again."
        )


def remove(name: str) -> None:
    """Delete a pack and its unfinished downloads. The user's own GGUF is only forgotten."""
    state = entry(name).state
    if state is State.ABSENT:
        raise InputError(f"{name} is not installed.")
    if installed.folder(name) == installed.bundled(name):
        raise InputError(f"{name} is part of this copy of MultiSense, and cannot be removed.")
    with staging.locked(name):
        if state in (State.OWN_FILE, State.OWN_FILE_MISSING):
            installed.gguf_pointer().unlink()
        else:
            staging.uninstall(name)


def use_gguf(path: Path) -> None:
    """Have a GGUF write the narrative from where it is, in place of the `summary` pack."""
    require_gguf(path)
    with staging.locked(installed.SUMMARY):
        draft = installed.gguf_pointer().with_suffix(".new")
        draft.write_text(str(path.absolute()), encoding="utf-8")
        staging.flush(draft)
        draft.replace(installed.gguf_pointer())


def require_gguf(path: Path) -> None:
    try:
        with path.open("rb") as file:
            magic = file.read(4)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
    if magic != b"GGUF":
        raise InputError(f"{path.name} is not a GGUF model.")
