"""The learnt reader: what each word of a sentence says of each sign. See models/findings."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import msgspec
import numpy as np
from msgspec import Struct

from multisense.packs import integrity
from multisense.pathways.runtime import open_network
from multisense.pathways.speech.findings.encoder import (
    WIDTH,
    Encoder,
    Vectors,
    letter_groups,
    spelling,
)

AFFIRMED, DENIED, ASIDE = range(3)
LONGEST, OVERLAP = 44, 8
"""In words. A longer sentence is read in parts, each with some of its neighbours' words."""


class Outputs(Struct, frozen=True):
    signs: list[str]
    languages: list[str]
    letter_groups: list[str]


class Reading(Struct, frozen=True):
    """Each has a row for each word."""

    signs: Vectors
    """Words by signs by `AFFIRMED`, `DENIED` and `ASIDE`, from 0 to 1."""
    languages: Vectors
    meanings: Vectors
    strangeness: Vectors
    """The share of the word's letter groups that the reader has not met."""


class Reader:
    def __init__(self, folder: Path) -> None:
        outputs = msgspec.json.decode((folder / "model.json").read_bytes(), type=Outputs)
        self.signs, self.languages = outputs.signs, outputs.languages
        self._rows = {group: row for row, group in enumerate(outputs.letter_groups, 1)}
        self._encoder = Encoder(folder)
        self._tagger = open_network(folder / "tagger.onnx")
        # A conversation repeats its short answers, and each reading costs milliseconds.
        self._recent = lru_cache(maxsize=32)(self._read)

    def read(self, words: Sequence[str]) -> Reading:
        step = len(words) if len(words) <= LONGEST else LONGEST - 2 * OVERLAP
        parts = []
        for start in range(0, len(words), step):
            before = min(start, OVERLAP)
            whole = self._recent((*map(spelling, words[start - before : start + step + OVERLAP]),))
            parts.append([each[before : before + step] for each in whole])
        return Reading(*map(np.concatenate, zip(*parts, strict=True)))

    def _read(self, words: tuple[str, ...]) -> tuple[Vectors, ...]:
        (vectors,) = self._encoder.vectors([self._encoder.pieces(words)])
        rows = [[self._rows.get(group, 0) for group in letter_groups(word)] for word in words]
        strangeness = np.array([each.count(0) / len(each) for each in rows], np.float32)
        most = max(map(len, rows))
        groups = np.array([each + [0] * (most - len(each)) for each in rows], np.int64)
        signs, languages = self._tagger.run(None, {"vectors": vectors, "groups": groups})
        # Taggers decide on different words, so the mean of their peaks is kept, not of their words.
        mean = signs.mean(0)
        signs = mean * signs.max(1).mean(0) / (mean.max(0) + 1e-9)
        return signs, languages, vectors[:, WIDTH:], strangeness


@cache
def shipped() -> Reader:
    return Reader(integrity.shipped("findings"))
