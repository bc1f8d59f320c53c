"""Who a patient is. Everything is optional."""

import calendar
import math
from datetime import date, timedelta

from msgspec import Struct

from multisense.clinical.answers import Sex
from multisense.errors import InputError
from multisense.message import say

LONGEST_FIELD = 200


class Patient(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str = ""
    birth_date: date | None = None
    birth_estimated: bool = False
    """The date was worked back from a stated age."""
    sex: Sex | None = None
    village: str = ""
    clinic_number: str = ""
    caregiver: str = ""
    phone: str = ""
    language: str = ""
    """The code of the caregiver's language."""

    def __post_init__(self) -> None:
        texts = (self.name, self.village, self.clinic_number, self.caregiver, self.phone)
        for text in (*texts, self.language):
            check_length(text, LONGEST_FIELD)

    def age_months(self, on: date) -> float | None:
        """In calendar months, so that a child is 12 months old on the first birthday."""
        born = self.birth_date
        if born is None or born > on:
            return None
        whole = (on.year - born.year) * 12 + on.month - born.month
        whole -= _add_months(born, whole) > on
        start, end = _add_months(born, whole), _add_months(born, whole + 1)
        return whole + math.floor(100 * ((on - start) / (end - start))) / 100


def estimated_birth_date(age_months: float, on: date) -> date:
    """A date from which `Patient.age_months` never gives less than the stated whole months."""
    whole, part = divmod(age_months, 1)
    return _add_months(on, -int(whole)) - timedelta(days=int(part * 30))


def check_length(text: str, longest: int) -> None:
    if len(text) > longest:
        raise InputError(
            say("“{start}…” is over the limit of {n} characters.", start=text[:20], n=longest)
        )


def _add_months(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))
