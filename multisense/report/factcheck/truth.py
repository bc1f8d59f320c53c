"""Everything that may be said of one assessment. What is not here is not supported."""

import math
from collections.abc import Iterator

from multisense.clinical.answers import ADULT_FROM_MONTHS, ELDERLY_FROM_MONTHS
from multisense.clinical.assessment import Assessment
from multisense.clinical.bands import Action, Band
from multisense.clinical.fusion import DISCORDANT_FROM
from multisense.clinical.signals import Signal, Status
from multisense.report.evidence import (
    READINGS,
    SIGNS,
    expected_signals,
    unassessed,
)
from multisense.report.factcheck.claims import (
    EITHER,
    NOT_KNOWN,
    PATIENT,
    QUESTIONNAIRE,
    SIGNAL,
    SPEECH,
    Claim,
    Figure,
)
from multisense.report.factcheck.figures import cut_offs, true_figures
from multisense.report.template import is_feverish

Qualities = dict[str, bool | None]
"""`None` where the evidence supports neither the quality nor its opposite."""

# In months, and generous, since everyday words have no sharp edges.
_AGE_WORDS = {
    "first_month": (0, 1),
    "newborn": (0, 2),
    "young_infant": (0, 2),
    "infant": (0, 24),
    "toddler": (12, 48),
    "child": (0, ADULT_FROM_MONTHS),
    "school_age": (60, ADULT_FROM_MONTHS),
    "young_adult": (ADULT_FROM_MONTHS, 480),
    "middle_aged": (480, ELDERLY_FROM_MONTHS),
    "adolescent": (120, 240),
    "adult": (ADULT_FROM_MONTHS, math.inf),
    "elderly": (ELDERLY_FROM_MONTHS, math.inf),
}
_NORMAL_OXYGEN = 95
_HIGH_FEVER_C, _USUAL_C = 39, 37


