"""A restore over a damaged store: all that authenticates, nothing else, and each loss named."""

import shutil
from pathlib import Path

import pytest
from msgspec import structs

from multisense.pathways.sample import Sample
from multisense.policy import default_policy, site_policy
from multisense.records import rescue
from multisense.records.backups import DamagedCopyError, automatic_backups, damaged_backups
from multisense.records.bundle import export_bundle, import_bundle
from multisense.records.errors import DamagedMediaError
from multisense.records.pages import SIZE, Pages
from multisense.records.rescue import Loss
from multisense.records.restore import restore
from multisense.records.roles import Role
from multisense.records.store import sign_in
from tests.records.clinic import COUGH, FILM, PASSPHRASE, PASSWORD, flip, on_a_stick, save

AS_GRACE = {"name": "Grace", "password": PASSWORD, "replace": True}


def film(text):
    return Sample(data=text.encode() * 500, name="chest.png")


def held(store):
    with store.session.connection() as db:
        events = {
            row[0]: row for row in db.execute("SELECT id, patient, screening, body FROM events")
        }
        trail = db.execute("SELECT * FROM audit").fetchall()
    return {
        "events": events,
        "trail": [entry[1:] for entry in trail],
        "accounts": store.accounts.all(),
        "policy": store.policies.in_force(),
        "idle": store.idle_minutes,
        "drafts": [(d.state, store.drafts.samples(d.id)) for d in store.drafts.unfinished()],
        "films": {r.id: store.screenings.samples(r.id) for r in list(store.search.every())},
    }


@pytest.fixture
def day(home, store, tmp_path):
    """A backup on a stick, a day's work after it, and a way to start again from there."""
    store.accounts.add("Juma", PASSWORD, Role.ADMINISTRATOR)
    gone = save(store, "Erased", samples={"xray": film("erased")})
    save(store, "Earlier", samples={"xray": FILM})
    backup = on_a_stick(store, tmp_path)
    store.patients.erase(gone.patient_id)
    for number in range(4):
        later = save(store, f"Later {number}", samples={"xray": film(str(number))})
    store.screenings.review(later.id, agrees=True)
    store.accounts.set_role("Juma", Role.HEALTH_WORKER)
    store.policies.save("Kisii", default_policy())
    store.set_idle_minutes(3)
    store.drafts.save("visit", {"step": 3})
    store.drafts.set_sample("visit", "cough", COUGH)
    before = held(store)
    store.lock()
    closed = shutil.copytree(home, tmp_path / "closed")

    def afresh():
        shutil.rmtree(home)
        return shutil.copytree(closed, home) / "records" / "store.db"

    return backup, before, afresh


def restored(backup):
    lost = restore(backup, **AS_GRACE).lost
    with sign_in("Grace", PASSWORD) as store:
        store.backups.check()
        return lost, held(store)


def test_no_flipped_bit_in_any_page_loses_anything(day):
    backup, before, afresh = day
    size = afresh().stat().st_size
    # Early in each page, where mending is quick; then in the salt, an IV and an HMAC.
    for at in (*range(20, size, SIZE), 3, 2 * SIZE - 70, size - 1):
        flip(afresh(), at)
        lost, after = restored(backup)
        after["trail"] = after["trail"][: len(before["trail"])]
        assert (lost, after) == ([], before), at


def test_with_any_page_wiped_the_losses_named_are_exactly_those_suffered(day):
    backup, before, afresh = day
    seen = set()
    for start in range(0, afresh().stat().st_size, SIZE):
        with afresh().open("r+b") as file:
            file.seek(start)
            file.write(bytes(SIZE))
        lost, after = restored(backup)
        said = {loss.what.text for loss in lost}
        seen |= said

        assert after["events"].items() <= before["events"].items() or "erased" in str(
            [row for i, row in after["events"].items() if i not in before["events"]]
        )
        assert "Erased" not in str(after["events"])
        missing = [
            (patient, screening)
            for i, patient, screening, body in before["events"].values()
            if i not in after["events"] and '"erased"' not in body
        ]
        for screening, samples in after["films"].items():
            assert samples in ({}, before["films"][screening])
            missing += [] if samples else [(after["events"][screening][1], screening)]
        named = [(loss.patient_id, loss.screening_id) for loss in lost if loss.patient_id]
        assert sorted(named, key=str) == sorted(missing, key=str), start
        assert all(loss.name.startswith("Later") for loss in lost if loss.patient_id)

        assert after["accounts"] == before["accounts"]
        assert site_policy() == after["policy"]
        after["trail"] = after["trail"][: len(before["trail"])]
        kinds = {"policy": rescue.POLICY, "idle": rescue.SETTINGS, "drafts": rescue.DRAFTS}
        for part, what in (kinds | {"trail": rescue.TRAIL}).items():
            assert (after[part] != before[part]) == (what.text in said), (start, part)
        assert rescue.UNLISTED.text not in said
    assert {rescue.VISIT.text, rescue.TRAIL.text, "Chest X-ray"} <= seen


