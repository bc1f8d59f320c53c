"""The age as a worker types it: a date of birth, or years, months, weeks and days that add up."""

from collections.abc import Mapping
from datetime import date

from multisense.clinical.facts import DAYS_A_MONTH
from multisense.errors import InputError
from multisense.message import say
from multisense.records.patient import Patient
from multisense.tables.values import read_number

UNITS = ("years", "months", "weeks", "days")
YOUNG_INFANT_MONTHS = 2
_YOUNG_INFANT_DAYS = YOUNG_INFANT_MONTHS * DAYS_A_MONTH
_OLDEST_MONTHS = 130 * 12

Age = dict[str, float]
"""The answer `age_months`, or `age_days`, or both."""


def age_from_birth(born: date, on: date) -> Age:
    months = Patient(birth_date=born).age_months(on)
    if months is None or months > _OLDEST_MONTHS:
        raise _impossible()
    if (days := (on - born).days) < _YOUNG_INFANT_DAYS:
        return {"age_days": days}
    return {"age_months": max(months, YOUNG_INFANT_MONTHS)}


def read_age(typed: Mapping[str, str]) -> Age:
    """The sum of what was typed under each of `UNITS`."""
    given = {u: read_number(say("Age"), typed[u], u) for u in UNITS if typed.get(u, "").strip()}
    if not given or given == {"years": 0}:
        raise InputError(say("Give the age. For a baby, give the months."))
    years, months, weeks, days = (given.get(unit, 0) for unit in UNITS)
    if years and months >= 12:
        raise InputError(say("With the years given, the months must be under 12."))
    months, days = round(years * 12 + months, 4), weeks * 7 + days
    if min(given.values()) < 0 or months + days / DAYS_A_MONTH > _OLDEST_MONTHS:
        raise _impossible()
    if months < YOUNG_INFANT_MONTHS and given.keys() & {"weeks", "days"}:
        return {"age_days": months * DAYS_A_MONTH + days}
    return {"age_months": months + days / DAYS_A_MONTH}


def typed_age(age: Age) -> dict[str, str]:
    """The whole numbers that the fields show for a known age. All are empty for no age."""
    months, days = age.get("age_months"), age.get("age_days")
    shown = {}
    if days is not None and days < _YOUNG_INFANT_DAYS:
        shown = {"days": days}
    elif months is not None:
        shown = (
            {"months": months} if months < 24 else {"years": months // 12, "months": months % 12}
        )
    return {unit: str(int(shown[unit])) if unit in shown else "" for unit in UNITS}


def _impossible() -> InputError:
    return InputError(say("That age is not possible. Check it."))
