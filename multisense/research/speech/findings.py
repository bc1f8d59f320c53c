"""Scores the findings of consultation turns against labels, beside the paper's keywords."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import cast

import numpy as np
from msgspec import Struct

from multisense.clinical.signals import Finding
from multisense.errors import InputError
from multisense.pathways.speech.findings import SIGNS, extract, lexicon
from multisense.site.audit.bootstrap import Draws, Floats, interval_of
from multisense.tables.table import read_rows
from multisense.tables.values import plain

FIRST_SIGNS = lexicon.SIGNS[:15]
"""Those that the labels of OSCE and PriMock57 cover."""
Findings = Mapping[str, Finding]
Reader = Callable[[str], Findings]

# The paper names these four groups (section 4.4) but does not list its words.
KEYWORDS = {
    "fever": r"fever|temperature",
    "cough": r"cough",
    "breathlessness": r"breathless|short(ness)? of breath|(difficulty|trouble) breathing",
    "chest_pain": r"chest (pain|discomfort)",
}


class Turn(Struct, frozen=True):
    """A patient's turn, on this line of the file, with the doctor's turn before it."""

    file: str
    line: int
    text: str


class Score(Struct, frozen=True):
    """Counts of (turn, sign, finding). The wrong finding is both spurious and missed."""

    correct: int
    spurious: int
    missed: int

    @property
    def precision(self) -> float:
        return self.correct / max(self.correct + self.spurious, 1)

    @property
    def recall(self) -> float:
        return self.correct / max(self.correct + self.missed, 1)

    @property
    def f1(self) -> float:
        return 2 * self.correct / max(2 * self.correct + self.spurious + self.missed, 1)


class Comparison:
    """What one reader found in labelled turns."""

    def __init__(
        self, labelled: Mapping[Turn, Findings], reader: Reader, signs: Sequence[str] = SIGNS
    ) -> None:
        """`signs` are those that the labels cover."""
        self._outcomes: list[tuple[str, str, Finding, str]] = []
        for turn, labels in labelled.items():
            true = set(labels.items())
            found = {pair for pair in reader(turn.text).items() if pair[0] in signs}
            groups = {"correct": true & found, "spurious": found - true, "missed": true - found}
            for outcome, pairs in groups.items():
                self._outcomes += [(turn.file, *pair, outcome) for pair in pairs]
        self._files = sorted({turn.file for turn in labelled})

    def score(self, signs: Sequence[str] = SIGNS, finding: Finding | None = None) -> Score:
        counts = Counter(
            outcome
            for _, sign, given, outcome in self._outcomes
            if sign in signs and finding in (None, given)
        )
        return Score(counts["correct"], counts["spurious"], counts["missed"])

    def f1_interval(self, resamples: int = 2000) -> tuple[float, float]:
        """The 95% percentile interval, resampling whole consultations."""
        counts = Counter((file, outcome == "correct") for file, *_, outcome in self._outcomes)
        by_file = np.array([(2 * counts[file, True], counts[file, False]) for file in self._files])
        right, wrong = by_file.T

        def f1(draws: Draws) -> Floats:
            return np.asarray(right @ draws / np.maximum((right + wrong) @ draws, 1))

        return interval_of(f1, len(by_file), resamples=resamples)


def extracted(text: str) -> Findings:
    return extract(text, "en").findings


def keywords(text: str) -> Findings:
    """The paper's method: a sign is there if one of its words is."""
    return {sign: "affirmed" for sign, words in KEYWORDS.items() if re.search(words, text.lower())}


def read_labels(labels: Path, folder: Path) -> dict[Turn, Findings]:
    """Columns: file, line, affirmed, denied. The last two hold answer names, spaces between."""
    labelled: dict[Turn, Findings] = {}
    transcripts: dict[str, dict[str, Turn]] = {}
    for row in read_rows(labels, "file", "line", "affirmed", "denied"):
        file, line = row.text("file"), plain(row.text("line")).removesuffix(".0")
        if file not in transcripts:
            transcripts[file] = {str(n): turn for n, turn in read_turns(folder, file).items()}
        if (turn := transcripts[file].get(line)) is None:
            raise row.error(f"line {line} of {file} is not a P: turn after a D: turn.")
        pairs = [(sign, kind) for kind in ("affirmed", "denied") for sign in row.text(kind).split()]
        if unknown := [sign for sign, _ in pairs if sign not in SIGNS]:
            raise row.error(f"{unknown[0]} is not one of {', '.join(SIGNS)}.")
        if turn in labelled or len(dict(pairs)) < len(pairs):
            raise row.error("this turn or one of its signs is labelled twice.")
        labelled[turn] = cast(Findings, dict(pairs))
    if not labelled:
        raise InputError(f"{labels} has no labelled turns.")
    return labelled


@cache
def _dialogues(table: Path) -> dict[str, str]:
    """By id, with MTS-Dialog's speakers as `D:` and `P:`."""

    def tag(speaker: re.Match[str]) -> str:
        return "D:" if re.search("doctor|clinician", speaker[0], re.IGNORECASE) else "P:"

    rows = read_rows(table, "id", "dialogue")
    return {r.text("id"): re.sub(r"(?m)^ *\w+:", tag, r.text("dialogue")) for r in rows}


def read_turns(folder: Path, file: str) -> dict[int, Turn]:
    """The patient's turns after a doctor's, by line number. `FILE#ID` is a row of MTS-Dialog."""
    try:
        table, _, row = file.partition("#")
        text = _dialogues(folder / table)[row] if row else (folder / file).read_text("utf-8-sig")
        lines = text.splitlines()
    except (OSError, UnicodeDecodeError, KeyError) as error:
        raise InputError(f"Cannot read the transcript {folder / file}: {error}") from error
    return {
        number: Turn(file, number, f"{doctor}\n{patient}")
        for number, (doctor, patient) in enumerate(pairwise(lines), 2)
        if doctor.startswith("D:") and patient.startswith("P:")
    }
