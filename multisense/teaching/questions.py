"""What can be asked about a case. The right answers come from the real protocol and pathways."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random

from msgspec import Struct

from multisense.clinical.assessment import WEIGHT, Assessment, Policy
from multisense.clinical.bands import Action
from multisense.clinical.invented import Patient, well
from multisense.clinical.signals import Status
from multisense.clinical.symptoms import SYMPTOMS
from multisense.message import Message, say
from multisense.teaching import lab
from multisense.teaching.case import BREATHS, INDRAWING, TOPICS, Case, Topic
from multisense.teaching.drill import describe_indrawing, true_rate

_MOST_OPTIONS = 4
_YES, _NO = say("Yes"), say("No")


class Question(Struct, frozen=True, kw_only=True):
    case: Case
    result: Assessment
    topic: Topic
    prompt: Message
    options: tuple[Message, ...]
    answer: Message
    """One of the options."""
    explanation: tuple[Message, ...]
    about: str = ""
    """The signal that is asked about."""

    @property
    def hidden(self) -> tuple[str, ...]:
        """The findings that the class must see for itself."""
        return (BREATHS, INDRAWING) if self.topic in ("count", "indrawing") else ()


class _Asked(Struct, frozen=True):
    prompt: Message
    options: Sequence[Message]
    answer: Message
    explanation: Iterable[Message | None]
    about: str = ""


def assess_cases(cases: Sequence[Case], policy: Policy) -> list[Assessment]:
    """With their media through the models: the window calls this in its worker process."""
    return [case.assess(policy) for case in cases]


def questions(cases: Sequence[Case], results: Sequence[Assessment], draw: Random) -> list[Question]:
    """In the order of the cases. A case to which none of its topics applies is asked the action."""
    found = []
    for case, result in zip(cases, results, strict=True):
        asked = [(t, a) for t in TOPICS if t in case.ask for a in _ASKERS[t](result, draw)]
        found += [
            Question(
                case=case,
                result=result,
                topic=topic,
                prompt=each.prompt,
                options=tuple(each.options),
                answer=each.answer,
                explanation=tuple(filter(None, each.explanation)),
                about=each.about,
            )
            for topic, each in asked or [("action", next(_action(result, draw)))]
        ]
    return found


def _count(result: Assessment, _draw: Random) -> Iterator[_Asked]:
    if BREATHS in result.answers:
        limit = result.protocol.fast_breathing_from(result.answers.age_months)
        answer = _YES if result.answers.breaths_per_minute >= limit else _NO
        prompt = say("Count for a minute. Is the breathing fast?")
        yield _Asked(prompt, [_YES, _NO], answer, [true_rate(result)])


def _indrawing(result: Assessment, _draw: Random) -> Iterator[_Asked]:
    if BREATHS in result.answers and INDRAWING in result.answers:
        ask = result.protocol.question[INDRAWING].worded_for(result.answers.age_months).ask
        answer = _YES if result.affirms(INDRAWING) else _NO
        yield _Asked(Message(ask), [_YES, _NO], answer, [describe_indrawing(result)])


def _class(result: Assessment, draw: Random) -> Iterator[_Asked]:
    """Among the chart's main classes for the age, and one more. None of the others applies."""
    if not result.classes or result.action is Action.COMPLETE_ASSESSMENT:
        return
    protocol, age, answer = result.protocol, result.answers.age_months, result.classes[0]
    coughing = result.policy.facts(well(protocol, age) | {"age_months": age, "cough": True})
    signs: list[Patient] = [{}, {BREATHS: protocol.fast_breathing_from(age)}, {"convulsions": True}]
    main = [c for each in signs for c in coughing.supposing(each).applying(protocol.classes)[:1]]
    others = [
        each
        for each in protocol.classes
        if each.covers(age) and each not in main and answer.id not in each.unless
    ]
    draw.shuffle(others)
    applying = {each.id for each in result.classes}
    wrong = dict.fromkeys(each.label for each in main + others if each.id not in applying)
    options = [answer.label, *map(Message, wrong)][:_MOST_OPTIONS]
    draw.shuffle(options)
    why = _rules(result)
    if not why and BREATHS in result.answers:
        why = [true_rate(result)]
    yield _Asked(say("Which class is it?"), options, answer.label, why or _reasons(result))


