"""The paper's tables, plots and a table of predictions, from scored films."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from multisense.errors import InputError, UnsuitableError
from multisense.media.boxes import Box
from multisense.pathways.xray.identity import doubt_by_build
from multisense.pathways.xray.model import Admitted, Model
from multisense.pathways.xray.prepare import cut
from multisense.research import metrics, plots
from multisense.research.tables import markdown_table, write_predictions
from multisense.research.xray.arrivals import HALVES
from multisense.research.xray.domains import PAPER_DOMAINS
from multisense.research.xray.films import PNEUMONIA, Film
from multisense.research.xray.scoring import Scored


def write(model: Model, scored: Sequence[Scored], folder: Path, resamples: int) -> str:
    """Writes `report.md`, and each age group's plots and predictions. Returns the report."""
    folder.mkdir(parents=True, exist_ok=True)
    parts = [
        f"# {model.settings.name}",
        "Brackets hold 95% intervals from resampling patients. Overall pools clean, blur, noise "
        "and contrast. Films that a screening would refuse are counted, and are in the figures. "
        "Same verdict is the clean film's, and never a refusal.",
    ]
    for group, head in model.settings.heads.items():
        if own := [each for each in scored if each.film.group == group]:
            parts.append(f"## {group.title()}, threshold {head.threshold}")
            parts.extend(_section(own, head.threshold, folder / group, resamples))
    text = "\n\n".join(parts)
    (folder / "report.md").write_text(text + "\n", encoding="utf-8")
    return text


def refusals(model: Model, films: Sequence[Film]) -> str:
    """How many images are refused, by the manifest's `kind`; and of the others, how many are
    refused when halved, and questioned at a toddler's and at an adult's age."""
    outcomes: dict[str, list[bool]] = defaultdict(list)
    for number, film in enumerate(films):
        admitted = _admitted(model, film)
        for kind in dict.fromkeys(["all", film.row.get("kind") or "all"]):
            outcomes[f"Refused: {kind}"].append(admitted is None)
        if admitted:
            name, half = list(HALVES.items())[number % len(HALVES)]
            outcomes[f"Refused: {name}"].append(_admitted(model, film, half) is None)
            for who, months in (("a toddler", 24), ("an adult", 480)):
                questioned = doubt_by_build(admitted.grown, months) is not None
                outcomes[f"Questioned for {who}"].append(questioned)
    rows = ([k, len(v), sum(v), f"{np.mean(v):.1%}"] for k, v in sorted(outcomes.items()))
    return markdown_table(["Outcome", "Images", "Count", "Share"], rows)


def _admitted(model: Model, film: Film, half: Box | None = None) -> Admitted | None:
    try:
        grey = film.pixels()
        # Enlarged, or a small copy's half would be refused for its size alone.
        return model.admit(cut(grey, half).repeat(2, 0).repeat(2, 1) if half else grey)
    except (InputError, UnsuitableError):
        return None


def _section(scored: Sequence[Scored], threshold: float, stem: Path, draws: int) -> Iterator[str]:
    domains = {
        name: [each for each in scored if each.domain == name]
        for name in dict.fromkeys(each.domain for each in scored)
    }
    clean = domains["clean"]
    labels = _labels_and_scores(clean)[0]
    patients = len({each.film.patient for each in clean})
    yield f"{len(clean)} films of {patients} patients; {labels.sum()} show pneumonia."
    _write_predictions(clean, stem.with_name(f"{stem.name}-predictions.csv"))
    if labels.min() == labels.max():
        positive = sum(each.score >= threshold for each in clean)
        yield f"{positive} scored positive. The tables need both normal and pneumonia films."
        return
    measures = _measures(threshold)
    overall = [each for each in scored if each.domain in PAPER_DOMAINS]
    bare = {id(each.film): each.score >= threshold for each in clean}

    def same_verdict(own: Sequence[Scored]) -> str:
        kept = [not e.refused and (e.score >= threshold) == bare[id(e.film)] for e in own]
        return f"{np.mean(kept):.1%}"

    yield markdown_table(
        ["Domain", "Refused", *measures, "Same verdict"],
        (
            [
                name,
                sum(each.refused for each in own),
                *_figures(own, measures.values(), draws),
                same_verdict(own),
            ]
            for name, own in {"overall": overall, **domains}.items()
        ),
    )
    curves = {name: _labels_and_scores(domains[name]) for name in PAPER_DOMAINS}
    plots.roc_plot(curves, stem.with_name(f"{stem.name}-roc.png"))
    plots.reliability_plot(curves, stem.with_name(f"{stem.name}-reliability.png"))
    yield from _localisation(clean)


