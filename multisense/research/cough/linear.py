"""Lets screening apply a model that was fitted to standardised features to the raw ones."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from multisense.pathways.cough.spectrum import Floats


class Scaler(NamedTuple):
    centre: Floats
    spread: Floats

    @classmethod
    def fit(cls, rows: Floats) -> Self:
        spread = rows.std(axis=0)
        return cls(rows.mean(axis=0), np.where(spread > 1e-6, spread, np.inf))

    def __call__(self, rows: Floats) -> Floats:
        return (rows - self.centre) / self.spread

    def absorbed(self, weights: ArrayLike, bias: ArrayLike) -> Floats:
        """From features by outputs, the same for raw features, with the bias as the last row."""
        raw = np.asarray(weights) / self.spread[:, None]
        return np.vstack([raw, np.asarray(bias) - self.centre @ raw], dtype=np.float32)
