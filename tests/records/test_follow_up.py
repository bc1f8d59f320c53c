"""Nobody is lost after the advice."""

from datetime import date

import pytest

from multisense.clinic.route_list import route_list
from multisense.clinic.work import Task, todays_work
from multisense.clinical.answers import Answers
from multisense.clinical.bands import Action
from multisense.errors import InputError
from multisense.records.events import Arrival, Course, Diagnosis
from multisense.records.search import Filter
from tests.cases import screened
from tests.records.clinic import HIGH, LOW, URGENT, save

UNFINISHED = screened(Answers(age_months=18, cough=True, breaths_per_minute=55))


@pytest.fixture(autouse=True)
def march(set_time):
    def go_to(day):
        set_time(f"2026-03-{day:02}T12:00+00:00")

    go_to(2)
    return go_to


def listed(store, **wanted):
    return [
        (job.task, job.record.patient.name) for job in todays_work(store, Filter(**wanted)).items
    ]


def test_only_an_answer_closes_a_referral(store, worker, march):
    record = save(worker, "a", URGENT)
    assert (record.due, listed(worker)) == (date(2026, 3, 3), [("seen_today", "a")])
    march(3)
    worker.screenings.save(LOW, follows=record.id)
    with pytest.raises(InputError, match="whether the patient arrived"):
        worker.screenings.close_follow_up(record.id, "Gone")
    assert listed(worker)[0] == ("referral", "a")
    march(4)
    assert worker.screenings.answer_referral(record.id, Arrival.UNREACHABLE).due.day == 5
    assert listed(worker) == []
    march(5)
    assert worker.screenings.answer_referral(record.id, Arrival.DID_NOT_GO, "No fare").due.day == 6
    told = {"diagnosis": Diagnosis.PNEUMONIA, "treatment": "Oxygen"}
    worker.screenings.answer_referral(record.code, Arrival.ARRIVED, **told)
    record = worker.screenings.answer_referral(record.id, Arrival.ARRIVED, course=Course.ADMITTED)
    assert (record.due, record.referral.note, record.referral.treatment) == (None, "", "Oxygen")
    assert (record.outcome.diagnosis, record.outcome.course) == ("unknown", "admitted")
    confirmed = store.screenings.answer_referral(record.id, Arrival.ARRIVED, **told)
    assert confirmed.outcome.diagnosis is Diagnosis.PNEUMONIA
    with pytest.raises(InputError, match="not referred"):
        worker.screenings.answer_referral(save(worker).id, Arrival.ARRIVED)


def test_the_action_taken_is_what_lists_and_counts_go_by(store, worker, march):
    own, raised, lowered = save(worker, "own"), save(worker, "raised"), save(worker, "low", URGENT)
    worker.screenings.disagree(own.id, "Looks ill", Action.REFER_NOW)
    store.screenings.review(raised.id, agrees=False, note="Bring her", action=Action.SEE_CLINICIAN)
    worker.screenings.disagree(lowered.id, "Refused", Action.HOME_CARE)
    raised = worker.screenings.disagree(raised.id, "She is well", Action.HOME_CARE)
    assert (raised.action, raised.action_taken) == ("home_care", "see_clinician")
    assert store.dashboard().total.referrals == 1
    assert [r.id for r in store.search.every(Filter(actions=(Action.REFER_NOW,)))] == [own.id]
    assert store.search.review_queue().items[0].id == own.id
    march(3)
    referrals = [("referral", "own"), ("referral", "raised")]
    assert listed(worker) == [*referrals, ("message", "raised"), ("check", "low")]
    noted = store.screenings.review(raised.id, agrees=False, note="And her card")
    assert noted.action_taken == "see_clinician"
    assert store.screenings.review(raised.id, agrees=True).action_taken == "home_care"


def test_an_earlier_choice_does_not_lower_a_corrected_referral(store):
    record = save(store, screening=HIGH)
    store.screenings.disagree(record.id, "Only a cold", Action.HOME_CARE)
    assert store.screenings.correct(record.id, URGENT).action_taken is Action.REFER_NOW


