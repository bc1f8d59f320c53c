from datetime import date, timedelta

import pytest

from multisense.errors import InputError
from multisense.records.calendars import Calendar, Month


@pytest.mark.parametrize(
    ("calendar", "year", "number", "first"),
    [
        (Calendar.ETHIOPIAN, 2000, 1, "2007-09-12"),  # The millennium.
        (Calendar.ETHIOPIAN, 2016, 1, "2023-09-12"),  # After a leap year.
        (Calendar.ETHIOPIAN, 2017, 1, "2024-09-11"),
        (Calendar.ETHIOPIAN, 2017, 5, "2025-01-09"),  # Timkat, 11 Tir, was 19 January.
        (Calendar.NEPALI, 2072, 1, "2015-04-14"),  # The earthquake, 12 Baisakh, was 25 April.
        (Calendar.NEPALI, 2081, 1, "2024-04-13"),
        (Calendar.NEPALI, 2082, 1, "2025-04-14"),
        (Calendar.NEPALI, 2082, 4, "2025-07-17"),  # The start of a fiscal year.
        (Calendar.GREGORIAN, 2024, 3, "2024-03-01"),
    ],
)
def test_months_start_on_known_days(calendar, year, number, first):
    month, day = Month(calendar, year, number), date.fromisoformat(first)
    assert (month.first, calendar.month_of(day)) == (day, month)
    assert calendar.month_of(day - timedelta(1)) == month.plus(-1)


@pytest.mark.parametrize("calendar", Calendar)
def test_every_day_lies_in_its_month(calendar):
    for day in (date(2026, 1, 1) + timedelta(n) for n in range(0, 800, 2)):
        month = calendar.month_of(day)
        assert month.first <= day <= month.last


def test_pagume_is_reported_with_the_twelfth_month():
    nehase = Month(Calendar.ETHIOPIAN, 2015, 12)
    assert (nehase.word, (nehase.last - nehase.first).days + 1) == ("Nehase", 36)


@pytest.mark.parametrize(
    ("calendar", "now"),
    [("gregorian", "2026-03"), ("ethiopian", "2018-07"), ("nepali", "2082-12")],
)
def test_only_a_month_of_the_sites_calendar_that_has_begun_is_taken(store, set_time, calendar, now):
    set_time("2026-03-20T12:00+00:00")
    store.calendar.use(Calendar(calendar))
    month = store.calendar.month(now)
    assert month == store.calendar.this_month()
    others = {"2026-03", "2018-07", "2082-12", "0000-01", "9999-12", month.plus(1).name} - {now}
    for name in others:
        with pytest.raises(InputError, match=f"this is {now}"):
            store.calendar.month(name)
    with pytest.raises(InputError, match="YYYY-MM"):
        store.calendar.month("2018-13")
