"""Works out a person and their records from their events, and from nothing else."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from typing import TypeVar

from msgspec import Struct, structs

from multisense.clinical.assessment import Assessment
from multisense.clinical.bands import Action
from multisense.records import edits, follow_up
from multisense.records.edits import Conflict
from multisense.records.events import (
    Acknowledged,
    ConsentWithdrawn,
    Correction,
    Course,
    Diagnosis,
    Disagreement,
    Event,
    Merged,
    Narrative,
    Outcome,
    Redated,
    Referral,
    Reinstated,
    Review,
    Screened,
    Treated,
    Unmerged,
    Voided,
    facts,
    having,
)
from multisense.records.patient import Patient
from multisense.records.record import Decision, Record, ReviewerMessage, standing_correction

T = TypeVar("T")

_LEAST_URGENT_FIRST = (
    Action.HOME_CARE,
    Action.TREAT_AND_REVIEW,
    Action.COMPLETE_ASSESSMENT,
    Action.SEE_CLINICIAN,
    Action.REFER_NOW,
)
_urgency = _LEAST_URGENT_FIRST.index


class Person(Struct, frozen=True):
    id: str
    patient: Patient
    died: bool = False
    conflicts: tuple[Conflict, ...] = ()


def person_and_visits(history: Sequence[Event]) -> tuple[Person, list[Record]]:
    """From all of one person's events, in order. The visits are oldest first, voided ones too."""
    details = edits.details(history)
    kept = [event.patient for event, _ in merges(history)] or [history[0].patient]
    person = Person(kept[-1], Patient(**details.values))
    by_screening = defaultdict(list)
    for event in history:
        by_screening[event.screening].append(event)
    found = (_alone(by_screening[event.id], person) for event, _ in having(history, Screened))
    visits = _oldest_first([visit for visit in found if visit])
    person = structs.replace(
        person,
        died=any(visit.outcome and visit.outcome.course is Course.DIED for visit in visits),
        conflicts=(*details.conflicts, *(c for visit in visits for c in visit.conflicts)),
    )
    return person, [
        _placed(visit, person, follow_up.seen_again(visit, visits[position + 1 :]))
        for position, visit in enumerate(visits)
    ]


def visit(history: Sequence[Event], person: Person, seen_again: date | None) -> Record | None:
    """From one screening's events, in order. None until the screening itself has arrived."""
    alone = _alone(history, person)
    return alone and _placed(alone, person, seen_again)


def merges(history: Sequence[Event]) -> list[tuple[Event, Merged]]:
    """Those that were not undone."""
    undone = {fact.merge for fact in facts(history, Unmerged)}
    return [(event, fact) for event, fact in having(history, Merged) if event.id not in undone]


def _alone(history: Sequence[Event], person: Person) -> Record | None:
    """The record without what other visits say of it."""
    if not (screened := having(history, Screened)):
        return None
    first, original = screened[0]
    additions = tuple(event for event in history if event is not first)
    version, screening = standing_correction(additions) or (first.id, original.screening)
    assessment = screening.assessment
    if narrative := _last(n for n in facts(additions, Narrative) if n.of == version):
        screening = structs.replace(screening, summary=narrative.summary)
    outcome, referral = edits.outcome(additions), edits.referral(additions)
    dated = _last(facts(additions, Redated)) or original
    voiding = _last(e.fact for e in additions if isinstance(e.fact, Voided | Reinstated))
    ticks = {fact.step: fact.at for fact in facts(additions, Treated)}
    unknown = Outcome(Diagnosis.UNKNOWN)
    return Record(
        id=first.id,
        patient_id=person.id,
        patient=person.patient,
        at=dated.at or first.at,
        worker=original.worker or first.author,
        original=original,
        screening=screening,
        version=version,
        additions=additions,
        consent=False if facts(additions, ConsentWithdrawn) else original.consent,
        disagreement=_last(facts(additions, Disagreement)),
        review=_last(r for r in facts(additions, Review) if _is_of(r, assessment)),
        decision=_decision(additions, assessment, original),
        messages=_messages(additions),
        given={step: at for step, at in ticks.items() if at},
        referral=Referral(**referral.values) if "answer" in referral.values else None,
        outcome=structs.replace(unknown, **outcome.values) if outcome.edits else None,
        voided=voiding.reason if isinstance(voiding, Voided) else None,
        conflicts=(*outcome.conflicts, *referral.conflicts),
    )


def _placed(record: Record, person: Person, seen_again: date | None) -> Record:
    conflicts = tuple(c for c in person.conflicts if c.screening in (None, record.id))
    record = structs.replace(record, died=person.died, conflicts=conflicts, seen_again=seen_again)
    kind, due = follow_up.still_open(record) or (None, None)
    return structs.replace(record, follow_up=kind, due=due)


def _oldest_first(as_entered: list[Record]) -> list[Record]:
    """By date, except that a clock cannot put a visit before one that was entered earlier."""
    times, latest = {}, float("-inf")
    for record in as_entered:
        times[record.id] = record.at.timestamp()
        if record.dated_by_clock:
            times[record.id] = latest = max(latest, times[record.id])
    return sorted(as_entered, key=lambda record: times[record.id])


def _is_of(review: Review, assessment: Assessment) -> bool:
    return (review.band, review.action) == (assessment.band, assessment.action)


def _decision(additions: Sequence[Event], now: Assessment, original: Screened) -> Decision | None:
    """A reviewer's stands over the worker's, unless the worker's is later and more urgent.

    A choice made against other advice than today's counts only if it is the more urgent.
    """
    advised = original.screening.assessment.action
    # By agreeing, a reviewer takes their own action back. A further note alone does not.
    own_reviews = {e.author: e.id for e, r in having(additions, Review) if r.agrees or r.instead}
    standing: Decision | None = None
    for event in additions:
        match event.fact:
            case Correction(screening):
                advised = screening.assessment.action
                continue
            case Disagreement(reason, Action() as action, against):
                new, against = Decision(action, event.author, False, reason), against or advised
            case Review(action=against, note=note, instead=Action() as action) if (
                event.id == own_reviews[event.author]
            ):
                new = Decision(action, event.author, True, note)
            case _:
                continue
        stale = against is not now.action and _urgency(action) <= _urgency(now.action)
        outranked = (
            standing
            and standing.by_reviewer > new.by_reviewer
            and _urgency(action) <= _urgency(standing.action)
        )
        if not (stale or outranked):
            standing = new
    return standing


def _messages(additions: Sequence[Event]) -> tuple[ReviewerMessage, ...]:
    readers = {i: e.author for e, fact in having(additions, Acknowledged) for i in fact.reviews}
    return tuple(
        ReviewerMessage(e.id, e.author, e.at, review.note, review.instead, readers.get(e.id))
        for e, review in having(additions, Review)
        if review.note or review.instead
    )


def _last(found: Iterable[T]) -> T | None:
    return next(reversed(list(found)), None)
