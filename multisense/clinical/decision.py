"""The band and the action. The band is the highest of four; no weight can lower the first three.

1. the protocol's band;
2. the paper's symptom band;
3. MODERATE for a positive X-ray, or for a danger sign that only the spoken account reports;
4. the fused band, which saying more never lowers.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations
from typing import Literal

from msgspec import Struct

from multisense.clinical.answers import FIVE_YEARS
from multisense.clinical.bands import Action, Band, highest
from multisense.clinical.facts import Facts
from multisense.clinical.fusion import Fusion, Profile, format_score, fuse
from multisense.clinical.signals import Signal, Status
from multisense.clinical.symptoms import (
    MOST_POINTS,
    POINTS,
    SYMPTOMS,
    SymptomScore,
    score_symptoms,
    symptom_signal,
)
from multisense.message import Message, say

XRAY, SPEECH = "xray", "speech"


class Reason(Struct, frozen=True, omit_defaults=True):
    band: Band
    text: Message
    origin: Literal["guideline", "symptoms", "signal", "fusion", "nothing"]
    rule: str | None = None
    source: str | None = None


class Decision(Struct, frozen=True):
    """What follows if no answer is missing."""

    signals: dict[str, Signal]
    fusion: Fusion
    reasons: tuple[Reason, ...]
    """Most severe first."""
    action: Action
    review_days: int | None

    def band(self, *origins: str) -> Band:
        """The highest among the reasons of these origins, or of all."""
        return highest(r.band for r in self.reasons if not origins or r.origin in origins)


def decide(
    facts: Facts, others: Mapping[str, Signal], profile: Profile, heard: tuple[str, ...]
) -> Decision:
    """`others` are the pathways' signals; `heard`, the danger signs that only they report."""
    symptoms = score_symptoms(facts)
    signals = {SYMPTOMS: symptom_signal(facts, symptoms), **others}
    fusion = fuse(signals, profile, without=unweighted(others))
    reasons = [
        *_rule_reasons(facts),
        *_symptom_reasons(facts, symptoms),
        *_signal_reasons(facts, others, heard),
        *_fusion_reasons(facts, signals, profile, fusion),
    ]
    reasons.sort(key=lambda reason: -reason.band.rank)
    band = highest(reason.band for reason in reasons)
    # A lower band of the score explains nothing, and would put two bands on one result.
    kept = tuple(reason for reason in reasons if reason.origin != "fusion" or reason.band is band)
    return Decision(signals, fusion, kept, *_action(facts, others, band))


def unweighted(signals: Mapping[str, Signal]) -> tuple[str, ...]:
    """An account that names none of the formula's signs has not said that they are absent."""
    speech = signals.get(SPEECH)
    silent = speech and speech.findings and not (speech.score or speech.findings.keys() & POINTS)
    return (SPEECH,) if silent else ()


def never_lowering(facts: Facts) -> tuple[str, ...]:
    """The signals that may only raise the band: the account, and symptoms with none denied."""
    denied = any(facts.is_answered(sign) and not facts.holds(sign) for sign in POINTS)
    return (SPEECH,) if denied else (SPEECH, SYMPTOMS)


def groups_of(names: Iterable[str]) -> list[tuple[str, ...]]:
    """Every choice of one or more of them."""
    every = tuple(names)
    return [group for size in range(len(every)) for group in combinations(every, size + 1)]


def _action(facts: Facts, others: Mapping[str, Signal], band: Band) -> tuple[Action, int | None]:
    """The first action that applies, and in how many days to review."""
    days = facts.protocol.review_days
    if band is Band.URGENT:
        return Action.REFER_NOW, None
    if treating := [rule for rule in facts.fired if rule.action is Action.TREAT_AND_REVIEW]:
        soonest = min(rule.review_days or days.treat_and_review for rule in treating)
        return Action.TREAT_AND_REVIEW, soonest
    if band is Band.LOW:
        return Action.HOME_CARE, min([days.home_care, *_review_days(facts)])
    if band is Band.MODERATE and _could_be_a_cold(facts, others):
        return Action.HOME_CARE, min([days.cold_with_fever, *_review_days(facts)])
    return Action.SEE_CLINICIAN, min(_review_days(facts), default=None)


def _review_days(facts: Facts) -> list[int]:
    return [rule.review_days for rule in facts.fired if rule.review_days]


def _could_be_a_cold(facts: Facts, others: Mapping[str, Signal]) -> bool:
    worrying = {"breathlessness", "risk_factor"}
    return 2 <= (facts.age_months or 0) < FIVE_YEARS and not (
        any(rule.action is Action.SEE_CLINICIAN for rule in facts.fired)
        or any(map(facts.holds, worrying))
        or any(_is_positive(n, s) or worrying & set(s.affirmed) for n, s in others.items())
    )


def _is_positive(name: str, signal: Signal) -> bool:
    """A film counts even at an age that its model was not evaluated on: someone must read it."""
    return signal.positive is True and (signal.status is Status.USED or name == XRAY)


def _rule_reasons(facts: Facts) -> Iterator[Reason]:
    for rule in facts.fired:
        if rule.band and rule.reason:
            source = facts.protocol.citation(rule)
            yield Reason(rule.band, facts.worded(rule.reason), "guideline", rule.id, source)


def _symptom_reasons(facts: Facts, symptoms: SymptomScore) -> Iterator[Reason]:
    # An URGENT score comes from a rule, which has given its reason.
    if symptoms.band in (Band.MODERATE, Band.HIGH):
        text = say(
            "The symptoms earn {points} of {most} points: {signs}.",
            points=symptoms.points,
            most=MOST_POINTS,
            signs=facts.protocol.labels(symptoms.signs),
        )
        yield Reason(symptoms.band, text, "symptoms")


def _signal_reasons(
    facts: Facts, others: Mapping[str, Signal], heard: tuple[str, ...]
) -> Iterator[Reason]:
    for name, signal in others.items():
        if _is_positive(name, signal):
            text = say("{signal}: the score reaches the model's threshold.", signal=signal.label)
            yield Reason(Band.MODERATE, text, "signal")
    for sign in facts.protocol.labels(heard):
        text = say(
            "The spoken account reports a danger sign that the questionnaire does not: {sign}.",
            sign=sign,
        )
        yield Reason(Band.MODERATE, text, "signal")


def _fusion_reasons(
    facts: Facts, signals: Mapping[str, Signal], profile: Profile, fusion: Fusion
) -> Iterator[Reason]:
    """A few signs score less than none, which is left out. So the score without them counts too."""
    if fusion.score is not None and fusion.band and fusion.band is not Band.LOW:
        text = say(
            "The combined score of {score} is in the {band} band.",
            score=format_score(fusion.score),
            band=fusion.band.label,
        )
        yield Reason(fusion.band, text, "fusion")
    groups = groups_of(name for name in never_lowering(facts) if name in fusion.weights)
    scores = {group: fuse(signals, profile, without=group).score or 0 for group in groups}
    if scores:
        best = max(scores, key=scores.__getitem__)
        if (band := profile.band(scores[best])).rank > (fusion.band or Band.LOW).rank:
            text = say(
                "The score is {score}, in the {band} band, without what may only raise it: "
                "{signals}.",
                score=format_score(scores[best]),
                band=band.label,
                signals=tuple(signals[name].label for name in best),
            )
            yield Reason(band, text, "fusion")
