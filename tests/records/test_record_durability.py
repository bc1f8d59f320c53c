"""Real processes, killed or starved of disk while they write."""

import json
import os
import random
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from multisense.records.bundle import export_bundle, import_bundle
from multisense.records.errors import DiskError
from multisense.records.roles import Permission
from multisense.records.store import sign_in
from tests.records import writers
from tests.records.clinic import FILM, HIGH, LOW, PASSPHRASE, PASSWORD, save, state


def start(processes, target, *arguments):
    ours, theirs = processes.Pipe(duplex=False)
    child = processes.Process(target=target, args=(theirs, *arguments))
    child.start()
    theirs.close()
    return child, ours


def drain(pipe):
    with pipe, suppress(EOFError):
        while True:
            yield pipe.recv()


def assert_whole(store, confirmed):
    """Every confirmed step is there, and every visit is one draft or one complete screening."""
    store.backups.check()
    records = {record.original.row_id: record for record in store.search.every()}
    drafts = {draft.id: draft for draft in store.drafts.unfinished()}
    assert not records.keys() & drafts.keys()
    for step, visit in confirmed:
        assert visit in records or (step == "drafted" and drafts[visit].state == {"visit": visit})
        assert step != "corrected" or records[visit].screening == HIGH
    for visit, record in records.items():
        assert record.patient.name == visit
        assert record.screening == (HIGH if record.corrected else LOW)
        kept = {name: sample for name, (sample,) in store.screenings.samples(record.id).items()}
        assert kept == writers.samples(visit)
    with store.session.reading(Permission.SCREEN) as db:
        counts = db.execute(
            """SELECT (SELECT count(*) FROM patients),
            (SELECT count(*) FROM events WHERE kind = 'screened'),
            (SELECT count(*) FROM audit WHERE action = 'screened')"""
        ).fetchone()
    assert counts == (len(records),) * 3


def test_200_kills_lose_nothing_confirmed(home, recovery_key, processes):
    rng, confirmed = random.Random(0), []
    for kill in range(200):
        child, pipe = start(processes, writers.work, home, f"k{kill}", 10_000)
        assert pipe.recv() == "started"
        # Counting steps spreads the kills on any machine, from sign-in to the second visit.
        heard = [pipe.recv() for _ in range(rng.randrange(6))]
        time.sleep(rng.uniform(0, 0.004))
        child.kill()
        child.join()
        assert child.exitcode in (-9, -signal.SIGTERM)
        confirmed += [message for message in (*heard, *drain(pipe)) if message != "signed in"]
    assert {step for step, _ in confirmed} == {"drafted", "saved", "corrected"}
    with sign_in("Grace", PASSWORD) as store:
        assert_whole(store, confirmed)


def test_a_killed_import_is_all_or_nothing(home, store, laptop, processes, tmp_path):
    field, stick = laptop("Juma"), tmp_path / "stick"
    for number in range(20):
        save(field, f"p{number}", samples=writers.samples("film", 200_000))
    export_bundle(field, stick, PASSPHRASE)
    child, pipe = start(processes, writers.import_slowly, home, stick)
    assert pipe.recv() == "half way"
    assert store.search.find().total == 0  # Reading goes on during an import.
    child.kill()
    child.join()
    assert store.search.find().total == 0
    import_bundle(store, stick, PASSPHRASE)
    assert state(store) == state(field)
    assert "searched" in [entry.action for entry in store.audit.entries().items]


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on the size of files")
@pytest.mark.parametrize("room", [40_000, 330_000, 1_000_000])
def test_writes_that_the_system_refuses_lose_nothing(home, recovery_key, processes, room):
    child, pipe = start(processes, writers.work_until_full, home, room)
    *steps, last = (message for message in drain(pipe) if message not in ("started", "signed in"))
    child.join()
    assert (last, child.exitcode) == ("full", 0)
    with sign_in("Grace", PASSWORD) as store:
        assert_whole(store, steps)
        save(store)


def test_on_a_full_disk_a_visit_is_kept_and_saved_once_there_is_room(store):
    earlier = save(store)
    store.drafts.save("visit", {"step": 3})
    with store.session.connection() as db:
        db.execute("PRAGMA max_page_count = 1")  # No further pages: SQLite's own "disk is full".
        with pytest.raises(DiskError, match="Make room"):
            save(store, "Later", samples={"xray": FILM}, draft_id="visit")
        assert [draft.state for draft in store.drafts.unfinished()] == [{"step": 3}]
        for _ in range(100):
            assert store.screenings.open(earlier.id) == earlier
        db.execute("PRAGMA max_page_count = 1000000")
    save(store, "Later", samples={"xray": FILM}, draft_id="visit")
    assert store.search.find().total == 2
    assert sum(entry.action == "viewed" for entry in store.audit.entries(limit=999).items) == 100


def test_the_app_and_the_command_line_write_at_once(home, store, processes, tmp_path):
    batch = tmp_path / "batch.csv"
    batch.write_text("id,age_months\n" + "".join(f"{n},18\n" for n in range(150)))
    others = [start(processes, writers.work, home, name, 40) for name in ("a", "b")]
    with (tmp_path / "printed").open("w+") as printed:
        command = subprocess.Popen(
            [sys.executable, "-m", "multisense", "screen", "--batch", batch, "--save", "--json"],
            env=os.environ | {"MULTISENSE_USER": "Grace", "MULTISENSE_PASSWORD": PASSWORD},
            stdout=printed,
        )
        ours = []
        while command.poll() is None:
            ours.append(save(store, row_id=f"app{len(ours)}").original.row_id)
            time.sleep(0.01)
        printed.seek(0)
        theirs = [json.loads(line)["id"] for line in printed]
    assert (command.returncode, len(theirs)) == (0, 150)
    for child, pipe in others:
        theirs += [message[1] for message in drain(pipe) if message[0] == "saved"]
        child.join()
        assert child.exitcode == 0
    assert sorted(r.original.row_id for r in store.search.every()) == sorted(ours + theirs)
    assert len(theirs) == 230
    store.backups.check()
