"""Scores the coughs of one recording with the paper's features and its boosted trees."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from multisense.media.spectrum import Floats
from multisense.pathways.cough.detector import CoughWindow

Indices = NDArray[np.int32]


def window_features(windows: Sequence[CoughWindow]) -> Floats:
    """The paper's features: a row for each window."""
    return np.array([each.features for each in windows])


class Forest(NamedTuple):
    """LightGBM's trees as arrays of nodes: importing LightGBM takes longer than a screening."""

    roots: Indices
    feature: Indices
    threshold: NDArray[np.float64]
    children: Indices
    """Nodes by (at or under the threshold, over it). A leaf leads to itself."""
    value: NDArray[np.float64]

    def log_odds(self, row: Floats) -> float:
        """The sum of the leaves that one row of features reaches."""
        nodes = self.roots
        while True:
            over = row[self.feature[nodes]] > self.threshold[nodes]
            following = self.children[nodes, over.astype(int)]
            if np.array_equal(following, nodes):
                return float(self.value[nodes].sum())
            nodes = following

    def score(self, rows: Floats) -> float:
        """The chance of "abnormal" if both classes were equally common: 0.5 says nothing."""
        return float(1 + np.tanh(np.mean([self.log_odds(row) for row in rows]) / 2)) / 2
