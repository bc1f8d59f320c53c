"""Checks generated text against the evidence. What it cannot account for fails.

`words` knows every word that may be used; `clauses`, `reader` and `claims` work out what the text
asserts; `truth` and `figures` hold what may be asserted, and `omissions` what must be.
"""

from enum import StrEnum

from msgspec import Struct

from multisense.clinical.assessment import Assessment
from multisense.clinical.symptoms import SYMPTOMS
from multisense.report.evidence import NAMES, expected_signals
from multisense.report.factcheck.claims import PATIENT, QUESTIONNAIRE, SIGNAL, Claim, Figure
from multisense.report.factcheck.omissions import omissions
from multisense.report.factcheck.reader import Reader
from multisense.report.factcheck.truth import Truth
from multisense.report.factcheck.words import Role, Word, scan, sentences

LONGEST_TEXT = 3000
_PRONOUNS = {Claim(PATIENT, trait) for trait in ("anyone", "female", "male")}


class Kind(StrEnum):
    WORD = "unknown word"
    NUMBER = "wrong number"
    CLAIM = "unsupported claim"
    OMISSION = "omission"
    FORM = "malformed text"


class Fault(Struct, frozen=True):
    kind: Kind
    detail: str
    """It may quote the unchecked text, so it is neither stored nor shown with a screening."""


def check(text: str, assessment: Assessment, *, complete: bool = True) -> list[Fault]:
    """No fault means that the text may be shown. The start of one is not `complete`."""
    if len(text) > LONGEST_TEXT:
        return [Fault(Kind.FORM, f"over {LONGEST_TEXT} characters")]
    labels = {
        str(s.label): f"{SIGNAL}{name}"
        for name, s in expected_signals(assessment).items()
        if name != SYMPTOMS
    }
    names = {label: name for name, label in NAMES.items()} | labels
    truth, reader = Truth(assessment), Reader()
    faults: list[Fault] = []
    said: list[Claim | Figure] = []
    parts = sentences(text)
    for sentence in parts:
        words = list(scan(sentence, names))
        if unknown := [word.name for word in words if word.role is Role.UNKNOWN]:
            faults += [Fault(Kind.WORD, word) for word in unknown]
            continue
        claims = reader.read(words)
        faults += [_fault(claim) for claim in claims if not truth.supports(claim)]
        said += claims
        at_odds = {s for s in (*labels.values(), QUESTIONNAIRE) if Claim(s, "discordant") in claims}
        if len(at_odds) > 1 and not truth.disagree(at_odds):
            faults.append(Fault(Kind.CLAIM, f"{' and '.join(sorted(at_odds))} disagree"))
        if not claims or (set(claims) <= _PRONOUNS and Word(Role.VERB) in words):
            faults.append(Fault(Kind.FORM, "a sentence says nothing that can be checked"))
    if not parts or len(set(parts)) < len(parts):
        faults.append(Fault(Kind.FORM, "it is empty or repeats itself"))
    if complete and not faults:
        faults += [Fault(Kind.OMISSION, what) for what in omissions(said, assessment, truth)]
    return faults


def _fault(claim: Claim | Figure) -> Fault:
    if isinstance(claim, Figure):
        return Fault(Kind.NUMBER, f"{claim.subject}: {claim.value:g} {claim.unit}".strip())
    source = "" if claim.source == QUESTIONNAIRE else f" (by {claim.source})"
    negation = "" if claim.holds else "not "
    return Fault(Kind.CLAIM, f"{claim.subject}: {negation}{claim.quality}{source}")
