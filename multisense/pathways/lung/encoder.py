"""The audio encoder: a few small networks, aligned to one text space and averaged."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from multisense.pathways.lung.spectra import Floats
from multisense.pathways.lung.text import unit


class Encoder(Protocol):
    """Sounds and words as unit vectors in one space. The tiers ask nothing more of a model."""

    def embed_sound(self, samples: Floats) -> Floats: ...

    def embed_texts(self, texts: Sequence[str]) -> Floats: ...


class Hearing(NamedTuple):
    embedding: Floats
    foreign: float
    """The logit of its being no lung sound."""
    poor: float
    """The logit of its being too poor to judge."""


class Networks:
    def __init__(self, graphs: Sequence[bytes]) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        # The other pathways want the other cores, and an arena would keep its largest size.
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        self._sessions = [
            onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
            for graph in graphs
        ]

    def hear(self, spectra: Floats) -> Hearing:
        answers = [session.run(None, {"spectra": spectra[None]}) for session in self._sessions]
        embedding, faults = (np.mean(each, axis=0)[0] for each in zip(*answers, strict=True))
        return Hearing(unit(embedding), *map(float, faults))
