"""The tables. A released migration never changes: add a step, and a fixture of its format.

`events` and `media` are the record. The index tables follow from `events` alone (see
`projection.py`). The rest belongs to one laptop and does not travel in bundles.
"""

from sqlite_utils import Database, Migrations

FORMAT = 2

migrations = Migrations("records")


@migrations()
def format_1(db: Database) -> None:
    db.executescript(_RECORD_1 + _INDEX_1 + _LAPTOP_1 + "PRAGMA user_version = 1;")


@migrations()
def format_2(db: Database) -> None:
    from multisense.records import (  # They need `database`, which needs this module.
        media,
        membership,
        projection,
    )

    db.executescript(_INDEX_2 + "PRAGMA user_version = 2;")
    media.migrate_to_format_2(db)
    db.executescript(membership.TABLES)
    projection.rebuild(db)  # Last, and only in the newest step.


_RECORD_1 = """
CREATE TABLE events (
    id TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    patient TEXT NOT NULL,
    screening TEXT,
    clock INTEGER NOT NULL,
    at TEXT NOT NULL,
    author TEXT NOT NULL,
    laptop TEXT NOT NULL,
    received TEXT NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX events_by_patient ON events (patient, screening);
CREATE INDEX withdrawals ON events (kind) WHERE kind = 'consent_withdrawn';
CREATE TABLE media (
    screening TEXT NOT NULL,
    event TEXT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    pathway TEXT NOT NULL,
    position INTEGER NOT NULL,
    is_recording INTEGER NOT NULL,
    description TEXT NOT NULL,
    data BLOB,
    UNIQUE (event, pathway, position)
);
CREATE INDEX media_by_screening ON media (screening);
CREATE TRIGGER events_never_change BEFORE UPDATE ON events
BEGIN SELECT raise(ABORT, 'An event never changes.'); END;
CREATE TRIGGER media_never_change BEFORE UPDATE ON media
BEGIN SELECT raise(ABORT, 'A sample never changes.'); END;
CREATE TRIGGER only_erasure_deletes BEFORE DELETE ON events
WHEN old.patient NOT IN (SELECT id FROM erased)
BEGIN SELECT raise(ABORT, 'Only erasure deletes an event.'); END;
"""

_INDEX_1 = """
CREATE TABLE erased (id TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE links (
    patient TEXT NOT NULL,
    other TEXT NOT NULL,
    same INTEGER NOT NULL,
    PRIMARY KEY (patient, same, other)
) WITHOUT ROWID;
CREATE TABLE patients (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    details TEXT NOT NULL,
    visits INTEGER NOT NULL,
    last_day TEXT,
    village_folded TEXT NOT NULL,
    village_spelt TEXT NOT NULL
);
CREATE INDEX patients_by_village ON patients (village_folded, village_spelt);
CREATE TABLE words (word TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE patient_words (
    word TEXT NOT NULL,
    patient INTEGER NOT NULL REFERENCES patients ON DELETE CASCADE,
    PRIMARY KEY (word, patient)
) WITHOUT ROWID;
CREATE INDEX words_by_patient ON patient_words (patient);
CREATE TRIGGER forget_unused_word AFTER DELETE ON patient_words
WHEN NOT EXISTS (SELECT 1 FROM patient_words WHERE word = old.word)
BEGIN DELETE FROM words WHERE word = old.word; END;
CREATE TABLE screenings (
    time INTEGER NOT NULL,
    id TEXT NOT NULL,
    patient INTEGER NOT NULL REFERENCES patients ON DELETE CASCADE,
    band INTEGER NOT NULL,
    action TEXT NOT NULL,
    day TEXT NOT NULL,
    village TEXT NOT NULL,
    worker TEXT NOT NULL,
    review INTEGER,
    disagreed INTEGER NOT NULL,
    diagnosis TEXT,
    due TEXT,
    PRIMARY KEY (time, id)
) WITHOUT ROWID;
CREATE INDEX screenings_by_patient ON screenings (patient);
CREATE INDEX screenings_by_village ON screenings (village);
CREATE INDEX screenings_to_review ON screenings (review, band DESC, disagreed DESC);
CREATE INDEX screenings_due ON screenings (due, band) WHERE due IS NOT NULL;
CREATE VIEW villages (folded, name) AS SELECT village_folded, min(village_spelt) FROM patients
WHERE village_folded > '' GROUP BY village_folded;
"""

