"""Keeps a model whose files have changed from being used.

A model is read in full when it is first used, whenever the size or a time of one of its files
changes, and once a week, since a failing disk changes neither.
"""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from multisense import locations
from multisense.errors import InputError
from multisense.message import say
from multisense.packs import installed

SUMS = "SHA256SUMS"
"""In each shipped model's folder, as `sha256sum` writes it."""

_passed: dict[Path, str] = {}
"""The state in which each folder was last found intact by this process."""


def shipped(name: str) -> Path:
    """The folder of a model that comes with MultiSense. Raises `InputError` if it is damaged."""
    folder = locations.SHIPPED_MODELS / name
    _require(folder, _listed_sums(folder))
    return folder


def pack(name: str) -> Path | None:
    """The folder of an installed pack, if there is one. Raises `InputError` if it is damaged."""
    from multisense.packs import manifest

    if folder := installed.folder(name):
        _require(folder, {file: each.sha256 for file, each in manifest.read(folder).files.items()})
    return folder


def shipped_names() -> list[str]:
    folders = locations.SHIPPED_MODELS.glob("*/")
    return sorted(folder.name for folder in folders if folder.is_dir() and folder.name != "packs")


def forget(folder: Path) -> None:
    """Have the next use of a model read it in full."""
    _passed.pop(folder, None)
    with suppress(OSError):
        _note(folder).unlink()


def record_sums(folder: Path) -> None:
    """Take the files that are in a shipped model's folder now as the right ones."""
    names = sorted(p.name for p in folder.glob("[!.]*") if p.name != SUMS and p.suffix != ".md")
    lines = "".join(f"{_sha256(folder / name)}  {name}\n" for name in names)
    (folder / SUMS).write_bytes(lines.encode())


def _listed_sums(folder: Path) -> dict[str, str]:
    lines = []
    with suppress(OSError, ValueError):
        lines = (folder / SUMS).read_text("utf-8").splitlines()
    if not lines:
        raise _damaged(folder / SUMS)
    return {name: digest for digest, _, name in (line.partition("  ") for line in lines)}


def _require(folder: Path, sums: Mapping[str, str]) -> None:
    state = _state(folder, sums)
    if _passed.get(folder) == state:
        return
    with suppress(OSError):
        if _note(folder).read_bytes() == state.encode():
            _passed[folder] = state
            return
    for name, digest in sums.items():
        if _sha256(folder / name) != digest:
            raise _damaged(folder / name)
    _passed[folder] = state
    with suppress(OSError):  # Screening alone makes no data folder.
        _note(folder).parent.mkdir(exist_ok=True)
        _note(folder).write_bytes(state.encode())


def _state(folder: Path, sums: Mapping[str, str]) -> str:
    files = []
    for name, digest in sums.items():
        try:
            found = (folder / name).stat()
        except (OSError, ValueError) as error:
            raise _damaged(folder / name) from error
        files.append((name, digest, found.st_size, found.st_mtime_ns, found.st_ctime_ns))
    return hashlib.sha256(repr((_week(), files)).encode()).hexdigest()


def _week() -> int:
    return datetime.now(UTC).toordinal() // 7


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _note(folder: Path) -> Path:
    return locations.home() / "checked-models" / hashlib.sha256(bytes(folder)).hexdigest()[:16]


def _damaged(file: Path) -> InputError:
    return InputError(
        say(
            "A model is damaged: {file} has changed. Install it again.",
            file=f"{file.parent.name}/{file.name}",
        )
    )
