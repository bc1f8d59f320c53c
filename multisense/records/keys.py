"""The store's key. It follows from the recovery key, and each password wraps a copy of it."""

import base64
import hashlib
import re
import secrets
import textwrap
import unicodedata
from pathlib import Path
from typing import Annotated

import msgspec
from nacl.exceptions import CryptoError
from nacl.pwhash import argon2id
from nacl.secret import Aead

from multisense.errors import InputError
from multisense.message import say
from multisense.records.errors import NewerFormatError, SignInError, StoreError
from multisense.records.folder import KEYRING, new_file

SHORTEST_PASSWORD = 8
PASSES = 3
MEMORY = 128 << 20
_FORMAT = 1
_RECOVERY_BYTES = 20
# Base32 has no 0, 1 or 8, so whoever types one has misread a letter.
_MISREAD = str.maketrans("018", "OIB")


class Stretch(msgspec.Struct, frozen=True):
    """Argon2id's settings. They are stored, so that a later release can raise them."""

    salt: Annotated[bytes, msgspec.Meta(min_length=16, max_length=16)]
    passes: Annotated[int, msgspec.Meta(ge=1, le=16)]
    memory: Annotated[int, msgspec.Meta(ge=8192, le=1 << 30)]

    def key(self, password: str) -> bytes:
        # Keyboards differ in how they compose an accent.
        typed = unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")
        return argon2id.kdf(Aead.KEY_SIZE, typed, self.salt, self.passes, self.memory)


class Slot(msgspec.Struct, frozen=True):
    name: str
    stretch: Stretch
    wrapped: bytes


class _Version(msgspec.Struct):
    format: int


class _Keyring(_Version):
    slots: list[Slot]


def new_stretch(password: str) -> Stretch:
    if len(password) < SHORTEST_PASSWORD:
        raise InputError(say("Use a password of at least {n} characters.", n=SHORTEST_PASSWORD))
    return Stretch(secrets.token_bytes(argon2id.SALTBYTES), PASSES, MEMORY)


def new_recovery_key() -> str:
    letters = base64.b32encode(secrets.token_bytes(_RECOVERY_BYTES)).decode()
    return "-".join(textwrap.wrap(letters, 4))


def key_from_recovery(recovery_key: str) -> bytes:
    letters = re.sub(r"[\W_]", "", recovery_key).upper().translate(_MISREAD)
    if not re.fullmatch("[A-Z2-7]{32}", letters):
        raise SignInError("A recovery key has 32 letters and digits, in eight groups of four.")
    secret = base64.b32decode(letters)
    return hashlib.blake2b(key=secret, digest_size=32, person=b"multisense store").digest()


def login(name: str) -> str:
    """An account's name as it is compared."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def wrap(key: bytes, name: str, password: str) -> Slot:
    """The name is authenticated too, so renaming a slot does not give another's role."""
    stretch = new_stretch(password)
    wrapped = Aead(stretch.key(password)).encrypt(key, login(name).encode())
    return Slot(name, stretch, bytes(wrapped))


def unwrap(folder: Path, name: str, password: str) -> bytes:
    for slot in read_slots(folder):
        if login(slot.name) == login(name):
            try:
                return Aead(slot.stretch.key(password)).decrypt(slot.wrapped, login(name).encode())
            except CryptoError:
                break
    raise wrong_password()


def wrong_password() -> SignInError:
    return SignInError(say("The name or the password is wrong."))


def read_slots(folder: Path) -> list[Slot]:
    try:
        content = (folder / KEYRING).read_bytes()
        if msgspec.json.decode(content, type=_Version).format > _FORMAT:
            raise NewerFormatError
        return msgspec.json.decode(content, type=_Keyring).slots
    except (FileNotFoundError, msgspec.DecodeError, UnicodeError) as error:
        raise DamagedKeyringError(
            f"The file of passwords, {folder / KEYRING}, is missing or damaged. Use the recovery "
            "key (multisense records recover), or restore a backup (multisense records restore)."
        ) from error


def write_slots(folder: Path, slots: list[Slot]) -> None:
    with new_file(folder / KEYRING) as file:
        file.write(msgspec.json.encode(_Keyring(_FORMAT, slots)))


def readable_slots(folder: Path) -> list[Slot]:
    """For work that has the key already, and so can do without a lost keyring."""
    try:
        return read_slots(folder)
    except DamagedKeyringError:
        return []


def set_slot(folder: Path, name: str, slot: Slot | None) -> None:
    """Call this in a write transaction, which keeps other programs off the file."""
    others = [other for other in readable_slots(folder) if login(other.name) != login(name)]
    write_slots(folder, [*others, slot] if slot else others)


class DamagedKeyringError(StoreError):
    """No password can be checked, but the recovery key still opens the store."""
