"""A simulated cohort with known effects. It tests the method and says nothing about real voices."""

from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from multisense.pathways.voice.cascade import PATHS, TASKS, TERMINALS, Floats
from multisense.pathways.voice.patient import Recipe
from multisense.research.metrics import auroc
from multisense.research.voice import tasks
from multisense.research.voice.corpus import Corpus

STREAMS = {
    "librosa": 332,
    "temporal": 6,
    "voice_quality": 10,
    "pitch": 10,
    "loudness": 11,
    "formants": 18,
    "spectral": 33,
    "timing": 7,
}
SHARES = {
    "J18.9": 6, "J13": 4, "J20.9": 7, "J22": 3, "J01.90": 10, "J02.0": 10, "J02.9": 8, "J00": 4,
    "J11.1": 7, "U07.1": 7, "J45.909": 10, "J30.9": 10, "M54.5": 14,
}  # fmt: skip
EFFECTS = {
    "respiratory": ("librosa", 1.0),
    "acute": ("librosa", 0.7),
    "infectious": ("librosa", 0.7),
    "lower": ("librosa", 0.8),
    "lung_tissue": ("librosa", 0.8),
    "sinuses": ("formants", 0.9),
    "covid": ("librosa", 0.8),
}
"""The stream that hears each contrast, and the gap in deviations. Strep has none, on purpose."""
SEASON = 1.5
"""Winter is audible and brings influenza, which has no effect of its own: a planted confound."""

_NUISANCES = 24
_BLOCK = 16_384


class Simulated(NamedTuple):
    corpus: Corpus
    planted: dict[str, float]
    """Each task's AUROC for one who knows the effects and sees them without noise."""


def simulate(visits: int, seed: int = 0) -> Simulated:
    """A cohort whose patients keep one diagnosis and one fingerprint, so that a leak shows."""
    generator = np.random.default_rng(seed)
    patient_of = np.sort(generator.integers(visits, size=visits))
    patient_of = np.unique(patient_of, return_inverse=True)[1]
    patients = patient_of[-1] + 1
    prior = np.array(list(SHARES.values())) / sum(SHARES.values())
    kind = generator.choice(len(SHARES), patients, p=prior)[patient_of]
    codes = np.array(list(SHARES))[kind]
    in_season = (codes == "J11.1") & (generator.random(visits) < 0.85)
    month = generator.integers(1, np.where(in_season, 3, 13))

    means = np.array([_means(code) for code in SHARES])
    shape = (visits, len(EFFECTS) + _NUISANCES)
    own = generator.normal(size=(patients, shape[1]))[patient_of]
    hidden = np.sqrt(0.8) * own + np.sqrt(0.2) * generator.normal(size=shape)
    effects = hidden[:, : len(EFFECTS)]
    effects += means[kind]
    hidden[:, -1] += SEASON * (month < 3)

    stream_of = np.repeat(list(STREAMS), list(STREAMS.values()))
    loadings = generator.normal(size=(shape[1], len(stream_of)))
    for place, (stream, _) in enumerate(EFFECTS.values()):
        loadings[place] *= (stream_of == stream) * np.sqrt(STREAMS["librosa"] / STREAMS[stream])
    features = np.empty((visits, len(stream_of)), np.float32)
    for start in range(0, visits, _BLOCK):
        block = features[start : start + _BLOCK]
        generator.standard_normal(dtype=np.float32, out=block)
        block += hidden[start : start + _BLOCK] @ loadings

    corpus = Corpus(
        features=features,
        streams=STREAMS,
        recipe=Recipe(extractors=()),
        patient_of=patient_of,
        codes=codes.tolist(),
        confounders={
            "age": generator.integers(18, 90, patients)[patient_of].tolist(),
            "sex": generator.choice(["female", "male"], patients)[patient_of].tolist(),
            "place": generator.choice(list("ABCDE"), patients)[patient_of].tolist(),
            "month": [f"2025-{number:02}" for number in month],
        },
    )
    belief = softmax(effects @ means.T - (means**2).sum(axis=1) / 2 + np.log(prior), axis=1)
    return Simulated(corpus, {task: _ceiling(corpus, task, belief) for task in TASKS})


def _means(code: str) -> list[float]:
    answers = PATHS[TERMINALS[tasks.rules().terminal(code)]]
    sides = {gate: 0.5 if answer else -0.5 for gate, answer in answers.items()}
    sides["covid"] = code == "U07.1"
    return [gap * sides.get(name, 0) for name, (_, gap) in EFFECTS.items()]


def _ceiling(corpus: Corpus, task: str, belief: Floats) -> float:
    sides, inside = tasks.labels(task, list(SHARES)), corpus.labels[task] != tasks.OUTSIDE
    scores = belief[inside] @ (sides == 1) / (belief[inside] @ (sides != tasks.OUTSIDE))
    return auroc(corpus.labels[task][inside], scores.round(9))
