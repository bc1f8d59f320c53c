import shutil
from contextlib import closing
from types import SimpleNamespace

import pytest

from multisense.records import backups, database
from multisense.records.backups import automatic_backups
from multisense.records.errors import (
    DamagedStoreError,
    DiskError,
    ForbiddenError,
    NewerFormatError,
    SignInError,
    StoreError,
)
from multisense.records.restore import Restored, restore
from multisense.records.store import create, sign_in
from tests.records.clinic import FILM, PASSWORD, decrypted, files, flip, on_a_stick, save, state


def week_of_work(store, set_time, days=range(11, 18)):
    made = []
    for day in days:
        set_time(f"2026-03-{day:02}T08:00+00:00")
        save(store)
        made.append(store.backups.make_if_due())
        assert store.backups.make_if_due() is None
    return made


def kept():
    return [backup.folder for backup in automatic_backups()]


def test_a_backup_is_made_daily_and_the_oldest_goes(store, set_time):
    made = week_of_work(store, set_time, range(11, 20))
    assert kept() == made[:1:-1]


JUMPS = {
    "back and forth": [f"{year}-01-01" for year in (2000, 2037) * 5],
    "running in 2000": [f"2000-01-{day:02}" for day in range(1, 11)],
    "running in 2037": [f"2037-01-{day:02}" for day in range(1, 11)],
    "a year at a time": [f"{year}-01-01" for year in range(2027, 2037)],
}


@pytest.mark.parametrize("jumps", JUMPS)
def test_a_wrong_clock_rotates_no_good_backup_away(store, set_time, jumps):
    good = week_of_work(store, set_time)
    for day in JUMPS[jumps]:
        set_time("2026-03-17T09:00+00:00")
        save(store)
        set_time(f"{day}T08:00+00:00")
        newest = store.backups.make_if_due()
        assert kept() == [newest, *reversed(good)]
    later = week_of_work(store, set_time, range(18, 26))
    assert kept() == later[:0:-1]


def test_days_without_work_push_out_no_backup_that_differs(store, set_time):
    good = week_of_work(store, set_time)
    for day in range(18, 28):
        set_time(f"2026-03-{day}T08:00+00:00")
        store.backups.make_if_due()
    assert kept()[1:] == good[::-1]


def test_work_calls_for_backups_while_the_clock_stands_still(store, monkeypatch):
    monkeypatch.setattr(backups, "MANY_EVENTS", 4)
    made = []
    for _ in range(9):
        save(store), save(store)
        made.append(store.backups.make_if_due())
    assert kept() == made[:1:-1]


def test_old_backups_make_room_only_if_that_helps(store, set_time, monkeypatch):
    made = week_of_work(store, set_time, range(11, 15))
    set_time("2026-03-15T08:00+00:00")
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1_000_000))
    with pytest.raises(DiskError):
        store.backups.make_if_due()
    assert kept() == made[::-1]
    needed = sum(map(len, files(store.session.folder).values())) - 100_000 + (200 << 20)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=needed))
    assert [store.backups.make_if_due(), *made[:0:-1]] == kept()


def test_the_backups_of_an_earlier_store_are_not_rotated_away(home, store, set_time, monkeypatch):
    monkeypatch.setattr(backups, "KEPT", 1)
    earlier = store.backups.make_if_due()
    store.lock()
    shutil.rmtree(home / "records")
    create("New", PASSWORD)
    with sign_in("New", PASSWORD) as new:
        assert new.backups.make_if_due()
    assert earlier.is_dir()


@pytest.mark.parametrize("by_key", [False, True])
def test_a_backup_restores_on_another_machine(store, recovery_key, tmp_path, by_key):
    save(store, samples={"xray": FILM})
    store.drafts.save("visit", [1])
    backup, elsewhere = on_a_stick(store, tmp_path), tmp_path / "new laptop"
    before = files(backup)
    how = {"recovery_key": recovery_key} if by_key else {"name": "Grace", "password": PASSWORD}
    assert restore(backup, home=elsewhere, **how) == Restored([], None)
    with sign_in("Grace", PASSWORD, elsewhere) as restored:
        assert state(restored) == state(store)
        assert restored.drafts.unfinished() == []
    assert files(backup) == before


