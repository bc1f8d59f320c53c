"""The conditions of a protocol, such as `cough`, `not stridor` and `spo2 < 90`."""

import math
import operator
import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from msgspec import Struct

Ages = tuple[float, float]
"""Months, half-open: the first age is included and the second is not."""

ANY_AGE = (0, math.inf)
NAME = r"[a-z][a-z0-9_]*"
COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "<=": operator.le,
    ">=": operator.ge,
    "<": operator.lt,
    ">": operator.gt,
}
_COMPARED = re.compile(rf"({NAME}) ?(<=|>=|<|>|=) ?(?:(-?[0-9]+(?:\.[0-9]+)?)|({NAME}))")


class Condition(Struct, frozen=True):
    name: str
    test: str = "yes"
    """`yes`, `not`, `given`, `=`, or one of `COMPARISONS`."""
    other: float | str = ""
    """A number, or the name of a choice, a limit or another reading."""


@lru_cache(maxsize=4096)
def parse(text: str) -> Condition:
    """Raises `ValueError` for text that is no condition."""
    tidy = " ".join(text.split())
    if match := _COMPARED.fullmatch(tidy):
        return Condition(match[1], match[2], match[4] or float(match[3]))
    for test, pattern in (("yes", "({})"), ("not", "not ({})"), ("given", "({}) given")):
        if match := re.fullmatch(pattern.format(NAME), tidy):
            return Condition(match[1], test)
    raise ValueError(
        f"{text!r} is not a condition. Write it as `cough`, `not cough`, `spo2 < 90`, "
        "`spo2 given` or `progress = worse`"
    )


class Conditional(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Applies at `ages` if all of `when` and one of `any` hold, and none of `unless`."""

    ages: Ages = ANY_AGE
    when: tuple[str, ...] = ()
    any: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()

    def covers(self, age_months: float | None) -> bool:
        """Before the age is known, only what applies at every age."""
        if age_months is None:
            return self.ages == ANY_AGE
        return self.ages[0] <= age_months < self.ages[1]

    def conditions(self) -> Iterator[Condition]:
        return map(parse, (*self.when, *self.any, *self.unless))
