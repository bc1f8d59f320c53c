import hashlib
import shutil
import subprocess
import sys

import pytest
from msgspec.structs import replace

from multisense.errors import CancelledError, InputError, MultiSenseError
from multisense.packs import catalogue, installed, inventory, staging
from multisense.packs.catalogue import Checksum
from multisense.packs.install import install
from multisense.packs.inventory import State
from multisense.worker import Worker

FILE = "medgemma-4b-it-Q4_K_M.gguf"


def cancel_at(limit):
    def progress(fraction):
        if fraction >= limit:
            raise CancelledError("Cancelled.")

    return progress


def state():
    return inventory.entry("summary").state


def test_installs_with_rising_progress_and_leaves_no_download(gguf):
    seen = []
    assert installed.folder("summary") is None
    assert install("summary", True, progress=seen.append) == installed.folder("summary")
    assert installed.gguf().read_bytes() == gguf
    assert seen == sorted(seen) and seen[-1] == 1
    assert not staging.downloads("summary").exists()
    inventory.verify("summary")


def test_installs_in_the_worker(gguf):
    worker, seen = Worker(), []
    try:
        worker.submit(install, "summary", True, on_progress=seen.append).future.result(60)
    finally:
        worker.close()
    assert seen[-1] == 1 and state() is State.INSTALLED


def test_nothing_is_fetched_before_the_terms_are_accepted(hub, gguf):
    with pytest.raises(InputError, match="Health AI Developer Foundations"):
        install("summary")
    assert hub.sent == 0


def test_a_connection_that_keeps_dropping_fetches_each_byte_once(hub, gguf):
    hub.cut_after = 20_000
    install("summary", True)
    assert installed.gguf().read_bytes() == gguf
    assert hub.sent == len(gguf)


@pytest.mark.parametrize("honours_ranges", [True, False])
def test_a_cancelled_download_is_resumed(hub, gguf, honours_ranges):
    hub.cut_after = 100_000
    with pytest.raises(CancelledError):
        install("summary", True, progress=cancel_at(0.29))
    assert state() is State.PARTIAL and installed.gguf() is None
    hub.cut_after, hub.sent, hub.honours_ranges = None, 0, honours_ranges
    install("summary", True)
    assert installed.gguf().read_bytes() == gguf
    # The cancellation comes somewhere between 29% and the cut, as the blocks happen to arrive.
    spared = len(gguf) - hub.sent
    assert 0.29 * len(gguf) <= spared <= 100_000 if honours_ranges else spared == 0


def test_a_server_that_never_gets_further_is_given_up(hub, gguf):
    hub.cut_after, hub.honours_ranges = 1000, False
    with pytest.raises(MultiSenseError, match="goes on where it stopped"):
        install("summary", True)


def test_a_file_that_changed_on_the_hub_is_not_spliced(hub, gguf):
    with pytest.raises(CancelledError):
        install("summary", True, progress=cancel_at(0.01))
    hub.files[FILE] = b"GGUF" + gguf[::-1]
    install("summary", True)
    assert installed.gguf().read_bytes() == hub.files[FILE]


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"substitute": bytes(300_004)}, "checksum"),
        ({"substitute": bytes(900_000)}, "checksum"),
        ({"content_type": "text/html"}, "Sign in to the network"),
        ({"publishes_hashes": False}, "no checksum"),
        ({"status": 403}, "HTTP 403"),
        ({"status": 503}, "HTTP 503"),
        ({"files": {}}, "has no medgemma"),
    ],
)
def test_a_failed_replacement_keeps_the_installed_model(hub, gguf, fault, message):
    install("summary", True)
    vars(hub).update(fault)
    with pytest.raises(MultiSenseError, match=message):
        install("summary", True)
    assert installed.gguf().read_bytes() == gguf


def test_a_cancel_in_the_last_step_keeps_the_model_and_the_download(hub, gguf):
    install("summary", True)
    hub.files[FILE] = gguf + b"newer"
    with pytest.raises(CancelledError):
        install("summary", True, progress=cancel_at(0.99))
    assert installed.gguf().read_bytes() == gguf
    hub.sent = 0
    install("summary", True)
    assert hub.sent == 0 and installed.gguf().read_bytes().endswith(b"newer")


def test_a_model_set_aside_by_a_crash_is_put_back(hub, gguf):
    install("summary", True).rename(staging.downloads("summary").with_name("previous"))
    hub.status = 503
    with pytest.raises(MultiSenseError):
        install("summary", True)
    assert installed.gguf().read_bytes() == gguf


def test_a_pinned_hash_overrules_the_server(gguf, monkeypatch):
    pinned = {FILE: Checksum(len(gguf), hashlib.sha256(b"another").hexdigest())}
    monkeypatch.setitem(
        catalogue.packs(), "summary", replace(catalogue.pack("summary"), pinned=pinned)
    )
    with pytest.raises(MultiSenseError, match="checksum"):
        install("summary", True)
    assert state() is State.ABSENT


def test_an_oversized_download_is_refused_at_once(hub, gguf, monkeypatch):
    monkeypatch.setitem(
        catalogue.packs(), "summary", replace(catalogue.pack("summary"), download_mb=0)
    )
    with pytest.raises(MultiSenseError, match="should be about"):
        install("summary", True)
    assert hub.sent == 0


def test_a_full_disk_is_found_before_the_download(hub, monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=10**9)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(MultiSenseError, match="needs 1222 MB of free space"):
        install("speech")


def test_two_installations_of_one_pack_do_not_mix(gguf):
    with staging.locked("summary"), pytest.raises(MultiSenseError, match="Another window"):
        install("summary", True)


def test_verify_names_the_changed_file(gguf):
    install("summary", True)
    installed.gguf().write_bytes(gguf[:-1] + b"?")
    with pytest.raises(InputError, match=FILE):
        inventory.verify("summary")


def test_remove_takes_away_the_model_or_its_unfinished_download(gguf):
    install("summary", True)
    inventory.remove("summary")
    assert state() is State.ABSENT
    with pytest.raises(CancelledError):
        install("summary", True, progress=cancel_at(0.5))
    inventory.remove("summary")
    assert state() is State.ABSENT


@pytest.mark.parametrize("name", ["..", "", "../models", "Speech"])
def test_only_catalogue_names_can_be_removed(name):
    with pytest.raises(InputError, match="There is no model"):
        inventory.remove(name)


def test_an_own_gguf_is_used_in_place_and_never_deleted(gguf, tmp_path):
    packed = install("summary", True) / FILE
    own = tmp_path / "modèle à moi.gguf"
    own.write_bytes(b"GGUF mine")
    inventory.use_gguf(own)
    assert installed.gguf() == own and state() is State.OWN_FILE
    moved = own.rename(tmp_path / "moved")
    assert installed.gguf() is None and state() is State.OWN_FILE_MISSING
    moved.rename(own)
    inventory.remove("summary")
    assert own.exists() and installed.gguf() == packed


def test_another_kind_of_file_is_not_taken_for_a_gguf(tmp_path):
    (tmp_path / "page.gguf").write_text("<html>")
    with pytest.raises(InputError, match="not a GGUF"):
        inventory.use_gguf(tmp_path / "page.gguf")
    assert installed.gguf() is None


def test_screening_in_english_loads_no_download_or_catalogue_code():
    script = (
        "import sys, multisense.packs.installed, multisense.language.catalogue as c;"
        "c.translator('en'); c.languages();"
        "print({'httpx2', 'polib', 'numpy', 'ctranslate2'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
