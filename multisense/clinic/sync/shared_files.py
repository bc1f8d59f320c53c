"""The clinic's translations, mapping and models, which are on a stick once for all its laptops.

A file travels in encrypted pieces. Its key and its checksum are in each laptop's signed settings.
"""

import hashlib
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

import msgspec
from nacl.exceptions import CryptoError
from nacl.secret import Aead

from multisense.clinic.sync import peers, stick
from multisense.clinic.sync.parcel import SharedFile
from multisense.packs.meter import Meter
from multisense.packs.staging import require_space
from multisense.records import keys
from multisense.records.database import set_setting, setting
from multisense.records.leftovers import scratch_folder
from multisense.records.session import Session
from multisense.worker import Progress

PIECE = 16 << 20
_PATTERNS = ("dhis2.toml", "translations/*", "site-models/*/**/*", "models/*/*")
_POINTER = "active.txt"
_CHECKSUMS = "file_checksums"
"""A setting: each file's size, time and checksum, so that a large model is read only once."""
_PLACED = "files_from_clinic"
_Checksums = dict[str, tuple[int, int, str]]


def present(session: Session) -> list[SharedFile]:
    home = session.folder.parent
    with session.connection() as db:
        known = msgspec.json.decode(setting(db, _CHECKSUMS) or "{}", type=_Checksums)
    found: _Checksums = {}
    for path in sorted(path for pattern in _PATTERNS for path in home.glob(pattern)):
        name = path.relative_to(home).as_posix()
        if path.is_file() and _may_travel(name):
            facts = (path.stat().st_size, path.stat().st_mtime_ns)
            unchanged = name in known and known[name][:2] == facts
            found[name] = known[name] if unchanged else (*facts, _checksum(path))
    if found != known:
        with peers.changing(session) as db:
            set_setting(db, _CHECKSUMS, msgspec.json.encode(found).decode())
    return [
        SharedFile(name, size, digest, keys.derived(session.key, b"shared file", digest.encode()))
        for name, (size, _, digest) in found.items()
    ]


def put_on_stick(
    home: Path, folder: Path, wanted: Iterable[SharedFile], progress: Progress
) -> None:
    """Afterwards the stick has these and no others. The smallest go first, in case it fills."""
    files = sorted(set(wanted), key=lambda file: file.size)
    stick.clear(folder, frozenset(piece for file in files for piece in _pieces(folder, file)))
    missing = [
        (file, number, piece)
        for file in files
        for number, piece in enumerate(_pieces(folder, file))
        if not piece.is_file()
    ]
    for done, (file, number, piece) in enumerate(missing):
        progress(done / len(missing))
        with (home / file.path).open("rb") as source:
            source.seek(number * PIECE)
            sealed = Aead(file.key).encrypt(source.read(PIECE), str(number).encode())
        stick.write(piece, bytes(sealed))


def take_from_stick(
    session: Session, folder: Path, wanted: Sequence[SharedFile], progress: Progress
) -> list[str]:
    """Make the data folder hold these. Returns the paths of those that the stick lacks."""
    home = session.folder.parent
    held = {(file.path, file.checksum) for file in present(session)}
    units = defaultdict(list)  # A model's files arrive together or not at all.
    for file in wanted:
        if (file.path, file.checksum) not in held and _may_travel(file.path):
            units["/".join(file.path.split("/")[:2])].append(file)
    meter = Meter(sum(file.size for files in units.values() for file in files), progress)
    lacking = [
        unit for unit, files in units.items() if not _place(home, unit, files, folder, meter)
    ]
    paths = {file.path for file in wanted}
    with peers.changing(session) as db:
        placed = msgspec.json.decode(setting(db, _PLACED) or "[]", type=set[str])
        # A model of the laptop's own is kept, but not used. Packs are never taken away.
        pointers = {path for path, _ in held if path.endswith(f"/{_POINTER}")}
        for path in (placed | pointers) - paths:
            if _may_travel(path) and not path.startswith(("models/", *lacking)):
                (home / path).unlink(missing_ok=True)
        set_setting(db, _PLACED, msgspec.json.encode(sorted(paths)).decode())
    return lacking


def _place(home: Path, unit: str, files: list[SharedFile], folder: Path, meter: Meter) -> bool:
    if not all(piece.is_file() for file in files for piece in _pieces(folder, file)):
        return False
    require_space(home, sum(file.size for file in files))
    with scratch_folder(home, home) as scratch:
        if not all(_assemble(file, folder, scratch / file.path, meter) for file in files):
            return False
        in_order = sorted((file.path for file in files), key=lambda path: path.endswith(_POINTER))
        for path in in_order if (home / unit).exists() else [unit]:
            (home / path).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            (scratch / path).replace(home / path)
    return True


def _assemble(file: SharedFile, folder: Path, target: Path, meter: Meter) -> bool:
    """Damaged pieces are deleted, so that the clinic writes them again."""
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    digest = hashlib.sha256()
    with suppress(CryptoError, ValueError, stick.LaterFormatError), target.open("wb") as written:
        for number, piece in enumerate(_pieces(folder, file)):
            plain = Aead(file.key).decrypt(stick.read(piece), str(number).encode())
            digest.update(plain)
            meter.advance(written.write(plain))
        written.flush()
        os.fsync(written.fileno())
        if digest.hexdigest() == file.checksum:
            return True
    for piece in _pieces(folder, file):
        piece.unlink(missing_ok=True)
    return False


def _pieces(folder: Path, file: SharedFile) -> Iterator[Path]:
    name = keys.derived(file.key, b"name").hex()[:32]
    return (folder / f"{name}.{number}" for number in range(-(-file.size // PIECE)))


def _may_travel(path: str) -> bool:
    parts = PurePosixPath(path).parts
    tops = {pattern.partition("/")[0] for pattern in _PATTERNS}
    return parts[0] in tops and not any(p.startswith(".") or ":" in p or "\\" in p for p in parts)


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
