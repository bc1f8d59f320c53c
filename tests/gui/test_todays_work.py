"""After the advice, in the window: today's work, review, and undoing mistakes."""

from datetime import timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from multisense.clinical.bands import Action
from multisense.gui.clinic.home import Home
from multisense.gui.evidence.film_view import FilmView
from multisense.gui.kit.table import Table
from multisense.pathways.sample import Sample
from multisense.records import session
from multisense.records.bundle import export_bundle, import_bundle
from multisense.records.events import Course, Diagnosis
from multisense.records.store import create, sign_in
from tests.cases import screened, used, well
from tests.drawn_films import drawn_film, encoded
from tests.gui.driver import PASSWORD
from tests.records.clinic import HIGH, LOW, URGENT, save

pytestmark = pytest.mark.usefixtures("no_warming")


def days_ago(days):
    return session.now().date() - timedelta(days)


def listed(app):
    return [(job.task, job.record.patient.name) for job in app.page.jobs]


def open_first(app):
    app.click("Screenings")
    app.open_row(app.page.table)


def test_home_is_worked_through_to_the_end(app, tmp_path):
    save(app.store, "Referred", URGENT, on=days_ago(1), village="Ahero", caregiver="Mary")
    save(app.store, "Check", HIGH, on=days_ago(3), village="Bondo", phone="0712 345")
    cold = save(app.store, "Cold", LOW, on=days_ago(9))
    app.store.screenings.review(cold.id, agrees=False, note="Bring this child in today")
    app.click("Home")
    assert listed(app) == [("referral", "Referred"), ("message", "Cold"), ("check", "Check")]
    for shown in ("Ahero · Mary", "0712 345", "Bring this child in today"):
        assert shown in app.text()
    app.click("Route list")
    app.pick(tmp_path / "route.pdf")
    assert (tmp_path / "route.pdf").read_bytes().startswith(b"%PDF")
    app.click("I have read it")
    app.click("Record the answer")
    app.click("Did the patient get there? Did not go")
    app.click("Save")
    assert "Say why." in app.text()
    app.click("Did the patient get there? Arrived")
    app.choose("What happened", "Admitted to hospital")
    app.click("Save")
    assert listed(app) == [("check", "Check")]
    app.choose("Village", "Ahero")
    assert "Nobody is waiting" in app.text()


def test_each_film_takes_one_key_and_a_disagreement_needs_a_note(app):
    film = {"xray": Sample(data=encoded(drawn_film()))}
    for name in "abc":
        save(app.store, name, screened(well(), xray=used("xray", 0.2)), film)
    app.click("To review")
    app.open_row(app.page.table)
    places = []
    for name, key in zip("abc", "112", strict=True):
        (view,) = app.visible(FilmView)
        assert (app.page.record.patient.name, view.heat_box.isChecked()) == (name, False)
        places.append([app.find(button).geometry() for button in ("Agree", "Disagree")])
        QTest.keyClick(app.window.focusWidget(), key)
        app.settle()
    assert places[1:] == places[:-1]
    app.click("Save")
    assert "Say why" in app.text()
    app.fill("Message to the worker", "Look again")
    app.choose("What is to be done instead", "Refer now")
    app.click("Save")
    assert app.page.table.rows == []
    taken = [(r.review.agrees, r.action_taken) for r in app.store.search.every()]
    assert taken == [(True, Action.HOME_CARE)] * 2 + [(False, Action.REFER_NOW)]


def test_forms_open_filled_in_and_store_only_what_changed(app):
    record = save(app.store, "Amina", HIGH, village="Kisii")
    app.store.screenings.confirm_outcome(record.id, Diagnosis.PNEUMONIA, Course.DIED)
    open_first(app)
    app.click("Outcome")
    assert app.find("What happened").currentText() == "Died"
    app.fill("ICD-10 code (optional)", "J18.9")
    app.click("Save")
    assert app.page.record.additions[-1].fact.fields == ("icd10",)
    app.more("Edit the details")
    app.store.patients.edit(record.patient_id, village="Changed meanwhile")
    app.fill("Phone", "0712")
    app.click("Save")
    assert (app.page.record.patient.village, app.page.record.patient.phone) == (
        "Changed meanwhile",
        "0712",
    )
    app.more("All visits of this patient")
    assert "Amina" in app.text()
    assert "This patient has died." in app.text()
    with pytest.raises(AssertionError):
        app.find("New visit")


