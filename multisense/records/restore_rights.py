"""Who may restore a backup. Today's accounts decide, as far as this laptop still knows them."""

from contextlib import closing, suppress
from pathlib import Path

from msgspec import Struct

from multisense.message import say
from multisense.records import copies, database, escrow, keys
from multisense.records.database import explained
from multisense.records.errors import DamagedStoreError, ForbiddenError, SignInError
from multisense.records.folder import DATABASE, store_exists
from multisense.records.pages import Pages, salt_of
from multisense.records.roles import Account, Permission, Role
from multisense.records.session import all_accounts


class OtherStoreError(SignInError):
    def __init__(self) -> None:
        super().__init__(
            say(
                "That backup is of another store than the one here, and both must be opened. "
                "Give an account of one and the recovery key of the other."
            )
        )


class Proof(Struct, frozen=True):
    name: str
    password: str
    recovery_key: str | None


class Rights(Struct, frozen=True):
    key: bytes
    """Of the store that is here, or else of the backup."""
    backup_key: bytes
    restorer: Account
    accounts: list[Account]
    slots: list[keys.Slot]


def establish(proof: Proof, store: Path, backup: Path) -> Rights:
    """Raises `SignInError` or `ForbiddenError`."""
    by_paper = [keys.key_from_recovery(proof.recovery_key)] if proof.recovery_key else []
    automatic = [found.folder for found in copies.automatic_backups(store.parent)]
    if by_paper:
        by_paper += escrow.opened([store, backup, *automatic], by_paper[0])
    # An old password may yield the key. Whether it still counts is decided below.
    slots = {s for folder in (store, backup, *automatic) for s in keys.readable_slots(folder)}
    found = {slot: key for slot in slots if (key := slot.open(proof.name, proof.password))}
    held = [*by_paper, *found.values()]

    def by_slot(folder: Path) -> bytes | None:
        return next((found[slot] for slot in keys.readable_slots(folder) if slot in found), None)

    backup_key = next((key for key in held if copies.has_key(backup, key)), None) or by_slot(backup)
    key = backup_key
    if store_exists(store.parent):
        own = (key for key in held if copies.has_key(store, key))
        key = next(own, None) or by_slot(store)
        if not key and backup_key and _may_be_copy(store, [backup, *automatic], backup_key):
            key = backup_key
    if not (key or backup_key):
        raise keys.wrong_recovery_key() if by_paper else keys.wrong_password()
    if not (key and backup_key):
        raise OtherStoreError

    def admitted(key: bytes, folders: list[Path]) -> Rights:
        accounts, slots = _accounts(folders, key, store), _todays_slots(folders, key)
        restorer = Account("recovery key", Role.ADMINISTRATOR)
        if key not in by_paper:
            named = [a for a in accounts if keys.login(a.name) == keys.login(proof.name)]
            if not (named and any(slot.open(proof.name, proof.password) for slot in slots)):
                raise keys.wrong_password()
            if not (restorer := named[0]).may(Permission.EXPORT):
                raise ForbiddenError
        return Rights(key, backup_key, restorer, accounts, slots)

    local = [store, *(found.folder for found in copies.own_backups(store, key))]
    if key != backup_key:
        admitted(backup_key, [*(b.folder for b in copies.own_backups(store, backup_key)), backup])
    return admitted(key, local if key != backup_key else [*local, backup])


def _may_be_copy(store: Path, others: list[Path], key: bytes) -> bool:
    """For a store so damaged that no key fits it: nothing in it shows it to be another's."""
    known = [folder for folder in others if copies.has_key(folder, key)]
    if here := set(keys.readable_slots(store)):
        return any(here & set(keys.readable_slots(folder)) for folder in known)
    salt = salt_of(store / DATABASE)
    return not any(salt) or salt in [salt_of(folder / DATABASE) for folder in known]


def _todays_slots(folders: list[Path], key: bytes) -> list[keys.Slot]:
    return next(filter(None, (keys.readable_slots(folder, key) for folder in folders)), [])


def _accounts(folders: list[Path], key: bytes, store: Path) -> list[Account]:
    """In the store, the table rules. In a backup, the keyring is the newer of the two."""
    salts = [salt_of(folder / DATABASE) for folder in folders]
    rows = list(Pages(store / DATABASE, key, salts).walk("accounts")) if store in folders else []
    if rows and None not in rows:
        return [Account(row[1], Role(row[2]), bool(row[3])) for row in rows if row]
    for folder in folders:
        if accounts := keys.sealed_accounts(folder, key):
            return accounts
        if folder != store and (folder / DATABASE).is_file():
            with (
                suppress(DamagedStoreError),
                explained(),
                closing(database.look_at(folder / DATABASE, key)) as db,
            ):
                return all_accounts(db)
    return []
