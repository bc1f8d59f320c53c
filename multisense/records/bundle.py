"""Carries records between laptops in one encrypted file. Accounts and settings stay at home."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path

import msgspec
from msgspec import Struct
from sqlite_utils import Database

from multisense.errors import InputError, MultiSenseError
from multisense.records import backups, clock, events, media, membership, projection, sealed, union
from multisense.records.database import setting, value
from multisense.records.errors import StoreError
from multisense.records.exports.destination import exporting
from multisense.records.media import Medium
from multisense.records.patients import KnownPatient
from multisense.records.roles import Permission
from multisense.records.store import Store
from multisense.worker import Progress, ignore_progress

SUFFIX = ".msbundle"
_BATCH_BYTES = 1 << 20


class _Batch(Struct):
    """One message of the stream. A sample never comes before its event."""

    events: list[union.Row] = []
    media: list[Medium] = []


class Imported(Struct, frozen=True):
    screenings: int
    additions: int
    """Patients' details, corrections, reviews, outcomes and the like."""
    erasures: int
    known: int
    """Events that were here already, or whose patient was erased."""
    conflicts: tuple[KnownPatient, ...] = ()
    """The patients of whom the bundle and this store say different things."""
    left_out: int = 0
    """Events that needed `trust`."""


def export_bundle(
    store: Store,
    path: Path,
    passphrase: str,
    *,
    worker: str | None = None,
    since: date | None = None,
    overwrite: bool = False,
    progress: Progress = ignore_progress,
) -> int:
    """Whole patients, and every erasure. Returns the number of screenings.

    `worker` keeps to the patients whom that worker has screened; `since`, to those of whom this
    store has learnt something on or after that day.
    """
    screenings = 0

    def patients(db: Database) -> Iterator[str]:
        nonlocal screenings
        total = value(db, "SELECT count(DISTINCT patient) FROM events")
        for done, (patient,) in enumerate(db.execute("SELECT DISTINCT patient FROM events")):
            if done % 200 == 0:
                progress(done / total)
            if _is_wanted(db, patient, worker, since):
                sql = "SELECT count(DISTINCT screening) FROM events WHERE patient = ?"
                screenings += value(db, sql, patient)
                yield patient

    if worker and worker.lower() not in map(str.lower, known := store.search.workers()):
        raise InputError(f"No screening is by {worker!r}. The workers are: {', '.join(known)}.")
    with exporting(store, path, "bundle", overwrite=overwrite) as (db, file):
        sealed.write(file, passphrase, map(msgspec.msgpack.encode, _batches(db, patients(db))))
    return screenings


def import_bundle(
    store: Store,
    path: Path,
    passphrase: str,
    *,
    trust: bool = False,
    progress: Progress = ignore_progress,
) -> Imported:
    """All of the bundle or none of it.

    A bundle does not prove who made it. So where laptops sync, its reviews, confirmed outcomes,
    merges and erasures are left out, and so is whatever claims to be from one of those laptops,
    unless an administrator gives `trust`.
    """
    if not path.is_file():
        raise InputError(f"There is no file {path}.")
    counts: Counter[str] = Counter()
    left_out, needs = 0, Permission.ADMINISTER if trust else Permission.EXPORT
    size, disputed = path.stat().st_size, store.patients.in_conflict()
    with path.open("rb") as file, _sweeping_on_failure(store):
        messages = sealed.read(file, passphrase)
        with store.session.writing(needs) as db:
            trust = trust or not membership.syncs(db)
            for message in messages:
                progress(file.tell() / size)
                try:
                    batch = msgspec.msgpack.decode(message, type=_Batch)
                    union.check(batch.events, batch.media)
                    taken = [row for row in batch.events if trust or not _is_barred(db, row)]
                    left_out += len(batch.events) - len(taken)
                    counts += union.absorb(db, taken, batch.media)
                except union.UNREADABLE as error:
                    raise StoreError(
                        "The bundle holds a record that this MultiSense cannot read, so nothing "
                        f"was imported. Update MultiSense. ({error})"
                    ) from error
            new, erasures, known = (counts.pop(k, 0) for k in ("screened", "erased", union.KNOWN))
            store.session.audit("imported", detail=f"{new} screenings, {erasures} erasures")
    backups.scrub(store.session)
    before = {conflict for patient in disputed for conflict in patient.conflicts}
    conflicts = (p for p in store.patients.in_conflict() if not before.issuperset(p.conflicts))
    return Imported(new, counts.total(), erasures, known, tuple(conflicts), left_out)


def _is_barred(db: Database, row: union.Row) -> bool:
    """Whether this is a new decision, or a new event in the name of one of the clinic's laptops."""
    event = events.from_row(row)
    if value(db, "SELECT 1 FROM events WHERE id = ?", event.id):
        return False
    is_peer = value(db, "SELECT 1 FROM peers WHERE id = ?", event.laptop)
    return is_peer or event.laptop == setting(db, "laptop") or membership.is_decision(event.fact)


@contextmanager
def _sweeping_on_failure(store: Store) -> Iterator[None]:
    """The files of an import that was undone may be what filled the disk."""
    try:
        yield
    except (MultiSenseError, OSError):
        with suppress(StoreError, OSError), store.session.connection() as db:
            media.sweep(db)
        raise


def _is_wanted(db: Database, patient: str, worker: str | None, since: date | None) -> bool:
    if not (worker or since) or projection.is_erased(db, patient):
        return True
    ids = projection.aliases(db, patient)
    sql = f"""SELECT
        max(kind = 'screened' AND coalesce(body ->> 'worker', author) = ? COLLATE NOCASE),
        max(iif(received < '{clock.EARLIEST}', '9', received)) -- A reset clock says nothing.
        FROM events WHERE patient IN ({", ".join("?" * len(ids))})"""
    theirs, received = db.execute(sql, (worker, *ids)).fetchone()
    return (not worker or bool(theirs)) and (not since or received >= since.isoformat())


def _batches(db: Database, patients: Iterator[str]) -> Iterator[_Batch]:
    batch, size = _Batch(), 0
    for patient in patients:
        for row in db.execute(f"SELECT {events.COLUMNS} FROM events WHERE patient = ?", (patient,)):
            batch.events.append(row)
            size += len(row[-1])
        for medium in media.of_patient(db, patient):
            batch.media.append(medium)
            size += len(medium.data or b"")
            if size >= _BATCH_BYTES:
                yield batch
                batch, size = _Batch(), 0
        if size >= _BATCH_BYTES:
            yield batch
            batch, size = _Batch(), 0
    yield batch
