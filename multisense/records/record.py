"""A stored screening as it stands now: the original with everything that was added to it."""

from collections.abc import Sequence
from datetime import date, datetime
from enum import StrEnum, auto
from typing import Any

from msgspec import Struct, to_builtins

from multisense.clinical.answers import Sex
from multisense.clinical.bands import Action, Band
from multisense.records import codes
from multisense.records.edits import Conflict
from multisense.records.events import (
    Correction,
    Disagreement,
    Event,
    Outcome,
    Redated,
    Referral,
    Review,
    Screened,
    facts,
    having,
)
from multisense.records.patient import Patient
from multisense.screening import Screening, as_result

REFERRING = (Action.REFER_NOW, Action.SEE_CLINICIAN)


class FollowUp(StrEnum):
    REFERRAL = auto()
    """Of a referral or a "see a clinician": did the patient get there?"""
    CHECK = auto()
    UNFINISHED = auto()


class Decision(Struct, frozen=True):
    """An action that a person chose in place of the advice."""

    action: Action
    author: str
    by_reviewer: bool
    note: str


class ReviewerMessage(Struct, frozen=True):
    id: str
    author: str
    at: datetime
    text: str
    action: Action | None
    acknowledged_by: str | None


class Record(Struct, frozen=True, kw_only=True):
    id: str
    patient_id: str
    patient: Patient
    at: datetime
    """When the visit took place: as it was stated or corrected, or else by the laptop's clock."""
    worker: str
    original: Screened
    """As it was first saved."""
    screening: Screening
    """After the latest correction, with the narrative that was written for it, if any."""
    version: str
    """The id of the event that holds `screening`."""
    additions: tuple[Event, ...]
    """Oldest first."""
    consent: bool | None
    disagreement: Disagreement | None
    review: Review | None
    """The latest review of the advice as it now stands."""
    decision: Decision | None
    messages: tuple[ReviewerMessage, ...]
    given: dict[str, datetime]
    """When each treatment or step of first aid was given, by its id."""
    referral: Referral | None
    outcome: Outcome | None
    voided: str | None
    """Why, if the screening was entered in error."""
    died: bool = False
    """The patient did, whichever visit records it."""
    conflicts: tuple[Conflict, ...] = ()
    """Of the patient's details, and of this visit's outcome and referral."""
    seen_again: date | None = None
    follow_up: FollowUp | None = None
    """While it is open."""
    due: date | None = None
    """The day of the open follow-up."""

    @property
    def code(self) -> str:
        """Short enough to copy from a referral slip."""
        return codes.short(self.id)

    @property
    def band(self) -> Band:
        return self.screening.assessment.band

    @property
    def action(self) -> Action:
        """The advice."""
        return self.screening.assessment.action

    @property
    def action_taken(self) -> Action:
        return self.decision.action if self.decision else self.action

    @property
    def unread(self) -> tuple[ReviewerMessage, ...]:
        return tuple(message for message in self.messages if not message.acknowledged_by)

    @property
    def sex(self) -> Sex | None:
        return self.screening.assessment.answers.sex or self.patient.sex

    @property
    def corrected(self) -> bool:
        return self.version != self.id

    @property
    def dated_by_clock(self) -> bool:
        return not (self.original.at or facts(self.additions, Redated))


def standing_correction(events: Sequence[Event]) -> tuple[str, Screening] | None:
    """The latest. Of those made apart on two laptops, neither may lower the other's band."""
    replaced = {earlier for fact in facts(events, Correction) for earlier in fact.replaces}
    rivals = [
        (event.id, fact.screening)
        for event, fact in reversed(having(events, Correction))
        if event.id not in replaced
    ]
    return max(rivals, key=lambda rival: rival[1].assessment.band.rank, default=None)


def as_json(record: Record) -> dict[str, Any]:
    """A line of `multisense records list --json`."""
    return {
        "id": record.id,
        "code": record.code,
        "row_id": record.original.row_id,
        "name": record.patient.name or None,
        **as_result(record.screening),
        **to_builtins(
            {
                "action_taken": record.action_taken,
                "answers": record.screening.assessment.answers,
                "age_estimated": record.original.age_estimated,
                "patient_id": record.patient_id,
                "patient": record.patient,
                "worker": record.worker,
                "at": record.at,
                "consent": record.consent,
                "follows": record.original.follows,
                "follow_up": record.follow_up,
                "follow_up_due": record.due,
                "corrected": record.corrected,
                "disagreement": record.disagreement,
                "review": record.review,
                "messages": record.messages,
                "given": record.given,
                "referral": record.referral,
                "outcome": record.outcome,
                "died": record.died,
                "voided": record.voided,
                "edit_conflicts": record.conflicts,
            }
        ),
    }
