"""Months of the calendar that the site reports in. Stored dates are always Gregorian."""

import re
from datetime import date, timedelta
from enum import StrEnum, auto

from msgspec import Struct
from sqlite_utils import Database

from multisense.errors import InputError
from multisense.message import Message, say
from multisense.records import clock
from multisense.records.database import set_setting, setting, value
from multisense.records.roles import Permission
from multisense.records.session import StoreSection

_ETHIOPIAN_AHEAD_OF_COPTIC = 276
"""Years. The two calendars have the same days and months."""
_NEPALI_TABLE = (date(1919, 1, 1), date(2043, 4, 1))
"""Its months follow no rule, so the library knows only these days."""


class Calendar(StrEnum):
    GREGORIAN = auto()
    ETHIOPIAN = auto()
    """Pagume's five or six days count with Nehase, because DHIS2 has no thirteenth month."""
    NEPALI = auto()

    @property
    def label(self) -> Message:
        return _LABELS[self]

    def month_of(self, day: date) -> "Month":
        if self is Calendar.ETHIOPIAN:
            from convertdate import coptic

            year, number, _ = coptic.from_gregorian(day.year, day.month, day.day)
            return Month(self, year + _ETHIOPIAN_AHEAD_OF_COPTIC, min(number, 12))
        if self is Calendar.NEPALI:
            import nepali_datetime

            # A visit dated by a wild clock must not keep the others from being counted.
            known = min(max(day, _NEPALI_TABLE[0]), _NEPALI_TABLE[1])
            day = nepali_datetime.date.from_datetime_date(known)
        return Month(self, day.year, day.month)


_LABELS = {
    Calendar.GREGORIAN: say("Gregorian"),
    Calendar.ETHIOPIAN: say("Ethiopian"),
    Calendar.NEPALI: say("Nepali"),
}
_MONTH_NAMES = {
    Calendar.ETHIOPIAN: "Meskerem Tikimt Hidar Tahsas Tir Yekatit Megabit Miyazya Ginbot Sene "
    "Hamle Nehase",
    Calendar.NEPALI: "Baisakh Jestha Asar Shrawan Bhadra Ashwin Kartik Mangsir Poush Magh Falgun "
    "Chaitra",
}


class Month(Struct, frozen=True):
    calendar: Calendar
    year: int
    number: int

    @property
    def name(self) -> str:
        return f"{self.year:04}-{self.number:02}"

    @property
    def word(self) -> str | None:
        """Such as Poush. None for a Gregorian month, whose word goes by the language."""
        words = _MONTH_NAMES.get(self.calendar)
        return words and words.split()[self.number - 1]

    @property
    def first(self) -> date:
        if self.calendar is Calendar.ETHIOPIAN:
            from convertdate import coptic

            return date(
                *coptic.to_gregorian(self.year - _ETHIOPIAN_AHEAD_OF_COPTIC, self.number, 1)
            )
        if self.calendar is Calendar.NEPALI:
            import nepali_datetime

            first: date = nepali_datetime.date(self.year, self.number, 1).to_datetime_date()
            return first
        return date(self.year, self.number, 1)

    @property
    def last(self) -> date:
        return self.plus(1).first - timedelta(1)

    def plus(self, months: int) -> "Month":
        year, place = divmod(self.year * 12 + self.number - 1 + months, 12)
        return Month(self.calendar, year, place + 1)


class Calendars(StoreSection):
    def in_use(self) -> Calendar:
        with self._session.reading(Permission.SCREEN) as db:
            return site_calendar(db)

    def use(self, calendar: Calendar) -> None:
        with self._session.writing(Permission.EXPORT) as db:
            set_setting(db, "calendar", calendar.value)
            self._session.audit("changed_calendar", detail=calendar.value)

    def this_month(self) -> Month:
        with self._session.reading(Permission.SCREEN) as db:
            return site_calendar(db).month_of(clock.today(db))

    def months(self) -> list[Month]:
        """This month and those before it, back to the first that `month` takes."""
        with self._session.reading(Permission.SCREEN) as db:
            earliest, now = _reach(db, site_calendar(db))
        count = (now.year - earliest.year) * 12 + now.number - earliest.number
        return [now.plus(-n) for n in range(count + 1)]

    def month(self, name: str, calendar: Calendar | None = None) -> Month:
        """From `YYYY-MM`. One that can only be a slip, or another calendar's, is refused."""
        if not (found := re.fullmatch(r"(\d{4})-(0?[1-9]|1[0-2])", name.strip())):
            raise InputError(f"The month cannot be {name[:40]!r}: write YYYY-MM, from 01 to 12.")
        with self._session.reading(Permission.SCREEN) as db:
            calendar = calendar or site_calendar(db)
            earliest, now = _reach(db, calendar)
        month = Month(calendar, int(found[1]), int(found[2]))
        if not earliest.name <= month.name <= now.name:
            fault = "has not begun" if month.name > now.name else "is from before any record"
            raise InputError(
                f"The month {month.name} {fault}: this is {now.name} in the {calendar.label} "
                "calendar. `multisense records calendar` changes the site's calendar."
            )
        return month


def site_calendar(db: Database) -> Calendar:
    return Calendar(setting(db, "calendar") or Calendar.GREGORIAN)


def _reach(db: Database, calendar: Calendar) -> tuple[Month, Month]:
    """The first month that can have records, and the present one."""
    first = value(db, "SELECT min(day) FROM screenings WHERE voided = 0 AND NOT misdated")
    earliest = min(clock.EARLIEST, date.fromisoformat(first) if first else clock.EARLIEST)
    return calendar.month_of(earliest), calendar.month_of(clock.today(db))
