"""A visit from its first answer to the store, with no window."""

import subprocess
import sys

import pytest

from multisense.clinical.signals import Status
from multisense.pathways.sample import Sample
from multisense.records.rescoring import rescore
from multisense.visit.draft import Draft
from tests.cases import screened, used, well


@pytest.fixture
def scoring(monkeypatch):
    """Every sample scores 0.5, with no model."""
    monkeypatch.setattr(
        "multisense.pathways.registry.analyse",
        lambda name, sample, age, sex: used(name, 0.5, transcript=sample.text),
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
