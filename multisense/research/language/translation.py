"""Scores an installed translator against reference translations."""

import time
from pathlib import Path

from msgspec import Struct

from multisense.errors import InputError
from multisense.language import opus
from multisense.tables.table import read_rows
from multisense.worker import Progress, ignore_progress

LARGEST_MB = 5

_ALIASES = {
    "en": "english",
    "source": "english",
    "reference": "translation",
    "target": "translation",
}


class TranslationScore(Struct, frozen=True):
    chrf: float
    """Corpus chrF (0-100) over every sentence, those that failed a check included."""
    sentences: int
    passed: int
    seconds: float
    """Translating alone, with the model loaded."""


def score_translator(
    path: Path, language: str, *, progress: Progress = ignore_progress
) -> TranslationScore:
    from sacrebleu.metrics.chrf import CHRF

    english, references = zip(*read_pairs(path, language), strict=True)
    opus.warm(language)
    started = time.perf_counter()
    results = opus.translate_sentences(english, language, progress=progress)
    seconds = time.perf_counter() - started
    chrf = CHRF().corpus_score([result.text for result in results], [references]).score
    return TranslationScore(chrf, len(results), sum(not r.flaw for r in results), seconds)


def read_pairs(path: Path, language: str) -> list[tuple[str, str]]:
    """English sentences and their references, from a table."""
    if path.stat().st_size > LARGEST_MB * 1_000_000:
        raise InputError(f"{path} is over the limit of {LARGEST_MB} MB.")
    pairs = []
    aliases = _ALIASES | {language: "translation"}
    for row in read_rows(path, "english", "translation", aliases=aliases):
        english, reference = (" ".join(row.text(n).split()) for n in ("english", "translation"))
        if not (english and reference):
            raise row.error("it should hold one sentence and its translation.")
        pairs.append((english, reference))
    if not pairs:
        raise InputError(f"{path} has no sentences.")
    return pairs
