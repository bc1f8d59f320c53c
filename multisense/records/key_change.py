"""Encrypts the store under a new key. Passwords go on working, and the old sheet does not."""

import json
import shutil
from contextlib import closing, suppress

from sqlite_utils import Database

from multisense.records import backups, copies, database, escrow, keys
from multisense.records.database import set_setting, setting, transaction
from multisense.records.errors import StoreError
from multisense.records.folder import DATABASE, NEW_KEY, finish_key_change, one_at_a_time
from multisense.records.leftovers import scratch_folder
from multisense.records.membership import is_field_laptop
from multisense.records.restore import in_use, when_last_closed
from multisense.records.roles import Permission
from multisense.records.session import Session, all_accounts, now, take_in_waiting_audit

EARLIER_KEYS = "earlier_keys"
"""A setting: the keys by which other laptops may still know this one, in hex, oldest first."""
KEY_MADE = "key_made"
KEY_CHANGE_DUE = "key_change_due"


def earlier_keys(db: Database) -> list[bytes]:
    return [bytes.fromhex(key) for key in json.loads(setting(db, EARLIER_KEYS) or "[]")]


def change_key(session: Session) -> list[str]:
    """Returns the accounts that need a new password: those unused since release 0.1.0."""
    with session.writing(Permission.ADMINISTER):
        pass
    return replace_key(session)


def replace_key(session: Session) -> list[str]:
    """Like `change_key`, whatever the role. Until one rename, the store is as it was."""
    store, old = session.folder, session.key
    recovery_key = keys.new_recovery_key()
    new = keys.key_from_recovery(recovery_key)
    with session.watching_for_damage(), one_at_a_time(store):
        database.verify(store / DATABASE, old, in_full=True)
        with session.connection() as db:
            take_in_waiting_audit(db, store, old)
        with session.closed() as reopen_with, scratch_folder(store, store.parent) as partial:
            untouched = when_last_closed(store, old)
            slots = keys.readable_slots(store, old)
            locks = keys.locks(store, old)
            with closing(database.duplicate(store / DATABASE, partial / DATABASE, old)) as db:
                _encrypt_anew(db, old, new, recovery_key)
                Session(partial, db, new, session.account).audit("changed_key")
                keys.write(partial, new, [lock.slot(new) for lock in locks], all_accounts(db))
                escrow.write(db, partial, new)
            database.verify(partial / DATABASE, new, in_full=True)
            if when_last_closed(store, old) != untouched:
                raise in_use()
            partial.rename(store / NEW_KEY)
            reopen_with(new)
            finish_key_change(store)
        with suppress(StoreError, OSError):  # Without room for a new backup, the old ones stay.
            backups.rotate(store, new)
            for backup in copies.own_backups(store, old):
                shutil.rmtree(backup.folder)
            copies.sweep_shared_media(store)
    return sorted({slot.name for slot in slots} - {lock.name for lock in locks})


def _encrypt_anew(db: Database, old: bytes, new: bytes, recovery_key: str) -> None:
    db.execute("PRAGMA journal_mode = DELETE")
    db.execute(f"PRAGMA rekey = \"x'{new.hex()}'\"")
    with transaction(db):
        set_setting(db, EARLIER_KEYS, json.dumps([key.hex() for key in (*earlier_keys(db), old)]))
        copies.remember(db, copies.OTHER_KEYS, old.hex())
        set_setting(db, "recovery_key", None if is_field_laptop(db) else recovery_key)
        set_setting(db, KEY_MADE, now().date().isoformat())
        set_setting(db, KEY_CHANGE_DUE, None)
    db.execute("PRAGMA journal_mode = WAL")