def test_a_conflict_between_laptops_is_shown_and_settled(app, tmp_path):
    record, stick = save(app.store, "Amina", on=days_ago(1)), tmp_path / "stick.msbundle"
    create("Juma", PASSWORD, tmp_path / "field")
    with sign_in("Juma", PASSWORD, tmp_path / "field") as field:
        export_bundle(app.store, stick, PASSWORD)
        import_bundle(field, stick, PASSWORD)
        field.screenings.record_course(record.id, Course.DIED)
        export_bundle(field, stick, PASSWORD, overwrite=True)
    app.store.screenings.record_course(record.id, Course.RECOVERED)
    import_bundle(app.store, stick, PASSWORD)
    app.click("Home")
    assert listed(app) == [("conflict", "Amina")]
    QTest.keyClick(app.find("Amina (died)"), Qt.Key.Key_Return)
    app.settle()
    assert "“Died” (Juma) stands" in app.text()
    app.click("Choose")
    app.click("Save")
    assert (app.page.record.died, app.page.record.conflicts) == (True, ())


def test_a_date_is_corrected_and_a_screening_voided_and_brought_back(app):
    save(app.store, "Amina", HIGH)
    open_first(app)
    app.more("Correct the date")
    app.fill("Date of the visit", f"{days_ago(40):%d/%m/%Y}")
    app.click("Save")
    assert app.page.record.at.date() == days_ago(40)
    app.more("Entered in error")
    app.fill("Why", "Entered twice")
    app.click("Save")
    app.click("Done")
    assert app.page.table.rows == []
    app.choose("Band", "Entered in error")
    app.open_row(app.page.table)
    app.click("Undo")
    assert app.page.record.due == days_ago(37)


def test_twins_are_shown_side_by_side_and_their_merge_is_undone(app):
    for name in ("Hassan Ali", "Hassam Ali"):
        save(app.store, name, village="Ahero")
    app.click("Settings")
    app.tab("Duplicates")
    app.open_row(*app.visible(Table))
    assert {"Hassan Ali", "Hassam Ali"} < {*app.text().splitlines()}
    assert "may be twins" in app.text()
    app.click("Is this one person? Yes, keep A's details")
    app.click("Save")
    open_first(app)
    app.more("All visits of this patient")
    app.click("Undo the merge")
    app.click("Undo the merge")
    assert len(app.page.visits.rows) == 1
    assert {r.patient.name for r in app.store.search.every()} == {"Hassan Ali", "Hassam Ali"}


def test_an_impossible_clock_brings_the_question(app, monkeypatch):
    save(app.store, "Referred", URGENT, on=days_ago(1))
    today = days_ago(0)
    monkeypatch.setattr(session, "_correction", None)
    session.correct_clock(session.now().replace(year=2000, day=1))
    app.click("Home")
    assert app.find("Today's date").text() == ""
    app.fill("Today's date", f"{today:%d/%m/%Y}")
    app.click("Save")
    assert isinstance(app.page, Home)
    assert listed(app) == [("referral", "Referred")]


def test_what_was_given_is_stored_and_the_action_taken_leads(app):
    record = save(app.store, "Amina", HIGH)
    open_first(app)
    app.page.result.given_changed.emit("amoxicillin", True)
    app.settle()
    assert list(app.store.screenings.open(record.id).given) == ["amoxicillin"]
    app.click("Disagree")
    app.fill("Message to the worker", "Too ill")
    app.choose("What is to be done instead", "Refer now")
    app.click("Save")
    assert "Refer now" in app.text().splitlines()
    assert "Treat and review" not in app.text().splitlines()


def test_a_message_is_announced_above_referrals_that_would_hide_it(app):
    for name in "abcde":
        save(app.store, name, URGENT, on=days_ago(1))
    app.store.screenings.review(save(app.store, "Cold").id, agrees=False, note="Bring her in")
    app.click("Home")
    lines = app.text().splitlines()
    assert lines.index("Messages from the reviewer (1)") < lines.index("Referrals to confirm (5)")


def test_no_list_shows_low_beside_an_unfinished_visit_or_a_chosen_referral(app):
    save(app.store, "Unfinished", screened(well(stridor=None)))
    sent = save(app.store, "Sent on")
    app.store.screenings.review(sent.id, agrees=False, note="Ill", action=Action.REFER_NOW)
    save(app.store, "Cold")
    app.click("Screenings")
    table = app.page.table.model()
    bands = {table.index(row, 1).data(): table.index(row, 0).data() for row in range(3)}
    assert bands == {"Unfinished": None, "Sent on": None, "Cold": "LOW"}
