"""A DHIS2 count's conditions in words, and the choices that the window offers for each."""

import math
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from multisense.clinical.bands import Action, Band
from multisense.clinical.protocol import Protocol
from multisense.message import Message, say
from multisense.records.events import Arrival, Course, Diagnosis
from multisense.records.exports.dhis2_mapping import Count
from multisense.records.history import FIELDS, SEXES

EVERYBODY = Count("-")
_AGES = ((0, 2), (0, 12), (2, 12), (12, 60), (2, 60), (0, 60), (60, 180))


class Condition(Struct, frozen=True):
    """One field of `Count`."""

    label: Message
    choices: dict[Any, Message]

    def worded(self, value: Any) -> Message:
        """A value from the mapping's file may be none of the choices."""
        if value in self.choices:
            return self.choices[value]
        if isinstance(value[0], int | float):
            return _ages(*value)
        words = (self.choices.get((each,), say("{text}", text=each)) for each in value)
        return say("{text}", text=tuple(words))


def conditions(known: Sequence[Protocol]) -> dict[str, Condition]:
    medicines = {(m.id,): Message(m.name) for each in known for m in each.medicines}
    steps = {
        (s.id,): Message(s.done) for p in known for s in p.first_aid if s.done and not s.medicines
    }
    actions = {(action,): action.label for action in Action}
    spans = (*_AGES, (60, math.inf), (180, math.inf))
    return {
        "classes": Condition(
            say("Class"), {(c.id,): Message(c.label) for p in known for c in p.classes}
        ),
        "signs": Condition(
            say("Sign"), {(sign,): p.label(sign) for p in known for sign in p.signs}
        ),
        "bands": Condition(say("Band"), {(band,): band.label for band in Band}),
        "advised": Condition(say("Medicine advised"), medicines),
        "given": Condition(say("Given"), steps | medicines),
        "actions": Condition(say("Action taken"), actions),
        "advice": Condition(say("The app's advice"), actions),
        "referral": Condition(FIELDS["answer"], {each: each.label for each in Arrival}),
        "course": Condition(FIELDS["course"], {each: each.label for each in Course}),
        "diagnosis": Condition(FIELDS["diagnosis"], {each: each.label for each in Diagnosis}),
        "age_months": Condition(say("Age"), {span: _ages(*span) for span in spans}),
        "sex": Condition(FIELDS["sex"], dict(SEXES)),
        "follow_up": Condition(
            say("Visits"), {False: say("First visits"), True: say("Follow-up visits")}
        ),
    }


def describe(count: Count, offered: dict[str, Condition]) -> list[Message]:
    found = []
    for name, condition in offered.items():
        if (value := getattr(count, name)) != getattr(EVERYBODY, name):
            text = condition.worded(value)
            if name in ("advised", "given", "advice", "diagnosis"):
                text = say("{name}: {text}", name=condition.label, text=text)
            found.append(text)
    return found or [say("Screenings")]


def _ages(lowest: float, below: float) -> Message:
    if math.isinf(below):
        if lowest % 12:
            return say("From {n} months", n=lowest)
        return say("From {n} years", n=lowest / 12)
    return say("{first} to under {last} months", first=lowest, last=below)
