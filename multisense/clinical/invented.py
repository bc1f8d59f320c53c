"""Invents patients to whom an entry of a protocol applies."""

import math
from collections.abc import Iterable
from itertools import islice, product

from multisense.clinical.conditions import COMPARISONS, Condition, Conditional, parse
from multisense.clinical.facts import DAYS_A_MONTH
from multisense.clinical.protocol import Fact, Medicine, Protocol, Question, Value
from multisense.clinical.protocol_check import PARTS
from multisense.clinical.protocol_file import built_in

Patient = dict[str, Value]

_MOST_WAYS = 60
_STEP = 0.1


def edge_ages(site: Protocol) -> list[float]:
    """The first and the last age of every span that either protocol names."""
    entries = [e for p in (built_in(), site) for part in PARTS for e in getattr(p, part)]
    bands = [row for e in entries for row in (*getattr(e, "by_age", ()), *getattr(e, "doses", ()))]
    ends = {end for each in (*entries, *bands) for end in each.ages or () if end < math.inf}
    ends |= {
        condition.other / (DAYS_A_MONTH if condition.name == "age_days" else 1)
        for entry in entries
        if isinstance(entry, Conditional)
        for condition in entry.conditions()
        if condition.name in ("age_months", "age_days") and isinstance(condition.other, float)
    }
    return sorted({age for end in ends for age in (end, round(end - _STEP, 1)) if age >= 0})


def well(site: Protocol, age: float) -> Patient:
    """The answers of a patient with no sign, whose breathing WHO would not call fast."""
    calm = {"breaths_per_minute": built_in().fast_breathing_from(age) - 5}
    days = dict.fromkeys(("cough_days", "fever_days"), 1)
    absent = {q.name: False for q in site.questions if q.type == "yes_no"}
    return {**absent, **calm, **days, "breathlessness": "none"}


def ways_to_apply(protocol: Protocol, entry: Conditional, age: float) -> list[Patient]:
    """Findings that meet an entry's `when` and `any`. Its `unless` may still excuse them."""
    groups = [ways_to_hold(protocol, parse(text), age) for text in entry.when]
    if entry.any:
        groups.append(
            [way for text in entry.any for way in ways_to_hold(protocol, parse(text), age)]
        )
    return _combined(groups) if entry.covers(age) else []


def _combined(groups: Iterable[list[Patient]]) -> list[Patient]:
    ways = islice(product(*groups), _MOST_WAYS)
    return [{name: value for part in parts for name, value in part.items()} for parts in ways]


def ways_to_hold(protocol: Protocol, condition: Condition, age: float) -> list[Patient]:
    """Findings that make a condition hold. An absence needs none."""
    entry = protocol.named.get(condition.name)
    if condition.test == "not" or entry is None or isinstance(entry, Medicine):
        return [{}] if entry else [{"convulsions": True}]  # Only "referred" is no entry.
    if isinstance(entry, Fact) and entry.count:
        parts = [way for text in entry.count for way in ways_to_hold(protocol, parse(text), age)]
        return _combined([parts, parts])
    if not isinstance(entry, Question):
        return ways_to_apply(protocol, entry, age)
    if entry.section == "patient" and entry.type == "number":
        return [{}]
    if entry.type == "number":
        return _readings(protocol, entry, condition, age)
    if condition.test == "=":
        return [{entry.name: {"yes": True, "no": False}.get(str(condition.other), condition.other)}]
    implied = [way for text in entry.implied_by for way in ways_to_hold(protocol, parse(text), age)]
    present: list[Value] = [c.value for c in entry.choices if c.finding] or [True]
    return [*({entry.name: value} for value in present), *implied]


def _readings(
    protocol: Protocol, question: Question, condition: Condition, age: float
) -> list[Patient]:
    """The value that only just meets a comparison, and the farthest that does."""
    other, beside = condition.other, Patient()
    if condition.test not in COMPARISONS:
        return [{question.name: sum(question.range) / 2}]
    if isinstance(other, str) and other in protocol.question:
        fast = protocol.fast_breathing_from(age) + 5
        beside[other] = fast
        other = fast
    limit = protocol.limit(other, age) if isinstance(other, str) else other
    if limit is None:
        return []
    step = 1 if question.unit == "/min" else _STEP
    nearest = round(limit + {"<": -step, ">": step}.get(condition.test, 0), 1)
    farthest = question.range[0 if "<" in condition.test else 1]
    return [{question.name: value, **beside} for value in (nearest, farthest)]
