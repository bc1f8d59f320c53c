"""Features kept between runs, each sealed with a key that only its own recording gives.

Without the recording a row is noise. So erasing a patient, or withdrawing consent, also ends
all access to the features.
"""

import sqlite3
from contextlib import closing, suppress
from hashlib import sha512
from typing import NamedTuple

import msgspec
import numpy as np
from nacl.exceptions import CryptoError
from nacl.secret import SecretBox

from multisense import locations
from multisense.errors import InputError
from multisense.pathways.voice.patient import Recipe
from multisense.pathways.voice.streams import Streams

FILE = "voice-cache.sqlite"


class Key(NamedTuple):
    name: bytes
    secret: bytes

    @classmethod
    def of(cls, data: bytes, recipe: Recipe, patient: str | None) -> "Key":
        digest = sha512(msgspec.json.encode([recipe, patient]) + data).digest()
        return cls(digest[:32], digest[32:])


def read(keys: list[Key]) -> dict[Key, Streams]:
    found = {}
    with closing(_connect()) as db:
        for key in keys:
            for (sealed,) in db.execute("SELECT sealed FROM features WHERE name = ?", (key.name,)):
                with suppress(CryptoError):  # A damaged row is computed again.
                    streams = msgspec.msgpack.decode(SecretBox(key.secret).decrypt(sealed))
                    found[key] = {k: np.frombuffer(v, np.float32) for k, v in streams.items()}
    return found


def write(found: dict[Key, Streams]) -> None:
    with closing(_connect()) as db, db:
        for key, streams in found.items():
            plain = msgspec.msgpack.encode({k: v.tobytes() for k, v in streams.items()})
            row = (key.name, bytes(SecretBox(key.secret).encrypt(plain)))
            db.execute("INSERT OR REPLACE INTO features VALUES (?, ?)", row)


def _connect() -> sqlite3.Connection:
    path = locations.home() / FILE
    path.parent.mkdir(parents=True, exist_ok=True)
    db = sqlite3.connect(path, timeout=60)
    try:
        db.execute("CREATE TABLE IF NOT EXISTS features (name BLOB PRIMARY KEY, sealed BLOB)")
    except sqlite3.DatabaseError as error:
        db.close()
        raise InputError(f"{path} cannot be used: {error}. It is safe to delete.") from error
    return db
