"""Films and recordings: a row for each, which holds the key to its encrypted file."""

import secrets
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct, structs
from sqlite_utils import Database

from multisense.clinical.signals import Status
from multisense.pathways.registry import needs_consent
from multisense.pathways.sample import Sample
from multisense.records import sealed_files
from multisense.records.database import (
    folder_of,
    mark_for_scrub,
    set_setting,
    transaction,
    value,
)
from multisense.records.events import Correction, Event, Screened, of_screening
from multisense.records.folder import MEDIA

Samples = Mapping[str, Sample | Sequence[Sample]]
"""By pathway name. A pathway may have several, such as one for each place on the chest."""

CONTENT = "data, key, file"
"""The columns that `content` reads. Only format 1 kept a sample's bytes in `data`."""
LOST = ""
"""In `file`: damage took the sample. Its row stays, or an earlier one would pass for it."""
TABLES = ("media", "draft_media")

_FORMAT_2 = """
ALTER TABLE media ADD COLUMN key BLOB;
ALTER TABLE media ADD COLUMN file TEXT;
DROP TRIGGER media_never_change;
CREATE TRIGGER media_never_change BEFORE UPDATE ON media
WHEN NOT (new.file IS '' OR (old.file IS NULL AND new.file IS NOT NULL))
BEGIN SELECT raise(ABORT, 'A sample never changes.'); END;
CREATE TABLE removed_media (
    event TEXT NOT NULL,
    pathway TEXT NOT NULL,
    PRIMARY KEY (event, pathway)
) WITHOUT ROWID;
ALTER TABLE draft_media ADD COLUMN key BLOB;
ALTER TABLE draft_media ADD COLUMN file TEXT;
ALTER TABLE draft_media ADD COLUMN since TEXT;
ALTER TABLE draft_media ADD COLUMN since_entry INTEGER;
CREATE TABLE site_files (
    path TEXT PRIMARY KEY,
    key BLOB NOT NULL,
    file TEXT NOT NULL
) WITHOUT ROWID;
"""


class Medium(Struct, frozen=True, array_like=True):
    """A sample and its place in the record. This is its form in a bundle."""

    screening: str
    event: str
    pathway: str
    position: int
    is_recording: int
    description: str
    data: bytes | None


def migrate_to_format_2(db: Database) -> None:
    """The bytes stay where they are until `move_to_files`, so this needs no room on the disk."""
    db.executescript(_FORMAT_2)
    set_setting(db, sealed_files.SECRET, secrets.token_bytes(32))


def move_to_files(db: Database) -> None:
    """Take format 1's samples out of the database, each in a transaction of its own."""
    for table in TABLES:
        for (row,) in db.execute(f"SELECT rowid FROM {table} WHERE length(data) > 0").fetchall():
            with transaction(db):
                if data := value(db, f"SELECT data FROM {table} WHERE rowid = ?", row):
                    sql = f"UPDATE {table} SET ({CONTENT}) = (?, ?, ?) WHERE rowid = ?"
                    db.execute(sql, (*stored(db, data), row))


def describe(sample: Sample) -> str:
    """Everything but the data. A file's name need not be valid Unicode; JSON must be."""
    name = sample.name.encode(errors="replace").decode()
    return msgspec.json.encode(structs.replace(sample, data=None, name=name)).decode()


def restore(description: str, data: bytes | None) -> Sample:
    return structs.replace(msgspec.json.decode(description, type=Sample), data=data)


def stored(db: Database, data: bytes | None) -> tuple[Any, ...]:
    """Write the file, and return the values of `CONTENT`. Call this in a write transaction."""
    return (None, *sealed_files.put(db, data)) if data else (data, None, None)


def content(db: Database, data: bytes | None, key: bytes, file: str | None) -> bytes | None:
    if file is None:
        return data
    return sealed_files.get(sealed_files.folders_of(folder_of(db)), key, file)


def of_patient(db: Database, patient: str) -> Iterator[Medium]:
    sql = f"""SELECT media.screening, event, pathway, position, is_recording, description, {CONTENT}
        FROM events JOIN media ON event = id WHERE patient = ?"""
    for *place, key, file in db.execute(sql, (patient,)):
        if file != LOST:
            yield structs.replace(Medium(*place), data=content(db, place[-1], key, file))


