"""Fits the calibrated experts, and the gate that chooses among them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import lightgbm
import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression, RidgeClassifier

from multisense.errors import InputError
from multisense.pathways.cough.classifier import Classifier
from multisense.pathways.cough.features import PAPER_FEATURES
from multisense.pathways.cough.spectrum import Floats
from multisense.research.cough.boosting import Rows, as_forest, balanced, boost, folds
from multisense.research.cough.cases import Case, labels_of
from multisense.research.cough.linear import Scaler
from multisense.research.cough.scores import FEWEST_PEOPLE, learnable
from multisense.research.metrics import auroc

_SMALL_TREES = {"num_leaves": 6, "feature_fraction": 0.3, "min_data_in_leaf": 15}
_TREES_SHARE = 0.2
_PENALTY_PER_FEATURE = 1.5
_PAPER_EMPHASIS = 2.0
"""The encoder's features outnumber the paper's 18 to 1."""
_LEAST_AUROC = 0.65
"""A source keeps its expert only if that beats this, out of fold, by two standard errors."""
_GATE_C = 0.01


class _Expert(NamedTuple):
    linear: Floats
    boosters: list[lightgbm.Booster]
    booster_factor: float
    auroc: float
    """Of the linear part alone: the trees chose when to stop on the same folds."""


def fit_classifier(cases: Sequence[Case], *, seed: int = 0) -> Classifier:
    sources = learnable(cases)
    if not sources:
        raise InputError(
            f"Training needs usable coughs of at least {FEWEST_PEOPLE} normal and "
            f"{FEWEST_PEOPLE} abnormal people from one source."
        )
    fitted = {name: _fit_expert(own, seed) for name, own in sources.items()}
    proven = {name: expert for name, expert in fitted.items() if _proven(expert, sources[name])}
    general = _fit_expert([case for own in sources.values() for case in own], seed)
    experts = [*proven.values(), general]
    boosters = [
        (booster, output * expert.booster_factor)
        for expert, output in zip(experts, np.eye(len(experts)), strict=True)
        for booster in expert.boosters
    ]
    linear = np.column_stack([expert.linear for expert in experts])
    span = np.quantile([case.vector for case in cases], [0, 1], axis=0).astype(np.float32)
    return Classifier(linear, _fit_gate(cases, list(proven)), span, as_forest(boosters))


def fit_ridge(rows: Floats, labels: Rows, balance: NDArray[np.float64], scaler: Scaler) -> Floats:
    """Weights for raw features, then the bias."""
    ridge = RidgeClassifier(_PENALTY_PER_FEATURE * rows.shape[1])
    ridge.fit(scaler(rows), labels, sample_weight=balance)
    return scaler.absorbed(ridge.coef_.reshape(-1, 1), ridge.intercept_)[:, 0]


def _fit_expert(cases: Sequence[Case], seed: int) -> _Expert:
    rows, labels = np.array([case.vector for case in cases]), labels_of(cases)
    subjects = [case.clip.subject for case in cases]
    balance = balanced(labels, [case.clip.source for case in cases])
    paper = rows[:, :PAPER_FEATURES]
    scaler = Scaler.fit(rows)
    scaler.spread[:PAPER_FEATURES] /= _PAPER_EMPHASIS
    boosters, unseen = [], np.zeros((len(cases), 2))
    for learn, stop in folds(labels, subjects, seed):
        ridge = fit_ridge(rows[learn], labels[learn], balance[learn], scaler)
        boosters.append(boost(paper, labels, balance, (learn, stop), _SMALL_TREES | {"seed": seed}))
        unseen[stop, 0] = rows[stop] @ ridge[:-1] + ridge[-1]
        unseen[stop, 1] = boosters[-1].predict(paper[stop], raw_score=True)
    mix = np.array([1 - _TREES_SHARE, _TREES_SHARE]) / np.maximum(unseen.std(axis=0), 0.05)
    mixed = unseen @ mix
    platt = LogisticRegression().fit(mixed[:, None], labels, sample_weight=balance)
    slope, offset = platt.coef_.item(), platt.intercept_.item()
    if slope < 0:  # Worse than chance is no skill to be turned round.
        slope = offset = 0
    linear = fit_ridge(rows, labels, balance, scaler) * np.float32(slope * mix[0])
    linear[-1] += offset
    return _Expert(linear, boosters, slope * mix[1] / len(boosters), auroc(labels, unseen[:, 0]))


def _proven(expert: _Expert, cases: Sequence[Case]) -> bool:
    normal, abnormal = (
        len({case.clip.subject for case in cases if case.clip.abnormal is label})
        for label in (False, True)
    )
    error_by_chance = math.sqrt((normal + abnormal + 1) / (12 * normal * abnormal))
    return expert.auroc - 2 * error_by_chance >= _LEAST_AUROC


def _fit_gate(cases: Sequence[Case], sources: list[str]) -> Floats:
    """The last class holds every other source, and all of them through simulated microphones."""
    if not sources:
        return np.zeros((len(cases[0].vector) + 1, 1), np.float32)
    none = len(sources)
    altered = [case.rerecorded for case in cases]
    # Otherwise any narrow-band recording would pass for a call to a known call centre.
    altered += [case.narrowed for case in cases if case.clip.source not in sources]
    elsewhere = [vector for vector in altered if vector is not None]
    rows = np.array([case.vector for case in cases] + elsewhere)
    number = {source: index for index, source in enumerate(sources)}
    classes = [number.get(case.clip.source, none) for case in cases] + [none] * len(elsewhere)
    scaler = Scaler.fit(rows)
    gate = LogisticRegression(C=_GATE_C, class_weight="balanced", max_iter=1000, tol=1e-3)
    weights = scaler.absorbed(gate.fit(scaler(rows), classes).coef_.T, gate.intercept_)
    # With two classes, scikit-learn gives only the second one's column.
    return np.pad(weights, ((0, 0), (none + 1 - weights.shape[1], 0)))
