"""The marks on this laptop: the union of the files in one folder, as on a stick.

So gathering twice, or in any order, gives the same marks, and a damaged file costs only its own.
"""

import hashlib
import uuid
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from multisense.errors import InputError
from multisense.locations import home
from multisense.message import Message, say
from multisense.teaching.case import Title, Topic
from multisense.teaching.stick_file import StickFile

Activity = Literal["quiz", "drill", "visit"]
_Answer = Annotated[str, Meta(max_length=200)]


class Mark(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    topic: Topic
    case: Title
    right: bool
    expected: _Answer = ""
    given: _Answer = ""
    """In English, like `expected`, so that a class of several languages adds up."""
    error: Annotated[int, Meta(ge=-200, le=200)] | None = None
    """The drill's count less the true rate."""


class Attempt(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    trainee: Title
    activity: Activity
    marks: Annotated[tuple[Mark, ...], Meta(max_length=100)]
    id: uuid.UUID = field(default_factory=uuid.uuid4)
    at: Annotated[datetime, Meta(tz=True)] = field(default_factory=lambda: datetime.now(UTC))


class Marks(Struct, frozen=True, forbid_unknown_fields=True):
    attempts: frozenset[Attempt] = frozenset()


class Reading(Struct, frozen=True):
    attempts: frozenset[Attempt]
    faults: tuple[Message, ...]
    """One for each file that could not be read."""


FILE = StickFile("marks", Marks, 20, say("It is not a file of marks."))


def kept() -> Reading:
    return _read(FILE.files_in(_folder()))


def keep(attempts: Iterable[Attempt]) -> None:
    _write(_folder(), frozenset(attempts))


def hand_in(folder: Path) -> Path:
    """Write this laptop's marks to a stick, beside those of the other laptops."""
    if not (attempts := kept().attempts):
        raise InputError(say("There are no marks yet."))
    if not folder.is_dir():
        raise InputError(f"There is no folder {folder}.")
    return _write(folder, attempts)


def gather(*places: Path) -> Reading:
    """Take in these files, and those in these folders. Returns the attempts that were new."""
    files = [f for place in places for f in (FILE.files_in(place) if place.is_dir() else [place])]
    if not files:
        raise InputError(say("There is no file of marks in that folder."))
    known, new, faults = set(kept().attempts), set[Attempt](), list[Message]()
    for file in files:
        found = _read([file])
        faults += found.faults
        if unknown := found.attempts - known:
            keep(unknown)
            known |= unknown
            new |= unknown
    return Reading(frozenset(new), tuple(faults))


def clear() -> None:
    for file in FILE.files_in(_folder()):
        file.unlink()


def _read(files: Iterable[Path]) -> Reading:
    attempts, faults = set[Attempt](), []
    for file in files:
        try:
            attempts |= FILE.read(file).attempts
        except InputError as error:
            faults.append(error.message)
    return Reading(frozenset(attempts), tuple(faults))


def _write(folder: Path, attempts: frozenset[Attempt]) -> Path:
    """Named by what it holds, so that no laptop's file replaces another's."""
    name = hashlib.sha256("".join(sorted(map(repr, attempts))).encode()).hexdigest()[:16]
    FILE.write(path := folder / f"marks-{name}{FILE.suffix}", Marks(attempts))
    return path


def _folder() -> Path:
    return home() / "teaching" / "marks"
