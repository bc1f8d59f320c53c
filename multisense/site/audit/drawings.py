"""The report's four plots, as SVG."""

import io
import warnings
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from multisense.site.audit.verdict import Audit

_ACCENT, _WARNING, _GUIDE = "#0b6e75", "#b3261e", "0.6"
# The browser sets the text, so a name in any script shows, and "$" is not read as mathematics.
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "audit",
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
}


def drawings(audit: Audit) -> dict[str, bytes]:
    """Each plot's SVG, by its caption."""
    wanted = {"The score's gain in AUROC over each baseline": _gains, "ROC curve": _roc}
    if audit.calibration:
        wanted |= {"Reliability, in bins of equal frequency": _reliability}
        wanted |= {"Decision curve": _decision_curve}
    drawn = {}
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        for caption, draw in wanted.items():
            figure, svg = Figure(figsize=(4.8, 3.8), layout="constrained"), io.BytesIO()
            draw(figure.add_subplot(), audit)
            figure.savefig(svg, format="svg", metadata={"Date": None})
            drawn[caption] = svg.getvalue()
    return drawn


def _gains(axes: Axes, audit: Audit) -> None:
    compared = [("chance", audit.chance), *audit.confounders.items()]
    for place, (_, each) in enumerate(compared):
        colour = _ACCENT if each.beaten else _WARNING
        axes.plot(each.gain_interval, [place, place], color=colour)
        axes.plot(each.gain, place, "o" if each.beaten else "X", color=colour)
    axes.axvline(0, color=_GUIDE, linestyle="--", linewidth=1)
    axes.set_yticks(range(len(compared)), [name[:24] for name, _ in compared])
    axes.tick_params(axis="y", labelsize=min(10, 220 / len(compared)))
    axes.set(
        xlabel="Gain, with its 95% interval (× is not beaten)", ylim=(len(compared) - 0.5, -0.5)
    )


def _roc(axes: Axes, audit: Audit) -> None:
    _unit_square(axes, "1 − specificity", "Sensitivity")
    axes.plot(*zip(*audit.roc, strict=True), color=_ACCENT)


def _reliability(axes: Axes, audit: Audit) -> None:
    _unit_square(axes, "Mean score", "Share that is positive")
    bins = audit.calibration.reliability if audit.calibration else []
    axes.plot([b.mean_score for b in bins], [b.share_positive for b in bins], "o-", color=_ACCENT)


def _decision_curve(axes: Axes, audit: Audit) -> None:
    curve = audit.decision_curve
    thresholds, top = [point.threshold for point in curve], curve[0].treat_all + 0.02
    axes.plot(thresholds, [point.score for point in curve], color=_ACCENT, label="By the score")
    axes.plot(thresholds, [point.treat_all for point in curve], color=_GUIDE, label="Treat all")
    axes.axhline(0, color=_GUIDE, linestyle="--", linewidth=1, label="Treat nobody")
    axes.set(xlabel="Threshold", ylabel="Net benefit", xlim=(0, 1), ylim=(-top / 4, top * 1.1))
    axes.legend(frameon=False)


def _unit_square(axes: Axes, x_label: str, y_label: str) -> None:
    axes.plot([0, 1], [0, 1], color=_GUIDE, linestyle="--", linewidth=1)
    axes.set(xlabel=x_label, ylabel=y_label)
