"""Applies a protocol to one patient's answers.

A condition is true, false, or open: it hangs on questions that were asked and not answered. Only
a true one fires a rule, and an open one names the questions that the visit still needs.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property
from string import Formatter
from typing import TypeVar

from multisense.clinical.bands import Action
from multisense.clinical.conditions import COMPARISONS, Condition, Conditional, parse
from multisense.clinical.protocol import (
    REFERRED,
    TREATS_INDRAWING,
    Fact,
    Limit,
    Medicine,
    Protocol,
    Question,
    Rule,
    Value,
)
from multisense.message import Message

Truth = bool | frozenset[str]
"""A set is "open", and holds the names of the questions that would settle it."""

_NONE: frozenset[str] = frozenset()
E = TypeVar("E", bound=Conditional)
DAYS_A_MONTH = 30
"""In the first two months, which WHO counts as 0 to 59 days."""


def open_questions(truths: Iterable[Truth]) -> frozenset[str]:
    return frozenset(name for truth in truths if isinstance(truth, frozenset) for name in truth)


class Facts:
    def __init__(
        self, protocol: Protocol, answers: Mapping[str, Value], *, treat_indrawing: bool = False
    ) -> None:
        self.protocol, self.answers = protocol, answers
        age = answers.get("age_months")
        self.age_months = None if age is None else float(age)
        self._truths: dict[str, Truth] = {TREATS_INDRAWING: treat_indrawing}

    def supposing(self, others: Mapping[str, Value]) -> "Facts":
        """The same patient with these answers in place of the given ones."""
        return self._with({**self.answers, **others})

    def without(self, name: str) -> "Facts":
        return self._with({other: v for other, v in self.answers.items() if other != name})

    def _with(self, answers: Mapping[str, Value]) -> "Facts":
        return Facts(self.protocol, answers, treat_indrawing=self.holds(TREATS_INDRAWING))

    def holds(self, condition: str) -> bool:
        if condition not in self.answers and self.protocol.is_plain_question(condition):
            return False
        return self.truth(condition) is True

    def truth(self, condition: str) -> Truth:
        truth = self._truths.get(condition)
        if truth is None:
            truth = self._truths[condition] = self._test(parse(condition))
        return truth

    def truth_of(self, entry: Conditional) -> Truth:
        """An open `unless` excuses nothing: a rule stands until its exception is confirmed."""
        if not entry.covers(self.age_months):
            return False
        unsettled = _NONE
        for condition in entry.when:
            if (truth := self.truth(condition)) is False:
                return False
            if truth is not True:
                unsettled |= truth
        if entry.any:
            if (truth := self._any(map(self.truth, entry.any))) is False:
                return False
            if truth is not True:
                unsettled |= truth
        if entry.unless and any(map(self.holds, entry.unless)):
            return False
        return unsettled or True

    def applying(self, entries: Iterable[E]) -> tuple[E, ...]:
        return tuple(entry for entry in entries if self.truth_of(entry) is True)

    @cached_property
    def fired(self) -> tuple[Rule, ...]:
        return self.applying(self.protocol.rules)

    def asked(self) -> tuple[Question, ...]:
        """The questions that apply, worded for the age. Age and sex are not among them."""
        questions = (q for q in self.protocol.questions if q.section != "patient")
        return tuple(q.worded_for(self.age_months) for q in self.applying(questions))

    def is_answered(self, name: str) -> bool:
        """Or implied by another answer, as a fever is by the temperature."""
        implied_by = self.protocol.question[name].implied_by
        return name in self.answers or any(map(self.holds, implied_by))

    def number(self, name: str) -> float | None:
        """A reading, a limit or a count."""
        entry = self.protocol.named[name]
        if isinstance(entry, Fact):
            return sum(map(self.holds, entry.count))
        if name in self.answers:
            return float(self.answers[name])
        if self.age_months is None:
            return None
        if isinstance(entry, Limit):
            return entry.at(self.age_months)
        return self.age_months * DAYS_A_MONTH if name == "age_days" else None

    def worded(self, template: str) -> Message:
        """A sentence of the protocol, with the numbers that it quotes."""
        numbers = {name: self.number(name) for name in placeholders(template)}
        return Message(template, {name: "?" if n is None else n for name, n in numbers.items()})

    def dose_mg(self, medicine: Medicine) -> float | None:
        """None if it is not stocked, is forbidden, or has no dose for this patient."""
        if not medicine.stocked or any(map(self.holds, medicine.forbidden_by)):
            return None
        return medicine.dose_mg(self.age_months, self.number("weight_kg"))

    def _test(self, condition: Condition) -> Truth:
        name, test, other = condition.name, condition.test, condition.other
        if test == "given":
            return name in self.answers
        if test == "not":
            truth = self.truth(name)
            return not truth if isinstance(truth, bool) else truth
        if name == REFERRED:
            referrals = (r for r in self.protocol.rules if r.action is Action.REFER_NOW)
            return self._any(map(self.truth_of, referrals))
        entry = self.protocol.named[name]
        if test in COMPARISONS:
            return self._compare(name, test, other)
        if isinstance(entry, Medicine):
            return self.dose_mg(entry) is not None
        if not isinstance(entry, Question):
            return self.truth_of(entry)
        answer = self.answers.get(name)
        if test == "yes" and any(map(self.holds, entry.implied_by)):
            return True
        if answer is None:
            return self._unanswered(entry)
        if choice := entry.choice(answer):
            return answer == other if test == "=" else bool(choice.finding)
        return answer is (other != "no")

    def _compare(self, name: str, test: str, other: float | str) -> Truth:
        value, limit = self.number(name), self.number(other) if isinstance(other, str) else other
        entry, compare = self.protocol.named[name], COMPARISONS[test]
        if value is None or limit is None:
            return value is None and isinstance(entry, Question) and self._unanswered(entry)
        if isinstance(entry, Fact):
            unsettled = [t for t in map(self.truth, entry.count) if isinstance(t, frozenset)]
            if compare(value, limit) != compare(value + len(unsettled), limit):
                return open_questions(unsettled)
        return compare(value, limit)

    def _unanswered(self, question: Question) -> Truth:
        """Open if the visit needs it. If it is not asked yet, what would bring it up is open."""
        if question.type == "yes_no":
            needed = self.truth_of(question)
        else:
            needed = question.type == "number" and self._any(
                map(self.truth_of, question.requirements)
            )
        return frozenset([question.name]) if needed is True else needed

    @staticmethod
    def _any(truths: Iterable[Truth]) -> Truth:
        unsettled = _NONE
        for truth in truths:
            if truth is True:
                return True
            if truth:
                unsettled |= truth
        return unsettled or False


def placeholders(template: str) -> list[str]:
    return [field for _, field, _, _ in Formatter().parse(template) if field is not None]
