"""The films on a hospital's disc: those in its DICOMDIR or, without one, in its folders."""

import os
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path

from msgspec import Struct

from multisense.errors import UnsuitableError
from multisense.media.dicom_header import Header, read_header
from multisense.message import say

MOST_FILES = 5000
_INDEX = "dicomdir"
_LARGEST_INDEX_MB = 10
_SIDE_VIEWS = ("LL", "RL", "LAT", "LATERAL")
_MOST_NAMED = 12


class DiscFilm(Struct, frozen=True):
    path: Path
    header: Header

    def described(self) -> str:
        """When and how it was taken. It names nobody."""
        parts = (self.header.taken, self.header.hour, self.header.part, self.header.view)
        return " ".join(str(part) for part in parts if part)


def is_disc(path: Path) -> bool:
    # Path.is_dir raises on a name that is too long, which the reader of files reports.
    return os.path.isdir(path) or _plain(path.name) == _INDEX  # noqa: PTH112


def films_to_choose_from(disc: Path) -> list[DiscFilm]:
    """At least one radiograph, the newest first. Side views are left out if there are others."""
    try:
        films = [film for path in _files(disc) if (film := _film(path))]
    except OSError as error:
        cause = error.strerror or str(error)
        raise UnsuitableError(
            say("{name} cannot be read: {cause}.", name=disc.name, cause=cause)
        ) from error
    if not films:
        raise UnsuitableError(say("There is no DICOM X-ray film on this disc or in this folder."))
    # Among several patients, leaving one's only film out would pass another's off as theirs.
    if len({film.header.patient for film in films}) == 1:
        films = [film for film in films if film.header.view not in _SIDE_VIEWS] or films
    return sorted(
        films, key=lambda film: f"{film.header.taken or ''} {film.header.hour}", reverse=True
    )


def only_film(disc: Path) -> Path:
    """The disc's one film. Where there are several, the refusal lists their files."""
    films = films_to_choose_from(disc)
    if len(films) == 1:
        return films[0].path
    root = disc if disc.is_dir() else disc.parent
    named = (f"{film.path.relative_to(root)} {film.described()}".strip() for film in films)
    raise UnsuitableError(
        say(
            "The disc holds {count} films. Choose the file of one: {films}",
            count=len(films),
            films="; ".join(islice(named, _MOST_NAMED)) + "; …" * (len(films) > _MOST_NAMED),
        )
    )


def _files(disc: Path) -> list[Path]:
    index = _children(disc).get(_INDEX) if disc.is_dir() else disc
    files = list(islice(_indexed(index) if index else disc.rglob("*"), MOST_FILES + 1))
    if len(files) > MOST_FILES:
        raise UnsuitableError(
            say("There are over {limit} files here. Choose the film's own file.", limit=MOST_FILES)
        )
    return sorted(set(files))


def _indexed(index: Path) -> Iterator[Path]:
    """Each step of a name is looked up among a folder's entries, so none can lead off the disc."""
    children = cache(_children)
    for steps in _names_in(index):
        path = index.parent
        for step in steps:
            if (found := children(path).get(_plain(step))) is None:
                raise UnsuitableError(
                    say("Files in the disc's index are missing. Copy the whole disc again.")
                )
            path = found
        yield path


def _names_in(index: Path) -> list[list[str]]:
    from pydicom import dcmread
    from pydicom.dataelem import RawDataElement

    damaged = UnsuitableError(say("The disc's index is damaged. Choose the film's own file."))
    if index.stat().st_size > _LARGEST_INDEX_MB * 1_000_000 or not index.is_file():
        raise damaged
    try:
        dataset = dcmread(index)
        # pydicom reads a cut-off index without complaint, and a film would go unseen.
        raw = dataset.get_item("DirectoryRecordSequence")
        if isinstance(raw, RawDataElement) and len(raw.value or b"") < raw.length < 0xFFFFFFFF:
            raise EOFError
        names = [record.get("ReferencedFileID") for record in dataset.DirectoryRecordSequence]
        return [[name] if isinstance(name, str) else [*map(str, name)] for name in names if name]
    except Exception as error:  # pydicom raises almost any type on a broken file.
        raise damaged from error


def _children(folder: Path) -> dict[str, Path]:
    return {_plain(child.name): child for child in folder.iterdir()}


def _plain(name: str) -> str:
    """A CD's names may be shown in either case, and with a dot and a version number."""
    return name.lower().removesuffix(";1").removesuffix(".")


def _film(path: Path) -> DiscFilm | None:
    if not path.is_file():
        return None
    with path.open("rb") as file:
        header = read_header(file)
    return DiscFilm(path, header) if header and header.radiograph else None
