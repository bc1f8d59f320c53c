"""A store's key pairs, which follow from its key. Each set vouches for the next."""

from contextlib import suppress
from itertools import pairwise
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from nacl.exceptions import CryptoError
from nacl.public import PublicKey, SealedBox
from nacl.signing import SigningKey, VerifyKey
from sqlite_utils import Database

from multisense.records import keys
from multisense.records.key_change import earlier_keys

_Key = Annotated[bytes, Meta(min_length=32, max_length=32)]
_SUCCESSOR, _MESSAGE = b"successor:", b"message:"
"""What is signed begins with one of these, so that neither can pass for the other."""


class Public(Struct, frozen=True, array_like=True):
    signing: _Key
    receiving: _Key


class UnreadableError(Exception):
    """Damaged, or sealed for somebody else."""


class UnsignedError(Exception):
    """Not signed with the sender's present key, or with one that this key vouches for."""


class _Envelope(Struct, array_like=True):
    succession: list[bytes]
    signed: bytes


def public(key: bytes) -> Public:
    return Public(bytes(_signing(key).verify_key), bytes(keys.receiving_key(key).public_key))


def own_keys(db: Database, key: bytes) -> list[bytes]:
    """Oldest first. A field laptop's first is its invitation's, and the last is the store's."""
    return [*earlier_keys(db), key]


def seal(message: bytes, own: list[bytes], recipient: Public) -> bytes:
    succession = [
        bytes(_signing(old).sign(_SUCCESSOR + msgspec.msgpack.encode(public(new))))
        for old, new in pairwise(own)
    ]
    envelope = _Envelope(succession, bytes(_signing(own[-1]).sign(_MESSAGE + message)))
    return SealedBox(PublicKey(recipient.receiving)).encrypt(msgspec.msgpack.encode(envelope))


def unseal(sealed: bytes, own: list[bytes], sender: Public) -> tuple[bytes, Public]:
    """The message, and the sender's keys from now on."""
    envelope = _decrypted(sealed, own)
    for link in envelope.succession:
        with suppress(UnsignedError, msgspec.DecodeError):
            sender = msgspec.msgpack.decode(_verified(link, _SUCCESSOR, sender), type=Public)
    try:
        SealedBox(PublicKey(sender.receiving)).encrypt(b"")
    except CryptoError as error:  # A key that nothing can be sealed for would stop every sync.
        raise UnsignedError from error
    return _verified(envelope.signed, _MESSAGE, sender), sender


def _decrypted(sealed: bytes, own: list[bytes]) -> _Envelope:
    for key in reversed(own):
        with suppress(CryptoError, msgspec.DecodeError):
            plain = SealedBox(keys.receiving_key(key)).decrypt(sealed)
            return msgspec.msgpack.decode(plain, type=_Envelope)
    raise UnreadableError


def _verified(signed: bytes, purpose: bytes, sender: Public) -> bytes:
    with suppress(CryptoError):
        if (message := VerifyKey(sender.signing).verify(signed)).startswith(purpose):
            return message.removeprefix(purpose)
    raise UnsignedError


def _signing(key: bytes) -> SigningKey:
    return SigningKey(keys.derived(key, b"signing"))
