"""What is abnormal, missing or discordant, and a true text has not named as such."""

from collections.abc import Iterator

from msgspec import structs

from multisense.clinical.assessment import Assessment
from multisense.clinical.signals import Status
from multisense.clinical.symptoms import SYMPTOMS
from multisense.report.evidence import READINGS, SIGNS, expected_signals, unassessed
from multisense.report.factcheck.claims import (
    NOT_KNOWN,
    PATIENT,
    QUESTIONNAIRE,
    SIGNAL,
    SPEECH,
    Claim,
    Figure,
)
from multisense.report.factcheck.truth import Truth

_NOT_TAKEN = (*NOT_KNOWN, ("present", False))
_POSITIVE = (("positive", True), ("above", True), ("normal", False))
_OTHER_NAMES = {
    "temperature_c": "fever",
    "systolic": "pressure",
    "diastolic": "pressure",
}


class _Said:
    def __init__(self, said: list[Claim | Figure], truth: Truth) -> None:
        claims = [claim for claim in said if isinstance(claim, Claim)]
        self._stated = {(c.subject, c.quality, c.holds) for c in claims if c.source != SPEECH}
        self.named = {subject for subject, _, _ in self._stated}
        self.quoted = {figure.subject for figure in said if isinstance(figure, Figure)}
        self.disputed = {c.subject for c in claims if c.quality == "discordant" and c.holds}
        self.heard = {
            claim.subject
            for claim in claims
            if claim.source != QUESTIONNAIRE
            and truth.supports(structs.replace(claim, source=SPEECH))
        }

    def says(self, subject: str, *qualities: tuple[str, bool]) -> bool:
        """Any of these, other than as the spoken account's word."""
        subjects = (subject, "pressure") if READINGS.get(subject) == "mmhg" else (subject,)
        return any((s, *quality) in self._stated for s in subjects for quality in qualities)


def omissions(claims: list[Claim | Figure], assessment: Assessment, truth: Truth) -> Iterator[str]:
    said = _Said(claims, truth)
    yield from _abnormal(said, assessment, truth)
    yield from _missing(said, assessment)
    yield from _discordant(said, assessment)
    band = assessment.band.value.lower()
    fused = (assessment.fusion.band or assessment.band).value.lower()
    if fused != band and said.says("score", (fused, True)) and not said.says(PATIENT, (band, True)):
        yield f"the band is {assessment.band}, whatever the score"


def _abnormal(said: _Said, assessment: Assessment, truth: Truth) -> Iterator[str]:
    answers = assessment.answers
    implied = {
        "fever": said.says("temperature_c", ("high", True), ("above", True))
        or "fever_days" in said.quoted,
        "cough": bool(said.quoted & {"cough", "cough_days"}),
        "risk_factor": not answers.risk_factor,  # Old age is one.
    }
    for sign in filter(assessment.affirms, SIGNS):
        told = sign in said.heard and sign not in assessment.conflicts
        if not (sign in said.named or told or implied.get(sign)):
            yield f"{sign} is present"
    if answers.breathlessness == "severe" and not said.says("breathlessness", ("severe", True)):
        yield "the breathlessness is severe"
    for name in filter(truth.is_abnormal, READINGS):
        if not said.quoted & {name, _OTHER_NAMES.get(name)}:
            yield f"the reading of {name}"
    for name, signal in assessment.signals.items():
        counts = signal.status is Status.USED and signal.positive
        if counts and not said.says(f"{SIGNAL}{name}", *_POSITIVE):
            yield f"{name} is positive"


def _missing(said: _Said, assessment: Assessment) -> Iterator[str]:
    for name in unassessed(assessment):
        if not said.says(name, *_NOT_TAKEN):
            yield f"{name} was not assessed"
    for name, signal in expected_signals(assessment).items():
        named = said.says(f"{SIGNAL}{name}", *_NOT_TAKEN, ("refused", True), ("out_of_scope", True))
        if signal.status is not Status.USED and name != SYMPTOMS and not named:
            yield f"{name} is {signal.status}"


def _discordant(said: _Said, assessment: Assessment) -> Iterator[str]:
    for sign in assessment.to_recheck:
        if sign not in said.heard | said.disputed:
            yield f"the account reports {sign}"
    for sign in assessment.conflicts:
        if sign not in said.disputed | (said.heard & said.named):
            yield f"the disagreement on {sign}"
    if pair := assessment.fusion.discordant:
        high, low = (f"{SIGNAL}{name}" for name in pair)
        contrasted = said.says(high, ("high", True), *_POSITIVE) and said.says(low, ("low", True))
        # Where a sign is disputed, that is what "the account disagrees" was about.
        over_a_sign = {SPEECH, QUESTIONNAIRE} if assessment.conflicts else set()
        named = said.disputed & ({"signals", high, low} - over_a_sign)
        if not (named or contrasted or over_a_sign == {high, low}):
            yield f"{pair[0]} and {pair[1]} disagree"
