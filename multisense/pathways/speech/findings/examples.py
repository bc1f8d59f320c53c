"""Hears a site's own sign by its likeness to the example phrases in the site's protocol."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from multisense.pathways.speech.findings.encoder import WORD, Vectors, letter_groups, spelling
from multisense.pathways.speech.findings.reader import AFFIRMED, ASIDE, DENIED, Reader, Reading

# Likeness, from 0 to 1, is put on the reader's scale: these give 0 and 1.
UNLIKE, ALIKE = 0.55, 0.9
NEGATIONS = frozenset(
    [
        "no",
        "not",
        "never",
        "without",
        "pas",
        "sans",
        "jamais",
        "ni",
        "sin",
        "nunca",
        "não",
        "nao",
        "sem",
        "nem",
        "hana",
        "hakuna",
        "sina",
        "bila",
        "wala",
        "नहीं",
        "नही",
        "न",
        "बिना",
        "nahi",
        "nahin",
        "nhi",
        "لا",
        "لم",
        "ليس",
        "ليست",
        "ما",
        "مش",
        "مفيش",
        "بدون",
        "cannot",
        "can't",
        "cant",
        "won't",
        "wont",
        "don't",
        "dont",
        "doesn't",
        "doesnt",
        "isn't",
        "isnt",
        "hasn't",
        "hasnt",
        "didn't",
        "didnt",
        "unable",
    ]
)
_SWAHILI_NOT = ("hawez", "siwez", "haja", "sija", "haku", "haiw", "haif")


class _Phrase:
    def __init__(self, words: Sequence[str], reading: Reading) -> None:
        meaning = reading.meanings.mean(0)
        self.meaning = meaning / np.linalg.norm(meaning)
        spelt = [*map(spelling, words)]
        self.is_negative = any(w in NEGATIONS or w.startswith(_SWAHILI_NOT) for w in spelt)
        self.letters = {group for word in spelt for group in letter_groups(word)}
        self.marks = reading.signs.max((0, 1))

    def likeness(self, example: "_Phrase", *, by_meaning: bool) -> float:
        shared = len(self.letters & example.letters) / len(example.letters)
        return max(shared, float(self.meaning @ example.meaning) if by_meaning else 0)


@lru_cache(maxsize=1024)
def _example(reader: Reader, text: str) -> _Phrase:
    words = WORD.findall(text)
    return _Phrase(words, reader.read(words))


def heard(
    reader: Reader, words: Sequence[str], language: str, signs: Sequence[Sequence[str]]
) -> Vectors:
    """How far the clause affirms, denies or sets aside each sign, given as its examples."""
    clause, scores = _Phrase(words, reader.read(words)), np.zeros((len(signs), 3), np.float32)
    # The encoder was not taught these, and finds all their sentences alike.
    by_meaning = language not in ("sw", "hi-Latn")
    for row, texts in zip(scores, signs, strict=True):
        examples = [_example(reader, text) for text in texts]
        likeness = [clause.likeness(example, by_meaning=by_meaning) for example in examples]
        nearest = examples[int(np.argmax(likeness))]
        score = np.clip((max(likeness) - UNLIKE) / (ALIKE - UNLIKE), 0, 1)
        affirmed, denied, aside = clause.marks - nearest.marks * [0, 1, 1]
        if aside > max(affirmed, 0.5):
            row[ASIDE] = score
        elif clause.is_negative == nearest.is_negative and denied < max(affirmed, 0.5):
            row[AFFIRMED] = score
        elif denied > affirmed or clause.is_negative:
            row[DENIED] = score
        else:  # "His jaw is locked" beside "cannot open his mouth": the worker is asked.
            row[AFFIRMED] = score if affirmed > 0.5 else min(score, 0.3)
    return scores
