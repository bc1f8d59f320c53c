"""Keeps a model whose files have changed from being used.

A model is read in full when it is first used, whenever the size or a time of one of its files
changes, and once a week, since a failing disk changes neither.
"""

import hashlib
import re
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
_LISTED = re.compile(r"^([0-9a-f]{64})  (.+)$", re.MULTILINE)
_MODEL_SUFFIXES = (".json", ".model", ".onnx", ".safetensors")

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


def verify_shipped(name: str) -> None:
    """Read every byte of a shipped model, and raise `InputError` if it is damaged."""
    forget(locations.SHIPPED_MODELS / name)
    shipped(name)


def forget(folder: Path) -> None:
    """Have the next use of a model read it in full."""
    _passed.pop(folder, None)
    with suppress(OSError):
        _note(folder).unlink()


def record_sums(folder: Path) -> list[str]:
    """Take the files now in a shipped model's folder as the right ones. Gives those that differ."""
    before, now = _read_sums(folder), {name: _sha256(folder / name) for name in _files(folder)}
    (folder / SUMS).write_bytes("".join(f"{now[name]}  {name}\n" for name in now).encode())
    return sorted({name for name, _ in before.items() ^ now.items()})


def _files(folder: Path) -> list[str]:
    return sorted(path.name for path in folder.glob("[!.]*") if path.suffix in _MODEL_SUFFIXES)


def _read_sums(folder: Path) -> dict[str, str]:
    with suppress(OSError, ValueError):
        return {
            name: digest for digest, name in _LISTED.findall((folder / SUMS).read_text("utf-8"))
        }
    return {}


def _listed_sums(folder: Path) -> dict[str, str]:
    sums = _read_sums(folder)
    # A list that was cut short must not let a file pass unread.
    if not sums or not sums.keys() >= set(_files(folder)):
        raise _damaged(folder / SUMS)
    return sums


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
    name = f"{file.parent.name}/{file.name}"
    if file.parent.parent == locations.SHIPPED_MODELS:
        return InputError(
            say(
                "A model is damaged: {file} has changed or is missing. Install MultiSense again. "
                "The records stay.",
                file=name,
            )
        )
    return InputError(
        say(
            "A model is damaged: {file} has changed or is missing. Install or import that model "
            "again.",
            file=name,
        )
    )
