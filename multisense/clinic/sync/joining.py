"""Makes this computer one of a clinic's field laptops."""

import json
from contextlib import closing, suppress
from pathlib import Path

from msgspec import Struct
from sqlite_utils import Database

from multisense.clinic.sync import identity, invitation, outbox, peers, shared_settings, stick
from multisense.clinic.sync.exchange import FORMER, exchange
from multisense.clinic.sync.invitation import Invitation
from multisense.clinic.sync.outcome import Synced
from multisense.clinic.sync.peers import Peer
from multisense.errors import InputError
from multisense.message import Message, say
from multisense.records import copies, database, escrow, keys, membership, policies
from multisense.records.database import explained, set_setting, transaction, value
from multisense.records.errors import StoreError
from multisense.records.folder import DATABASE, new_folder, store_folder
from multisense.records.key_change import EARLIER_KEYS, KEY_CHANGE_DUE, replace_key
from multisense.records.roles import Account, Permission, Role
from multisense.records.session import Session, all_accounts, now
from multisense.records.store import Store, refuse_if_set_up
from multisense.worker import Progress, ignore_progress


class Joined(Struct, frozen=True):
    laptop: str
    workers: list[str]
    closed: list[str]
    """The store's earlier accounts that can no longer sign in."""
    synced: Synced

    def in_words(self) -> list[Message]:
        told = say(
            "This is now the laptop “{laptop}”. These can sign in, with their clinic passwords: "
            "{workers}.",
            laptop=self.laptop,
            workers=", ".join(self.workers),
        )
        closed = say("These accounts are closed: {all}.", all=", ".join(self.closed))
        return [told, *[closed] * bool(self.closed), say("Take the stick back to the clinic.")]


def join(
    folder: Path,
    passphrase: str,
    name: str = "",
    *,
    home: Path | None = None,
    progress: Progress = ignore_progress,
) -> Joined:
    """On a laptop with no store. `name` is as for `invitation.find`."""
    refuse_if_set_up(home)
    path, invited = invitation.find(folder, passphrase, name)
    store, key = store_folder(home), keys.key_from_recovery(keys.new_recovery_key())
    nobody = Account("joining", Role.HEALTH_WORKER)
    with (
        new_folder(store, home) as partial,
        explained(),
        closing(database.create(partial / DATABASE, key)) as db,
    ):
        database.migrate(db)
        with transaction(db):
            _adopt(Session(partial, db, key, nobody), db, invited)
    with explained():
        session = Session(store, database.connect(store / DATABASE, key), key, nobody)
    try:
        return _first_sync(session, folder, path, invited, [], progress)
    finally:
        session.lock()


def join_with_records(
    store: Store,
    folder: Path,
    passphrase: str,
    name: str = "",
    *,
    progress: Progress = ignore_progress,
) -> Joined:
    """The store keeps its records. The clinic's accounts, policy and sheet replace its own.

    This needs an administrator, except on a field laptop that joins its own clinic again.
    """
    session = store.session
    path, invited = invitation.find(folder, passphrase, name)
    with session.reading(Permission.SCREEN) as db:
        in_field = membership.is_field_laptop(db)
        again = in_field and membership.clinic_id(db) == invited.clinic
    with session.reading(Permission.SCREEN if again else Permission.ADMINISTER) as db:
        if not in_field and peers.in_service(db):
            raise InputError(say("This computer has laptops of its own, so it cannot join."))
        had = (session.key, *map(bytes.fromhex, copies.remembered(db, copies.OTHER_KEYS)))
        if invited.public in map(identity.public, had):
            raise InputError(
                say(
                    "This store came from the clinic's backup, so it has the clinic's key. Change "
                    "the key at the clinic, then enrol the laptop again."
                )
            )
        before = {account.name for account in all_accounts(db) if account.active}
    if session.laptop != invited.laptop:
        replace_key(session)  # Or its old sheet, and its old accounts' passwords, would open it.
        with peers.changing(session) as db:
            if value(db, "SELECT 1 FROM events"):
                set_setting(db, FORMER, session.laptop)
            _adopt(session, db, invited)
        session.laptop = invited.laptop
    staying = {keys.login(worker.name) for worker in invited.settings.workers}
    closed = sorted(name for name in before if keys.login(name) not in staying)
    joined = _first_sync(session, folder, path, invited, closed, progress)
    with suppress(StoreError, OSError):  # One that the clinic's sheet opens. Upkeep tries again.
        store.backups.make_if_due(at_once=True)
    return joined


def _adopt(session: Session, db: Database, invited: Invitation) -> None:
    for table in ("peers", "outbox", "shares", "sent", "received", "withheld"):
        db.execute(f"DELETE FROM {table}")
    shared_settings.forget(db)
    shared_settings.apply(session, db, invited.settings)
    for name, new in {
        "laptop": invited.laptop,
        "recovery_key": None,
        membership.CLINIC: invited.clinic,
        membership.SHEET: invited.public.receiving,
        EARLIER_KEYS: json.dumps([invited.key.hex()]),
        KEY_CHANGE_DUE: None,
    }.items():
        set_setting(db, name, new)
    clinic = Peer(id=invited.laptop, name="", public=invited.public, enrolled=now())
    peers.put(db, clinic)
    session.audit("joined_clinic", detail=invited.settings.name)
    outbox.queue_everything(db, clinic)
    escrow.write(db, session.folder, session.key)


def _first_sync(
    session: Session,
    folder: Path,
    path: Path,
    invited: Invitation,
    closed: list[str],
    progress: Progress,
) -> Joined:
    try:
        with stick.explained():
            path.unlink(missing_ok=True)
        synced = exchange(session, folder, None, progress)
    except stick.StickError as error:  # It has joined all the same.
        synced = Synced(warnings=[error.message])
    with peers.changing(session) as db:
        shared_settings.drop_old_passwords(session, db)
        policies.write_mirror(db, session.folder.parent)
        workers = [account.name for account in all_accounts(db) if account.active]
    return Joined(invited.settings.name, workers, closed, synced)
