"""Invented patients for tests."""

from multisense.clinical.answers import Answers
from multisense.clinical.assessment import Policy
from multisense.clinical.protocol_file import built_in
from multisense.clinical.signals import Signal, Status
from multisense.pathways.registry import PATHWAYS
from multisense.policy import default_policy, presets
from multisense.screening import Visit, screen

YES_NO_NAMES = [q.name for q in built_in().questions if q.type == "yes_no"]
PAPER = Policy(profile=presets()["base"])


def well(age_months=18, **changes):
    """Every question answered "no" and a calm breath count, except for `changes`.

    A cough or a fever has lasted 2 days.
    """
    answers = dict.fromkeys(YES_NO_NAMES, False) | {"breathlessness": "none"}
    answers["breaths_per_minute"] = 30 if (age_months or 0) < 60 else 16
    answers |= {f"{sign}_days": 2 for sign in ("cough", "fever") if changes.get(sign)}
    return Answers(age_months=age_months, **(answers | changes))


def used(name, score, **fields):
    return Signal(status=Status.USED, score=score, label=PATHWAYS[name].label, **fields)


def screened(answers, *, policy=None, rechecked=(), language="en", **signals):
    visit = Visit(answers=answers, rechecked=rechecked)
    return screen(visit, policy or default_policy(), language=language, analysed=signals)
