"""Trains one network: a symmetric contrastive loss against reports, helped by timed events."""

from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from multisense.media.spectrum import Floats
from multisense.pathways.lung.descriptors import Facts, Groups
from multisense.pathways.lung.tiers import TEMPERATURE
from multisense.research.lung.batches import UNKNOWN, Batch, Batches, Example
from multisense.research.lung.network import Network
from multisense.research.lung.reports import write_report
from multisense.worker import Progress

_REPORTS_PER_FINDING = 24
_LEARNING_RATE = 1e-3
_MAIN_GROUPS = ("breath", "crackles", "wheeze")


class Texts:
    """The frozen side: reports for each set of facts, and the descriptors' sentences."""

    def __init__(
        self, facts: Sequence[Facts], groups: Groups, embed: Callable[[Sequence[str]], Floats]
    ) -> None:
        self.groups = groups
        self.options = {name: torch.tensor(embed(g.sentences)) for name, g in groups.items()}
        random = np.random.default_rng(0)
        self._reports = {}
        for key, each in {self._key(each): each for each in facts if each}.items():
            reports = [write_report(each, groups, random) for _ in range(_REPORTS_PER_FINDING)]
            self._reports[key] = torch.tensor(embed(reports))

    def report(self, facts: Facts) -> Tensor:
        return self._reports[self._key(facts)][torch.randint(_REPORTS_PER_FINDING, ())]

    def _key(self, facts: Facts) -> tuple[str | None, ...]:
        return tuple(map(facts.get, self.groups))


def align(
    examples: Sequence[Example],
    texts: Texts,
    *,
    weights: str,
    steps: int,
    seed: int,
    progress: Progress,
) -> Network:
    torch.manual_seed(seed)
    network = Network(weights).to(memory_format=torch.channels_last)
    batches = Batches(examples, seed)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, _LEARNING_RATE, total_steps=steps, pct_start=0.15
    )
    for step in range(steps):
        batch = batches.draw()
        with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
            embeddings, events, faults = network(batch.spectra)
        loss = _text_loss(embeddings, batch, texts) + 2 * _known_loss(events, batch.events)
        loss = loss + _known_loss(faults, _fault_targets(batch))
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimiser.step()
        schedule.step()
        progress((step + 1) / steps)
    trained: Network = network.eval()
    return trained


def contrastive_loss(audio: Tensor, reports: Tensor, matches: Tensor) -> Tensor:
    """CLIP's loss, but every report of the same findings counts as a match."""
    logits = audio @ reports.T / TEMPERATURE
    targets = matches / matches.sum(1, keepdim=True)
    both = functional.cross_entropy(logits, targets) + functional.cross_entropy(logits.T, targets)
    return both / 2


def _text_loss(embeddings: Tensor, batch: Batch, texts: Texts) -> Tensor:
    labelled = {row: r.facts for row, r in enumerate(batch.recordings) if r and r.facts}
    if not labelled:
        return embeddings.sum() * 0
    findings = [tuple(map(facts.get, _MAIN_GROUPS)) for facts in labelled.values()]
    matches = torch.tensor([[float(a == b) for a in findings] for b in findings])
    reports = torch.stack([texts.report(facts) for facts in labelled.values()])
    loss = contrastive_loss(embeddings[list(labelled)], reports, matches)
    # A batch seldom holds two reports that differ in one descriptor, so these are set side by side.
    for name, group in texts.groups.items():
        options = list(group.options)
        known = {r: options.index(f[name]) for r, f in labelled.items() if f.get(name) in options}
        if known:
            logits = embeddings[list(known)] @ texts.options[name].T / TEMPERATURE
            truth = torch.tensor(list(known.values()))
            total = functional.cross_entropy(logits, truth, reduction="sum", label_smoothing=0.05)
            loss = loss + 0.5 * total / len(labelled)
    return loss


def _fault_targets(batch: Batch) -> Tensor:
    return torch.tensor(
        [(0.0, float(not r.facts)) if r else (1.0, UNKNOWN) for r in batch.recordings]
    )


def _known_loss(logits: Tensor, targets: Tensor) -> Tensor:
    known = targets != UNKNOWN
    losses = functional.binary_cross_entropy_with_logits(
        logits[known], targets[known], reduction="none", pos_weight=torch.tensor(2.0)
    )
    return losses.sum() / max(1, len(losses))
