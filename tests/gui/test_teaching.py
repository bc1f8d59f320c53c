"""The trainer's job, and the trainee's."""

from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from multisense.gui.preferences import set_preference
from multisense.gui.teaching.child_view import ChildView, FilmPicture
from multisense.gui.teaching.projector import Projector
from multisense.language.catalogue import SHIPPED
from multisense.pathways.sample import Sample
from multisense.policy import default_policy
from multisense.teaching import marks
from multisense.teaching.case import LONGEST_TEXT, TOPICS, Case, Clip
from multisense.teaching.lesson import Lesson, read_lesson, shipped
from multisense.teaching.questions import assess_cases, questions
from multisense.teaching.quiz import Quiz
from tests.cases import used
from tests.drawn_films import drawn_film, encoded
from tests.teaching.videos import write_video


@pytest.fixture
def school(launch):
    app = launch()
    app.click("Training, without an account")
    return app


def show(app, page):
    app.page.tabs.setCurrentIndex(
        [app.page.tabs.tabText(n) for n in range(app.page.tabs.count())].index(page)
    )
    app.settle()


def test_a_trainer_builds_a_lesson_and_takes_it_to_a_stick(school, tmp_path):
    school.click("New lesson")
    school.fill("Title", "Monday")
    school.click("Save")
    school.click("New case")
    school.fill("Breath count", "52")
    assert "Treat and review" in school.text()
    school.click("Stridor when calm Yes")
    assert "A rule holds the band, whatever the weights. Danger sign: stridor" in school.text()
    school.click("Save in the lesson")
    school.fill("Title", "<b>{Noisy}")
    school.find("Story").setPlainText("Heard from the door.")
    school.click("Leave")
    assert "changes that are not saved" in school.text()
    school.click("Cancel")
    school.click("Save in the lesson")
    show(school, "Lessons")
    school.click("Copy to a USB stick")
    school.pick(path := tmp_path / "monday.mslesson")
    (case,) = read_lesson(path, default_policy()).cases
    assert (case.title, case.story) == ("<b>{Noisy}", "Heard from the door.")
    assert case.assess(default_policy()).action == "refer_now"
    assert school.window.size().toTuple() == (1024, 600)


def test_closing_the_window_keeps_the_labs_case_and_its_film_until_it_is_saved(school, launch):
    school.click("New case")
    school.fill("Breath count", "52")
    school.page.lab.experiment.analyses.give("xray", Sample(data=encoded(drawn_film())))
    school.window.close()
    school.wait(school.window.isHidden)
    app = launch()
    app.click("Training, without an account")
    assert "Not saved yet." in app.text()
    app.click("Save in the lesson")
    app.fill("Title", "Kept")
    app.click("Save in the lesson")
    case = app.page.classroom.lesson.cases[-1]
    assert case.given["breaths_per_minute"] == 52 and "xray" in case.clips
    assert "Saved." in app.text()
    app = launch()
    app.click("Training, without an account")
    assert not app.page.lab.has_unsaved_work


def test_locking_keeps_a_changed_case_in_its_place_until_it_is_discarded(app):
    app.click("Training")
    app.click("Move down")
    app.click("Show in the lab")
    app.fill("Breath count", "61")
    app.window.lock()
    app.settle()
    app.sign_in()
    app.click("Training")
    lab = app.page.lab
    assert lab.menu.value == 1 and lab.experiment.case.given["breaths_per_minute"] == 61
    lab.forms.setCurrentIndex(2)
    app.click("Use at this site")
    app.click("Discard")
    app.click("Training")
    assert not app.page.lab.has_unsaved_work


def test_the_labs_printed_sums_add_up_under_every_preset(school):
    show(school, "Lab")
    lab = school.page.lab
    lab.experiment.set_age("45", "years")
    for name, score in (("xray", 0.94), ("cough", 0.57)):
        lab.experiment.invent(name, score)
    for preset in lab.weights.presets.values():
        preset.click()
        *parts, total = (row[1].strip("\u202c") for row in lab.result.chart.rows)
        assert sum(float(p[-4:]) for p in parts if "≈" in p) == pytest.approx(float(total))


def test_an_administrator_takes_the_labs_weights_to_the_site(app):
    app.click("Training")
    show(app, "Lab")
    app.page.lab.forms.setCurrentIndex(2)
    app.page.lab.weights.presets["balanced"].click()
    app.click("Use at this site")
    assert app.find("Cough sound").value() == 25 and app.find("Preview and save")


def test_a_trainee_counts_a_trainers_video_and_learns_the_error(school, tmp_path):
    show(school, "Counting")
    school.fill("Your name", "Amina")
    school.click("Add a video")
    school.pick(write_video(tmp_path / "a.mp4"))
    school.fill("Months", "18")
    school.fill("True breaths a minute", "42")
    school.click("Save")
    assert school.page.drill.child.source is school.page.classroom.lesson.cases[-1].video
    school.fill("Breaths a minute", "38")
    school.click("Chest indrawing? No")
    school.click("Check")
    assert "You counted 4 too few." in school.text() and "Your result is wrong." in school.text()
    show(school, "Marks")
    assert school.page.marks.trainees.rows[0][::4] == ("Amina", "4.0")


