from datetime import datetime

import pytest

from multisense.records import keys, session
from multisense.records.roles import Role
from multisense.records.store import create, sign_in
from tests.records.clinic import PASSWORD


@pytest.fixture(autouse=True)
def quick_passwords(monkeypatch):
    monkeypatch.setattr(keys, "PASSES", 1)
    monkeypatch.setattr(keys, "MEMORY", 8192)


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

    return set_to
