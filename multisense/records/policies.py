"""The site's named, versioned policies. The one in force is copied out for `screen` to read."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct, structs
from sqlite_utils import Database

from multisense.clinical import protocol_file
from multisense.clinical.assessment import Assessment, Policy
from multisense.errors import InputError
from multisense.policy import default_policy, presets, site_policy_file
from multisense.records import search
from multisense.records.accounts import checked_name
from multisense.records.database import set_setting, setting, value
from multisense.records.folder import new_file
from multisense.records.preview import Preview, compare
from multisense.records.roles import Permission
from multisense.records.session import StoreSection, now
from multisense.screening import reassess
from multisense.worker import Progress, ignore_progress


class SavedPolicy(Struct, frozen=True):
    policy: Policy
    """Its profile holds the name and the version."""
    at: datetime
    author: str
    in_force: bool


def protocol_title(text: str) -> str:
    """The name and the version of the protocol that a file gives."""
    protocol = protocol_file.load(text)
    return protocol.version if text else f"{protocol.name}, {protocol.version}"


class Policies(StoreSection):
    def in_force(self) -> Policy:
        with self._session.reading(Permission.SCREEN) as db:
            stored = _in_force(db)
        return msgspec.json.decode(stored, type=Policy) if stored else default_policy()

    def all(self) -> list[SavedPolicy]:
        """Newest first."""
        sql = "SELECT number, policy, at, author FROM policies ORDER BY number DESC"
        with self._session.reading(Permission.SCREEN) as db:
            chosen = setting(db, "policy")
            return [
                SavedPolicy(
                    msgspec.json.decode(policy, type=Policy),
                    datetime.fromisoformat(at),
                    author,
                    number == chosen,
                )
                for number, policy, at, author in db.execute(sql)
            ]

    def protocols(self) -> dict[str, str]:
        """The title of the built-in protocol and of each that the site has used, by its text."""
        titles = {}
        for text in dict.fromkeys(["", *(saved.policy.protocol_file for saved in self.all())]):
            with suppress(InputError):  # One that a later built-in protocol no longer fits.
                titles[text] = protocol_title(text)
        return titles

    def preview(self, policy: Policy, progress: Progress = ignore_progress) -> Preview:
        """What this policy would have given. No stored screening changes, now or on saving."""
        return compare((old, reassess(old, policy)) for old in self._assessments(progress))

    def preview_protocol(self, text: str, progress: Progress = ignore_progress) -> Preview:
        """Compared with the policy in force, so that only this file's own effect is counted."""
        present = self.in_force()
        proposed = structs.replace(present, protocol_file=text)
        stored = self._assessments(progress)
        return compare((reassess(old, present), reassess(old, proposed)) for old in stored)

    def amend(self, **changes: str) -> Policy:
        """Put in force the present policy with these fields changed, as its next version."""
        policy = structs.replace(self.in_force(), **changes)
        protocol_file.load(policy.protocol_file)
        name = policy.profile.name
        return self.save(f"{name} (site)" if name.lower() in presets() else name, policy)

    def save(self, name: str, policy: Policy) -> Policy:
        """Put it in force, as the next version of this name."""
        name = checked_name(name)
        if name.lower() in presets():
            raise InputError(f"{name!r} is the name of a preset. Give the site's policy its own.")
        with self._session.writing(Permission.ADMINISTER) as db:
            version = 1 + (value(db, "SELECT max(version) FROM policies WHERE name = ?", name) or 0)
            profile = structs.replace(policy.profile, name=name, version=version)
            policy = structs.replace(policy, profile=profile)
            author, body = self._session.account.name, msgspec.json.encode(policy).decode()
            row = (name, version, now().isoformat(), author, body)
            number = db.execute("INSERT INTO policies VALUES (NULL, ?, ?, ?, ?, ?)", row).lastrowid
            self._enforce(db, number, f"{name} {version}")
        self.mirror()
        return policy

    def use(self, name: str | None, version: int | None = None) -> None:
        """Go back to a saved policy, by default its latest version. None: the built-in one."""
        sql = """SELECT number, name || ' ' || version FROM policies
            WHERE name = ?1 AND version = coalesce(?2, version) ORDER BY version DESC"""
        with self._session.writing(Permission.ADMINISTER) as db:
            found = db.execute(sql, (name, version)).fetchone() if name else (None, "default")
            if not found:
                raise InputError(f"There is no saved policy {name!r} of that version.")
            self._enforce(db, *found)
        self.mirror()

    def mirror(self) -> None:
        """Make the file outside the store say what the store says."""
        with self._session.reading(Permission.SCREEN) as db:
            write_mirror(db, self._session.folder.parent)

    def _assessments(self, progress: Progress) -> Iterator[Assessment]:
        with self._session.reading(Permission.ADMINISTER) as db:
            for record in search.stream(db, search.EVERYTHING, progress):
                yield record.screening.assessment

    def _enforce(self, db: Database, number: int | None, label: str) -> None:
        set_setting(db, "policy", number)
        self._session.audit("changed_policy", detail=label)


def write_mirror(db: Database, home: Path) -> bool:
    """True if the file said something else."""
    path, stored = home / site_policy_file().name, _in_force(db)
    if stored == (path.read_bytes() if path.is_file() else None):
        return False
    if stored is None:
        path.unlink(missing_ok=True)
    else:
        with new_file(path, home) as file:
            file.write(stored)
    return True


def _in_force(db: Database) -> bytes | None:
    stored = value(db, "SELECT policy FROM policies WHERE number = ?", setting(db, "policy"))
    return str(stored).encode() if stored else None