def test_a_store_that_cannot_be_read_at_all_is_said_to_be(day):
    backup, _, afresh = day
    afresh().write_bytes(b"")
    assert Loss(rescue.UNLISTED) in restored(backup)[0]


def test_pages_are_read_as_sqlite_reads_them(home, store):
    """With the log not yet folded in, long rows, and indexes of more than one level."""
    with store.session.connection() as db:
        rows = [(f"{n:04}" * (n % 700), n * (-7) ** (n % 17)) for n in range(1, 700, 3)]
        db.conn.executemany("INSERT INTO settings VALUES (?, ?)", [*rows, ("x", 0.5), ("y", b"?")])
        save(store)
        pages = Pages(home / "records" / "store.db", store.session.key)
        assert list(pages.walk("settings")) == db.execute("SELECT * FROM settings").fetchall()
        assert list(pages.walk("events")) == db.execute("SELECT rowid, * FROM events").fetchall()


def test_a_damaged_store_of_format_1_gives_up_all_it_has(home, tmp_path):
    released = shutil.copytree(Path(__file__).parent / "formats/1/records", tmp_path / "released")
    restore(released, **AS_GRACE)  # Leaves the copy of its policy that a data folder has.
    shutil.rmtree(home / "records")
    shutil.rmtree(home / "backups", ignore_errors=True)
    flip(shutil.copytree(released, home / "records") / "store.db", SIZE + 20)
    lost, after = restored(released)
    assert (lost, after["drafts"]) == ([], [({"step": 3}, {"cough": (COUGH,)})])


def test_an_altered_film_is_never_shown_and_comes_back_from_any_good_copy(home, store, tmp_path):
    old = save(store, samples={"xray": FILM})
    backup = on_a_stick(store, tmp_path)
    new = save(store, "Zawadi", samples={"xray": film("first")})
    store.screenings.correct(new.id, new.screening, samples={"xray": film("retaken")})
    export_bundle(store, tmp_path / "bundle", PASSPHRASE)
    first = len(film("first").data)
    for path in (home / "records" / "media").iterdir():
        if not first < path.stat().st_size < first + 100:
            flip(path, 50)
    with pytest.raises(DamagedMediaError):
        store.screenings.samples(old.id)
    with pytest.raises(DamagedCopyError, match=f"xray sample of screening {new.id}"):
        store.backups.check()
    with pytest.raises(DamagedCopyError, match="lacks damaged films or recordings: 2"):
        store.backups.make_if_due()
    store.lock()
    lost, after = restored(backup)
    assert [str(loss.message) for loss in lost] == [f"Chest X-ray: Zawadi, {new.code}"]
    assert after["films"] == {old.id: {"xray": (FILM,)}, new.id: {}}
    with sign_in("Grace", PASSWORD) as again:
        import_bundle(again, tmp_path / "bundle", PASSPHRASE)
        assert again.screenings.samples(new.id) == {"xray": (film("retaken"),)}


@pytest.mark.parametrize("part", ["*/store.db", "*/keys.json", "*/contents.json", "media/*"])
def test_a_corrupt_backup_is_noticed_with_or_without_the_key_and_replaced(home, store, part):
    save(store, samples={"xray": FILM})
    backup = store.backups.make_if_due()
    store.backups.check()
    flip(next((home / "backups").glob(part)), 30)
    assert damaged_backups(home / "records") == [f"The backup {backup} is damaged."]
    with pytest.raises(DamagedCopyError, match=backup.name):
        store.backups.check()
    newer = store.backups.make_if_due(at_once=True)
    store.backups.check()
    assert automatic_backups()[0].folder == newer


def test_the_daily_backup_mends_a_film_in_the_store(home, store):
    record = save(store, samples={"xray": FILM})
    store.backups.make_if_due()
    flip(next((home / "records" / "media").iterdir()), 30)
    assert store.screenings.samples(record.id) == {"xray": (FILM,)}
    store.backups.make_if_due(at_once=True)
    store.backups.check()


def test_a_backup_holds_the_sites_settings_and_the_policy_is_in_force_at_once(
    home, store, tmp_path, monkeypatch
):
    site = {"dhis2.toml": b"ours", "translations/luo.po": b"words", "site-models/xray/a/w": b"1"}
    for name, content in site.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(content)
    policy = store.policies.save("Kisii", structs.replace(default_policy(), treat_indrawing=True))
    for number, backup in enumerate((on_a_stick(store, tmp_path), store.backups.make_if_due())):
        monkeypatch.setenv("MULTISENSE_HOME", str(new := tmp_path / f"new {number}"))
        restore(backup, name="Grace", password=PASSWORD)
        assert {name: (new / name).read_bytes() for name in site} == site
        assert site_policy() == policy
    (new / "dhis2.toml").write_bytes(b"today's")
    restore(backup, **AS_GRACE)
    assert (new / "dhis2.toml").read_bytes() == b"today's"
