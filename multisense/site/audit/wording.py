"""An audit in sentences and tables, for the terminal, a model card and the report."""

import math

from multisense.site.audit.bootstrap import Interval
from multisense.site.audit.decisions import Estimate
from multisense.site.audit.strata import Strata
from multisense.site.audit.verdict import Audit

Grid = list[list[str]]
"""The headings, then the rows."""

HEADLINES = {
    "passed": "Passed",
    "too_few": "Not passed: the evidence is insufficient",
    "chance": "Not passed: no better than chance",
    "confounded": "Not passed: a confounder may explain the score",
}


def figure(value: float, interval: Interval | None = None) -> str:
    if math.isnan(value):
        return "–"
    text = "∞" if math.isinf(value) else f"{value:.3f}"
    if interval is None or math.isnan(interval[0]):
        return text
    return f"{text} ({figure(interval[0])} to {figure(interval[1])})"


def estimate(each: Estimate) -> str:
    return figure(each.value, each.interval)


def sentences(audit: Audit) -> list[str]:
    counts = (
        f"{audit.rows} rows of {audit.patients} patients: "
        f"{audit.positive_patients} positive and {audit.negative_patients} negative."
    )
    rivals = "chance and every confounder" if audit.confounders else "chance"
    return [counts, *(audit.reasons or [f"The score beats {rivals}."]), *audit.cautions]


def figures(audit: Audit) -> Grid:
    grid = [
        ["Figure", "Value (95% interval)"],
        ["AUROC", figure(audit.auroc, audit.auroc_interval)],
        ["AUPRC", figure(audit.auprc)],
    ]
    if calibration := audit.calibration:
        grid += [
            ["ECE, bins of equal width", figure(calibration.ece_equal_width)],
            ["ECE, bins of equal frequency", figure(calibration.ece_equal_frequency)],
            ["Brier score", figure(calibration.brier)],
        ]
    if point := audit.operating_point:
        at = f"at a prevalence of {point.prevalence:.3g}"
        cut = "" if point.threshold is None else f" at {point.threshold:g}"
        grid += [
            [f"Sensitivity{cut}", estimate(point.sensitivity)],
            [f"Specificity{cut}", estimate(point.specificity)],
            ["Positive likelihood ratio", estimate(point.lr_positive)],
            ["Negative likelihood ratio", estimate(point.lr_negative)],
            [f"PPV {at}", estimate(point.ppv)],
            [f"NPV {at}", estimate(point.npv)],
            [f"F1 {at}", estimate(point.f1)],
        ]
    return grid


def comparisons(audit: Audit) -> Grid:
    grid = [["Against", "Its AUROC", "Gain (95% interval)", "q", "Beaten", "AUROC within"]]
    for name, each in (("chance", audit.chance), *audit.confounders.items()):
        grid.append(
            [
                *(name, figure(each.baseline_auroc), figure(each.gain, each.gain_interval)),
                *(figure(each.q), "yes" if each.beaten else "NO"),
                figure(each.strata.pooled_auroc if each.strata else math.nan),
            ]
        )
    return grid


def strata(name: str, found: Strata) -> Grid:
    return [
        [name, "Rows", "Positive", "AUROC within it", "AUROC without it"],
        *(
            [s.name, str(s.rows), str(s.positives), figure(s.auroc), figure(s.auroc_without)]
            for s in found.largest
        ),
    ]
