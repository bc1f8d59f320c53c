import itertools
import multiprocessing
from datetime import datetime

import pytest

from multisense.records import keys, session
from multisense.records.bundle import export_bundle, import_bundle
from multisense.records.roles import Role
from multisense.records.store import create, sign_in
from tests.records.clinic import PASSPHRASE, PASSWORD


@pytest.fixture(autouse=True)
def quick_passwords(monkeypatch):
    monkeypatch.setattr(keys, "PASSES", 1)
    monkeypatch.setattr(keys, "MEMORY", 8192)


@pytest.fixture
def pack(tmp_path):
    """Exports a store's bundle, and returns the file."""
    numbers = itertools.count()

    def export(store, **options):
        path = tmp_path / f"{next(numbers)}.msbundle"
        export_bundle(store, path, PASSPHRASE, **options)
        return path

    return export


@pytest.fixture
def exchange(pack):
    """Gives each of the stores what the others have."""

    def carry(*stores):
        for stick, store in itertools.product([pack(store) for store in stores], stores):
            import_bundle(store, stick, PASSPHRASE)

    return carry


@pytest.fixture
def recovery_key(home):
    return create("Grace", PASSWORD)


@pytest.fixture
def store(recovery_key):
    with sign_in("Grace", PASSWORD) as opened:
        yield opened


@pytest.fixture
def laptop(tmp_path):
    """Makes the store of another laptop."""
    opened = []

    def make(name):
        create(name, PASSWORD, tmp_path / name)
        opened.append(sign_in(name, PASSWORD, tmp_path / name))
        return opened[-1]

    yield make
    for store in opened:
        store.lock()


@pytest.fixture
def worker(store):
    store.accounts.add("Wanjiru", PASSWORD, Role.HEALTH_WORKER)
    with sign_in("Wanjiru", PASSWORD) as opened:
        yield opened


@pytest.fixture(scope="session")
def processes():
    """Children of a server that has done the imports, so each starts in milliseconds."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["pytest", "tests.records.writers"])
    return context


@pytest.fixture
def set_time(monkeypatch):
    """Sets the laptop's clock, which then runs on."""

    def set_to(moment):
        shift = datetime.fromisoformat(moment) - datetime.now().astimezone()

        class Shifted(datetime):
            @classmethod
            def now(cls):
                return datetime.now().astimezone() + shift

        monkeypatch.setattr(session, "datetime", Shifted)
        session.correct_clock(None)

    yield set_to
    session.correct_clock(None)
