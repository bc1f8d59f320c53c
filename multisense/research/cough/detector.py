"""Fits the network that tells a cough from any other burst of sound."""

import warnings
from collections.abc import Sequence

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from multisense.errors import InputError
from multisense.pathways.cough.detector import Detector
from multisense.research.cough.sounds import Sound

_EPOCHS = 6
_KIND_WEIGHTS = {"sneezing": 3.0}


def fit_detector(sounds: Sequence[Sound], *, seed: int = 0) -> Detector:
    known = [(sound, mask) for sound in sounds if (mask := sound.truth >= 0).any()]
    if len({int(truth) for sound, mask in known for truth in sound.truth[mask]}) < 2:
        raise InputError("The detector needs usable recordings of coughs and of other sounds.")
    rows = np.concatenate([sound.features[mask] for sound, mask in known], dtype=np.float32)
    truth = np.concatenate([sound.truth[mask] for sound, mask in known])
    # A sentence has many more bursts than a sneeze, and must not drown it.
    counts = np.array([mask.sum() for _, mask in known])
    emphasis = np.array([_KIND_WEIGHTS.get(sound.clips[0].kind, 1) for sound, _ in known])
    weights = np.repeat(emphasis / np.sqrt(counts), counts).astype(np.float32)
    centre, spread = rows.mean(axis=0), rows.std(axis=0)
    spread[spread <= 1e-6] = np.inf
    network = MLPClassifier(
        (128,),
        alpha=1,
        batch_size=min(128, len(rows)),
        learning_rate_init=3e-4,
        max_iter=_EPOCHS,
        random_state=seed,
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        network.fit((rows - centre) / spread, truth, sample_weight=weights / weights.mean())
    # The standardisation is folded into the first layer, so screening gives it raw features.
    hidden = network.coefs_[0] / spread[:, None]
    bias = network.intercepts_[0] - centre @ hidden
    return Detector(hidden, bias, network.coefs_[1][:, 0], network.intercepts_[1])
