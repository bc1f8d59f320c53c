"""A visit from its first answer to the store, with no window."""

import subprocess
import sys
from datetime import date, timedelta

import pytest

from multisense.clinical.signals import Status
from multisense.pathways.sample import Sample
from multisense.records.rescoring import rescore
from multisense.visit import steps
from multisense.visit.draft import Draft, today
from multisense.visit.steps import Progress
from tests.cases import screened, used, well


@pytest.fixture
def scoring(monkeypatch):
    """Every sample scores 0.5, with no model."""
    monkeypatch.setattr(
        "multisense.pathways.registry.analyse",
        lambda name, sample, age, sex, **_: used(name, 0.5, transcript=sample.text),
    )


def resumed(store):
    return Draft.stored(store.drafts.unfinished()[0])


def test_a_visit_loads_no_qt():
    script = "import sys, multisense.visit.state; sys.exit('PySide6' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_format_1_draft_opens_with_its_recording(store, begin, save, scoring):
    state = {
        "started": "2026-11-02",
        "typed": {"name": "Baraka", "years": "", "months": "18", "breaths_per_minute": "52"},
        "chosen": {"cough": True, "stridor": True, "breathlessness": "mild"},
        "consent": True,
        "step": "symptoms",
    }
    store.drafts.save("old", state)
    store.drafts.set_sample("old", "cough", cough := Sample(data=b"three coughs"))
    record = save(begin(resumed(store)))
    assert (record.patient.name, record.action) == ("Baraka", "refer_now")
    assert record.screening.assessment.answers.breaths_per_minute == 52
    assert record.at.date() == date(2026, 11, 2)
    assert store.screenings.samples(record.id) == {"cough": (cough,)}
    assert not store.drafts.unfinished()


def test_an_edit_survives_without_writing_the_recording_again(
    store, begin, runner, scoring, monkeypatch
):
    visit = begin()
    visit.type("months", "18")
    visit.analyses.give("speech", Sample(data=b"spoken"))
    runner.run()
    monkeypatch.delattr(type(store.drafts), "set_sample")
    visit.analyses.give("speech", edited := Sample(data=b"spoken", text="She coughs."))
    runner.run()
    assert begin(resumed(store)).analyses.samples == {"speech": edited}


def test_the_summary_is_written_only_when_the_visit_is_saved(begin, monkeypatch):
    monkeypatch.delattr("multisense.screening.template_summary")
    visit = begin()
    visit.type("months", "18")
    visit.choose("stridor", True)
    assert visit.assessment.action == "refer_now"


def test_the_window_and_the_library_correct_an_age_alike(store, begin, save, scoring):
    signals = {"cough": used("cough", 0.9), "xray": used("xray", 0.1)}
    first, second = (
        store.screenings.save(screened(well(360), **signals), {"xray": Sample(data=b"film")})
        for _ in range(2)
    )
    visit = begin(Draft.correcting(first))
    visit.type("years", "40")
    corrected = save(visit).screening.assessment
    assert corrected == rescore(store, second.id, "", answers=well(480)).screening.assessment
    assert corrected.signals["xray"].score == 0.5
    assert corrected.signals["cough"].status is Status.REFUSED
    assert "not kept" in str(corrected.signals["cough"].reason)


def deny(visit, step):
    visit.deny(question.name for question in steps.questions(visit, step))


def test_a_whole_visit_and_its_follow_up(begin, save):
    visit = begin(Draft(started=today() - timedelta(days=3)))
    visit.type("months", "18")
    assert steps.steps(visit) == ["patient", "danger", "symptoms", "breathing", "result"]
    visit.choose("stridor", False)
    assert steps.progress(visit, "danger") is Progress.OPEN
    deny(visit, "danger")
    assert steps.progress(visit, "danger") is Progress.COMPLETE
    visit.choose("cough", True)
    deny(visit, "symptoms")
    assert steps.progress(visit, "symptoms") is Progress.OPEN
    visit.measure("cough_days", "3")
    visit.measure("breaths_per_minute", "52")
    assert steps.progress(visit, "breathing") is Progress.FINDING
    assert steps.must_stop(visit)
    deny(visit, "result")
    first = save(visit)
    assert [course.dose_mg for course in first.screening.assessment.treatment] == [500]

    visit = begin(Draft.following(first))
    assert visit.draft.carried == {"previous_breaths_per_minute": 52, "on_antibiotic": True}
    assert {"progress", "medicine_taken"} <= {q.name for q in steps.questions(visit, "follow_up")}
    visit.choose("progress", "better")
    visit.measure("breaths_per_minute", "30")
    for step in ("danger", "symptoms", "result"):
        deny(visit, step)
    second = save(visit)
    assert (second.action, second.screening.assessment.treatment) == ("home_care", ())
    assert second.patient == first.patient


