"""Who is followed after a visit, from which day, and what ends it."""

from collections.abc import Iterable
from datetime import date, timedelta

from multisense.clinical.bands import Action
from multisense.records.events import Arrival, FollowUpClosed, Referral, facts, having
from multisense.records.record import REFERRING, FollowUp, Record

SAME_ILLNESS_DAYS = 14
_USUAL_CHECK_DAYS = 3
_LONGEST_GAP_DAYS = 366
"""A visit dated further on says nothing of this illness, and its date may well be wrong."""


def planned(record: Record) -> tuple[FollowUp, date] | None:
    """By the action taken, whether or not it has been done since."""
    assessment, taken = record.screening.assessment, record.action_taken
    days = (taken is record.action and assessment.review_days) or _USUAL_CHECK_DAYS
    reviewed = record.decision and record.decision.by_reviewer
    if taken in REFERRING:
        kind, days = FollowUp.REFERRAL, 1
    elif record.action in REFERRING:  # Kept at home against the advice.
        kind, days = FollowUp.CHECK, 1
    elif taken is Action.COMPLETE_ASSESSMENT:
        kind = FollowUp.UNFINISHED
    elif taken is Action.TREAT_AND_REVIEW or (assessment.follow_up_needed and not reviewed):
        kind = FollowUp.CHECK
    else:
        return None
    return kind, record.at.date() + timedelta(days)


def still_open(record: Record) -> tuple[FollowUp, date] | None:
    plan = planned(record)
    ended = record.died or record.voided or (record.outcome and record.outcome.course)
    if plan is None or ended:
        return None
    if plan[0] is not FollowUp.REFERRAL:
        return None if record.seen_again or facts(record.additions, FollowUpClosed) else plan
    if record.referral is None:  # Only an answer closes a referral.
        return plan
    answered, _ = having(record.additions, Referral)[-1]
    seen_since = record.seen_again and record.seen_again >= answered.at.date()
    given_up = any(e.clock > answered.clock for e, _ in having(record.additions, FollowUpClosed))
    if record.referral.answer is Arrival.ARRIVED or seen_since or given_up:
        return None
    return FollowUp.REFERRAL, max(plan[1], answered.at.date() + timedelta(1))


def seen_again(record: Record, later: Iterable[Record]) -> date | None:
    """The first of the later visits that assessed the patient: linked, or on a later day."""
    for visit in later:
        gap = (visit.at.date() - record.at.date()).days
        assessed = not visit.voided and visit.action is not Action.COMPLETE_ASSESSMENT
        if assessed and (visit.original.follows == record.id or 0 < gap <= _LONGEST_GAP_DAYS):
            return visit.at.date()
    return None
