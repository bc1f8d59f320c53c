"""What travels. The field names are the stick's format: add to them, but never rename one."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from multisense.records import union
from multisense.records.events import Id, Moment
from multisense.records.keys import Lock
from multisense.records.media import Medium

Count = Annotated[int, Meta(ge=0, le=2**53)]
Entry = tuple[Count, Moment, str, str, str | None, str | None, str]
"""Of the audit trail: its number, time, account, action, patient, screening and detail."""


class Worker(Struct, frozen=True):
    name: str
    active: bool
    lock: Lock | None


class SharedFile(Struct, frozen=True):
    path: str
    """In the data folder."""
    size: int
    checksum: str
    key: bytes


class Settings(Struct, frozen=True, kw_only=True):
    """All that the clinic decides for one laptop. Every parcel has the whole of it."""

    name: str = ""
    workers: tuple[Worker, ...] = ()
    rows: dict[str, Any] = {}
    """Of the table of settings."""
    villages: str = ""
    policy: tuple[str, int, str, str, str] | None = None
    files: tuple[SharedFile, ...] = ()
    closures: bytes = b""
    """For the laptop to keep and show: see `closures.py`."""


class Status(Struct, frozen=True, kw_only=True):
    """What a field laptop says of itself."""

    version: str
    patients: Count
    screenings: Count
    files: tuple[str, ...]
    """The path and the start of the checksum of each shared file that it holds."""
    sheet: bytes
    """The public key of the sheet that recovers it."""
    former: Id | None
    """The id under which it made records before it joined."""
    closures: bytes = b""


class Head(Struct, frozen=True, kw_only=True):
    """What the sender knows of the link. If only this has changed, a parcel has no records."""

    laptop: Id
    read: tuple[Id, ...]
    """The recipient's last parcels that the sender has read."""
    seen: Count
    """The highest serial number that the sender has had from the recipient."""
    asks: str
    """Changes when the sender wants everything again."""
    settings: Settings | None = None
    status: Status | None = None


class Load(Struct):
    events: list[tuple[union.Row, bytes | None]] = []
    """Each with the clinic's stamp, if it has been through the clinic."""
    media: list[Medium] = []
    entries: list[Entry] = []


class Parcel(Struct, frozen=True, kw_only=True):
    id: Id
    serial: Count
    at: Moment
    follows: Id | None
    """The parcel that must have been read first."""
    acknowledged: Id | None
    """The sender's last parcel that the recipient has said it read."""
    head: Head
    load: Load
