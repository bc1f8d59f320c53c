"""Two things for a supervisor to look into: a worker's breath counts, and a village's pneumonia.

Each test gives the chance of so extreme a result where nothing is wrong. The thresholds were
chosen on simulated clinics by `tests/benchmarks/flags.py`.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import date, timedelta

import numpy as np
from msgspec import Struct, structs
from numpy.typing import NDArray
from sqlite_utils import Database

from multisense.message import Message, say
from multisense.records import search
from multisense.records.database import value
from multisense.records.figures import Figure
from multisense.records.search import Filter

BREATHS_THRESHOLD = 0.03
VILLAGE_THRESHOLD = 0.003

BREATHS_DAYS = 91
_LEAST_COUNTS = 10
"""Nobody is named on fewer."""
# Counting for 15, 30 or 60 s puts one count in five on a multiple of five, and up to one in five
# on a single number. These shares leave room besides for some honest rounding.
_HONEST_ON_FIVES, _HONEST_ON_ONE = 0.4, 0.3

RECENT_DAYS = 14
HISTORY_DAYS = 364 + 2 * RECENT_DAYS
_LEAST_USUAL_DAYS = 56
_CLUSTERING = 8
"""The negative binomial's size: cases come in families, so they vary more than by chance."""
_STRONGEST_SEASON = 2
"""A rise in the other villages excuses no more than this factor, or an epidemic would hide."""
_FEW = 5
"""Cases, added above and below the season's ratio to steady it in a small clinic."""


class Flag(Struct, frozen=True):
    kind: str
    """`breaths` or `village`."""
    name: str
    text: Message
    records: Filter


def flags(db: Database, since: date, until: date) -> list[Flag]:
    """Villages that stood out on any of these days, then workers as of the last."""
    return _village_flags(db, since, until) + _breath_flags(db, until)


def breaths_chance(counts: Mapping[float, int]) -> float:
    """`counts` has how often each rate was recorded."""
    total, on_fives = sum(counts.values()), sum(n for rate, n in counts.items() if rate % 5 == 0)
    if total < _LEAST_COUNTS:
        return 1.0
    return min(
        _binomial_tail(on_fives, total, _HONEST_ON_FIVES),
        _binomial_tail(max(counts.values(), default=0), total, _HONEST_ON_ONE),
    )


def village_chances(
    cases: NDArray[np.int_], days_known: NDArray[np.int_]
) -> list[tuple[float, int, float]]:
    """For each village: the chance, its cases in the last `RECENT_DAYS`, and the number expected.

    `cases` is villages by the last `HISTORY_DAYS`. `days_known` is how long each has had visits.
    The usual level leaves out the two weeks before the recent ones, where an outbreak may begin.
    """
    recent, earlier = cases[:, -RECENT_DAYS:].sum(1), cases[:, : -2 * RECENT_DAYS].sum(1) + 0.5
    days = np.minimum(days_known, HISTORY_DAYS) - 2 * RECENT_DAYS
    judged = days >= _LEAST_USUAL_DAYS
    usual = judged * earlier * RECENT_DAYS / np.maximum(days, 1)
    elsewhere = (recent[judged].sum() - recent * judged + _FEW) / (usual.sum() - usual + _FEW)
    expected = usual * np.clip(elsewhere, 1, _STRONGEST_SEASON)
    sizes = 1 / (1 / _CLUSTERING + 1 / earlier)  # A short history makes the level less sure.
    return [
        (_negative_binomial_tail(n, mean, size) if n > mean > 0 else 1.0, n, mean)
        for n, mean, size in zip(recent.tolist(), expected.tolist(), sizes.tolist(), strict=True)
    ]


def _breath_flags(db: Database, until: date) -> list[Flag]:
    # An adult's rate is near 20, and rightly often that very number.
    since = until - timedelta(BREATHS_DAYS - 1)
    wanted = Filter(since=since, until=until, figure=Figure.BREATHS_COUNTED)
    source, parameters = search.selection(db, wanted)
    sql = f"SELECT worker, breaths, count(*) {source} GROUP BY worker COLLATE NOCASE, breaths"
    counts: dict[bytes, Counter[float]] = defaultdict(Counter)
    names = {}
    for worker, rate, times in db.execute(sql, parameters):
        names[key := worker.encode().lower()] = worker
        counts[key][rate] = times
    found = []
    for key, rates in counts.items():
        if breaths_chance(rates) < BREATHS_THRESHOLD:
            commonest = sorted(rates.most_common(3))
            text = say(
                "{worker}: {n} of {total} breath counts are {rates}. Watch a count together.",
                worker=names[key],
                n=sum(times for _, times in commonest),
                total=rates.total(),
                rates=tuple(say("{text}", text=f"{rate:g}") for rate, _ in commonest),
            )
            theirs = structs.replace(wanted, worker=names[key])
            found.append(Flag("breaths", names[key], text, theirs))
    return found


def _village_flags(db: Database, since: date, until: date) -> list[Flag]:
    start = since - timedelta(HISTORY_DAYS - 1)
    sql = "SELECT min(day) FROM screenings WHERE village = ? AND voided = 0"
    names = dict(db.execute("SELECT folded, name FROM villages").fetchall())
    began = {v: date.fromisoformat(day) for v in names if (day := value(db, sql, v))}
    places = {village: place for place, village in enumerate(began)}
    cases = np.zeros((len(began), (until - start).days + 1), int)
    wanted = Filter(since=start, until=until, figure=Figure.PNEUMONIA)
    source, parameters = search.selection(db, wanted, "+village > ''")
    for village, day in db.execute(f"SELECT village, day {source}", parameters):
        cases[places[village], (date.fromisoformat(day) - start).days] += 1
    known = np.array([(since - day).days + 1 for day in began.values()], int)
    strongest: dict[str, tuple[float, int, float, date]] = {}
    for later in range((until - since).days + 1):
        results = village_chances(cases[:, later : later + HISTORY_DAYS], known + later)
        for village, result in zip(began, results, strict=True):
            if result[0] < strongest.get(village, (VILLAGE_THRESHOLD,))[0]:
                strongest[village] = (*result, since + timedelta(later))
    found = []
    for village, (_, n, expected, last) in sorted(strongest.items(), key=lambda item: item[1]):
        text = say(
            "{village}: {n} cases of pneumonia in the two weeks to {day}. Expected: {expected}.",
            village=names[village],
            n=n,
            day=str(last),
            expected=round(expected, 1),
        )
        first = last - timedelta(RECENT_DAYS - 1)
        theirs = structs.replace(wanted, village=names[village], since=first, until=last)
        found.append(Flag("village", names[village], text, theirs))
    return found


def _binomial_tail(at_least: int, tries: int, share: float) -> float:
    if at_least <= tries * share:
        return 1.0
    return sum(
        math.exp(_log_ways(k, tries - k) + k * math.log(share) + (tries - k) * math.log1p(-share))
        for k in range(at_least, tries + 1)
    )


def _negative_binomial_tail(at_least: int, mean: float, size: float) -> float:
    more = mean / (mean + size)
    below = sum(
        math.exp(_log_ways(k, size - 1) + k * math.log(more) + size * math.log1p(-more))
        for k in range(at_least)
    )
    return max(1 - below, 0)


def _log_ways(chosen: float, others: float) -> float:
    return math.lgamma(chosen + others + 1) - math.lgamma(chosen + 1) - math.lgamma(others + 1)
