"""A trained cascade as plain arrays, so that screening needs no torch."""

from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from safetensors.numpy import load, save
from scipy.special import expit, ndtr

from multisense.pathways.voice.cascade import TERMINALS, Floats, Routes
from multisense.pathways.voice.patient import Recipe

Features = NDArray[np.float32]
"""Visits by features."""

_FURTHEST = 6
_WEIGHTS = "weights.safetensors"
_SETTINGS = "model.json"


class Scaler(NamedTuple):
    mean: NDArray[np.float32]
    deviation: NDArray[np.float32]

    def __call__(self, features: Features) -> Features:
        """Bounded z-scores. What could not be measured counts as typical."""
        scores = (features - self.mean) / self.deviation
        np.clip(scores, -_FURTHEST, _FURTHEST, out=scores)
        scores[np.isnan(scores)] = 0
        return np.asarray(scores)

    def strangeness(self, features: Features) -> NDArray[np.float32]:
        """The root mean square z-score: about 1 for a recording like those in training."""
        return np.asarray(np.sqrt(np.square(self(features)).mean(axis=1)))


class Network(NamedTuple):
    scaler: Scaler
    layers: list[tuple[NDArray[np.float32], NDArray[np.float32]]]
    """Weights and biases, with the batch normalisation folded in."""

    def __call__(self, features: Features) -> Floats:
        """Visits by outputs, as probabilities."""
        values = self.scaler(features)
        for weights, biases in self.layers[:-1]:
            values = values @ weights.T + biases
            values *= ndtr(values)  # GELU
        weights, biases = self.layers[-1]
        return np.asarray(expit((values @ weights.T + biases).astype(float)))


class Settings(Struct, frozen=True, kw_only=True):
    recipe: Recipe
    terminals: tuple[str, ...]
    """Those that the site saw often enough to learn."""
    proven: tuple[str, ...]
    """The gates and the parts of the overlay that passed an audit of their own."""
    strangest: float
    """A recording of greater `Scaler.strangeness` is refused."""


class Model(NamedTuple):
    network: Network
    """With an output for each task."""
    settings: Settings

    @property
    def routes(self) -> Routes:
        return Routes.to(np.isin(TERMINALS, self.settings.terminals))

    def save(self, folder: Path) -> None:
        arrays = self.network.scaler._asdict()
        for depth, (weights, biases) in enumerate(self.network.layers):
            arrays |= {f"weights{depth}": weights, f"biases{depth}": biases}
        (folder / _WEIGHTS).write_bytes(save(arrays))
        (folder / _SETTINGS).write_bytes(msgspec.json.encode(self.settings))

    @classmethod
    def load(cls, folder: Path) -> "Model":
        arrays = load((folder / _WEIGHTS).read_bytes())
        scaler = Scaler(arrays.pop("mean"), arrays.pop("deviation"))
        layers = [(arrays[f"weights{d}"], arrays[f"biases{d}"]) for d in range(len(arrays) // 2)]
        settings = msgspec.json.decode((folder / _SETTINGS).read_bytes(), type=Settings)
        return cls(Network(scaler, layers), settings)
