"""The symptom score of the MultiSense-Pneumo paper (section 4.1)."""

from collections.abc import Mapping

from msgspec import Struct

from multisense.clinical.bands import Band
from multisense.clinical.facts import Facts
from multisense.clinical.protocol import Value
from multisense.clinical.protocol_file import built_in
from multisense.clinical.signals import Finding, Signal, Status
from multisense.message import say

SYMPTOMS = "symptoms"
SYMPTOMS_LABEL = say("Symptoms")
POINTS = {"cough": 2, "fever": 1, "breathlessness": 2, "risk_factor": 1}
MOST_POINTS = sum(POINTS.values())


class SymptomScore(Struct, frozen=True):
    signs: tuple[str, ...]
    """The signs that earned points."""
    urgent: bool

    @property
    def points(self) -> int:
        return sum(POINTS[sign] for sign in self.signs)

    @property
    def score(self) -> float:
        return 1.0 if self.urgent else self.points / MOST_POINTS

    @property
    def band(self) -> Band:
        if self.urgent:
            return Band.URGENT
        return Band.HIGH if self.points >= 5 else Band.MODERATE if self.points >= 3 else Band.LOW


def score_symptoms(facts: Facts) -> SymptomScore:
    referrals = (rule for rule in facts.fired if rule.band is Band.URGENT)
    urgent = any(rule.in_symptom_score for rule in referrals)
    return SymptomScore(tuple(filter(facts.holds, POINTS)), urgent)


def reported_answers(
    findings: Mapping[str, Finding], *, severe_breathlessness: bool = False
) -> dict[str, Value]:
    """The answers that a spoken account would give, had it filled in the questionnaire."""
    given: dict[str, Value] = {name: finding == "affirmed" for name, finding in findings.items()}
    if "breathlessness" in given:
        grade = "severe" if severe_breathlessness else "mild"
        given["breathlessness"] = grade if given["breathlessness"] else "none"
    return given


def score_findings(
    findings: Mapping[str, Finding], age_months: float, *, severe_breathlessness: bool = False
) -> float:
    """The speech signal: the symptom formula over what the account itself affirms."""
    told = reported_answers(findings, severe_breathlessness=severe_breathlessness)
    scored = score_symptoms(Facts(built_in(), told | {"age_months": age_months}))
    # Old age earns its point in the questionnaire; the account did not say it.
    said = tuple(sign for sign in scored.signs if findings.get(sign) == "affirmed")
    return SymptomScore(said, scored.urgent).score


def symptom_signal(facts: Facts, scored: SymptomScore) -> Signal:
    unanswered = tuple(sign for sign in POINTS if not facts.is_answered(sign))
    if scored.urgent:
        meaning = say("A danger sign sets the symptom score to its highest.")
    elif len(unanswered) == len(POINTS):
        return Signal(status=Status.MISSING, label=SYMPTOMS_LABEL)
    else:
        meaning = say(
            "The symptoms earn {points} of {most} points.", points=scored.points, most=MOST_POINTS
        )
    signs = facts.protocol.labels(unanswered)
    too_low = say("The symptom score may be too low without: {signs}.", signs=signs)
    return Signal(
        status=Status.USED,
        score=scored.score,
        label=SYMPTOMS_LABEL,
        meaning=meaning,
        caveats=(too_low,) if unanswered and not scored.urgent else (),
    )
