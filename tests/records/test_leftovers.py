"""Real processes, killed while they export, back up or restore."""

import os
import shutil
import subprocess
import sys

import pytest

from multisense.records.folder import clear_leftovers, new_file
from multisense.records.leftovers import scratch_folder
from multisense.records.store import sign_in
from tests.records import writers
from tests.records.clinic import FILM, PASSWORD, save, state


def hidden(folder):
    return list(folder.rglob(".*"))


def killed(processes, job, *arguments):
    child = processes.Process(target=writers.die_during, args=(job, *arguments))
    child.start()
    child.join()
    return child.exitcode == writers.DIED


@pytest.mark.parametrize("job", ["list.csv", "list.xlsx", "research", "backup", "daily"])
def test_the_next_run_clears_what_a_killed_one_left(home, store, processes, tmp_path, job):
    save(store, samples={"xray": FILM})
    (stick := tmp_path / "stick").mkdir()
    left, step = False, 0
    while killed(processes, job, home, stick, step := step + 1):
        left |= bool(hidden(tmp_path))
        clear_leftovers()
        assert hidden(tmp_path) == list(home.glob("unfinished/*.note")) == []
        if list(stick.iterdir()) or list(home.glob("backups/0*")):
            break
    assert left
    store.backups.check()


def test_a_restore_killed_at_any_step_loses_and_leaves_nothing(home, store, processes, tmp_path):
    save(store, samples={"xray": FILM})
    backup = store.backups.save_to(tmp_path)
    save(store, "Later")
    before, step = state(store), 0
    store.lock()
    while killed(processes, "restore", home, backup, step := step + 1):
        with sign_in("Grace", PASSWORD) as again:
            assert state(again) == before
        assert hidden(tmp_path) == []
        for aside in home.glob("records-set-aside-*"):
            shutil.rmtree(aside)
        assert step < 20
    assert step > 4


def test_any_command_clears_leftovers_but_not_work_in_hand(home, store, processes, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    assert killed(processes, "research", home, stick, 1)
    assert hidden(stick)
    (home / ".k3x_9abc.partial").mkdir()  # As the first release left one.
    with scratch_folder(home) as in_hand:
        command = [sys.executable, "-m", "multisense", "languages", "--help"]
        subprocess.run(command, check=True, capture_output=True)
        assert hidden(tmp_path) == [in_hand]


@pytest.mark.skipif(not hasattr(os, "O_TMPFILE"), reason="needs files without a name")
def test_a_file_has_no_name_until_it_is_whole(tmp_path):
    with new_file(tmp_path / "list.csv") as file:
        file.write(b"Zawadi")
        assert hidden(tmp_path) == []
    assert (tmp_path / "list.csv").read_bytes() == b"Zawadi"
