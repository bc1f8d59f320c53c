"""The figures that every evaluation reports. Labels are 0 or 1; scores are from 0 to 1."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.metrics import roc_auc_score

from multisense.site.audit.bootstrap import RESAMPLES, Draws, Floats, Interval, interval_of
from multisense.site.audit.calibration import calibration_error
from multisense.site.audit.cohort import numbered
from multisense.site.audit.ranking import auroc_statistic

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


def auroc_interval(
    labels: ArrayLike, scores: ArrayLike, patients: ArrayLike, *, resamples: int = RESAMPLES
) -> Interval:
    """The 95% interval of the AUROC, resampling whole patients."""
    patient_of = numbered(patients)
    count = int(patient_of.max()) + 1
    statistic = auroc_statistic(np.asarray(labels, bool), np.asarray(scores), patient_of, count)
    return interval_of(statistic, count, resamples=resamples)


def bootstrap_interval(
    metric: Metric,
    labels: ArrayLike,
    scores: ArrayLike,
    patients: ArrayLike,
    *,
    resamples: int = RESAMPLES,
    seed: int = 0,
) -> Interval:
    """The 95% interval of any metric, over the resamples of patients that hold both classes."""
    truth, values = np.asarray(labels, dtype=int), np.asarray(scores, dtype=float)
    patient_of = numbered(patients)

    def statistic(draws: Draws) -> Floats:
        drawn = (np.repeat(np.arange(len(truth)), n[patient_of]) for n in draws.T.astype(int))
        return np.array(
            [metric(truth[r], values[r]) if np.ptp(truth[r]) else np.nan for r in drawn]
        )

    return interval_of(statistic, int(patient_of.max()) + 1, resamples=resamples, seed=seed)