class Truth:
    def __init__(self, assessment: Assessment) -> None:
        self._assessment = assessment
        self._answers = assessment.answers
        self._danger_signs = assessment.protocol.danger_signs
        self._account = assessment.signals.get(SPEECH.removeprefix(SIGNAL))
        self._statuses = {signal.status for signal in expected_signals(assessment).values()}
        self._figures = set(true_figures(assessment))
        self._asked = {sign: self._sign(sign) for sign in SIGNS} | self._readings()
        self._asked |= self._signals() | self._conclusion()
        self._asked |= self._danger()
        self._heard = {sign: self._heard_sign(sign) for sign in SIGNS}
        heard_danger = any(self._heard[sign]["danger"] for sign in SIGNS)
        self._heard["danger"] = {"present": heard_danger or None}
        self._also = set(self._true_both_ways())

    def supports(self, claim: Claim | Figure) -> bool:
        if isinstance(claim, Figure):
            return claim in self._figures
        if claim in self._also:
            return True
        sources = {
            QUESTIONNAIRE: [self._asked],
            SPEECH: [self._heard],
            EITHER: [self._asked, self._heard],
        }.get(claim.source, [])
        return any(s.get(claim.subject, {}).get(claim.quality) is claim.holds for s in sources)

    def disagree(self, subjects: set[str]) -> bool:
        """Whether these signals disagree with each other, and not only with some third one."""
        assessment = self._assessment
        if subjects >= {SPEECH, QUESTIONNAIRE} and (assessment.conflicts or assessment.to_recheck):
            return True
        scores = [s.score or 0 for n, s in assessment.signals.items() if SIGNAL + n in subjects]
        return round(max(scores, default=0) - min(scores, default=0), 9) >= DISCORDANT_FROM

    def is_abnormal(self, reading: str) -> bool:
        return self._asked[reading].get("normal") is False

    @property
    def _is_young_infant_referred(self) -> bool:
        return self._answers.age_months < 2 and self._assessment.band is Band.URGENT

    def _lowest_cut_off(self, reading: str, otherwise: float = 0) -> float:
        return min(cut_offs(self._assessment, reading), default=otherwise)

    def _true_both_ways(self) -> Iterator[Claim]:
        """Claims whose opposite may be true as well, in another sense."""
        if self._account and self._account.findings and not self._assessment.conflicts:
            yield from (Claim(s, "discordant", False) for s in (SPEECH, QUESTIONNAIRE))

    def _sign(self, sign: str) -> Qualities:
        answers, assessment = self._answers, self._assessment
        present = assessment.affirms(sign)
        known = present or getattr(answers, sign) is not None
        disputed = sign in assessment.conflicts or sign in assessment.to_recheck
        severe = answers.breathlessness == "severe"
        qualities: Qualities = {
            "present": present if known else None,
            "lacking": not present if known else None,
            "listed": present,
            # "Fever was assessed" would leave a reader thinking that there was some.
            "assessed": known and (present or None),
            "provided": known and None,
            "unsettled": not known or sign in assessment.to_recheck or disputed or None,
            "discordant": disputed if disputed or known else None,
            "danger": (present and sign in self._danger_signs)
            or sign in assessment.to_recheck
            or None,
        }
        if sign == "breathlessness" and known:
            qualities |= {"mild": answers.breathlessness == "mild", "severe": severe}
            qualities["danger"] = severe or qualities["danger"]
        if present:  # As in "needs urgent referral for convulsions".
            qualities |= {"needed": True, "urgent": assessment.band is Band.URGENT or None}
        if sign in ("cough", "fever"):
            days = f"{sign}_days"
            lasting = (getattr(answers, days) or 0) >= self._lowest_cut_off(days, math.inf)
            qualities["above"] = qualities["long"] = lasting or None
        if sign == "fever":
            qualities["high"] = (answers.temperature_c or 0) >= _HIGH_FEVER_C or None
            qualities["danger"] = (present and self._is_young_infant_referred) or qualities[
                "danger"
            ]
        return qualities

    def _heard_sign(self, sign: str) -> Qualities:
        account = self._account
        finding = account.findings.get(sign) if account else None
        affirmed = None if finding is None else finding == "affirmed"
        severe = bool(account and account.severe_breathlessness and sign == "breathlessness")
        asked = self._sign(sign)
        return {
            "present": affirmed,
            "lacking": None if finding is None else not affirmed,
            "listed": bool(affirmed) if account and account.findings else None,
            "assessed": False if account and account.findings and finding is None else None,
            "severe": severe or None,
            "danger": (affirmed and (severe or sign in self._danger_signs)) or None,
            "discordant": asked["discordant"],
            "unsettled": asked["unsettled"],
        }

    def _readings(self) -> dict[str, Qualities]:
        answers = self._answers
        table: dict[str, Qualities] = {}
        raising = [reason for reason in self._assessment.reasons if reason.band is not Band.LOW]
        for name in READINGS:
            taken = getattr(answers, name) is not None
            table[name] = dict.fromkeys(("present", "assessed", "provided"), taken)
            table[name]["unsettled"] = not taken or None
            if READINGS[name] != "days" and any(name in r.text.values for r in raising):
                table[name]["normal"] = False
        table["pressure"] = {
            quality: holds if holds is table["diastolic"][quality] else None
            for quality, holds in table["systolic"].items()
        }
        if (rate := answers.breaths_per_minute) is not None:
            protocol, months = self._assessment.protocol, answers.age_months
            cut_off = protocol.fast_breathing_from(months)
            fast = rate >= cut_off
            slow = rate < max(cut_off / 2, protocol.limit("slow_below", months) or 0)
            very = any("very-fast" in (reason.rule or "") for reason in self._assessment.reasons)
            table["breaths_per_minute"] |= _levels(low=slow, high=fast) | {"above": fast}
            table["breaths_per_minute"]["very_high"] = very or None
        if (degrees := answers.temperature_c) is not None:
            fever, limits = (
                is_feverish(self._assessment),
                cut_offs(self._assessment, "temperature_c"),
            )
            cold = any(degrees < limit < _USUAL_C for limit in limits)
            table["temperature_c"] |= _levels(low=cold, high=fever)
            table["temperature_c"]["above"] = fever
            table["temperature_c"]["discordant"] = "fever" in self._assessment.conflicts
        if (oxygen := answers.spo2) is not None:
            table["spo2"] |= _levels(low=oxygen < _NORMAL_OXYGEN) | {
                "above": oxygen >= self._lowest_cut_off("spo2")
            }
        if (systolic := answers.systolic) is not None:
            table["systolic"] |= _levels(
                low=systolic < self._lowest_cut_off("systolic"), high=systolic >= 140
            )
            table["systolic"]["above"] = systolic >= self._lowest_cut_off("systolic")
        if (diastolic := answers.diastolic) is not None:
            table["diastolic"] |= _levels(
                low=diastolic <= self._lowest_cut_off("diastolic"), high=diastolic >= 90
            )
            table["diastolic"]["above"] = diastolic > self._lowest_cut_off("diastolic")
        if systolic is not None and diastolic is not None:
            low, high = (table["systolic"][q] or table["diastolic"][q] for q in ("low", "high"))
            table["pressure"] |= _levels(low=bool(low), high=bool(high))
            table["pressure"] |= dict.fromkeys(("present", "assessed"), True)
        normal = [table[name]["normal"] for name in READINGS if "normal" in table[name]]
        table["readings"] = {"present": bool(normal), "normal": all(normal) if normal else None}
        table["other_readings"] = {"present": bool(normal), "normal": any(normal) or None}
        if set(READINGS) & set(unassessed(self._assessment)):
            table["readings"] |= {"provided": False, "assessed": False}
        return table

    def _signals(self) -> dict[str, Qualities]:
        assessment = self._assessment
        signals, fusion = assessment.signals, assessment.fusion
        disputed = bool(assessment.conflicts or assessment.to_recheck)
        scores = [
            s.score for s in signals.values() if s.status is Status.USED and s.score is not None
        ]
        table = {f"{SIGNAL}{name}": _signal(signal, scores) for name, signal in signals.items()}
        weights = assessment.policy.profile.weights
        unweighted = [name for name in expected_signals(assessment) if not weights.get(name)]
        for name in unweighted:
            table[f"{SIGNAL}{name}"]["used"] = False
        if disputed:
            table[SPEECH]["discordant"] = table[QUESTIONNAIRE]["discordant"] = True
        table["signals"] = {
            "present": True,
            "provided": Status.MISSING not in self._statuses,
            "used": self._statuses == {Status.USED} and not unweighted,
            "discordant": disputed or fusion.discordant is not None,
        }
        table["score"] = {"present": fusion.score is not None}
        if fusion.band:
            table["score"] |= _bands(fusion.band) | {"near": fusion.shift is not None}
        return table

    def _conclusion(self) -> dict[str, Qualities]:
        assessment, answers = self._assessment, self._answers
        action, urgent = assessment.action, assessment.band is Band.URGENT
        patient = _bands(assessment.band) | dict.fromkeys(
            ("anyone", "present", "assessed", "provided"), True
        )
        patient |= {word: a <= answers.age_months < b for word, (a, b) in _AGE_WORDS.items()}
        patient |= {answers.sex: True} if answers.sex else {}
        patient["minor"] = assessment.band.rank < Band.HIGH.rank
        patient["unwell"] = assessment.band is not Band.LOW or any(map(assessment.affirms, SIGNS))
        patient["limited"] = not self._is_whole() or assessment.fusion.discordant is not None
        patient["out_of_scope"] = Status.OUT_OF_SCOPE in self._statuses or None
        patient["lone"] = sum(map(assessment.affirms, SIGNS)) == 1
        patient["grave"] = not patient["minor"]
        # Bare mentions fail: "he was referred" or "on treatment" would say that it is done.
        advised: Qualities = {
            "needed": True,
            "present": action is Action.COMPLETE_ASSESSMENT or None,
        }
        table = {PATIENT: patient, action.value: advised | {"urgent": urgent or None}}
        if assessment.review_days is not None:
            table["review"] = advised
        if action is Action.TREAT_AND_REVIEW or "pneumonia" in (c.id for c in assessment.classes):
            table["who_pneumonia"] = {"present": True}
        if assessment.floor is not Band.LOW:
            table["safety_rule"] = {"present": True}
        if assessment.crb65:
            table["crb65"] = {"present": True}
        return table

    def _is_whole(self) -> bool:
        return self._statuses == {Status.USED} and not unassessed(self._assessment)

    def _danger(self) -> dict[str, Qualities]:
        asked = self._asked
        found = any(asked[sign]["danger"] for sign in SIGNS)
        open_questions = {*self._danger_signs, "breathlessness"} & set(unassessed(self._assessment))
        settled = not open_questions and not self._assessment.to_recheck
        # With a referral for a reading, "no danger signs" would play it down.
        clear = settled and self._assessment.band is not Band.URGENT
        asked[PATIENT]["danger"] = present = True if found else False if clear else None
        all_asked = not set(SIGNS) & set(unassessed(self._assessment))
        any_sign = any(map(self._assessment.affirms, SIGNS)) or (False if all_asked else None)
        for name in filter(self.is_abnormal, READINGS):
            referred = self._assessment.band is Band.URGENT or None
            asked[name] |= {"danger": referred, "urgent": referred}
        return {
            "danger": {"present": present, "assessed": False if open_questions else None},
            "anything": {"provided": self._is_whole() or None},
            "any_sign": {"present": any_sign, "lacking": any_sign is False or None},
            # It may be said, but does not stand for the danger sign.
            "vomiting": asked["vomits_everything"],
            "gaps": {} if self._is_whole() else dict(NOT_KNOWN),
            "other_answers": {"present": False},
            "other_signs": {"present": False if all_asked else None},
            "other_danger": {"present": False if settled and (found or clear) else None},
        }


def _levels(*, low: bool, high: bool = False) -> Qualities:
    return {"low": low, "high": high or (None if low else False), "normal": not (low or high)}


def _bands(band: Band) -> Qualities:
    """Only its own name: even "not urgent" plays a band down."""
    return {band.value.lower(): True}


def _signal(signal: Signal, used_scores: list[float]) -> Qualities:
    given, used = signal.status is not Status.MISSING, signal.status is Status.USED
    qualities: Qualities = {
        "present": given,
        "provided": given,
        "assessed": signal.score is not None,
        "used": used,
        "refused": signal.status is Status.REFUSED if given else None,
        "out_of_scope": signal.status is Status.OUT_OF_SCOPE or None,
    }
    if (score := signal.score) is None:
        return qualities
    apart = max((round(abs(score - other), 9) for other in used_scores), default=0)
    return qualities | {
        "positive": signal.positive,
        "above": signal.positive,
        # A score under the threshold does not make a film normal.
        "normal": False if signal.positive else None,
        "high": score >= 0.5 or None,
        "moderate": 0.4 <= score < 0.75 or None,
        "low": (score < 0.5 and not signal.positive) or None,
        "discordant": apart >= DISCORDANT_FROM if used and len(used_scores) > 1 else None,
    }
