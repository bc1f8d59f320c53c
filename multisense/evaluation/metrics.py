"""The figures that every evaluation reports. Labels are 0 or 1; scores are from 0 to 1."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.metrics import f1_score, roc_auc_score

Metric = Callable[[NDArray[np.int_], NDArray[np.float64]], float]


def auroc(labels: ArrayLike, scores: ArrayLike) -> float:
    return float(roc_auc_score(labels, scores))


def macro_f1(labels: ArrayLike, predicted: ArrayLike) -> float:
    return float(f1_score(labels, predicted, average="macro", zero_division=0))


def top_label_ece(labels: ArrayLike, scores: ArrayLike, *, bins: int = 15) -> float:
    """Expected calibration error of the predicted class's confidence, as in the paper (4.3.5)."""
    scores = np.asarray(scores, dtype=float)
    confidence = np.maximum(scores, 1 - scores)
    correct = (scores >= 0.5) == np.asarray(labels, dtype=bool)
    bin_of = np.minimum((confidence * bins).astype(int), bins - 1)
    return float(np.abs(np.bincount(bin_of, weights=confidence - correct)).sum() / len(scores))


def bootstrap_interval(
    metric: Metric,
    labels: ArrayLike,
    scores: ArrayLike,
    patients: ArrayLike,
    *,
    resamples: int = 1000,
    seed: int = 0,
) -> tuple[float, float]:
    """The 95% percentile interval, resampling whole patients. One-class resamples are skipped."""
    labels, scores = np.asarray(labels, dtype=int), np.asarray(scores, dtype=float)
    names, patient_of = np.unique(np.asarray(patients), return_inverse=True)
    generator = np.random.default_rng(seed)
    values = []
    for _ in range(resamples):
        drawn = np.bincount(generator.integers(len(names), size=len(names)), minlength=len(names))
        rows = np.repeat(np.arange(len(labels)), drawn[patient_of])
        if labels[rows].min() != labels[rows].max():
            values.append(metric(labels[rows], scores[rows]))
    if not values:
        return np.nan, np.nan
    low, high = np.percentile(values, [2.5, 97.5])
    return float(low), float(high)
