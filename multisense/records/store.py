"""The way in: set up a store, sign in to it, or get back in with the recovery key."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Self

from sqlite_utils import Database

from multisense.errors import InputError
from multisense.message import say
from multisense.records import backups, copies, database, draft_privacy, escrow, keys
from multisense.records.accounts import (
    Accounts,
    checked_name,
    put_account,
    share_keyring,
    write_keyring,
)
from multisense.records.audit import Audit
from multisense.records.calendars import Calendars
from multisense.records.clock import Clock, today
from multisense.records.dashboard import Dashboard, dashboard
from multisense.records.database import (
    explained,
    impatient,
    set_setting,
    setting,
    transaction,
    value,
)
from multisense.records.drafts import Drafts
from multisense.records.errors import (
    BusyError,
    DiskError,
    NoRoomToMigrateError,
    NoStoreError,
    StoreError,
)
from multisense.records.events import new_id
from multisense.records.folder import (
    DATABASE,
    ESCROW,
    clear_leftovers,
    new_folder,
    one_at_a_time,
    store_exists,
    store_folder,
)
from multisense.records.patients import Patients
from multisense.records.policies import Policies
from multisense.records.roles import Account, Permission, Role
from multisense.records.screenings import Screenings
from multisense.records.search import EVERYTHING, Filter, Search
from multisense.records.session import (
    SUSPECT,
    Session,
    all_accounts,
    find_account,
    now,
    take_in_waiting_audit,
)
from multisense.records.villages import Villages

IDLE_MINUTES = 10
LONGEST_IDLE_MINUTES = 120


class Store:
    """An unlocked store. Use it from one thread at a time, which may be any thread."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.screenings = Screenings(session)
        self.patients = Patients(session)
        self.search = Search(session)
        self.villages = Villages(session)
        self.clock = Clock(session)
        self.calendar = Calendars(session)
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
            return dashboard(db, wanted, today(db))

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
        with new_folder(folder, home) as partial:
            with explained(), closing(database.create(partial / DATABASE, key)) as db:
                database.migrate(db)
                with transaction(db):
                    set_setting(db, "laptop", new_id())
                    set_setting(db, "recovery_key", recovery_key)
                    put_account(db, account)
                    Session(partial, db, key, account).audit("created_store")
            keys.write(partial, key, [slot], [account])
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
    clear_leftovers(home)
    folder = existing_folder(home)
    key = keys.unwrap(folder, name, password)
    with _opened(folder, key) as (db, writable):
        account = find_account(db, name)
        if account is None or not account.active:
            raise keys.wrong_password()
        session = Session(folder, db, key, account, writable=writable)
        if all(lock.name != account.name for lock in keys.locks(folder, key)):
            _renew_slot(session, password)
        return _begin(session)


def _renew_slot(session: Session, password: str) -> None:
    """A password of format 1 can go with its account neither to a laptop nor to a new key."""
    with (
        suppress(BusyError, DiskError, OSError),
        session.connection() as db,
        impatient(db, 0),
        transaction(db),
    ):
        write_keyring(session, db, {session.account.name: password})


def recover(
    recovery_key: str,
    name: str,
    new_password: str,
    home: Path | None = None,
    *,
    new_administrator: bool = False,
) -> Store:
    """Give an account a new password and sign in. An unknown name needs `new_administrator`."""
    clear_leftovers(home)
    folder, printed = existing_folder(home), keys.key_from_recovery(recovery_key)
    name = checked_name(name)
    folders = [folder, *(backup.folder for backup in copies.automatic_backups(home))]
    held = (printed, *escrow.opened(folders, printed))
    key = next((key for key in held if database.opens_with(folder / DATABASE, key)), None)
    if key is None:
        raise keys.wrong_recovery_key()
    with _opened(folder, key) as (db, _):
        known = find_account(db, name)
        if known and new_administrator:
            raise InputError(f"There is an account {known.name!r} already.")
        if not known and not new_administrator:
            names = ", ".join(account.name for account in all_accounts(db))
            raise InputError(
                say("There is no account “{name}”. The accounts are: {all}.", name=name, all=names)
            )
        account = Account(known.name, known.role) if known else Account(name, Role.ADMINISTRATOR)
        session = Session(folder, db, key, account)
        with transaction(db):
            put_account(db, account)
            session.audit("used_recovery_key")
            if not known:
                session.audit("added_account", detail=f"{account.name} ({account.role})")
            write_keyring(session, db, {account.name: new_password})
        share_keyring(session)
        return _begin(session)


def existing_folder(home: Path | None = None) -> Path:
    if not store_exists(home):
        raise NoStoreError
    return store_folder(home)


@contextmanager
def _opened(folder: Path, key: bytes) -> Iterator[tuple[Database, bool]]:
    """Checked and migrated, with whether it can be written. It is closed only on a failure."""
    database.verify(folder / DATABASE, key, in_full=(folder / SUSPECT).exists())
    with suppress(OSError):
        (folder / SUSPECT).unlink()
    with explained(), ExitStack() as on_failure:
        db, writable = database.connect_or_read(folder / DATABASE, key)
        on_failure.enter_context(closing(db))
        if database.is_outdated(db):
            with suppress(DiskError), one_at_a_time(folder):  # A migration is all or nothing.
                backups.rotate(folder, key)
        if writable or database.is_outdated(db):
            try:
                with explained():
                    database.migrate(db)
            except DiskError as error:
                raise NoRoomToMigrateError(folder) from error
        yield db, writable
        on_failure.pop_all()


def _begin(session: Session) -> Store:
    """Whatever a full, read-only or busy disk refuses here is done at a later sign-in."""
    store = Store(session)
    with suppress(BusyError, DiskError, OSError), session.connection() as db, impatient(db, 0):
        take_in_waiting_audit(db, session.folder, session.key)
        if not keys.is_up_to_date(session.folder, session.key, all_accounts(db)):
            with transaction(db):
                write_keyring(session, db, {})
        if not (session.folder / ESCROW).exists():
            escrow.write(db, session.folder, session.key)
        if value(db, "SELECT 1 FROM draft_media"):
            with transaction(db):
                draft_privacy.expire_recordings(db, now())
    with suppress(DiskError, OSError):
        store.policies.mirror()
    session.audit_view("signed_in")
    return store