def _measures(threshold: float) -> dict[str, metrics.Metric]:
    return {
        "Accuracy": lambda ill, scores: float(np.mean((scores >= threshold) == ill)),
        "Macro-F1": lambda ill, scores: metrics.macro_f1(ill, scores >= threshold),
        "AUROC": metrics.auroc,
        "ECE": metrics.top_label_ece,
        "Sensitivity": lambda ill, scores: float(np.mean(scores[ill == 1] >= threshold)),
        "Specificity": lambda ill, scores: float(np.mean(scores[ill == 0] < threshold)),
    }


def _figures(
    scored: Sequence[Scored], measures: Iterable[metrics.Metric], resamples: int
) -> Iterator[str]:
    labels, scores = _labels_and_scores(scored)
    patients = [each.film.patient for each in scored]
    for measure in measures:
        low, high = metrics.bootstrap_interval(
            measure, labels, scores, patients, resamples=resamples
        )
        yield f"{measure(labels, scores):.3f} ({low:.3f}–{high:.3f})"


def _localisation(scored: Sequence[Scored]) -> Iterator[str]:
    hits, areas = [], []
    for each in scored:
        if boxes := [box for finding, box in each.film.boxes if finding == "Pneumonia"]:
            x, y = each.peak
            hits.append(any(b[0] <= x <= b[2] and b[1] <= y <= b[3] for b in boxes))
            areas.append(sum((b[2] - b[0]) * (b[3] - b[1]) for b in boxes))
    if hits:
        yield (
            f"The heat map's peak lies in a pneumonia box in {sum(hits)} of {len(hits)} films. "
            f"The boxes cover {np.mean(areas):.0%} of a film on average."
        )


def _write_predictions(scored: Sequence[Scored], path: Path) -> None:
    """In the form that `multisense audit` reads, with whichever confounders vary."""
    numbers: dict[str, int] = {}  # Patients' own names stay out of the file.
    rows: list[dict[str, str | float | None]] = [
        {
            "patient": numbers.setdefault(each.film.patient, len(numbers) + 1),
            "label": int(each.film.label == PNEUMONIA),
            "score": round(each.score, 6),
            **_confounders(each),
        }
        for each in scored
    ]
    columns = [
        name
        for place, name in enumerate(rows[0])
        if place < 3 or len({row[name] for row in rows}) > 1
    ]
    write_predictions(path, [{name: row[name] for name in columns} for row in rows])


def _confounders(scored: Scored) -> dict[str, str | float | None]:
    row = scored.film.row
    width, height = row.get("original_width", ""), row.get("original_height", "")
    words = {name: row.get(name, "") for name in ("sex", "view", "source_format")}
    return {
        "aspect_ratio": round(scored.shape, 3),
        "pixels": int(width) * int(height) if width.isdecimal() and height.isdecimal() else None,
        "age_months": scored.film.age_months,
        # Only plain words: a spreadsheet would run a cell that begins with "=".
        **{name: word if word.isalnum() else "" for name, word in words.items()},
    }


def _labels_and_scores(scored: Sequence[Scored]) -> tuple[NDArray[np.int_], NDArray[np.float64]]:
    labels = np.array([each.film.label == PNEUMONIA for each in scored], dtype=int)
    return labels, np.array([each.score for each in scored])
