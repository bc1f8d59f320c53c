"""Scores an installed translator against reference translations."""

import csv
import io
import time
from pathlib import Path

from msgspec import Struct

from multisense.errors import InputError
from multisense.language import opus
from multisense.worker import Progress, ignore_progress

LARGEST_MB = 5
HEADER_WITHIN_ROWS = 50

_ENGLISH = ("english", "en", "source")
_REFERENCE = ("translation", "reference", "target")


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
    """English sentences and their references, from a CSV or TSV file with a header."""
    try:
        if path.stat().st_size > LARGEST_MB * 1_000_000:
            raise InputError(f"{path} is over the limit of {LARGEST_MB} MB.")
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f'{path} is not UTF-8 text. Save it as "CSV UTF-8".') from error
    lines = io.StringIO(text).readlines()
    for number, line in enumerate(lines[:HEADER_WITHIN_ROWS], 1):
        for separator in ",;\t|":
            header = [cell.strip(' "\t\n\xa0').lower() for cell in line.split(separator)]
            columns = [
                next((header.index(name) for name in names if name in header), -1)
                for names in (_ENGLISH, (language, *_REFERENCE))
            ]
            if -1 not in columns:
                return _pairs(path, lines, number, separator, header, columns)
    raise InputError(f'{path} needs a header with the columns "english" and "translation".')


def _pairs(
    path: Path, lines: list[str], top: int, separator: str, header: list[str], columns: list[int]
) -> list[tuple[str, str]]:
    reader = csv.reader(lines[top:], delimiter=separator, skipinitialspace=True, strict=True)
    pairs = []
    try:
        for row in reader:
            cells = [" ".join(cell.split()) for cell in row]
            if not any(cells) or [cell.lower() for cell in cells] == header:
                continue
            english, reference = (cells[c] if c < len(cells) else "" for c in columns)
            if not (english and reference) or any(cells[len(header) :]):
                raise csv.Error("it should hold one sentence and its translation")
            pairs.append((english, reference))
    except csv.Error as error:
        raise InputError(f"{path}, line {top + reader.line_num}: {error}.") from error
    if not pairs:
        raise InputError(f"{path} has no sentences.")
    return pairs
