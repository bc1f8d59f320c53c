import json

import pytest
from click.testing import CliRunner

from multisense.cli.main import multisense
from multisense.records.store import sign_in
from tests.records.clinic import PASSPHRASE, PASSWORD, save
from tests.records.conftest import quick_passwords  # noqa: F401


@pytest.fixture
def run(tmp_path):
    def at(place, *arguments, code=0):
        environment = {
            "MULTISENSE_HOME": str(tmp_path / place),
            "MULTISENSE_USER": "Grace" if place == "clinic" else "Juma",
            "MULTISENSE_PASSWORD": PASSWORD,
            "MULTISENSE_NEW_PASSWORD": PASSWORD,
            "MULTISENSE_PASSPHRASE": PASSPHRASE,
        }
        result = CliRunner().invoke(multisense, list(map(str, arguments)), env=environment)
        assert result.exit_code == code, result.output
        return result

    return at


def test_a_laptop_from_enrolment_to_retirement(run, tmp_path):
    stick = tmp_path / "stick"
    run("clinic", "init")
    run("clinic", "records", "accounts", "add", "Juma")
    run("clinic", "clinic", "enrol", "north", stick, "--worker", "Juma")
    assert "clinic passwords: Juma" in run("north", "clinic", "join", stick).stdout
    with sign_in("Juma", PASSWORD, tmp_path / "north") as store:
        record = save(store)
    assert "Put on the stick: screenings 1" in run("north", "clinic", "sync", stick).stdout
    assert "Received: screenings 1" in run("clinic", "clinic", "sync", stick).stdout
    run("north", "records", "review", record.id, "agree", code=1)
    run("clinic", "records", "review", record.id, "agree")
    assert "Recovery key:" in run("clinic", "clinic", "change-key").stdout
    run("clinic", "clinic", "assign", "north", "--village", "Kanyo")
    run("clinic", "clinic", "sync", stick)
    assert "Received: reviews 1" in run("north", "clinic", "sync", stick).stdout
    assert "Nothing is waiting" in run("clinic", "clinic", "accept", "north").stdout
    assert "Looks right" in run("clinic", "clinic", "laptops").stdout
    assert "The laptops are: north" in run("clinic", "clinic", "retire", "nort", code=1).stderr
    run("clinic", "clinic", "retire", "north")
    listed = json.loads(run("clinic", "clinic", "laptops", "--json").stdout)
    assert (listed["state"], listed["screenings"], listed["villages"]) == ("retired", 1, ["Kanyo"])
    assert "north is retired" in run("clinic", "clinic", "sync", stick).stderr
