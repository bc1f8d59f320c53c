import pytest
from click.testing import CliRunner

from multisense.cli.main import multisense
from tests.records.clinic import PASSWORD
from tests.records.conftest import quick_passwords, recovery_key, store  # noqa: F401


@pytest.fixture
def site():
    """Runs `multisense site`."""

    def run(*args, user="Grace", answer=None):
        account = {"MULTISENSE_USER": user, "MULTISENSE_PASSWORD": PASSWORD}
        return CliRunner(env=account).invoke(
            multisense, ["site", *map(str, args)], input=answer, catch_exceptions=False
        )

    return run
