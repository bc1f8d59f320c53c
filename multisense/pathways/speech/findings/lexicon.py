"""A language's wording for each sign, and the cues that govern it, from assets/lexicons."""

import tomllib
import unicodedata
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from typing import Any

from multisense.clinical.protocol_file import built_in
from multisense.errors import InputError
from multisense.locations import ASSETS
from multisense.pathways.speech.findings.phrases import Notation, PhraseBook

LEXICONS = ASSETS / "lexicons"
LANGUAGES = ("en", "fr", "es", "pt")
SIGNS = (
    *("cough", "fever", "chest_pain", "confusion", "risk_factor", "chest_indrawing"),
    *("unable_to_drink", "vomits_everything", "convulsions", "lethargic", "stridor", "wheeze"),
    *("cyanosis", "grunting", "breathlessness", "stiff_neck", "coughs_blood", "weight_loss"),
    *("night_sweats", "pregnant"),
)
"""Those that the lexicons have words for."""
DANGER_SIGNS = frozenset(built_in().danger_signs)


class Kind(StrEnum):
    """How a phrase bears on its sign. Of two with the same words, the earlier kind is taken."""

    PRESENT = auto()
    SEVERE = auto()
    NARROWER = auto()
    BROADER = auto()
    OPPOSITE = auto()
    ABILITY = auto()
    ON_TOPIC = auto()
    TOPIC = auto()
    OFF_TOPIC = auto()
    FALSE_FRIENDS = auto()


class Cue(StrEnum):
    """What a word does to the signs near it. en.toml explains each."""

    AND = auto()
    OR = auto()
    BUT = auto()
    SUBJECT = auto()
    VERB = auto()
    LINK = auto()
    ANY = auto()
    DEFINITE = auto()
    NOUN = auto()
    PREPOSITION = auto()
    PLURAL = auto()

    NOT = auto()
    DENIES = auto()
    REVERSES = auto()
    ENDED = auto()
    NOT_AFTER = auto()
    ABSENT = auto()
    PRESENT = auto()
    GONE = auto()
    IT_IS_GONE = auto()
    DEGREE = auto()
    QUALIFIER = auto()
    EXCEPT = auto()
    FORMERLY = auto()

    IF = auto()
    MAYBE = auto()
    UNKNOWN = auto()
    ADVICE = auto()
    WARNING = auto()
    PAST = auto()
    ONGOING = auto()
    NOW = auto()
    AGAIN = auto()

    SELF = auto()
    CHILD = auto()
    PRONOUN = auto()
    OTHER = auto()
    RELATIVE = auto()
    DEPENDANT = auto()
    BROUGHT = auto()
    FAMILY = auto()
    REPORTS = auto()

    ASKS = auto()
    PRESUMES = auto()
    WHY = auto()
    LEAD_IN = auto()
    FOLLOW_UP = auto()
    OBSERVES = auto()
    YES = auto()
    NO = auto()
    SOMEWHAT = auto()
    BARELY = auto()
    WELL = auto()
    AGREED = auto()
    CONTRARY = auto()
    UNSURE = auto()


@dataclass(frozen=True)
class Lexicon:
    spellings: dict[str, list[str]]
    fillers: frozenset[str]
    askers: frozenset[str]
    tellers: frozenset[str]
    unfinished: frozenset[str]
    """Words that a sentence does not end on."""
    cues: PhraseBook[Cue]
    signs: PhraseBook[tuple[str, Kind]]


def fold(text: str) -> str:
    """Lower case without accents, as words are compared."""
    text = text.casefold()
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKD", text.replace("œ", "oe"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def read_table(name: str) -> dict[str, Any]:
    return tomllib.loads((LEXICONS / f"{name}.toml").read_text(encoding="utf-8-sig"))


@cache
def load(language: str) -> Lexicon:
    try:
        return _build(read_table(language))
    except (ValueError, KeyError, RecursionError) as error:
        raise InputError(f"The lexicon {language}.toml has a mistake: {error!r}") from error


def _build(table: dict[str, Any]) -> Lexicon:
    notation = Notation({name: [*map(fold, found)] for name, found in table["lists"].items()})
    words = {name: frozenset(fold(listed).split()) for name, listed in table["words"].items()}
    cues: PhraseBook[Cue] = PhraseBook(words["conjunctions"])
    for cue, phrases in table["cues"].items():
        for phrase in phrases:
            cues.add(notation.parse(fold(phrase)), Cue(cue))
    signs: PhraseBook[tuple[str, Kind]] = PhraseBook(words["conjunctions"])
    for sign in SIGNS:
        for kind, phrases in table["signs"][sign].items():
            for phrase in phrases:
                signs.add(notation.parse(fold(phrase)), (sign, Kind(kind)))
    return Lexicon(
        spellings={written: meant.split() for written, meant in table["spellings"].items()},
        fillers=words["fillers"],
        askers=words["askers"],
        tellers=words["tellers"],
        unfinished=words["unfinished"],
        cues=cues,
        signs=signs,
    )
