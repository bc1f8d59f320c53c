"""What a laptop needs in order to join, in a file under a one-time passphrase."""

import base64
import re
import secrets
import textwrap
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from multisense.clinic.sync import stick
from multisense.clinic.sync.identity import Public
from multisense.clinic.sync.parcel import Settings
from multisense.errors import InputError
from multisense.message import say
from multisense.records import keys, sealed
from multisense.records.errors import NewerFormatError, SignInError, StoreError
from multisense.records.events import Id
from multisense.records.folder import new_file


class Invitation(Struct, frozen=True, kw_only=True):
    clinic: Id
    public: Public
    """The clinic's."""
    laptop: Id
    key: bytes
    """The laptop's first key, which serves until the clinic hears of the one that it makes."""
    settings: Settings


class SeveralInvitationsError(InputError):
    def __init__(self, names: list[str]) -> None:
        super().__init__(
            say("The passphrase fits several laptops: {all}. Name one.", all=", ".join(names))
        )


def new_passphrase() -> str:
    """80 random bits."""
    return "-".join(textwrap.wrap(base64.b32encode(secrets.token_bytes(10)).decode(), 4))


def write(path: Path, passphrase: str, invitation: Invitation, home: Path) -> None:
    stick.make_room_for(path)
    with new_file(path, home) as file:
        sealed.write(file, _as_meant(passphrase), [msgspec.msgpack.encode(invitation)])


def find(folder: Path, passphrase: str, name: str = "") -> tuple[Path, Invitation]:
    """`name`, of the laptop or of one of its workers, chooses among those with one passphrase."""
    paths = stick.invitations(folder)
    if not paths:
        raise InputError(
            say("No laptop is waiting to join on this stick. First enrol one at the clinic.")
        )
    opened, damaged = {}, False
    for path in paths:
        try:
            with suppress(SignInError), path.open("rb") as file:
                (message,) = sealed.read(file, _as_meant(passphrase))
                opened[path] = msgspec.msgpack.decode(message, type=Invitation)
        except NewerFormatError:
            raise
        except (StoreError, ValueError, msgspec.DecodeError):
            damaged = True
    if not opened and damaged:
        raise InputError(say("The stick is damaged. Enrol the laptop again at the clinic."))
    if not opened:
        raise SignInError(say("The passphrase is wrong."))
    fitting = [found for found in opened.items() if keys.login(name) in _names(found[1].settings)]
    if len(choice := fitting or list(opened.items())) > 1:
        raise SeveralInvitationsError(sorted(found.settings.name for _, found in choice))
    return choice[0]


def _names(settings: Settings) -> set[str]:
    return set(map(keys.login, [settings.name, *(worker.name for worker in settings.workers)]))


def _as_meant(typed: str) -> str:
    """One from `new_passphrase` may be typed in any case, with or without its dashes."""
    letters = keys.as_base32(typed)
    return letters if re.fullmatch("[A-Z2-7]{16}", letters) else typed
