"""Takes each deletion to the log, the media files and every other copy on this laptop."""

import shutil
from contextlib import closing, suppress
from pathlib import Path

from sqlite_utils import Database

from multisense.records import copies, database, draft_privacy, events, media, sealed_files, union
from multisense.records.database import (
    SCRUB,
    explained,
    impatient,
    set_setting,
    setting,
    transaction,
)
from multisense.records.errors import DamagedStoreError, NewerFormatError
from multisense.records.folder import DATABASE, MEDIA, SET_ASIDE, clear_leftovers
from multisense.records.session import now

_READER_WAIT_MS = 5000


def scrub(db: Database, store: Path, key: bytes) -> None:
    """Hold `one_at_a_time`. The setting stays until all is done, so a killed scrub is resumed."""
    if not (pending := setting(db, SCRUB)):
        return
    clear_leftovers(store.parent)
    with transaction(db):
        draft_privacy.expire_recordings(db, now())
    media.sweep(db)
    for folder, its_key in copies.all_copies(db, store, key):
        with suppress(NewerFormatError):
            if copies.is_sound(folder, its_key):
                _repeat_deletions(db, folder, its_key)
            elif copies.is_sound(store, key):  # It cannot be edited, but parts could be read.
                shutil.rmtree(folder)
            else:
                raise DamagedStoreError
    copies.sweep_shared_media(store)
    with impatient(db, _READER_WAIT_MS):
        blocked = database.value(db, "PRAGMA wal_checkpoint(TRUNCATE)")
    if not blocked:
        db.execute("DELETE FROM settings WHERE name = ? AND value = ?", (SCRUB, pending))


def _repeat_deletions(source: Database, folder: Path, key: bytes) -> None:
    sql = f"""SELECT {events.COLUMNS} FROM events WHERE patient IN (SELECT id FROM erased)
        UNION ALL SELECT {events.COLUMNS} FROM events WHERE kind = 'consent_withdrawn'"""
    listed = copies.contents(folder)
    with explained(), closing(database.connect(folder / DATABASE, key)) as target:
        database.migrate(target)
        with transaction(target):
            target.execute("DELETE FROM drafts")
            union.absorb(target, source.execute(sql).fetchall(), ())
            for event, pathway in source.execute("SELECT * FROM removed_media").fetchall():
                media.remove(target, event, pathway)
            set_setting(target, SCRUB, None)
        target.execute("PRAGMA journal_mode = DELETE")
        files = copies.needed_files(target)
    for path in sealed_files.others(folder / MEDIA, files):
        path.unlink()
    if listed:
        copies.list_contents(folder, files.intersection(listed.media), listed.events)
    elif not folder.name.startswith(SET_ASIDE):
        copies.list_contents(folder, files, 0)
