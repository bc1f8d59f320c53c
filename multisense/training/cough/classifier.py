"""Fits a calibrated expert to each source of coughs, and the gate that chooses among them."""

from collections.abc import Sequence
from typing import NamedTuple

import lightgbm
import numpy as np
from sklearn.linear_model import LogisticRegression, RidgeClassifier

from multisense.errors import InputError
from multisense.evaluation.cough.cases import Case, labels_of
from multisense.evaluation.cough.scores import FEWEST_PEOPLE, learnable
from multisense.evaluation.metrics import auroc
from multisense.pathways.cough.classifier import Classifier
from multisense.pathways.cough.features import PAPER_FEATURES
from multisense.pathways.cough.spectrum import Floats
from multisense.training.cough.boosting import Rows, as_forest, boost, folds
from multisense.training.cough.linear import Scaler

_SMALL_TREES = {"num_leaves": 6, "feature_fraction": 0.3, "min_data_in_leaf": 15}
_TREES_SHARE = 0.2
_PENALTY_PER_FEATURE = 1.5
_PAPER_EMPHASIS = 2.0
"""The encoder's features outnumber the paper's 18 to 1."""
_SIGNIFICANT = 3.0
"""An expert whose AUROC is within this many standard errors of chance stays silent."""
_GATE_C = 0.01


class _Expert(NamedTuple):
    linear: Floats
    boosters: list[lightgbm.Booster]
    booster_factor: float


def fit_classifier(cases: Sequence[Case], *, seed: int = 0) -> Classifier:
    sources = learnable(cases)
    if not sources:
        raise InputError(
            f"Training needs usable coughs of at least {FEWEST_PEOPLE} normal and "
            f"{FEWEST_PEOPLE} abnormal people from one source."
        )
    experts = [_fit_expert(own, seed) for own in sources.values()]
    boosters = [
        (booster, output * expert.booster_factor)
        for expert, output in zip(experts, np.eye(len(experts)), strict=True)
        for booster in expert.boosters
    ]
    linear = np.column_stack([expert.linear for expert in experts])
    return Classifier(linear, _fit_gate(cases, list(sources)), as_forest(boosters))


def fit_ridge(rows: Floats, labels: Rows, scaler: Scaler) -> Floats:
    """Weights for raw features, then the bias."""
    ridge = RidgeClassifier(_PENALTY_PER_FEATURE * rows.shape[1], class_weight="balanced")
    ridge.fit(scaler(rows), labels)
    return scaler.absorbed(ridge.coef_.reshape(-1, 1), ridge.intercept_)[:, 0]


def _fit_expert(cases: Sequence[Case], seed: int) -> _Expert:
    rows, labels = np.array([case.vector for case in cases]), labels_of(cases)
    subjects = [case.clip.subject for case in cases]
    paper = rows[:, :PAPER_FEATURES]
    scaler = Scaler.fit(rows)
    scaler.spread[:PAPER_FEATURES] /= _PAPER_EMPHASIS
    boosters, unseen = [], np.zeros((len(cases), 2))
    for learn, stop in folds(labels, subjects, seed):
        ridge = fit_ridge(rows[learn], labels[learn], scaler)
        boosters.append(boost(paper, labels, (learn, stop), _SMALL_TREES | {"seed": seed}))
        unseen[stop, 0] = rows[stop] @ ridge[:-1] + ridge[-1]
        unseen[stop, 1] = boosters[-1].predict(paper[stop], raw_score=True)
    mix = np.array([1 - _TREES_SHARE, _TREES_SHARE]) / np.maximum(unseen.std(axis=0), 0.05)
    slope, offset = _calibration(unseen @ mix, labels, subjects)
    linear = fit_ridge(rows, labels, scaler) * np.float32(slope * mix[0])
    linear[-1] += offset
    return _Expert(linear, boosters, slope * mix[1] / len(boosters))


def _calibration(scores: Floats, labels: Rows, subjects: Sequence[str]) -> tuple[float, float]:
    """Platt's slope and offset for equal classes, shrunk by the doubt that there is any skill."""
    platt = LogisticRegression(class_weight="balanced").fit(scores[:, None], labels)
    normal, abnormal = (len(np.unique(np.array(subjects)[labels == label])) for label in (0, 1))
    error_by_chance = np.sqrt((normal + abnormal + 1) / (12 * normal * abnormal))
    skill = max((auroc(labels, scores) - 0.5) / error_by_chance, _SIGNIFICANT)
    trust = 1 - (_SIGNIFICANT / skill) ** 2
    return trust * platt.coef_.item(), trust * platt.intercept_.item()


def _fit_gate(cases: Sequence[Case], sources: list[str]) -> Floats:
    """The last class is "none": simulated other microphones, and sources with no expert."""
    none = len(sources)
    elsewhere = [case.rerecorded for case in cases if case.rerecorded is not None]
    rows = np.array([case.vector for case in cases] + elsewhere)
    number = {source: index for index, source in enumerate(sources)}
    classes = [number.get(case.clip.source, none) for case in cases] + [none] * len(elsewhere)
    scaler = Scaler.fit(rows)
    gate = LogisticRegression(C=_GATE_C, class_weight="balanced", max_iter=1000, tol=1e-3)
    weights = scaler.absorbed(gate.fit(scaler(rows), classes).coef_.T, gate.intercept_)
    # With two classes, scikit-learn gives only the second one's column.
    return np.pad(weights, ((0, 0), (none + 1 - weights.shape[1], 0)))