def test_a_visit_of_months_ago_answers_nothing_today(store, begin):
    pneumonia = screened(well(cough=True, breaths_per_minute=52))
    old = store.screenings.save(pneumonia, on=today() - timedelta(days=60))
    assert begin(Draft.following(old)).draft.carried == {}


def test_none_of_these_keeps_a_ticked_sign(begin):
    visit = begin(Draft(typed={"months": "18"}, chosen={"stridor": True}))
    deny(visit, "danger")
    assert (visit.value("stridor"), visit.value("grunting")) == (True, False)
    assert not steps.must_stop(visit)


def test_a_first_count_stands_until_a_second_is_possible(begin):
    visit = begin(Draft(typed={"weeks": "3"}, readings={"breaths_per_minute": "64"}))
    for second, action_is_referral in (("", True), ("999", True), ("50", False)):
        visit.measure_again("breaths_per_minute", second)
        assert (visit.assessment.action == "refer_now") is action_is_referral
        assert bool(visit.assessment.to_repeat) is action_is_referral


def test_a_correction_shows_a_whole_age_and_keeps_the_exact_one(store, begin):
    visit = begin(Draft.correcting(store.screenings.save(screened(well(18.09)))))
    assert (visit.draft.typed["months"], visit.assessment.answers.age_months) == ("18", 18.09)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ({"years": "2", "months": "6"}, {"age_months": 30}),
        ({"years": "1,5"}, {"age_months": 18}),
        ({"years": "6 months"}, {"age_months": 6}),
        ({"weeks": "5", "days": "2"}, {"age_days": 37}),
        ({"days": "0"}, {"age_days": 0}),
        ({"born": "03/04/2025"}, {"age_months": 20}),
        ({"born": "2026-10-05"}, {"age_days": 59}),
        ({"born": "4 Oct 2026"}, {"age_months": 2}),
        ({"months": "1"}, "weeks or days"),
        ({"years": "0"}, "give the months"),
        ({"years": "1", "months": "18"}, "under 12"),
        ({"years": "200"}, "not possible"),
        ({"days": "-3"}, "not possible"),
        ({"born": "11/28/2025"}, "28/11/2026"),
        ({"born": "2099-01-01"}, "not possible"),
    ],
)
def test_ages_as_typed_are_those_of_the_visits_day(begin, typed, expected):
    visit = begin(Draft(started=date(2026, 12, 3), typed=typed))
    if isinstance(expected, str):
        assert expected in str(visit.age_fault)
    else:
        assert (visit.age_fault, visit.draft.age("day-first")) == (None, expected)


@pytest.mark.parametrize("days", [3, 200])
def test_a_known_allergy_outlasts_the_illness_and_none_of_these(store, begin, days):
    allergic = screened(well(cough=True, penicillin_allergy=True))
    last = store.screenings.save(allergic, on=today() - timedelta(days))
    draft = Draft()
    draft.link(last.patient_id, last.patient)
    visit = begin(draft)
    visit.choose("cough", True)
    visit.measure("breaths_per_minute", "52")
    for step in ("danger", "symptoms", "result"):
        deny(visit, step)
    assert (visit.value("penicillin_allergy"), visit.assessment.treatment) == (True, ())


def test_a_child_who_is_worse_gets_the_first_injection_without_more_questions(store, begin):
    pneumonia = screened(well(cough=True, breaths_per_minute=52))
    visit = begin(Draft.following(store.screenings.save(pneumonia)))
    visit.choose("progress", "worse")
    assert "injection" in [step.id for step in visit.assessment.first_aid]
