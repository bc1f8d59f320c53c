"""Restores a backup. It adds to what this laptop still has, and undoes nothing done since."""

from contextlib import closing
from datetime import UTC
from pathlib import Path

from msgspec import Struct
from sqlite_utils import Database

from multisense.errors import InputError
from multisense.message import say
from multisense.records import (
    copies,
    database,
    escrow,
    events,
    keys,
    media,
    membership,
    policies,
    restore_rights,
    sealed_files,
    site_files,
)
from multisense.records.accounts import replace_accounts
from multisense.records.database import (
    explained,
    impatient,
    set_setting,
    setting,
    transaction,
    value,
)
from multisense.records.errors import BusyError, StoreError
from multisense.records.folder import (
    DATABASE,
    ESCROW,
    KEYRING,
    MEDIA,
    RESTORED,
    SET_ASIDE,
    clear_leftovers,
    finish_restore,
    new_folder,
    one_at_a_time,
    store_exists,
    store_folder,
)
from multisense.records.leftovers import scratch_folder
from multisense.records.pages import Pages, salt_of
from multisense.records.rescue import Loss, Rescue
from multisense.records.restore_rights import Proof, Rights
from multisense.records.scrub import scrub
from multisense.records.session import Session, now

_SITE_FILE = say("A file of settings")


class Restored(Struct, frozen=True):
    lost: list[Loss]
    """What the store had that neither it nor any backup could give."""
    set_aside: Path | None
    """The folder that holds the database that was here."""


def restore(
    backup: Path,
    *,
    name: str = "",
    password: str = "",
    recovery_key: str | None = None,
    replace: bool = False,
    home: Path | None = None,
) -> Restored:
    """Give an account, the recovery key, or both for the backup of another store.

    A store that is here needs `replace`. It keeps its key, accounts, audit trail and policy, and
    every record of it that authenticates.
    """
    store = store_folder(home)
    backup = (backup.parent if backup.name in (DATABASE, KEYRING) else backup).absolute()
    clear_leftovers(home)
    if not (backup / DATABASE).is_file():
        raise InputError(f"{backup} is not a backup. Choose a folder that holds {DATABASE}.")
    if store_exists(home) and not replace:
        raise StoreError(f"There is a store in {store}. To add to it, restore with --replace.")
    rights = restore_rights.establish(Proof(name, password, recovery_key), store, backup)
    if not copies.is_sound(backup, rights.backup_key):
        raise StoreError(
            say("{path} is damaged. Nothing was changed; try another.", path=str(backup))
        )
    store.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with explained(), one_at_a_time(store):
        if store_exists(home):
            lost, aside = _restore_over(store, backup, rights)
        else:
            with new_folder(store, home) as partial:
                lost, aside = _build(partial, store, backup, rights, partial / MEDIA), None
                keys.write(partial, rights.key, rights.slots, rights.accounts)
        with closing(database.connect(store / DATABASE, rights.key)) as db:
            media.sweep(db)
            scrub(db, store, rights.key)
        copies.share_keyring(store, rights.key)
    return Restored(lost, aside if aside and aside.exists() else None)


def _restore_over(store: Path, backup: Path, rights: Rights) -> tuple[list[Loss], Path]:
    """The media stay in place, so this needs room only for what is added."""
    untouched = when_last_closed(store, rights.key)
    stamp = f"{now().astimezone(UTC):%Y%m%dT%H%M%S%fZ}"
    with scratch_folder(store.parent, store.parent) as partial:
        lost = _build(partial, store, backup, rights, store / MEDIA)
        if when_last_closed(store, rights.key) != untouched:
            raise in_use()
        keys.write(store, rights.key, rights.slots, rights.accounts)
        (partial / DATABASE).rename(store / f"{RESTORED}{stamp}")
    finish_restore(store)
    return lost, store.with_name(SET_ASIDE + stamp)


def when_last_closed(store: Path, key: bytes) -> int | None:
    """Refuses an open store: its program would go on saving into the database set aside."""
    path = store / DATABASE
    if database.opens_with(path, key):
        try:
            with explained(), closing(database.connect(path, key)) as db, impatient(db, 0):
                db.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN IMMEDIATE; COMMIT;")
        except BusyError as error:
            raise in_use() from error
    return path.stat().st_mtime_ns if path.exists() else None


def in_use() -> StoreError:
    return StoreError(say("Another window or command has the records open. Close it first."))


def _build(partial: Path, store: Path, backup: Path, rights: Rights, target: Path) -> list[Loss]:
    """Start from the newest sound copy of today's store, and add what the others hold."""
    key, home = rights.key, store.parent
    automatic = [found.folder for found in copies.own_backups(store, key)]
    newest = next(([folder] for folder in automatic if copies.is_sound(folder, key)), [])
    offered = dict.fromkeys(newest, key) | {backup: rights.backup_key}
    backups = sorted(offered, key=lambda b: (offered[b] != key, -_entries(b, offered[b])))
    is_sound = copies.is_sound(store, key)
    base = store if is_sound else backups[0] if offered[backups[0]] == key else None
    sources = [*sealed_files.folders_of(store), *copies.media_folders(backup)]
    sql = "SELECT * FROM site_files"
    settings: dict[str, tuple[str, bytes, str]] = {}
    with closing(_started_from(base, partial, key)) as db, transaction(db):
        is_same_laptop = automatic or store_exists(home) or membership.syncs(db)
        if not is_same_laptop or not setting(db, "laptop"):
            set_setting(db, "laptop", events.new_id())
        session = Session(partial, db, key, rights.restorer)
        rescue = Rescue(db, sources, target)
        rescue.gather_files()
        for folder in backups:
            with closing(database.look_at(folder / DATABASE, offered[folder])) as other:
                if offered[folder] != key and (folder / ESCROW).exists():
                    rescue.take_from_field(other)
                    continue
                if folder != base:
                    rescue.take_sound(other)
                if "site_files" in other.table_names():
                    settings = {row[0]: row for row in other.execute(sql)} | settings
        if store_exists(home) and not is_sound:
            salts = [salt_of(folder / DATABASE) for folder in (*automatic, backup)]
            rescue.take_damaged(Pages(store / DATABASE, key, salts), session)
        if rights.backup_key != key:
            copies.remember(db, copies.OTHER_KEYS, rights.backup_key.hex())
        db.execute("DELETE FROM site_files")
        replace_accounts(db, rights.accounts)
        lost = rescue.losses()
        session.audit("restored")
        for loss in lost:
            session.audit("lost", loss.patient_id, loss.screening_id, str(loss.what))
        lost += [Loss(_SITE_FILE, p) for p in site_files.unpack(settings.values(), home, sources)]
        if policies.write_mirror(db, home) and (automatic or store_exists(home)) and not is_sound:
            lost.append(Loss(say("The latest change of policy. Check the weights and protocol.")))
        escrow.write(db, partial, key)
    return lost


def _started_from(base: Path | None, partial: Path, key: bytes) -> Database:
    path = partial / DATABASE
    db = database.duplicate(base / DATABASE, path, key) if base else database.create(path, key)
    try:
        database.migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def _entries(folder: Path, key: bytes) -> int:
    """The length of a copy's audit trail, which tells the later copy without the clock."""
    with closing(database.look_at(folder / DATABASE, key)) as db:
        return int(value(db, "SELECT max(number) FROM audit") or 0)
