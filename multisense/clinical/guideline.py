"""Applies the rules and the question list of `assets/guideline.toml` to a set of answers."""

import math
import operator
from collections.abc import Mapping
from functools import cache
from string import Formatter
from typing import Literal

from msgspec import Struct, structs

from multisense.clinical.answers import FIVE_YEARS, Answers
from multisense.clinical.bands import Action, Band
from multisense.message import Message

Facts = Mapping[str, bool | float | str | None]
Ages = tuple[float, float]
"""Months, half-open: the first age is included and the second is not."""

ANY_AGE = (0, math.inf)
_COMPARISONS = {">=": operator.ge, "<=": operator.le, "<": operator.lt}


class Source(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    checked: bool = True


class _Conditional(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    ages: Ages = ANY_AGE
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()

    def covers(self, age_months: float) -> bool:
        return self.ages[0] <= age_months < self.ages[1]

    def applies(self, age_months: float, facts: Facts) -> bool:
        return (
            self.covers(age_months)
            and all(_holds(condition, facts) for condition in self.when)
            and not any(_holds(condition, facts) for condition in self.unless)
        )


class Rule(_Conditional, frozen=True, kw_only=True):
    id: str
    source: str
    band: Band | None = None
    """Absent from a rule that only adds advice."""
    action: Action | None = None
    reason: str | None = None
    advice: str | None = None
    review_days: int | None = None


class Requirement(_Conditional, frozen=True, kw_only=True):
    answers: tuple[str, ...]


class Question(_Conditional, frozen=True, kw_only=True):
    name: str
    section: Literal["danger", "symptoms", "breathing", "readings"]
    ask: str
    explanation: str


class FastBreathing(Struct, frozen=True, forbid_unknown_fields=True):
    ages: Ages
    at_least: int


class Guideline(Struct, frozen=True, forbid_unknown_fields=True):
    version: str
    sources: dict[str, Source]
    fast_breathing: tuple[FastBreathing, ...]
    rules: tuple[Rule, ...]
    required: tuple[Requirement, ...]
    questions: tuple[Question, ...]

    @property
    def danger_signs(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.questions if each.section == "danger")

    def fast_breathing_from(self, age_months: float) -> int:
        return next(f.at_least for f in self.fast_breathing if f.ages[0] <= age_months < f.ages[1])

    def breathing_cut_offs(self, age_months: float) -> tuple[float, ...]:
        """Every breath count at which a rule starts to apply at this age."""
        conditions = (c.split() for r in self.rules if r.covers(age_months) for c in r.when)
        stated = (float(parts[2]) for parts in conditions if parts[0] == "breaths_per_minute")
        return (self.fast_breathing_from(age_months), *stated)

    def facts(self, answers: Answers, *, treat_indrawing: bool = False) -> Facts:
        """The answers, and what follows from them, by the names that the rules use."""
        cut_off = self.fast_breathing_from(answers.age_months)
        rate = answers.breaths_per_minute
        return structs.asdict(answers) | {
            "fever": answers.has_fever,
            "fever_assessed": answers.fever is not None or answers.temperature_c is not None,
            "risk_factor": answers.has_risk_factor,
            "respiratory": answers.is_respiratory,
            "severe_breathlessness": answers.breathlessness == "severe",
            "fast_breathing": rate is not None and rate >= cut_off,
            "fast_from": cut_off,
            "indrawing_is_treated": treat_indrawing
            and 2 <= answers.age_months < FIVE_YEARS
            and answers.risk_factor is False,
        }

    def fired(self, answers: Answers, facts: Facts) -> tuple[Rule, ...]:
        return tuple(rule for rule in self.rules if rule.applies(answers.age_months, facts))

    def asked(self, answers: Answers) -> tuple[Question, ...]:
        """The questions that fit this age and these answers, danger signs first."""
        facts = self.facts(answers)
        return tuple(q for q in self.questions if q.applies(answers.age_months, facts))

    def not_assessed(self, answers: Answers) -> tuple[str, ...]:
        unanswered = (q.name for q in self.asked(answers) if getattr(answers, q.name) is None)
        return tuple(name for name in unanswered if not answers.affirms(name))

    def missing_required(self, answers: Answers, facts: Facts) -> tuple[str, ...]:
        required = (r for r in self.required if r.applies(answers.age_months, facts))
        return tuple(n for r in required for n in r.answers if getattr(answers, n) is None)


def worded(template: str, facts: Facts) -> Message:
    """A rule's sentence with the readings that it quotes."""
    return Message(
        template, {name: value for name in _fields(template) if (value := facts[name]) is not None}
    )


@cache
def _fields(template: str) -> tuple[str, ...]:
    return tuple(field for _, field, _, _ in Formatter().parse(template) if field)


def _holds(condition: str, facts: Facts) -> bool:
    """A name holds when it is "yes"; a comparison holds when its reading was taken and meets it."""
    name, *comparison = condition.split()
    value = facts[name]
    if not comparison:
        return value is True
    sign, limit = comparison
    return isinstance(value, int | float) and _COMPARISONS[sign](value, float(limit))
