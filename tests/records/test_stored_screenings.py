from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from multisense.clinical.bands import Action, Band
from multisense.clinical.signals import Status
from multisense.errors import InputError
from multisense.pathways.sample import Sample
from multisense.policy import default_policy, presets
from multisense.records.errors import ForbiddenError, NotFoundError, StoreError
from multisense.records.events import Course, Diagnosis
from multisense.records.patient import Patient, estimated_birth_date
from multisense.records.rescoring import rescore
from multisense.records.roles import Permission
from multisense.records.store import sign_in
from multisense.report.summary import Summary
from tests.cases import screened, used, well
from tests.records.clinic import COUGH, FILM, HIGH, LOW, PASSWORD, URGENT, save

NARRATIVE = Summary(text="In other words.", language="en", writer="a model")


def test_a_screening_is_there_after_a_restart(store):
    screening = screened(well(cough=True), xray=used("xray", 0.9, details={"heat_map": [[0.5]]}))
    samples = {"xray": FILM, "cough": COUGH, "lung": [COUGH, Sample(data=b"left")]}
    saved = save(store, "Zoë", screening, samples, consent=True, row_id="17", village="Kisii")
    store.lock()
    with sign_in("grace", PASSWORD) as again:
        record = again.screenings.open(saved.id)
        kept = again.screenings.samples(saved.id)
    assert record == saved
    assert (record.screening, record.worker, record.original.row_id) == (screening, "Grace", "17")
    assert kept == {"xray": (FILM,), "cough": (COUGH,), "lung": (COUGH, Sample(data=b"left"))}


@pytest.mark.parametrize("consent", [None, False])
def test_recordings_are_kept_only_with_consent(store, consent):
    record = save(store, samples={"xray": FILM, "cough": COUGH, "voice": COUGH}, consent=consent)
    store.screenings.correct(record.id, HIGH, samples={"speech": COUGH})
    assert store.screenings.samples(record.id) == {"xray": (FILM,)}
    assert record.consent is consent


def test_a_correction_is_added_and_the_original_stays(store):
    first = save(store, screening=screened(well(convulsions=None)), samples={"xray": FILM})
    assert first.action is Action.COMPLETE_ASSESSMENT
    retaken = Sample(data=b"a better film")
    record = store.screenings.correct(first.id, URGENT, "asked again", {"xray": retaken})
    assert (record.band, record.corrected) == (Band.URGENT, True)
    assert record.original == first.original
    assert [event.fact.reason for event in record.additions] == ["asked again"]
    assert store.search.find().items == [record]
    assert store.screenings.samples(first.id) == {"xray": (retaken,)}


def test_a_correction_wins_even_if_the_clock_was_set_back(store, set_time):
    record = store.screenings.correct(save(store).id, HIGH)
    set_time("2001-01-01T12:00+00:00")
    assert store.screenings.correct(record.id, URGENT).band is Band.URGENT


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE events SET author = 'nobody'",
        "DELETE FROM events",
        "UPDATE media SET data = NULL",
        "UPDATE audit SET account = 'nobody'",
        "DELETE FROM audit",
    ],
)
def test_the_database_itself_refuses_to_change_history(store, sql):
    save(store, samples={"xray": FILM})
    refused = pytest.raises(StoreError, match=r"never changes|Only erasure")
    with refused, store.session.writing(Permission.ADMINISTER) as db:
        db.execute(sql)


def test_a_narrative_is_shown_only_with_the_result_it_describes(store):
    first = save(store)
    told = store.screenings.add_narrative(first.id, NARRATIVE, version=first.version)
    assert told.screening.summary == NARRATIVE
    store.screenings.correct(first.id, URGENT)
    late = store.screenings.add_narrative(first.id, NARRATIVE, version=first.version)
    assert late.screening.summary == URGENT.summary


def test_disagreement_review_and_outcome_leave_the_advice(store):
    identifier = save(store).id
    store.screenings.disagree(identifier, "Looks very ill", Action.REFER_NOW)
    store.screenings.review(identifier, agrees=False, note="Right to refer")
    record = store.screenings.confirm_outcome(identifier, Diagnosis.PNEUMONIA, Course.ADMITTED)
    assert record.screening == LOW
    assert record.disagreement.action is Action.REFER_NOW
    assert (record.review.agrees, record.outcome.course) == (False, Course.ADMITTED)


def test_a_save_that_fails_leaves_nothing_and_keeps_the_draft(store):
    store.drafts.save("visit", {"step": 3})
    with pytest.raises(TypeError):
        save(store, samples={"xray": Sample(options={"bad": object()})}, draft_id="visit")
    assert store.search.find().total == 0
    assert store.patients.suggest("Amina") == []
    assert len(store.drafts.unfinished()) == 1


def test_bad_input_is_named(store):
    record, other = save(store), save(store, "Other")
    with pytest.raises(NotFoundError, match="nothing"):
        store.screenings.open("nothing")
    with pytest.raises(NotFoundError):
        store.screenings.save(LOW, patient_id=record.id)
    with pytest.raises(InputError, match="same patient"):
        store.screenings.save(LOW, follows=record.id, patient_id=other.patient_id)
    with pytest.raises(InputError, match="why"):
        store.screenings.disagree(record.id, "  ")
    with pytest.raises(InputError, match="limit"):
        save(store, "x" * 201)
    with pytest.raises(InputError, match="broken character"):
        save(store, "half \udc80")
    with pytest.raises(InputError, match="cannot be stored"):
        save(store, sex="unknown")
    assert store.search.find().total == 2


