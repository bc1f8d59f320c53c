"""The paper's LightGBM (4.2.4): class weights, L1 and L2, and early stopping in five folds."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import lightgbm
import numpy as np
from numpy.typing import NDArray
from sklearn.model_selection import StratifiedGroupKFold

from multisense.pathways.cough.classifier import Forest
from multisense.pathways.cough.spectrum import Floats
from multisense.research.cough.datasets import FOLDS

Rows = NDArray[np.int_]

_PAPER = {
    "objective": "binary",
    "metric": "auc",
    "learning_rate": 0.05,
    "lambda_l1": 0.1,
    "lambda_l2": 0.1,
    "max_bin": 63,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,
    "verbose": -1,
}
_ABNORMAL_WEIGHT = 3


def folds(labels: Rows, subjects: Sequence[str], seed: int) -> list[tuple[Rows, Rows]]:
    """Rows to learn from and rows to stop on, stratified, with no person in both."""
    splitter = StratifiedGroupKFold(FOLDS, shuffle=True, random_state=seed)
    return list(splitter.split(labels, labels, subjects))


def balanced(labels: Rows, sources: Sequence[str] | None = None) -> NDArray[np.float64]:
    """Weights with a mean of 1 that do what `scale_pos_weight` does, within each source.

    Then nothing is gained by hearing which source a recording is from.
    """
    source = np.unique(sources or [""] * len(labels), return_inverse=True)[1]
    group = 2 * source + labels
    return np.asarray(np.bincount(source)[source] / np.bincount(group)[group] / 2)


def boost(
    rows: Floats,
    labels: Rows,
    balance: NDArray[np.float64],
    fold: tuple[Rows, Rows],
    settings: Mapping[str, Any],
) -> lightgbm.Booster:
    learn, stop = fold
    weights = (balance * np.where(labels, _ABNORMAL_WEIGHT, 1))[learn]
    return lightgbm.train(
        {**_PAPER, **settings},
        lightgbm.Dataset(rows[learn], labels[learn], weight=weights / weights.mean()),
        num_boost_round=500,
        valid_sets=[lightgbm.Dataset(rows[stop], labels[stop], weight=balance[stop])],
        callbacks=[lightgbm.early_stopping(50, verbose=False)],
    )


def as_forest(boosters: Sequence[tuple[lightgbm.Booster, NDArray[np.float64]]]) -> Forest:
    """Each booster comes with what its raw score is multiplied by, for every output."""
    roots: list[int] = []
    nodes: list[tuple[int, float, tuple[int, int], NDArray[np.float64]]] = []
    for booster, factors in boosters:
        for tree in booster.dump_model()["tree_info"]:
            nodes += _nodes(tree["tree_structure"], len(nodes), factors)
            roots.append(len(nodes) - 1)
    feature, threshold, children, value = zip(*nodes, strict=True)
    return Forest(
        np.array(roots, np.int32),
        np.array(feature, np.int32),
        np.array(threshold, np.float64),
        np.array(children, np.int32),
        np.array(value),
    )


def _nodes(
    node: Mapping[str, Any], first: int, factors: NDArray[np.float64]
) -> Iterator[tuple[int, float, tuple[int, int], NDArray[np.float64]]]:
    """Numbered from `first`, children before their parent."""
    if "leaf_value" in node:
        yield 0, 0.0, (first, first), node["leaf_value"] * factors
        return
    left = list(_nodes(node["left_child"], first, factors))
    right = list(_nodes(node["right_child"], first + len(left), factors))
    yield from left + right
    children = first + len(left) - 1, first + len(left) + len(right) - 1
    yield node["split_feature"], node["threshold"], children, 0 * factors
