"""Turns a sentence into symbols, by the vocabulary of `assets/factcheck.toml`."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from functools import cache

from msgspec import Struct

from multisense.locations import ASSETS


class Role(Enum):
    SUBJECT = auto()
    GENERIC = auto()
    QUALITY = auto()
    TRAIT = auto()
    TONE = auto()
    UNIT = auto()
    NUMBER = auto()
    UNKNOWN = auto()
    # Who says so: the spoken account, the questionnaire, or a caregiver in either.
    HEARD = auto()
    ASKED = auto()
    TOLD = auto()
    NOT = auto()
    VERB = auto()
    SINGULAR = auto()
    PLURAL = auto()
    WITH = auto()
    AND = auto()
    OR = auto()
    COMMA = auto()
    COLON = auto()
    BREAK = auto()
    OPEN = auto()
    CLOSE = auto()
    IT = auto()
    A = auto()
    SCORE = auto()
    """Of whichever signal is being spoken of."""
    LIMIT = auto()
    OR_MORE = auto()
    FILLER = auto()


class Word(Struct, frozen=True):
    role: Role
    name: str = ""
    holds: bool = True


_MARKS = {
    "@": Role.SUBJECT,
    "?": Role.GENERIC,
    "=": Role.TRAIT,
    "~": Role.TONE,
    "#": Role.UNIT,
    "!": Role.QUALITY,
}
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBER_WORDS = {word: n for n, word in enumerate(_SMALL.split())} | {
    f"{tens} {unit if n else ''}".strip(): 20 + 10 * t + n
    for t, tens in enumerate(_TENS.split())
    for n, unit in enumerate(_SMALL.split()[:10])
}
_NUMBER_WORD = re.compile(rf"\b({'|'.join(sorted(_NUMBER_WORDS, key=len, reverse=True))})\b")
_NUMBER = re.compile(r"([0-9]+(?:\.[0-9]+)?)(?: ?(?:/|over) ?([0-9]+))?")
_WORD = re.compile(r"[\w']+|\S")
_TYPOGRAPHY = str.maketrans({"’": "'", "‑": "-", "–": "—", "º": "°", "₂": "2"})


def sentences(text: str) -> list[str]:
    return [part for part in re.split(r"(?<=\.)(?<!vs\.)\s+|\s*\n\s*", text.strip()) if part]


def scan(sentence: str, labels: Mapping[str, str]) -> Iterator[Word]:
    """`labels` gives the signals and signs by their names for people, which outrank synonyms."""
    filler, verbs, phrases = _vocabulary()
    own = {_plain(label): [Word(Role.SUBJECT, subject)] for label, subject in labels.items()}
    named = [(_phrase(re.escape(label)), meaning) for label, meaning in own.items()]
    text, position = _plain(sentence), 0
    while word := _WORD.search(text, position):
        start = word.start()
        found = ((m.end(), said) for p, said in phrases + named if (m := p.match(text, start)))
        position, meaning = max(found, key=lambda match: match[0], default=(0, None))
        if meaning and meaning[0].role is Role.SUBJECT:
            meaning = own.get(text[start:position], meaning)
        if meaning is not None:
            yield from (symbol for symbol in meaning if symbol.role is not Role.FILLER)
        elif number := _NUMBER.match(text, start):
            position = number.end()
            yield from _number(*number.groups())
        else:
            position = word.end()
            if word[0] in verbs:
                yield Word(Role.VERB)
            elif word[0] not in filler:
                yield Word(Role.UNKNOWN, word[0])


def _number(first: str, second: str | None) -> Iterator[Word]:
    yield Word(Role.NUMBER, first)
    if second:
        yield from (Word(Role.UNIT, "systolic"), Word(Role.NUMBER, second))
        yield from (Word(Role.UNIT, "diastolic"), Word(Role.SUBJECT, "pressure"))


def _plain(text: str) -> str:
    text = " ".join(text.translate(_TYPOGRAPHY).lower().split()).removesuffix(".")
    text = re.sub(r"(?<=\w)-(?=\w)", " ", text).replace(" - ", " — ").replace("vs.", "vs")
    text = text.replace("can't", "cannot").replace("n't", " not")
    text = re.sub(
        r"\ba (?=(?:day|week|month|year)\b)", "1 ", text.replace("a fortnight", "14 days")
    )
    text = re.sub(r"\b(?:one and a half years|1 year and a half)\b", "18 months", text)
    text = _NUMBER_WORD.sub(lambda word: str(_NUMBER_WORDS[word[0]]), text)
    return re.sub(r"(?<=\d)(?=[a-z°]|/[a-z])", " ", text)


def _phrase(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{pattern})(?:(?<![a-z0-9])|(?![\w']))")


@cache
def _vocabulary() -> tuple[set[str], set[str], list[tuple[re.Pattern[str], list[Word]]]]:
    table = tomllib.loads((ASSETS / "factcheck.toml").read_text(encoding="utf-8"))

    def expand(pattern: str) -> str:
        return re.sub(r"<(\w+)>", lambda part: expand(table["parts"][part[1]]), pattern)

    verbs = {form for verb in table["verbs"].split() for form in _forms(verb)}
    filler = {word + ending for word in table["filler"].split() for ending in ("", "s", "'s")}
    return (
        filler,
        verbs - filler,
        [
            (_phrase(expand(pattern)), [_symbol(symbol) for symbol in meaning.split()])
            for meaning, patterns in table["phrases"].items()
            for pattern in patterns
        ],
    )


def _forms(verb: str) -> set[str]:
    """Its regular forms, and some that do not exist."""
    stems = {verb.removesuffix("e"), verb + verb[-1], re.sub("y$", "i", verb)}
    return {verb, f"{verb}s"} | {stem + ending for stem in stems for ending in ("es", "ed", "ing")}


def _symbol(symbol: str) -> Word:
    if symbol.isupper():
        return Word(Role[symbol])
    if symbol[0] in _MARKS:
        return Word(_MARKS[symbol[0]], symbol[1:], holds=symbol[0] != "!")
    return Word(Role.QUALITY, symbol)
