"""The health worker's job."""

import random
import re
import shutil
import subprocess
from datetime import timedelta
from decimal import Decimal

import pytest
from msgspec import structs
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel

from multisense.gui.evidence.contributions import ContributionChart
from multisense.gui.kit.controls import BandChip
from multisense.gui.visit import breath_counter, chime
from multisense.gui.visit.answers import SignTile
from multisense.pathways.sample import Sample
from multisense.records.errors import DiskError
from multisense.records.patient import Patient
from multisense.visit.draft import Draft, today
from tests.cases import screened, used, well
from tests.gui.driver import NAME, PASSWORD
from tests.records.conftest import set_time  # noqa: F401

pytestmark = pytest.mark.usefixtures("no_warming")
ENTER, TAB = Qt.Key.Key_Return, Qt.Key.Key_Tab
SITE_PROTOCOL = """
extends = "who"
name = "Our district"
version = "1"
questions = [
    { name = "ear_pain", type = "yes_no", ask = "Ear pain?" },
    { name = "glucose", type = "number", section = "readings", ask = "Glucose (mmol/l)" },
    { name = "stool", type = "choice", ask = "Stool?", choices = [
        { value = "loose", answer = "Loose", finding = "loose stool" },
        { value = "none", answer = "Normal" },
    ] },
]
medicines = [
    { id = "zinc", name = "Zinc", when = ["stool"], tablet_mg = 20, doses = [{ mg = 20 }] },
]
"""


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


@pytest.mark.parametrize(
    ("breaths", "before_treatment", "found"),
    [("30", (), "Cough or cold"), ("52", ("x", ENTER), "Pneumonia")],
)
def test_a_child_with_cough_and_fever_takes_at_most_25_keys(app, breaths, before_treatment, found):
    app.actions = 0
    app.keys(ENTER, TAB, TAB, "18", ENTER)
    assert not any(tile.isChecked() for tile in app.visible(SignTile))
    app.keys("x", "y3", ENTER, "y2", ENTER, "x", breaths, TAB, "38.4", ENTER, *before_treatment)
    assert app.actions <= 25
    result = app.page.record.screening.assessment
    assert (str(result.classes[0].label), result.missing_required) == (found, ())
    assert (result.answers.cough_days, result.answers.fever_days) == (3, 2)
    assert (result.answers.breaths_per_minute, result.answers.temperature_c) == (int(breaths), 38.4)


def test_pneumonia_by_touch_takes_at_most_25_taps_and_records_what_was_given(app, launch):
    app.actions = 0
    app.click("New visit")
    app.tap("Months")
    app.keys("18")
    app.click("Next")
    app.click("None of these")
    for sign, days in (("Cough or difficult breathing?", "3"), ("Fever or chills?", "2")):
        app.click(sign)
        app.keys(days)
    app.click("None of the others")
    app.keys("52")
    app.click("Show the result")
    app.click("None of these")
    app.keys("11")
    app.click("Show the result")
    assert app.actions <= 25
    (course,) = app.page.record.screening.assessment.treatment
    assert "2 tablets of 250 mg" in str(course.text)
    assert [chip.property("role") for chip in app.visible(BandChip)] == ["high"]
    assert "MODERATE" not in app.text()
    app.click(str(course.text))
    assert list(stored(app)[0].given) == ["amoxicillin"]


@pytest.mark.parametrize("language", ["Kiswahili", "Français", "العربية"])
def test_the_keys_for_yes_and_no_are_the_same_in_every_language(app, language):
    app.click("Settings")
    app.choose("Language", language)
    app.window.workspace.start_visit(Draft(typed={"months": "18"}, step="danger"))
    app.keys("nnn-y+")
    assert list(app.page.state.draft.chosen.values()) == [False] * 4 + [True] * 2


