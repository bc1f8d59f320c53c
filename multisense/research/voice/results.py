"""What a run of the whole pipeline found, as JSON and as tables."""

import math
from collections.abc import Iterator

from msgspec import Struct

from multisense.research.voice.routing import Routing
from multisense.research.voice.splits import TEST_SHARE
from multisense.research.voice.tasks import rules
from multisense.site.audit import report, wording
from multisense.site.audit.cohort import FEWEST_PATIENTS
from multisense.site.audit.verdict import Audit
from multisense.site.audit.wording import Grid, figure

PATIENTS_NEEDED = round(FEWEST_PATIENTS / TEST_SHARE)
"""With pneumonia, and without, for the held-out share to be enough for the audit."""


class TaskResult(Struct, frozen=True, kw_only=True):
    widths: tuple[int, ...]
    rate: float
    threshold: float
    audit: Audit
    unbeaten: list[str]
    """The confounders that stand after correcting each across the tasks."""
    ablation: dict[str, float]


class Results(Struct, frozen=True, kw_only=True):
    passed: bool
    verdict: str
    simulated: bool = False
    visits: int
    patients: dict[str, int]
    """By terminal."""
    left_out: dict[str, int] = {}
    tasks: dict[str, TaskResult] = {}
    """Those that had enough patients to train."""
    planted: dict[str, float] = {}
    routed: int = 0
    """The patients of the leak-safe cohort."""
    routing: dict[str, Routing] = {}
    proven: tuple[str, ...] = ()
    audit: Audit | None = None
    """Of the `voice` score, for pneumonia, on every patient that no network saw."""


def sentences(results: Results) -> Iterator[str]:
    if results.simulated:
        yield "SIMULATED COHORT. These figures test the method and say nothing about real voices."
    yield f"{wording.HEADLINES[results.verdict]}."
    if results.audit:
        yield from wording.sentences(results.audit)
    if results.verdict == "too_few":
        ill = results.patients["pneumonia"]
        yield (
            f"It takes at least {PATIENTS_NEEDED} patients with pneumonia and as many without, "
            f"as {TEST_SHARE:.0%} are held out. There are {ill} with "
            f"and {sum(results.patients.values()) - ill} without."
        )
    counts = ", ".join(f"{name} {count}" for name, count in results.patients.items())
    yield f"{results.visits} visits were used. Patients: {counts}."
    yield from (f"{count} left out: {cause}" for cause, count in results.left_out.items())
    if untrained := [task for task in rules().tasks if task not in results.tasks]:
        yield f"Too few patients to train: {', '.join(untrained)}."
    if results.routing:
        yield (
            f"The cascade was tried on {results.routed} patients that no network saw. "
            f"Parts that passed an audit of their own: {', '.join(results.proven) or 'none'}."
        )


def grids(results: Results) -> dict[str, Grid]:
    tables = {
        "Tasks": _tasks(results),
        "Cascade": _routing(results),
        "Ablation": _ablation(results),
    }
    return {title: grid for title, grid in tables.items() if len(grid) > 1}


def page(results: Results) -> Iterator[str]:
    yield from (report.element("p", sentence) for sentence in sentences(results))
    for title, grid in grids(results).items():
        yield from (report.element("h2", title), report.table(grid))
    audits = {"The voice score": results.audit}
    audits |= {_title(task): each.audit for task, each in results.tasks.items()}
    for title, audit in audits.items():
        if audit:
            yield from (report.element("h2", title), *report.audit_parts(audit))


def _title(task: str) -> str:
    return f"{task} {rules().tasks[task].title}"


def _tasks(results: Results) -> Grid:
    planted = ["Planted"] if results.planted else []
    grid = [["Task", *planted, "AUROC (95% CI)", "Sens.", "Spec.", "ECE", "Audit", "Not beaten"]]
    for task, each in results.tasks.items():
        audit, point = each.audit, each.audit.operating_point
        grid.append(
            [
                _title(task),
                *(figure(results.planted[task]) for _ in planted),
                figure(audit.auroc, audit.auroc_interval),
                figure(point.sensitivity.value if point else math.nan),
                figure(point.specificity.value if point else math.nan),
                figure(audit.calibration.ece_equal_width if audit.calibration else math.nan),
                audit.verdict.replace("too_few", "insufficient evidence"),
                ", ".join(each.unbeaten) or "–",
            ]
        )
    return grid


def _routing(results: Results) -> Grid:
    grid = [
        ["Cascade", "Right terminal", "Gain over hard gates (95% CI)", "Right etiology", "Both"]
    ]
    for name, each in results.routing.items():
        gain = each.terminal - results.routing["hard gates"].terminal
        over = figure(gain, each.gain_interval) if each.gain_interval else "–"
        grid.append([name, figure(each.terminal), over, figure(each.etiology), figure(each.both)])
    return grid


def _ablation(results: Results) -> Grid:
    columns = [each.ablation for each in results.tasks.values()]
    names = columns[0] if columns else ()
    rows = ([name, *(figure(column[name]) for column in columns)] for name in names)
    return [["Streams", *results.tasks], *rows]
