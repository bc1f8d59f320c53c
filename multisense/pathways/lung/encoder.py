"""The audio encoder: a few small networks, aligned to one text space and averaged."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np

from multisense.media.spectrum import Floats
from multisense.pathways.lung.text import unit
from multisense.pathways.runtime import open_network

# Recordings open, and often close, with a click or the rub of the stethoscope, which pass for
# crackles. This much is left out at the start, and half as much at the end.
_OPENING_FRAMES = 60
_THREADS = 2
"""Each keeps about 15 MB after its work."""


class Encoder(Protocol):
    """Sounds and words as unit vectors in one space. The tiers ask nothing more of a model."""

    def embed_sound(self, samples: Floats) -> Floats: ...

    def embed_texts(self, texts: Sequence[str]) -> Floats: ...


class Encoding(NamedTuple):
    embedding: Floats
    faults: Floats
    """The logits of its being no lung sound, and of its being too poor to judge."""


class Networks:
    def __init__(self, graphs: Sequence[bytes | Path]) -> None:
        self._sessions = [open_network(graph, keep_memory=False) for graph in graphs]

    def encode(self, spectra: Floats) -> Encoding:
        given = {"spectra": settled(spectra)[None].copy()}
        with ThreadPoolExecutor(_THREADS) as pool:
            answers = list(pool.map(lambda session: session.run(None, given), self._sessions))
        embedding, faults = (np.mean(each, axis=0)[0] for each in zip(*answers, strict=True))
        return Encoding(unit(embedding), faults)


def settled(spectra: Floats) -> Floats:
    """The spectra without their opening and their close."""
    frames = spectra.shape[2]
    opening = min(_OPENING_FRAMES, frames // 6)
    return spectra[..., opening : frames - opening // 2]
