"""The labelled recordings that tier H looks up. Only their embeddings and findings are kept."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from multisense.media.spectrum import Floats


class Entry(Struct, frozen=True, array_like=True):
    dataset: str
    person: str
    facts: dict[str, str]


class Neighbour(NamedTuple):
    entry: Entry
    similarity: float


class Corpus(NamedTuple):
    entries: Sequence[Entry]
    embeddings: Floats

    def nearest(self, embedding: Floats, count: int, but: str | None = None) -> list[Neighbour]:
        """The most similar entries, one for each person, leaving out the person `but`."""
        similarities = self.embeddings @ embedding
        found: dict[str, Neighbour] = {}
        for index in np.argsort(-similarities):
            if (entry := self.entries[index]).person != but:
                found.setdefault(entry.person, Neighbour(entry, float(similarities[index])))
            if len(found) == count:
                break
        return list(found.values())
