"""The health worker's job."""

import shutil
import subprocess
from datetime import timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from multisense.clinical.breath_count import needs_full_minute, rate_from_taps
from multisense.errors import InputError
from multisense.gui.kit.controls import Choice
from multisense.pathways.sample import Sample
from multisense.records.errors import DiskError
from multisense.records.patient import Patient
from multisense.visit.draft import Draft, today
from tests.cases import screened, used, well
from tests.gui.driver import NAME, PASSWORD

pytestmark = pytest.mark.usefixtures("no_warming")
ENTER, TAB = Qt.Key.Key_Return, Qt.Key.Key_Tab


def stored(app):
    return app.store.search.find().items


def test_first_run_sets_up_and_the_recovery_key_replaces_a_password(launch):
    app = launch()
    assert "MultiSense" in app.window.windowTitle()
    app.fill("Your name", NAME)
    app.fill("New password", PASSWORD)
    app.fill("The password again", "something else")
    app.click("Set up")
    assert "The two passwords differ." in app.text()
    app.fill("The password again", PASSWORD)
    app.click("Set up")
    key = next(t.text() for t in app.visible(QLabel) if t.property("role") == "code")
    app.click("I have kept the key")
    app.click("Start")
    app.click("Lock")
    app.sign_in(password="forgotten it")
    assert app.window.workspace is None
    app.click("Forgot the password?")
    app.fill("Recovery key", key.replace("\u200b", ""))
    app.fill("New password", "a new password")
    app.fill("The password again", "a new password")
    app.click("Sign in")
    assert f"Hello, {NAME}" in app.text()


def test_a_whole_visit_by_keyboard_takes_at_most_25_keys(app, launch):
    app.actions = 0
    app.keys(ENTER, TAB, TAB, "18", ENTER)
    assert all(choice.value is None for choice in app.visible(Choice))
    app.keys("n" * 8, ENTER, "ynnnn", ENTER, "55")
    app.click("Show the result now")
    assert app.actions <= 25
    assert "Treat and review" in app.text()

    app = launch()
    app.sign_in()
    app.click("Screenings")
    app.open_row(app.page.table)
    assert app.page.record.screening.assessment.answers == well(
        cough=True, breaths_per_minute=55, chest_pain=None, confusion=None
    )
    assert "55 breaths a minute is fast breathing" in app.text()


def test_a_danger_sign_says_refer_now_at_once(app):
    app.click("New visit")
    app.click("Next")
    assert "Give the age" in app.text()
    app.fill("Years", "40")
    app.click("Next")
    assert "Chest pain?" in app.text()
    assert "Chest indrawing?" not in app.text()
    app.click("Convulsions during this illness? Yes")
    assert "Refer now. Danger sign: convulsions." in app.text()
    app.click("Finish and refer")
    assert [record.action for record in stored(app)] == ["refer_now"]


def test_open_questions_are_asked_before_saving_and_can_be_completed_later(app):
    app.questionnaire(months="18", breaths="", cough=True)
    app.click("Show the result now")
    app.keys(ENTER)
    assert not stored(app)
    app.click("Save as incomplete")
    assert "Still to check: breath count." in app.text()
    app.click("Complete the assessment")
    app.click("Result")
    app.fill("Breaths a minute", "44")
    app.click("Show the result")
    (record,) = stored(app)
    assert record.original.screening.assessment.action == "complete_assessment"
    assert record.action == "treat_and_review"


def test_an_impossible_reading_holds_the_worker_on_its_page(app):
    app.questionnaire(months="18")
    app.fill("Oxygen saturation (%)", "900")
    app.click("Show the result now")
    assert "Type a number from 20 to 100" in app.text()
    app.fill("Oxygen saturation (%)", "88")
    assert "Refer now" in app.text()


