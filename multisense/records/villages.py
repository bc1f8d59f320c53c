"""The site's one list of villages, and its tidying.

What was typed stays in the events. A tidying only says which village a spelling means, so any
of them can be undone, and a spelling that arrives later from a laptop is tidied too.
"""

from collections.abc import Iterable
from datetime import date

import msgspec
from msgspec import Struct, structs
from rapidfuzz import fuzz, process
from sqlite_utils import Database

from multisense.errors import InputError
from multisense.message import say
from multisense.records import clock, names
from multisense.records.database import set_setting, setting, value
from multisense.records.events import new_id
from multisense.records.patient import LONGEST_FIELD, check_length
from multisense.records.roles import Permission
from multisense.records.session import StoreSection

_SETTING = "villages"
_LEAST_LIKENESS = 75
"""Of 100. One wrong letter in four scores 75."""

NAME = """coalesce(
    (SELECT name FROM listed_villages WHERE typed = village_folded),
    (SELECT name FROM spellings WHERE folded = village_folded ORDER BY uses DESC, name), '')"""
"""SQL for the village of a row of `patients`: as listed, or else as it is most often spelt."""


class Tidying(Struct, frozen=True):
    """From now on `others` mean `name`. Without others, it adds the village or respells it."""

    id: str
    name: str
    others: tuple[str, ...]
    author: str
    day: date


class Village(Struct, frozen=True):
    name: str
    patients: int
    spellings: tuple[str, ...]
    """The other ways in which it was typed."""
    alike: str | None
    """A larger village whose name is so close that it may be the same."""


class _List(Struct, frozen=True):
    tidyings: tuple[Tidying, ...] = ()
    received: tuple[str, ...] = ()
    """The clinic's villages, on a laptop that may have no patient from them."""


class Villages(StoreSection):
    def all(self) -> list[Village]:
        with self._session.reading(Permission.SCREEN) as db:
            listed = dict(db.execute("SELECT folded, name FROM villages ORDER BY 1").fetchall())
            typed: dict[str, dict[str, int]] = {folded: {} for folded in listed}
            for folded, spelling, uses in db.execute("SELECT * FROM spellings"):
                typed[folded][spelling] = uses
        sizes = {folded: sum(uses.values()) for folded, uses in typed.items()}
        largest_first = sorted(listed, key=lambda folded: -sizes[folded])
        found = {}
        for place, folded in enumerate(largest_first):
            close = process.extractOne(
                folded, largest_first[:place], scorer=fuzz.ratio, score_cutoff=_LEAST_LIKENESS
            )
            others = tuple(spelling for spelling in typed[folded] if spelling != listed[folded])
            alike = listed[close[0]] if close else None
            found[folded] = Village(listed[folded], sizes[folded], others, alike)
        return [found[folded] for folded in listed]

    def known(self) -> dict[str, str]:
        """The village that each spelling means, by the spelling's `names.key`."""
        sql = "SELECT folded, name FROM villages UNION SELECT typed, name FROM listed_villages"
        with self._session.reading(Permission.SCREEN) as db:
            return dict(db.execute(sql).fetchall())

    def tidyings(self) -> list[Tidying]:
        """Newest first."""
        with self._session.reading(Permission.SCREEN) as db:
            return list(reversed(_stored(db).tidyings))

    def tidy(self, name: str, others: Iterable[str] = ()) -> Tidying:
        """Add a village, or rename or merge `others` into it."""
        check_length(name := " ".join(name.split()), LONGEST_FIELD)
        if not names.key(name):
            raise InputError(say("Give the village a name."))
        with self._session.writing(Permission.REVIEW) as db:
            present = dict(db.execute("SELECT folded, name FROM villages").fetchall())
            merged = []
            for other in others:
                if (folded := key(db, other)) not in present:
                    raise InputError(say("There is no village {name}.", name=other))
                merged.append(present[folded])
            if (meant := key(db, name)) != names.key(name) and present[meant] not in merged:
                text = say(
                    "{name} already means {village}. Undo that first.",
                    name=name,
                    village=present[meant],
                )
                raise InputError(text)
            new = Tidying(
                new_id()[:8], name, tuple(merged), self._session.account.name, clock.today(db)
            )
            self._store(db, (*_stored(db).tidyings, new))
        return new

    def undo(self, tidying_id: str) -> None:
        """Each patient goes back to the village that was typed, but for the other tidyings."""
        with self._session.writing(Permission.REVIEW) as db:
            standing = _stored(db).tidyings
            if all(each.id != tidying_id for each in standing):
                raise InputError(say("There is no record {id}.", id=tidying_id))
            self._store(db, tuple(each for each in standing if each.id != tidying_id))

    def _store(self, db: Database, tidyings: tuple[Tidying, ...]) -> None:
        take(db, msgspec.json.encode(structs.replace(_stored(db), tidyings=tidyings)).decode())
        self._session.audit("changed_villages")


def suggest(typed: str, known: dict[str, str], limit: int = 6) -> list[str]:
    """Villages that start so, then those that hold it, then those that it may misspell."""
    if not (wanted := names.key(typed)):
        return []
    held = sorted((k for k in known if wanted in k), key=lambda k: (not k.startswith(wanted), k))
    starts = {k: k[: len(wanted) + 1] for k in known} if len(wanted) > 2 else {}
    close = process.extract(wanted, starts, scorer=fuzz.ratio, score_cutoff=_LEAST_LIKENESS - 10)
    return list(dict.fromkeys(known[k] for k in (*held, *(k for _, _, k in close))))[:limit]


def key(db: Database, typed: str) -> str:
    """What the index holds for the village that this spelling means."""
    plain = names.key(typed)
    return value(db, "SELECT folded FROM listed_villages WHERE typed = ?", plain) or plain


def outgoing(db: Database) -> str:
    """The whole list, for another laptop to `take`."""
    every = tuple(name for (name,) in db.execute("SELECT name FROM villages ORDER BY folded"))
    return msgspec.json.encode(structs.replace(_stored(db), received=every)).decode()


def take(db: Database, whole_list: str) -> None:
    set_setting(db, _SETTING, whole_list)
    reindex(db)


def reindex(db: Database) -> None:
    """Make the index follow the stored list."""
    stored = _stored(db)
    meaning = {names.key(name): name for name in stored.received}
    for tidying in stored.tidyings:
        joined = set(map(names.key, (tidying.name, *tidying.others)))
        joined |= {typed for typed, name in meaning.items() if names.key(name) in joined}
        meaning |= dict.fromkeys(joined, tidying.name)
    db.execute("DELETE FROM listed_villages")
    rows = ((typed, names.key(name), name) for typed, name in meaning.items())
    db.conn.executemany("INSERT INTO listed_villages VALUES (?, ?, ?)", rows)
    spelt_so = "village_folded = ?2 AND village_spelt = ?3"
    for old, spelling in db.execute("SELECT folded, name FROM spellings").fetchall():
        if (new := key(db, spelling)) != old:
            theirs = f"patient IN (SELECT number FROM patients WHERE {spelt_so})"
            change = (new, old, spelling)
            db.execute(f"UPDATE screenings SET village = ?1 WHERE {theirs}", change)
            db.execute(f"UPDATE patients SET village_folded = ?1 WHERE {spelt_so}", change)
            db.execute("UPDATE spellings SET folded = ?1 WHERE folded = ?2 AND name = ?3", change)


def _stored(db: Database) -> _List:
    return msgspec.json.decode(setting(db, _SETTING) or "{}", type=_List)