def test_a_quiz_is_taken_by_keyboard_and_marked(school):
    show(school, "Quiz")
    school.fill("Your name", "Amina")
    school.click("Start the quiz")
    quiz = school.page.quiz.quiz
    for position, question in enumerate(quiz.questions):
        right = question.options.index(question.answer)
        school.keys(str(1 + (right if position else not right)), Qt.Key.Key_Return)
    assert "Correct answers: 11 of 12." in school.text()
    (attempt,) = marks.kept().attempts
    assert sum(mark.right for mark in attempt.marks) == 11


def test_a_practice_visit_goes_through_the_real_screens_and_stores_nothing(school, home):
    school.page.classroom.lessons["counting"] = Lesson(
        title="", cases=shipped()["counting"].cases[1:2]
    )
    show(school, "Practice visit")
    school.click("New visit")
    assert school.visible(ChildView) and "52" not in school.text()
    for height, least, most in ((768, 200, 260), (600, 90, 104)):
        school.window.resize(1024, height)
        school.settle()
        assert least <= school.visible(ChildView)[0].height() <= most
    school.fill("Name (optional)", "Invented")
    school.fill("Months", "18")
    school.click("Next")
    school.answer()
    school.answer({"cough": True, "cough_days": 3})
    school.fill("Breaths a minute", "51")
    school.click("Show the result")
    school.answer()
    school.click("Show the result")
    assert "Your result is right." in school.text() and "Amoxicillin: 500 mg" in school.text()
    school.click("Done")
    assert not home.exists()
    assert school.window.size().toTuple() == (1024, 600)


@pytest.mark.parametrize("language", ["en", "ar"])
def test_the_projector_cuts_nothing_off_even_of_the_longest_case(launch, language):
    set_preference("language", language)
    app, text = launch(), ("Words of a trainer. " * 30)[:LONGEST_TEXT]
    longest = Case(
        story=text,
        point=text,
        account=text,
        given={"age_months": 18, "cough": True, "wheeze": True, "breaths_per_minute": 52},
        scores={"cough": 0.5},
        clips={"xray": (Clip(encoded(drawn_film())),)},
        ask=TOPICS,
    )
    cases = (longest, shipped()["signals"].cases[2])
    results = [
        longest.assess(default_policy(), longest_signals()),
        *assess_cases(cases[1:], default_policy()),
    ]
    quiz = Quiz(questions(cases, results, Random(0)))
    projector = Projector(app.window, quiz, app.window.background)
    projector.showNormal()
    projector.resize(1024, 768)
    for _ in range(2 * len(quiz.questions)):
        app.breathe()
        for label in filter(QLabel.isVisible, projector.findChildren(QLabel)):
            assert projector.rect().contains(label.mapTo(projector, label.rect().bottomRight()))
            assert label.heightForWidth(label.width()) <= label.height(), label.text()
        assert quiz.question.hidden or projector.slide.findChild(FilmPicture)
        assert projector.type_px >= (14 if quiz.question.case is longest else 22)
        QTest.keyClick(projector, Qt.Key.Key_Space)
    assert quiz.is_last and quiz.is_answered
    set_preference("language", "en")
    launch()


def test_a_child_who_had_a_fit_is_not_drawn_convulsing(school):
    school.choose("Lesson", "Danger signs and referral")
    school.click("Projector")
    assert school.page.projector.slide.findChild(ChildView)


def longest_signals():
    return {"xray": used("xray", 0.3), "speech": used("speech", 0.3)}


def test_the_room_fits_a_small_screen_in_every_language(launch):
    for language in (*SHIPPED, "en"):
        set_preference("language", language)
        app = launch()
        app.page.teaching_wanted.emit()
        app.settle()
        assert app.window.size().toTuple() == (1024, 600), language


def test_a_synthesised_noise_reaches_the_speaker_and_stops_off_its_page(room):
    facts = room("""
        from PySide6.QtWidgets import QApplication
        from tests.gui.driver import Driver
        qt, app = QApplication([]), Driver()
        app.click("Training, without an account")
        app.page.tabs.setCurrentWidget(app.page.drill.parent())
        app.click("Stridor")
        def hear(seconds):
            recorder = Recorder(longest_s=60)
            recorder.start()
            heard, _ = listen(recorder, lambda: recorder.seconds > seconds)
            recorder.stop()
            return float(np.abs(heard[len(heard) // 3 :]).max())
        loud = hear(6)
        app.page.tabs.setCurrentIndex(0)
        app.settle()
        report(loud=loud, after=hear(1.5))
        app.close()
    """)
    assert facts["loud"] > 0.1 and facts["after"] < 0.01
