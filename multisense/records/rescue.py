"""Gathers into one database all that other copies of a store hold, and lists what none has."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

import msgspec
from msgspec import Struct
from sqlite_utils import Database

from multisense.message import Message, say
from multisense.pathways.registry import PATHWAYS, needs_consent
from multisense.records import codes, ledger, media, projection, sealed_files, union, villages
from multisense.records.database import mark_for_scrub, set_setting, setting, value
from multisense.records.errors import NotFoundError
from multisense.records.events import ConsentWithdrawn, Erased, decode_fact
from multisense.records.membership import is_decision, syncs
from multisense.records.pages import Pages, Row
from multisense.records.session import Session, insert_audit

_ID, _TIME = "[0-9a-f]{32}", r"\d{4}-\d\d-\d\dT.*"
_OWN_AUDIT = "FROM audit WHERE laptop IS NULL AND"
_SHAPES: dict[str, tuple[str | type | None, ...]] = {
    "events": (_ID, str, _ID, object, int, _TIME, str, _ID),
    "media": (_ID, _ID, str, int, int, str),
    "audit": (None, _TIME, str, str, object, object, str),
    "policies": (None, str, int, _TIME, str, str),
    "drafts": (str, str, object, _TIME, str),
    "draft_media": (str, str, int, r"\{.*", object),
}
"""How a row begins, by which it is known when nothing says what table its page belongs to."""


class Loss(Struct, frozen=True):
    what: Message
    name: str = ""
    """Of the patient, or of a file."""
    patient_id: str | None = None
    screening_id: str | None = None

    @property
    def message(self) -> Message:
        code = codes.short(self.screening_id) if self.screening_id else self.patient_id
        which = ", ".join(filter(None, (self.name, code)))
        return say("{what}: {which}", what=self.what, which=which) if which else self.what


VISIT = say("A visit")
ADDITION = say("A correction, review or other addition to a visit")
DETAILS = say("A patient's details")
UNLISTED = say("Any records since the last backup that could not be read")
DRAFTS = say("Any unfinished visits that could not be read")
TRAIL = say("Part of the audit trail")
POLICY = say("The policy in force. Check it in Settings")
LAPTOPS = say("Any laptops enrolled or retired since the last backup")
SETTINGS = say("Any settings changed since the last backup")


class Rescue:
    """Call its methods inside one write transaction on `db`."""

    def __init__(self, db: Database, sources: list[Path], target: Path) -> None:
        """The media are looked for in the folders `sources`, and put in `target`."""
        self._db, self._sources, self._target = db, sources, target
        self._losses: list[Loss] = []
        self._doubtful: set[Row] = set()
        self._names: dict[str, str] = {}

    def take_sound(self, other: Database) -> None:
        self._take_events(other.execute("SELECT * FROM events"))
        self._take_media(other.execute("SELECT * FROM media"))
        self._take_audit(row[1:] for row in other.execute("SELECT * FROM audit"))
        if "removed_media" in other.table_names():
            self._take_removals(other.execute("SELECT * FROM removed_media"))

    def take_from_field(self, other: Database) -> None:
        """A field laptop's backup, which cannot vouch for a review, a merge or an erasure."""
        rows = other.execute("SELECT * FROM events")
        self._take_events(row for row in rows if not is_decision(decode_fact(row[-1])))
        self._take_media(other.execute("SELECT * FROM media"))
        laptop = setting(other, "laptop")
        self._take_audit((*row[1:7], laptop) for row in other.execute("SELECT * FROM audit"))

    def take_damaged(self, pages: Pages, session: Session) -> None:
        """Today's store: its policy, settings and drafts take the place of the backup's."""
        db, read = self._db, _Tables(pages)
        self._take_events(read.rows("events"))
        self._take_media(read.rows("media"))
        self._take_removals(filter(None, pages.walk("removed_media")))
        for row in filter(None, pages.walk("patients")):
            with suppress(msgspec.DecodeError, TypeError):
                self._names[row[2]] = ledger.decode_patient(row[3]).name
        self._list_lost_events(pages, read)
        if not pages.fits_key:
            return
        entries = sorted(read.rows("audit", rowid=True))
        if not read.is_whole("audit") and self._has_gap(pages, entries):
            self._losses.append(Loss(TRAIL))
        self._take_audit(entry[2:] for entry in entries)
        self._take_settings(pages, read)
        db.execute("DELETE FROM drafts")
        for row in read.rows("drafts"):
            db.execute("INSERT OR IGNORE INTO drafts VALUES (?, ?, ?, ?, ?)", row)
        for row in read.rows("draft_media"):
            if value(db, "SELECT 1 FROM drafts WHERE id = ?", row[0]):
                db.execute(f"INSERT INTO draft_media VALUES ({_marks(9)})", _padded(row, 9))
        if not (read.is_whole("drafts") and read.is_whole("draft_media")):
            self._losses.append(Loss(DRAFTS))
        self._repeat_lost_deletions(pages, session)

    def gather_files(self) -> None:
        """Bring over the files that the database's own rows need."""
        sql = "SELECT event, pathway, position, file FROM media WHERE file > ''"
        for *place, file in self._db.execute(sql).fetchall():
            if not self._fetch(file):
                self._doubtful.add(tuple(place))
                self._db.execute(
                    "UPDATE media SET file = ? WHERE (event, pathway, position) = (?, ?, ?)",
                    (media.LOST, *place),
                )

    def losses(self) -> list[Loss]:
        """Call this last."""
        db, lost = self._db, list(self._losses)
        sql = """SELECT patient, media.screening FROM media JOIN events ON id = event
            WHERE (event, pathway, position, file) = (?, ?, ?, ?)"""
        for place in sorted(self._doubtful):
            if found := db.execute(sql, (*place, media.LOST)).fetchone():
                known = PATHWAYS.get(place[1])
                lost.append(Loss(known.label if known else ADDITION, "", *found))
        for file in media.files(db, ["draft_media"]):
            if not self._fetch(file):
                db.execute("DELETE FROM draft_media WHERE file = ?", (file,))
                lost += [] if Loss(DRAFTS) in lost else [Loss(DRAFTS)]
        return [msgspec.structs.replace(loss, name=self._name(loss.patient_id)) for loss in lost]

    def _take_events(self, rows: Iterable[Row]) -> None:
        travelling = ((row[0], *row[2:8], row[9]) for row in rows)  # Less `kind` and `received`.
        while batch := list(islice(travelling, 1000)):
            union.absorb(self._db, batch, ())

    def _take_media(self, rows: Iterable[Row]) -> None:
        sql = "SELECT file FROM media WHERE (event, pathway, position) = (?, ?, ?)"
        for row in (_padded(row, 9) for row in rows):
            screening, event, pathway, position, is_recording, *_, file = row
            known = self._db.execute(sql, (event, pathway, position)).fetchone()
            wanted = not known or known[0] == media.LOST
            if wanted and media.is_allowed(self._db, screening, event, pathway, is_recording):
                if file and not self._fetch(file):
                    self._doubtful.add((event, pathway, position))
                    row = (*row[:-1], media.LOST)
                self._db.execute(f"INSERT OR REPLACE INTO media VALUES ({_marks(9)})", row)

    def _take_removals(self, rows: Iterable[Row]) -> None:
        for event, pathway in rows:
            media.remove(self._db, event, pathway)

    def _take_audit(self, entries: Iterable[Row]) -> None:
        """By content, as two copies that went on apart give one number to different entries."""
        here = Counter(hash(row[1:]) for row in self._db.execute("SELECT * FROM audit"))
        for entry in (_padded(entry, 8) for entry in entries):
            if here[hash(entry)]:
                here[hash(entry)] -= 1
            else:
                insert_audit(self._db, [entry])

    def _has_gap(self, pages: Pages, entries: list[Row]) -> bool:
        """Entries are numbered in a row, and the backup has those up to its own last."""
        backed_up = value(self._db, "SELECT max(number) FROM audit") or 0
        later = [entry[0] for entry in entries if entry[0] > backed_up]
        *_, last = pages.walk("audit")
        return last is None or len(later) != max(later, default=backed_up) - backed_up

    def _take_settings(self, pages: Pages, read: "_Tables") -> None:
        db = self._db
        for number, _, *row in read.rows("policies", rowid=True):
            db.execute(f"INSERT OR REPLACE INTO policies VALUES ({_marks(6)})", (number, *row))
        settings = list(pages.walk("settings"))
        for name, stored in filter(None, settings):
            set_setting(db, name, stored)
        villages.reindex(db)
        peers = list(pages.walk("peers"))  # Sync itself makes up for its other tables.
        db.conn.executemany("INSERT OR REPLACE INTO peers VALUES (?, ?)", filter(None, peers))
        if None in peers and syncs(db):
            self._losses.append(Loss(LAPTOPS))
        if None in settings:
            self._losses.append(Loss(SETTINGS))
            if value(db, "SELECT 1 FROM erased"):
                mark_for_scrub(db)  # One may have been under way.
        # The trail names the policy in force too, and may have outlived the setting.
        sql = f"SELECT detail {_OWN_AUDIT} action = 'changed_policy' ORDER BY number DESC"
        label = value(db, sql) or "default"
        named = value(db, "SELECT number FROM policies WHERE name || ' ' || version = ?", label)
        if None in settings and (named or label == "default"):
            set_setting(db, "policy", named)
        elif not named and label != "default":
            self._losses.append(Loss(POLICY))
            set_setting(db, "policy", value(db, "SELECT max(number) FROM policies"))

    def _list_lost_events(self, pages: Pages, read: "_Tables") -> None:
        """The indexes, on pages of their own, say what the tables held."""
        db = self._db
        if not read.is_whole("events"):
            ids = list(pages.walk("sqlite_autoindex_events_1"))
            owners = {row[-1]: row[:2] for row in filter(None, pages.walk("events_by_patient"))}
            for event, rowid in filter(None, ids):
                if not value(db, "SELECT 1 FROM events WHERE id = ?", event):
                    patient, screening = owners.get(rowid, (None, event))
                    what = VISIT if screening == event else ADDITION if screening else DETAILS
                    self._losses.append(Loss(what, "", patient, screening))
            if None in ids:
                self._losses.append(Loss(UNLISTED))
        if not read.is_whole("media"):
            places = list(pages.walk("sqlite_autoindex_media_1"))
            sql = "SELECT screening FROM events WHERE id = ?"
            for event, pathway, position, _ in filter(None, places):
                place = (value(db, sql, event), event, pathway, position, needs_consent(pathway))
                self._take_media([(*place, "{}", None, None, media.LOST)])
                self._doubtful.add((event, pathway, position))
            if None in places and Loss(UNLISTED) not in self._losses:
                self._losses.append(Loss(UNLISTED))

    def _repeat_lost_deletions(self, pages: Pages, session: Session) -> None:
        """Or a lost erasure would let the patient back in from the backup."""
        db = self._db
        sources = filter(None, pages.walk("erased_sources"))
        db.conn.executemany("INSERT OR IGNORE INTO erased_sources VALUES (?)", sources)
        noted = db.execute(f"SELECT patient {_OWN_AUDIT} action = 'erased'").fetchall()
        for (patient,) in (*filter(None, pages.walk("erased")), *noted):
            if not projection.is_erased(db, patient):
                ledger.append(db, session, patient, Erased())
        sql = f"""SELECT DISTINCT patient, screening {_OWN_AUDIT} action = 'consent_withdrawn'
            AND screening IN (SELECT id FROM events)
            AND screening NOT IN (SELECT screening FROM events WHERE kind = 'consent_withdrawn')"""
        for patient, screening in db.execute(sql).fetchall():
            ledger.append(db, session, patient, ConsentWithdrawn(), screening)
        self._losses = [
            loss for loss in self._losses if not projection.is_erased(db, loss.patient_id or "")
        ]

    def _fetch(self, file: str) -> bool:
        return sealed_files.copy(file, self._sources, self._target)

    def _name(self, patient: str | None) -> str:
        with suppress(NotFoundError):
            if patient and patient not in self._names:
                return ledger.find_patient(self._db, patient)[1].name
        return self._names.get(patient or "", "")


