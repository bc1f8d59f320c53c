"""Where films and recordings are kept, and every way in which they must go."""

import hashlib
import shutil
from contextlib import closing

import pytest
from msgspec import structs

from multisense.clinical.signals import Status
from multisense.pathways.sample import Sample
from multisense.records import database, draft_privacy, media
from multisense.records.backups import automatic_backups
from multisense.records.bundle import export_bundle, import_bundle
from multisense.records.restore import restore
from multisense.records.store import create, sign_in
from tests.cases import screened, used, well
from tests.records.clinic import (
    COUGH,
    FILM,
    LOW,
    PASSPHRASE,
    PASSWORD,
    decrypted,
    files,
    flip,
    on_a_stick,
    save,
    state,
)

WITH_FILM = screened(well(), xray=used("xray", 0.2))


def media_files(home):
    return list(home.glob("*/media/*"))


def test_the_store_and_seven_backups_are_under_two_and_a_half_times_the_media(home, store):
    for number in range(7):
        film = Sample(data=hashlib.shake_128(bytes([number])).digest(2_000_000))
        store.drafts.set_sample("visit", "xray", film)
        record = save(store, samples={"xray": film}, draft_id="visit")
        store.screenings.correct(record.id, LOW, samples={"xray": film})
        store.backups.make_if_due(at_once=True)
    assert len(automatic_backups()) == 7
    assert sum(map(len, files(home).values())) < 2.5 * 7 * 2_000_000


def test_a_shared_sample_stays_until_its_last_owner_goes(home, store):
    one, other = (save(store, name, samples={"cough": COUGH}, consent=True) for name in "AB")
    store.backups.make_if_due()
    store.patients.erase(one.patient_id)
    assert store.screenings.samples(other.id) == {"cough": (COUGH,)}
    assert len(media_files(home)) == 2
    store.screenings.withdraw_consent(other.id)
    assert media_files(home) == []
    store.backups.check()


def test_a_backup_on_a_stick_needs_nothing_from_the_laptop(home, store, tmp_path):
    record = save(store, samples={"xray": FILM})
    store.backups.make_if_due()
    backup = on_a_stick(store, tmp_path)
    store.lock()
    shutil.rmtree(home)
    restore(backup, name="Grace", password=PASSWORD)
    with sign_in("Grace", PASSWORD) as restored:
        assert restored.screenings.samples(record.id) == {"xray": (FILM,)}


def test_the_files_do_not_depend_on_the_stores_key(home, store):
    record, path, key = save(store, samples={"xray": FILM}), home / "records/store.db", bytes(32)
    with closing(database.connect(path, store.session.key)) as db:
        store.lock()
        db.execute(f'''PRAGMA rekey = "x'{key.hex()}'"''')
    with closing(database.connect(path, key)) as db:
        assert media.current(db, record.id, None) == {"xray": (FILM,)}


def test_a_film_that_a_correction_removed_never_comes_back(home, store, laptop, tmp_path):
    record, other = save(store, screening=WITH_FILM, samples={"xray": FILM}), laptop("Juma")
    export_bundle(store, before := tmp_path / "before", PASSPHRASE)
    import_bundle(other, before, PASSPHRASE)
    backup = on_a_stick(store, tmp_path)
    store.backups.make_if_due()

    store.screenings.correct(record.id, screened(well()), "Another child's film")
    unreadable = structs.replace(used("xray", 0.2), status=Status.REFUSED, score=None)
    store.screenings.correct(record.id, screened(well(), xray=unreadable))
    assert store.screenings.samples(record.id) == {}
    store.backups.make_if_due()
    assert media_files(home) == []

    export_bundle(store, after := tmp_path / "after", PASSPHRASE)
    third = laptop("Amani")
    for target, bundles in ((store, [before]), (other, [after]), (third, [after, before])):
        for bundle in bundles:
            import_bundle(target, bundle, PASSPHRASE)
        assert state(target)[0]["media"] == []
    store.lock()
    restore(backup, name="Grace", password=PASSWORD, replace=True)
    with sign_in("Grace", PASSWORD) as restored:
        assert media_files(home) == []
        restored.screenings.correct(record.id, WITH_FILM, samples={"xray": FILM})
        assert restored.screenings.samples(record.id) == {"xray": (FILM,)}


