import hashlib
import json
import random
import stat
import zipfile

import pytest

from multisense.errors import CancelledError, InputError
from multisense.packs import installed, inventory, transfer
from multisense.packs.install import install

SPEECH = dict.fromkeys(["model.bin", "config.json", "vocabulary.json", "tokenizer.json"], b"data")


def write_pack(path, files=SPEECH, name="speech", members=None, **fields):
    """Format 1, spelled out: packs that are on sticks today must import in every later version."""
    listed = {
        n: {"size": len(c), "sha256": hashlib.sha256(c).hexdigest()} for n, c in files.items()
    }
    manifest = {"format": 1, "name": name, "source": "test", "licence": "MIT", "files": listed}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("pack.json", json.dumps(manifest | fields))
        for member, content in (members or files).items():
            archive.writestr(member, content)
    return path


def snapshot(folder):
    return {p: p.read_bytes() for p in folder.rglob("*") if p.is_file() and p.name != "lock"}


def link(name):
    member = zipfile.ZipInfo(name)
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


def test_a_pack_travels_to_an_offline_laptop(hub, gguf, tmp_path, monkeypatch):
    install("summary", True)
    file = transfer.export_pack("summary", tmp_path)
    monkeypatch.setenv("MULTISENSE_HOME", str(tmp_path / "laptop"))
    hub.status = 503
    assert transfer.find_packs(tmp_path) == [file]
    assert transfer.describe(file).size == len(gguf)
    with pytest.raises(InputError, match="terms"):
        transfer.import_pack(file)
    assert transfer.import_pack(file, True) == "summary"
    assert installed.gguf().read_bytes() == gguf
    inventory.verify("summary")


def test_an_own_gguf_can_be_exported(tmp_path):
    own = tmp_path / "my model (1).gguf"
    own.write_bytes(b"GGUF mine")
    inventory.use_gguf(own)
    transfer.import_pack(transfer.export_pack("summary", tmp_path), True)
    assert installed.gguf() != own and installed.gguf().read_bytes() == b"GGUF mine"


ALL_BUT_MODEL = {name: data for name, data in SPEECH.items() if name != "model.bin"}


@pytest.mark.parametrize(
    "fault",
    [
        {"files": SPEECH | {"../../escape.txt": b"x"}},
        {"files": SPEECH | {"sitecustomize.py": b"x"}},
        {"files": ALL_BUT_MODEL},
        {"members": ALL_BUT_MODEL},
        {"members": SPEECH | {"../escape.txt": b"x"}},
        {"members": SPEECH | {"model.bin": b"DATA"}},
        {"members": SPEECH | {"model.bin": bytes(10**6)}},
        {"members": ALL_BUT_MODEL | {link("model.bin"): b"data"}},
        {"name": "../speech"},
        {"name": "summary", "files": {"../model.gguf": b"GGUF"}},
        {"name": "summary", "files": {"..\\model.gguf": b"GGUF"}},
        {"name": "summary", "files": {"C:model.gguf": b"GGUF"}},
        {"name": "summary", "files": {"NUL.gguf": b"GGUF"}},
        {"name": "summary", "files": {"model.gguf": b"MZ.."}},
        {"format": 2},
        {"licence": None},
    ],
)
def test_a_bad_pack_changes_nothing_anywhere(tmp_path, fault):
    transfer.import_pack(write_pack(tmp_path / "good.mspack"))
    bad = write_pack(tmp_path / "bad.mspack", **fault)
    before = snapshot(tmp_path)
    with pytest.raises(InputError):
        transfer.import_pack(bad, True)
    assert snapshot(tmp_path) == before


def test_an_oversized_pack_is_refused_from_its_manifest(tmp_path):
    listed = {name: {"size": 10**12, "sha256": ""} for name in SPEECH}
    manifest = {"format": 1, "name": "speech", "source": "", "licence": "", "files": listed}
    with zipfile.ZipFile(tmp_path / "huge.mspack", "w") as archive:
        archive.writestr("pack.json", json.dumps(manifest))
    with pytest.raises(InputError, match="at most 3880 MB"):
        transfer.import_pack(tmp_path / "huge.mspack")


def test_damage_on_the_stick_is_refused_or_harmless(tmp_path):
    transfer.import_pack(write_pack(tmp_path / "good.mspack"))
    good = transfer.export_pack("speech", tmp_path).read_bytes()
    before, dice, refused = snapshot(installed.root()), random.Random(0), 0
    for trial in range(300):
        damaged = bytearray(good)
        damaged[dice.randrange(len(good))] ^= dice.randrange(1, 256)
        (tmp_path / "bad").write_bytes(damaged if trial % 10 else good[: dice.randrange(len(good))])
        try:
            transfer.import_pack(tmp_path / "bad")
        except InputError:
            refused += 1
        assert snapshot(installed.root()) == before
    assert refused > 150


def test_a_cancelled_or_damaged_export_keeps_the_earlier_file(tmp_path):
    def cancel(_):
        raise CancelledError("Cancelled.")

    transfer.import_pack(write_pack(tmp_path / "good.mspack"))
    stick = tmp_path / "stick"
    stick.mkdir()
    transfer.export_pack("speech", stick)
    before = snapshot(stick)
    with pytest.raises(CancelledError):
        transfer.export_pack("speech", stick, progress=cancel)
    (installed.folder("speech") / "model.bin").write_bytes(b"DATA")
    with pytest.raises(InputError, match=r"damaged: model\.bin"):
        transfer.export_pack("speech", stick)
    assert snapshot(stick) == before


def test_export_does_not_write_over_another_file(tmp_path):
    transfer.import_pack(write_pack(tmp_path / "good.mspack"))
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(InputError, match="not a model pack"):
        transfer.export_pack("speech", tmp_path / "notes.txt")
    assert (tmp_path / "notes.txt").read_text() == "mine"