@pytest.mark.parametrize("interruption", ["restart", "idle"])
def test_an_interrupted_visit_is_offered_again(app, launch, interruption, monkeypatch):
    app.questionnaire(name="Wanjiku", months="18", breaths="55", cough=True)
    if interruption == "restart":
        app = launch()
    else:
        store = app.store
        monkeypatch.setattr(store, "_touched", 0)
        app.window.lock_if_idle()
        app.settle()
        assert store.locked
        assert "Wanjiku" not in app.text()
    app.sign_in()
    assert "Unfinished visit: Wanjiku" in app.text()
    app.click("Continue")
    app.click("Show the result now")
    assert [record.action for record in stored(app)] == ["treat_and_review"]
    assert not app.store.drafts.unfinished()


def test_a_full_disk_still_gives_the_advice_and_saving_can_be_tried_again(app, monkeypatch):
    def full(*args, **keywords):
        raise DiskError

    app.questionnaire(months="18", stridor=True)
    with monkeypatch.context() as patch:
        patch.setattr(app.store.screenings, "save", full)
        app.click("Finish and refer")
    assert "The disk is full" in app.text()
    assert "Go to hospital now" in app.text()
    app.click("Show the result")
    assert len(stored(app)) == 1


def test_an_unexpected_error_keeps_the_visit_and_says_what_to_do(app):
    app.questionnaire(months="18")
    app.window.background.problem.emit(ZeroDivisionError("oops"))
    app.problems.clear()
    app.settle()
    assert "The visit is kept" in app.text()
    app.click("Show the result now")
    assert len(stored(app)) == 1


def test_a_returning_patient_is_suggested_and_the_follow_up_closes(app, monkeypatch):
    from multisense.records import ledger

    real_now = ledger.now
    with monkeypatch.context() as patch:
        patch.setattr(ledger, "now", lambda: real_now() - timedelta(days=4))
        patient = Patient(name="Zoë Achieng", birth_date=today() - timedelta(days=400))
        app.store.screenings.save(
            screened(well(cough=True, breaths_per_minute=50)), patient=patient
        )
    app.click("Home")
    assert [record.patient.name for record in app.page.follow_ups.rows] == ["Zoë Achieng"]
    app.click("New visit")
    app.fill("Name (optional)", "zoe")
    app.keys(Qt.Key.Key_Down, ENTER)
    app.click("Next")
    app.click("Grunting? Yes")
    app.click("Finish and refer")
    new, old = stored(app)
    assert new.patient_id == old.patient_id
    assert int(new.screening.assessment.answers.age_months) == 13
    app.click("Done")
    assert app.page.follow_ups.rows == []


def test_the_account_is_offered_to_the_questionnaire_and_never_fills_it_silently(app):
    app.questionnaire(months="18", cough=True)
    app.click("Symptoms")
    app.click("Fever or chills? No")
    app.keys(Qt.Key.Key_Backspace)
    app.click("Spoken account")
    app.find("Transcript").setPlainText("😟 She is burning up and she had a fit last night.")
    app.wait(lambda: "speech" in app.page.state.analyses.signals)
    marked = [mark.cursor.selectedText() for mark in app.find("Transcript").extraSelections()]
    assert "burning up" in marked
    assert app.page.state.assessment.answers.fever is None
    assert app.page.state.assessment.to_recheck == ("convulsions",)
    app.click("Add to the answers")
    assert app.page.state.assessment.answers.fever is True
    assert app.page.state.assessment.answers.convulsions is False
    app.click("Convulsions during this illness? Yes")
    assert "Refer now" in app.text()


def test_speech_offers_its_model_on_first_use(app):
    app.questionnaire(years="30", breaths="16")
    app.click("Spoken account")
    assert "install Whisper small once" in app.text()


def test_the_breath_counter(app, monkeypatch):
    from multisense.gui.visit import breath_counter

    clock = type("Clock", (), {"now": 0.0, "monotonic": lambda self: self.now})()
    monkeypatch.setattr(breath_counter, "time", clock)
    app.questionnaire(months="18", breaths="")
    (counter,) = app.visible(breath_counter.BreathCounter)

    def tap(times, every):
        counter.pad.setFocus()
        for _ in range(times):
            app.keys(" ")
            clock.now += every

    tap(5, 1)
    assert app.find("Breaths a minute").text() == "60"
    app.click("Count again")
    tap(5, 60 / 39)
    assert "count a full minute" in app.text()
    tap(4, 60 / 39)  # The worker has not looked up yet.
    assert (app.find("Breaths a minute").text(), counter.pad.hasFocus()) == ("60", True)
    clock.now += 3
    tap(1 + 42, 1.39)
    clock.now += 1
    app.wait(lambda: app.find("Breaths a minute").text() == "42")


