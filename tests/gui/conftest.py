from textwrap import dedent

import pytest

from multisense.records.store import create
from tests.gui.driver import NAME, PASSWORD, Driver

OPEN_VISIT = """
import subprocess
from PySide6.QtWidgets import QApplication
from multisense.records.store import create
from tests.gui.driver import NAME, PASSWORD, Driver

create(NAME, PASSWORD)
qt, app = QApplication([]), Driver()
app.sign_in()
app.questionnaire(years="45", breaths="18")
"""


@pytest.fixture
def launch(qapp):
    """Opens the app; calling it again is a restart."""
    drivers = []

    def launch():
        if drivers:
            drivers.pop().close()
        drivers.append(Driver())
        return drivers[0]

    yield launch
    for driver in drivers:
        driver.close()


@pytest.fixture
def app(launch):
    """Signed in as the administrator."""
    key = create(NAME, PASSWORD)
    driver = launch()
    driver.recovery_key = key
    driver.sign_in()
    return driver


@pytest.fixture
def no_warming(monkeypatch):
    """For visits without samples, which need no worker process."""
    monkeypatch.setattr("multisense.visit.analyses.Analyses.warm", lambda self: None)


@pytest.fixture
def visit_in_room(room):
    """Runs a script beside the virtual microphone, with `app` past an adult's questionnaire."""
    return lambda script: room(f"{OPEN_VISIT}{dedent(script)}app.close()")
