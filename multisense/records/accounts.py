"""Accounts. The role is inside the store; the password only unwraps the store's key."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sqlite_utils import Database

from multisense.errors import InputError
from multisense.message import say
from multisense.records import copies, keys
from multisense.records.database import setting, value
from multisense.records.folder import one_at_a_time
from multisense.records.membership import is_field_laptop
from multisense.records.roles import Account, Permission, Role
from multisense.records.session import Session, StoreSection, all_accounts, find_account

LONGEST_NAME = 60


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise InputError(say("Give a name of up to {n} characters.", n=LONGEST_NAME))
    return name


def replace_accounts(db: Database, accounts: list[Account]) -> None:
    db.execute("DELETE FROM accounts")
    for account in accounts:
        _put_row(db, account)


def write_keyring(session: Session, db: Database, passwords: dict[str, str | None]) -> None:
    """Seal today's accounts, with these names' new passwords. None takes a password away."""
    changed = set(map(keys.login, passwords))
    slots = keys.readable_slots(session.folder, session.key)
    slots = [slot for slot in slots if keys.login(slot.name) not in changed]
    slots += [
        keys.wrap(session.key, name, new) for name, new in passwords.items() if new is not None
    ]
    keys.write(session.folder, session.key, slots, all_accounts(db))


def share_keyring(session: Session) -> None:
    with suppress(OSError), one_at_a_time(session.folder):  # The next upkeep tries again.
        copies.share_keyring(session.folder, session.key)


def _put_row(db: Database, account: Account) -> None:
    row = (keys.login(account.name), account.name, account.role.value, account.active)
    db.execute("INSERT OR REPLACE INTO accounts VALUES (?, ?, ?, ?)", row)


def put_account(db: Database, account: Account) -> None:
    _put_row(db, account)
    sql = "SELECT 1 FROM accounts WHERE active AND role = ?"
    if not value(db, sql, Role.ADMINISTRATOR.value) and not is_field_laptop(db):
        raise InputError("The store needs at least one administrator.")


class Accounts(StoreSection):
    def all(self) -> list[Account]:
        with self._session.reading(Permission.ADMINISTER) as db:
            return all_accounts(db)

    def add(self, name: str, password: str, role: Role) -> Account:
        account = Account(checked_name(name), role)
        with self._changing(Permission.ADMINISTER) as db:
            if find_account(db, name):
                raise InputError(f"There is an account {account.name!r} already.")
            self._put(db, account, "added_account", {account.name: password})
        return account

    def set_role(self, name: str, role: Role) -> None:
        with self._changing(Permission.ADMINISTER) as db:
            account = _existing(db, name)
            self._put(db, Account(account.name, role, account.active), "changed_role", {})

    def disable(self, name: str) -> None:
        """The name stays, because records cite it. `reset_password` opens the account again."""
        with self._changing(Permission.ADMINISTER) as db:
            account = _existing(db, name)
            disabled = Account(account.name, account.role, active=False)
            self._put(db, disabled, "disabled_account", {account.name: None})

    def reset_password(self, name: str, password: str) -> None:
        with self._changing(Permission.ADMINISTER) as db:
            account = _existing(db, name)
            active = Account(account.name, account.role)
            self._put(db, active, "reset_password", {account.name: password})

    def change_password(self, old: str, new: str) -> None:
        """One's own."""
        name = self._session.account.name
        keys.unwrap(self._session.folder, name, old)
        with self._changing(Permission.SCREEN) as db:
            self._session.audit("changed_password")
            write_keyring(self._session, db, {name: new})

    def recovery_key(self) -> str:
        """To print it again."""
        with self._session.writing(Permission.ADMINISTER) as db:
            self._session.audit("viewed_recovery_key")
            return str(setting(db, "recovery_key"))

    @contextmanager
    def _changing(self, permission: Permission) -> Iterator[Database]:
        with self._session.writing(permission) as db:
            yield db
        share_keyring(self._session)

    def _put(
        self, db: Database, account: Account, action: str, passwords: dict[str, str | None]
    ) -> None:
        put_account(db, account)
        self._session.audit(action, detail=f"{account.name} ({account.role})")
        write_keyring(self._session, db, passwords)


def _existing(db: Database, name: str) -> Account:
    if account := find_account(db, name):
        return account
    raise InputError(f"There is no account {name!r}.")
