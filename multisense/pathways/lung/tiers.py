"""TRIAGE's three tiers, and the router that stops at the first one that is sure."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Literal, NamedTuple

import numpy as np
from msgspec import Struct

from multisense.media.spectrum import Floats
from multisense.pathways.lung.corpus import Corpus, Neighbour
from multisense.pathways.lung.descriptors import Facts, Groups, report_text
from multisense.pathways.lung.tasks import Task

TEMPERATURE = 0.1
"""Turns cosines into logits, as in the contrastive loss."""
NEIGHBOURS = 3
_PLAIN_FROM = 0.7

Tier = Literal["L", "M", "H"]
EmbedTexts = Callable[[Sequence[str]], Floats]
Profile = Mapping[str, float]
"""The chance of each descriptor, by `group.option`."""


class Scale(Struct, frozen=True):
    """Platt scaling, which puts every tier's scores on one scale of chances."""

    slope: float
    bias: float = 0.0
    cosine_slope: float = 0.0
    """Tier H also weighs tier L's cosines: three votes alone have few possible outcomes."""

    def chances(self, scores: Floats, cosines: Floats) -> Floats:
        logits = self.slope * scores + self.cosine_slope * cosines
        logits[0] += self.bias
        return softmax(logits)


class Routing(Struct, frozen=True):
    scales: dict[Tier, Scale]
    sure_at_l: float
    sure_at_m: float


class Question(NamedTuple):
    """What tier H has to go on."""

    task: Task
    cosines: Floats
    descriptors: Facts
    neighbours: Sequence[Neighbour]


Judge = Callable[[Question], Floats | None]
"""Each label's share of the verdict, or None to leave it to the neighbours' vote."""


class Decision(NamedTuple):
    tier: Tier
    chances: Floats
    margins: tuple[float, ...]
    """Of tier L, then of tier M if it ran."""
    neighbours: Sequence[Neighbour] = ()
    judged: bool = False


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max())
    shares: Floats = odds / odds.sum()
    return shares


def margin(scores: Floats) -> float:
    second, first = np.sort(scores)[-2:]
    return float(first - second)


class Descriptors:
    """The groups that an encoder has been measured to hear."""

    def __init__(self, groups: Groups, heard: Collection[str], embed: EmbedTexts) -> None:
        self.groups = groups
        self._options = {n: embed(group.sentences) for n, group in groups.items() if n in heard}

    def profile(self, embedding: Floats) -> Profile:
        chances: dict[str, float] = {}
        for name, options in self._options.items():
            group = self.groups[name]
            applies = chances.get(group.within, 0) if group.within else 1
            shares = softmax(options @ embedding / TEMPERATURE) * applies
            chances |= {f"{name}.{o}": float(s) for o, s in zip(group.options, shares, strict=True)}
        return chances

    def plain(self, embedding: Floats) -> Facts:
        """The options that stand out. A near tie is not put to anyone as something heard."""
        chances = self.profile(embedding).items()
        return dict(name.rsplit(".", 1) for name, chance in chances if chance >= _PLAIN_FROM)


class Classifier:
    """One task, ready to be put to recordings."""

    def __init__(
        self, task: Task, descriptors: Descriptors, corpus: Corpus, embed: EmbedTexts
    ) -> None:
        self.task, self.descriptors, self.corpus, self._embed = task, descriptors, corpus, embed
        self._labels = embed(task.sentences)

    def cosines(self, embedding: Floats) -> Floats:
        """Tier L: the recording's cosine with each label's words."""
        cosines: Floats = self._labels @ embedding
        return cosines

    def rule_scores(self, profile: Profile) -> Floats | None:
        """Tier M: how much of each label's rule table is met. None if a label has no heard rule."""
        scores = []
        for label in self.task.labels.values():
            if not (rules := {name: w for name, w in label.rules.items() if name in profile}):
                return None
            scores.append(sum(w * profile[name] for name, w in rules.items()) / sum(rules.values()))
        return np.array(scores, np.float32)

    def vote(self, neighbours: Sequence[Neighbour]) -> Floats:
        """Tier H without a language model: each report votes, weighted by its similarity."""
        weights = np.array([max(each.similarity, 1e-6) for each in neighbours], np.float32)
        votes: Floats = weights @ np.stack([self._reading(each.entry.facts) for each in neighbours])
        shares: Floats = votes / weights.sum()
        return shares

    def decide(self, embedding: Floats, routing: Routing, judge: Judge | None = None) -> Decision:
        cosines = self.cosines(embedding)
        margins: tuple[float, ...] = (margin(cosines),)
        if margins[0] >= routing.sure_at_l:
            return Decision("L", routing.scales["L"].chances(cosines, cosines), margins)
        if (rules := self.rule_scores(self.descriptors.profile(embedding))) is not None:
            margins += (margin(rules),)
            if margins[1] >= routing.sure_at_m:
                return Decision("M", routing.scales["M"].chances(rules, cosines), margins)
        question = self.question(embedding)
        verdict = judge(question) if judge else None
        shares = self.vote(question.neighbours) if verdict is None else verdict
        chances = routing.scales["H"].chances(shares, cosines)
        return Decision("H", chances, margins, question.neighbours, judged=verdict is not None)

    def question(self, embedding: Floats) -> Question:
        neighbours = self.corpus.nearest(embedding, NEIGHBOURS)
        descriptors = self.descriptors.plain(embedding)
        return Question(self.task, self.cosines(embedding), descriptors, neighbours)

    def _reading(self, facts: Facts) -> Floats:
        """The label that a report speaks for: by the rules, or else by its wording."""
        groups = self.descriptors.groups
        stated = {
            f"{name}.{option}": float(facts[name] == option)
            for name in groups.keys() & facts.keys()
            for option in groups[name].options
        }
        if (scores := self.rule_scores(stated)) is None:
            scores = self.cosines(self._embed([report_text(facts, groups)])[0])
        best = np.isclose(scores, scores.max()).astype(np.float32)
        shares: Floats = best / best.sum()
        return shares
