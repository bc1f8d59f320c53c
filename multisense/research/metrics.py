"""The figures that every evaluation reports. Labels are 0 or 1; scores are from 0 to 1."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.metrics import roc_auc_score

from multisense.site.audit.bootstrap import interval, patient_draws
from multisense.site.audit.calibration import calibration_error

Metric = Callable[[NDArray[np.int_], NDArray[np.float64]], float]


def auroc(labels: ArrayLike, scores: ArrayLike) -> float:
    return float(roc_auc_score(labels, scores))


def macro_f1(labels: ArrayLike, predicted: ArrayLike) -> float:
    """As scikit-learn's, without the input checks that take most of a bootstrap's time."""
    labels, predicted = np.asarray(labels), np.asarray(predicted)
    pairs = [(labels == kind, predicted == kind) for kind in np.union1d(labels, predicted)]
    return float(np.mean([2 * (a & b).sum() / (a.sum() + b.sum()) for a, b in pairs]))


def top_label_ece(labels: ArrayLike, scores: ArrayLike, *, bins: int = 15) -> float:
    """Expected calibration error of the predicted class's confidence, as in the paper (4.3.5)."""
    scores = np.asarray(scores, dtype=float)
    confidence = np.maximum(scores, 1 - scores)
    correct = (scores >= 0.5) == np.asarray(labels, dtype=bool)
    return calibration_error(correct, confidence, bins=bins)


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
    values = []
    for drawn in patient_draws(len(names), resamples, seed):
        rows = np.repeat(np.arange(len(labels)), drawn[patient_of])
        if labels[rows].min() != labels[rows].max():
            values.append(metric(labels[rows], scores[rows]))
    return interval(np.array(values))