def test_a_file_name_that_is_not_unicode_does_not_lose_the_screening(store):
    record = save(store, samples={"xray": Sample(data=b"film", name="caf\udce9.png")})
    assert store.screenings.samples(record.id)["xray"][0].data == b"film"


def test_a_draft_comes_back_and_goes_with_the_save(store, worker):
    worker.drafts.set_sample("visit", "cough", COUGH)
    worker.drafts.set_sample("visit", "xray", FILM)
    worker.drafts.set_sample("visit", "xray", None)
    worker.drafts.save("visit", {"answers": {"cough": True}})
    with sign_in("Wanjiru", PASSWORD) as again:
        assert [d.state for d in again.drafts.unfinished()] == [{"answers": {"cough": True}}]
        assert again.drafts.samples("visit") == {"cough": (COUGH,)}
    assert store.drafts.unfinished() == []
    with pytest.raises(ForbiddenError):
        store.drafts.discard("visit")
    save(worker, draft_id="visit")
    assert (worker.drafts.unfinished(), worker.drafts.samples("visit")) == ([], {})


def test_a_stated_age_becomes_an_estimated_birth_date_and_never_replaces_a_known_one(store):
    guessed = save(store, screening=screened(well(24, sex="male")))
    assert guessed.original.age_estimated
    assert (guessed.patient.age_months(guessed.at.date()) // 1, guessed.patient.sex) == (24, "male")
    known = save(store, birth_date=date(2025, 3, 1))
    again = save(store, "Amina Y", patient_id=known.patient_id)
    assert (again.patient.birth_date, again.original.age_estimated) == (date(2025, 3, 1), False)


@given(st.integers(0, 1500), st.dates(date(2020, 1, 1), date(2040, 1, 1)))
def test_two_years_do_not_come_back_as_23_months(months, day):
    assert Patient(birth_date=estimated_birth_date(months, day)).age_months(day) // 1 == months


def test_a_child_turns_12_months_on_the_birthday():
    child, birthday = Patient(birth_date=date(2025, 3, 1)), date(2026, 3, 1)
    assert child.age_months(birthday) == 12
    assert 11.9 < child.age_months(birthday - timedelta(1)) < 12


def test_rescoring_uses_the_stored_signals(store):
    first = save(store, screening=screened(well(), xray=used("xray", 0.7)))
    policy = type(default_policy())(profile=presets()["image-dominant"])
    record = rescore(store, first.id, "new weights", policy=policy)
    assert (first.band, record.band) == (Band.LOW, Band.MODERATE)


def test_a_score_for_the_wrong_age_does_not_stay_in_use(store):
    first = save(store, screening=screened(well(360), cough=used("cough", 0.1)))
    record = rescore(store, first.id, "months, not years", answers=well(30))
    assert record.screening.assessment.signals["cough"].status is Status.REFUSED


def test_a_sample_that_a_correction_took_out_is_not_handed_out(store):
    both = screened(well(), xray=used("xray", 0.7), cough=used("cough", 0.1))
    first = save(store, screening=both, samples={"xray": FILM, "cough": COUGH}, consent=True)
    store.screenings.correct(first.id, screened(well(), xray=used("xray", 0.7)), "her brother's")
    assert store.screenings.samples(first.id) == {"xray": (FILM,)}
    retaken = Sample(data=b"her own")
    store.screenings.correct(first.id, both, "retaken", {"cough": retaken})
    assert store.screenings.samples(first.id, "cough") == {"cough": (retaken,)}


@pytest.mark.parametrize(("months", "stated"), [(8.5, 8), (8.5, 8.5), (367, 360)])
def test_a_corrected_age_keeps_a_birth_date_that_agrees_with_it(store, months, stated):
    first = save(store)
    known = Patient(birth_date=estimated_birth_date(months, first.at.date()))
    store.patients.update(first.patient_id, known)
    assert rescore(store, first.id, "from the card", answers=well(stated)).patient == known


def test_a_corrected_sex_reaches_the_patient(store):
    first = save(store, screening=screened(well(sex="male")))
    assert rescore(store, first.id, "a slip", answers=well(sex="female")).patient.sex == "female"


@pytest.mark.parametrize("change", [{"reanalyse": True}, {"answers": well(400)}])
def test_the_voice_is_scored_again_from_the_kept_account(store, monkeypatch, change):
    speech = used("speech", 0.2, transcript="I cough.")
    account = Sample(data=b"spoken", options={"patient": "A"})
    screening = screened(well(360), speech=speech, voice=used("voice", 0.1))
    first = save(store, screening=screening, samples={"speech": account}, consent=True)
    heard = {}

    def analyse(name, sample, age_months, **_):
        heard[name] = sample
        return used(name, 0.9)

    monkeypatch.setattr("multisense.pathways.registry.analyse", analyse)
    monkeypatch.setattr("multisense.packs.site_models.active_name", lambda name: "ours")
    record = rescore(store, first.id, "again", **change)
    assert record.screening.assessment.signals["voice"].score == 0.9
    assert (heard["voice"], heard["speech"].text) == (account, "I cough.")
