"""What a protocol holds. `docs/protocol.md` describes the file; `facts.py` applies it."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Literal

from msgspec import Struct, field, structs

from multisense.clinical.bands import Action, Band
from multisense.clinical.conditions import ANY_AGE, Ages, Condition, Conditional, parse
from multisense.message import Message, say

Value = bool | float | str
Section = Literal[
    "patient",
    "emergency",
    "danger",
    "follow_up",
    "symptoms",
    "history",
    "breathing",
    "readings",
    "treatment",
]

REFERRED = "referred"
"""The fact that a rule has asked for referral."""
TREATS_INDRAWING = "site_treats_indrawing"
CAN_GIVE = "can_give_"
"""With a medicine's id: it is stocked, has a dose for this patient, and nothing forbids it."""

_KNOWN = {
    "read": say("Checked against the source"),
    "second_hand": say("Read only in others' transcriptions"),
    "unchecked": say("Not checked against the source"),
    "none": say("No published source"),
}
_USUAL_BANDS = {
    Action.REFER_NOW: Band.URGENT,
    Action.TREAT_AND_REVIEW: Band.HIGH,
    Action.SEE_CLINICIAN: Band.MODERATE,
    Action.HOME_CARE: Band.LOW,
}


class _Table(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Source(_Table, frozen=True, kw_only=True):
    id: str
    title: str
    known: Literal["read", "second_hand", "unchecked", "none"] = "unchecked"

    @property
    def how_known(self) -> Message:
        return _KNOWN[self.known]


class Sourced(Conditional, frozen=True, kw_only=True):
    id: str
    source: str = ""
    """The id of a source, or any text."""
    rows: str = ""
    """Where in the source, and what goes beyond it."""


class Choice(_Table, frozen=True, kw_only=True):
    value: str
    answer: str
    """As on its button."""
    finding: str = ""
    """How the summary names it. A choice that has one counts as the sign being present."""


class Wording(_Table, frozen=True, kw_only=True):
    ages: Ages
    ask: str
    explanation: str = ""


class Question(Conditional, frozen=True, kw_only=True):
    """It is asked where its conditions hold. An answer counts whether or not it was asked for."""

    name: str
    type: Literal["yes_no", "number", "choice"]
    ask: str
    section: Section = "symptoms"
    label: str = ""
    """Its name within a sentence."""
    explanation: str = ""
    wording: tuple[Wording, ...] = ()
    examples: tuple[str, ...] = ()
    """How people say that the sign is there. An account is searched for words like these."""
    picture: str = ""
    choices: tuple[Choice, ...] = ()
    range: tuple[float, float] = (0, 1_000_000)
    """What a living patient can show, not what is normal."""
    unit: str = ""
    reading: str = ""
    """How the summary quotes a number: a phrase with one placeholder."""
    implied_by: tuple[str, ...] = ()
    """Any of these makes it "yes", whatever was answered."""
    required: bool | tuple[Conditional, ...] = False
    """Besides where the rules require it: whenever it is asked, or in these cases."""
    optional: bool = False
    """Most visits go without it."""
    wait_minutes: int = 0
    """A trial: the worker does what the explanation says, and answers after this long."""
    codes: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For exports, by system: `loinc`, `ucum` or a system's address."""

    def __post_init__(self) -> None:
        if not self.label:
            structs.force_setattr(self, "label", self.name.replace("_", " "))

    @property
    def requirements(self) -> tuple[Conditional, ...]:
        return (self,) * self.required if isinstance(self.required, bool) else self.required

    def worded_for(self, age_months: float | None) -> "Question":
        for other in self.wording:
            if age_months is not None and other.ages[0] <= age_months < other.ages[1]:
                return structs.replace(self, ask=other.ask, explanation=other.explanation)
        return self

    def choice(self, value: Value | None) -> Choice | None:
        return next((choice for choice in self.choices if choice.value == value), None)


class AgeBand(_Table, frozen=True, kw_only=True):
    ages: Ages = ANY_AGE
    value: float


class Limit(Sourced, frozen=True, kw_only=True):
    """A cut-off that goes by age."""

    meaning: str
    by_age: tuple[AgeBand, ...]

    def at(self, age_months: float) -> float | None:
        return next((b.value for b in self.by_age if b.ages[0] <= age_months < b.ages[1]), None)


class Fact(Sourced, frozen=True, kw_only=True):
    """Holds where its conditions do. With `count`, it is the number of those that hold."""

    meaning: str
    count: tuple[str, ...] = ()

    def conditions(self) -> Iterator[Condition]:
        yield from Sourced.conditions(self)
        yield from map(parse, self.count)


class Classification(Sourced, frozen=True, kw_only=True):
    label: str


class Rule(Sourced, frozen=True, kw_only=True):
    action: Action | None = None
    """Absent from a rule that only adds advice."""
    band: Band | None = None
    reason: str | None = None
    advice: str | None = None
    review_days: int | None = None
    in_symptom_score: bool = False
    """One of the paper's danger signs, which set the symptom score to 1."""

    def __post_init__(self) -> None:
        if self.action and not self.band:
            structs.force_setattr(self, "band", _USUAL_BANDS.get(self.action))


class Repeat(Sourced, frozen=True, kw_only=True):
    """A reading to take a second time. The second takes the place of the first."""

    question: str
    text: str


class Dose(_Table, frozen=True, kw_only=True):
    kg: tuple[float, float] | None = None
    """Half-open like the ages, but the heaviest row includes its upper weight."""
    ages: Ages | None = None
    mg: float = 0
    mg_per_kg: float = 0


class Medicine(Sourced, frozen=True, kw_only=True):
    """Started where its conditions hold. One without conditions is for first aid only."""

    name: str
    doses: tuple[Dose, ...] = ()
    times_daily: int = 1
    days: int = 1
    forbidden_by: tuple[str, ...] = ()
    stocked: bool = True
    tablet_mg: float = 0
    mg_per_ml: float = 0
    text: str = ""
    """In place of the usual sentence. It may quote `{mg}`, `{times}` and `{days}`."""
    picture: str = ""

    def conditions(self) -> Iterator[Condition]:
        yield from Sourced.conditions(self)
        yield from map(parse, self.forbidden_by)

    def dose_mg(self, age_months: float | None, kg: float | None) -> float | None:
        """By weight where there is one and the table has weights, otherwise by age."""
        weighed = [(dose.kg, dose) for dose in self.doses if dose.kg]
        if kg is not None and weighed:
            top = max(high for (_, high), _ in weighed)
            rows = [d for (low, high), d in weighed if low <= kg < high or kg == high == top]
        else:
            rows = [
                dose
                for dose in self.doses
                if age_months is not None
                and (dose.ages or not dose.kg)
                and (dose.ages or ANY_AGE)[0] <= age_months < (dose.ages or ANY_AGE)[1]
            ]
        return (rows[0].mg or round(rows[0].mg_per_kg * (kg or 0), 1) or None) if rows else None


class Step(Sourced, frozen=True, kw_only=True):
    """A step of first aid or of care at home, or a sign to come back for."""

    text: str
    done: str = ""
    """How the referral note records it."""
    picture: str = ""
    medicines: tuple[str, ...] = ()
    """The step adds the dose of each that can be given."""


class ReviewDays(_Table, frozen=True, kw_only=True):
    home_care: int
    cold_with_fever: int
    treat_and_review: int
    complete_assessment: int


class Protocol(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, dict=True):
    name: str
    version: str
    review_days: ReviewDays
    scope: str
    """What the protocol leaves out. A result for home care ends with it."""
    sources: tuple[Source, ...] = ()
    questions: tuple[Question, ...]
    limits: tuple[Limit, ...] = ()
    facts: tuple[Fact, ...] = ()
    classes: tuple[Classification, ...] = ()
    rules: tuple[Rule, ...]
    repeats: tuple[Repeat, ...] = ()
    medicines: tuple[Medicine, ...] = ()
    first_aid: tuple[Step, ...] = ()
    on_the_way: tuple[Step, ...] = ()
    care: tuple[Step, ...] = ()
    return_signs: tuple[Step, ...] = ()

    @cached_property
    def question(self) -> dict[str, Question]:
        return {question.name: question for question in self.questions}

    @cached_property
    def named(self) -> dict[str, Question | Limit | Fact | Classification | Medicine]:
        """Everything that a condition can name, but for `REFERRED` and `TREATS_INDRAWING`."""
        entries: list[Limit | Fact | Classification] = [*self.limits, *self.facts, *self.classes]
        medicines = {CAN_GIVE + medicine.id: medicine for medicine in self.medicines}
        return {**self.question, **{entry.id: entry for entry in entries}, **medicines}

    @cached_property
    def signs(self) -> tuple[str, ...]:
        """The yes-or-no questions, and breathlessness: what can be present or absent."""
        return tuple(q.name for q in self.questions if q.type == "yes_no" or q.choice("none"))

    @cached_property
    def numbers(self) -> tuple[str, ...]:
        """The questions that take a number, but for the age."""
        numbers = (q for q in self.questions if q.type == "number")
        return tuple(q.name for q in numbers if q.section != "patient")

    @cached_property
    def danger_signs(self) -> tuple[str, ...]:
        return tuple(n for n in self.signs if self.question[n].section in ("emergency", "danger"))

    def is_plain_question(self, name: str) -> bool:
        """Whether only its own answer can make it hold."""
        return name in self.question and not self.question[name].implied_by

    def label(self, name: str) -> Message:
        return Message(self.question[name].label)

    def labels(self, names: Iterable[str]) -> tuple[Message, ...]:
        return tuple(map(self.label, names))

    def source_of(self, entry: Sourced) -> Source:
        """A source that is not listed stands for itself, unchecked."""
        listed = (source for source in self.sources if source.id == entry.source)
        own = Source(id="", title=entry.source or self.name)
        return next(listed, own if entry.source else structs.replace(own, known="none"))

    def citation(self, entry: Sourced) -> str:
        return ": ".join(filter(None, [self.source_of(entry).title, entry.rows]))

    def limit(self, name: str, age_months: float) -> float | None:
        limit = self.named.get(name)
        return limit.at(age_months) if isinstance(limit, Limit) else None

    def fast_breathing_from(self, age_months: float) -> int:
        return round(self.limit("fast_from", age_months) or 0)

    def cut_offs(self, reading: str, age_months: float) -> tuple[float, ...]:
        """Every value, lowest first, against which a rule or a fact tests this reading."""
        entries = (e for e in (*self.facts, *self.rules) if e.covers(age_months))
        conditions = [c for entry in entries for c in entry.conditions()]
        conditions += [parse(text) for q in self.questions for text in q.implied_by]
        others = (c.other for c in conditions if c.name == reading)
        values = (self.limit(o, age_months) if isinstance(o, str) else o for o in others)
        return tuple(sorted({value for value in values if value is not None}))
