import re

from tests.conftest import ROOT


def test_no_temporary_file_is_asked_for_in_a_folder_of_the_users():
    """On Windows, `tempfile` retries almost for ever in a folder that denies writing."""
    call = re.compile(r"(mk[sd]temp|Temporary(File|Directory))\([^)]*\bdir=")
    sources = (ROOT / "multisense").rglob("*.py")
    assert [path.name for path in sources if call.search(path.read_text("utf-8"))] == []
