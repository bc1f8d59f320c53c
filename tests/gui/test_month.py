import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from multisense.clinic.register import field_labels
from multisense.clinical.protocol_file import built_in
from multisense.gui.clinic.village_field import VillageField
from multisense.gui.kit.language import capitalised
from multisense.gui.kit.table import Table
from tests.clinic.invented_month import COLUMNS, REGISTER, march
from tests.records.conftest import set_time  # noqa: F401


@pytest.fixture
def clinic(set_time, request):  # noqa: F811
    set_time("2026-04-02T12:00+00:00")
    app = request.getfixturevalue("app")
    march(app.store)
    return app


def names(app):
    return sorted(record.patient.name for record in app.page.table.rows)


def open_cell(app, line, place):
    (table,) = app.visible(Table)
    table.setCurrentIndex(table.model().index(line, place))
    QTest.keyClick(table, Qt.Key.Key_Return)
    app.settle()


def test_a_bar_and_a_cell_open_their_records(clinic):
    clinic.click("Supervision")
    clinic.click("Referrals completed")
    chart = clinic.page.chart
    assert [bar.figure for bar in chart.bars[-3:]] == ["0%", "50%", "–"]
    QTest.mouseClick(
        chart, Qt.MouseButton.LeftButton, pos=dict(chart.areas(10))[2].center().toPoint()
    )
    clinic.settle()
    assert names(clinic) == ["Died"]
    clinic.click("Records Total")
    assert names(clinic) == ["Arrived", "Died"]
    clinic.click("Back")
    clinic.tab("By village")
    open_cell(clinic, 1, 3)
    assert "Referrals completed" in clinic.text() and len(names(clinic)) == 1


def test_a_register_is_mapped_previewed_and_imported(clinic, tmp_path):
    (path := tmp_path / "march.csv").write_text(REGISTER)
    clinic.click("Clinic")
    clinic.tab("Register")
    clinic.click("Choose a file")
    clinic.pick(path)
    clinic.click("Preview")
    assert "Say what the column" in clinic.text()
    clinic.click("Close")
    for heading, field in COLUMNS.items():
        clinic.choose(
            heading, capitalised(field_labels(built_in())[field]) if field else "Do not read"
        )
    clinic.click("Preview")
    assert "New visits: 3. Here already: 0. With a fault, left out: 2." in clinic.text()
    clinic.click("Import")
    assert clinic.store.search.find().total == 14


def test_villages_are_merged_undone_and_suggested(clinic, no_warming):
    clinic.click("Clinic")
    clinic.tab("Villages")
    open_cell(clinic, 0, 0)
    clinic.fill("Name", "Kisii")
    clinic.click("Save")
    assert clinic.store.search.villages() == ["Kisii"]
    clinic.click("Undo a change")
    clinic.click("Undo")
    clinic.click("Home")
    clinic.click("New visit")
    (field,) = clinic.visible(VillageField)
    for keys, expected in (
        ((Qt.Key.Key_Tab,), "ahr"),
        ((Qt.Key.Key_Down, Qt.Key.Key_Return), "Ahero"),
    ):
        clinic.fill("Village", "ahr")
        for key in keys:
            QTest.keyClick(QApplication.activePopupWidget(), key)
        assert field.text() == clinic.page.state.draft.typed["village"] == expected


def test_the_report_is_saved_and_dhis2_is_mapped_and_exported(clinic, tmp_path):
    clinic.click("Clinic")
    clinic.tab("Monthly report")
    clinic.click("Save as PDF")
    clinic.pick(tmp_path / "report.pdf")
    assert (tmp_path / "report.pdf").read_bytes().startswith(b"%PDF")
    clinic.tab("DHIS2")
    clinic.click("Export")
    clinic.fill("Organisation unit", "Abcdefghij1")
    clinic.fill("Data set (UID)", "Bcdefghijk2")
    clinic.click("Save")
    clinic.click("Add a count")
    menus = [clinic.find(name).geometry() for name in ("Class", "Sign")]
    assert not menus[0].intersects(menus[1])
    clinic.fill("Data element", "FITS")
    clinic.choose("Sign", "Convulsions")
    clinic.click("Save")
    clinic.click("Export")
    clinic.pick(tmp_path / "march.json")
    sent = json.loads((tmp_path / "march.json").read_text())
    assert (sent["period"], sent["completeDate"]) == ("202603", "2026-04-02")
    assert sent["dataValues"][-1].items() >= {"dataElement": "FITS", "value": "2"}.items()
    clinic.click("Close")
    open_cell(clinic, len(sent["dataValues"]) - 1, 2)
    assert names(clinic) == ["Arrived", "Died"]
