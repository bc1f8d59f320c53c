"""Sets the scores' calibration, the thresholds and the check's limits, on validation films.

They are measured on the exported files, so rounding to 8 bits is allowed for.
"""

from collections.abc import Sequence

import numpy as np
from msgspec import structs
from sklearn.linear_model import LogisticRegression

from multisense.evaluation.xray.films import PNEUMONIA
from multisense.pathways.xray.model import AGE_GROUPS, AgeGroup, Head, Network
from multisense.training.xray.examples import Examples, is_normal_or_pneumonia

AGES: dict[AgeGroup, tuple[float, float | None]] = {"children": (12, 72), "adults": (216, None)}
"""In months, half-open: the ages of the public test films."""
SENSITIVITY: dict[AgeGroup, float] = {"children": 0.97, "adults": 0.75}
"""What each threshold keeps. The adults' head would flag most healthy people at 0.97."""


def fit_head(reader: Network, group: AgeGroup, domains: Sequence[Examples]) -> Head:
    """Platt scaling over the domains, for equally common classes; then the threshold."""
    first = domains[0]
    rows = first.where(lambda film: film.group == group and is_normal_or_pneumonia(film))
    output = AGE_GROUPS.index(group)
    logits = np.array(
        [reader(film)[0][output].mean() for d in domains for film in d.squares.numpy()[rows, 0]]
    )
    ill = np.tile(first.where(lambda film: film.label == PNEUMONIA)[rows], len(domains))
    weights = np.tile(first.balance(rows)[rows], len(domains))
    platt = LogisticRegression(C=10).fit(logits[:, None], ill, weights / weights.mean())
    head = Head(
        slope=round(float(platt.coef_[0, 0]), 4),
        offset=round(float(platt.intercept_[0]), 4),
        threshold=0.5,
        from_months=AGES[group][0],
        under_months=AGES[group][1],
    )
    lowest_kept = float(np.quantile(logits[ill], 1 - SENSITIVITY[group]))
    return structs.replace(head, threshold=round(head.score(lowest_kept), 3))


def farthest(check: Network, sets: Sequence[Examples]) -> float:
    """The distance that admits 99% of the real chests in the hardest of the sets."""
    distances = ([check(film)[1] for film in each.squares.numpy()[:, 0]] for each in sets)
    return round(max(float(np.quantile(own, 0.99)) for own in distances), 3)
