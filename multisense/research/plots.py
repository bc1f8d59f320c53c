"""The plots that evaluations share. Each takes named pairs of labels and scores."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike
from sklearn.calibration import calibration_curve
from sklearn.metrics import roc_curve

from multisense.research.metrics import auroc, top_label_ece

Curves = Mapping[str, tuple[ArrayLike, ArrayLike]]


def roc_plot(curves: Curves, path: Path) -> None:
    figure, axes = _unit_square("1 − specificity", "Sensitivity")
    for name, (labels, scores) in curves.items():
        false_positives, true_positives, _ = roc_curve(labels, scores)
        label = f"{name} (AUROC {auroc(labels, scores):.3f})"
        axes.plot(false_positives, true_positives, label=label)
    axes.legend(loc="lower right")
    figure.savefig(path)


def reliability_plot(curves: Curves, path: Path, *, bins: int = 10) -> None:
    """Bins hold equal numbers of cases, so that no point rests on one or two."""
    figure, axes = _unit_square("Mean score", "Share that is positive")
    for name, (labels, scores) in curves.items():
        shares, means = calibration_curve(
            np.asarray(labels), np.asarray(scores), n_bins=bins, strategy="quantile"
        )
        label = f"{name} (ECE {top_label_ece(labels, scores):.3f})"
        axes.plot(means, shares, marker="o", markersize=4, label=label)
    axes.legend(loc="upper left")
    figure.savefig(path)


def _unit_square(x_label: str, y_label: str) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(5.5, 5.5), dpi=120, layout="constrained")
    axes = figure.add_subplot(xlabel=x_label, ylabel=y_label, aspect="equal")
    axes.set(xlim=(-0.02, 1.02), ylim=(-0.02, 1.02))
    axes.plot([0, 1], [0, 1], color="0.7", linestyle="--", linewidth=1)
    return figure, axes
