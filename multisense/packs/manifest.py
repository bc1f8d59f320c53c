"""`pack.json`: which model a folder or an archive holds, and the checksum of each file."""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import IO

import msgspec
from msgspec import Struct

from multisense.errors import InputError
from multisense.packs import catalogue
from multisense.packs.catalogue import Checksum
from multisense.packs.meter import Meter

FILE_NAME = "pack.json"
FORMAT = 1
MAX_BYTES = 100_000

# A pack holds these data files and nothing else, so no name in one can be a path or a program.
_FILES = {
    "whisper": {"model.bin", "config.json", "vocabulary.json", "tokenizer.json"},
    "onnx": {"model.onnx", "tokenizer.json"},
    "marian": {
        "model.bin",
        "config.json",
        "shared_vocabulary.json",
        "source.spm",
        "target.spm",
        "vmap.txt",
    },
}
_GGUF_NAME = re.compile(r"(?!(?i:con|prn|aux|nul|com\d|lpt\d)\.)\w[\w.-]{0,120}\.gguf", re.ASCII)


class Manifest(Struct, frozen=True, omit_defaults=True):
    format: int
    name: str
    source: str
    licence: str
    files: dict[str, Checksum]
    word_error: dict[str, float] = {}
    """Of a site's speech model on the site's clips, in each language for which it is offered."""

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files.values())

    def encode(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self))


class _Version(Struct):
    format: int


def decode(source: IO[bytes]) -> Manifest:
    """Read a manifest that came from anywhere, and refuse one that lists more than a model."""
    text = source.read(MAX_BYTES)
    try:
        if msgspec.json.decode(text, type=_Version).format > FORMAT:
            raise InputError("This pack was written by a newer MultiSense. Update this one first.")
        manifest = msgspec.json.decode(text, type=Manifest)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"The pack's {FILE_NAME} is damaged: {error}.") from error
    require_model_only(manifest)
    return manifest


def require_model_only(manifest: Manifest) -> None:
    pack = catalogue.pack(manifest.name)
    if pack.kind == "gguf":
        expected = len(manifest.files) == 1 and all(map(is_gguf_name, manifest.files))
    else:
        expected = manifest.files.keys() == _FILES[pack.kind]
    if not expected:
        raise InputError(
            f"The pack lists {sorted(manifest.files)}, which are not the files of a "
            f"{manifest.name} model."
        )
    if manifest.size > pack.size_limit or any(file.size < 0 for file in manifest.files.values()):
        raise InputError(
            f"A {manifest.name} pack may hold at most {pack.size_limit // catalogue.MB} MB."
        )


def read(folder: Path) -> Manifest:
    try:
        with (folder / FILE_NAME).open("rb") as source:
            return decode(source)
    except FileNotFoundError as error:
        raise InputError(f"{folder} has no {FILE_NAME}. Install or import it again.") from error


def is_gguf_name(name: str) -> bool:
    return _GGUF_NAME.fullmatch(name) is not None


def checksum(chunks: Iterable[bytes], copy_to: IO[bytes] | None = None) -> Checksum:
    digest, size = hashlib.sha256(), 0
    for chunk in chunks:
        digest.update(chunk)
        size += len(chunk)
        if copy_to is not None:
            copy_to.write(chunk)
    return Checksum(size, digest.hexdigest())


def file_checksum(path: Path, meter: Meter) -> Checksum:
    with path.open("rb") as source:
        return checksum(meter.read(source))
