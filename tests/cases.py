"""Invented patients for tests."""

from multisense.clinical.answers import YES_NO_NAMES, Answers
from multisense.clinical.signals import Signal, Status
from multisense.pathways.registry import PATHWAYS
from multisense.policy import default_policy
from multisense.screening import Visit, screen


def well(age_months=18, **changes):
    """Every question answered "no" and a slow breath count, except for `changes`."""
    answers = dict.fromkeys(YES_NO_NAMES, False) | {"breathlessness": "none"}
    answers["breaths_per_minute"] = 30 if age_months < 60 else 16
    return Answers(age_months=age_months, **(answers | changes))


def used(name, score, **fields):
    return Signal(status=Status.USED, score=score, label=PATHWAYS[name].label, **fields)


def screened(answers, *, policy=None, rechecked=(), language="en", **signals):
    visit = Visit(answers=answers, rechecked=rechecked)
    return screen(visit, policy or default_policy(), language=language, analysed=signals)
