"""The action that follows from a band, in fixed wording."""

from multisense.clinical.answers import ADULT_FROM_MONTHS, ELDERLY_FROM_MONTHS, FIVE_YEARS, Answers
from multisense.clinical.bands import Action, Band
from multisense.clinical.guideline import Rule
from multisense.message import Message, say

DISCLAIMER = say(
    "MultiSense supports screening. It is not a diagnosis or a certified medical device."
)
_COLD_REVIEW_DAYS = 3
_HOME_REVIEW_DAYS = 5


def choose_action(
    band: Band, fired: tuple[Rule, ...], *, incomplete: bool, cold_with_fever: bool
) -> tuple[Action, int | None]:
    """The first action that applies, and in how many days to review."""
    if band is Band.URGENT:
        return Action.REFER_NOW, None
    if incomplete:
        return Action.COMPLETE_ASSESSMENT, None
    for rule in fired:
        if rule.action is Action.TREAT_AND_REVIEW:
            return rule.action, rule.review_days
    if band is Band.LOW:
        return Action.HOME_CARE, _HOME_REVIEW_DAYS
    if band is Band.MODERATE and cold_with_fever:
        return Action.HOME_CARE, _COLD_REVIEW_DAYS
    return Action.SEE_CLINICIAN, None


def instructions(action: Action, review_days: int | None, age_months: float) -> tuple[Message, ...]:
    """What the action means in practice, for the worker and the caregiver."""
    if action is Action.REFER_NOW:
        return (
            say("Go to hospital now. Do not wait."),
            say("Give the pre-referral care of the national protocol, and keep the patient warm."),
        )
    if action is Action.COMPLETE_ASSESSMENT:
        return (say("Do not send the patient home until the assessment is complete."),)
    steps = []
    if action is Action.SEE_CLINICIAN:
        steps.append(say("Have a clinician see the patient today."))
    if action is Action.HOME_CARE:
        steps.append(say("Give plenty to drink, keep up feeding, and let the patient rest."))
    if review_days is not None:
        steps.append(say("Come back for a check in {days} days.", days=review_days))
    return (*steps, _return_signs(age_months))


def _return_signs(age_months: float) -> Message:
    if age_months < FIVE_YEARS:
        return say(
            "Come back at once if the child breathes fast or with difficulty, cannot drink or "
            "breastfeed, has a convulsion, is hard to wake, gets a fever or becomes sicker."
        )
    return say(
        "Come back at once if the patient breathes fast or with difficulty, has chest pain, "
        "coughs blood, is confused or hard to wake, or becomes sicker."
    )


def crb65(answers: Answers) -> tuple[int, bool] | None:
    """An adult's CRB-65 points, and whether they are only a lower bound."""
    if answers.age_months < ADULT_FROM_MONTHS:
        return None
    rate, systolic, diastolic = answers.breaths_per_minute, answers.systolic, answers.diastolic
    pressure = (
        None if systolic is None else systolic < 90,
        None if diastolic is None else diastolic <= 60,
    )
    criteria = (
        answers.confusion,
        None if rate is None else rate >= 30,
        True if True in pressure else None if None in pressure else False,
        answers.age_months >= ELDERLY_FROM_MONTHS,
    )
    return criteria.count(True), None in criteria
