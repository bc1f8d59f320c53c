"""A real disk, full or read-only: a small tmpfs that only the test's own process can see."""

import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from multisense.records.bundle import export_bundle
from multisense.records.errors import DiskError
from multisense.records.exports.line_list import export_line_list
from multisense.records.restore import restore
from multisense.records.store import sign_in
from tests.records.clinic import FILM, PASSPHRASE, PASSWORD, save
from tests.records.test_record_formats import assert_as_stored


def test_a_full_or_read_only_disk_still_gives_up_its_records(home, store, tmp_path):
    private = ["unshare", "--map-root-user", "--mount"]
    if not shutil.which("unshare") or subprocess.run([*private, "true"]).returncode:
        pytest.skip("needs a mount namespace")
    save(store, "Zawadi", samples={"xray": FILM})
    shutil.copytree(home, tmp_path / "crashed", ignore=shutil.ignore_patterns("*-shm"))
    store.lock()
    shutil.copytree(home, tmp_path / "closed")
    done = subprocess.run(
        [*private, sys.executable, "-m", "tests.records.test_full_disk", tmp_path],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout) == (0, "rescued\n" * 6), done.stderr


def on_a_bad_disk(original, stick, full):
    (disk := stick / "disk").mkdir(parents=True)
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", disk], check=True)
    home = shutil.copytree(original, disk / "home")
    if full:
        with suppress(OSError):
            (disk / "filler").write_bytes(bytes(3 << 20))
    else:
        subprocess.run(["mount", "-o", "remount,bind,ro", disk], check=True)
    return disk, home


def rescue_format_1(stick, *, full):
    _, home = on_a_bad_disk(Path(__file__).parent / "formats/1", stick, full)
    with pytest.raises(DiskError, match="restore that as a backup"):
        sign_in("Grace", PASSWORD, home)
    restore(home / "records", name="Grace", password=PASSWORD, home=stick / "new")
    with sign_in("Grace", PASSWORD, stick / "new") as store:
        assert_as_stored(store)
    print("rescued")


def rescue_from(original, stick, *, full):
    disk, home = on_a_bad_disk(original, stick, full)
    with sign_in("Grace", PASSWORD, home) as store:
        (record,) = store.search.every()
        assert store.screenings.samples(record.id) == {"xray": (FILM,)}
        with pytest.raises(DiskError):
            save(store)
        assert export_line_list(store, stick / "list.csv") == 1
        assert export_bundle(store, stick / "bundle", PASSPHRASE) == 1
        backup = store.backups.save_to(stick)
        store.backups.check()
        if full:
            (disk / "filler").unlink()
            save(store)
    restore(backup, name="Grace", password=PASSWORD, home=stick / "new")
    for noted in (stick / "new", home)[: 1 + full]:
        with sign_in("Grace", PASSWORD, noted) as store:
            assert store.screenings.samples(record.id) == {"xray": (FILM,)}
            exported = [e.detail for e in store.audit.entries().items if e.action == "exported"]
            assert exported == ["backup", "bundle", "line list"]
    print("rescued")


if __name__ == "__main__":
    for full in (True, False):
        rescue_format_1(Path(sys.argv[1], f"format 1 {full}"), full=full)
        for left in ("closed", "crashed"):
            rescue_from(Path(sys.argv[1], left), Path(sys.argv[1], f"{left} {full}"), full=full)
