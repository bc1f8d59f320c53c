"""The way in: set up a store, sign in to it, or get back in with the recovery key."""

import time
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Self

from multisense.errors import InputError
from multisense.records import backups, database, keys
from multisense.records.accounts import Accounts, checked_name, put_account
from multisense.records.audit import Audit
from multisense.records.dashboard import Dashboard, dashboard
from multisense.records.database import explained, set_setting, setting, transaction
from multisense.records.drafts import Drafts
from multisense.records.errors import NoStoreError, SignInError, StoreError
from multisense.records.events import new_id
from multisense.records.folder import DATABASE, new_folder, store_exists, store_folder
from multisense.records.patients import Patients
from multisense.records.policies import Policies
from multisense.records.roles import Account, Permission, Role
from multisense.records.screenings import Screenings
from multisense.records.search import EVERYTHING, Filter, Search
from multisense.records.session import SUSPECT, Session, find_account, now

IDLE_MINUTES = 10
LONGEST_IDLE_MINUTES = 120


class Store:
    """An unlocked store. Use it from one thread at a time, which may be any thread."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.screenings = Screenings(session)
        self.patients = Patients(session)
        self.search = Search(session)
        self.drafts = Drafts(session)
        self.accounts = Accounts(session)
        self.audit = Audit(session)
        self.policies = Policies(session)
        self.backups = backups.Backups(session)
        with session.reading(Permission.SCREEN) as db:
            self.idle_minutes: int = setting(db, "idle_minutes") or IDLE_MINUTES
        self.touch()

    @property
    def account(self) -> Account:
        return self.session.account

    @property
    def locked(self) -> bool:
        return self.session.locked

    def dashboard(self, wanted: Filter = EVERYTHING) -> Dashboard:
        with self.session.reading(Permission.REVIEW) as db:
            return dashboard(db, wanted, now().date())

    def set_idle_minutes(self, minutes: int) -> None:
        if not 1 <= minutes <= LONGEST_IDLE_MINUTES:
            raise InputError(f"The idle time must be from 1 to {LONGEST_IDLE_MINUTES} minutes.")
        with self.session.writing(Permission.ADMINISTER) as db:
            set_setting(db, "idle_minutes", minutes)
            self.session.audit("changed_idle_time", detail=str(minutes))
        self.idle_minutes = minutes

    def touch(self) -> None:
        """The person did something. Any thread may call this, and ask `is_idle`."""
        self._touched = time.time()  # A monotonic clock may stand still while the lid is shut.

    @property
    def is_idle(self) -> bool:
        return abs(time.time() - self._touched) >= self.idle_minutes * 60

    def lock(self) -> None:
        """Close the store and forget its key. Every later call raises `LockedError`."""
        self.session.lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.lock()


def create(name: str, password: str, home: Path | None = None) -> str:
    """Make the store and its first administrator. Returns the recovery key, to be printed."""
    folder = store_folder(home)
    refuse_if_set_up(home)
    account = Account(checked_name(name), Role.ADMINISTRATOR)
    recovery_key = keys.new_recovery_key()
    key = keys.key_from_recovery(recovery_key)
    slot = keys.wrap(key, account.name, password)
    try:
        with new_folder(folder) as partial:
            with explained(), closing(database.create(partial / DATABASE, key)) as db:
                database.migrate(db)
                with transaction(db):
                    set_setting(db, "laptop", new_id())
                    set_setting(db, "recovery_key", recovery_key)
                    put_account(db, account)
                    Session(partial, db, key, account).audit("created_store")
            keys.write_slots(partial, [slot])
    except OSError:
        refuse_if_set_up(home)  # Another program was quicker.
        raise
    return recovery_key


def refuse_if_set_up(home: Path | None = None) -> None:
    if store_exists(home):
        raise StoreError(f"There is a store in {store_folder(home)} already. It was left as it is.")


def account_names(home: Path | None = None) -> list[str]:
    """Who can sign in."""
    return sorted((slot.name for slot in keys.read_slots(existing_folder(home))), key=keys.login)


def sign_in(name: str, password: str, home: Path | None = None) -> Store:
    folder = existing_folder(home)
    return _open(folder, keys.unwrap(folder, name, password), name)


def recover(recovery_key: str, name: str, new_password: str, home: Path | None = None) -> Store:
    """Give an account a new password and sign in. An unknown name becomes an administrator."""
    folder, key = existing_folder(home), keys.key_from_recovery(recovery_key)
    name = checked_name(name)
    check_recovery_key(folder, key)
    return _open(folder, key, name, new_password)


def check_recovery_key(folder: Path, key: bytes) -> None:
    if not database.opens_with(folder / DATABASE, key):
        raise SignInError(
            "That recovery key does not open these records. Check each letter. If it is right, "
            "they are damaged: restore a backup (multisense records restore)."
        )


def existing_folder(home: Path | None = None) -> Path:
    if not store_exists(home):
        raise NoStoreError
    return store_folder(home)


def _open(folder: Path, key: bytes, name: str, new_password: str | None = None) -> Store:
    database.verify(folder / DATABASE, key, in_full=(folder / SUSPECT).exists())
    (folder / SUSPECT).unlink(missing_ok=True)
    with explained(), ExitStack() as on_failure:
        db = on_failure.enter_context(closing(database.connect(folder / DATABASE, key)))
        if database.is_outdated(db):
            with backups.one_at_a_time(folder):
                backups.rotate(folder, key)
        database.migrate(db)
        account = find_account(db, name)
        if new_password is not None:
            account = Account(account.name, account.role) if account else None
            account = account or Account(name, Role.ADMINISTRATOR)
            with transaction(db):
                put_account(db, account)
                Session(folder, db, key, account).audit("used_recovery_key")
                keys.set_slot(folder, name, keys.wrap(key, account.name, new_password))
        if account is None or not account.active:
            raise keys.wrong_password()
        store = Store(Session(folder, db, key, account))
        store.policies.mirror()
        store.session.audit_view("signed_in")
        on_failure.pop_all()
        return store
