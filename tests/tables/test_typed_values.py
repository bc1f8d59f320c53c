from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from multisense.errors import InputError
from multisense.tables.dates import DATE_ORDERS, evident_order, read_date, write_date
from multisense.tables.values import read_number, yes_or_no


@pytest.mark.parametrize(
    ("cell", "unit", "number"),
    [
        *((text, "°C", 38.5) for text in ("38,5", "٣٨٫٥", "۳۸٫۵", "३८.५", "３８．５", "38.5 ºC")),
        *((text, "°C", 38.5) for text in ("101.3 F", "101,3°F", "101.3℉", "\u200f38.5\xa0c", 38.5)),
        ("100.4F", "°C", 38),
        *((text, "months", 18) for text in ("1y 6m", "1 year, 6 months", "1 an et 6 mois", "18")),
        *((text, "months", 18) for text in ("mwaka 1 na miezi 6", "1.5 yrs", "१ साल ६ महीने")),
        ("1y6m", "years", 1.5),
        ("2 weeks 3 days", "days", 17),
        ("3200 g", "kg", 3.2),
        ("11,5 cm", "mm", 115),
        ("95 %", "%", 95),
        ("55/min", "/min", 55),
        ("4 mmol/L", "mmol/L", 4),
        ("−1e-2", "", -0.01),
    ],
)
def test_a_number_as_people_type_it(cell, unit, number):
    assert read_number("it", cell, unit) == number


@pytest.mark.parametrize(
    "cell", ["1y 6", "6m 1y", "1 6", "1y -6m", "6/12", "18 kg", "nan", "1e999", "1½", "2-3", True]
)
def test_an_unclear_number_is_refused(cell):
    with pytest.raises(InputError, match="age cannot be"):
        read_number("age", cell, "months")


def test_a_separator_is_a_decimal_one_only_where_thousands_are_impossible():
    assert read_number("it", "38,500", "°C", highest=45) == 38.5
    for cell, unit, highest in (("1,200", "months", 1500), ("3.200 g", "kg", 300)):
        with pytest.raises(InputError, match="could be a decimal or"):
            read_number("it", cell, unit, highest)


def test_yes_and_no():
    assert {yes_or_no(cell) for cell in ("१", "١", "1.0", 1.0, True, "Ndiyo", "نعم", "Yes.")} == {
        True
    }
    assert {yes_or_no(cell) for cell in ("०", "0,0", 0, "N", "Hapana", "नहीं")} == {False}
    assert {yes_or_no(cell) for cell in ("2", "0.5", "yse", "", None)} == {None}


@pytest.mark.parametrize(
    "cell",
    [
        *("2025-05-28", "28/05/2025", "5/28/25", "28.5.2025", "28-May-25", "May 28th, 2025"),
        *("28 de mayo de 2025", "٢٨/٠٥/٢٠٢٥", "२८ मई २०२५", "Wed, 28 May 2025 09:00"),
        *("2025-05-28T23:30:00+03:00", date(2025, 5, 28), datetime.fromisoformat("2025-05-28")),
    ],
)
def test_a_date_as_people_type_it(cell):
    assert read_date("it", cell) == date(2025, 5, 28)


def test_the_order_of_day_and_month_is_never_guessed():
    assert read_date("it", "03/04/2026", "day-first") == date(2026, 4, 3)
    assert read_date("it", "03/04/2026", "month-first") == date(2026, 3, 4)
    with pytest.raises(InputError, match="day first or month first"):
        read_date("it", "03/04/2026")
    with pytest.raises(InputError, match="as in 28/11/2026"):
        read_date("it", "12/25/2026", "day-first")
    assert evident_order(["03/04/2026", "", "2026-01-20", "13/04/2026"]) == "day-first"
    assert evident_order(["03/04/2026"]) is evident_order(["13/04/2026", "04/13/2026"]) is None


@pytest.mark.parametrize("cell", ["31/02/2026", "1.2.3", "45779", "28/11", "3 jui 2026", "1/2/202"])
def test_what_is_no_date_is_refused(cell):
    with pytest.raises(InputError, match="write a date"):
        read_date("it", cell, "day-first")


def test_a_two_digit_year_of_birth_is_in_the_past():
    assert read_date("it", "14/03/95").year == 1995


@given(st.dates(date(1900, 1, 1), date(2100, 1, 1)), st.sampled_from([*DATE_ORDERS, None]))
def test_a_written_date_is_read_back(day, order):
    assert read_date("it", write_date(day, order), order) == day
