"""Notices a laptop's clock that cannot be right, and takes the true date from a person.

The clock is compared with the day on which this store was last written to. A date that a person
gives lasts until the program ends, because a clock with a dead battery is reset at each start.
"""

from contextlib import suppress
from datetime import date, datetime

from msgspec import Struct
from sqlite_utils import Database

from multisense.errors import InputError
from multisense.message import Message, say
from multisense.records.database import set_setting, setting
from multisense.records.errors import DiskError, StoreError
from multisense.records.roles import Permission
from multisense.records.session import StoreSection, correct_clock, now

EARLIEST = date(2025, 1, 1)
"""No clock that ran MultiSense was right before this day."""
_LATEST_AT_FIRST = date(2032, 1, 1)
"""A store with nothing to compare the clock with asks for the date from this day."""
_EARLIEST_VISIT = date(2010, 1, 1)
"""Of a paper register. Clocks are reset to earlier years."""
_USUAL_DAYS = range(-2, 91)
"""Since the last use. Back by up to two, for a change of time zone."""
_POSSIBLE_DAYS = range(-730, 731)
_LAST_USED = "last_used"


class Doubt(Struct, frozen=True):
    reading: date
    last_used: date | None
    impossible: bool
    """If so, nothing goes by the clock until the date is given. If not, it is only asked."""

    @property
    def message(self) -> Message:
        if self.last_used is None:
            return say("This laptop's clock says {day}.", day=str(self.reading))
        return say(
            "This laptop's clock says {day}, but the records were last used on {last}.",
            day=str(self.reading),
            last=str(self.last_used),
        )


class ClockError(StoreError):
    def __init__(self, doubt: Doubt) -> None:
        super().__init__(say("{doubt} Give today's date, or set the clock.", doubt=doubt.message))


class Clock(StoreSection):
    def doubt(self) -> Doubt | None:
        with self._session.reading(Permission.SCREEN) as db:
            return doubt(db)

    def today(self) -> date:
        with self._session.reading(Permission.SCREEN) as db:
            return today(db)

    def confirm(self, day: date) -> None:
        """Today is `day`, whatever the clock says."""
        if not EARLIEST <= day < EARLIEST.replace(year=EARLIEST.year + 100):
            raise InputError(say("Today cannot be {day}.", day=str(day)))
        reading = now()
        correct_clock(on_day(day, reading))
        # A full disk must not keep the day's work from the worker.
        with suppress(DiskError), self._session.writing(Permission.SCREEN) as db:
            set_setting(db, _LAST_USED, day.isoformat())
            self._session.audit("gave_date", detail=f"{day}; the clock said {reading.date()}")


def doubt(db: Database) -> Doubt | None:
    reading, last = now().date(), _last_used(db)
    if reading < EARLIEST or (last is None and reading >= _LATEST_AT_FIRST):
        return Doubt(reading, last, impossible=True)
    if last is None or (days := (reading - last).days) in _USUAL_DAYS:
        return None
    return Doubt(reading, last, impossible=days not in _POSSIBLE_DAYS)


def today(db: Database) -> date:
    """Raises `ClockError` if the clock is impossible."""
    if (found := doubt(db)) and found.impossible:
        raise ClockError(found)
    return now().date()


def stamp(db: Database) -> datetime:
    """The time for a new event: under an impossible clock, the last day that is known."""
    last, found = _last_used(db), doubt(db)
    if found and found.impossible:
        return on_day(last or EARLIEST, now())
    moment = now()
    if last is None or moment.date() > last:
        set_setting(db, _LAST_USED, moment.date().isoformat())
    return moment


def day_received(db: Database) -> date:
    """Never too early, so that a bundle of what is new since some day misses nothing."""
    if (found := doubt(db)) and found.impossible:
        return date.max
    return max(now().date(), _last_used(db) or date.min)


def visit_time(db: Database, on: date, time_of: datetime) -> datetime:
    """A visit's stated time, or its stated day at the hour of `time_of`, if that can be."""
    at = on if isinstance(on, datetime) else on_day(on, time_of)
    at, last = at if at.tzinfo else at.astimezone(), _last_used(db) or date.min
    # A day that the store has not reached may have been read from the wrong clock itself.
    if not EARLIEST <= at.date() <= last and at.date() > today(db):
        raise InputError(say("The date of the visit, {day}, is in the future.", day=str(at.date())))
    if at.date() < _EARLIEST_VISIT:
        raise InputError(say("A visit cannot be dated {day}.", day=str(at.date())))
    return at


def is_misdated(day: date, today: date, *, by_clock: bool) -> bool:
    """Whether a stored visit's day cannot be right. A day ahead may be another time zone's."""
    return (by_clock and day < EARLIEST) or (today >= EARLIEST and (day - today).days > 1)


def on_day(day: date, time_of: datetime) -> datetime:
    return datetime.combine(day, time_of.timetz())


def _last_used(db: Database) -> date | None:
    day = setting(db, _LAST_USED)
    return date.fromisoformat(day) if day else None
