"""What a supervisor follows, over which days, and the records behind each figure."""

from datetime import date, timedelta

from msgspec import Struct, structs

from multisense.clinic.flags import RECENT_DAYS, Flag, flags
from multisense.clinical.bands import Band
from multisense.message import Message, say
from multisense.records import clock
from multisense.records.calendars import Month
from multisense.records.dashboard import Counts, Dashboard
from multisense.records.figures import Figure
from multisense.records.roles import Permission
from multisense.records.search import Filter
from multisense.records.store import Store

PERIODS = 12
"""Months or weeks in a chart."""
_NO = say("No")


class Line(Struct, frozen=True):
    """A month, a week by its Monday, a village or a worker, with what was counted there."""

    of: Month | date | str
    counts: Counts
    records: Filter


class Part(Struct, frozen=True):
    label: Message
    count: int
    records: Filter


class Indicator(Struct, frozen=True):
    """A count of `part`, or with `whole` its share of that."""

    label: Message
    part: Figure
    whole: Figure | None = None
    meaning: Message | None = None
    rest: Message = _NO
    """What the others of the whole are."""

    def text(self, counts: Counts) -> Message:
        """Such as "3 of 4 (75%)". Nothing is a share of none."""
        if not self.whole:
            return say("{text}", text=counts.of(self.part))
        if (percent := self.percent(counts)) is None:
            return say("{text}", text="–")
        part, whole = counts.of(self.part), counts.of(self.whole)
        return say("{part} of {whole} ({percent}%)", part=part, whole=whole, percent=percent)

    def percent(self, counts: Counts) -> int | None:
        """0 and 100 only for none and all."""
        if not (self.whole and (whole := counts.of(self.whole))):
            return None
        part = counts.of(self.part)
        return min(max(round(100 * part / whole), int(part > 0)), 100 - (part < whole))

    def headline(self, counts: Counts) -> str:
        if not self.whole:
            return str(counts.of(self.part))
        return "–" if (percent := self.percent(counts)) is None else f"{percent}%"

    def parts(self, line: Line) -> list[Part]:
        """The whole, then what it is made of, if anything."""
        counts, whole = line.counts, self.whole or self.part
        every = structs.replace(line.records, figure=whole)
        found = [Part(say("Total"), counts.of(whole), every)]
        if self.whole:
            yes = counts.of(self.part)
            found += [
                Part(say("Yes"), yes, structs.replace(every, figure=self.part)),
                Part(self.rest, counts.of(whole) - yes, structs.replace(every, but_not=self.part)),
            ]
        elif self.part is Figure.SCREENINGS:
            found += [
                Part(band.label, counts.bands[band], structs.replace(every, bands=(band,)))
                for band in reversed(Band)
            ]
        return found


SCREENINGS = Indicator(say("Screenings"), Figure.SCREENINGS)
PNEUMONIA = Indicator(
    say("Pneumonia under five"),
    Figure.PNEUMONIA_UNDER_FIVE,
    Figure.UNDER_FIVE,
    say("New cases, of all visits of children under five."),
)
REFERRALS = Indicator(
    say("Referrals completed"),
    Figure.ARRIVED,
    Figure.REFERRALS,
    say("Known to have arrived, of those referred at once."),
    say("Not known to have arrived"),
)
TREATED = Indicator(
    say("Treated as advised"),
    Figure.MEDICINE_GIVEN,
    Figure.MEDICINE_ADVISED,
    say("Recorded as given, of the visits that advised a medicine."),
    say("Not recorded as given"),
)
UNADVISED = Indicator(
    say("Treated without advice"),
    Figure.GIVEN_UNADVISED,
    Figure.NO_MEDICINE_ADVISED,
    say("Treated all the same, of the visits that advised no medicine."),
)
FOLLOWED = Indicator(
    say("Follow-up on time"),
    Figure.CHECKS_ON_TIME,
    Figure.CHECKS_DUE,
    say("Seen again at most a day late, of the checks that fell due."),
    say("Late or not seen"),
)
AGREED = Indicator(
    say("Reviewer agreed"), Figure.AGREED, Figure.REVIEWED, say("Of the screenings reviewed.")
)
DEATHS = Indicator(
    say("Deaths"), Figure.DEATHS, meaning=say("By the date of the visit that records the death.")
)
INDICATORS = (SCREENINGS, PNEUMONIA, REFERRALS, TREATED, UNADVISED, FOLLOWED, AGREED, DEATHS)
WAITING = (
    Indicator(say("Overdue follow-ups"), Figure.OVERDUE),
    Indicator(say("Not yet reviewed"), Figure.UNREVIEWED),
)


class Overview(Struct, frozen=True):
    total: Line
    periods: list[Line]
    """Oldest first, those without a screening too."""
    villages: list[Line]
    workers: list[Line]


def overview(store: Store, place: Filter, *, weekly: bool = False, back: int = 0) -> Overview:
    """`PERIODS` months or weeks, ending `back` times as many before the present one."""
    ago = range((back + 1) * PERIODS - 1, back * PERIODS - 1, -1)
    spans: dict[Month | date, tuple[date, date]]
    if weekly:
        today = store.clock.today()
        mondays = (today - timedelta(today.weekday(), weeks=n) for n in ago)
        spans = {monday: (monday, monday + timedelta(6)) for monday in mondays}
    else:
        now = store.calendar.this_month()
        spans = {month: (month.first, month.last) for month in (now.plus(-n) for n in ago)}
    wanted = structs.replace(place, since=min(spans.values())[0], until=max(spans.values())[1])
    board = store.dashboard(wanted)
    periods = [
        Line(key, _in_period(board, key), structs.replace(place, since=first, until=last))
        for key, (first, last) in spans.items()
    ]
    return Overview(
        Line("", board.total, wanted),
        periods,
        [Line(n, c, structs.replace(wanted, village=n)) for n, c in board.villages.items()],
        [Line(n, c, structs.replace(wanted, worker=n)) for n, c in board.workers.items()],
    )


def present_flags(store: Store) -> list[Flag]:
    """A village's flag stays up for two weeks, because records come in late."""
    with store.session.reading(Permission.REVIEW) as db:
        today = clock.today(db)
        return flags(db, today - timedelta(RECENT_DAYS - 1), today)


def _in_period(board: Dashboard, key: Month | date) -> Counts:
    found = board.months.get(key.name) if isinstance(key, Month) else board.weeks.get(key)
    return found or Counts()