class _Tables:
    """The tables of a damaged database that `_SHAPES` lists."""

    def __init__(self, pages: Pages) -> None:
        self._pages = pages
        self._whole: dict[str, bool] = {}

    def rows(self, table: str, *, rowid: bool = False) -> Iterator[Row]:
        pages, start = self._pages, 0 if rowid else 1
        reached, whole = set(), True
        for row in pages.walk(table):
            if row:
                reached.add(row[0])
                yield row[start:]
            else:
                whole = False
        if not whole:
            orphans = 0
            for row in pages.scan(_shaped_like(table)):
                if row[0] not in reached:
                    orphans += 1
                    yield row[start:]
            # The one bad page then held no rows of this table, but only the way to them.
            whole = pages.bad_pages == 1 and (orphans > 0 or not pages.knows(table))
        self._whole[table] = whole and pages.fits_key

    def is_whole(self, table: str) -> bool:
        """Once its rows have been read."""
        return self._whole[table]


def _shaped_like(table: str) -> Callable[[Row], bool]:
    def fits(cell: object, shape: str | type | None) -> bool:
        if isinstance(shape, str):
            return isinstance(cell, str) and bool(re.fullmatch(shape, cell))
        return cell is None if shape is None else isinstance(cell, shape)

    shape = _SHAPES[table]
    return lambda row: len(row) > len(shape) and all(map(fits, row[1:], shape))


def _padded(row: Row, columns: int) -> Row:
    """A row of format 1 lacks the columns that were added since."""
    return (*row, *[None] * (columns - len(row)))


def _marks(columns: int) -> str:
    return ", ".join("?" * columns)
