"""FHIR R4 transaction bundles. Sending them again updates the resources, and adds none."""

import glob
import itertools
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec
from sqlite_utils import Database

from multisense.records import events, projection, search
from multisense.records.exports import fhir_resources as resources
from multisense.records.exports.destination import exporting, new_private
from multisense.records.exports.fhir_resources import LOCAL, Json
from multisense.records.exports.protocols import protocols
from multisense.records.folder import check_destination
from multisense.records.leftovers import scratch_folder
from multisense.records.membership import clinic_id
from multisense.records.search import EVERYTHING, Filter
from multisense.records.store import Store
from multisense.worker import Progress, ignore_progress

MOST_ENTRIES = 500
"""In one bundle: some servers take no more."""


def export_fhir(
    store: Store,
    path: Path,
    wanted: Filter = EVERYTHING,
    *,
    overwrite: bool = False,
    clinic: str = "",
    progress: Progress = ignore_progress,
) -> int:
    """Writes `path`, and `further_parts` if it is full. Returns the number of screenings.

    `clinic` is the identifier system of the clinic numbers; by default it is the store's own.
    """
    stale = further_parts(path)
    for part in stale:
        check_destination(part, store.session.folder, overwrite=overwrite)
    with (
        exporting(store, path, "FHIR", overwrite=overwrite) as (db, file),
        scratch_folder(path.parent, store.session.folder.parent) as spool,
    ):
        system = clinic.strip() or f"{LOCAL}clinic-number:{clinic_id(db)}"
        bundles = _bundles(itertools.chain(_visits(db, wanted, system, progress), _withdrawn(db)))
        file.write(next(bundles))
        for number, bundle in enumerate(bundles, 2):
            new_private(spool / f"{path.stem}.part{number}{path.suffix}").write_bytes(bundle)
        for part in stale:
            part.unlink()
        for part in spool.iterdir():
            part.replace(path.with_name(part.name))
        return search.count(db, wanted)


def further_parts(path: Path) -> list[Path]:
    """The bundles that go with `path`, such as `fhir.part2.json`, in the order to send them."""
    pattern = re.compile(rf"{re.escape(path.stem)}\.part\d+{re.escape(path.suffix)}")
    found = (
        p for p in path.parent.glob(f"{glob.escape(path.stem)}.*") if pattern.fullmatch(p.name)
    )
    return sorted(found, key=lambda part: (len(part.name), part.name))


def _bundles(groups: Iterable[list[Json]]) -> Iterator[bytes]:
    """At least one. A group stays together, so that each reference resolves within its bundle."""
    entries: dict[str, Json] = {}
    for group in groups:
        added = {entry["request"]["url"]: entry for entry in group}
        if entries and len(entries) + len(added.keys() - entries.keys()) > MOST_ENTRIES:
            yield _bundle(entries.values())
            entries = {}
        entries |= added
    yield _bundle(entries.values())


def _bundle(entries: Iterable[Json]) -> bytes:
    lines = b",\n".join(map(msgspec.json.encode, entries))
    listed = b',"entry":[\n' + lines + b"]" if lines else b""  # FHIR forbids an empty list.
    return b'{"resourceType":"Bundle","type":"transaction"' + listed + b"}\n"


def _visits(db: Database, wanted: Filter, system: str, progress: Progress) -> Iterator[list[Json]]:
    records = search.stream(db, wanted, progress, by_patient=True)
    for patient_id, visits in itertools.groupby(records, lambda record: record.patient_id):
        merged, person = sorted(set(projection.aliases(db, patient_id)) - {patient_id}), None
        for record in visits:
            person = person or list(resources.person(record, merged, system))
            yield [_put(resource) for resource in (*person, *resources.visit(record))]


def _withdrawn(db: Database) -> Iterator[list[Json]]:
    """Deletes whatever an earlier export can have sent of voided screenings and erased patients."""
    sql = f"SELECT {events.COLUMNS} FROM events WHERE kind = 'erased' AND patient IN erased"
    erasures = events.facts(events.in_order(db.execute(sql)), events.Erased)
    gone = {screening for erasure in erasures for screening in erasure.screenings}
    gone |= {screening for (screening,) in db.execute("SELECT id FROM screenings WHERE voided")}
    parts = resources.possible_parts(protocols(db)) if gone else {}
    for screening in sorted(gone):
        yield [_delete(kind, resources.id_of(screening, part)) for part, kind in parts.items()]
    for (patient,) in db.execute("SELECT id FROM erased").fetchall():
        people = projection.aliases(db, patient)
        yield [_delete("Patient", resources.id_of(alias, "patient")) for alias in people]


def _put(resource: Json) -> Json:
    request = {"method": "PUT", "url": f"{resource['resourceType']}/{resource['id']}"}
    return {"fullUrl": f"urn:uuid:{resource['id']}", "resource": resource, "request": request}


def _delete(kind: str, identifier: str) -> Json:
    # As a search, because some servers refuse to delete by an id that they never had.
    return {"request": {"method": "DELETE", "url": f"{kind}?_id={identifier}"}}
