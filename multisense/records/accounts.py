"""Accounts. The role is inside the store; the password only unwraps the store's key."""

from sqlite_utils import Database

from multisense.errors import InputError
from multisense.message import say
from multisense.records import keys
from multisense.records.database import setting, value
from multisense.records.roles import Account, Permission, Role
from multisense.records.session import StoreSection, find_account

LONGEST_NAME = 60


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise InputError(say("Give a name of up to {n} characters.", n=LONGEST_NAME))
    return name


def put_account(db: Database, account: Account) -> None:
    row = (keys.login(account.name), account.name, account.role.value, account.active)
    db.execute("INSERT OR REPLACE INTO accounts VALUES (?, ?, ?, ?)", row)
    if not value(db, "SELECT 1 FROM accounts WHERE active AND role = ?", Role.ADMINISTRATOR.value):
        raise InputError("The store needs at least one administrator.")


class Accounts(StoreSection):
    def all(self) -> list[Account]:
        with self._session.reading(Permission.ADMINISTER) as db:
            rows = db.execute("SELECT name, role, active FROM accounts ORDER BY login")
            return [Account(name, Role(role), bool(active)) for name, role, active in rows]

    def add(self, name: str, password: str, role: Role) -> Account:
        account = Account(checked_name(name), role)
        with self._session.writing(Permission.ADMINISTER) as db:
            if find_account(db, name):
                raise InputError(f"There is an account {account.name!r} already.")
            self._put(db, account, "added_account")
            self._set_password(account.name, password)
        return account

    def set_role(self, name: str, role: Role) -> None:
        with self._session.writing(Permission.ADMINISTER) as db:
            account = _existing(db, name)
            self._put(db, Account(account.name, role, account.active), "changed_role")

    def disable(self, name: str) -> None:
        """The name stays, because records cite it. `reset_password` opens the account again."""
        with self._session.writing(Permission.ADMINISTER) as db:
            account = _existing(db, name)
            self._put(db, Account(account.name, account.role, active=False), "disabled_account")
            keys.set_slot(self._session.folder, account.name, None)

    def reset_password(self, name: str, password: str) -> None:
        with self._session.writing(Permission.ADMINISTER) as db:
            account = _existing(db, name)
            self._put(db, Account(account.name, account.role), "reset_password")
            self._set_password(account.name, password)

    def change_password(self, old: str, new: str) -> None:
        """One's own."""
        name = self._session.account.name
        keys.unwrap(self._session.folder, name, old)
        with self._session.writing(Permission.SCREEN):
            self._session.audit("changed_password")
            self._set_password(name, new)

    def recovery_key(self) -> str:
        """To print it again."""
        with self._session.writing(Permission.ADMINISTER) as db:
            self._session.audit("viewed_recovery_key")
            return str(setting(db, "recovery_key"))

    def _put(self, db: Database, account: Account, action: str) -> None:
        put_account(db, account)
        self._session.audit(action, detail=f"{account.name} ({account.role})")

    def _set_password(self, name: str, password: str) -> None:
        keys.set_slot(self._session.folder, name, keys.wrap(self._session.key, name, password))


def _existing(db: Database, name: str) -> Account:
    if account := find_account(db, name):
        return account
    raise InputError(f"There is no account {name!r}.")
