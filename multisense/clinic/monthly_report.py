"""A month's figures, which name no patient."""

from collections import Counter
from datetime import date
from typing import Any

import msgspec
from msgspec import Struct, structs
from sqlite_utils import Database

from multisense.clinic.flags import Flag, flags
from multisense.clinic.sync.laptops import State, laptops
from multisense.message import Message, say
from multisense.records import clock, search
from multisense.records.calendars import Month
from multisense.records.dashboard import Counts, Dashboard, dashboard
from multisense.records.exports.protocols import protocols
from multisense.records.letterhead import letterhead
from multisense.records.roles import Permission
from multisense.records.search import Filter
from multisense.records.store import Store

GROUPS = {
    "under_2_months": (say("Under 2 months"), "age_months < 2"),
    "2_to_11_months": (say("2–11 months"), "age_months >= 2 AND age_months < 12"),
    "1_to_4_years": (say("1–4 years"), "age_months >= 12 AND age_months < 60"),
    "5_years_and_over": (say("5 years and over"), "age_months >= 60"),
    "female": (say("Female"), "sex IS 'female'"),
    "male": (say("Male"), "sex IS 'male'"),
    "all": (say("Total"), "1"),
}
"""The heading of each column of a `Tally`, and who is in it."""

_VISITS = {
    "first_visits": (say("First visits"), "NOT is_follow_up"),
    "follow_up_visits": (say("Follow-up visits"), "is_follow_up"),
    "referrals": (say("Referrals"), "action = 'refer_now'"),
    "deaths": (say("Deaths"), "death"),
}


class Tally(Struct, frozen=True):
    label: Message
    counts: dict[str, int]
    """By `GROUPS`."""


class MonthlyReport(Struct, frozen=True, kw_only=True):
    clinic: str
    month: Month
    made: date
    figures: Dashboard
    month_before: Counts
    visits: dict[str, Tally]
    classes: dict[str, Tally]
    """Of first visits. A visit may be in several."""
    given: dict[str, Tally]
    flags: list[Flag]
    cautions: list[Message]

    @property
    def is_over(self) -> bool:
        return self.made > self.month.last


def monthly_report(store: Store, month: Month) -> MonthlyReport:
    clinic, doubts = letterhead(store).clinic, cautions(store, month)
    with store.session.reading(Permission.REVIEW) as db:
        today, wanted, known = clock.today(db), days_of(month), protocols(db)
        classes = {c.id: Message(c.label) for each in known for c in each.classes}
        medicines = {m.id: Message(m.name) for each in known for m in each.medicines}
        return MonthlyReport(
            clinic=clinic,
            cautions=doubts,
            month=month,
            made=today,
            figures=dashboard(db, wanted, today),
            month_before=dashboard(db, days_of(month.plus(-1)), today).total,
            visits={
                name: Tally(label, _tallies(db, wanted, "'[0]'", where).get(0, _nobody()))
                for name, (label, where) in _VISITS.items()
            },
            classes=_labelled(_tallies(db, wanted, "classes", "NOT is_follow_up"), classes),
            given=_labelled(_tallies(db, wanted, "given", "1"), medicines),
            flags=flags(db, month.first, max(month.first, min(month.last, today))),
        )


def cautions(store: Store, month: Month) -> list[Message]:
    """Why the month's figures may still change."""
    if store.clock.today() <= month.last:
        return [say("The month is not over: these figures will change.")]
    behind = [
        say("{text}", text=laptop.name)
        for laptop in laptops(store)
        if laptop.state is not State.RETIRED
        and not (
            laptop.heard
            and laptop.last_sync
            and min(laptop.heard, laptop.last_sync).date() > month.last
        )
    ]
    text = say("Not synced since the month ended: {laptops}.", laptops=tuple(behind))
    return [text] if behind else []


def days_of(month: Month) -> Filter:
    return Filter(since=month.first, until=month.last)


def as_json(report: MonthlyReport) -> dict[str, Any]:
    """What `multisense records report --json` prints."""
    month, tables = report.month, ("visits", "classes", "given")
    found: dict[str, Any] = msgspec.to_builtins(
        {
            "clinic": report.clinic,
            "month": month.name,
            "calendar": month.calendar,
            "first_day": month.first,
            "last_day": month.last,
            "month_is_over": report.is_over,
            **structs.asdict(report.figures.total),
            **{t: {n: each.counts for n, each in getattr(report, t).items()} for t in tables},
            "villages": report.figures.villages,
            "workers": report.figures.workers,
            "cautions": list(map(str, report.cautions)),
            "flags": [{"kind": f.kind, "name": f.name, "text": str(f.text)} for f in report.flags],
        }
    )
    return found


def _tallies(db: Database, wanted: Filter, listed: str, where: str) -> dict[Any, dict[str, int]]:
    """For each item of the JSON list `listed`, the screenings that have it, by `GROUPS`."""
    source, parameters = search.selection(db, wanted, where, particulars=True)
    sums = ", ".join(f"sum({condition})" for _, condition in GROUPS.values())
    found: dict[Any, Counter[str]] = {}
    for items, *counts in db.execute(f"SELECT {listed}, {sums} {source} GROUP BY 1", parameters):
        for item in msgspec.json.decode(items):
            found.setdefault(item, Counter()).update(dict(zip(GROUPS, counts, strict=True)))
    return {item: dict(counts) for item, counts in found.items()}


def _labelled(found: dict[str, dict[str, int]], labels: dict[str, Message]) -> dict[str, Tally]:
    """In the protocol's order."""
    labels = labels | {name: say("{text}", text=name) for name in found if name not in labels}
    return {name: Tally(label, found[name]) for name, label in labels.items() if name in found}


def _nobody() -> dict[str, int]:
    return dict.fromkeys(GROUPS, 0)
