"""The band that a person sees is the highest of four; no weight can lower the first three.

1. the guideline's band;
2. the paper's symptom band;
3. MODERATE for a positive X-ray, or for a danger sign that only the spoken account reports;
4. the fused band.
"""

from collections.abc import Iterator, Mapping
from typing import Literal

from msgspec import Struct, structs

from multisense.clinical import advice
from multisense.clinical.answers import FIVE_YEARS, LABELS, Answers, labels
from multisense.clinical.bands import Action, Band, highest
from multisense.clinical.fusion import Fusion, Profile, fuse
from multisense.clinical.guideline import Facts, Guideline, Rule, worded
from multisense.clinical.signals import Signal, Status
from multisense.clinical.symptoms import (
    MOST_POINTS,
    SYMPTOMS,
    SymptomScore,
    reported_answers,
    score_symptoms,
    symptom_signal,
)
from multisense.message import Message, say


class Policy(Struct, frozen=True, kw_only=True):
    """What a site may choose."""

    profile: Profile
    treat_indrawing: bool = False
    """Indrawing at 2-59 months without a risk factor is HIGH, not a referral (WHO 2024)."""


class Reason(Struct, frozen=True, omit_defaults=True):
    band: Band
    text: Message
    origin: Literal["guideline", "symptoms", "signal", "fusion", "nothing"]
    rule: str | None = None
    source: str | None = None


class Assessment(Struct, frozen=True, kw_only=True):
    """The evidence, the settings that it was judged by, and the conclusion."""

    answers: Answers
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
    fusion: Fusion
    not_assessed: tuple[str, ...]
    missing_required: tuple[str, ...]
    to_recheck: tuple[str, ...]
    """Danger signs that the spoken account affirms and the worker has not checked since."""
    conflicts: tuple[str, ...]
    """Signs on which the spoken account and the questionnaire contradict each other."""
    crb65: tuple[int, bool] | None
    """An adult's points, and whether they are only a lower bound."""

    @property
    def gaps(self) -> tuple[Message, ...]:
        """What keeps the assessment from being complete."""
        gaps = []
        if self.missing_required:
            gaps.append(say("Still to check: {signs}.", signs=labels(self.missing_required)))
        if self.to_recheck:
            gaps.append(
                say(
                    "Check again, because the spoken account reports it: {signs}.",
                    signs=labels(self.to_recheck),
                )
            )
        return tuple(gaps)

    @property
    def floor_overrules_score(self) -> bool:
        return self.fusion.band is not None and self.floor.rank > self.fusion.band.rank


def assess(
    answers: Answers,
    signals: Mapping[str, Signal],
    guideline: Guideline,
    policy: Policy,
    *,
    rechecked: tuple[str, ...] = (),
) -> Assessment:
    """`rechecked` names the signs that the worker has checked since hearing the account."""
    facts = guideline.facts(answers, treat_indrawing=policy.treat_indrawing)
    fired = guideline.fired(answers, facts)
    symptoms = score_symptoms(answers, indrawing_is_treated=facts["indrawing_is_treated"] is True)
    others = {name: signal for name, signal in signals.items() if name != SYMPTOMS}
    signals = {SYMPTOMS: symptom_signal(answers, symptoms), **others}
    fusion = fuse(signals, policy.profile)
    heard = _danger_signs_only_heard(answers, others, guideline, policy)

    by_guideline = list(_guideline_reasons(fired, facts, guideline))
    by_signals = list(_signal_reasons(others, heard))
    floors = [*by_guideline, *_symptom_reasons(symptoms), *by_signals]
    floor = highest([symptoms.band, *(reason.band for reason in floors)])
    band = highest([floor, fusion.band or Band.LOW])

    missing = guideline.missing_required(answers, facts)
    to_recheck = tuple(s for s in heard if s not in rechecked or getattr(answers, s) is None)
    action, review_days = advice.choose_action(
        band,
        fired,
        incomplete=bool(missing or to_recheck),
        cold_with_fever=not by_guideline and _could_be_a_cold(answers, others),
    )
    reasons = [*floors, *_fusion_reasons(fusion)] or [_nothing_found(bool(missing))]
    return Assessment(
        answers=answers,
        signals=signals,
        rechecked=rechecked,
        policy=policy,
        guideline_version=guideline.version,
        band=band,
        floor=floor,
        guideline_band=highest(reason.band for reason in by_guideline),
        action=action,
        review_days=review_days,
        reasons=tuple(sorted(reasons, key=lambda reason: -reason.band.rank)),
        advice=_advice(action, review_days, answers, fired),
        fusion=fusion,
        not_assessed=guideline.not_assessed(answers),
        missing_required=missing,
        to_recheck=to_recheck,
        conflicts=tuple(sign for s in others.values() for sign in conflicts(answers, s)),
        crb65=advice.crb65(answers),
    )


def conflicts(answers: Answers, account: Signal) -> tuple[str, ...]:
    """The signs that were answered one way and spoken of the other."""
    return tuple(
        sign
        for sign, finding in account.findings.items()
        if (getattr(answers, sign) is not None or answers.affirms(sign))
        and answers.affirms(sign) != (finding == "affirmed")
    )