def test_first_aid_is_one_press_from_home_and_needs_no_age(app):
    app.click("Emergency")
    assert "Open the airway" in app.text()
    assert "onto the side" in app.text()
    app.click("Convulsing now?")
    assert "Open the airway" not in app.text()
    app.click("Give nothing by mouth.")
    app.click("Finish and refer")
    app.keys("18")
    app.click("Finish and refer")
    (record,) = stored(app)
    assert (record.action, list(record.given)) == ("refer_now", ["nothing-by-mouth"])


def test_an_emergency_sign_brings_first_aid_at_once(app):
    app.window.workspace.start_visit(Draft(typed={"months": "18"}, step="danger"))
    app.click("Breathing stopped or blocked?")
    assert "Open the airway" in app.text()


def test_the_wheeze_trial_ends_aloud_behind_the_lock_and_both_counts_are_kept(app, monkeypatch):
    chimes = []
    monkeypatch.setattr(chime, "chime", chimes.append)
    app.questionnaire(months="18", breaths="52", cough=True, wheeze=True)
    app.click("Show the result")
    app.click("Given: start the timer")
    assert "Count again in 1" in app.text()
    app.window.lock()
    app.settle()
    (alarm,) = app.window.background.findChildren(QTimer)
    assert alarm.isActive()
    assert alarm.interval() == pytest.approx(15 * 60_000, rel=0.1)
    alarm.start(0)
    app.wait(lambda: chimes)
    app.sign_in()
    assert "Bronchodilator given at" in app.text()
    app.click("Continue")
    app.fill("Breaths a minute after the bronchodilator", "32")
    app.finish()
    result = app.page.record.screening.assessment
    assert (result.answers.breaths_per_minute, result.answers.breaths_after_bronchodilator) == (
        52,
        32,
    )
    assert [course.medicine for course in result.treatment] == ["salbutamol"]
    assert not alarm.isActive()


def test_a_borderline_reading_is_asked_for_again(app):
    app.questionnaire(months="18", cough=True)
    app.fill("Oxygen saturation (%)", "91")
    assert "Measure the oxygen saturation again" in app.text()
    app.click("Show the result")
    app.fill("Oxygen saturation (%) Second time", "97")
    app.click("Show the result")
    assert (stored(app)[0].action, stored(app)[0].screening.assessment.answers.spo2) == (
        "home_care",
        97,
    )
    assert "oxygen saturation 91% at first" in stored(app)[0].screening.summary.text


def test_a_sites_own_questions_and_medicine_need_no_code(app):
    context = app.window.workspace.context
    context.policy = structs.replace(context.policy, protocol_file=SITE_PROTOCOL)
    app.questionnaire(months="18", cough=True, ear_pain=True, stool="loose")
    app.fill("Glucose (mmol/l)", "5,5")
    app.finish()
    answers = app.page.record.screening.assessment.answers
    assert (answers["ear_pain"], answers["stool"], answers["glucose"]) == (True, "loose", 5.5)
    assert "Zinc: 20 mg (1 tablet of 20 mg)" in app.text()


def test_the_printed_contributions_add_up_to_the_printed_score(qapp):
    draw, chart = random.Random(1), ContributionChart()
    for _ in range(100):
        signals = {name: used(name, draw.random()) for name in ("xray", "cough", "lung")}
        chart.show_assessment(screened(well(360, cough=True), **signals).assessment)
        *lines, (_, score, _, _) = chart.rows
        figures = [found for line in lines for found in re.findall(r"(\d+)% ≈ ([\d.]+)", line[1])]
        assert sum(int(percent) for percent, _ in figures) == 100
        assert sum(Decimal(points) for _, points in figures) == Decimal(score)


def test_a_danger_sign_says_refer_now_at_once(app):
    app.click("New visit")
    app.click("Next")
    assert "Give the age" in app.text()
    app.fill("Years", "40")
    app.click("Next")
    assert "Chest pain?" in app.text()
    assert "Chest indrawing?" not in app.text()
    app.click("Convulsions during this illness?")
    assert "Refer now. Danger sign: convulsions." in app.text()
    app.click("Finish and refer")
    assert [record.action for record in stored(app)] == ["refer_now"]


