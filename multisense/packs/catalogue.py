"""The models that can be installed, from `models/catalogue.toml`."""

from functools import cache
from typing import Literal

import msgspec
from msgspec import Struct

from multisense.errors import InputError
from multisense.locations import SHIPPED_MODELS

MB = 1_000_000


class Checksum(Struct, frozen=True):
    size: int
    sha256: str


class Pack(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    purpose: str
    kind: Literal["whisper", "marian", "gguf", "onnx"]
    repository: str
    licence: str
    download_mb: int
    installed_mb: int
    revision: str = "main"
    pinned: dict[str, Checksum] = {}
    terms: str = ""
    """What must be accepted first; empty for an open licence."""
    gguf: str = ""
    """Which of the repository's quantisations to download."""
    target_token: str = ""
    """Starts each sentence given to a translator that knows several languages or dialects."""

    @property
    def size_limit(self) -> int:
        """The most bytes that a download or an import of this pack may write."""
        return 4 * self.download_mb * MB

    def require_consent(self, accepted: bool) -> None:
        if self.terms and not accepted:
            raise InputError(f"The terms of {self.title} must be accepted first. {self.terms}")


@cache
def packs() -> dict[str, Pack]:
    source = (SHIPPED_MODELS / "catalogue.toml").read_bytes()
    return msgspec.toml.decode(source, type=dict[str, Pack])


def pack(name: str) -> Pack:
    if name not in packs():
        raise InputError(f"There is no model {name!r}; use {', '.join(packs())}.")
    return packs()[name]
