"""Scores the coughs of one recording.

What tells normal from abnormal in one collection of coughs hardly carries over to the next. So a
source in which the classes can be told apart has an expert of its own, and a gate says how much
the recording sounds like that source. The rest goes to a general expert that is kept near 0.5.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from multisense.pathways.cough.detector import Heard
from multisense.pathways.cough.features import paper_features
from multisense.pathways.cough.spectrum import Floats

Indices = NDArray[np.int32]

_EXPERT_LIMIT = 4.0
"""In log-odds. Far from its source a linear model runs wild, and would outshout the gate."""
_GENERAL_LIMIT = 0.4
"""The general expert's scores stay from 0.4 to 0.6."""


def describe(heard: Sequence[Heard]) -> Floats:
    """The paper's features, averaged over the windows, then the encoder's means and deviations."""
    paper = np.mean([paper_features(each.samples) for each in heard], axis=0)
    states = np.concatenate([each.states for each in heard], axis=1)
    return np.concatenate([paper, states.mean(axis=1).ravel(), states.std(axis=1).ravel()])


class Forest(NamedTuple):
    """LightGBM's trees as arrays of nodes: importing LightGBM takes longer than a screening."""

    roots: Indices
    feature: Indices
    threshold: NDArray[np.float64]
    children: Indices
    """Nodes by (at or under the threshold, over it). A leaf leads to itself."""
    value: NDArray[np.float64]
    """Nodes by outputs."""

    def __call__(self, vector: Floats) -> NDArray[np.float64]:
        nodes = self.roots
        while True:
            over = vector[self.feature[nodes]] > self.threshold[nodes]
            following = self.children[nodes, over.astype(int)]
            if np.array_equal(following, nodes):
                return np.asarray(self.value[nodes].sum(axis=0))
            nodes = following


class Verdict(NamedTuple):
    score: float
    """The chance of "abnormal" if both classes were equally common: 0.5 says nothing."""
    familiarity: float
    """The chance that the recording was made like those of a source with an expert."""


class Classifier(NamedTuple):
    """Each expert's calibrated log-odds are its linear part plus its trees."""

    linear: Floats
    """Features, then a bias, by experts. The general one is last."""
    gate: Floats
    """Of the same shape."""
    span: Floats
    """The least and the greatest of each feature in training. Experts see nothing beyond."""
    forest: Forest

    def __call__(self, vector: Floats) -> Verdict:
        likeness = vector @ self.gate[:-1] + self.gate[-1]
        shares = np.exp(likeness - np.logaddexp.reduce(likeness))
        log_odds = (
            vector.clip(*self.span) @ self.linear[:-1] + self.linear[-1] + self.forest(vector)
        )
        log_odds[:-1] = _EXPERT_LIMIT * np.tanh(log_odds[:-1] / _EXPERT_LIMIT)
        log_odds[-1] = _GENERAL_LIMIT * np.tanh(log_odds[-1] / 2)
        return Verdict(float(1 + np.tanh(shares @ log_odds / 2)) / 2, float(1 - shares[-1]))