def test_open_questions_are_asked_before_saving_and_can_be_completed_later(app):
    app.questionnaire(months="18", breaths="", cough=True)
    app.click("Show the result")
    app.keys(ENTER)
    assert not stored(app)
    app.click("Save as incomplete")
    assert "Still to check: breath count." in app.text()
    assert not app.visible(BandChip)
    app.click("Complete the assessment")
    app.click("Result")
    app.fill("Breaths a minute", "44")
    app.finish()
    (record,) = stored(app)
    assert record.original.screening.assessment.action == "complete_assessment"
    assert record.action == "treat_and_review"


def test_an_impossible_reading_holds_the_worker_on_its_page(app):
    app.questionnaire(months="18")
    app.fill("Oxygen saturation (%)", "900")
    app.click("Show the result")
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
    app.finish()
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
    app.finish()
    assert len(stored(app)) == 1


def test_a_returning_patient_is_suggested_and_followed_up(app):
    patient = Patient(name="Zoë Achieng", birth_date=today() - timedelta(days=400))
    first = screened(well(13, cough=True, breaths_per_minute=50))
    app.store.screenings.save(first, patient=patient, on=today() - timedelta(days=4))
    app.click("New visit")
    app.fill("Name (optional)", "zoe")
    app.keys(Qt.Key.Key_Down, ENTER)
    app.fill("Phone", "0712 345 678")
    app.click("Next")
    app.answer()
    assert "50 breaths a minute" in app.text()
    assert "Amoxicillin: 500 mg" in app.text()
    assert "Was every dose of the medicine taken?" in app.text()
    app.click("Better, the same or worse than at the last visit? Worse")
    app.click("Finish and refer")
    new, old = stored(app)
    assert (new.patient_id, new.patient.phone) == (old.patient_id, "0712 345 678")
    assert int(new.screening.assessment.answers.age_months) == 13
    assert (new.action, old.due) == ("refer_now", None)


def test_the_account_is_offered_to_the_questionnaire_and_never_fills_it_silently(app):
    app.questionnaire(months="18", cough=True)
    app.click("Symptoms")
    app.find("Fever or chills?").setFocus()
    app.keys(Qt.Key.Key_Backspace)
    app.open_pathway("Spoken account")
    app.find("Transcript").setPlainText("😟 She is burning up and she had a fit last night.")
    app.wait(lambda: "speech" in app.page.state.analyses.signals)
    marked = [mark.cursor.selectedText() for mark in app.find("Transcript").extraSelections()]
    assert "burning up" in marked
    assert app.page.state.assessment.answers.fever is None
    assert app.page.state.assessment.to_recheck == ("convulsions",)
    app.click("Add to the answers")
    assert app.page.state.assessment.answers.fever is True
    assert app.page.state.assessment.answers.convulsions is False
    app.click("Convulsions during this illness?")
    assert "Refer now" in app.text()


def test_speech_offers_its_model_on_first_use(app):
    app.questionnaire(years="30", breaths="16")
    app.open_pathway("Spoken account")
    assert "install Whisper small once" in app.text()


