"""Scores the coughs of one recording.

What tells normal from abnormal in one collection of coughs does not carry over to the next. So
each training source has an expert of its own, and a gate says how much the recording sounds like
each source, or like none. The share of "none" gets even odds.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from multisense.pathways.cough.detector import Heard
from multisense.pathways.cough.features import paper_features
from multisense.pathways.cough.spectrum import Floats

Indices = NDArray[np.int32]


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
    """The chance that the recording was made like those of a training source."""


class Classifier(NamedTuple):
    """Each expert's calibrated log-odds are its linear part plus its trees."""

    linear: Floats
    """Features, then a bias, by sources."""
    gate: Floats
    """Features, then a bias, by sources and lastly "none"."""
    forest: Forest

    def __call__(self, vector: Floats) -> Verdict:
        extended = np.append(vector, np.float32(1))
        likeness = extended @ self.gate
        shares = np.exp(likeness - np.logaddexp.reduce(likeness))
        log_odds = shares[:-1] @ (extended @ self.linear + self.forest(vector))
        return Verdict(float(1 + np.tanh(log_odds / 2)) / 2, float(1 - shares[-1]))
