import json

import pytest
from click.testing import CliRunner

from multisense.cli.main import multisense
from tests.clinic.invented_month import march
from tests.records.clinic import PASSWORD
from tests.records.conftest import quick_passwords, recovery_key, set_time, store  # noqa: F401


@pytest.fixture
def run(set_time, request):  # noqa: F811
    set_time("2026-04-02T12:00+00:00")
    march(request.getfixturevalue("store"))
    runner = CliRunner(env={"MULTISENSE_USER": "Grace", "MULTISENSE_PASSWORD": PASSWORD})
    return lambda *words: runner.invoke(multisense, list(map(str, words)), catch_exceptions=False)


def test_the_report_comes_as_json_and_pdf_in_the_sites_calendar(run, qapp, tmp_path):
    found = json.loads(
        run("records", "report", "--month", "2026-03", "--json", tmp_path / "r.pdf").stdout
    )
    assert [found[key] for key in ("screenings", "referrals", "deaths")] == [9, 2, 1]
    assert (tmp_path / "r.pdf").read_bytes().startswith(b"%PDF")
    assert "exists" in run("records", "report", "--month", "2026-03", tmp_path / "r.pdf").stderr
    assert "this is 2082-12" in run("records", "calendar", "nepali").stdout
    assert "not begun" in run("records", "report", "--month", "2083-01").stderr
    assert "Referrals completed" in run("records", "report", "--month", "2082-11").stdout
    assert run("records", "flags").stdout == "Nothing stands out.\n"


def test_villages_are_tidied_and_put_back(run):
    def names():
        lines = run("records", "villages", "--json").stdout.splitlines()
        return [json.loads(line)["name"] for line in lines]

    *_, tidying = run("records", "villages", "tidy", "Gusii", "Kisii", "Ahero").stdout.split()
    assert names() == ["Gusii"]
    run("records", "villages", "undo", tidying)
    assert names() == ["Ahero", "Kisii"]


def test_a_batchs_code_page_can_be_named(run, tmp_path):
    (path := tmp_path / "batch.csv").write_bytes("name,age_months\nأمينة,18\n".encode("cp1256"))
    assert "ncoding" in run("screen", "--batch", path).stderr
    assert "أمينة" in run("screen", "--batch", path, "--encoding", "windows-1256").stdout
