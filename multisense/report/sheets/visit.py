"""What the sheets say of a visit."""

from collections.abc import Callable
from datetime import date, datetime

from msgspec import Struct

from multisense.clinical.assessment import Assessment
from multisense.clinical.bands import Action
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
    come_back: date | None = None
    given: tuple[Given, ...] = ()
    earlier: "Visit | None" = None

    @property
    def action(self) -> Action:
        """The action taken."""
        return self.decision.action if self.decision else self.assessment.action
