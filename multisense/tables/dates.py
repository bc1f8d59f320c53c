"""Dates as people type them. The order of day and month is given or evident, never guessed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from typing import Literal

from multisense.errors import InputError
from multisense.message import Message, say
from multisense.tables.values import LONGEST_VALUE, plain, quoted

DateOrder = Literal["day-first", "month-first"]
DATE_ORDERS: tuple[DateOrder, ...] = ("day-first", "month-first")

_MONTHS = (
    "january janvier enero janeiro januari जनवरी يناير",
    "february février fevrier febrero fevereiro februari फरवरी फ़रवरी فبراير",
    "march mars marzo março machi मार्च مارس",
    "april avril abril aprili अप्रैल أبريل",
    "may mai mayo maio mei मई مايو",
    "june juin junio junho juni जून يونيو",
    "july juillet julio julho julai जुलाई يوليو",
    "august août aout agosto agosti अगस्त أغسطس",
    "september septembre septiembre setembro septemba सितंबर सितम्बर سبتمبر",
    "october octobre octubre outubro oktoba अक्टूबर अक्तूबर أكتوبر",
    "november novembre noviembre novembro novemba नवंबर नवम्बर نوفمبر",
    "december décembre decembre diciembre dezembro desemba दिसंबर दिसम्बर ديسمبر",
)
_TIME_OF_DAY = re.compile(r"(?<=\d)(?:t|,? )\d\d?:\d\d.*")
_FILLER = re.compile(r"^(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b|\bde\b")
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th|er)\b")
_FIRST_YEAR, _LAST_YEAR = 1880, 2200
_THIS_RELEASE = 2027
"""Places a two-digit year even where the clock has gone back."""


def read_date(name: str | Message, cell: object, order: DateOrder | None = None) -> date:
    """The day that the cell names, as `2026-11-28`, `28/11/2026` or `28-Nov-26` do.

    Without `order`, `03/04/2026` raises an `InputError`. A time of day is dropped.
    """
    readings = possible_dates(cell)
    if order in readings:
        return readings[order]
    if not order and len(days := set(readings.values())) == 1:
        return days.pop()
    if readings and not order:
        raise InputError(
            say(
                "{name} is {value}, which could be day first or month first: "
                "write it as {example}.",
                name=name,
                value=quoted(cell),
                example="2026-11-28",
            )
        )
    raise InputError(
        say(
            "{name} cannot be {value}: write a date, as in {example}.",
            name=name,
            value=quoted(cell),
            example=write_date(date(2026, 11, 28), order),
        )
    )


def write_date(day: date, order: DateOrder | None) -> str:
    """The text that `read_date` reads back as `day` under the same order."""
    return day.strftime({"day-first": "%d/%m/%Y", "month-first": "%m/%d/%Y", None: "%F"}[order])


def evident_order(cells: Iterable[object]) -> DateOrder | None:
    """The one order that a column's dates allow; None if they allow both, or contradict."""
    shown = {next(iter(r)) for r in map(possible_dates, set(cells)) if len(r) == 1}
    return shown.pop() if len(shown) == 1 else None


def possible_dates(cell: object) -> dict[DateOrder, date]:
    """What the cell means under each order that makes a date of it. Empty if it is no date."""
    text = plain(cell)
    text = _TIME_OF_DAY.sub("", text) if len(text) <= LONGEST_VALUE else ""
    parts = re.findall(r"[0-9]+|[^0-9\s/.,-]+", _ORDINAL.sub("", _FILLER.sub("", text)))
    if len(parts) != 3:
        return {}
    first, second, third = parts
    if len(first) == 4 and first.isdecimal():
        layouts = [(first, second, third)] * 2
    elif not second.isdecimal():
        layouts = [(third, second, first)] * 2
    elif not first.isdecimal():
        layouts = [(third, first, second)] * 2
    else:
        layouts = [(third, second, first), (third, first, second)]
    readings = {}
    for order, (year, month, day) in zip(DATE_ORDERS, layouts, strict=True):
        with suppress(ValueError, OverflowError):
            readings[order] = date(_year(year), _month(month), int(day))
    return readings


def _year(text: str) -> int:
    year = int(text)
    if len(text) == 2:
        latest = max(datetime.now().astimezone().year, _THIS_RELEASE) + 1
        return latest - (latest - year) % 100
    if not _FIRST_YEAR <= year <= _LAST_YEAR:
        raise ValueError(text)
    return year


def _month(text: str) -> int:
    if text.isdecimal():
        return int(text)
    (month,) = (
        number
        for number, names in enumerate(_MONTHS, 1)
        if any(name == text or (len(text) >= 3 and name.startswith(text)) for name in names.split())
    )
    return month
