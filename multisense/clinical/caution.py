"""Where a site's protocol is less cautious than the built-in one.

Both are run on invented patients who only just meet, or far exceed, each built-in rule. So a
change is found wherever it was made: in a rule, a fact, a cut-off or a question.
"""

from collections.abc import Iterator
from itertools import product

from msgspec import Struct

from multisense.clinical.bands import Action
from multisense.clinical.conditions import Conditional, parse
from multisense.clinical.facts import DAYS_A_MONTH, Facts
from multisense.clinical.invented import Patient, edge_ages, ways_to_apply, ways_to_hold, well
from multisense.clinical.protocol import Medicine, Protocol, Value
from multisense.clinical.protocol_file import built_in
from multisense.clinical.required import missing_required
from multisense.clinical.treatment import indicated
from multisense.message import Message, say

_WEIGHTS_KG = (None, *(kg / 2 for kg in range(2, 61)))


class Difference(Struct, frozen=True):
    entry: str
    """The id of the built-in entry."""
    text: Message


def less_cautious(site: Protocol) -> list[Difference]:
    """One example for each built-in entry that the site's protocol weakens, and each other dose."""
    found: dict[str, Difference] = {}
    if site is not built_in():
        for difference in (*_weaker_rules(site), *_dropped_steps(site), *_other_doses(site)):
            found.setdefault(difference.entry, difference)
    return list(found.values())


def _weaker_rules(site: Protocol) -> Iterator[Difference]:
    own = {rule.id: rule for rule in site.rules}
    for rule in built_in().rules:
        if rule.action in (None, Action.HOME_CARE):
            continue
        for found, ours, theirs in _trials(site, rule, own.get(rule.id)):
            before, after = _action(ours), _action(theirs)
            if after.caution < min(before.caution, rule.action.caution if rule.action else 0):
                text = say(
                    "{patient}: “{site}”, where the built-in protocol says “{built_in}”.",
                    patient=_described(site, found),
                    site=after.label,
                    built_in=before.label,
                )
                yield Difference(rule.id, text)
                break
            for name in found.keys() - {"age_months"} if after is before else ():
                if _is_required(ours, name) and not _is_required(theirs, name):
                    text = say(
                        "{patient}: the visit can end without asking about {sign}.",
                        patient=_described(site, found),
                        sign=site.label(name),
                    )
                    yield Difference(name, text)


def _dropped_steps(site: Protocol) -> Iterator[Difference]:
    for part in ("repeats", "first_aid", "on_the_way", "return_signs"):
        own = {entry.id: entry for entry in getattr(site, part)}
        for entry in getattr(built_in(), part):
            kept = own.get(entry.id)
            if kept is not None and _same_conditions(kept, entry):
                continue
            for found, ours, theirs in _trials(site, entry, kept):
                if kept is None or theirs.truth_of(kept) is not True:
                    text = say(
                        "{patient}: this is left out: {step}",
                        patient=_described(site, found),
                        step=ours.worded(entry.text),
                    )
                    yield Difference(f"{part} {entry.id}", text)
                    break


def _other_doses(site: Protocol) -> Iterator[Difference]:
    own = {medicine.id: medicine for medicine in site.medicines}
    for medicine in built_in().medicines:
        name, changed = Message(medicine.name), own.get(medicine.id)
        for sign in set(medicine.forbidden_by) - set(changed.forbidden_by) if changed else ():
            text = say(
                "{medicine} is given in spite of {sign}.", medicine=name, sign=site.label(sign)
            )
            yield Difference(f"{medicine.id} {sign}", text)
        if not (medicine.when or medicine.any):
            continue
        for found, ours, theirs in _trials(site, medicine, changed):
            for kg in _WEIGHTS_KG:
                weighed: Patient = {"weight_kg": kg} if kg else {}
                before, after = (_course(f.supposing(weighed), medicine) for f in (ours, theirs))
                if before != after:
                    text = say(
                        "{patient}: {medicine} is {site}, where the built-in protocol gives "
                        "{built_in}.",
                        patient=_described(site, found | weighed),
                        medicine=name,
                        site=after,
                        built_in=before,
                    )
                    yield Difference(medicine.id, text)
                if changed == medicine:
                    break


def _course(facts: Facts, wanted: Medicine) -> Message:
    for medicine in indicated(facts):
        if medicine.id == wanted.id:
            mg, times, days = facts.dose_mg(medicine) or 0, medicine.times_daily, medicine.days
            return say(
                "{mg} mg, {times} times a day, for {days} days", mg=mg, times=times, days=days
            )
    return say("none")


def _same_conditions(one: Conditional, other: Conditional) -> bool:
    return all(getattr(one, f) == getattr(other, f) for f in Conditional.__struct_fields__)


def _action(facts: Facts) -> Action:
    actions = (rule.action for rule in facts.fired if rule.action)
    return max(actions, key=lambda action: action.caution, default=Action.HOME_CARE)


def _is_required(facts: Facts, name: str) -> bool:
    """Whether the visit waits for this answer, where leaving it out would lower the action."""
    blank = facts.without(name)
    action = _action(blank)
    return action.caution < _action(facts).caution and name in missing_required(
        blank, action, _action
    )


def _trials(
    site: Protocol, entry: Conditional, changed: Conditional | None
) -> Iterator[tuple[Patient, Facts, Facts]]:
    """Each patient to whom the built-in `entry` applies: the findings, and both sets of facts."""
    for age in filter(entry.covers, edge_ages(site)):
        exceptions = (
            [w for text in changed.unless for w in ways_to_hold(site, parse(text), age)]
            if changed
            else []
        )
        for way, exception in product(ways_to_apply(built_in(), entry, age), [{}, *exceptions]):
            found = {"age_months": age} | exception | way
            answers = well(site, age) | found
            ours = Facts(built_in(), answers)
            if ours.truth_of(entry) is True:
                yield found, ours, Facts(site, answers)


def _described(protocol: Protocol, found: Patient) -> tuple[Message, ...]:
    def finding(name: str, value: Value) -> Message:
        question = protocol.question[name]
        if isinstance(value, bool):
            return protocol.label(name) if value else say("no {sign}", sign=protocol.label(name))
        choice = question.choice(value)
        shown = Message(choice.answer) if choice else value
        return say("{label} {value}", label=protocol.label(name), value=shown)

    months = float(found["age_months"])
    days = say("{days} days", days=round(months * DAYS_A_MONTH))
    age = days if months < 2 else say("{months} months", months=int(months))
    return (age, *(finding(name, value) for name, value in found.items() if name != "age_months"))
