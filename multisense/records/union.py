"""Takes in the events and media of another store."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import msgspec
from sqlite_utils import Database

from multisense.errors import InputError
from multisense.records import clock, events, media, projection
from multisense.records.events import Id
from multisense.records.media import Medium
from multisense.screening import as_result

Row = tuple[Id, Id, Id | None, events.Clock, str, str, Id, str]
"""An event as it travels: `events.COLUMNS`."""
UNREADABLE = (ValueError, OverflowError, msgspec.DecodeError, InputError)
"""What `check` and `absorb` raise for a record that is malformed or from a later release."""
KNOWN = "known"
"""Counts the events that the store had already, or had erased."""


def absorb(db: Database, rows: Iterable[tuple[Any, ...]], kept: Iterable[Medium]) -> Counter[str]:
    """`rows` have `events.COLUMNS`. Returns how many were new, by kind."""
    counts: Counter[str] = Counter()
    changed = set()
    received = clock.day_received(db)
    for row in rows:
        event = events.from_row(row)
        kind = events.kind(event.fact)
        barred = kind not in events.TOMBSTONE_KINDS and projection.is_erased(db, event.patient)
        if barred or not events.insert(db, event, row[-1], received):
            counts[KNOWN] += 1
        else:
            counts[kind] += 1
            changed.add(event.patient)
    for patient in changed:
        projection.refresh(db, patient)
    for medium in kept:
        media.insert(db, medium)
    return counts


def check(rows: Iterable[Row], kept: Iterable[Medium]) -> None:
    """An event never changes, so one that could not be shown must not get in. See `UNREADABLE`."""
    for medium in kept:
        media.restore(medium.description, None)
    for row in rows:
        event = events.from_row(row)
        expected = event.id if isinstance(event.fact, events.Screened) else event.screening
        is_about_screening = isinstance(event.fact, events.AboutScreening)
        if event.screening != expected or is_about_screening != bool(expected):
            raise ValueError(f"event {event.id} names the wrong screening")
        if event.at.tzinfo is None:
            raise ValueError(f"event {event.id} has no time zone")
        if isinstance(event.fact, events.Screened | events.Correction):
            try:
                as_result(event.fact.screening)
                for signal in event.fact.screening.assessment.signals.values():
                    signal.label.render()
            except (LookupError, AttributeError, TypeError) as error:
                raise ValueError(f"event {event.id} cannot be put into words") from error
