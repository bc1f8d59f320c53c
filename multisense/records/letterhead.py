"""What the site prints on its sheets, and on which paper."""

from enum import StrEnum

import msgspec
from msgspec import Struct

from multisense.records.database import set_setting, setting
from multisense.records.patient import LONGEST_FIELD, check_length
from multisense.records.roles import Permission
from multisense.records.store import Store


class Paper(StrEnum):
    A4 = "A4"
    A5 = "A5"


class Letterhead(Struct, frozen=True, kw_only=True):
    clinic: str = ""
    destination: str = ""
    """The hospital that patients are usually referred to."""
    paper: Paper = Paper.A4

    def __post_init__(self) -> None:
        for text in (self.clinic, self.destination):
            check_length(text, LONGEST_FIELD)


def letterhead(store: Store) -> Letterhead:
    with store.session.reading(Permission.SCREEN) as db:
        return msgspec.json.decode(setting(db, "letterhead") or "{}", type=Letterhead)


def set_letterhead(store: Store, new: Letterhead) -> None:
    with store.session.writing(Permission.ADMINISTER) as db:
        set_setting(db, "letterhead", msgspec.json.encode(new).decode())
        store.session.audit("changed_letterhead")
