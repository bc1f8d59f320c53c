"""Reads and writes a pack's `model.bin`, without the 100 MB of CTranslate2.

The layout is that of `ctranslate2.specs.ModelSpec._serialize`, binary version 6.
"""

import hashlib
import struct
from collections.abc import Mapping
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import numpy as np
from numpy.typing import NDArray

_VERSION = 6
WHISPER, TRANSFORMER = ("WhisperSpec", 3), ("TransformerSpec", 7)
"""The kinds of model, each with the revision of its variables' names."""
_TYPES = ("float32", "int8", "int16", "int32", "float16")


class _Variable(NamedTuple):
    shape: tuple[int, ...]
    dtype: str
    offset: int


class Weights:
    """Raises `ValueError` or `OSError` for a file that is not a whole Whisper model."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            with path.open("rb") as file:
                self._variables = _index(file)
        except (struct.error, IndexError) as error:
            raise ValueError(f"{path.name} is cut short or damaged") from error

    def __contains__(self, name: str) -> bool:
        return name in self._variables

    def __getitem__(self, name: str) -> NDArray[Any]:
        """Mapped from the file, so it takes memory only while it is held."""
        shape, dtype, offset = self._variables[name]
        return np.asarray(np.memmap(self._path, dtype, "r", offset, shape or 1)).reshape(shape)

    def layers(self, half: str) -> list[str]:
        """The scopes of the `encoder`'s or the `decoder`'s layers, in order."""
        count = len(
            {n.split("/")[1] for n in self._variables if n.startswith(half) and "/ffn/" in n}
        )
        return [f"{half}/layer_{n}" for n in range(count)]


def write(path: Path, kind: tuple[str, int], variables: Mapping[str, Any]) -> None:
    """Arrays that are equal are stored once."""

    def text(name: str) -> bytes:
        return struct.pack("<H", len(name) + 1) + name.encode() + b"\0"

    stored: dict[object, str] = {}
    aliases = []
    for name, values in sorted(variables.items()):
        content = (values.shape, hashlib.sha256(values).digest()) if values.shape else name
        if (first := stored.setdefault(content, name)) != name:
            aliases.append(text(name) + text(first))
    with path.open("wb") as file:
        file.write(struct.pack("<I", _VERSION) + text(kind[0]))
        file.write(struct.pack("<II", kind[1], len(stored)))
        for name in stored.values():
            values = variables[name]
            file.write(text(name) + struct.pack(f"<B{values.ndim}I", values.ndim, *values.shape))
            file.write(struct.pack("<BI", _TYPES.index(values.dtype.name), values.nbytes))
            file.write(values.tobytes())
        file.write(struct.pack("<I", len(aliases)) + b"".join(aliases))


def _index(file: BinaryIO) -> dict[str, _Variable]:
    def numbers(layout: str) -> tuple[int, ...]:
        return struct.unpack(f"<{layout}", file.read(struct.calcsize(f"<{layout}")))

    def text() -> str:
        return file.read(numbers("H")[0])[:-1].decode()

    if numbers("I")[0] != _VERSION or text() != WHISPER[0]:
        raise ValueError("not a Whisper model in a known format")
    _revision, count = numbers("II")
    variables = {}
    for _ in range(count):
        name = text()
        shape = numbers(f"{numbers('B')[0]}I")
        kind, size = numbers("BI")
        variables[name] = _Variable(shape, _TYPES[kind], file.tell())
        file.seek(size, 1)
    numbers("I")  # The count of aliases: there only if the last variable is whole.
    return variables
