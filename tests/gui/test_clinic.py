"""The clinic staff's job."""

import json

import openpyxl
import pytest

from multisense.gui.admin.site_policy import PolicyTab
from multisense.gui.kit.table import Table
from multisense.policy import site_policy
from multisense.records.patient import Patient
from multisense.records.roles import Role
from tests.cases import screened, used, well
from tests.gui.driver import PASSWORD

pytestmark = pytest.mark.usefixtures("no_warming")


@pytest.fixture
def clinic(app):
    for name, village, screening in (
        ("Baraka", "Ahero", screened(well())),
        ("Zawadi", "Ahero", screened(well(stridor=True))),
        ("José Mwangi", "Bondo", screened(well(300), cough=used("cough", 0.9))),
    ):
        app.store.screenings.save(screening, patient=Patient(name=name, village=village))
    return app


def names(table):
    return [record.patient.name for record in table.rows]


def test_review_most_urgent_first_and_record_the_outcome(clinic):
    clinic.click("To review")
    assert names(clinic.page.table)[0] == "Zawadi"
    clinic.open_row(clinic.page.table)
    clinic.click("Disagree")
    clinic.fill("Message to the worker", "It was a snore.")
    clinic.click("Save")
    clinic.click("Previous")
    clinic.click("Outcome")
    clinic.choose("Confirmed diagnosis", "No lung disease")
    clinic.click("Save")
    clinic.tab("Details")
    for shown in ("disagrees. It was a snore.", "Diagnosis: No lung disease", "Profile field"):
        assert shown in clinic.text()
    clinic.click("Back")
    assert "Zawadi" not in names(clinic.page.table)


def test_search_filters(clinic):
    clinic.click("Screenings")
    clinic.fill("Search", "jose")
    assert names(clinic.page.table) == ["José Mwangi"]
    clinic.fill("Search", "")
    clinic.choose("Village", "Ahero")
    clinic.choose("Band", "LOW")
    assert names(clinic.page.table) == ["Baraka"]


def test_a_long_list_reads_on_as_it_is_scrolled(app):
    for _ in range(60):
        app.store.screenings.save(screened(well()))
    app.click("Screenings")
    assert len(app.page.table.rows) == 50
    app.page.table.scrollToBottom()
    app.wait(lambda: len(app.page.table.rows) == 60)


def test_a_patient_is_edited_merged_and_erased(clinic):
    clinic.store.screenings.save(screened(well()), patient=Patient(name="Baraka", village="Ahero"))
    clinic.click("Settings")
    clinic.tab("Duplicates")
    clinic.open_row(*clinic.visible(Table))
    clinic.click("Is this one person? Yes, keep A's details")
    clinic.click("Save")
    clinic.click("Screenings")
    clinic.open_row(clinic.page.table)
    clinic.more("All visits of this patient")
    assert len(clinic.page.visits.rows) == 2
    clinic.click("Edit the details")
    clinic.fill("Name", "Baraka Ouma")
    clinic.click("Save")
    assert "Baraka Ouma" in clinic.text()
    clinic.click("Erase the patient")
    clinic.click("Erase the patient")
    assert sorted(names(clinic.page.table)) == ["José Mwangi", "Zawadi"]


def test_a_health_worker_gets_only_their_own_pages_and_can_disagree(clinic):
    clinic.click("Settings")
    clinic.tab("Accounts")
    clinic.click("Add an account")
    for field, text in (
        ("Name", "Ben"),
        ("New password", PASSWORD),
        ("The password again", PASSWORD),
    ):
        clinic.fill(field, text)
    clinic.click("Save")
    clinic.click("Lock")
    clinic.sign_in("Ben")
    assert clinic.store.account.role is Role.HEALTH_WORKER
    assert list(clinic.window.workspace.links) == ["home", "screenings", "clinic", "settings"]
    clinic.click("Screenings")
    clinic.open_row(clinic.page.table)
    clinic.click("I disagree")
    clinic.click("Save")
    assert "Say why" in clinic.text()
    clinic.fill("Why", "Looks very ill.")
    clinic.click("Save")
    assert clinic.page.record.disagreement.reason == "Looks very ill."


def test_weights_go_from_the_lab_to_the_site_after_a_preview(clinic):
    clinic.click("Training")
    clinic.page.tabs.setCurrentIndex(1)
    clinic.page.lab.forms.setCurrentIndex(2)
    clinic.page.lab.weights.weights.lines.sliders["cough"].setValue(90)
    clinic.click("Use at this site")
    assert clinic.visible(PolicyTab)
    clinic.click("Preview and save")
    assert "Another band: 1 of 3" in clinic.text()
    assert "From LOW to HIGH: 1" in clinic.text()
    clinic.fill("Name of the profile", "Ahero")
    clinic.click("Save")
    profile = site_policy().profile
    assert (profile.name, profile.version, profile.weights["cough"]) == ("Ahero", 1, 0.9)
    clinic.click("Screenings")
    clinic.open_row(clinic.page.table)
    clinic.more("Score again")
    clinic.click("Save")
    assert clinic.page.record.band == "HIGH"


def test_exports_a_bundle_and_a_backup_reach_another_laptop(clinic, launch, tmp_path, monkeypatch):
    clinic.click("Clinic")
    clinic.tab("Import and export")
    (stick := tmp_path / "stick").mkdir()
    for button, path in (
        ("Line list", stick / "list.xlsx"),
        ("FHIR", stick / "fhir.json"),
        ("De-identified, for research", stick),
        ("Back up to a USB stick", stick),
    ):
        clinic.click(button)
        clinic.pick(path)
        assert "exported: 3" in clinic.text() or "Written to" in clinic.text()
        clinic.click("Close")
    assert openpyxl.load_workbook(stick / "list.xlsx").active.max_row == 4
    assert json.loads((stick / "fhir.json").read_bytes())["resourceType"] == "Bundle"

    clinic.store.screenings.save(screened(well()), patient=Patient(name="After the backup"))
    clinic.click("Export a bundle")
    clinic.pick(stick / "bundle")
    clinic.fill("New password", "for the stick")
    clinic.fill("The password again", "for the stick")
    clinic.click("Export")

    monkeypatch.setenv("MULTISENSE_HOME", str(tmp_path / "other"))
    other = launch()
    other.click("Restore a backup")
    other.pick(next(stick.glob("multisense-backup-*")))
    other.fill("Your name", "Amina")
    other.fill("Password", PASSWORD)
    other.click("Restore")
    assert "The backup is restored." in other.text()
    other.click("Close")
    other.sign_in()
    other.click("Clinic")
    other.tab("Import and export")
    other.click("Import a bundle")
    other.pick(stick / "bundle")
    other.fill("The bundle's password", "for the stick")
    other.click("Import")
    assert "New screenings: 1." in other.text()
    assert other.store.search.find().total == 4
