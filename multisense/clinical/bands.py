"""How worried to be, and what to do."""

from collections.abc import Iterable
from enum import StrEnum

from multisense.message import Message, say


class Band(StrEnum):
    LOW = "LOW"
    MODERATE = "MODERATE"
    HIGH = "HIGH"
    URGENT = "URGENT"

    @property
    def rank(self) -> int:
        """0 for LOW up to 3 for URGENT. Compare ranks: the bands themselves sort as text."""
        return _RANKS[self]

    @property
    def label(self) -> Message:
        return _BAND_LABELS[self]


class Action(StrEnum):
    REFER_NOW = "refer_now"
    COMPLETE_ASSESSMENT = "complete_assessment"
    TREAT_AND_REVIEW = "treat_and_review"
    SEE_CLINICIAN = "see_clinician"
    HOME_CARE = "home_care"

    @property
    def caution(self) -> int:
        """0 for care at home, 2 for referral, and 1 for what lies between."""
        return {Action.HOME_CARE: 0, Action.REFER_NOW: 2}.get(self, 1)

    @property
    def label(self) -> Message:
        return _ACTION_LABELS[self]


def highest(bands: Iterable[Band]) -> Band:
    return max(bands, key=_RANKS.__getitem__, default=Band.LOW)


_RANKS = {band: rank for rank, band in enumerate(Band)}
_BAND_LABELS = {
    Band.LOW: say("LOW"),
    Band.MODERATE: say("MODERATE"),
    Band.HIGH: say("HIGH"),
    Band.URGENT: say("URGENT"),
}
_ACTION_LABELS = {
    Action.REFER_NOW: say("Refer now"),
    Action.COMPLETE_ASSESSMENT: say("Complete the assessment"),
    Action.TREAT_AND_REVIEW: say("Treat and review"),
    Action.SEE_CLINICIAN: say("See a clinician"),
    Action.HOME_CARE: say("Care at home"),
}
