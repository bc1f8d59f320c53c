"""Where things are on a stick. No name there says anything of a patient, a worker or a laptop."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from multisense.errors import InputError, MultiSenseError
from multisense.message import say
from multisense.records.folder import replace_file

FOLDER = "multisense-sync"
_START, _FORMAT = b"MultiSense parcel\n", 2
_LARGEST = 1 << 30


class StickError(MultiSenseError):
    def __init__(self, cause: OSError) -> None:
        super().__init__(
            say(
                "The sync stopped ({cause}). Nothing is lost. Check that the stick is in, is not "
                "write-protected and has room, then try again.",
                cause=cause.strerror or str(cause),
            )
        )


class LaterFormatError(Exception):
    pass


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StickError(error) from error


def top(folder: Path) -> Path:
    """From the stick, or from the folder that sync made on it."""
    if not folder.is_dir():
        raise InputError(say("There is no folder {path}. Put the stick in.", path=str(folder)))
    return folder if folder.name == FOLDER else folder / FOLDER


def among(folders: Iterable[Path]) -> list[Path]:
    """Those that have been used for sync."""
    found = set()
    for folder in folders:
        with suppress(InputError, OSError):
            found |= {top(folder).parent.resolve()} if top(folder).is_dir() else set()
    return sorted(found)


def invitations(folder: Path) -> list[Path]:
    return sorted(top(folder).glob("*/[!.]*.invitation"))


class Stick:
    """One clinic's part of a stick."""

    def __init__(self, folder: Path, clinic: str) -> None:
        self._root = top(folder) / clinic[:16]
        self.files = self._root / "files"

    def invitation(self, laptop: str) -> Path:
        return self._root / f"{laptop}.invitation"

    def mailbox(self, laptop: str, *, to_clinic: bool) -> Path:
        return self._root / ("to-clinic" if to_clinic else "from-clinic") / laptop

    def senders(self) -> set[str]:
        """The ids of the laptops that have left something for the clinic."""
        return {box.name for box in (self._root / "to-clinic").glob("*") if parcels_in(box)}


def parcels_in(mailbox: Path) -> list[Path]:
    """In the order of writing."""
    return sorted(path for path in mailbox.glob("[0-9]*.parcel") if path.is_file())


def parcel_path(mailbox: Path, serial: int, identifier: str) -> Path:
    return mailbox / f"{serial:010}-{identifier}.parcel"


def id_of(parcel: Path) -> str:
    return parcel.stem.partition("-")[2]


def write(path: Path, sealed: bytes) -> None:
    """Whole or not at all."""
    make_room_for(path)
    replace_file(path, _START + bytes([_FORMAT]) + sealed)


def make_room_for(path: Path) -> None:
    """Make its folders, but never the stick's own, which is gone if it was pulled out."""
    inside = [path.parent, *path.parent.parents]
    for folder in reversed(inside[: [each.name for each in inside].index(FOLDER) + 1]):
        folder.mkdir(exist_ok=True)


def read(path: Path) -> bytes:
    """Empty if this is no file of sync's."""
    with path.open("rb") as file:
        start = file.read(len(_START) + 1)
        if start[:-1] != _START or path.stat().st_size > _LARGEST:
            return b""
        if start[-1] > _FORMAT:
            raise LaterFormatError
        return file.read()


def clear(folder: Path, keep: frozenset[Path] = frozenset()) -> None:
    for path in folder.glob("*"):
        if path not in keep and path.is_file():
            path.unlink(missing_ok=True)
