"""The trainer's job."""

import pytest

from multisense.gui.teaching.cases import cases
from multisense.policy import default_policy

LESSONS = [
    ("HIGH", "see_clinician"),
    ("HIGH", "treat_and_review"),
    ("URGENT", "refer_now"),
    ("HIGH", "see_clinician"),
    ("MODERATE", "see_clinician"),
    ("MODERATE", "see_clinician"),
    ("MODERATE", "home_care"),
    ("LOW", "complete_assessment"),
    ("MODERATE", "complete_assessment"),
    ("URGENT", "refer_now"),
]


@pytest.fixture
def room(launch):
    app = launch()
    app.click("Training, without an account")
    return app


def test_each_case_ends_as_its_lesson_says():
    results = [case.assess(default_policy()) for case in cases()]
    assert [(result.band, result.action) for result in results] == LESSONS


def test_weights_stay_normalised_and_cannot_lower_a_floor(room):
    lab = room.page.lab
    room.choose("Invented case", "A danger sign with a low score")
    for name, percent in (("xray", 100), ("xray", 70), ("speech", 35), ("symptoms", 0)):
        lab.weights.lines.sliders[name].setValue(percent)
        room.settle()
        assert sum(lab.weights.profile.weights.values()) == pytest.approx(1)
        assert lab.assessment.band == "URGENT"
    assert "a safety rule keeps the band at URGENT" in room.text()


def test_switching_a_signal_off_is_not_scoring_it_zero(room):
    lab = room.page.lab
    room.choose("Invented case", "No X-ray in the village")
    lab.presets["base"].click()
    without = lab.assessment.fusion.score
    assert "The score is 0.23 below HIGH." in room.text()
    room.click("Chest X-ray")
    assert lab.assessment.fusion.score == pytest.approx(without * 0.6)
    assert lab.chart.rows[-1][3] == pytest.approx(without * 0.6)
    lab.presets["image-dominant"].click()
    assert lab.assessment.fusion.score == pytest.approx(without * 0.45)


def test_the_quiz_counts_right_answers(room):
    room.tab("Quiz")
    for position in range(len(LESSONS)):
        room.click("What do you do? Refer now")
        if position < len(LESSONS) - 1:
            room.click("Next")
    assert "Correct answers: 2 of 10." in room.text()


def test_the_trainers_own_words_reach_the_lab_and_nothing_is_stored(room, home):
    room.tab("Spoken account")
    room.find("Transcript").setPlainText("I have a cough but no fever.")
    room.wait(room.page.to_lab.isEnabled)
    room.click("Show in the lab")
    assert room.page.lab.assessment.signals["speech"].score == pytest.approx(2 / 6)
    assert not home.exists()
