"""From answers and signals to everything that a screening concludes."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from msgspec import Struct, structs

from multisense.clinical import account, advice, protocol_file, required
from multisense.clinical.answers import Answers, check_answers
from multisense.clinical.bands import Action, Band
from multisense.clinical.decision import Reason, decide
from multisense.clinical.facts import Facts
from multisense.clinical.fusion import Fusion, Profile, format_score
from multisense.clinical.protocol import REFERRED, Fact, Protocol, Value
from multisense.clinical.signals import Signal
from multisense.clinical.symptoms import SYMPTOMS
from multisense.clinical.treatment import Instruction, Treatment, indicated, treatment
from multisense.message import Message, say

__all__ = ["Assessment", "Policy", "Reason", "assess", "format_score", "offered_answers"]

if TYPE_CHECKING:
    _StoredAnswers = Answers
else:  # msgspec reads a plain dictionary, which `__post_init__` then checks.
    _StoredAnswers = dict[str, Value]

WEIGHT = "weight_kg"


class Policy(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a site may choose. Every screening keeps a copy, so it can be judged again anywhere."""

    profile: Profile
    treat_indrawing: bool = False
    """Indrawing at 2-59 months without a risk factor is HIGH, not a referral (WHO 2024)."""
    protocol_file: str = ""
    """The text of the site's own protocol file, if it has one."""
    date_order: Literal["day-first", "month-first"] = "day-first"
    """How the site's people write a date such as 03/04/2026."""

    @property
    def protocol(self) -> Protocol:
        return protocol_file.load(self.protocol_file)

    def facts(self, answers: Mapping[str, Value]) -> Facts:
        return Facts(self.protocol, answers, treat_indrawing=self.treat_indrawing)


class Class(Struct, frozen=True):
    """In the chart's words, such as "Pneumonia"."""

    id: str
    label: Message


