"""Takes in the events and media of another store."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from sqlite_utils import Database

from multisense.records import clock, events, media, projection
from multisense.records.media import Medium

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
