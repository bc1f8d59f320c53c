"""What must not stay in an unfinished visit, whoever began it.

This reads four keys of a draft's state: `consent` and `corrects` at the top, and `name` and
`clinic_number` at any depth.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta

import msgspec
from sqlite_utils import Database

from multisense.pathways.registry import needs_consent
from multisense.records import names
from multisense.records.database import mark_for_scrub, value
from multisense.records.events import ConsentWithdrawn, Details, Event, of_screening
from multisense.records.patient import Patient

KEPT_WITHOUT_CONSENT = timedelta(hours=24)
KEPT_FOR_USES = 30
"""Sign-ins and saved visits on this laptop. They pass even if the clock stands or goes back."""


def forget_typed(db: Database, history: Sequence[Event]) -> None:
    """Delete the drafts that name this patient without being linked to any.

    One word of the name may be another child's, whose visit must not be lost: only the word goes.
    """
    known = [event.fact.patient for event in history if isinstance(event.fact, Details)]
    sql = """SELECT drafts.id, fullkey, key, atom FROM drafts, json_tree(state)
        WHERE patient IS NULL AND type = 'text' AND key IN ('name', 'clinic_number')"""
    for draft, place, key, text in db.execute(sql).fetchall() if known else ():
        if any(_names_patient(key, text, patient) for patient in known):
            db.execute("DELETE FROM drafts WHERE id = ?", (draft,))
        elif key == "name" and any(set() < _words(text) <= _words(p.name) for p in known):
            blank = "UPDATE drafts SET state = json_set(state, ?, '') WHERE id = ?"
            db.execute(blank, (place, draft))
        else:
            continue
        mark_for_scrub(db)


def expire_recordings(db: Database, moment: datetime) -> None:
    """A recording's time starts when it is first seen here. Call this in a write transaction."""
    db.execute(
        """UPDATE draft_media SET since = ?, since_entry = (SELECT max(number) FROM audit)
        WHERE since IS NULL""",
        (moment.isoformat(),),
    )
    sql = """SELECT draft_media.rowid, pathway, since, since_entry, state
        FROM draft_media JOIN drafts ON id = draft"""
    uses = """SELECT count(*) FROM audit
        WHERE number > ? AND laptop IS NULL AND action IN ('signed_in', 'screened')"""
    for row, pathway, since, entry, state in db.execute(sql).fetchall():
        top = state if isinstance(state := msgspec.json.decode(state), dict) else {}
        is_old = (
            moment - datetime.fromisoformat(since) >= KEPT_WITHOUT_CONSENT
            or value(db, uses, entry) >= KEPT_FOR_USES
        )
        expired = is_old and top.get("consent") is not True
        if needs_consent(pathway) and (expired or _withdrawn(db, top.get("corrects"))):
            db.execute("DELETE FROM draft_media WHERE rowid = ?", (row,))


def _withdrawn(db: Database, screening: object) -> bool:
    history = of_screening(db, screening) if isinstance(screening, str) else []
    return any(isinstance(event.fact, ConsentWithdrawn) for event in history)


def _names_patient(key: str, text: str, patient: Patient) -> bool:
    if key == "clinic_number":
        return names.key(text) == names.key(patient.clinic_number) != ""
    shorter, longer = sorted((_words(text), _words(patient.name)), key=len)
    return shorter <= longer and len(shorter) >= min(2, len(longer) or 1)


def _words(name: str) -> set[str]:
    return set(names.fold(name).split())
