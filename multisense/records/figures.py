"""What supervision counts. One condition both counts a figure and lists its screenings."""

from datetime import date
from enum import StrEnum, auto

DAYS_OF_GRACE = 1
"""A check is on time up to this long after its day."""
PNEUMONIA_CLASSES = frozenset({"pneumonia", "severe_pneumonia", "possible_pneumonia"})

WITH_PARTICULARS = "CROSS JOIN particulars USING (time, id, patient)"


class Figure(StrEnum):
    SCREENINGS = auto()
    UNDER_FIVE = auto()
    BREATHS_COUNTED = auto()
    """Of a child under five."""
    PNEUMONIA = auto()
    """A first visit in one of `PNEUMONIA_CLASSES`, at any age."""
    PNEUMONIA_UNDER_FIVE = auto()
    REFERRALS = auto()
    """The action taken was "refer now"."""
    ARRIVED = auto()
    MEDICINE_ADVISED = auto()
    MEDICINE_GIVEN = auto()
    """By `medicines.were_given_as_advised`."""
    NO_MEDICINE_ADVISED = auto()
    GIVEN_UNADVISED = auto()
    """None was advised, but one was given, or the worker chose to treat."""
    CHECKS_DUE = auto()
    """A treatment check has been done, or its time is up and the patient was at home."""
    CHECKS_ON_TIME = auto()
    REVIEWED = auto()
    AGREED = auto()
    UNREVIEWED = auto()
    OVERDUE = auto()
    DEATHS = auto()

    def condition(self, today: date) -> str:
        """SQL that is 0 or 1, on `screenings` `WITH_PARTICULARS`."""
        return f"coalesce({_CONDITIONS[self].format(today=today)}, 0)"


_CONDITIONS = {
    Figure.SCREENINGS: "1",
    Figure.UNDER_FIVE: "age_months < 60",
    Figure.BREATHS_COUNTED: "age_months < 60 AND breaths IS NOT NULL",
    Figure.PNEUMONIA: "pneumonia",
    Figure.PNEUMONIA_UNDER_FIVE: "pneumonia AND age_months < 60",
    Figure.REFERRALS: "action = 'refer_now'",
    Figure.ARRIVED: "action = 'refer_now' AND arrival = 'arrived'",
    Figure.MEDICINE_ADVISED: "advised != '[]'",
    Figure.MEDICINE_GIVEN: "advised != '[]' AND treated",
    Figure.NO_MEDICINE_ADVISED: "advised = '[]'",
    Figure.GIVEN_UNADVISED: "advised = '[]' AND treated",
    Figure.CHECKS_DUE: """seen_again <= check_by
        OR check_by < '{today}' AND coalesce(course, '') NOT IN ('admitted', 'died')""",
    Figure.CHECKS_ON_TIME: "seen_again <= check_by",
    Figure.REVIEWED: "review IS NOT NULL",
    Figure.AGREED: "review",
    Figure.UNREVIEWED: "review IS NULL",
    Figure.OVERDUE: "due < '{today}'",
    Figure.DEATHS: "death",
}
