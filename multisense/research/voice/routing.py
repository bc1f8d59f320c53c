"""How often each way through the cascade ends at the right terminal, with the right overlay."""

from typing import NamedTuple

import numpy as np
from msgspec import Struct

from multisense.pathways.voice.cascade import AVERAGING, OVERLAY, TASKS, Flags, Floats, Routes
from multisense.research.voice.corpus import Corpus, Rows
from multisense.research.voice.splits import SEED
from multisense.research.voice.tasks import OUTSIDE
from multisense.site.audit.bootstrap import RESAMPLES, Interval, interval_of


class Outputs(NamedTuple):
    probabilities: Floats
    """Visits by tasks."""
    thresholds: Floats
    """By task. Infinite for a part of the overlay that was not trained, which then says no."""


class Routing(Struct, frozen=True):
    """Shares of the visits, with every terminal weighted alike."""

    terminal: float
    etiology: float
    both: float
    gain_interval: Interval | None
    """Of `terminal` over that of hard gates, by a paired bootstrap."""


def compare(
    corpus: Corpus, rows: Rows, routes: Routes, separate: Outputs, joint: Outputs
) -> dict[str, Routing]:
    """Each way's shares of right answers. `rows` hold one visit of each unseen patient."""
    generator = np.random.default_rng(SEED)
    truth = corpus.terminals[rows]
    weights = 1 / np.bincount(truth)[truth]
    overlay = [TASKS.index(task) for task in OVERLAY.values()]
    causes = np.column_stack([corpus.labels[task][rows] for task in OVERLAY.values()])
    judged = (causes != OUTSIDE) | [name != "bacterial" for name in OVERLAY]

    def calls(outputs: Outputs) -> Flags:
        return outputs.probabilities[:, overlay] >= outputs.thresholds[overlay]

    def marks(terminals: Rows, called: Flags) -> Floats:
        right, cause = terminals == truth, ((called == (causes == 1)) | ~judged).all(axis=1)
        return np.array([right, cause, right & cause], dtype=float)

    def flipped(answers: Flags) -> Flags:
        return np.asarray(generator.random(answers.shape) < answers.mean(axis=0))

    finite = np.nan_to_num(separate.thresholds, posinf=0.5)
    answers = separate.probabilities @ AVERAGING >= finite @ AVERAGING
    by_chance = (
        marks(routes.hard(flipped(answers)), flipped(calls(separate))) for _ in range(RESAMPLES)
    )
    hard = marks(routes.hard(answers), calls(separate))
    ways = {
        "random gates": np.mean(list(by_chance), axis=0),
        "hard gates": hard,
        "soft gates": marks(routes.soft(separate.probabilities).argmax(axis=1), calls(separate)),
        "joint training": marks(routes.soft(joint.probabilities).argmax(axis=1), calls(joint)),
    }

    def gain_interval(way: Floats) -> Interval:
        gains = weights * (way[0] - hard[0])
        return interval_of(lambda draws: gains @ draws / (weights @ draws), len(rows), seed=SEED)

    results = {}
    for name, way in ways.items():
        terminal, etiology, both = (way @ weights / weights.sum()).tolist()
        results[name] = Routing(
            terminal, etiology, both, None if way is hard else gain_interval(way)
        )
    return results
