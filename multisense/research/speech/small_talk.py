"""Sentences of public consultations, which teach the reader how much talk names no sign."""

import random
import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

from multisense.errors import InputError
from multisense.pathways.speech.findings.rules import Rules
from multisense.pathways.speech.findings.statements import statements
from multisense.research.speech.sentences import Clause

SENTENCES = 2400
# The rules cannot be trusted to label these, so sentences with them are left out.
_UNSURE = re.compile(
    r"blood|weigh|pound|kilo|sweat|pregnan|penicil|cillin|antibio|neck|swell|swoll|\btb\b|tubercul"
    r"|hiv|pale|breath|\bair\b|chest|lung|temperature|chill|\bhot\b|warm|faint|passed out|seiz"
    r"|drows|feed|fluid|heart|cancer|immun|inhaler|puffer|dose|whistl",
    re.IGNORECASE,
)


def small_talk(folder: Path) -> list[Clause]:
    """From the half of `folder/*/transcripts` that has no labelled turn. The rules label them."""
    paths = sorted(folder.glob("*/transcripts/*.txt"))
    texts = sorted({text for path in paths if _is_unlabelled(path) for text in _sentences(path)})
    if not texts:
        raise InputError(f"{folder} has no transcripts, such as osce/transcripts/CAR0001.txt.")
    random.Random(0).shuffle(texts)
    clauses = []
    for text in texts[:SENTENCES]:
        rulings = Rules(text, 0, len(text), "en", []).rulings
        kinds = {"affirmed": "+", "denied": "-", None: "*"}
        clauses.append(Clause(text, "en", {r.sign: kinds[r.finding] for r in rulings}, text))
    return clauses


def _is_unlabelled(path: Path) -> bool:
    return sha256(path.name.encode()).digest()[0] % 2 == 0


def _sentences(path: Path) -> Iterator[str]:
    text = path.read_text(encoding="utf-8-sig")
    for each in statements(text, []):
        words = text[each.start : each.end]
        if 4 <= len(each.words) <= 22 and not _UNSURE.search(words):
            yield words