def by_pathway(db: Database, rows: Iterable[tuple[Any, ...]]) -> dict[str, tuple[Sample, ...]]:
    """From rows of pathway, description and `CONTENT`, in order of position."""
    found = defaultdict(list)
    for pathway, description, data, key, file in rows:
        if file != LOST:
            found[pathway].append(restore(description, content(db, data, key, file)))
    return {pathway: tuple(samples) for pathway, samples in found.items()}


def keep(db: Database, event: Event, samples: Samples, *, consent: bool | None) -> None:
    for pathway, given in samples.items():
        is_recording = needs_consent(pathway)
        if consent is True or not is_recording:
            for position, sample in enumerate(
                given.parts() if isinstance(given, Sample) else given
            ):
                place = (event.screening or event.id, event.id, pathway, position)
                insert(db, Medium(*place, is_recording, describe(sample), sample.data))


def insert(db: Database, medium: Medium) -> None:
    """A sample that is here already stays as it is, unless it is lost or damaged."""
    place = (medium.event, medium.pathway, medium.position)
    sql = "SELECT file FROM media WHERE (event, pathway, position) = (?, ?, ?)"
    if known := db.execute(sql, place).fetchone():
        if known[0] is None or sealed_files.is_sound(folder_of(db) / MEDIA / known[0]):
            return
        db.execute("DELETE FROM media WHERE (event, pathway, position) = (?, ?, ?)", place)
    if is_allowed(db, medium.screening, medium.event, medium.pathway, medium.is_recording):
        row = (*structs.astuple(medium)[:-1], *stored(db, medium.data))
        db.execute("INSERT INTO media VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)


def is_allowed(db: Database, screening: str, event: str, pathway: str, is_recording: int) -> bool:
    """False if its event is not here, a correction removed it, or consent was withdrawn."""
    sql = """SELECT 1 FROM events AS own WHERE id = ?2 AND screening = ?1
        AND NOT EXISTS (SELECT 1 FROM removed_media WHERE event = ?2 AND pathway = ?3)
        AND NOT (?4 AND EXISTS (SELECT 1 FROM events
            WHERE patient = own.patient AND screening = ?1 AND kind = 'consent_withdrawn'))"""
    return bool(value(db, sql, screening, event, pathway, is_recording))


def current(db: Database, screening: str, pathway: str | None) -> dict[str, tuple[Sample, ...]]:
    """For each pathway, the samples of the latest event that brought any."""
    sql = "SELECT DISTINCT pathway, event FROM media WHERE screening = ?"
    order = {event.id: place for place, event in enumerate(of_screening(db, screening))}
    latest = dict(sorted(db.execute(sql, (screening,)), key=lambda row: order[row[1]]))
    sql = f"""SELECT pathway, description, {CONTENT} FROM media
        WHERE pathway = ? AND event = ? ORDER BY position"""
    places = [place for place in latest.items() if pathway in (None, place[0])]
    return by_pathway(db, (row for place in places for row in db.execute(sql, place)))


def drop_removed(db: Database, history: Sequence[Event]) -> None:
    """Delete for good each sample that a correction took out. It may be another patient's."""
    corrections = [(e, e.fact) for e in history if isinstance(e.fact, Correction)]
    if not corrections:
        return
    given = {
        e.id: {
            n for n, s in e.fact.screening.assessment.signals.items() if s.status != Status.MISSING
        }
        for e in history
        if isinstance(e.fact, Screened | Correction)
    }
    for event, correction in corrections:
        seen = [earlier for earlier in (event.screening, *correction.replaces) if earlier in given]
        for pathway in set().union(*(given[earlier] for earlier in seen)) - given[event.id]:
            for earlier in seen:
                remove(db, earlier, pathway)


def remove(db: Database, event: str, pathway: str) -> None:
    db.execute("INSERT OR IGNORE INTO removed_media VALUES (?, ?)", (event, pathway))
    if db.execute("DELETE FROM media WHERE event = ? AND pathway = ?", (event, pathway)).rowcount:
        mark_for_scrub(db)


def files(db: Database, tables: Iterable[str] = TABLES) -> set[str]:
    """The names of the files that these tables need."""
    sql = " UNION ALL ".join(f"SELECT file FROM {table} WHERE file > ''" for table in tables)
    return {name for (name,) in db.execute(sql)}


def sweep(db: Database) -> None:
    """Delete the store's files whose rows were deleted, or were never committed."""
    folder = folder_of(db) / MEDIA
    if sealed_files.others(folder, files(db)):
        with transaction(db):  # A writer's file is on the disk before its row.
            for path in sealed_files.others(folder, files(db)):
                path.unlink()