def _action(result: Assessment, _draw: Random) -> Iterator[_Asked]:
    gaps = () if result.action is Action.REFER_NOW else result.gaps
    why = [*gaps, *_reasons(result), *(step.text for step in result.first_aid[:1])]
    if result.action is Action.HOME_CARE:
        why = [say("No sign calls for referral or for a clinician."), *_rules(result)]
        why += [true_rate(result)] if BREATHS in result.answers else []
        why += [course.text for course in result.treatment]
    elif result.action is Action.COMPLETE_ASSESSMENT:
        why = [*gaps, result.advice[0]]
    yield _Asked(say("What do you do?"), [a.label for a in Action], result.action.label, why)


def _dose(result: Assessment, draw: Random) -> Iterator[_Asked]:
    """The wrong doses are the likely ones: another row of the table, a half, or a double."""
    for medicine in result.protocol.medicines:
        course = next((c for c in result.treatment if c.medicine == medicine.id), None)
        if course is None or medicine.text:
            continue
        mg = course.dose_mg
        doses = dict.fromkeys(
            [mg, *(row.mg for row in medicine.doses if row.mg), mg / 2, mg * 2, mg * 3]
        )
        options = [say("{mg} mg", mg=each) for each in sorted([*doses][:_MOST_OPTIONS])]
        by_weight = any(row.kg or row.mg_per_kg for row in medicine.doses)
        how = result.protocol.question[WEIGHT].explanation if by_weight else ""
        yield _Asked(
            say("{medicine}: how much in each dose?", medicine=course.name),
            options,
            say("{mg} mg", mg=mg),
            [course.text, Message(how) if how else None],
        )


def _signal(result: Assessment, _draw: Random) -> Iterator[_Asked]:
    options = changes, counts, weightless, left_out = [
        say("It changes the band or the action."),
        say("It counts in the score, but the result stays the same."),
        say("It is shown, but has no weight."),
        say("The model cannot judge it."),
    ]
    for name in lab.given_signals(result):
        signal = result.signals[name]
        if name == SYMPTOMS:
            continue
        answer = counts if result.fusion.weights.get(name) else weightless
        if lab.changes_the_result(result, name):
            answer = changes
        elif signal.status is not Status.USED:
            answer = left_out
        why = [
            signal.reason or signal.meaning,
            say("With it: {action} ({band}).", action=result.action.label, band=result.band.label),
            lab.describe_without(result, name),
            lab.standing(name, result.answers.age_months),
        ]
        prompt = say("{signal}: what does it do here?", signal=signal.label)
        # An unjudged film can still raise the band, and then two answers would be right.
        offered = options[:3] if answer is changes and signal.status is not Status.USED else options
        yield _Asked(prompt, offered, answer, why, name)


def _rules(result: Assessment) -> list[Message]:
    """Only the gravest: "WHO classes it as pneumonia" would mislead beside a danger sign."""
    rules = [reason for reason in result.reasons if reason.origin == "guideline"]
    return [reason.text for reason in rules if reason.band is rules[0].band][:2]


def _reasons(result: Assessment) -> list[Message]:
    """The protocol's, and whatever else has set the band."""
    rules, gravest = _rules(result), result.reasons[0].text
    return rules if gravest in rules else [*rules[:1], gravest]


_ASKERS: dict[Topic, Callable[[Assessment, Random], Iterator[_Asked]]] = {
    "count": _count,
    "indrawing": _indrawing,
    "class": _class,
    "action": _action,
    "dose": _dose,
    "signal": _signal,
}
