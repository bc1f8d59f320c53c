"""A file of messages under a passphrase: Argon2id, then libsodium's secretstream.

The stream notices a message that was changed, dropped, repeated or moved, and a missing end.
"""

import struct
import zlib
from collections.abc import Iterable, Iterator
from typing import BinaryIO

import msgspec
from nacl import bindings as sodium
from nacl.exceptions import CryptoError

from multisense.records.errors import NewerFormatError, SignInError, StoreError
from multisense.records.keys import Stretch, new_stretch

_MAGIC = b"MultiSense bundle\n"
_FORMAT = 2
_HEADER = struct.Struct(">H16sBI24s")
"""The format; Argon2id's salt, passes and memory; the stream's own header."""
_NUMBER = struct.Struct(">I")
_LARGEST_MESSAGE = 256 << 20
_LAST = sodium.crypto_secretstream_xchacha20poly1305_TAG_FINAL


class DamagedBundleError(StoreError):
    def __init__(self) -> None:
        super().__init__(
            "The bundle is damaged or incomplete, so nothing was imported. Export it again."
        )


def write(file: BinaryIO, passphrase: str, messages: Iterable[bytes]) -> None:
    stretch = new_stretch(passphrase)
    state = sodium.crypto_secretstream_xchacha20poly1305_state()
    start = sodium.crypto_secretstream_xchacha20poly1305_init_push(state, stretch.key(passphrase))
    header = _HEADER.pack(_FORMAT, stretch.salt, stretch.passes, stretch.memory, start)
    file.write(_MAGIC + header + _NUMBER.pack(zlib.crc32(header)))

    def push(message: bytes, tag: int = 0) -> None:
        if len(message) > _LARGEST_MESSAGE - sodium.crypto_secretstream_xchacha20poly1305_ABYTES:
            raise StoreError(f"A sample is over a bundle's limit of {_LARGEST_MESSAGE >> 20} MB.")
        sealed = sodium.crypto_secretstream_xchacha20poly1305_push(state, message, header, tag)
        file.write(_NUMBER.pack(len(sealed)))
        file.write(sealed)

    push(b"")  # With the checksum, this tells a wrong passphrase from damage.
    for message in messages:
        push(message)
    push(b"", _LAST)


def read(file: BinaryIO, passphrase: str) -> Iterator[bytes]:
    """The passphrase is checked at once. The messages are whole only if the iterator ends."""
    if file.read(len(_MAGIC)) != _MAGIC:
        raise StoreError("That file is not a MultiSense bundle, or its start is damaged.")
    header = _exactly(file, _HEADER.size)
    if _number(file) != zlib.crc32(header):
        raise DamagedBundleError
    found, salt, passes, memory, start = _HEADER.unpack(header)
    if found > _FORMAT:
        raise NewerFormatError
    try:
        stretch = msgspec.convert({"salt": salt, "passes": passes, "memory": memory}, Stretch)
    except msgspec.ValidationError as error:
        raise DamagedBundleError from error
    state = sodium.crypto_secretstream_xchacha20poly1305_state()
    sodium.crypto_secretstream_xchacha20poly1305_init_pull(state, start, stretch.key(passphrase))

    def pull() -> tuple[bytes, int]:
        sealed = _exactly(file, _number(file))
        return sodium.crypto_secretstream_xchacha20poly1305_pull(state, sealed, header)

    def messages() -> Iterator[bytes]:
        try:
            while (pulled := pull())[1] != _LAST:
                yield pulled[0]
        except CryptoError as error:
            raise DamagedBundleError from error
        if file.read(1):
            raise DamagedBundleError

    try:
        pull()
    except CryptoError as error:
        raise SignInError("The passphrase does not open this bundle.") from error
    return messages()


def _number(file: BinaryIO) -> int:
    return int(_NUMBER.unpack(_exactly(file, _NUMBER.size))[0])


def _exactly(file: BinaryIO, size: int) -> bytes:
    if size > _LARGEST_MESSAGE or len(data := file.read(size)) < size:
        raise DamagedBundleError
    return data
