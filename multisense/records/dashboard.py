"""Every figure of supervision, in all and by month, week, village and worker."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from datetime import date, timedelta
from typing import TypeVar

from msgspec import Struct, field
from sqlite_utils import Database

from multisense.clinical.bands import Band
from multisense.records.calendars import Calendar, site_calendar
from multisense.records.figures import Figure
from multisense.records.search import Filter, selection

K = TypeVar("K")


class Counts(Struct):
    """A field for each `Figure`, and the screenings by their current band."""

    screenings: int = 0
    bands: dict[Band, int] = field(default_factory=lambda: dict.fromkeys(Band, 0))
    referrals: int = 0
    overdue: int = 0
    unreviewed: int = 0
    deaths: int = 0
    under_five: int = 0
    breaths_counted: int = 0
    pneumonia: int = 0
    pneumonia_under_five: int = 0
    arrived: int = 0
    medicine_advised: int = 0
    medicine_given: int = 0
    no_medicine_advised: int = 0
    given_unadvised: int = 0
    checks_due: int = 0
    checks_on_time: int = 0
    reviewed: int = 0
    agreed: int = 0

    def of(self, figure: Figure) -> int:
        return int(getattr(self, figure))


class Dashboard(Struct, frozen=True):
    total: Counts
    weeks: dict[date, Counts]
    """By Monday, in order. Weeks and months without a screening are left out."""
    villages: dict[str, Counts]
    """The busiest first. The empty name stands for patients without a village."""
    workers: dict[str, Counts]
    months: dict[str, Counts]
    """By `YYYY-MM` in `calendar`."""
    calendar: Calendar


def dashboard(db: Database, wanted: Filter, today: date) -> Dashboard:
    # Each screening comes as one number: its band's rank, and above that a bit for each figure.
    bits = " | ".join(f"({f.condition(today)} << {n})" for n, f in enumerate(Figure, 2))
    source, parameters = selection(db, wanted, particulars=True)
    rows = db.execute(f"SELECT day, village, worker, band | {bits} {source}", parameters).fetchall()
    days, villages, workers, kinds = list(zip(*rows, strict=True)) or [()] * 4
    calendar, dates = site_calendar(db), {day: date.fromisoformat(day) for day in set(days)}
    monday = {day: each - timedelta(each.weekday()) for day, each in dates.items()}
    month = {day: calendar.month_of(each).name for day, each in dates.items()}
    village = {"": ""} | dict(db.execute("SELECT folded, name FROM villages").fetchall())
    # The filter by worker ignores the case of ASCII letters, as `bytes.lower` does.
    spelt = {name.encode().lower(): name for name, _ in reversed(Counter(workers).most_common())}
    worker = {name: spelt[name.encode().lower()] for name in set(workers)}
    return Dashboard(
        _counted(Counter(kinds).items()),
        dict(sorted(_grouped(days, monday, kinds).items())),
        _busiest_first(_grouped(villages, village, kinds)),
        _busiest_first(_grouped(workers, worker, kinds)),
        dict(sorted(_grouped(days, month, kinds).items())),
        calendar,
    )


def _grouped(column: Sequence[str], group: dict[str, K], kinds: Sequence[int]) -> dict[K, Counts]:
    tallies = defaultdict(list)
    for (key, kind), times in Counter(
        zip(map(group.__getitem__, column), kinds, strict=True)
    ).items():
        tallies[key].append((kind, times))
    return {key: _counted(tally) for key, tally in tallies.items()}


def _counted(tally: Collection[tuple[int, int]]) -> Counts:
    return Counts(
        bands={band: sum(n for kind, n in tally if kind & 3 == band.rank) for band in Band},
        **{
            figure.value: sum(n for kind, n in tally if kind >> bit & 1)
            for bit, figure in enumerate(Figure, 2)
        },
    )


def _busiest_first(groups: dict[str, Counts]) -> dict[str, Counts]:
    return dict(sorted(groups.items(), key=lambda item: (-item[1].screenings, item[0])))