@pytest.mark.parametrize("damage", [None, 5, 20, 9000])
def test_erasure_reaches_a_store_that_was_set_aside(home, store, damage):
    record = save(store, "Zawadi", samples={"xray": FILM})
    store.drafts.save("visit", {"name": "Zawadi"})
    backup = store.backups.make_if_due()
    store.lock()
    if damage:
        flip(home / "records" / "store.db", damage)
    aside = restore(backup, name="Grace", password=PASSWORD, replace=True).set_aside
    with sign_in("Grace", PASSWORD) as restored:
        assert b"Zawadi" in decrypted(aside, restored.session.key)
        restored.patients.erase(record.patient_id)
        for path in home.rglob("store.db"):
            assert b"Zawadi" not in decrypted(path.parent, restored.session.key)
    assert media_files(home) == []


def test_erasure_reaches_backups_saved_on_the_laptop_and_an_earlier_stores(home, store, tmp_path):
    record, old_key = save(store, "Zawadi", samples={"xray": FILM}), store.session.key
    earlier = store.backups.make_if_due()
    store.lock()
    shutil.rmtree(home / "records")
    create("Grace", PASSWORD)
    restore(earlier, name="Grace", password=PASSWORD, replace=True)
    with sign_in("Grace", PASSWORD) as new:
        saved = new.backups.save_to(tmp_path)
        new.patients.erase(record.patient_id)
        assert b"Zawadi" not in decrypted(earlier, old_key) + decrypted(saved, new.session.key)
    assert list(tmp_path.glob("**/media/*")) == []


def test_erasure_takes_every_accounts_drafts_that_only_name_the_patient(home, store, worker):
    record = save(store, "Zawadi Moraa Otieno", clinic_number="K-17")
    typed = {
        "whole": {"name": "otieno  Zawadí moraa"},
        "two of three": {"name": "Zawadi Otieno"},
        "number": {"name": "Z", "clinic_number": "k 17"},
        "a first name": {"name": "Zawadi", "clinic_number": ""},
        "another": {"name": "Zawadi Kamau", "village": "Zawadi Otieno"},
        "nameless": {"name": ""},
    }
    for draft, details in typed.items():
        worker.drafts.save(draft, {"typed": details})
    worker.drafts.set_sample("whole", "xray", FILM)
    store.patients.erase(record.patient_id)
    left = {d.id: d.state["typed"]["name"] for d in worker.drafts.unfinished()}
    assert left == {"a first name": "", "another": "Zawadi Kamau", "nameless": ""}
    assert media_files(home) == []


@pytest.mark.parametrize("clock", ["runs", "goes back"])
def test_a_drafts_recordings_expire_without_consent(home, store, worker, set_time, clock):
    set_time("2030-03-11T08:00+00:00")
    for draft, consent in {"yes": True, "no": False, "not asked": None}.items():
        worker.drafts.save(draft, {"consent": consent})
        worker.drafts.set_sample(draft, "cough", Sample(data=draft.encode()))
        worker.drafts.set_sample(draft, "xray", FILM)
    set_time("2030-03-12T07:00+00:00" if clock == "runs" else "2000-01-01T08:00+00:00")
    worker.drafts.save("no", {"consent": False, "step": 2})
    store.backups.make_if_due()
    assert len(worker.drafts.samples("no")) == 2
    if clock == "runs":
        set_time("2030-03-12T09:00+00:00")
    for _ in range(1 if clock == "runs" else draft_privacy.KEPT_FOR_USES + 1):
        sign_in("Grace", PASSWORD).lock()
    kept = {draft.id: set(worker.drafts.samples(draft.id)) for draft in worker.drafts.unfinished()}
    assert kept == {"yes": {"cough", "xray"}, "no": {"xray"}, "not asked": {"xray"}}
    store.backups.make_if_due()
    assert len(list(home.glob("records/media/*"))) == 2
    assert list(home.glob("backups/media/*")) == []


def test_withdrawn_consent_reaches_the_draft_of_a_correction(home, store):
    record = save(store, samples={"cough": COUGH}, consent=True)
    store.drafts.save("visit", {"corrects": record.id, "consent": True})
    store.drafts.set_sample("visit", "cough", COUGH)
    store.screenings.withdraw_consent(record.id)
    assert (store.drafts.samples("visit"), media_files(home)) == ({}, [])