def offered_answers(
    assessment: Assessment, account: Signal, guideline: Guideline
) -> dict[str, bool | str]:
    """The open questions that a spoken account may fill in.

    A danger sign, or a required "no", is never filled in from words: it is looked for.
    """
    told = reported_answers(account.findings, assessment.answers.age_months)
    withheld = {*guideline.danger_signs, *assessment.to_recheck}
    return {
        name: getattr(told, name)
        for name in account.findings
        if getattr(assessment.answers, name) is None
        and name not in withheld
        and (name in account.affirmed or name not in assessment.missing_required)
    }


def _danger_signs_only_heard(
    answers: Answers, signals: Mapping[str, Signal], guideline: Guideline, policy: Policy
) -> tuple[str, ...]:
    """A danger sign is one that would mean referral for this patient if the worker confirmed it."""

    def referrals(given: Answers) -> set[str]:
        facts = guideline.facts(given, treat_indrawing=policy.treat_indrawing)
        return {rule.id for rule in guideline.fired(given, facts) if rule.band is Band.URGENT}

    heard = []
    for signal in signals.values():
        for sign in signal.affirmed:
            alone = reported_answers(
                {sign: "affirmed"},
                answers.age_months,
                severe_breathlessness=signal.severe_breathlessness,
            )
            confirmed = structs.replace(answers, **{sign: getattr(alone, sign)})
            if confirmed != answers and (referrals(alone) | referrals(confirmed)) - referrals(
                answers
            ):
                heard.append(sign)
    return tuple(dict.fromkeys(heard))


def _could_be_a_cold(answers: Answers, signals: Mapping[str, Signal]) -> bool:
    worrying_signal = any(
        _is_positive(signal) or {"breathlessness", "risk_factor"} & set(signal.affirmed)
        for signal in signals.values()
    )
    return 2 <= answers.age_months < FIVE_YEARS and not (
        answers.is_breathless or answers.has_risk_factor or worrying_signal
    )


def _is_positive(signal: Signal) -> bool:
    return signal.status is Status.USED and signal.positive is True


def _guideline_reasons(
    fired: tuple[Rule, ...], facts: Facts, guideline: Guideline
) -> Iterator[Reason]:
    for rule in fired:
        if rule.band and rule.reason:
            source, text = guideline.sources[rule.source], worded(rule.reason, facts)
            if not source.checked:
                text = say(
                    "{reason} († This rule follows {source} but was not checked against its text.)",
                    reason=text,
                    source=source.title,
                )
            yield Reason(rule.band, text, "guideline", rule.id, source.title)


def _symptom_reasons(symptoms: SymptomScore) -> Iterator[Reason]:
    # Each of the paper's URGENT rules is a guideline rule too, and has given its reason.
    if symptoms.band in (Band.MODERATE, Band.HIGH):
        text = say(
            "The symptoms earn {points} of {most} points: {signs}.",
            points=symptoms.points,
            most=MOST_POINTS,
            signs=labels(symptoms.signs),
        )
        yield Reason(symptoms.band, text, "symptoms")


def _signal_reasons(signals: Mapping[str, Signal], heard: tuple[str, ...]) -> Iterator[Reason]:
    for signal in signals.values():
        if _is_positive(signal):
            text = say("{signal}: the score reaches the model's threshold.", signal=signal.label)
            yield Reason(Band.MODERATE, text, "signal")
    for sign in heard:
        text = say(
            "The spoken account reports a danger sign that the questionnaire does not: {sign}.",
            sign=LABELS[sign],
        )
        yield Reason(Band.MODERATE, text, "signal")


def _fusion_reasons(fusion: Fusion) -> Iterator[Reason]:
    if fusion.score is not None and fusion.band and fusion.band is not Band.LOW:
        text = say(
            "The combined score of {score} is in the {band} band.",
            score=format_score(fusion.score),
            band=fusion.band.label,
        )
        yield Reason(fusion.band, text, "fusion")


def _nothing_found(incomplete: bool) -> Reason:
    if incomplete:
        text = say("Nothing recorded so far raises the band, but required answers are missing.")
    else:
        text = say("Nothing that was assessed raises the band.")
    return Reason(Band.LOW, text, "nothing")


def _advice(
    action: Action, review_days: int | None, answers: Answers, fired: tuple[Rule, ...]
) -> tuple[Message, ...]:
    steps = advice.instructions(action, review_days, answers.age_months)
    leading = [rule.advice for rule in fired if rule.advice and rule.action is action]
    others = [rule.advice for rule in fired if rule.advice and rule.advice not in leading]
    return (*map(Message, dict.fromkeys(leading)), *steps, *map(Message, dict.fromkeys(others)))


def format_score(score: float) -> str:
    """Two decimals, rounded down, so that a score under a threshold never prints as reaching it."""
    return f"{int(round(score * 100, 6)) / 100:.2f}"
