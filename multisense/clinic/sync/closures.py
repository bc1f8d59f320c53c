"""Lets a clinic that was restored from an old backup learn whom it had shut out since.

Each laptop keeps a sealed note of the closed accounts and the retired laptops, and shows it at
each sync. A note that is the clinic's own, and that it does not remember, is from its lost past.
"""

from contextlib import suppress

import msgspec
from msgspec import Struct, structs
from nacl.exceptions import CryptoError
from sqlite_utils import Database

from multisense.clinic.sync import peers
from multisense.clinic.sync.outcome import Synced
from multisense.message import say
from multisense.records import copies, keys
from multisense.records.accounts import put_account, write_keyring
from multisense.records.database import set_setting, setting
from multisense.records.events import new_id
from multisense.records.roles import Role
from multisense.records.session import Session, all_accounts

_NOTE, _KNOWN = "closures", "closures_known"


class _Note(Struct, frozen=True):
    id: str
    accounts: list[str]
    laptops: list[str]


def note(session: Session, db: Database) -> bytes:
    """The same bytes until something is closed or opened."""
    accounts = [account.name for account in all_accounts(db) if not account.active]
    new = _Note(new_id(), accounts, [peer.id for peer in peers.every(db) if peer.retired])
    last = _opened(session.key, setting(db, _NOTE) or b"")
    if last is None or structs.replace(last, id=new.id) != new:
        sealed = keys.box(session.key, b"closures").encrypt(msgspec.msgpack.encode(new))
        set_setting(db, _NOTE, bytes(sealed))
        copies.remember(db, _KNOWN, new.id)
    return bytes(setting(db, _NOTE))


def learn(session: Session, db: Database, sealed: bytes, outcome: Synced) -> None:
    found = _opened(session.key, sealed)
    if found is None or found.id in copies.remembered(db, _KNOWN):
        return
    copies.remember(db, _KNOWN, found.id)
    closed = []
    for laptop in peers.in_service(db):
        if laptop.id in found.laptops:
            peers.retire(db, laptop)
            session.audit("retired_laptop", detail=laptop.name)
            closed.append(laptop.name)
    for account in all_accounts(db):
        keepers = [a for a in all_accounts(db) if a.active and a.role is Role.ADMINISTRATOR]
        if account.active and account.name in found.accounts and keepers != [account]:
            put_account(db, structs.replace(account, active=False))
            session.audit("disabled_account", detail=f"{account.name} ({account.role})")
            write_keyring(session, db, {account.name: None})
            closed.append(account.name)
    if closed:
        outcome.warn(
            say(
                "These were shut out after the backup that was restored here, and are shut out "
                "again: {all}.",
                all=", ".join(closed),
            )
        )


def _opened(key: bytes, sealed: bytes) -> _Note | None:
    with suppress(CryptoError, ValueError):
        return msgspec.msgpack.decode(keys.box(key, b"closures").decrypt(sealed), type=_Note)
    return None
