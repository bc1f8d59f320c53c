"""The frame of a lesson file and of a marks file: a first line, a checksum, and MessagePack."""

import zlib
from datetime import datetime
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from multisense.errors import InputError
from multisense.message import Message, say
from multisense.records.folder import new_file

T = TypeVar("T", bound=Struct)
_FORMAT = b"1\n"


class StickFile(Generic[T]):
    def __init__(self, kind: str, content: type[T], largest_mb: int, wrong_kind: Message) -> None:
        self.suffix, self.largest_mb = f".ms{kind}", largest_mb
        self._kind, self._content = f"MultiSense {kind} ".encode(), content
        self._wrong_kind = wrong_kind

    def write(self, path: Path, content: T) -> None:
        """Whole or not at all, and never a file that `read` would refuse."""
        body = _encode(content)
        head = self._kind + _FORMAT + _checksum(body)
        self._check_size(path, len(head) + len(body))
        self._decode(path, body)
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with new_file(path) as file:
                file.writelines([head, body])
        except OSError as error:
            raise InputError(
                say("{name} cannot be written: {cause}.", name=path.name, cause=_cause(error))
            ) from error

    def read(self, path: Path) -> T:
        try:
            size = path.stat().st_size
            if not path.is_file():
                raise InputError(say("{name} is not a file.", name=path.name))
            self._check_size(path, size)
            with path.open("rb", buffering=0) as file:
                if file.read(len(self._kind)) != self._kind:
                    raise _about(path, self._wrong_kind)
                version, checksum, body = file.read(len(_FORMAT)), file.read(4), file.read()
        except OSError as error:
            raise InputError(
                say("{name} cannot be read: {cause}.", name=path.name, cause=_cause(error))
            ) from error
        if checksum != _checksum(body):
            raise _about(path, say("The file is damaged. Copy it again."))
        if version != _FORMAT:
            raise _about(path, say("The file needs a newer MultiSense."))
        return self._decode(path, body)

    def files_in(self, folder: Path) -> list[Path]:
        """Without the hidden twins that macOS leaves on a stick."""
        found = folder.glob("[!.]*")
        return sorted(path for path in found if path.suffix.lower() == self.suffix)

    def _decode(self, path: Path, body: bytes) -> T:
        try:
            return msgspec.msgpack.decode(body, type=self._content)
        except (ValueError, RecursionError, InputError) as error:
            raise _about(path, say("{text}", text=str(error)[:200])) from error

    def _check_size(self, path: Path, size: int) -> None:
        if size > self.largest_mb * 1_000_000:
            raise InputError(
                say("{name} is over the limit of {mb} MB.", name=path.name, mb=self.largest_mb)
            )


def _encode(content: Struct) -> bytes:
    """Each item of a tuple passes through a hook, at which the window's thread gets a turn."""
    fields = msgspec.to_builtins(content, builtin_types=(bytes, datetime))
    for name, value in fields.items():
        if isinstance(value, tuple):
            fields[name] = [iter([item]) for item in value]
    return msgspec.msgpack.encode(fields, enc_hook=lambda wrapped: next(wrapped))


def _about(path: Path, fault: Message) -> InputError:
    return InputError(say("{name}: {fault}", name=path.name, fault=fault))


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4)


def _cause(error: OSError) -> str:
    return error.strerror or str(error)
