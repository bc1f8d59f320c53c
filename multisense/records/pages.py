"""Reads a damaged database page by page, taking only the pages that authenticate.

SQLCipher gives up at the first bad page, and so loses every sound page that the bad one pointed to.
The formats: https://www.zetetic.net/sqlcipher/design/ and https://www.sqlite.org/fileformat.html
"""

import hashlib
import hmac
import struct
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

Row = tuple[Any, ...]
"""A table's rowid and then its columns, or an index's columns and then the rowid."""

SIZE, SALT = 4096, 16
_USABLE, _SIGNED = SIZE - 80, SIZE - 64
"""A page ends with its IV, from `_USABLE`, and its HMAC, from `_SIGNED`."""
_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_LOG_HEADER, _FRAME = 32, struct.Struct(">II8s8x")
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_MENDED_UP_TO = 8
"""Bad pages. More than a few are not the work of single bits, and each try takes a moment."""


class Pages:
    """`salts` are those of the store's other copies, for a file that has lost its own."""

    def __init__(self, path: Path, key: bytes, salts: Iterable[bytes] = ()) -> None:
        self._key = key
        count = path.stat().st_size // SIZE if path.is_file() else 0
        self._places = {number + 1: (path, number * SIZE) for number in range(count)}
        self._places |= _committed_frames(path.with_name(f"{path.name}-wal"))
        self._mended: dict[int, bytes | None] = {}
        own = salt_of(path)
        keys = (_mac_key(key, salt) for salt in (own, *salts, *_one_bit_away(own)))
        some = {n: self._raw(n) for n in (2, 3, 4, count // 2, count) if n in self._places}
        fitting = (k for k in keys if any(_is_authentic(k, *page) for page in some.items()))
        self._mac_key = next(fitting, None)

    @property
    def fits_key(self) -> bool:
        return self._mac_key is not None

    @cached_property
    def bad_pages(self) -> int:
        return sum(self._page(number) is None for number in self._places)

    def walk(self, name: str) -> Iterator[Row | None]:
        """A table's or an index's rows in order, with None wherever some cannot be read."""
        if name in self._roots:
            yield from self._walk(self._roots[name])
        elif None in self._roots:
            yield None

    def scan(self, looks_right: Callable[[Row], object]) -> Iterator[Row]:
        """Rows from the leaves of all tables, whether or not anything still points to them."""
        for number in sorted(self._places):
            if (page := self._page(number)) and page[0] == _TABLE_LEAF:
                yield from (row for row in self._walk(number) if row and looks_right(row))

    def knows(self, name: str) -> bool:
        """Whether the part of the schema that can be read has this table."""
        return name in self._roots

    @cached_property
    def _roots(self) -> dict[str | None, int]:
        return dict((row[2], row[4]) if row else (None, 0) for row in self._walk(1))

    def _walk(self, number: int) -> Iterator[Row | None]:
        page, start = self._page(number), 100 if number == 1 else 0
        if not page or page[start] not in (_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF):
            yield None
            return
        kind, cells, last_child = struct.unpack_from(">B2xH3xI", page, start)
        is_branch = kind in (_INDEX_BRANCH, _TABLE_BRANCH)
        for at in struct.unpack_from(f">{cells}H", page, start + (12 if is_branch else 8)):
            if is_branch:
                yield from self._walk(int.from_bytes(page[at : at + 4]))
            if kind != _TABLE_BRANCH:
                yield self._row(page, at + 4 * is_branch, has_rowid=kind == _TABLE_LEAF)
        if is_branch:
            yield from self._walk(last_child)

    def _row(self, page: bytes, at: int, *, has_rowid: bool) -> Row | None:
        size, at = _varint(page, at)
        rowid, at = _varint(page, at) if has_rowid else (None, at)
        most = _USABLE - 35 if has_rowid else (_USABLE - 12) * 64 // 255 - 23
        least = (_USABLE - 12) * 32 // 255 - 23
        spilt = least + (size - least) % (_USABLE - 4)
        here = size if size <= most else spilt if spilt <= most else least
        record, following = bytearray(page[at : at + here]), page[at + here : at + here + 4]
        while len(record) < size:
            if not (more := self._page(int.from_bytes(following))):
                return None
            record += more[4:]
            following = more[:4]
        values = _values(bytes(record))
        return (rowid, *values) if has_rowid else tuple(values)

    def _page(self, number: int) -> bytes | None:
        if self._mac_key is None or number not in self._places:
            return None
        raw: bytes | None = self._raw(number)
        if not (raw and _is_authentic(self._mac_key, number, raw)):
            if number not in self._mended and len(self._mended) < _MENDED_UP_TO:
                # A page that is one bit out has one neighbour that authenticates: the true page.
                near = _one_bit_away(raw) if raw and any(raw[:512]) else ()
                sound = (page for page in near if _is_authentic(self._mac_key, number, page))
                self._mended[number] = next(sound, None)
            if not (raw := self._mended.get(number)):
                return None
        skip = SALT if number == 1 else 0
        cipher = Cipher(algorithms.AES(self._key), modes.CBC(raw[_USABLE:_SIGNED]))
        return raw[:skip] + cipher.decryptor().update(raw[skip:_USABLE])

    def _raw(self, number: int) -> bytes:
        return _read(*self._places[number], SIZE)


def salt_of(path: Path) -> bytes:
    return _read(path, 0, SALT)


def _read(path: Path, start: int, size: int) -> bytes:
    with suppress(OSError), path.open("rb") as file:  # A bad sector raises.
        file.seek(start)
        return file.read(size)
    return b""


def _committed_frames(log: Path) -> dict[int, tuple[Path, int]]:
    """Where the write-ahead log has the newest version of a page."""
    committed: dict[int, tuple[Path, int]] = {}
    pending = {}
    era, step = _read(log, 16, 8), _FRAME.size + SIZE
    for start in range(_LOG_HEADER, log.stat().st_size - step + 1 if era else 0, step):
        number, commits, its_era = _FRAME.unpack(_read(log, start, _FRAME.size).ljust(_FRAME.size))
        if its_era == era:
            pending[number] = (log, start + _FRAME.size)
            if commits:
                committed |= pending
                pending.clear()
    return committed


def _mac_key(key: bytes, salt: bytes) -> bytes:
    return hashlib.pbkdf2_hmac("sha512", key, bytes(byte ^ 0x3A for byte in salt), 2, len(key))


def _is_authentic(mac_key: bytes, number: int, raw: bytes) -> bool:
    signed = raw[SALT if number == 1 else 0 : _SIGNED] + number.to_bytes(4, "little")
    return hmac.compare_digest(hmac.digest(mac_key, signed, "sha512"), raw[_SIGNED:])


def _one_bit_away(data: bytes) -> Iterator[bytes]:
    for at, byte in enumerate(data):
        for bit in range(8):
            yield data[:at] + bytes([byte ^ 1 << bit]) + data[at + 1 :]


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """The number, and where it ends. No size or rowid here needs a ninth byte."""
    number = 0
    while True:
        number, at = number << 7 | data[at] & 0x7F, at + 1
        if data[at - 1] < 0x80:
            return number, at


def _values(record: bytes) -> Iterator[Any]:
    start, at = _varint(record, 0)
    end = start
    while at < start:
        kind, at = _varint(record, at)
        size = (kind - 12) // 2 if kind >= 12 else 8 if kind == 7 else _INTEGER_BYTES.get(kind, 0)
        data, end = record[end : end + size], end + size
        if kind >= 12:
            yield data.decode() if kind % 2 else data
        elif kind == 7:
            yield struct.unpack(">d", data)[0]
        else:
            yield {0: None, 8: 0, 9: 1}.get(kind, int.from_bytes(data, signed=True))
