"""Cases invented from a protocol, so that a site's own rules, cut-offs and doses are taught."""

import math
from collections.abc import Iterator
from itertools import chain, islice, zip_longest
from random import Random

from multisense.clinical.answers import FIVE_YEARS
from multisense.clinical.assessment import WEIGHT, Policy
from multisense.clinical.bands import Action
from multisense.clinical.facts import DAYS_A_MONTH
from multisense.clinical.invented import Patient, ways_to_apply, well
from multisense.clinical.protocol import Protocol, Rule
from multisense.clinical.protocol_file import built_in
from multisense.errors import InputError
from multisense.teaching.case import BREATHS, LONGEST_TITLE, Case

CASES = 12
_AGES = (0.2, 1, 2, 4, 7, 11, 12, 15, 20, 30, 36, 48, 96, 300, 540, 840)
_TRIES = 24


def protocol_cases(policy: Policy, draw: Random, count: int = CASES) -> tuple[Case, ...]:
    """The site's own rules come first. The others take turns by action, or most would refer."""
    rules = [rule for rule in policy.protocol.rules if rule.action]
    draw.shuffle(rules)
    own = _cases([rule for rule in rules if rule not in built_in().rules], policy, draw)
    by_action = [
        _cases([rule for rule in rules if rule.action is action] * 3, policy, draw)
        for action in (Action.TREAT_AND_REVIEW, Action.SEE_CLINICIAN)
    ]
    referrals = _cases([r for r in rules if r.action is Action.REFER_NOW], policy, draw)
    turns = chain.from_iterable(zip_longest(referrals, *by_action, _colds(policy, draw, count)))
    cases = list(islice(chain(islice(own, count // 2), filter(None, turns)), count))
    draw.shuffle(cases)
    return tuple(cases)


def case_for(rule: Rule, policy: Policy, draw: Random) -> Case | None:
    """A likely patient for whom the rule decides, by findings that a visit asks for. Or None."""
    protocol = policy.protocol
    ages: list[float] = [age for age in _AGES if rule.covers(age)] or [rule.ages[0]]
    for attempt in range(_TRIES):
        age = draw.choice(ages)
        if not (ways := [w for w in ways_to_apply(protocol, rule, age) if _is_likely(protocol, w)]):
            continue
        found = draw.choice(ways)
        plain = attempt < _TRIES / 3  # The plainest patient who will do is the best to learn from.
        if not plain:
            found = _bringing_up(protocol, found, age, draw) | found
        case = _case(protocol, age, _as_read(protocol, found, draw), draw)
        if not (plain or attempt % 2 or "cough" in found):
            case = case.answering("cough", False).answering("cough_days", None)
        try:
            result = case.assess(policy, {})
        except InputError:  # Findings that cannot go together.
            continue
        asked = {question.name for question in result.facts.asked()}
        decides = rule in result.facts.fired and result.action is rule.action
        if decides and found.keys() <= asked:
            return case
    return None


def _cases(rules: list[Rule], policy: Policy, draw: Random) -> Iterator[Case]:
    return filter(None, (case_for(rule, policy, draw) for rule in rules))


def _colds(policy: Policy, draw: Random, count: int) -> Iterator[Case]:
    """Children who breathe just under the cut-off."""
    for age in draw.choices([age for age in _AGES if 2 <= age < FIVE_YEARS], k=count):
        rate = policy.protocol.fast_breathing_from(age) - draw.randint(1, 4)
        yield _case(policy.protocol, age, {BREATHS: rate}, draw)


def _case(protocol: Protocol, age: float, found: Patient, draw: Random) -> Case:
    given: Patient = {"age_days": round(age * DAYS_A_MONTH)} if age < 2 else {"age_months": age}
    given |= {"cough": True, "cough_days": draw.randint(2, 6)}
    given[BREATHS] = well(protocol, age)[BREATHS]
    if 2 <= age < FIVE_YEARS and draw.random() < 0.5:
        given[WEIGHT] = round(
            (4.5 + age / 2.5 if age < 12 else 8 + age / 6) + draw.uniform(-1, 1), 1
        )
    if found.get("pregnant"):
        given["sex"] = "female"
    title = protocol.question[next(reversed(found), "cough")].label[:LONGEST_TITLE]
    return Case(title=title, given=given | found)


def _bringing_up(protocol: Protocol, found: Patient, age: float, draw: Random) -> Patient:
    """Findings for which a visit asks about these, as a fever for a stiff neck."""
    behind: Patient = {}
    for name in found:
        ways = ways_to_apply(protocol, protocol.question[name], age)
        behind |= draw.choice([way for way in ways if _is_likely(protocol, way)] or [{}])
    return behind


def _is_likely(protocol: Protocol, found: Patient) -> bool:
    """A reading at the end of its range tests a protocol well, but is seldom seen."""
    numbers = found.keys() & protocol.numbers
    return not any(found[name] in protocol.question[name].range for name in numbers)


def _as_read(protocol: Protocol, found: Patient, draw: Random) -> Patient:
    """An oximeter shows 89 or 90, never 89.9. A count lies at its cut-off or a little beyond."""
    read = dict(found)
    for name in sorted(found.keys() & protocol.numbers):
        if protocol.question[name].range[1] >= 100 and name != WEIGHT:
            read[name] = draw.choice([math.floor, math.ceil])(float(found[name]))
            read[name] = float(read[name]) + (draw.randint(0, 4) if name == BREATHS else 0)
    return read
