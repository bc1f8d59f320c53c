"""A site reads, imports and takes back a protocol, and names itself on its sheets."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from multisense.gui.admin.protocol import ProtocolTab
from multisense.policy import site_policy
from multisense.records.letterhead import Letterhead, Paper, letterhead
from multisense.records.roles import Role
from tests.cases import screened, well
from tests.gui.driver import PASSWORD
from tests.sheet_cases import DISTRICT, pneumonia

pytestmark = pytest.mark.usefixtures("no_warming")


def open_tab(app):
    app.click("Settings")
    app.tab("Protocol")
    return app.visible(ProtocolTab)[0]


def test_a_file_is_read_previewed_put_in_force_and_taken_back(app, tmp_path):
    for answers in (well(), pneumonia(), well(stiff_neck=True, fever=True, fever_days=1)):
        app.store.screenings.save(screened(answers))
    tab = open_tab(app)
    assert not tab.use.isEnabled()
    (file := tmp_path / "district.toml").write_text(DISTRICT, encoding="utf-8")
    app.click("Import a file")
    app.pick(file)
    assert "Less cautious than the built-in protocol" in tab.chart.toPlainText()
    assert site_policy().protocol_file == ""
    app.click("Preview and use")
    assert "another action: 1 of 3" in app.text()
    assert "From Refer now to See a clinician: 1" in app.text()
    assert "Amoxicillin would have had another dose or course: 1" in app.text()
    app.click("Use it")
    assert site_policy().protocol_file == DISTRICT

    app.tab("Site policy")
    app.click("Preview and save")
    app.fill("Name of the profile", "Ahero")
    app.click("Save")
    assert site_policy().protocol_file == DISTRICT, "new weights keep the protocol"

    app.tab("Protocol")
    app.choose("Protocol", tab.files.itemText(0))
    app.click("Preview and use")
    app.click("Use it")
    assert (site_policy().protocol_file, site_policy().profile.name) == ("", "Ahero")
    assert tab.files.count() == 2, "the site's file can be chosen again"


def test_a_faulty_file_is_named_and_changes_nothing(app, tmp_path):
    tab = open_tab(app)
    (file := tmp_path / "bad.toml").write_text(
        DISTRICT.replace('["jaw"]', '["jow"]'), encoding="utf-8"
    )
    app.click("Import a file")
    app.pick(file)
    assert "bad.toml" in app.text()
    assert "jow" in app.text()
    assert not tab.use.isEnabled()


def test_a_health_worker_reads_the_chart_and_cannot_change_it(app, launch):
    app.store.accounts.add("Wanjiru", PASSWORD, Role.HEALTH_WORKER)
    app = launch()
    app.sign_in("Wanjiru")
    tab = open_tab(app)
    assert "Amoxicillin" in tab.chart.toPlainText()
    buttons = {b.text().strip() for b in tab.findChildren(QAbstractButton) if b.isVisible()}
    assert buttons == {"Print", "PDF"}


def test_the_site_names_itself(app):
    app.click("Settings")
    app.fill("Name of this clinic", "Ahero ")
    app.fill("Usual hospital for referrals", "Kisumu")
    app.choose("Paper", "A5")
    app.choose("Dates", "11/28/2026")
    app.click("Save")
    assert letterhead(app.store) == Letterhead(clinic="Ahero", destination="Kisumu", paper=Paper.A5)
    assert site_policy().date_order == "month-first"
