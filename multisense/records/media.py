"""Films and recordings, inside the encrypted store."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct, structs
from sqlite_utils import Database

from multisense.clinical.signals import Status
from multisense.pathways.sample import Sample
from multisense.records.events import Correction, Event, Screened, of_screening
from multisense.records.record import standing_correction

Samples = Mapping[str, Sample | Sequence[Sample]]
"""By pathway name. A pathway may have several, such as one for each place on the chest."""

_IMAGES = ("xray",)
"""Any other pathway's sample is taken to be a recording, which is kept only with consent."""


class Medium(Struct, frozen=True, array_like=True):
    """A row of `media`, and its form in a bundle."""

    screening: str
    event: str
    pathway: str
    position: int
    is_recording: int
    description: str
    data: bytes | None


def describe(sample: Sample) -> str:
    """Everything but the data. A file's name need not be valid Unicode; JSON must be."""
    name = sample.name.encode(errors="replace").decode()
    return msgspec.json.encode(structs.replace(sample, data=None, name=name)).decode()


def restore(description: str, data: bytes | None) -> Sample:
    return structs.replace(msgspec.json.decode(description, type=Sample), data=data)


def of_patient(db: Database, patient: str) -> Iterator[Medium]:
    sql = "SELECT media.* FROM events JOIN media ON event = id WHERE patient = ?"
    return (Medium(*row) for row in db.execute(sql, (patient,)))


def by_pathway(rows: Iterable[tuple[Any, ...]]) -> dict[str, tuple[Sample, ...]]:
    """From rows of pathway, description and data, in order of position."""
    found = defaultdict(list)
    for pathway, description, data in rows:
        found[pathway].append(restore(description, data))
    return {pathway: tuple(samples) for pathway, samples in found.items()}


def keep(db: Database, event: Event, samples: Samples, *, consent: bool | None) -> None:
    for pathway, given in samples.items():
        is_recording = pathway not in _IMAGES
        if consent is True or not is_recording:
            for position, sample in enumerate(
                given.parts() if isinstance(given, Sample) else given
            ):
                place = (event.screening or event.id, event.id, pathway, position)
                insert(db, Medium(*place, is_recording, describe(sample), sample.data))


def insert(db: Database, medium: Medium) -> None:
    sql = "INSERT INTO media VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
    db.execute(sql, structs.astuple(medium))


def current(db: Database, screening: str, pathway: str | None) -> dict[str, tuple[Sample, ...]]:
    """For each pathway, the samples of the latest event that brought any, unless taken out."""
    sql = """SELECT pathway, event FROM media JOIN events ON events.id = event
        WHERE media.screening = ?1 AND pathway = coalesce(?2, pathway) ORDER BY clock, event"""
    latest = dict(db.execute(sql, (screening, pathway)).fetchall())
    taken_out = _taken_out(of_screening(db, screening))
    places = [(name, event) for name, event in latest.items() if name not in taken_out]
    sql = """SELECT pathway, description, data FROM media
        WHERE pathway = ? AND event = ? ORDER BY position"""
    return by_pathway(row for place in places for row in db.execute(sql, place))


def _taken_out(history: list[Event]) -> set[str]:
    """The pathways whose sample a correction removed. It may be another patient's."""
    if not (standing := standing_correction(history)):
        return set()
    given = {
        e.id: {
            n for n, s in e.fact.screening.assessment.signals.items() if s.status != Status.MISSING
        }
        for e in history
        if isinstance(e.fact, Screened | Correction)
    }
    return {name for names in given.values() for name in names - given[standing[0]]}
