"""The paper's LightGBM (4.2.4): class weights, L1 and L2, and early stopping in five folds."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import lightgbm
import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedGroupKFold

from multisense.errors import InputError
from multisense.pathways.cough.classifier import Forest
from multisense.research.cough.cases import FEWEST_PEOPLE, Case, labels_of, learnable
from multisense.research.cough.datasets import FOLDS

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
# Large trees learn each source's rarer class by heart, and then guess its commoner one.
_SMALL_TREES = {"num_leaves": 6, "feature_fraction": 0.3}
_ABNORMAL_WEIGHT = 3


def fit_classifier(cases: Sequence[Case], *, seed: int = 0) -> Forest:
    """The mean of five folds' trees, with a Platt scaling from each fold's unseen people."""
    cases = [case for own in learnable(cases).values() for case in own]
    if not cases:
        raise InputError(
            f"Training needs usable coughs of at least {FEWEST_PEOPLE} normal and "
            f"{FEWEST_PEOPLE} abnormal people from one source."
        )
    counts = np.array([len(case.features) for case in cases])
    rows = np.concatenate([case.features for case in cases])
    labels = np.repeat(labels_of(cases), counts)
    people = np.repeat([case.clip.subject for case in cases], counts)
    balance = np.repeat(_balance(cases) / counts, counts)
    weights = balance * np.where(labels, _ABNORMAL_WEIGHT, 1)
    boosters, unseen = [], np.zeros(len(rows))
    splitter = StratifiedGroupKFold(FOLDS, shuffle=True, random_state=seed)
    for learn, stop in splitter.split(rows, labels, people):
        booster = lightgbm.train(
            _PAPER | _SMALL_TREES | {"seed": seed, "min_data_in_leaf": min(15, len(learn) // 4)},
            lightgbm.Dataset(rows[learn], labels[learn], weight=weights[learn] / weights.mean()),
            num_boost_round=500,
            valid_sets=[lightgbm.Dataset(rows[stop], labels[stop], weight=balance[stop])],
            callbacks=[lightgbm.early_stopping(50, verbose=False)],
        )
        unseen[stop] = booster.predict(rows[stop], raw_score=True)
        boosters.append(booster)
    # Trees that stopped at once span little, and the regression's penalty would flatten them.
    spread = max(unseen.std(), 1e-6)
    platt = LogisticRegression().fit(unseen[:, None] / spread, labels, sample_weight=balance)
    slope, offset = platt.coef_.item() / spread, platt.intercept_.item()
    if slope < 0:  # Worse than chance is no skill to be turned round.
        slope = offset = 0
    forest = as_forest(boosters)
    return forest._replace(value=forest.value * slope / FOLDS + offset / len(forest.roots))


def as_forest(boosters: Sequence[lightgbm.Booster]) -> Forest:
    """The trees of all the boosters, whose log-odds are the sum of their raw scores."""
    roots: list[int] = []
    nodes: list[_Node] = []
    for booster in boosters:
        for tree in booster.dump_model()["tree_info"]:
            nodes += _nodes(tree["tree_structure"], len(nodes))
            roots.append(len(nodes) - 1)
    feature, threshold, children, value = zip(*nodes, strict=True)
    return Forest(
        np.array(roots, np.int32),
        np.array(feature, np.int32),
        np.array(threshold, np.float64),
        np.array(children, np.int32),
        np.array(value, np.float64),
    )


def _balance(cases: Sequence[Case]) -> NDArray[np.float64]:
    """Weights that even the classes within each source, so that the source tells little."""
    source = np.unique([case.clip.source for case in cases], return_inverse=True)[1]
    group = 2 * source + labels_of(cases)
    return np.asarray(np.bincount(source)[source] / np.bincount(group)[group] / 2)


_Node = tuple[int, float, tuple[int, int], float]


def _nodes(node: Mapping[str, Any], first: int) -> Iterator[_Node]:
    """A tree's nodes, numbered from `first`, children before their parent."""
    if "leaf_value" in node:
        yield 0, 0.0, (first, first), node["leaf_value"]
        return
    left = list(_nodes(node["left_child"], first))
    right = list(_nodes(node["right_child"], first + len(left)))
    yield from left + right
    children = first + len(left) - 1, first + len(left) + len(right) - 1
    yield node["split_feature"], node["threshold"], children, 0.0
