"""Tells which lexicon, if any, a text is written in."""

from functools import cache

from multisense.pathways.speech.findings.lexicon import LANGUAGES, fold, load, read_table
from multisense.pathways.speech.findings.words import sentences

SAMPLE_CHARACTERS = 1500
# The share of its words that a lexicon must know. Naming a sign counts for more than "a" or "la".
LEAST_KNOWN = 0.4
SIGN_WEIGHT = 1
FOREIGN_WEIGHT = 3


def detect(text: str) -> str | None:
    scores = {language: _known_share(text[:SAMPLE_CHARACTERS], language) for language in LANGUAGES}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] >= LEAST_KNOWN else None


def _known_share(text: str, language: str) -> float:
    lexicon = load(language)
    words = [w.key for said in sentences(text, lexicon) for w in said.words if w.key[0].isalpha()]
    known = sum(key in lexicon.vocabulary for key in words)
    known += SIGN_WEIGHT * len({at for _, own in lexicon.signs.find(words) for at in own})
    foreign = sum(key in _foreign_words() for key in words)
    return (known - FOREIGN_WEIGHT * foreign) / max(len(words), 1)


@cache
def _foreign_words() -> frozenset[str]:
    return frozenset(fold(" ".join(read_table("unsupported").values())).split())