def test_a_refused_restore_changes_nothing(home, store, worker, tmp_path):
    backup = on_a_stick(store, tmp_path)
    how = {"name": "Grace", "password": PASSWORD}
    with pytest.raises(StoreError, match="has the records open"):
        restore(backup, replace=True, **how)
    worker.lock()
    store.lock()
    before = files(home)
    with pytest.raises(StoreError, match="--replace"):
        restore(backup, **how)
    with pytest.raises(SignInError):
        restore(backup, name="Grace", password="wrong", replace=True)
    with pytest.raises(ForbiddenError):
        restore(backup, name="Wanjiru", password=PASSWORD, replace=True)
    flip(backup / "store.db", 9000)
    with pytest.raises(StoreError, match="try another"):
        restore(backup, replace=True, **how)
    assert files(home) == before


def test_a_restore_keeps_later_visits_and_later_erasures(home, store, tmp_path):
    erased, kept = save(store, "Erased"), save(store, "Kept")
    backup = on_a_stick(store, tmp_path)
    store.patients.erase(erased.patient_id)
    later = save(store, "Later", samples={"xray": FILM})
    store.lock()
    aside = restore(backup, name="Grace", password=PASSWORD, replace=True).set_aside
    assert (aside / "store.db").is_file()
    with sign_in("Grace", PASSWORD) as restored:
        assert list(restored.search.every()) == [kept, later]
        assert restored.screenings.samples(later.id) == {"xray": (FILM,)}
        assert b"Later" in decrypted(aside, restored.session.key)
        restored.patients.erase(later.patient_id)
        assert b"Later" not in decrypted(aside, restored.session.key)


DAMAGE = {
    "first page": lambda path: flip(path, 100),
    "a page in the middle": lambda path: flip(path, 20 * 4096 + 100),
    "last page": lambda path: flip(path, -1000),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:-4096]),
    "cut inside a page": lambda path: path.write_bytes(path.read_bytes()[:-100]),
    "emptied": lambda path: path.write_bytes(b""),
    "zeros": lambda path: path.write_bytes(bytes(path.stat().st_size)),
    "gone": lambda path: path.unlink(),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_is_refused_and_left_untouched(home, store, damage, capfd):
    record = save(store, samples={"xray": FILM})
    backup = store.backups.make_if_due()
    store.lock()
    DAMAGE[damage](home / "records" / "store.db")
    before = files(home)
    with pytest.raises(DamagedStoreError, match="restore a backup"):
        sign_in("Grace", PASSWORD)
    assert files(home) == before
    assert capfd.readouterr().err == ""
    restore(backup, name="Grace", password=PASSWORD, replace=True)
    with sign_in("Grace", PASSWORD) as restored:
        assert restored.screenings.open(record.id) == record


def test_damage_met_in_a_large_store_stops_all_writing(home, store, monkeypatch, set_time):
    monkeypatch.setattr(database, "CHECKED_IN_FULL_UP_TO", 0)
    save(store, samples={"xray": FILM})
    good = store.backups.make_if_due()
    store.lock()
    flip(home / "records" / "store.db", -1000)
    set_time("2030-01-01T08:00+00:00")
    with sign_in("Grace", PASSWORD) as again:
        with pytest.raises(DamagedStoreError):
            again.backups.make_if_due()
        with pytest.raises(DamagedStoreError):
            save(again)
    with pytest.raises(DamagedStoreError):
        sign_in("Grace", PASSWORD)
    assert [backup.folder for backup in automatic_backups()] == [good]


def test_a_store_from_a_newer_version_is_refused_and_left_untouched(home, store):
    key = store.session.key
    store.lock()
    with closing(database.connect(home / "records" / "store.db", key)) as db:
        db.execute("PRAGMA user_version = 999")
    before = files(home)
    with pytest.raises(NewerFormatError, match="Update MultiSense"):
        sign_in("Grace", PASSWORD)
    assert files(home) == before
