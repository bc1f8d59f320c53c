from datetime import date

import pytest

from multisense.clinic.work import Task, todays_work
from multisense.errors import InputError
from multisense.records import clock
from multisense.records.bundle import import_bundle
from multisense.records.clock import ClockError
from multisense.records.search import Filter
from tests.records.clinic import HIGH, LOW, PASSPHRASE, save

WRONG = ["2000-01-01T00:05+00:00", "2037-06-01T12:00+00:00"]


@pytest.fixture
def first(store, set_time):
    set_time("2026-03-02T12:00+00:00")
    return save(store, screening=HIGH)


@pytest.mark.parametrize("reading", WRONG)
def test_an_impossible_clock_is_not_believed_until_the_date_is_given(
    store, first, set_time, reading
):
    set_time(reading)
    for needs_the_date in (
        lambda: store.screenings.save(LOW, patient_id=first.patient_id),
        lambda: save(store, on=date.fromisoformat(reading[:10])),
        store.search.follow_ups,
        store.dashboard,
    ):
        with pytest.raises(ClockError, match="last used on 2026-03-02"):
            needs_the_date()
    assert store.screenings.review(first.id, agrees=True).additions[-1].at.year == 2026
    store.clock.confirm(date(2026, 3, 6))
    second = save(store, "Other")
    assert (second.at.date(), store.clock.doubt()) == (date(2026, 3, 6), None)
    assert store.search.find(Filter(since=date(2026, 3, 5))).items == [second]
    assert [record.id for record in store.search.follow_ups().items] == [first.id]


@pytest.mark.parametrize("reading", WRONG)
def test_a_new_store_doubts_it_too(store, set_time, reading):
    set_time(reading)
    assert store.clock.doubt().impossible
    with pytest.raises(InputError):
        store.clock.confirm(date(2000, 1, 1))


@pytest.mark.parametrize(("day", "asks"), [("04-20", False), ("09-01", True), ("02-01", True)])
def test_weeks_in_a_drawer_are_normal_and_a_possible_date_is_only_asked(
    store, first, set_time, day, asks
):
    set_time(f"2026-{day}T12:00+00:00")
    assert bool(store.clock.doubt()) == asks
    assert str(save(store).at.date()) == f"2026-{day}"


def test_what_arrives_under_a_wrong_clock_is_in_the_next_bundle(
    store, first, laptop, pack, set_time
):
    save(field := laptop("Juma"), "Brought")
    stick = pack(field)
    set_time(WRONG[0])
    import_bundle(store, stick, PASSPHRASE)
    set_time("2026-03-20T12:00+00:00")
    import_bundle(other := laptop("Other"), pack(store, since=date(2026, 3, 10)), PASSPHRASE)
    assert [record.patient.name for record in other.search.every()] == ["Brought"]


@pytest.mark.parametrize("reading", WRONG)
def test_a_misdated_visit_closes_and_hides_nothing_and_is_corrected(
    store, first, set_time, monkeypatch, reading
):
    with monkeypatch.context() as believed:  # As format 1 did.
        believed.setattr(clock, "doubt", lambda db: None)
        believed.setattr(clock, "set_setting", lambda *_: None)
        set_time(reading)
        again = store.screenings.save(HIGH, patient_id=first.patient_id)
        other = save(store, "Other", HIGH)
    set_time("2026-03-06T12:00+00:00")
    assert store.search.follow_ups().total == 3
    assert [visit.id for visit in store.patients.visits(first.patient_id)] == [first.id, again.id]
    assert todays_work(store).counts[Task.WRONG_DATE] == 2
    store.screenings.redate(again.id, date(2026, 3, 5))
    other = store.screenings.redate(other.id, date(2026, 3, 5))
    assert (other.due, other.patient.age_months(date(2026, 3, 5))) == (date(2026, 3, 8), 18)
    assert (store.search.follow_ups().total, todays_work(store).counts[Task.WRONG_DATE]) == (0, 0)


def test_a_visit_entered_later_keeps_its_own_day_and_place(store, first):
    paper = store.screenings.save(HIGH, patient_id=first.patient_id, on=date(2026, 2, 20))
    assert (paper.at.date(), paper.due) == (date(2026, 2, 20), None)
    visits = store.patients.visits(first.patient_id)
    assert [(visit.id, visit.due) for visit in visits] == [(paper.id, None), (first.id, first.due)]
    for day, cause in ((date(2026, 3, 3), "future"), (date(1970, 1, 1), "cannot be dated")):
        with pytest.raises(InputError, match=cause):
            store.screenings.redate(paper.id, day)
