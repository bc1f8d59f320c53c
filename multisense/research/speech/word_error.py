"""How far a transcript is from its reference."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

_FILLER = re.compile(r"u+[mh]+|h?m+|mhm+|ah+|euh")
_SAME_WORD = {"okay": "ok"}


class WordError(NamedTuple):
    errors: int
    """Words changed, left out or added."""
    words: int
    """In the references."""

    @property
    def rate(self) -> float:
        return self.errors / self.words


def words(text: str) -> list[str]:
    """The words without case, punctuation, fillers or a stammer. Numerals stay as written."""
    plain = unicodedata.normalize("NFKC", text).casefold()
    spaced = "".join(" " if unicodedata.category(c)[0] in "PS" else c for c in plain)
    spoken = [_SAME_WORD.get(w, w) for w in spaced.split() if not _FILLER.fullmatch(w)]
    return [word for word, before in zip(spoken, ["", *spoken], strict=False) if word != before]


def word_error(pairs: Iterable[tuple[str, str]]) -> WordError:
    """The errors and words, summed over pairs of a reference and what was heard."""
    split = [(words(reference), words(heard)) for reference, heard in pairs]
    return WordError(
        sum(Levenshtein.distance(*pair) for pair in split), sum(len(pair[0]) for pair in split)
    )