class Assessment(Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    """The evidence, the settings that it was judged by, and the conclusion."""

    answers: _StoredAnswers
    signals: dict[str, Signal]
    rechecked: tuple[str, ...]
    policy: Policy
    guideline_version: str
    band: Band
    floor: Band
    """The band without the fused score."""
    guideline_band: Band
    action: Action
    review_days: int | None
    reasons: tuple[Reason, ...]
    """Most severe first."""
    advice: tuple[Message, ...]
    """Everything to do, the treatment and the steps below included."""
    fusion: Fusion
    not_assessed: tuple[str, ...]
    missing_required: tuple[str, ...]
    to_recheck: tuple[str, ...]
    """Danger signs that the account affirms, or may, and that the worker has not checked since."""
    conflicts: tuple[str, ...]
    """Signs on which the spoken account and the questionnaire contradict each other."""
    crb65: tuple[int, bool] | None
    """An adult's points, and whether they are only a lower bound."""
    classes: tuple[Class, ...] = ()
    """Most severe first."""
    treatment: tuple[Treatment, ...] = ()
    first_aid: tuple[Instruction, ...] = ()
    care: tuple[Instruction, ...] = ()
    return_signs: tuple[Instruction, ...] = ()
    to_repeat: tuple[Instruction, ...] = ()
    """Readings to take again, each under its question's name, until that is in `rechecked`."""

    def __post_init__(self) -> None:
        if not isinstance(self.answers, Answers):
            structs.force_setattr(self, "answers", Answers(**self.answers))

    @property
    def protocol(self) -> Protocol:
        return self.policy.protocol

    @cached_property
    def facts(self) -> Facts:
        return self.policy.facts(self.answers)

    def affirms(self, sign: str) -> bool:
        """Answered so, or implied, as a fever is by the temperature."""
        return sign in self.protocol.question and self.facts.holds(sign)

    @property
    def gaps(self) -> tuple[Message, ...]:
        """What keeps the assessment from being complete, and the readings to take again."""
        gaps, labels = [], self.protocol.labels
        if self.missing_required:
            gaps.append(say("Still to check: {signs}.", signs=labels(self.missing_required)))
        doubtful = {sign for signal in self.signals.values() for sign in signal.doubtful}
        if told := labels(sign for sign in self.to_recheck if sign not in doubtful):
            gaps.append(
                say("Check again, because the spoken account reports it: {signs}.", signs=told)
            )
        if unsure := labels(sign for sign in self.to_recheck if sign in doubtful):
            gaps.append(say("Ask about what the account may mean: {signs}.", signs=unsure))
        return (*gaps, *(reading.text for reading in self.to_repeat))

    @property
    def follow_up_needed(self) -> bool:
        """False where the patient comes back only if not improving."""
        return self.action is not Action.HOME_CARE

    @property
    def floor_overrules_score(self) -> bool:
        return self.fusion.band is not None and self.band.rank > self.fusion.band.rank


def assess(
    answers: Answers,
    signals: Mapping[str, Signal],
    policy: Policy,
    *,
    rechecked: tuple[str, ...] = (),
) -> Assessment:
    """`rechecked` names the signs checked since hearing the account, and readings taken twice."""
    protocol, facts = policy.protocol, policy.facts(answers)
    check_answers(answers, protocol)
    others = {name: signal for name, signal in signals.items() if name != SYMPTOMS}
    heard = account.danger_signs_only_heard(facts, others.values())
    decision = decide(facts, others, policy.profile, heard)
    action, review_days = decision.action, decision.review_days

    missing = required.missing_required(
        facts, action, lambda supposed: decide(supposed, others, policy.profile, heard).action
    )
    suspected = dict.fromkeys((*heard, *account.danger_signs_in_doubt(facts, others.values())))
    to_recheck = tuple(sign for sign in suspected if sign not in rechecked or sign not in answers)
    doubted = [r for r in facts.applying(protocol.repeats) if r.question not in rechecked]
    # A second reading never holds up a referral that stands without it.
    to_repeat = {
        repeat.question: Instruction(repeat.question, facts.worded(repeat.text))
        for repeat in doubted
        if repeat.question in answers and not facts.without(repeat.question).holds(REFERRED)
    }
    courses = () if action is Action.REFER_NOW else indicated(facts)
    # No dose rests on a weight that is in doubt.
    by_weight = [m for m in courses if any(dose.kg or dose.mg_per_kg for dose in m.doses)]
    weight_in_doubt = any(repeat.question == WEIGHT for repeat in doubted)
    withheld = by_weight if weight_in_doubt else []
    if action is not Action.REFER_NOW and (missing or to_recheck or withheld):
        action = Action.COMPLETE_ASSESSMENT
        review_days = review_days or protocol.review_days.complete_assessment
    started = tuple(treatment(m, facts.dose_mg(m) or 0) for m in courses if m not in withheld)
    steps = advice.plan(facts.without(WEIGHT) if weight_in_doubt else facts, action)
    return Assessment(
        answers=answers,
        signals=decision.signals,
        rechecked=rechecked,
        policy=policy,
        guideline_version=protocol.version,
        band=decision.band(),
        floor=decision.band("guideline", "symptoms", "signal"),
        guideline_band=decision.band("guideline"),
        action=action,
        review_days=review_days,
        reasons=decision.reasons or (_nothing_found(bool(missing)),),
        advice=tuple(
            advice.advice(facts, others, action, decision.action, review_days, started, steps)
        ),
        fusion=decision.fusion,
        not_assessed=tuple(dict.fromkeys((*required.not_assessed(facts), *missing))),
        missing_required=missing,
        to_recheck=to_recheck,
        conflicts=tuple(sign for s in others.values() for sign in account.conflicts(facts, s)),
        crb65=_crb65(facts),
        classes=tuple(Class(c.id, Message(c.label)) for c in facts.applying(protocol.classes)),
        treatment=started,
        to_repeat=tuple(to_repeat.values()),
        **structs.asdict(steps),
    )


def offered_answers(assessment: Assessment, spoken: Signal) -> dict[str, Value]:
    """The open questions that a spoken account may fill in.

    A danger sign, or a required "no", is never filled in from words: it is looked for.
    """
    withheld = {*assessment.protocol.danger_signs, *assessment.to_recheck, *assessment.answers}
    return {
        name: value
        for name, value in account.told(spoken, assessment.facts).items()
        if name not in withheld
        and (name in spoken.affirmed or name not in assessment.missing_required)
    }


def doubts_to_ask(assessment: Assessment, spoken: Signal) -> list[str]:
    """The account's doubtful signs that apply at this age and are not known to be present."""
    question, age = assessment.protocol.question, assessment.answers.age_months
    return [
        name
        for name in spoken.doubtful
        if name in assessment.to_recheck
        or (name in question and question[name].covers(age) and not assessment.affirms(name))
    ]


def _crb65(facts: Facts) -> tuple[int, bool] | None:
    score = facts.protocol.named.get("crb65")
    if not isinstance(score, Fact) or not score.covers(facts.age_months):
        return None

    def unmeasured(fact: Fact) -> Iterator[bool]:
        for condition in fact.conditions():
            part = facts.protocol.named.get(condition.name)
            if isinstance(part, Fact):
                yield not facts.holds(part.id) and any(unmeasured(part))
            else:
                yield condition.name not in facts.answers

    return sum(map(facts.holds, score.count)), any(unmeasured(score))


def _nothing_found(incomplete: bool) -> Reason:
    if incomplete:
        text = say("Nothing recorded so far raises the band, but required answers are missing.")
    else:
        text = say("Nothing that was assessed raises the band.")
    return Reason(Band.LOW, text, "nothing")