def test_the_breath_counter(app, monkeypatch):
    clock = type("Clock", (), {"now": 0.0, "monotonic": lambda self: self.now})()
    monkeypatch.setattr(breath_counter, "time", clock)
    chimes = []
    monkeypatch.setattr(breath_counter, "chime", chimes.append)
    app.window.workspace.start_visit(Draft(typed={"months": "18"}, step="breathing"))
    (counter,) = app.visible(breath_counter.BreathCounter)

    def tap(times, every):
        for _ in range(times):
            app.keys(" ")
            clock.now += every

    tap(5, 1)
    assert app.find("Breaths a minute").text() == "60"
    assert "Fast for this age (40 or more)." in app.text()
    app.click("Count again")
    tap(5, 60 / 39)
    assert "count a full minute" in app.text()
    tap(4, 60 / 39)  # The worker has not looked up yet.
    assert (app.find("Breaths a minute").text(), counter.first.hasFocus()) == ("60", True)
    clock.now += 3
    tap(1 + 42, 1.39)
    clock.now += 1
    app.wait(lambda: app.find("Breaths a minute").text() == "42")
    assert len(chimes) == 2


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")
def test_the_sheets_keep_a_name_as_text_and_use_the_caregivers_language(app, tmp_path):
    name = "<b>Ann</b> & {0}"
    app.questionnaire(name=name, months="18", breaths="55", cough=True)
    app.finish()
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
    qapp.setDoubleClickInterval(60_000)
    for _ in range(2):
        app.click("Blue lips or tongue?")
    app.click("Next")
    app.keys("y", "21", ENTER)
    answers = app.page.state.assessment.answers
    assert (answers.cyanosis, answers.cough_days, answers.fever) == (True, 21, False)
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
    assert Draft.following(stored(app)[0]).age(None) == {"age_months": 8}


def test_home_lists_an_urgent_unfinished_visit_first(app):
    for name, stridor in (("Urgent", True), ("Calm", False)):
        app.questionnaire(name=name, months="18", stridor=stridor)
        app.click("Finish later")
    assert app.text().index("Refer now. Unfinished visit: Urgent") < app.text().index("Calm")


def test_a_visit_begun_under_an_impossible_clock_asks_the_date_and_bears_it(app, set_time):  # noqa: F811
    real = today()
    set_time("2000-01-01T09:00:00+00:00")
    app.window.workspace.start_visit(Draft(typed={"months": "18"}, step="danger"))
    app.click("Grunting?")
    app.click("Finish and refer")
    app.fill("Today's date", str(real))
    app.click("Save")
    assert stored(app)[0].at.date() == real


def test_the_first_aid_of_the_sickest_child_is_in_view(app):
    signs = ("cough", "stopped_breathing", "convulsing_now", "lethargic", "cyanosis")
    app.click("New visit")
    app.page.finished.emit(app.store.screenings.save(screened(well(**dict.fromkeys(signs, True)))))
    app.settle()
    lines = app.page.result.checklist.findChildren(QLabel)
    lines += [line for line in app.visible(QLabel) if line.text() == "Give nothing by mouth."]
    assert {"airway", "oxygen", "diazepam", "gentamicin", "nothing"} < {
        *re.findall(r"\w+", " ".join(line.text() for line in lines))
    }
    assert all(line.visibleRegion().boundingRect() == line.rect() for line in lines)


def test_a_record_shows_every_class_a_whole_age_and_its_findings_first(app):
    answers = well(18.09, cough=True, breaths_per_minute=52, coughs_blood=True)
    app.store.screenings.save(screened(answers), patient=Patient(village="Nyang'oma Kogelo"))
    app.click("Screenings")
    assert app.page.table.columnWidth(1) >= 140
    app.open_row(app.page.table)
    assert {"Pneumonia", "Possible tuberculosis"} < {*app.text().splitlines()}
    app.tab("Details")
    lines = app.text().splitlines()
    assert "18.09" not in lines
    assert lines.index("Coughing blood") < lines.index("Convulsions")


def test_a_young_infant_s_record_gives_the_age_in_days(app):
    app.store.screenings.save(screened(well(None, age_days=35)))
    app.click("Home")
    assert "35 days" in app.text()


def test_finishing_the_course_is_a_thing_to_do_and_the_signs_to_return_for_are_in_view(app):
    answers = well(cough=True, fever=True, wheeze=True, on_antibiotic=True, progress="better")
    app.click("New visit")
    app.page.finished.emit(app.store.screenings.save(screened(answers)))
    app.settle()
    to_do = [line.text() for line in app.page.result.checklist.findChildren(QLabel)]
    assert "Finish the course of the antibiotic." in to_do
    (signs,) = (line for line in app.visible(QLabel) if "Come back at once" in line.text())
    assert signs.visibleRegion().boundingRect() == signs.rect()
