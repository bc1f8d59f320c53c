"""What a visit takes from the one before it."""

from datetime import date

from multisense.clinical.bands import Action
from multisense.clinical.protocol import Value
from multisense.clinical.treatment import indicated
from multisense.records.follow_up import SAME_ILLNESS_DAYS
from multisense.records.record import Record

PREVIOUS_BREATHS, ON_ANTIBIOTIC = "previous_breaths_per_minute", "on_antibiotic"
_LASTING = ("penicillin_allergy", "hiv", "risk_factor")


def is_same_illness(last: Record, day: date) -> bool:
    return not last.voided and 0 <= (day - last.at.date()).days <= SAME_ILLNESS_DAYS


def carried_answers(last: Record, day: date) -> dict[str, Value]:
    """A known allergy or risk and, in the same illness, the last count and any antibiotic.

    After a referral or a clinician, only the worker can find out about the antibiotic.
    """
    before = last.screening.assessment
    answers = before.answers
    carried: dict[str, Value] = {name: True for name in _LASTING if answers.get(name)}
    if not is_same_illness(last, day):
        return {} if last.voided else carried
    if breaths := answers.breaths_after_bronchodilator or answers.breaths_per_minute:
        carried[PREVIOUS_BREATHS] = breaths
    # An antibiotic is a medicine that the protocol does not start twice.
    started = {course.medicine for course in before.treatment}
    begun = started - {m.id for m in indicated(before.facts.supposing({ON_ANTIBIOTIC: True}))}
    if begun or answers.on_antibiotic or last.action_taken is Action.TREAT_AND_REVIEW:
        carried[ON_ANTIBIOTIC] = True
    elif last.action_taken is Action.HOME_CARE:
        carried[ON_ANTIBIOTIC] = False
    return carried
