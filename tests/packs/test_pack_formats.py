"""`formats/1` was written by `multisense models export` at commit ef89884. Never write it again."""

from pathlib import Path

from multisense.packs import installed, inventory, transfer


def test_a_pack_of_format_1_installs_whole():
    pack = Path(__file__).with_name("formats") / "1" / "summary.mspack"
    assert transfer.import_pack(pack, accepted=True) == "summary"
    inventory.verify("summary")
    assert installed.gguf().read_bytes() == b"GGUF of model pack format 1"
