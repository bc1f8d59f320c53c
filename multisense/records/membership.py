"""What the store itself must know of its place in a clinic. Sync is in `multisense.clinic`."""

from sqlite_utils import Database

from multisense.records.database import setting, value
from multisense.records.events import (
    Details,
    Diagnosis,
    Distinct,
    Erased,
    Fact,
    Merged,
    Outcome,
    Review,
    Unmerged,
)

CLINIC = "clinic"
"""A setting: the id that all the laptops of a clinic share."""
SHEET = "clinic_sheet"
"""A setting of a field laptop alone: the public key that follows from the clinic's sheet."""

TABLES = f"""
CREATE TABLE peers (id TEXT PRIMARY KEY, peer TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE journal (number INTEGER PRIMARY KEY, event TEXT, entry INTEGER);
CREATE TRIGGER journal_event AFTER INSERT ON events WHEN EXISTS (SELECT 1 FROM peers)
BEGIN INSERT INTO journal (event) VALUES (new.id); END;
CREATE TRIGGER journal_entry AFTER INSERT ON audit
WHEN EXISTS (SELECT 1 FROM settings WHERE name = '{SHEET}')
BEGIN INSERT INTO journal (entry) VALUES (new.number); END;
CREATE TABLE outbox (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    peer TEXT NOT NULL,
    event TEXT,
    entry INTEGER
);
CREATE INDEX outbox_by_peer ON outbox (peer, number);
CREATE TABLE shares (
    patient TEXT NOT NULL,
    peer TEXT NOT NULL,
    holding INTEGER NOT NULL,
    PRIMARY KEY (patient, peer)
) WITHOUT ROWID;
CREATE TABLE sent (
    id TEXT PRIMARY KEY,
    peer TEXT NOT NULL,
    acknowledged INTEGER NOT NULL,
    upto INTEGER NOT NULL,
    parcel TEXT NOT NULL
);
CREATE INDEX sent_by_peer ON sent (peer, acknowledged, upto);
CREATE TABLE received (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, peer TEXT NOT NULL);
CREATE INDEX received_by_peer ON received (peer, number);
CREATE TABLE stamps (
    event TEXT PRIMARY KEY REFERENCES events (id) ON DELETE CASCADE,
    stamp BLOB NOT NULL
) WITHOUT ROWID;
CREATE TABLE withheld (
    peer TEXT NOT NULL,
    digest BLOB NOT NULL,
    kind TEXT NOT NULL,
    author TEXT NOT NULL,
    verdict TEXT NOT NULL,
    PRIMARY KEY (peer, digest)
) WITHOUT ROWID;
ALTER TABLE audit ADD laptop TEXT; -- The field laptop that sent the entry.
ALTER TABLE audit ADD digest BLOB;
CREATE UNIQUE INDEX audit_by_digest ON audit (digest) WHERE digest IS NOT NULL;
"""


def is_field_laptop(db: Database) -> bool:
    return setting(db, SHEET) is not None


def syncs(db: Database) -> bool:
    """Whether this is a field laptop, or a clinic that has enrolled one."""
    return bool(value(db, "SELECT 1 FROM peers"))


def clinic_id(db: Database) -> str:
    """Until a laptop is enrolled, that of the store's first record, which a restore keeps."""
    first = "SELECT laptop FROM events ORDER BY rowid LIMIT 1"
    return str(setting(db, CLINIC) or value(db, first) or setting(db, "laptop"))


def is_decision(fact: Fact) -> bool:
    """Whether only a reviewer or an administrator may record this."""
    match fact:
        case Outcome(diagnosis, _, note, icd10, fields=fields):
            confirmed = diagnosis is not Diagnosis.UNKNOWN or note or icd10
            return bool(confirmed) or fields != ("course",)
        case Details(merge=merge):
            return merge is not None
    return isinstance(fact, Review | Merged | Unmerged | Distinct | Erased)
