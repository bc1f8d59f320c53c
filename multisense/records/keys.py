"""The store's key. It follows from the recovery key, and each password wraps a copy of it."""

import base64
import hashlib
import re
import secrets
import textwrap
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from nacl.exceptions import CryptoError
from nacl.public import PrivateKey, PublicKey, SealedBox
from nacl.pwhash import argon2id
from nacl.secret import Aead

from multisense.errors import InputError
from multisense.message import say
from multisense.records.errors import NewerFormatError, SignInError, StoreError
from multisense.records.folder import KEYRING, replace_file
from multisense.records.roles import Account

SHORTEST_PASSWORD = 8
PASSES = 3
MEMORY = 128 << 20
_FORMAT = 2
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


class Lock(msgspec.Struct, frozen=True):
    """The public half of a password. With it, any store's key can be wrapped for that account."""

    name: str
    stretch: Stretch
    public: Annotated[bytes, msgspec.Meta(min_length=32, max_length=32)]

    def slot(self, key: bytes) -> "Slot":
        wrapped = SealedBox(PublicKey(self.public)).encrypt(key)
        return Slot(self.name, self.stretch, wrapped, self.public, self.proof(key))

    def proof(self, key: bytes) -> bytes:
        """Or whoever can edit the file could add a lock, and be given the next key."""
        return derived(key, b"lock", msgspec.msgpack.encode(self))


class Slot(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    stretch: Stretch
    wrapped: bytes
    public: bytes = b""
    """Empty in format 1, where the password wrapped the key directly."""
    proof: bytes = b""

    def open(self, name: str, password: str) -> bytes | None:
        """The store's key, if these are this slot's name and password."""
        if login(self.name) == login(name):
            with suppress(CryptoError, ValueError):
                if self.public:
                    return SealedBox(_private(self.stretch, name, password)).decrypt(self.wrapped)
                return Aead(self.stretch.key(password)).decrypt(self.wrapped, login(name).encode())
        return None


class _Version(msgspec.Struct):
    format: int


class _Keyring(_Version):
    slots: list[Slot]
    seal: bytes = b""
    """`_Sealed`, under the store's key. Format 1 of the store had none."""


class _Sealed(msgspec.Struct):
    """Who may sign in today, for a restore that finds the database or the slots damaged."""

    slots: list[Slot]
    accounts: list[Account]


def new_stretch(password: str) -> Stretch:
    if len(password) < SHORTEST_PASSWORD:
        raise InputError(say("Use a password of at least {n} characters.", n=SHORTEST_PASSWORD))
    return Stretch(secrets.token_bytes(argon2id.SALTBYTES), PASSES, MEMORY)


def new_recovery_key() -> str:
    letters = base64.b32encode(secrets.token_bytes(_RECOVERY_BYTES)).decode()
    return "-".join(textwrap.wrap(letters, 4))


def as_base32(typed: str) -> str:
    return re.sub(r"[\W_]", "", typed).upper().translate(_MISREAD)


def key_from_recovery(recovery_key: str) -> bytes:
    letters = as_base32(recovery_key)
    if not re.fullmatch("[A-Z2-7]{32}", letters):
        raise SignInError("A recovery key has 32 letters and digits, in eight groups of four.")
    secret = base64.b32decode(letters)
    return hashlib.blake2b(key=secret, digest_size=32, person=b"multisense store").digest()


def login(name: str) -> str:
    """An account's name as it is compared."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def wrap(key: bytes, name: str, password: str) -> Slot:
    stretch = new_stretch(password)
    return Lock(name, stretch, bytes(_private(stretch, name, password).public_key)).slot(key)


def _private(stretch: Stretch, name: str, password: str) -> PrivateKey:
    """The name counts too, so renaming a slot does not give another's role."""
    return PrivateKey(derived(stretch.key(password), b"account", login(name).encode()))


def locks(folder: Path, key: bytes) -> list[Lock]:
    """Of the passwords that the holder of this key set."""
    found = ((Lock(s.name, s.stretch, s.public), s.proof) for s in readable_slots(folder, key))
    return [lock for lock, proof in found if secrets.compare_digest(proof, lock.proof(key))]


def unwrap(folder: Path, name: str, password: str) -> bytes:
    for slot in read_slots(folder):
        if key := slot.open(name, password):
            return key
    raise wrong_password()


def box(key: bytes, purpose: bytes) -> Aead:
    """Encrypts under a key that follows from the store's, and serves only this purpose."""
    return Aead(derived(key, purpose))


def derived(key: bytes, purpose: bytes, data: bytes = b"") -> bytes:
    """Keyed BLAKE2b: a key for one purpose, or with `data`, its authenticator."""
    return hashlib.blake2b(data, key=key, digest_size=32, person=purpose).digest()


def receiving_key(key: bytes) -> PrivateKey:
    """Opens what other laptops have sealed for the store that has this key."""
    return PrivateKey(derived(key, b"receiving"))


def wrong_recovery_key() -> SignInError:
    return SignInError(
        "That recovery key does not open these records. Check each letter. If it is right, "
        "they are damaged: restore a backup (multisense records restore)."
    )


def wrong_password() -> SignInError:
    return SignInError(say("The name or the password is wrong."))


def read_slots(folder: Path) -> list[Slot]:
    return _read(folder).slots


def _read(folder: Path) -> _Keyring:
    try:
        content = (folder / KEYRING).read_bytes()
        if msgspec.json.decode(content, type=_Version).format > _FORMAT:
            raise NewerFormatError
        return msgspec.json.decode(content, type=_Keyring)
    except (FileNotFoundError, msgspec.DecodeError, UnicodeError) as error:
        raise DamagedKeyringError(
            f"The file of passwords, {folder / KEYRING}, is missing or damaged. Use the recovery "
            "key (multisense records recover), or restore a backup (multisense records restore)."
        ) from error


def write(folder: Path, key: bytes, slots: list[Slot], accounts: list[Account]) -> None:
    """Call this in a write transaction, which keeps other programs off the file."""
    seal = box(key, b"keyring").encrypt(msgspec.json.encode(_Sealed(slots, accounts)))
    needed = _FORMAT if any(slot.public for slot in slots) else 1
    replace_file(folder / KEYRING, msgspec.json.encode(_Keyring(needed, slots, bytes(seal))))


def is_up_to_date(folder: Path, key: bytes, accounts: list[Account]) -> bool:
    return _unsealed(folder, key) == _Sealed(readable_slots(folder), accounts)


def readable_slots(folder: Path, key: bytes | None = None) -> list[Slot]:
    """Empty if the keyring is lost. With the key, the authenticated ones are preferred."""
    if key and (sealed := _unsealed(folder, key)):
        return sealed.slots
    with suppress(DamagedKeyringError, NewerFormatError):
        return read_slots(folder)
    return []


def sealed_accounts(folder: Path, key: bytes) -> list[Account]:
    return sealed.accounts if (sealed := _unsealed(folder, key)) else []


def is_sealed_with(folder: Path, key: bytes) -> bool:
    return _unsealed(folder, key) is not None


def _unsealed(folder: Path, key: bytes) -> _Sealed | None:
    with suppress(DamagedKeyringError, NewerFormatError, CryptoError, ValueError):
        return msgspec.json.decode(box(key, b"keyring").decrypt(_read(folder).seal), type=_Sealed)
    return None


class DamagedKeyringError(StoreError):
    """No password can be checked, but the recovery key still opens the store."""
