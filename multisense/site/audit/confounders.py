"""A confounder's cells as groups of rows: by value, by tenth of a number, or by month."""

import math
import re
from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from multisense.errors import InputError
from multisense.site.audit.bootstrap import Codes, Flags, Floats

EMPTY = "(empty)"
BLANKS = {"", "na", "n/a", "#n/a", "nan", "null", "-", "–", "—", "?"}
_NUMBER = re.compile(r"([-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d{1,3})?) ?(%?)")
_DATE = re.compile(r"(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})(?:[ t]\d.*)?")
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
    texts = [_text(cell) for cell in seen]
    numbers = np.array([number(text) for text in texts])
    filled = np.array([text != EMPTY for text in texts], dtype=bool)[codes]
    if months := _months(name, texts):
        groupings = {
            "month": _grouping([f"{m[0]}-{m[1]:02}" if m else EMPTY for m in months], codes),
            "month of the year": _grouping([f"{m[1]:02}" if m else EMPTY for m in months], codes),
            "value": _grouping(texts, codes),
        }
        in_time = np.array([m[0] * 372 + m[1] * 31 + m[2] if m else np.nan for m in months])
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
    found = _NUMBER.fullmatch(text[:64].replace("−", "-").lower()) if len(text) <= 64 else None
    value = float(found[1].replace(",", ".")) / (100 if found[2] else 1) if found else math.nan
    return value if math.isfinite(value) else math.nan


def _text(cell: object) -> str:
    text = "" if cell is None else " ".join(str(cell).casefold().split())
    return EMPTY if text in BLANKS else text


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


def _months(name: str, texts: Sequence[str]) -> list[tuple[int, ...] | None] | None:
    """Each cell's year, month and day, if the column holds dates."""
    found = {text: _DATE.fullmatch(text) for text in texts if text != EMPTY}
    dates = {text: tuple(map(int, match.groups())) for text, match in found.items() if match}
    if len(dates) <= _LEAST_NUMERIC * len(found):
        return None
    first, second, third = map(max, zip(*dates.values(), strict=True))
    if first > 31 and second <= 12 and third <= 31:
        order = (0, 1, 2)
    elif min(first, second) <= 12 < max(first, second) <= 31:
        order = (2, 1, 0) if second <= 12 else (2, 0, 1)
    elif third > 31:
        raise InputError(
            f"the dates in the column {name[:40]!r}, such as {min(dates)[:40]}, could be day "
            "first or month first. Write them as 2025-03-14."
        )
    else:  # Such as the version 1.2.3.
        return None
    return [tuple(dates[text][i] for i in order) if text in dates else None for text in texts]
