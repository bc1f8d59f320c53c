"""A protocol's conditions in words that a clinician can check."""

import math
from collections.abc import Iterable, Iterator

from multisense.clinical.conditions import ANY_AGE, Ages, Conditional, parse
from multisense.clinical.facts import placeholders
from multisense.clinical.protocol import (
    REFERRED,
    TREATS_INDRAWING,
    Classification,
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
    "<=": say("{name} {limit} or less"),
    ">": say("{name} over {limit}"),
    ">=": say("{name} {limit} or more"),
}


def describe(protocol: Protocol, entry: Conditional) -> Iterator[tuple[Message, Message]]:
    """A line for each condition, with the word that joins it to those above. Not the ages."""
    joins = iter([say("If")])
    for condition in entry.when:
        yield next(joins, say("and")), describe_one(protocol, condition)
    if entry.any:
        listed = either(protocol, entry.any)
        yield next(joins, say("and")), listed
    if entry.unless:
        yield say("unless"), either(protocol, entry.unless)


def either(protocol: Protocol, conditions: Iterable[str]) -> Message:
    first, *others = (describe_one(protocol, condition) for condition in conditions)
    return say("any of: {signs}", signs=(first, *others)) if others else first


def describe_one(protocol: Protocol, text: str) -> Message:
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
    limit = name_of(protocol, other) if isinstance(other, str) else other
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


def _age(months: float) -> Message:
    if months == 1:
        return say("1 month")
    if months < 24 or months % 12:
        return say("{months} months", months=months)
    return say("{years} years", years=months // 12)
