"""What any release stored must open in this one. `formats/` has a fixture of each format."""

import shutil
from datetime import date
from pathlib import Path
from typing import get_args

import pytest
from sqlite_utils import Migrations

from multisense.policy import site_policy
from multisense.records import database, events, schema
from multisense.records.backups import automatic_backups
from multisense.records.bundle import import_bundle
from multisense.records.errors import StoreError
from multisense.records.record import as_json
from multisense.records.restore import restore
from multisense.records.store import recover, sign_in
from tests.records.clinic import COUGH, FILM, PASSPHRASE, PASSWORD, decrypted, save
from tests.records.formats.make import fill

FORMATS = Path(__file__).parent / "formats"


@pytest.fixture(params=sorted(folder.name for folder in FORMATS.glob("[0-9]*")))
def released(request, tmp_path):
    return shutil.copytree(FORMATS / request.param, tmp_path / "released")


def assert_as_stored(store):
    first, second, twice, other = store.search.every()
    shown = as_json(first)
    assert (shown["name"], shown["band"], shown["row_id"]) == ("Zoë Atieno", "HIGH", "17")
    assert (first.patient.birth_date, shown["answers"]["spo2"]) == (date(2025, 3, 1), 94)
    assert shown["signals"]["speech"]["transcript"] == "She coughs."
    assert shown["signals"]["xray"]["heat_map"] == [[0.5]]
    assert shown["summary"]["text"] == "A narrative."
    assert (first.review.note, first.outcome.course) == ("Fine", "recovered")
    assert first.disagreement.action == "refer_now"
    assert store.screenings.samples(first.id) == {"xray": (FILM,), "cough": (COUGH,)}
    assert (second.band, second.original.follows, second.consent) == ("URGENT", first.id, False)
    assert store.screenings.samples(second.id) == {"xray": (FILM,)}
    assert (twice.patient_id, twice.due, other.due) == (first.patient_id, None, None)
    assert (second.follow_up, first.action_taken) == ("referral", "refer_now")
    assert store.patients.in_conflict() == []
    assert [known.visits for known in store.patients.suggest("zoe atieno")] == [3, 1]
    assert store.patients.duplicates() == []
    save(store, patient_id=first.patient_id)


def tables(store):
    with store.session.connection() as db:
        return sorted(
            db.execute("SELECT name, sql FROM sqlite_master WHERE name NOT LIKE '%sqlite%'")
        )


def test_a_released_store_opens(released, home, laptop):
    shutil.copytree(released / "records", home / "records")
    with sign_in("Grace", PASSWORD) as store:
        assert_as_stored(store)
        assert [draft.state["step"] for draft in store.drafts.unfinished()] == [3]
        assert store.drafts.samples("visit") == {"cough": (COUGH,)}
        assert (site_policy().profile.name, store.idle_minutes) == ("Kisii", 5)
        # If this fails, a released migration was edited. Add a step instead.
        assert tables(store) == tables(laptop("New"))
    recover((released / "recovery-key.txt").read_text(), "Grace", "a new password").lock()


def test_a_released_backup_restores(released):
    assert restore(released / "backup", name="Grace", password=PASSWORD).lost == []
    assert site_policy().profile.name == "Kisii"
    with sign_in("Grace", PASSWORD) as store:
        assert_as_stored(store)


def test_the_media_of_format_1_move_to_files_and_erasure_reaches_its_backups(home):
    shutil.copytree(FORMATS / "1" / "records", home / "records")
    shutil.copytree(FORMATS / "1" / "backup", home / "backups" / "000001-20260101T080000Z")
    with sign_in("Grace", PASSWORD) as store:
        store.backups.make_if_due(at_once=True)
        store.backups.check()
        assert_as_stored(store)
        assert store.drafts.samples("visit") == {"cough": (COUGH,)}
        copies = [home / "records", *(backup.folder for backup in automatic_backups())]

        def holding(secret):
            return [secret in decrypted(folder, store.session.key) for folder in copies]

        assert holding(b"film-bytes")[1:] == [False, True, True]
        store.patients.erase(store.patients.suggest("K-1")[0].id)
        assert holding(b"film-bytes") == holding(b"She coughs") == [False] * 4
        store.backups.check()


def test_a_released_bundle_imports(released, store):
    assert import_bundle(store, released / "all.msbundle", PASSPHRASE).erasures == 1
    assert_as_stored(store)


def test_a_new_fixture_would_have_every_kind_of_event(store):
    fill(store)
    with store.session.connection() as db:
        kinds = {kind for (kind,) in db.execute("SELECT kind FROM events")}
    assert kinds == {fact.__struct_config__.tag for fact in get_args(events.Fact)}


def test_a_migration_has_a_backup_first_and_is_all_or_nothing(store, monkeypatch):
    record, later, steps = save(store), Migrations("records"), ["CREATE TABLE new (x)", "NO SQL"]
    store.lock()

    @later()
    def next_format(db):
        db.execute(f"PRAGMA user_version = {schema.FORMAT + 1}")
        for step in steps:
            db.execute(step)

    with monkeypatch.context() as next_release:
        next_release.setattr(database, "migrations", later)
        next_release.setattr(database, "FORMAT", schema.FORMAT + 1)
        with pytest.raises(StoreError):
            sign_in("Grace", PASSWORD)
        assert len(automatic_backups()) == 1
        steps.pop()
        with sign_in("Grace", PASSWORD) as migrated:
            assert migrated.screenings.open(record.id) == record
            assert "new" in dict(tables(migrated))
