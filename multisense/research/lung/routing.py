"""Every tier's score for labelled recordings, and the scales and thresholds fitted to them."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from multisense.media.spectrum import Floats
from multisense.pathways.lung.corpus import Corpus, Entry
from multisense.pathways.lung.descriptors import Groups
from multisense.pathways.lung.model import Audibility
from multisense.pathways.lung.tasks import Task
from multisense.pathways.lung.tiers import NEIGHBOURS, Classifier, EmbedTexts, Routing, Scale, Tier
from multisense.research.lung.datasets import Recording
from multisense.research.metrics import auroc, auroc_interval

FEWEST_PEOPLE = 5
"""With each answer, for anything to be fitted or measured."""
_SHARES_AT_L = (0.85, 0.75, 0.65, 0.55)
_SHARES_AT_M = (0.75, 0.5, 0.25)
_LEAST_VERDICT = 0.06
"""The lead in cosine that a unanimous verdict is worth at least: enough to turn a close call."""


class Case(NamedTuple):
    recording: Recording
    embedding: Floats


class Leads(NamedTuple):
    """How far the first label leads the others, at each tier, for each recording."""

    truth: NDArray[np.bool_]
    datasets: NDArray[np.str_]
    cosine: Floats
    rules: Floats
    vote: Floats

    def chances(self, routing: Routing, tier: Tier) -> Floats:
        scale = routing.scales[tier]
        lead = {"L": self.cosine, "M": self.rules, "H": self.vote}[tier]
        logits = scale.slope * lead + scale.cosine_slope * self.cosine + scale.bias
        chances: Floats = 1 / (1 + np.exp(-logits))
        return chances

    def routed(self, routing: Routing) -> tuple[NDArray[np.str_], Floats]:
        """`Classifier.decide` for all recordings at once: the tier that ends, and its chance."""
        sure = [abs(self.cosine) >= routing.sure_at_l, abs(self.rules) >= routing.sure_at_m]
        low, middle, high = (self.chances(routing, tier) for tier in ("L", "M", "H"))
        return np.select(sure, ["L", "M"], "H"), np.select(sure, [low, middle], high)


def corpus_of(cases: Sequence[Case], groups: Groups) -> Corpus:
    entries = [
        Entry(each.dataset, each.person, {k: v for k, v in each.facts.items() if k in groups})
        for each, _ in cases
    ]
    return Corpus(entries, np.stack([case.embedding for case in cases]))


def labelled(cases: Sequence[Case], task: Task, fewest: int = FEWEST_PEOPLE) -> list[Case]:
    """The cases that the task has a truth for, or none if either answer has too few people."""
    known = [case for case in cases if task.truth(case.recording.facts) is not None]
    people = {(task.truth(each.facts), each.person) for each, _ in known}
    enough = all(sum(truth == answer for truth, _ in people) >= fewest for answer in (True, False))
    return known if enough else []


def lead(scores: Floats | None) -> float:
    return 0.0 if scores is None else float(scores[0] - scores[1:].max())


def leads(classifier: Classifier, cases: Sequence[Case], depth: int = NEIGHBOURS) -> Leads:
    """Every tier's lead for each case. A person never retrieves their own recordings."""
    rows = [
        (
            lead(classifier.cosines(embedding)),
            lead(classifier.rule_scores(classifier.descriptors.profile(embedding))),
            lead(classifier.vote(classifier.corpus.nearest(embedding, depth, recording.person))),
        )
        for recording, embedding in cases
    ]
    truth = np.array([classifier.task.truth(case.recording.facts) for case in cases], bool)
    datasets = np.array([case.recording.dataset for case in cases])
    return Leads(truth, datasets, *np.array(rows, np.float32).T)


def fit_routing(validation: Leads) -> Routing:
    """The thresholds with the best AUROC, averaged over the data sets; of equals, the cheapest.

    Most recordings of every data set must end at tier L, and the closest calls never do.
    """
    scales: dict[Tier, Scale] = {
        "L": _scale(validation.truth, validation.cosine),
        "M": _scale(validation.truth, validation.rules),
        "H": _scale_at_h(validation),
    }
    sets = [validation.datasets == name for name in np.unique(validation.datasets)]
    sets = [rows for rows in sets if len(set(validation.truth[rows])) == 2] or [np.any(sets, 0)]
    candidates = []
    for at_l, at_m in product(_SHARES_AT_L, _SHARES_AT_M):
        sure_at_l = min(np.quantile(abs(validation.cosine[rows]), 1 - at_l) for rows in sets)
        unsure = validation.rules[abs(validation.cosine) <= sure_at_l]
        sure_at_m = max(np.quantile(abs(unsure), 1 - at_m), 1e-6)
        candidates.append(Routing(scales, float(sure_at_l), float(sure_at_m)))

    def merit(routing: Routing) -> float:
        chances = validation.routed(routing)[1]
        return round(float(np.mean([auroc(validation.truth[r], chances[r]) for r in sets])), 3)

    return max(candidates, key=merit)


def audibility(cases: Sequence[Case], groups: Groups, embed: EmbedTexts) -> dict[str, Audibility]:
    """Each group's worst option against the rest. A group with too few people is left out."""
    measured = {}
    for name, group in groups.items():
        known = [case for case in cases if case.recording.facts.get(name) in group.options]
        truths = np.array([case.recording.facts[name] for case in known])
        people = np.array([case.recording.person for case in known])
        if any(len(set(people[truths == option])) < FEWEST_PEOPLE for option in group.options):
            continue
        cosines = np.stack([case.embedding for case in known]) @ embed(group.sentences).T
        contests = [
            (truths == option, cosines[:, i] - np.delete(cosines, i, axis=1).max(axis=1))
            for i, option in enumerate(group.options)
        ]
        worst = min(contests, key=lambda contest: auroc(*contest))
        lowest, _ = auroc_interval(*worst, people, resamples=200)
        measured[name] = Audibility(group.sentences, round(auroc(*worst), 3), round(lowest, 3))
    return measured


def _scale_at_h(validation: Leads) -> Scale:
    """Tier H's scale, with a floor under the vote's weight, which a free fit leaves at none."""
    free = _scale(validation.truth, validation.vote, validation.cosine)
    if free.slope >= _LEAST_VERDICT * abs(free.cosine_slope):
        return free
    tied = _scale(validation.truth, validation.cosine + _LEAST_VERDICT * validation.vote)
    return Scale(_LEAST_VERDICT * tied.slope, tied.bias, tied.slope)


def _scale(truth: NDArray[np.bool_], *features: Floats) -> Scale:
    columns = np.column_stack(features)
    spread = columns.std(axis=0) + 1e-6
    fitted = LogisticRegression().fit(columns / spread, truth)
    slope, *others = (fitted.coef_[0] / spread).tolist()
    return Scale(slope, float(fitted.intercept_[0]), *others)
