"""Counts for the clinic's dashboard, by each screening's current band and action taken."""

from collections import defaultdict
from datetime import date, timedelta

from msgspec import Struct, field
from sqlite_utils import Database

from multisense.clinical.bands import Action, Band
from multisense.records.search import Filter, selection


class Counts(Struct):
    screenings: int = 0
    bands: dict[Band, int] = field(default_factory=lambda: dict.fromkeys(Band, 0))
    referrals: int = 0
    overdue: int = 0
    """Follow-ups that were due before today and are still open."""
    unreviewed: int = 0
    deaths: int = 0


class Dashboard(Struct, frozen=True):
    total: Counts
    weeks: dict[date, Counts]
    """By Monday, in order. Weeks without a screening are left out."""
    villages: dict[str, Counts]
    """The busiest first. The empty name stands for patients without a village."""
    workers: dict[str, Counts]


def dashboard(db: Database, wanted: Filter, today: date) -> Dashboard:
    source, parameters = selection(db, wanted)
    sql = f"""SELECT day, village, worker, band, action = ?, coalesce(due < ?, 0), review IS NULL,
        death {source}"""
    rows = db.execute(sql, [Action.REFER_NOW.value, today.isoformat(), *parameters])
    spelling = dict(db.execute("SELECT folded, name FROM villages").fetchall())
    total, bands = Counts(), list(Band)
    weeks: dict[date, Counts] = defaultdict(Counts)
    villages: dict[str, Counts] = defaultdict(Counts)
    workers: dict[str, Counts] = defaultdict(Counts)
    for iso_day, village, worker, rank, referred, overdue, unreviewed, death in rows:
        day = date.fromisoformat(iso_day)
        monday = day - timedelta(day.weekday())
        for counts in (total, weeks[monday], villages[spelling.get(village, "")], workers[worker]):
            counts.screenings += 1
            counts.bands[bands[rank]] += 1
            counts.referrals += referred
            counts.overdue += overdue
            counts.unreviewed += unreviewed
            counts.deaths += death
    in_order = {monday: weeks[monday] for monday in sorted(weeks)}
    return Dashboard(total, in_order, _busiest_first(villages), _busiest_first(workers))


def _busiest_first(groups: dict[str, Counts]) -> dict[str, Counts]:
    return dict(sorted(groups.items(), key=lambda item: (-item[1].screenings, item[0])))
