"""The questionnaire's answers. `None` always means "not assessed", never "no"."""

import math
from collections.abc import Mapping
from typing import Any, Literal, NoReturn

from multisense.clinical.facts import DAYS_A_MONTH
from multisense.clinical.protocol import Protocol, Question, Value
from multisense.clinical.protocol_file import built_in
from multisense.errors import InputError
from multisense.message import say

Sex = Literal["female", "male", "other"]

FIVE_YEARS = 60
ADULT_FROM_MONTHS = 18 * 12
ELDERLY_FROM_MONTHS = 65 * 12


class Answers(dict[str, Value]):
    """The answers that were given, by question name. It cannot be changed.

    A built-in question is also an attribute, which is `None` if it was not answered. Those are
    checked here, and a site's own questions when its protocol is applied.
    """

    __slots__ = ()

    def __init__(self, **given: Value | None) -> None:
        questions = built_in().question
        super().__init__(
            (name, checked(questions[name], value) if name in questions else value)
            for name, value in given.items()
            if value is not None
        )
        dict.__setitem__(self, "age_months", _age(self.get("age_months"), self.get("age_days")))
        if self.systolic and self.diastolic and self.diastolic >= self.systolic:
            raise InputError(
                say(
                    "The diastolic pressure ({diastolic}) must be below the systolic ({systolic}).",
                    diastolic=self.diastolic,
                    systolic=self.systolic,
                )
            )

    @property
    def age_months(self) -> float:
        return float(self["age_months"])

    def __getattr__(self, name: str) -> Any:
        if name not in self and name not in built_in().question:
            raise AttributeError(name)
        return self.get(name)

    def changed(self, **changes: Value | None) -> "Answers":
        """A copy with these answers. `None` takes one out, and a new age replaces the old."""
        ages = ("age_months", "age_days") if changes.keys() & {"age_months", "age_days"} else ()
        return Answers(**{**self, **dict.fromkeys(ages), **changes})

    def known_to(self, protocol: Protocol) -> "Answers":
        """Without the answers to another protocol's own questions."""
        return Answers(**{n: v for n, v in self.items() if _fits(protocol.question.get(n), v)})

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (dict(self),)

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("Answers cannot be changed; use `changed`.")

    __setitem__ = __delitem__ = __ior__ = pop = popitem = clear = update = setdefault = _refuse


def checked(question: Question, value: Value) -> Value:
    """The answer as it is kept. Raises `InputError` if no patient could give it."""
    if _fits(question, value):
        return float(value) if question.type == "number" else value
    if question.type == "number" and not isinstance(value, str | bool):
        raise InputError(
            say(
                "{name} cannot be {value}: it must be from {lowest} to {highest}.",
                name=question.name,
                value=value,
                lowest=question.range[0],
                highest=question.range[1],
            )
        )
    allowed = {"yes_no": "true or false", "number": "a number"}.get(question.type)
    allowed = allowed or " or ".join(choice.value for choice in question.choices)
    raise InputError(f"{question.name} cannot be {value!r}: it must be {allowed}.")


def check_answers(answers: Mapping[str, Value], protocol: Protocol) -> None:
    """A mistyped name must not pass for a question that was left open."""
    for name in answers.keys() - built_in().question.keys():
        if name not in protocol.question:
            raise InputError(f"The protocol {protocol.name!r} has no question {name!r}.")
        checked(protocol.question[name], answers[name])


def months_from_days(days: float) -> float:
    """So that 60 days are 2 months, and 365 days are 12."""
    months = days / DAYS_A_MONTH if days < 2 * DAYS_A_MONTH else max(2, days * 12 / 365)
    return math.floor(round(months * 1000, 6)) / 1000


def _fits(question: Question | None, value: Value) -> bool:
    if question is None or isinstance(value, bool):
        return question is not None and question.type == "yes_no"
    if isinstance(value, str):
        return question.choice(value) is not None
    return question.type == "number" and question.range[0] <= value <= question.range[1]


def _age(months: Value | None, days: Value | None) -> float:
    if days is None:
        if months is None:
            raise InputError("The age is missing: give age_months, age_years or age_days.")
        return float(months)
    counted = months_from_days(float(days))
    if months is not None and abs(counted - float(months)) >= 1 + counted / 1000:
        raise InputError(f"The age of {months:g} months conflicts with age_days ({days:g}).")
    return counted if months is None else float(months)


def _restored(given: dict[str, Value]) -> Answers:
    return Answers(**given)
