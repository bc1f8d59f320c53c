"""Audit entries that a full disk refused. They wait in a file whose room was taken beforehand."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from nacl.exceptions import CryptoError
from nacl.secret import Aead

from multisense.records import keys
from multisense.records.folder import replace_file

AuditRow = tuple[Any, ...]

_FILE = "waiting-audit"
_ROOM = 32_000


def read(store: Path, key: bytes) -> list[AuditRow]:
    with suppress(OSError, CryptoError, ValueError):
        padded = _box(key).decrypt((store / _FILE).read_bytes())
        return msgspec.json.decode(padded, type=list[AuditRow])
    return []


def add(store: Path, key: bytes, rows: list[AuditRow]) -> bool:
    """False if not even this file takes them."""
    sealed = _sealed(key, read(store, key) + rows)
    with suppress(OSError), (store / _FILE).open("r+b", buffering=0) as file:
        return len(sealed) == len(_sealed(key, [])) and file.write(sealed) == len(sealed)
    return False


def clear(store: Path, key: bytes) -> None:
    if not (store / _FILE).exists():
        replace_file(store / _FILE, _sealed(key, []))
    elif read(store, key):
        with (store / _FILE).open("r+b") as file:
            file.write(_sealed(key, []))


def _sealed(key: bytes, rows: list[AuditRow]) -> bytes:
    return bytes(_box(key).encrypt(msgspec.json.encode(rows).ljust(_ROOM)))


def _box(key: bytes) -> Aead:
    return keys.box(key, b"waiting audit")
