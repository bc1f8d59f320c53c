import pytest

from multisense.errors import MultiSenseError
from multisense.policy import default_policy
from multisense.visit.draft import Draft
from multisense.visit.stored import StoredVisit
from multisense.worker import Job
from tests.records.conftest import quick_passwords, recovery_key, store  # noqa: F401


class Queue:
    """A `Runner` that keeps its calls until `run`, as the window's threads would."""

    def __init__(self):
        self.calls = []

    def in_store(self, owner, call, then, failed):
        self.calls.append((call, then, failed))

    in_thread = in_store

    def in_worker(self, owner, function, *args, lane, then=None, failed=None, on_progress=None):
        self.in_store(owner, lambda: function(*args), then, failed)
        return Job(lambda: None, None)

    def run(self):
        while self.calls:
            call, then, failed = self.calls.pop(0)
            try:
                result = call()
            except MultiSenseError as error:
                if not failed:
                    raise
                failed(error)
            else:
                if then:
                    then(result)


@pytest.fixture
def runner():
    return Queue()


@pytest.fixture
def begin(store, runner):  # noqa: F811
    def begin(draft=None, policy=None):
        visit = StoredVisit(draft or Draft(), store, policy or default_policy(), runner)
        runner.run()
        return visit

    return begin


@pytest.fixture
def save(runner):
    def save(visit, reason=""):
        records = []
        visit.saved.subscribers.append(records.append)
        visit.settle_age()
        runner.run()
        visit.save("en", reason)
        runner.run()
        return records[0]

    return save
