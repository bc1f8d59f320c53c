"""What the sheets say of a visit."""

from collections.abc import Callable
from datetime import date, datetime, timedelta

from msgspec import Struct

from multisense.clinical.assessment import Assessment
from multisense.clinical.bands import Action
from multisense.clinical.treatment import Treatment
from multisense.message import Message

WriteDate = Callable[[date], str]
"""Writes a day, or a day and its time, in the sheet's language."""


class Given(Struct, frozen=True):
    what: Message | str
    at: datetime


class Decision(Struct, frozen=True, kw_only=True):
    """An action that a person chose in place of the advice."""

    action: Action
    by: str
    reason: str = ""


class Visit(Struct, frozen=True, kw_only=True):
    """Text that is not known is empty."""

    assessment: Assessment
    at: datetime
    code: str
    """Finds the visit again."""
    decision: Decision | None = None
    patient: str = ""
    village: str = ""
    clinic_number: str = ""
    caregiver: str = ""
    phone: str = ""
    worker: str = ""
    clinic: str = ""
    destination: str = ""
    check_due: date | None = None
    """Where the records expect the patient back on a day."""
    given: tuple[Given, ...] = ()
    earlier: "Visit | None" = None

    @property
    def action(self) -> Action:
        """The action taken."""
        return self.decision.action if self.decision else self.assessment.action

    @property
    def day(self) -> date:
        return self.at.date()

    @property
    def courses(self) -> tuple[Treatment, ...]:
        """The doses that the family may be shown.

        None from an unfinished assessment, whose open question may be the allergy, and none once
        a person has chosen against treating here.
        """
        advised = self.assessment.action
        if advised is Action.COMPLETE_ASSESSMENT:
            return ()
        return (
            self.assessment.treatment if self.action in (advised, Action.TREAT_AND_REVIEW) else ()
        )

    @property
    def come_back(self) -> date | None:
        """The day of the check or, without one, the day to return if the patient is no better."""
        days = self.assessment.review_days
        return self.check_due or (self.day + timedelta(days) if days else None)
