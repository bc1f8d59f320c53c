"""Checks a machine-translated sentence for the known failures of small translation models.

Passing does not prove a translation right. Failing costs little: fixed wording is shown instead.
"""

import re
import unicodedata
from collections import Counter
from enum import StrEnum
from functools import cache

import msgspec
from msgspec import Struct

from multisense.language.numbers import numbers
from multisense.locations import ASSETS

# Shares of the usual length, and characters of leeway for sentences too short to have one.
SHORTEST, SHORT_LEEWAY = 0.68, 2
LONGEST, LONG_LEEWAY = 1.7, 15

_LETTER = r"[\wऀ-ॣ]"  # \w alone leaves out the vowel signs of Devanagari.
_WORD = re.compile(f"{_LETTER}+")
_STUTTER = re.compile(r"(\S{1,12}?)\1{4}")
_OPTIONAL_MARKS = {0x093C: None, 0x0640: None, 0x0901: 0x0902, ord("’"): ord("'")} | dict.fromkeys(
    range(0x064B, 0x0653)
)


class Flaw(StrEnum):
    LOST = "text was lost"
    ADDED = "text was added"
    LOOP = "the model looped"
    NUMBERS = "the numbers changed"
    NEGATION = "a negation was lost or added"
    TERM = "a clinical term was lost or added"
    UNTRANSLATED = "the text was not translated"


class _Language(Struct, frozen=True, forbid_unknown_fields=True):
    script: str
    negation: str
    terms: dict[str, str]
    length: float = 1.0
    implied: str = ""
    reorders: bool = False


def flaw(english: str, translation: str, language: str) -> Flaw | None:
    """The first check that a sentence's translation fails, if any."""
    source, target = _languages()["en"], _languages()[language]
    english, translation = normalised(english), normalised(translation)
    if _loops(translation, english):
        return Flaw.LOOP
    usual = target.length * len(english)
    if not translation.strip() or len(translation) < SHORTEST * usual - SHORT_LEEWAY:
        return Flaw.LOST
    if len(translation) > LONGEST * usual + LONG_LEEWAY:
        return Flaw.ADDED
    arranged = sorted if target.reorders else list
    if arranged(numbers(english)) != arranged(numbers(translation)):
        return Flaw.NUMBERS
    if _is_untranslated(english, translation, target):
        return Flaw.UNTRANSLATED
    denials, rendered = _count(source.negation, english), _count(target.negation, translation)
    if rendered < denials or (rendered and not denials and not _count(source.implied, english)):
        return Flaw.NEGATION
    return None if keeps_terms(english, translation, language) else Flaw.TERM


def keeps_terms(english: str, translation: str, language: str) -> bool:
    """Whether key clinical words are in the translation exactly when they are in the English."""
    english, translation = normalised(english), normalised(translation)
    return all(
        bool(_count(pattern, english))
        == bool(_count(_languages()[language].terms[term], translation))
        for term, pattern in _languages()["en"].terms.items()
    )


def normalised(text: str) -> str:
    """Lower case, without the marks that writers of Hindi and Arabic may leave out."""
    return unicodedata.normalize("NFC", text).lower().translate(_OPTIONAL_MARKS).replace("ऩ", "न")


@cache
def _languages() -> dict[str, _Language]:
    source = (ASSETS / "translations" / "checks.toml").read_bytes()
    return msgspec.toml.decode(source, type=dict[str, _Language])


def _count(pattern: str, text: str) -> int:
    return len(re.findall(f"(?<!{_LETTER})(?:{pattern})(?!{_LETTER})", text))


def _loops(translation: str, english: str) -> bool:
    if _STUTTER.search(translation) and not _STUTTER.search(english):
        return True
    words = _WORD.findall(translation)
    for size in range(1, 9):
        # Hindi and Swahili double a word for emphasis; no language doubles a phrase.
        times = 3 if size == 1 else 2
        for start in range(len(words) - size * times + 1):
            if words[start : start + size * times] == words[start : start + size] * times:
                return True
    return _most_repeated(words, 4) > max(2, _most_repeated(_WORD.findall(english), 1))


def _most_repeated(words: list[str], size: int) -> int:
    runs = Counter(tuple(words[start : start + size]) for start in range(len(words) - size + 1))
    return max(runs.values(), default=0)


def _is_untranslated(english: str, translation: str, target: _Language) -> bool:
    letters = [letter for letter in translation if letter.isalpha()]
    if 2 * len(re.findall(f"[{target.script}]", translation)) < len(letters):
        return True
    words = [word for word in _WORD.findall(translation) if word.isalpha()]
    copied = set(_WORD.findall(english))
    return len(words) > 2 and sum(word in copied for word in words) > 0.8 * len(words)