_INDEX_2 = """
DROP TABLE screenings;
DROP TABLE links;
DELETE FROM words;
DROP TRIGGER forget_unused_word;
DELETE FROM patient_words;
DELETE FROM patients;
CREATE TRIGGER forget_unused_word AFTER DELETE ON patient_words
WHEN NOT EXISTS (SELECT 1 FROM patient_words WHERE word = old.word)
BEGIN DELETE FROM words WHERE word = old.word; END;
ALTER TABLE patients ADD died INTEGER NOT NULL DEFAULT 0;
ALTER TABLE patients ADD conflicts TEXT;
CREATE INDEX patients_in_conflict ON patients (id) WHERE conflicts IS NOT NULL;
CREATE INDEX patients_who_died ON patients (died) WHERE died;
CREATE TABLE links (
    patient TEXT NOT NULL,
    other TEXT NOT NULL,
    same INTEGER NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (patient, same, other, event)
) WITHOUT ROWID;
CREATE TABLE undone (merge TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE erased_sources (source TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE screenings (
    time INTEGER NOT NULL,
    id TEXT NOT NULL,
    patient INTEGER NOT NULL REFERENCES patients ON DELETE CASCADE,
    voided INTEGER NOT NULL,
    band INTEGER NOT NULL,
    action TEXT NOT NULL, -- The action taken.
    urgency INTEGER NOT NULL, -- The band, but URGENT for anybody's referral.
    day TEXT NOT NULL,
    misdated INTEGER NOT NULL, -- By a clock that had been reset.
    village TEXT NOT NULL,
    worker TEXT NOT NULL,
    review INTEGER,
    disagreed INTEGER NOT NULL,
    diagnosis TEXT,
    death INTEGER NOT NULL, -- On one visit of a patient at most.
    follow_up TEXT, -- The kind, while it is open.
    due TEXT,
    seen_again TEXT,
    unread INTEGER NOT NULL,
    disputed INTEGER NOT NULL, -- A conflict in the details counts on the last visit.
    PRIMARY KEY (time, id)
) WITHOUT ROWID;
CREATE INDEX screenings_by_patient ON screenings (patient);
CREATE INDEX screenings_by_village ON screenings (village, voided, day);
CREATE INDEX screenings_by_worker ON screenings (worker);
CREATE INDEX screenings_by_day ON screenings (voided, day);
CREATE INDEX screenings_to_review ON screenings (voided, review, urgency DESC, disagreed DESC);
CREATE INDEX screenings_due ON screenings (follow_up, village, worker, due, day, urgency, voided)
WHERE follow_up IS NOT NULL;
CREATE INDEX screenings_unread ON screenings (unread, village, worker, urgency, due, voided)
WHERE unread = 1;
CREATE INDEX screenings_disputed ON screenings (disputed, village) WHERE disputed = 1;
CREATE TABLE particulars ( -- What supervision counts and no list needs.
    time INTEGER NOT NULL,
    id TEXT NOT NULL,
    patient INTEGER NOT NULL REFERENCES patients ON DELETE CASCADE,
    source TEXT,
    age_months REAL NOT NULL,
    sex TEXT,
    breaths REAL,
    is_follow_up INTEGER NOT NULL,
    advice TEXT NOT NULL,
    classes TEXT NOT NULL, -- This and the next two are JSON lists of ids.
    advised TEXT NOT NULL,
    given TEXT NOT NULL,
    treated INTEGER NOT NULL, -- As advised or, where nothing was, with anything.
    pneumonia INTEGER NOT NULL,
    check_by TEXT, -- The last day on which a treatment check is on time, open or not.
    arrival TEXT,
    course TEXT,
    PRIMARY KEY (time, id)
) WITHOUT ROWID;
CREATE INDEX particulars_by_patient ON particulars (patient);
CREATE INDEX particulars_by_source ON particulars (source) WHERE source IS NOT NULL;
CREATE TABLE protocol_files (text TEXT PRIMARY KEY); -- Each that a screening was judged by.
CREATE TABLE listed_villages ( -- Follows the setting `villages` (see `villages.py`).
    typed TEXT PRIMARY KEY,
    folded TEXT NOT NULL,
    name TEXT NOT NULL
) WITHOUT ROWID;
CREATE TABLE spellings (
    folded TEXT NOT NULL,
    name TEXT NOT NULL,
    uses INTEGER NOT NULL,
    PRIMARY KEY (folded, name)
) WITHOUT ROWID;
CREATE TRIGGER count_spelling AFTER INSERT ON patients WHEN new.village_folded > ''
BEGIN
    INSERT INTO spellings VALUES (new.village_folded, new.village_spelt, 1)
    ON CONFLICT DO UPDATE SET uses = uses + 1;
END;
CREATE TRIGGER forget_spelling AFTER DELETE ON patients
BEGIN
    UPDATE spellings SET uses = uses - 1
    WHERE folded = old.village_folded AND name = old.village_spelt;
    DELETE FROM spellings WHERE folded = old.village_folded AND uses = 0;
END;
DROP VIEW villages;
CREATE VIEW villages (folded, name) AS SELECT folded, name FROM listed_villages
UNION SELECT folded, (SELECT name FROM spellings WHERE folded = s.folded ORDER BY uses DESC, name)
FROM spellings s WHERE folded NOT IN (SELECT typed FROM listed_villages);
"""

_LAPTOP_1 = """
CREATE TABLE settings (name TEXT PRIMARY KEY, value) WITHOUT ROWID;
CREATE TABLE accounts (
    login TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    role TEXT NOT NULL,
    active INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE audit (
    number INTEGER PRIMARY KEY,
    at TEXT NOT NULL,
    account TEXT NOT NULL,
    action TEXT NOT NULL,
    patient TEXT,
    screening TEXT,
    detail TEXT NOT NULL
);
CREATE INDEX audit_by_patient ON audit (patient) WHERE patient IS NOT NULL;
CREATE TRIGGER audit_never_changes BEFORE UPDATE ON audit
BEGIN SELECT raise(ABORT, 'The audit trail never changes.'); END;
CREATE TRIGGER audit_never_shrinks BEFORE DELETE ON audit
BEGIN SELECT raise(ABORT, 'The audit trail never changes.'); END;
CREATE TABLE drafts (
    id TEXT PRIMARY KEY,
    account TEXT NOT NULL,
    patient TEXT,
    at TEXT NOT NULL,
    state TEXT NOT NULL
);
CREATE TABLE draft_media (
    draft TEXT NOT NULL REFERENCES drafts ON DELETE CASCADE,
    pathway TEXT NOT NULL,
    position INTEGER NOT NULL,
    description TEXT NOT NULL,
    data BLOB,
    UNIQUE (draft, pathway, position)
);
CREATE TABLE policies (
    number INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    version INTEGER NOT NULL,
    at TEXT NOT NULL,
    author TEXT NOT NULL,
    policy TEXT NOT NULL,
    UNIQUE (name, version)
);
"""
