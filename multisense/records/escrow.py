"""A field laptop's key, sealed so that only the clinic's recovery sheet opens it."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from nacl.exceptions import CryptoError
from nacl.public import PublicKey, SealedBox
from sqlite_utils import Database

from multisense.records import keys
from multisense.records.database import setting
from multisense.records.folder import ESCROW, replace_file
from multisense.records.membership import SHEET


def write(db: Database, folder: Path, key: bytes) -> None:
    """Beside a field laptop's database, or a copy of it. Other stores have none."""
    if sheet := setting(db, SHEET):
        replace_file(folder / ESCROW, SealedBox(PublicKey(sheet)).encrypt(key))


def opened(folders: Iterable[Path], clinic_key: bytes) -> list[bytes]:
    """The keys of those of these stores and backups that belong to the clinic's laptops."""
    found = []
    for folder in folders:
        with suppress(OSError, CryptoError), (folder / ESCROW).open("rb") as file:
            found.append(SealedBox(keys.receiving_key(clinic_key)).decrypt(file.read(256)))
    return found
