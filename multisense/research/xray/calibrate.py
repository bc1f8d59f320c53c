"""Sets the scores' calibration, the thresholds and the check's limits, on validation films.

They are measured on the exported files, so rounding to 8 bits is allowed for.
"""

import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from msgspec import json, structs
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from multisense.pathways.xray.model import (
    AGE_GROUPS,
    SETTINGS_FILE,
    AgeGroup,
    Head,
    Network,
    Settings,
    both_ways,
)
from multisense.research.xray.examples import Examples, is_normal_or_pneumonia
from multisense.research.xray.films import PNEUMONIA

AGES: dict[AgeGroup, tuple[float, float | None]] = {"children": (12, 72), "adults": (216, None)}
"""In months, half-open: the ages of the public test films."""
PREVALENCE: dict[AgeGroup, float] = {"children": 0.2, "adults": 0.5}
"""The share of pneumonia that a score assumes. Children's normal films from an unseen machine score
higher than the validation films do, and the lower share leaves room for that."""
LEAST_SENSITIVITY: dict[AgeGroup, float] = {"children": 0.9, "adults": 0.75}
"""The threshold is 0.5, or as much lower as it takes to keep this on the validation films."""


def write_settings(
    folder: Path,
    readers: Mapping[AgeGroup, Sequence[str]],
    domains: Sequence[Examples],
    least_upright: float,
    farthest: float,
) -> Settings:
    """`readers` names the files in `folder` that score each age group together."""
    weights = b"".join(path.read_bytes() for path in sorted(folder.glob("*.onnx")))
    settings = Settings(
        name=f"xray-{hashlib.sha256(weights).hexdigest()[:8]}",
        heads={group: fit_head(folder, files, group, domains) for group, files in readers.items()},
        least_upright=least_upright,
        farthest=farthest,
    )
    (folder / SETTINGS_FILE).write_bytes(json.format(json.encode(settings)) + b"\n")
    return settings


def fit_head(
    folder: Path, files: Sequence[str], group: AgeGroup, domains: Sequence[Examples]
) -> Head:
    """Platt scaling of each reader, then of their plain mean, then the threshold.

    The validation films are too few to say which reader should count for more.
    """
    first = domains[0]
    rows = first.where(lambda film: film.group == group and is_normal_or_pneumonia(film))
    films = np.concatenate([each.squares.numpy()[rows, 0] for each in domains])
    ill = np.tile(first.where(lambda film: film.label == PNEUMONIA)[rows], len(domains))
    shares = np.tile(first.balance(rows)[rows], len(domains))
    shares *= np.where(ill, PREVALENCE[group], 1 - PREVALENCE[group])

    def platt(logits: NDArray[np.float64]) -> tuple[float, float]:
        line = LogisticRegression(C=10).fit(logits[:, None], ill, shares / shares.mean())
        return round(float(line.coef_[0, 0]), 4), round(float(line.intercept_[0]), 4)

    weights, logits = {}, np.zeros(len(films))
    for file in files:
        reader = Network(folder / file)
        own = np.array([both_ways(reader, film)[AGE_GROUPS.index(group)].mean() for film in films])
        weights[file] = round(platt(own)[0] / len(files), 4)
        logits += weights[file] * own
    slope, offset = platt(logits)
    head = Head(
        slope=slope,
        offset=offset,
        threshold=0.5,
        from_months=AGES[group][0],
        under_months=AGES[group][1],
        weights=weights,
    )
    lowest_kept = float(np.quantile(logits[ill], 1 - LEAST_SENSITIVITY[group]))
    return structs.replace(head, threshold=min(0.5, round(head.score(lowest_kept), 3)))


def farthest(check: Network, sets: Sequence[Examples]) -> float:
    """The distance that admits 98% of the real chests in the hardest of the sets."""
    distances = ([check(film)[1] for film in each.squares.numpy()[:, 0]] for each in sets)
    return round(max(float(np.quantile(own, 0.98)) for own in distances), 3)