def test_a_message_is_unread_until_acknowledged_on_any_laptop(store, laptop, exchange, march):
    record = save(field := laptop("Juma"), "a")
    exchange(store, field)
    march(3)
    with pytest.raises(InputError, match="why"):
        store.screenings.review(record.id, agrees=False)
    store.screenings.review(record.id, agrees=False, note="Bring this child in today")
    exchange(store, field)
    (job,) = todays_work(field).items
    assert str(job.detail(date(2026, 3, 3))) == "Grace: Bring this child in today"
    field.screenings.acknowledge(record.id)
    store.screenings.review(record.id, agrees=True, note="Never mind")
    exchange(store, field)
    messages = store.screenings.open(record.id).messages
    assert [message.acknowledged_by for message in messages] == ["Juma", None]


def test_only_a_visit_that_assessed_the_patient_closes_a_check(store, march):
    first, unfinished = save(store, "a", HIGH), save(store, "b", UNFINISHED)
    assert (unfinished.follow_up, bool(unfinished.due)) == ("unfinished", True)
    march(5)
    second = store.screenings.save(UNFINISHED, follows=first.id)
    assert store.screenings.open(first.id).due == first.due
    store.screenings.correct(second.id, LOW)
    assert store.screenings.open(first.id).due is None
    store.screenings.void(second.id, "Her brother's")
    assert listed(store) == [("check", "a"), ("unfinished", "b")]


@pytest.mark.parametrize("course", Course)
@pytest.mark.parametrize("screening", [HIGH, URGENT])
def test_a_course_closes_the_follow_up(worker, screening, course):
    assert worker.screenings.record_course(save(worker, "a", screening).id, course).due is None


def test_a_death_shows_on_every_visit_and_is_counted_once(store):
    first = save(store, screening=URGENT)
    second = store.screenings.save(HIGH, follows=first.id)
    store.screenings.record_course(second.id, Course.DIED)
    assert [(r.died, r.due) for r in store.search.every()] == [(True, None)] * 2
    store.screenings.record_course(first.id, Course.DIED)
    assert (store.patients.suggest("amina"), store.dashboard().total.deaths) == ([], 1)
    assert store.patients.suggest("amina", dead_too=True)[0].died
    with pytest.raises(InputError, match="death"):
        store.screenings.void(second.id, "Entered twice")


def test_a_voided_screening_is_kept_and_counts_nowhere(store):
    record = store.screenings.void(save(store, screening=URGENT).id, "Entered twice")
    assert (store.search.find().total, store.search.review_queue().total) == (0, 0)
    assert (listed(store), store.dashboard().total.screenings, record.due) == ([], 0, None)
    assert store.search.find(Filter(voided=True)).items == [record]
    assert store.screenings.reinstate(record.id).due == date(2026, 3, 3)


def test_what_was_given_is_kept_with_its_time(store):
    record = store.screenings.record_given(save(store, screening=HIGH).id, "amoxicillin")
    assert record.given["amoxicillin"].date() == date(2026, 3, 2)
    assert store.screenings.record_given(record.id, "amoxicillin") == record
    assert store.screenings.record_given(record.id, "amoxicillin", False).given == {}
    assert save(store, given=record.given).given == record.given


def test_todays_work_is_filtered_paged_and_printed(store, worker, march):
    save(worker, "cold", LOW, village="Kisii")
    save(worker, "check", HIGH, village="Kisii")
    save(store, "<b>referred", URGENT, village="Awendo", caregiver="Mary", phone="0712")
    march(9)
    save(worker, "new")
    everything = [("referral", "<b>referred"), ("check", "check"), ("seen_today", "new")]
    assert listed(store) == everything
    assert listed(store, worker="Wanjiru", village="kisii") == everything[1:2]
    work = todays_work(store, offset=1, limit=1)
    assert ([job.task for job in work.items], work.total) == ([Task.CHECK], 3)
    assert str(work.items[0].detail(work.day)) == "Pneumonia · check the treatment · days late: 4"
    body = route_list(store, Filter(), "en", str).body
    places = [body.index(text) for text in ("Awendo", "&lt;b&gt;referred", "Mary", "0712", "Kisii")]
    assert (places, "cold" in body) == (sorted(places), False)
