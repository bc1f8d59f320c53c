"""The signs that an account affirms or denies, in English, French, Spanish or Portuguese."""

from msgspec import Struct

from multisense.clinical.signals import Finding
from multisense.errors import UnsuitableError
from multisense.message import say
from multisense.pathways.speech.findings.language import detect
from multisense.pathways.speech.findings.lexicon import LANGUAGES, SIGNS, load
from multisense.pathways.speech.findings.questions import read, split_questions
from multisense.pathways.speech.findings.relevance import set_aside
from multisense.pathways.speech.findings.terms import find_terms
from multisense.pathways.speech.findings.words import sentences

__all__ = ["LANGUAGES", "MOST_CHARACTERS", "SIGNS", "Extraction", "Mention", "extract"]

MOST_CHARACTERS = 100_000


class Mention(Struct, frozen=True):
    """`text[start:end]` names the sign."""

    sign: str
    finding: Finding | None
    """None where it is only asked about, doubted, supposed, long past, or somebody else's."""
    start: int
    end: int


class Extraction(Struct, frozen=True):
    language: str
    findings: dict[str, Finding]
    """By answer name. A sign that is both affirmed and denied is affirmed."""
    severe_breathlessness: bool
    mentions: tuple[Mention, ...]
    """In the order of the text. Those of different signs may overlap."""


def extract(text: str, language: str | None = None) -> Extraction:
    """Read an account, a conversation or clinical prose. `language` is a code such as `pt-BR`."""
    if len(text) > MOST_CHARACTERS:
        raise UnsuitableError(
            say("The account is too long: the limit is {most} characters.", most=MOST_CHARACTERS)
        )
    language = language.replace("_", "-").split("-")[0].lower() if language else detect(text)
    if language is None or language not in LANGUAGES:
        raise UnsuitableError(
            say("The account is not in English, French, Spanish or Portuguese, so it is not used.")
        )
    lexicon = load(language)
    parts = [part for sentence in sentences(text, lexicon) for part in split_questions(sentence)]
    terms = list(find_terms(parts, lexicon))
    set_aside(parts)

    mentions = []
    findings: dict[str, Finding] = {}
    severe = False
    for sentence, term, finding in read(parts, terms):
        start, end = sentence.words[term.first].start, sentence.words[term.last].end
        mentions.append(Mention(term.sign, finding, start, end))
        if finding and findings.get(term.sign) != "affirmed":
            findings[term.sign] = finding
        severe |= term.severe and finding == "affirmed"
    return Extraction(language, findings, severe, tuple(mentions))
