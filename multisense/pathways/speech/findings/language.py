"""Tells which lexicon, if any, a text is written in."""

from functools import cache

from multisense.pathways.speech.findings.lexicon import LANGUAGES, fold, load, read_table
from multisense.pathways.speech.findings.terms import find_terms
from multisense.pathways.speech.findings.words import sentences

SAMPLE_CHARACTERS = 1500
# The share of its words that a lexicon must know. Naming a sign counts for more than "a" or "la".
LEAST_KNOWN = 0.4
SIGN_WEIGHT = 2


def detect(text: str) -> str | None:
    scores = {language: _known_share(text[:SAMPLE_CHARACTERS], language) for language in LANGUAGES}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] >= LEAST_KNOWN else None


def _known_share(text: str, language: str) -> float:
    lexicon = load(language)
    read = list(sentences(text, lexicon))
    list(find_terms(read, lexicon))
    words = [word for sentence in read for word in sentence.words if word.key[0].isalpha()]
    known = sum(SIGN_WEIGHT if word.sign else word.key in lexicon.vocabulary for word in words)
    foreign = sum(word.key in _foreign_words() for word in words)
    return (known - SIGN_WEIGHT * foreign) / max(len(words), 1)


@cache
def _foreign_words() -> frozenset[str]:
    return frozenset(fold(" ".join(read_table("unsupported").values())).split())
