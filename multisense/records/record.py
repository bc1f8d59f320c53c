"""A stored screening as it stands now: the original with everything that was added to it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, datetime, timedelta
from typing import Any, TypeVar

from msgspec import Struct, structs, to_builtins

from multisense.clinical.answers import Sex
from multisense.clinical.bands import Action, Band
from multisense.records.events import (
    ConsentWithdrawn,
    Correction,
    Course,
    Disagreement,
    Event,
    FollowUpClosed,
    Narrative,
    Outcome,
    Review,
    Screened,
)
from multisense.records.patient import Patient
from multisense.screening import Screening, as_result

F = TypeVar("F")


class Record(Struct, frozen=True, kw_only=True):
    id: str
    patient_id: str
    patient: Patient
    at: datetime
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
    outcome: Outcome | None
    due: date | None
    """The day of a follow-up that is still open."""

    @property
    def band(self) -> Band:
        return self.screening.assessment.band

    @property
    def action(self) -> Action:
        return self.screening.assessment.action

    @property
    def sex(self) -> Sex | None:
        return self.screening.assessment.answers.sex or self.patient.sex

    @property
    def corrected(self) -> bool:
        return self.version != self.id


def assemble(
    events: list[Event], patient_id: str, patient: Patient, *, seen_again: bool
) -> Record | None:
    """From one screening's events, in order. None until the screening itself has arrived."""
    found = ((e, e.fact) for e in events if isinstance(e.fact, Screened))
    first, original = next(found, (None, None))
    if first is None or original is None:
        return None
    additions = tuple(event for event in events if event is not first)
    version, screening = standing_correction(additions) or (first.id, original.screening)
    assessment = screening.assessment
    if narrative := _last(n for n in _facts(additions, Narrative) if n.of == version):
        screening = structs.replace(screening, summary=narrative.summary)
    advice = (assessment.band, assessment.action)
    outcome = _last(_facts(additions, Outcome))
    died = outcome is not None and outcome.course is Course.DIED
    closed = seen_again or died or _facts(additions, FollowUpClosed)
    days = assessment.review_days
    return Record(
        id=first.id,
        patient_id=patient_id,
        patient=patient,
        at=first.at,
        worker=first.author,
        original=original,
        screening=screening,
        version=version,
        additions=additions,
        consent=False if _facts(additions, ConsentWithdrawn) else original.consent,
        disagreement=_last(_facts(additions, Disagreement)),
        review=_last(r for r in _facts(additions, Review) if (r.band, r.action) == advice),
        outcome=outcome,
        due=None if closed or days is None else first.at.date() + timedelta(days),
    )


def standing_correction(events: Sequence[Event]) -> tuple[str, Screening] | None:
    """The latest. Of those made apart on two laptops, neither may lower the other's band."""
    replaced = {earlier for fact in _facts(events, Correction) for earlier in fact.replaces}
    rivals = [
        (event.id, event.fact.screening)
        for event in reversed(events)
        if isinstance(event.fact, Correction) and event.id not in replaced
    ]
    return max(rivals, key=lambda rival: rival[1].assessment.band.rank, default=None)


def visits(events: list[Event], patient_id: str, patient: Patient) -> list[Record]:
    """From all of one patient's events. A linked visit, or any on a later day, is a follow-up."""
    by_screening = defaultdict(list)
    for event in events:
        if event.screening:
            by_screening[event.screening].append(event)
    days = {e.id: e.at.date() for e in events if isinstance(e.fact, Screened)}
    last_day = max(days.values(), default=date.min)
    followed = {fact.follows for fact in _facts(events, Screened)}
    records = (
        assemble(by_screening[i], patient_id, patient, seen_again=i in followed or day < last_day)
        for i, day in days.items()
    )
    return [record for record in records if record]


def as_json(record: Record) -> dict[str, Any]:
    """A line of `multisense records list --json`."""
    return {
        "id": record.id,
        "row_id": record.original.row_id,
        "name": record.patient.name or None,
        **as_result(record.screening),
        **to_builtins(
            {
                "answers": record.screening.assessment.answers,
                "age_estimated": record.original.age_estimated,
                "patient_id": record.patient_id,
                "patient": record.patient,
                "worker": record.worker,
                "at": record.at,
                "consent": record.consent,
                "follows": record.original.follows,
                "follow_up_due": record.due,
                "corrected": record.corrected,
                "disagreement": record.disagreement,
                "review": record.review,
                "outcome": record.outcome,
            }
        ),
    }


def _facts(events: Iterable[Event], kind: type[F]) -> list[F]:
    return [event.fact for event in events if isinstance(event.fact, kind)]


def _last(facts: Iterable[F]) -> F | None:
    return next(reversed(list(facts)), None)
