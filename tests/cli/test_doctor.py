import json
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from multisense import locations
from multisense.cli import doctor
from multisense.cli.main import multisense
from multisense.errors import InputError, MultiSenseError
from multisense.packs import catalogue, installed, inventory
from multisense.records.store import create, sign_in
from tests.records.clinic import flip


@pytest.fixture(autouse=True)
def no_microphone_and_quick_models(monkeypatch):
    def none():
        raise MultiSenseError("No microphone was found.")

    monkeypatch.setattr(doctor, "inputs", none)
    monkeypatch.setattr(doctor.registry, "warm", lambda name: None)


def examine():
    result = CliRunner().invoke(multisense, ["doctor", "--json"])
    lines = map(json.loads, result.stdout.splitlines())
    return result.exit_code, {line["check"]: (line["state"], line["detail"]) for line in lines}


def test_a_new_laptop_gets_advice_and_nothing_is_created(home):
    code, found = examine()
    assert code == 0 and not home.exists()
    assert found["Microphone"] == ("warning", "No microphone was found.")
    assert "multisense init" in found["Store"][1]
    assert "models install speech" in found["Whisper small"][1]


def test_a_full_disk_fails_and_little_memory_warns(monkeypatch):
    monkeypatch.setattr(doctor.shutil, "disk_usage", lambda _: SimpleNamespace(free=10**8))
    memory = SimpleNamespace(available=5 * 10**8, total=2 * 10**9)
    monkeypatch.setattr(doctor.psutil, "virtual_memory", lambda: memory)
    code, found = examine()
    assert (code, found["Disk"][0], found["Memory"][0]) == (1, "failed", "warning")


def test_a_model_that_does_not_load_fails_alone(monkeypatch):
    def warm(name):
        if name == "xray":
            raise RuntimeError("cut short")

    monkeypatch.setattr(doctor.registry, "warm", warm)
    code, found = examine()
    assert (code, found["Chest X-ray"], found["Cough sound"][0]) == (
        1,
        ("failed", "cut short"),
        "ok",
    )


def test_the_store_is_read_in_full_when_an_account_is_given(home, monkeypatch):
    create("Amina", "correct horse")
    assert "records check" in examine()[1]["Store"][1]
    monkeypatch.setenv("MULTISENSE_USER", "Amina")
    monkeypatch.setenv("MULTISENSE_PASSWORD", "correct horse")
    assert "Every page is intact" in examine()[1]["Store"][1]
    with (home / "records" / "store.db").open("r+b") as database:
        database.seek(5000)
        database.write(b"damage")
    code, found = examine()
    assert (code, found["Store"][0]) == (1, "failed")


def test_a_corrupt_backup_fails_even_without_an_account(home):
    create("Amina", "correct horse")
    with sign_in("Amina", "correct horse") as store:
        backup = store.backups.make_if_due()
    assert examine()[1]["Store"][0] == "ok"
    flip(backup / "store.db", 5000)
    state, detail = examine()[1]["Store"]
    assert state == "failed" and f"{backup} is damaged" in detail


def test_a_bundled_pack_is_checked_kept_and_can_be_overridden(home, tmp_path, monkeypatch):
    catalogue.packs()
    monkeypatch.setattr(locations, "SHIPPED_MODELS", tmp_path)
    installed.bundled("speech").mkdir(parents=True)
    state, detail = examine()[1]["Whisper small"]
    assert state == "failed" and "pack.json" in detail
    with pytest.raises(InputError, match="cannot be removed"):
        inventory.remove("speech")
    (home / "models" / "speech").mkdir(parents=True)
    assert installed.folder("speech") == home / "models" / "speech"
    inventory.remove("speech")
    assert installed.folder("speech") == installed.bundled("speech")
