"""Films, recordings and other large things, each in an encrypted file of its own.

A file's key is a keyed hash of its content and is kept only in the database. So equal contents
share a file, deleting a row makes its file unreadable, and a new key for the store leaves the files
as they are. A file is named by its checksum, so it is copied and checked without any key.
"""

import hashlib
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from nacl import bindings as sodium
from nacl.exceptions import CryptoError
from sqlite_utils import Database

from multisense.records.database import folder_of, setting
from multisense.records.errors import DamagedMediaError
from multisense.records.folder import MEDIA, backup_folder, replace_file

SECRET = "media_secret"
"""The setting that keys the hash, so that nobody can test a disk for a film that they hold."""
_NONCE = bytes(sodium.crypto_aead_xchacha20poly1305_ietf_NPUBBYTES)
"""It can be fixed, because each key encrypts one content only."""


def put(db: Database, content: bytes, folder: Path | None = None) -> tuple[bytes, str]:
    """Returns the key and the file's name. `folder` is by default that of the store's media."""
    key = hashlib.blake2b(content, key=setting(db, SECRET), digest_size=32).digest()
    sealed = sodium.crypto_aead_xchacha20poly1305_ietf_encrypt(content, None, _NONCE, key)
    name = checksum(sealed)
    _write(folder or folder_of(db) / MEDIA, name, sealed)
    return key, name


def get(folders: Iterable[Path], key: bytes, name: str) -> bytes:
    """The content of the first copy that authenticates. Raises `DamagedMediaError`."""
    for folder in folders:
        with suppress(OSError, CryptoError, ValueError):
            sealed = (folder / name).read_bytes()
            return sodium.crypto_aead_xchacha20poly1305_ietf_decrypt(sealed, None, _NONCE, key)
    raise DamagedMediaError


def folders_of(store: Path) -> list[Path]:
    """The store's own folder of media, then the one that its automatic backups share."""
    return [store / MEDIA, backup_folder(store) / MEDIA]


def copy(name: str, sources: Iterable[Path], target: Path) -> bool:
    """Make sure that `target` has a sound copy. False if there is none anywhere."""
    if is_sound(target / name):
        return True
    for source in sources:
        if sealed := _read_sound(source / name):
            _write(target, name, sealed)
            return True
    return False


def is_sound(path: Path) -> bool:
    return _read_sound(path) is not None


def others(folder: Path, wanted: Collection[str]) -> list[Path]:
    """The files in `folder` that are not among the `wanted` names."""
    return [path for path in folder.glob("*") if path.name not in wanted and path.is_file()]


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read_sound(path: Path) -> bytes | None:
    with suppress(OSError):
        if checksum(sealed := path.read_bytes()) == path.name:
            return sealed
    return None


def _write(folder: Path, name: str, sealed: bytes) -> None:
    if not is_sound(folder / name):
        folder.mkdir(mode=0o700, exist_ok=True)
        replace_file(folder / name, sealed)
