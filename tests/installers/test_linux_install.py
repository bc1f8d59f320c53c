"""install.sh, on a bundle whose Python is a one-line script."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the Linux installer")
LINUX = Path(__file__).resolve().parents[2] / "installers" / "linux"


@pytest.fixture
def user(tmp_path):
    records = tmp_path / "Amina Njoroge" / ".local/share/MultiSense/records"
    records.mkdir(parents=True)
    (records / "store.db").write_text("visits")
    yield records.parents[3]
    assert (records / "store.db").read_text() == "visits"


def run(user, *command):
    environment = {"HOME": str(user), "PATH": os.environ["PATH"]}
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def install(user, name, python):
    folder = user / "USB stick" / name
    shutil.copytree(LINUX, folder)
    (folder / name).touch()
    (folder / "runtime/bin").mkdir(parents=True)
    (folder / "runtime/bin/python3").write_text(f"#!/bin/sh\n{python}\n")
    (folder / "runtime/bin/python3").chmod(0o755)
    done = run(user, "sh", folder / "install.sh")
    shutil.rmtree(folder)
    return done


def test_an_upgrade_replaces_the_whole_program(user):
    install(user, "one", "echo 1")
    assert install(user, "two", 'echo 2 "$@"').returncode == 0
    assert run(user, user / ".local/bin/multisense", "doctor").stdout.split() == [
        *("2", "-I", "-m", "multisense", "doctor")
    ]
    assert not list(user.rglob("one"))
    entry = (user / ".local/share/applications/multisense.desktop").read_text()
    assert f'Exec="{user}/.local/opt/multisense/multisense"' in entry


def test_a_version_that_does_not_start_leaves_the_old_one(user):
    install(user, "one", "echo 1")
    done = install(user, "two", "exit 1")
    assert done.returncode == 1 and "Nothing was changed" in done.stderr
    assert run(user, user / ".local/bin/multisense").stdout == "1\n"
    assert not list(user.rglob("two"))


def test_removal_leaves_only_the_records(user):
    install(user, "one", "echo 1")
    assert run(user, "sh", user / ".local/opt/multisense/install.sh", "--remove").returncode == 0
    assert [path.name for path in user.rglob("*") if not path.is_dir()] == ["store.db"]
