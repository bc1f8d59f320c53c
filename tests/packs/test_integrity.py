import os
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

from multisense import locations
from multisense.cli.main import multisense
from multisense.errors import InputError
from multisense.language import writer
from multisense.language.chat import LanguageModelError
from multisense.packs import catalogue, installed, integrity, inventory
from tests.packs.listing import write_manifest


def flip(path):
    """One bit, with the size and the time of writing as they were."""
    before, content = path.stat(), bytearray(path.read_bytes())
    content[len(content) // 2] ^= 1
    path.write_bytes(content)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.fixture
def pack():
    (folder := installed.root() / installed.SUMMARY).mkdir(parents=True)
    (folder / "model.gguf").write_bytes(b"GGUF" + bytes(100))
    write_manifest(folder)
    return folder


@pytest.fixture
def reads(monkeypatch):
    read, real = [], integrity._sha256
    monkeypatch.setattr(integrity, "_sha256", lambda path: read.append(path) or real(path))
    return read


@pytest.mark.parametrize("name", integrity.shipped_names())
def test_a_shipped_model_lists_all_its_files(name, tmp_path):
    copy = shutil.copytree(integrity.shipped(name), tmp_path / name)
    integrity.record_sums(copy)
    listed = (locations.SHIPPED_MODELS / name / integrity.SUMS).read_bytes()
    assert (copy / integrity.SUMS).read_bytes() == listed, f"Run: multisense models accept {name}"


@pytest.mark.parametrize("name", ["cough", "lung", "xray"])
def test_one_changed_bit_keeps_a_shipped_model_from_loading(name, tmp_path):
    folder = shutil.copytree(locations.SHIPPED_MODELS / name, tmp_path / "models" / name)
    flip(max(folder.glob("*.onnx"), key=lambda path: path.stat().st_size))
    script = f"""
import pathlib, sys
from multisense import locations
locations.SHIPPED_MODELS = pathlib.Path(sys.argv[1])
from multisense.pathways import registry
registry.warm({name!r})
"""
    command = [sys.executable, "-c", script, folder.parent]
    assert "A model is damaged" in subprocess.run(command, capture_output=True, text=True).stderr


def test_an_intact_pack_is_read_once_a_week_and_not_at_every_start(pack, reads, monkeypatch):
    assert integrity.pack(installed.SUMMARY) == pack
    integrity._passed.clear()
    integrity.pack(installed.SUMMARY)
    assert len(reads) == 1
    monkeypatch.setattr(integrity, "_week", lambda: 0)
    integrity.pack(installed.SUMMARY)
    assert len(reads) == 2


@pytest.mark.parametrize(
    "harm", [lambda path: path.write_bytes(b"GGUF"), lambda path: path.rename(f"{path}.gguf")]
)
def test_a_pack_that_changes_after_its_check_is_not_used(pack, harm):
    integrity.pack(installed.SUMMARY)
    harm(pack / "model.gguf")
    with pytest.raises(LanguageModelError, match=r"summary/model\.gguf has changed"):
        writer.language_model()


def test_silent_damage_that_verify_finds_stops_the_model_at_once(pack, monkeypatch):
    monkeypatch.setattr(integrity, "_state", lambda *_: "unchanged")
    integrity.pack(installed.SUMMARY)
    flip(pack / "model.gguf")
    with pytest.raises(InputError, match="damaged"):
        inventory.verify(installed.SUMMARY)
    with pytest.raises(InputError, match="damaged"):
        integrity.pack(installed.SUMMARY)


def test_a_model_of_ones_own_is_used_once_it_is_accepted(tmp_path, monkeypatch):
    catalogue.packs()
    monkeypatch.setattr(locations, "SHIPPED_MODELS", tmp_path / "models")
    (folder := tmp_path / "models" / "xray").mkdir(parents=True)
    (folder / "model.json").write_text("{}")
    with pytest.raises(InputError, match="SHA256SUMS"):
        integrity.shipped("xray")
    assert CliRunner().invoke(multisense, ["models", "accept", "lung"]).exit_code == 1
    assert CliRunner().invoke(multisense, ["models", "accept", "xray"]).exit_code == 0
    assert integrity.shipped("xray") == folder
    again = CliRunner().invoke(multisense, ["models", "accept", "xray"])
    assert again.exit_code == 1 and f"Nothing has changed in {folder}" in again.stderr


@pytest.fixture
def shipped_copy(tmp_path, monkeypatch):
    catalogue.packs()
    folder = shutil.copytree(locations.SHIPPED_MODELS / "cough", tmp_path / "models" / "cough")
    monkeypatch.setattr(locations, "SHIPPED_MODELS", folder.parent)
    return folder


def test_a_list_of_checksums_that_is_cut_anywhere_lets_nothing_pass(shipped_copy):
    whole = (shipped_copy / integrity.SUMS).read_bytes()
    for length in range(len(whole) - 1):
        (shipped_copy / integrity.SUMS).write_bytes(whole[:length])
        with pytest.raises(InputError, match=r"A model is damaged.*Install MultiSense again"):
            integrity.shipped("cough")


def test_what_a_file_manager_leaves_beside_a_model_does_no_harm(shipped_copy):
    for name in ("desktop.ini", "Thumbs.db", "._encoder.onnx"):
        (shipped_copy / name).write_bytes(b"?")
    assert integrity.shipped("cough") == shipped_copy


@pytest.mark.parametrize("named", [[], ["cough"]])
def test_verify_reads_the_shipped_models(shipped_copy, named):
    assert "cough is intact" in CliRunner().invoke(multisense, ["models", "verify", *named]).stdout
    flip(shipped_copy / "encoder.onnx")
    damaged = CliRunner().invoke(multisense, ["models", "verify", *named])
    assert damaged.exit_code == 1 and "cough/encoder.onnx" in damaged.stderr
