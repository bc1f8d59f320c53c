"""A file alone adds a number question, a rule and a medicine to the whole product."""

import csv
import json

import pytest

from multisense.records.bundle import export_bundle, import_bundle
from multisense.records.exports.fhir import export_fhir
from multisense.records.exports.line_list import export_line_list
from multisense.records.store import create
from tests.district import DISTRICT
from tests.gui.driver import PASSWORD
from tests.records.clinic import PASSPHRASE

pytestmark = pytest.mark.usefixtures("no_warming")


def test_from_the_file_to_the_window_the_exports_and_a_second_laptop(
    app, launch, tmp_path, monkeypatch
):
    (file := tmp_path / "district.toml").write_text(DISTRICT, encoding="utf-8")
    app.click("Settings")
    app.tab("Protocol")
    app.click("Import a file")
    app.pick(file)
    app.click("Preview and use")
    app.click("Use it")
    app.click("Home")
    app.questionnaire(name="Ann", months="18", cough=True)
    app.fill("Blood glucose", "3.2")
    app.finish()
    assert "Low blood sugar" in app.text()
    assert "Dextrose: 4000 mg" in app.text()
    assert "3.2 mmol/L" in app.page.record.screening.summary.text

    export_line_list(app.store, tmp_path / "list.csv")
    (row,) = csv.DictReader((tmp_path / "list.csv").read_text("utf-8-sig").splitlines())
    assert (row["glucose"], row["action"]) == ("3.2", "treat_and_review")
    assert row["treatment"].startswith("dextrose")
    export_fhir(app.store, tmp_path / "fhir.json")
    sent = json.dumps(json.loads((tmp_path / "fhir.json").read_text("utf-8")))
    assert all(text in sent for text in ('"14743-9"', '"value": 3.2', '"Dextrose"'))

    export_bundle(app.store, stick := tmp_path / "visits.msbundle", PASSPHRASE)
    monkeypatch.setenv("MULTISENSE_HOME", str(tmp_path / "second"))
    create("Juma", PASSWORD)
    second = launch()
    second.sign_in("Juma")
    assert second.window.workspace.context.policy.protocol_file == ""
    import_bundle(second.store, stick, PASSPHRASE)
    second.click("Screenings")
    second.open_row(second.page.table)
    assert "Dextrose: 4000 mg" in second.text()
    second.more("Correct the record")
    second.click("Breathing")
    second.fill("Blood glucose", "2")
    second.finish()
    assert second.page.record.action == "refer_now"
    assert "Very low blood sugar" in second.text()
