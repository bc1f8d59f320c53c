"""A protocol's conditions in words that a clinician can check."""

import math
from collections.abc import Iterator, Sequence
from functools import reduce

from multisense.clinical.conditions import ANY_AGE, Ages, Conditional, parse
from multisense.clinical.facts import placeholders
from multisense.clinical.protocol import (
    REFERRED,
    TREATS_INDRAWING,
    Classification,
    Limit,
    Medicine,
    Protocol,
    Question,
)
from multisense.message import Message, say

_OF_THE_ENGINE = {
    REFERRED: say("referred by a rule"),
    TREATS_INDRAWING: say("the site treats chest indrawing"),
}
_COMPARED = {
    "<": say("{name} under {limit}"),
    "<=": say("{name} at most {limit}"),
    ">": say("{name} over {limit}"),
    ">=": say("{name} at least {limit}"),
}


def describe(
    protocol: Protocol, entry: Conditional, within: Ages = ANY_AGE
) -> Iterator[tuple[Message, Message]]:
    """A line for each condition, with the word that joins it to those above. Not the ages."""
    ages = (max(entry.ages[0], within[0]), min(entry.ages[1], within[1]))
    joins = iter([say("If")])
    for condition in entry.when:
        yield next(joins, say("and")), describe_one(protocol, condition, ages)
    if entry.any:
        listed = either(protocol, entry.any, ages)
        yield next(joins, say("and")), listed
    if entry.unless:
        yield say("unless"), either(protocol, entry.unless, ages)


def either(protocol: Protocol, conditions: Sequence[str], ages: Ages = ANY_AGE) -> Message:
    listed = listing(protocol, conditions, ages)
    return say("any of: {signs}", signs=listed) if len(conditions) > 1 else listed


def listing(protocol: Protocol, conditions: Sequence[str], ages: Ages = ANY_AGE) -> Message:
    """With semicolons, because a term may have commas of its own."""
    described = (describe_one(protocol, condition, ages) for condition in conditions)
    return reduce(lambda one, other: say("{one}; {other}", one=one, other=other), described)


def describe_one(protocol: Protocol, text: str, ages: Ages = ANY_AGE) -> Message:
    condition = parse(text)
    name, other = name_of(protocol, condition.name), condition.other
    entry = protocol.named.get(condition.name)
    if condition.test == "yes":
        return name
    if condition.test == "not":
        return say("not: {name}", name=name)
    if condition.test == "given":
        return say("{name} is recorded", name=name)
    if condition.test == "=":
        choice = entry.choice(other) if isinstance(entry, Question) else None
        answer = Message(choice.answer) if choice else say("No") if other == "no" else say("Yes")
        return say("{name}: {answer}", name=name, answer=answer)
    limit = _limit(protocol, other, ages) if isinstance(other, str) else other
    return Message(_COMPARED[condition.test].text, {"name": name, "limit": limit})


def name_of(protocol: Protocol, name: str) -> Message:
    """What the chart calls a question, a limit, a fact or a class."""
    entry = protocol.named.get(name)
    if entry is None:
        return _OF_THE_ENGINE[name]
    if isinstance(entry, Medicine):
        return say("{medicine} can be given", medicine=Message(entry.name))
    return Message(entry.label if isinstance(entry, Question | Classification) else entry.meaning)


def describe_ages(ages: Ages) -> Message:
    youngest, oldest = ages
    if ages == ANY_AGE:
        return say("Any age")
    if math.isinf(oldest):
        return say("From {age}", age=_age(youngest))
    if not youngest:
        return say("Under {age}", age=_age(oldest))
    return say("From {youngest} to under {oldest}", youngest=_age(youngest), oldest=_age(oldest))


def with_blanks(template: str) -> Message:
    """A sentence of the protocol, with dots where a patient's readings go."""
    return Message(template, dict.fromkeys(placeholders(template), "…"))


def _limit(protocol: Protocol, name: str, ages: Ages) -> Message | float:
    """Its value, where it has the same one at all these ages."""
    limit = protocol.named[name]
    if not isinstance(limit, Limit):
        return name_of(protocol, name)
    edges = {
        ages[0],
        *(edge for band in limit.by_age for edge in band.ages if ages[0] < edge < ages[1]),
    }
    value, *others = {limit.at(edge) for edge in edges}
    if value is None or others:
        return say("the limit “{name}”", name=Message(limit.meaning))
    return value


def _age(months: float) -> Message:
    if months == 1:
        return say("1 month")
    if months < 24 or months % 12:
        return say("{months} months", months=months)
    return say("{years} years", years=months // 12)
