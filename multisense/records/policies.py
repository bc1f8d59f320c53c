"""The site's named, versioned policies. The one in force is copied out for `screen` to read."""

from collections import Counter
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct, structs
from sqlite_utils import Database

from multisense.clinical.assessment import Policy
from multisense.clinical.bands import Band
from multisense.errors import InputError
from multisense.policy import default_policy, presets, site_policy_file
from multisense.records import search
from multisense.records.accounts import checked_name
from multisense.records.database import set_setting, setting, value
from multisense.records.folder import new_file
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


class Preview(Struct, frozen=True):
    total: int
    moves: dict[tuple[Band, Band], int]
    """How many screenings would go from the first band to the second."""

    @property
    def changed(self) -> int:
        return sum(self.moves.values())

    @property
    def lowered(self) -> int:
        return sum(n for (old, new), n in self.moves.items() if new.rank < old.rank)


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

    def preview(self, policy: Policy, progress: Progress = ignore_progress) -> Preview:
        """What this policy would have given. No stored screening changes, now or on saving."""
        moves: Counter[tuple[Band, Band]] = Counter()
        with self._session.reading(Permission.ADMINISTER) as db:
            total = search.count(db, search.EVERYTHING)
            for record in search.stream(db, search.EVERYTHING, progress):
                band = reassess(record.screening.assessment, policy).band
                if band is not record.band:
                    moves[record.band, band] += 1
        return Preview(total, dict(moves))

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

    def _enforce(self, db: Database, number: int | None, label: str) -> None:
        set_setting(db, "policy", number)
        self._session.audit("changed_policy", detail=label)


def write_mirror(db: Database, home: Path) -> None:
    path, stored = home / site_policy_file().name, _in_force(db)
    if stored is None:
        path.unlink(missing_ok=True)
    elif not path.is_file() or path.read_bytes() != stored:
        with new_file(path, home) as file:
            file.write(stored)


def _in_force(db: Database) -> bytes | None:
    stored = value(db, "SELECT policy FROM policies WHERE number = ?", setting(db, "policy"))
    return str(stored).encode() if stored else None
