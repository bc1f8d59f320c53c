"""Finds a protocol's faults when it loads, so that no patient meets one."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from string import Formatter

from multisense.clinical.bands import Action, Band
from multisense.clinical.conditions import COMPARISONS, NAME, Condition, Conditional, parse
from multisense.clinical.protocol import (
    REFERRED,
    TREATS_INDRAWING,
    Classification,
    Fact,
    Limit,
    Medicine,
    Protocol,
    Question,
    Repeat,
    Rule,
    Sourced,
    Step,
)
from multisense.errors import InputError

PARTS = (
    *("questions", "limits", "facts", "classes", "rules", "repeats", "medicines"),
    *("first_aid", "on_the_way", "care", "return_signs"),
)
_LONGEST_CHAIN = 30
_LONGEST_DAYS = 366
# Columns of batch files and exports, beside which a question becomes a column too.
_RESERVED = {
    *("id", "name", "transcript", "xray", "cough_audio", "speech_audio", "lung_audio", "age_years"),
    *("visit_date", "birth_date", "village", "clinic_number", "caregiver", "phone", "worker"),
    *("outcome", "band", "action", "score", "classes", "treatment", "yes", "no", "not", "given"),
    *(REFERRED, TREATS_INDRAWING),
}


def check(protocol: Protocol, basis: Protocol | None) -> None:
    """Raises `InputError` with the first fault. `basis` has what the product itself relies on."""
    for part in PARTS:
        for entry in getattr(protocol, part):
            try:
                fault = next(_entry_faults(entry, protocol), None)
            except ValueError as error:
                fault = str(error)
            if fault:
                raise InputError(f"{part} {identifier(entry)!r}: {fault}.")
    if fault := next(_whole_faults(protocol, basis), None):
        raise InputError(f"{fault}.")


def identifier(entry: Question | Sourced) -> str:
    return entry.name if isinstance(entry, Question) else entry.id


def wording(protocol: Protocol) -> Iterator[str]:
    """Every sentence and label that a patient or a worker may be shown."""
    yield protocol.scope
    for part in PARTS:
        for entry in getattr(protocol, part):
            yield from _texts(entry)


def _texts(entry: Question | Sourced) -> Iterator[str]:
    fields = ("label", "ask", "explanation", "reading", "meaning", "reason", "advice", "text")
    holders = (entry, *getattr(entry, "wording", ()), *getattr(entry, "choices", ()))
    found = [
        getattr(h, field, None) for h in holders for field in (*fields, "answer", "finding", "done")
    ]
    return filter(None, [*found, entry.name if isinstance(entry, Medicine) else None])


def _entry_faults(entry: Question | Sourced, protocol: Protocol) -> Iterator[str]:
    is_named = isinstance(entry, Question | Limit | Fact | Classification | Medicine)
    if is_named and not re.fullmatch(NAME, identifier(entry)):
        yield "its name must be in lower-case letters, digits and _"
    cases = entry.requirements if isinstance(entry, Question) else ()
    for case in (entry, *cases):
        if not 0 <= case.ages[0] < case.ages[1]:
            yield "its ages must go from a lower number of months to a higher"
        for condition in case.conditions():
            yield from _condition_faults(condition, protocol)
    for text in _texts(entry):
        yield from _text_faults(text, _quotable(entry, text, protocol))
    match entry:
        case Question():
            yield from _question_faults(entry, protocol)
        case Rule():
            yield from _rule_faults(entry)
        case Medicine():
            yield from _medicine_faults(entry)
        case Limit():
            yield from _overlaps(band.ages for band in entry.by_age)
        case Repeat() if entry.question not in protocol.numbers:
            yield f"{entry.question!r} is not a question that takes a number"
        case Step():
            known = [medicine.id for medicine in protocol.medicines]
            yield from (_unknown(name, known) for name in entry.medicines if name not in known)


def _kind(name: str, protocol: Protocol) -> str | None:
    entry = protocol.named.get(name)
    if isinstance(entry, Question):
        return entry.type
    if isinstance(entry, Limit) or (isinstance(entry, Fact) and entry.count):
        return "number"
    return "fact" if entry or name in (REFERRED, TREATS_INDRAWING) else None


def _condition_faults(condition: Condition, protocol: Protocol) -> Iterator[str]:
    name, test, other = condition.name, condition.test, condition.other
    kind, question = _kind(name, protocol), protocol.question.get(name)
    if kind is None:
        yield _unknown(name, protocol.named)
    elif test in COMPARISONS:
        if kind != "number":
            yield f"{name} is not a number, so it cannot be compared with {test}"
        elif isinstance(other, str) and _kind(other, protocol) != "number":
            yield f"{name} is compared with {other!r}, which is neither a limit nor a reading"
        elif question and not isinstance(other, str):
            low, high = question.range
            if not low <= other <= high:
                yield f"{name} is compared with {other:g}, but goes only from {low:g} to {high:g}"
    elif test == "given":
        if not question:
            yield f"{name} is not a question, so it cannot be given"
    elif kind == "number":
        yield f"{name} is a number: compare it with <, <=, > or >="
    elif test == "=":
        allowed = [c.value for c in question.choices] or ["yes", "no"] if question else []
        if other not in allowed:
            yield f"{name} cannot be {other!r}" + f"; use {', '.join(allowed)}" * bool(allowed)


def _quotable(entry: Question | Sourced, text: str, protocol: Protocol) -> Iterable[str]:
    if isinstance(entry, Question):  # A reading's one placeholder may have any name.
        return re.findall(rf"{{({NAME})}}", text)[:1] if text == entry.reading else ()
    if isinstance(entry, Medicine):
        return ("mg", "times", "days") if text == entry.text else ()
    if isinstance(entry, Rule | Repeat | Step):
        return [name for name in protocol.named if _kind(name, protocol) == "number"]
    return ()


def _text_faults(text: str, quotable: Iterable[str]) -> Iterator[str]:
    for _, field, form, conversion in Formatter().parse(text):
        if field is not None and (form or conversion or field not in quotable):
            yield f"its wording cannot quote {{{field}}}"


def _question_faults(question: Question, protocol: Protocol) -> Iterator[str]:
    if question.name in _RESERVED:
        yield "that name has another use"
    if not question.ask.strip():
        yield "it needs the words to ask"
    if not -math.inf < question.range[0] < question.range[1] < math.inf:
        yield "its range must go from a lower number to a higher"
    values = [choice.value for choice in question.choices]
    if (question.type == "choice") != (len(set(values)) == len(values) > 1):
        yield "a choice, and nothing else, has two or more different choices"
    if not all(re.fullmatch(NAME, value) for value in values):
        yield "the value of a choice must be in lower-case letters, digits and _"
    if question.implied_by and question.type != "yes_no":
        yield "only a yes-or-no question can be implied"
    if question.examples and question.name not in protocol.signs:
        yield "only a sign, which is present or absent, has examples"
    if len(question.examples) > 30 or not all(
        len(text) <= 200 and any(map(str.isalpha, text)) for text in question.examples
    ):
        yield "it may have 30 examples, each a phrase of up to 200 characters"
    for text in question.implied_by:
        yield from _condition_faults(parse(text), protocol)


def _rule_faults(rule: Rule) -> Iterator[str]:
    if not (rule.when or rule.any):
        yield "it needs a condition, in `when` or `any`"
    if rule.action is Action.COMPLETE_ASSESSMENT:
        yield "complete_assessment follows from the other rules, and is no rule's action"
    if rule.action is None:
        if rule.band or rule.reason or not rule.advice:
            yield "it needs an action and a reason, or advice alone"
    elif not rule.reason:
        yield "it needs a reason"
    elif (rule.band is Band.URGENT) != (rule.action is Action.REFER_NOW) or (
        (rule.band is Band.LOW) != (rule.action is Action.HOME_CARE)
    ):
        yield f"the band {rule.band} does not go with the action {rule.action}"
    if rule.review_days is not None and not 1 <= rule.review_days <= _LONGEST_DAYS:
        yield f"review_days must be from 1 to {_LONGEST_DAYS}"


def _medicine_faults(medicine: Medicine) -> Iterator[str]:
    if not (1 <= medicine.times_daily <= 24 and 1 <= medicine.days <= _LONGEST_DAYS):
        yield f"times_daily must be from 1 to 24, and days from 1 to {_LONGEST_DAYS}"
    if (medicine.when or medicine.any) and not medicine.doses:
        yield "it needs doses"
    amounts = [medicine.tablet_mg, medicine.mg_per_ml]
    for dose in medicine.doses:
        amounts += [dose.mg, dose.mg_per_kg]
        if bool(dose.mg) == bool(dose.mg_per_kg):
            yield "each dose needs either mg or mg_per_kg"
        if medicine.tablet_mg > 0 and (dose.mg_per_kg or (4 * dose.mg / medicine.tablet_mg) % 1):
            yield f"each dose must be whole quarters of a {medicine.tablet_mg:g} mg tablet"
    if not all(0 <= amount < math.inf for amount in amounts):
        yield "an amount must be a number above 0"
    yield from _overlaps(dose.kg for dose in medicine.doses if dose.kg)
    yield from _overlaps(dose.ages for dose in medicine.doses if dose.ages)


def _overlaps(spans: Iterable[tuple[float, float]]) -> Iterator[str]:
    ends = [end for span in sorted(spans) for end in span]
    if not all(earlier <= later for earlier, later in pairwise(ends)):
        yield "the rows of its table overlap or run backwards"


def _whole_faults(protocol: Protocol, basis: Protocol | None) -> Iterator[str]:
    shared = ("questions", "limits", "facts", "classes")
    for parts in (shared, *((part,) for part in PARTS if part not in shared)):
        names = Counter(identifier(entry) for part in parts for entry in getattr(protocol, part))
        yield from (
            f"{parts[0]} {name!r}: the name is used twice" for name in names - Counter(set(names))
        )
    days = (getattr(protocol.review_days, f) for f in protocol.review_days.__struct_fields__)
    if not all(1 <= count <= _LONGEST_DAYS for count in days):
        yield f"review_days: each must be from 1 to {_LONGEST_DAYS}"
    if {*"{}"} & {*protocol.scope}:
        yield "scope: it cannot hold braces"
    yield from _circles(protocol)
    limit = protocol.named.get("fast_from")
    spans = sorted(band.ages for band in limit.by_age) if isinstance(limit, Limit) else []
    if [0, *(end for _, end in spans)] != [*(start for start, _ in spans), math.inf]:
        yield "limits 'fast_from': it must cover every age"
    for name, question in basis.question.items() if basis else ():
        if _form(protocol.question.get(name)) != _form(question):
            yield (
                f"questions {name!r}: stored visits need its type, range, unit and choices as they "
                "are. To stop asking it, change its ages or conditions"
            )


def _form(question: Question | None) -> object:
    return question and (
        *(question.type, question.range, question.unit),
        {choice.value for choice in question.choices},
    )


def _circles(protocol: Protocol) -> Iterator[str]:
    def used_by(entries: Iterable[Conditional]) -> set[str]:
        tests = [c for entry in entries for c in entry.conditions() if c.test != "given"]
        compared = {c.other for c in tests if c.test in COMPARISONS and isinstance(c.other, str)}
        return {c.name for c in tests} | compared

    graph = {REFERRED: used_by(r for r in protocol.rules if r.action is Action.REFER_NOW)}
    for name, entry in protocol.named.items():
        if isinstance(entry, Question):
            cases = (entry,) if entry.type == "yes_no" else entry.requirements
            graph[name] = used_by((*cases, Conditional(when=entry.implied_by)))
        elif isinstance(entry, Medicine):  # `Facts.holds` never asks why a sign is unanswered.
            signs = (text for text in entry.forbidden_by if not protocol.is_plain_question(text))
            graph[name] = used_by([Conditional(when=tuple(signs))])
        else:
            graph[name] = used_by([entry])
    depths: dict[str, int] = {}
    try:
        for name in TopologicalSorter(graph).static_order():
            depths[name] = 1 + max((depths[used] for used in graph.get(name, ())), default=0)
            if depths[name] > _LONGEST_CHAIN:
                yield f"{name!r} rests on a chain of over {_LONGEST_CHAIN} other entries"
    except CycleError as error:
        yield f"{' needs '.join(map(repr, reversed(error.args[1])))}: the conditions form a circle"


def _unknown(name: str, known: Iterable[str]) -> str:
    close = get_close_matches(name[:50], list(known), n=1)
    return f"there is no {name!r}" + "".join(f" (did you mean {each}?)" for each in close)
