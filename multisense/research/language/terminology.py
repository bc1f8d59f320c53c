"""Compares a catalogue's words with the TICO-19 terminology lists."""

import csv
import re
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from multisense.language.fidelity import normalised

STEM_LETTERS = 4


class Term(Struct, frozen=True):
    english: str
    listed: list[str]
    """TICO-19's translations of it."""
    messages: int
    differing: list[str]
    """The English of the messages whose translation uses none of them."""


def compare_terms(translations: Mapping[str, str], tico19: Path, language: str) -> list[Term]:
    """Every listed term that the messages use. Words match by stem, to allow for inflection."""
    terms = []
    for english, listed in sorted(_listed(tico19, language).items()):
        pattern = re.compile(rf"(?<![\w{{]){re.escape(english)}(?![\w}}])", re.IGNORECASE)
        if using := [text for text in translations if pattern.search(text)]:
            differing = [t for t in using if not any(_uses(translations[t], one) for one in listed)]
            terms.append(Term(english, sorted(listed), len(using), differing))
    return terms


def _listed(tico19: Path, language: str) -> dict[str, set[str]]:
    listed = defaultdict(set)
    for path in (tico19 / "terminology").glob(f"?_en[-_]{language}*.csv"):
        with path.open(encoding="utf-8-sig", newline="") as file:
            for row in csv.DictReader(file):
                if row["targetString"].strip():
                    listed[row["sourceString"].lower()].add(row["targetString"])
    return listed


def _uses(translation: str, term: str) -> bool:
    words = [word.removeprefix("ال") for word in normalised(term).split()]
    stems = [word[: max(STEM_LETTERS, len(word) - 3)] for word in words if len(word) > 2]
    return all(stem in normalised(translation) for stem in stems or words)
