"""Carries packs to offline laptops: one plain zip file each, with the manifest inside."""

import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from multisense.errors import InputError
from multisense.packs import catalogue, installed, inventory, manifest, staging
from multisense.packs.catalogue import Checksum
from multisense.packs.manifest import Manifest
from multisense.packs.meter import Meter
from multisense.worker import Progress, ignore_progress

SUFFIX = ".mspack"


def export_pack(name: str, destination: Path, *, progress: Progress = ignore_progress) -> Path:
    """Write a pack to a file, or into a folder as `NAME.mspack`, and return the file."""
    contents, paths = _contents(name)
    target = destination / f"{name}{SUFFIX}" if destination.is_dir() else destination
    if not target.parent.is_dir():
        raise InputError(f"There is no folder {target.parent}.")
    if target.exists() and not _is_pack(target):
        raise InputError(f"{target} exists and is not a model pack. Choose another name.")
    staging.require_space(target.parent, contents.size)
    meter = Meter(contents.size, progress)
    draft = target.with_name(f"{target.name}.part")
    try:
        with zipfile.ZipFile(draft, "w") as archive:
            written = {}
            for file, path in paths.items():
                with path.open("rb") as source, archive.open(file, "w", force_zip64=True) as member:
                    written[file] = manifest.checksum(meter.read(source), copy_to=member)
                if contents.files[file].sha256 not in ("", written[file].sha256):
                    raise InputError(f"{name} is damaged: {file} changed. Install it again.")
            archive.writestr(manifest.FILE_NAME, replace(contents, files=written).encode())
        staging.flush(draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    return target


def find_packs(folder: Path) -> list[Path]:
    """The pack files in a folder, without the `._` companions that macOS leaves on a stick."""
    return sorted(folder.glob(f"[!.]*{SUFFIX}"))


def describe(path: Path) -> Manifest:
    """What a pack file holds, so that its size and terms can be shown before it is imported."""
    with _opened(path) as (_, contents):
        return contents


def import_pack(path: Path, accepted: bool = False, *, progress: Progress = ignore_progress) -> str:
    """Install a pack file and return the pack's name. A bad file leaves everything as it was."""
    with _opened(path) as (archive, contents):
        pack = catalogue.pack(contents.name)
        pack.require_consent(accepted)
        meter = Meter(contents.size, progress)
        with staging.locked(contents.name), staging.replacing(contents.name) as folder:
            staging.require_space(installed.root(), contents.size)
            for file, expected in contents.files.items():
                with archive.open(file) as member, (folder / file).open("xb") as target:
                    if manifest.checksum(meter.read(member), copy_to=target) != expected:
                        raise zipfile.BadZipFile(f"{file} does not match its checksum")
                if pack.kind == "gguf":
                    inventory.require_gguf(folder / file)
            (folder / manifest.FILE_NAME).write_bytes(contents.encode())
    return contents.name


def _contents(name: str) -> tuple[Manifest, dict[str, Path]]:
    path = inventory.location(name)
    if path.is_dir():
        contents = manifest.read(path)
        return contents, {file: path / file for file in contents.files}
    inventory.require_gguf(path)
    file = path.name if manifest.is_gguf_name(path.name) else "model.gguf"
    unhashed = {file: Checksum(path.stat().st_size, "")}
    contents = Manifest(manifest.FORMAT, name, path.name, "unknown", unhashed)
    manifest.require_model_only(contents)
    return contents, {file: path}


def _is_pack(path: Path) -> bool:
    try:
        describe(path)
    except InputError:
        return path.suffix == SUFFIX  # A damaged copy may be written over.
    return True


@contextmanager
def _opened(path: Path) -> Iterator[tuple[zipfile.ZipFile, Manifest]]:
    if not path.is_file():
        raise InputError(f"There is no file {path}.")
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
            if not all(map(_is_plain_file, members)):
                raise InputError(f"{path.name} holds links, folders or encrypted files.")
            if any(not 0 <= member.header_offset < path.stat().st_size for member in members):
                raise zipfile.BadZipFile("its index points outside the file")
            if manifest.FILE_NAME not in archive.namelist():
                raise zipfile.BadZipFile(f"it has no {manifest.FILE_NAME}")
            with archive.open(manifest.FILE_NAME) as source:
                contents = manifest.decode(source)
            # zipfile stops reading a member at its stated size, so this also bounds the output.
            found = [(m.filename, m.file_size) for m in members if m.filename != manifest.FILE_NAME]
            if sorted(found) != sorted((name, file.size) for name, file in contents.files.items()):
                raise zipfile.BadZipFile(f"its files are not those that {manifest.FILE_NAME} lists")
            yield archive, contents
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError) as error:
        raise InputError(
            f"{path.name} is damaged or is not a model pack ({error}). Export or copy it again."
        ) from error


def _is_plain_file(member: zipfile.ZipInfo) -> bool:
    encrypted = member.flag_bits & 1
    return (
        stat.S_IFMT(member.external_attr >> 16) in (0, stat.S_IFREG)
        and member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        and not encrypted
    )
