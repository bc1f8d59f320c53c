"""Finds patients by name or clinic number, forgiving accents, case, spaces, order and a typo."""

import re
import unicodedata
from typing import Any

import msgspec
from rapidfuzz import process
from rapidfuzz.distance import OSA
from sqlite_utils import Database

from multisense.records.database import value
from multisense.records.patient import LONGEST_FIELD, Patient

_MOST_WORDS = 8
_TYPO_FROM_LETTERS = 3
_JOINED = "+"
"""Marks words that were run together. It sorts before the letters, out of the way of typos."""
# Letters that Unicode does not split into a base and an accent, as a plain keyboard types them.
_PLAIN = str.maketrans(
    dict(zip("øđðłħıɓɗƙƴɛɔŋɲə", "oddlhibdkyeonne", strict=True))
    | dict(zip("ٱةۃہۀەھىیےېکڪ", "اههههههييييكك", strict=True))
    | {"ँ": "ं"}
    | {"æ": "ae", "œ": "oe", "þ": "th"}
    | dict.fromkeys("'’ʼʻ`ـء", "")
)


def fold(text: str) -> str:
    """Lower case, without accents or punctuation. The vowel signs of Indic scripts are kept."""
    kept = []
    for letter in unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN):
        category = unicodedata.category(letter)
        if category == "Nd":
            kept.append(str(unicodedata.digit(letter)))
        elif not unicodedata.combining(letter) and category != "Cf":
            kept.append(letter if category[0] in "LMN" else " ")
    return " ".join("".join(kept).split())


def key(text: str) -> str:
    """Folded and without spaces: equal for the spellings of one name, village or number."""
    return fold(text).replace(" ", "")


def words(patient: Patient) -> set[str]:
    """What the patient can be found by."""
    name, number = fold(patient.name).split()[:_MOST_WORDS], patient.clinic_number
    joined = (_JOINED + "".join(name[start:]) for start in range(len(name) - 1))
    single = fold(f"{patient.name} {number}").split()
    return {*single, *joined, key(number), key(patient.phone)} - {""}


def matches(db: Database, typed: str) -> tuple[str, list[Any]]:
    """SQL that gives `patient` and `cost` for those who match every typed word, and its values.

    A whole word costs 0, the start of a word or a difference in spaces 1, and a typo 2.
    """
    wanted = fold(typed[:LONGEST_FIELD]).split()[:_MOST_WORDS]
    if not wanted:
        return "SELECT 0 AS patient, 0 AS cost WHERE 0", []
    fuzzy = [w for w in wanted if len(w) >= _TYPO_FROM_LETTERS and not re.search(r"\d", w)]
    known = _vocabulary(db) if fuzzy else []
    parameters: list[Any] = []
    for position, word in enumerate(wanted):
        near = process.extract(
            word, known if word in fuzzy else [], scorer=OSA.distance, score_cutoff=1, limit=None
        )
        typos = [match for match, _, _ in near]
        parameters += [word, _json([word, *_respaced(wanted, position)]), _json(typos)]
    one_word = """SELECT patient, min(cost) AS cost FROM (
        SELECT patient, word != ? AS cost FROM json_each(?) CROSS JOIN patient_words
        WHERE word BETWEEN value AND value || char(1114111)
        UNION ALL
        SELECT patient, 2 FROM patient_words WHERE word IN (SELECT value FROM json_each(?))
    ) GROUP BY patient"""
    if len(wanted) == 1:
        return one_word, parameters
    every_word = f"""SELECT patient, sum(cost) AS cost
        FROM ({" UNION ALL ".join([one_word] * len(wanted))})
        GROUP BY patient HAVING count(*) = {len(wanted)}"""
    return every_word, parameters


def _respaced(wanted: list[str], position: int) -> set[str]:
    """The typed word, alone or run together with its neighbours, as stored words may start."""
    runs = {
        "".join(wanted[start:end])
        for start in range(position + 1)
        for end in range(position + 1, len(wanted) + 1)
    }
    return runs - {wanted[position]} | {_JOINED + r for r in runs if len(r) >= _TYPO_FROM_LETTERS}


def _json(texts: list[str]) -> str:
    return msgspec.json.encode(texts).decode()


def _vocabulary(db: Database) -> list[str]:
    """As one string, which is ten times quicker than rows. Numbers sort before every letter."""
    joined = value(db, "SELECT group_concat(word, ' ') FROM words WHERE word >= 'a'")
    return str(joined or "").split()