def test_tap_counting_needs_five_steady_taps():
    assert rate_from_taps([0, 1, 2, 3]) is None
    assert rate_from_taps([0, 1, 2, 3, 4.12]) == 60
    assert rate_from_taps([0, 1, 2, 3, 4.14]) is None
    assert needs_full_minute(30, 1, [60])
    assert not needs_full_minute(30, 18, [40])


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ({"years": "2", "months": "6"}, 30),
        ({"months": "0"}, 0),
        ({"years": "1,5"}, 18),
        ({"years": "0"}, "give the months"),
        ({"years": "1", "months": "18"}, "under 12"),
        ({"years": "6 months"}, "not possible"),
        ({"years": "200"}, "not possible"),
        ({"born": "03/04/2025"}, "year-month-day"),
        ({"born": "2999-01-01"}, "not possible"),
    ],
)
def test_ages_as_typed(typed, expected):
    if isinstance(expected, str):
        with pytest.raises(InputError, match=expected):
            Draft(typed=typed).age_months()
    else:
        assert Draft(typed=typed).age_months() == expected


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")
def test_the_sheets_keep_a_name_as_text_and_use_the_caregivers_language(app, tmp_path):
    name = "<b>Ann</b> & {0}"
    app.questionnaire(name=name, months="18", breaths="55", cough=True)
    app.click("Show the result now")
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in app.visible(QLabel))
    app.choose("Caregiver's language", "Français")
    texts = []
    for button in ("Referral note PDF", "Caregiver's sheet PDF"):
        app.click(button)
        app.pick(path := tmp_path / "sheet.pdf")
        texts.append(subprocess.check_output(["pdftotext", "-layout", path, "-"], encoding="utf-8"))
    note, sheet = texts
    assert name in note
    assert "55 breaths a minute" in note
    assert "not a diagnosis" in note
    assert "Conseils" in sheet
    assert "printed" in [entry.action for entry in app.store.audit.entries().items]


def test_hurried_hands_change_no_answer_and_skip_no_result(app, qapp):
    app.questionnaire(months="18")
    app.click("Danger signs")
    for _ in range(2):
        app.click("Blue lips or tongue? Yes")
    app.click("Next")
    app.keys("y", "21")
    answers = app.page.state.assessment.answers
    assert (answers.cyanosis, answers.cough_days, answers.fever) == (True, 21, False)
    qapp.setDoubleClickInterval(60_000)
    app.click("Finish and refer")
    app.click("Done")
    assert "Go to hospital now" in app.text()


def test_a_corrected_age_reaches_the_next_visit_and_a_removed_sample_stays_out(app):
    screening = screened(well(96), xray=used("xray", 0.9, positive=True))
    record = app.store.screenings.save(screening, {"xray": Sample(data=b"another child's film")})
    app.window.workspace.context.record_wanted.emit(record.id)
    app.settle()
    app.more("Correct the record")
    app.page.state.analyses.remove("xray")
    app.click("Finish later")
    app.click("Continue")
    app.fill("Years", "")
    app.fill("Months", "8")
    app.click("Result")
    app.click("Show the result")
    assert app.page.record.screening.assessment.signals["xray"].status == "missing"
    app.more("Correct the record")
    assert not app.page.state.analyses.samples
    assert Draft.following(stored(app)[0]).age_months() == 8


def test_home_lists_an_urgent_unfinished_visit_first(app):
    for name, stridor in (("Urgent", True), ("Calm", False)):
        app.questionnaire(name=name, months="18", stridor=stridor)
        app.click("Finish later")
    assert app.text().index("Refer now. Unfinished visit: Urgent") < app.text().index("Calm")


def test_an_old_draft_keeps_the_age_of_its_day():
    started = today() - timedelta(days=30)
    assert Draft(started=started, typed={"born": str(started - timedelta(55))}).age_months() < 2
