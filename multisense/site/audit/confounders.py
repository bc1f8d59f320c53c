"""A confounder's cells as groups of rows: by value, by tenth of a number, or by month."""

import math
import re
from collections.abc import Sequence
from datetime import date, timedelta

import numpy as np
from msgspec import Struct

from multisense.errors import InputError
from multisense.site.audit.bootstrap import Codes, Flags, Floats
from multisense.tables.dates import evident_order, possible_dates
from multisense.tables.values import is_blank, plain, quoted, read_number

EMPTY = "(empty)"
_MONTH_ALONE = re.compile(r"(\d{4})[-/](\d\d?)|(\d\d?|[^\d\s/-]{3,})[-/ ](\d{4}|(?<=\D.)\d\d)")
"""`2025-05`, `05/2025` or `May-25`."""
_SPREADSHEET_DAY = re.compile(r"(4\d{4})(?:[.,]\d+)?")
"""What a date from 2009 to 2036 becomes when its cell loses its format."""
_BINS = 10
_MOST_UNBINNED = 12
"""Distinct numbers, so that months stay months."""
_LEAST_NUMERIC = 0.9
"""The share of filled cells. A few such as "90+" or "unknown" do not turn ages into names."""


class Grouping(Struct, frozen=True):
    codes: Codes
    names: list[str]


class Confounder(Struct, frozen=True):
    groupings: dict[str, Grouping]
    """By what the rows are grouped. The first gives the strata."""
    numbers: Floats | None
    """NaN where a cell holds none."""
    filled: Flags

    @property
    def strata(self) -> Grouping:
        return next(iter(self.groupings.values()))

    def only(self, rows: Flags) -> "Confounder":
        kept = {by: Grouping(each.codes[rows], each.names) for by, each in self.groupings.items()}
        numbers = None if self.numbers is None else self.numbers[rows]
        return Confounder(kept, numbers, self.filled[rows])


def confounder(name: str, cells: Sequence[object]) -> Confounder:
    seen: dict[object, int] = {}
    codes = np.array([seen.setdefault(cell, len(seen)) for cell in cells], dtype=np.intp)
    texts = [cell_text(cell) for cell in seen]
    numbers = np.array([number(text) for text in texts])
    filled = np.array([text != EMPTY for text in texts], dtype=bool)[codes]
    if days := _days(name, texts):
        groupings = {
            "month": _grouping([f"{day:%Y-%m}" if day else EMPTY for day in days], codes),
            "month of the year": _grouping([f"{day:%m}" if day else EMPTY for day in days], codes),
            "value": _grouping(texts, codes),
        }
        in_time = np.array([day.toordinal() if day else np.nan for day in days])
        return Confounder(groupings, in_time[codes], filled)
    numeric = ~np.isnan(numbers)
    if numeric[codes].sum() <= _LEAST_NUMERIC * filled.sum():
        return Confounder({"value": _grouping(texts, codes)}, None, filled)
    texts = [t if math.isnan(n) else f"{n:.15g}" for t, n in zip(texts, numbers, strict=True)]
    groupings = {"value": _grouping(texts, codes, numbers)}
    if len(set(numbers[numeric])) > _MOST_UNBINNED:
        groupings = {"tenth": _tenths(texts, numbers, codes)} | groupings
    return Confounder(groupings, numbers[codes], filled)


def joined(first: Confounder, second: Confounder) -> Confounder:
    """Such as age by sex."""
    a, b = first.strata, second.strata
    pairs, codes = np.unique(a.codes * len(b.names) + b.codes, return_inverse=True)
    names = [f"{a.names[p // len(b.names)]} × {b.names[p % len(b.names)]}" for p in pairs]
    return Confounder({"pair": Grouping(codes, names)}, None, first.filled & second.filled)


def number(text: str) -> float:
    """With a decimal point or comma, or as a percentage. NaN for anything else."""
    try:
        # Whether 1.250 is a decimal or thousands, a column of such keeps its order.
        value = read_number("", text.removesuffix("%"), highest=0)
    except InputError:
        return math.nan
    return value / 100 if text.endswith("%") else value


def cell_text(cell: object) -> str:
    """The cell as `plain` gives it, or `EMPTY`."""
    text = plain(cell)
    return EMPTY if text == "nan" or is_blank(text) else text


def _grouping(texts: Sequence[str], codes: Codes, order: Floats | None = None) -> Grouping:
    """`texts` and `order` go with the distinct cells, and `codes` says which each row has."""
    keys = np.zeros(len(texts)) if order is None else np.nan_to_num(order, nan=np.inf)
    names = list(dict.fromkeys(text for _, text in sorted(zip(keys.tolist(), texts, strict=True))))
    place = {name: position for position, name in enumerate(names)}
    return Grouping(np.array([place[text] for text in texts], dtype=np.intp)[codes], names)


def _tenths(texts: Sequence[str], numbers: Floats, codes: Codes) -> Grouping:
    known = np.sort(numbers[codes][~np.isnan(numbers[codes])])
    ends = np.unique(np.quantile(known, np.arange(1, _BINS + 1) / _BINS, method="lower"))
    starts = [known[0], *known[np.searchsorted(known, ends[:-1], "right")]]
    spans = [f"{start:.9g} to {end:.9g}" for start, end in zip(starts, ends, strict=True)]
    bins = np.searchsorted(ends, numbers)
    names = [spans[b] if b < len(spans) else text for b, text in zip(bins, texts, strict=True)]
    return _grouping(names, codes, bins.astype(float))


def _days(name: str, texts: Sequence[str]) -> list[date | None] | None:
    """Each cell's day, if the column holds dates. Dates that cannot be read raise an error."""
    serials = [_SPREADSHEET_DAY.fullmatch(text) for text in texts]
    if any(serials) and all(s or text == EMPTY for s, text in zip(serials, texts, strict=True)):
        return [s and date(1899, 12, 30) + timedelta(int(s[1])) for s in serials]
    written = {text: _first_of_month(text) for text in texts if text != EMPTY}
    readings = {text: possible_dates(whole) for text, whole in written.items()}
    unread = [text for text, days in readings.items() if not days]
    if not readings or (2 * len(unread) > len(readings) and "date" not in name.split("_")):
        return None
    # Taken for names or numbers, they would let a score that knows only the season pass.
    column, advice = f"the column {quoted(name)}", "Write them as 2025-03-14."
    if len(unread) > (1 - _LEAST_NUMERIC) * len(readings):
        raise InputError(f"{column} should hold dates, but has {quoted(unread[0])}. {advice}")
    order = evident_order(written.values())
    if not order and (unclear := [t for t, r in readings.items() if len(set(r.values())) > 1]):
        raise InputError(
            f"the dates in {column}, such as {min(unclear)}, could be day first or month first. "
            + advice
        )
    days = {t: r[order] if order in r else min(r.values()) for t, r in readings.items() if r}
    return [days.get(text) for text in texts]


def _first_of_month(text: str) -> str:
    if not (found := _MONTH_ALONE.fullmatch(text)):
        return text
    year, month = found[1] or found[4], found[2] or found[3]
    return f"{year}-{month}-01" if month.isdecimal() else f"1 {month} {year}"
