"""The study's feed-forward network, and one run of training."""

from collections.abc import Callable
from copy import deepcopy
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import torch
from msgspec import Struct
from torch import Tensor, nn

from multisense.pathways.voice.cascade import Floats
from multisense.pathways.voice.model import Network, Scaler
from multisense.research.voice.corpus import Columns, Corpus, Rows

Loss = Callable[[Tensor, Tensor], Tensor]
"""The mean loss, from the logits and the corpus's rows that they are of."""

_LARGEST_BATCH = 512
_STEPS = 8
"""In an epoch, at the least, where there are few rows."""
_WEIGHT_DECAY = 0.01


class Setting(Struct, frozen=True):
    widths: tuple[int, ...]
    rate: float


class Effort(Struct, frozen=True):
    """The study gives the size of its grid and of its networks. The values are ours."""

    shapes: tuple[tuple[int, ...], ...] = (
        (128, 64),
        (256, 128),
        (256, 128, 64),
        (512, 256, 128, 64),
    )
    rates: tuple[float, ...] = (3e-4, 1e-3, 3e-3, 1e-2)
    epochs: int = 40
    patience: int = 4

    @property
    def grid(self) -> list[Setting]:
        return [Setting(widths, rate) for widths in self.shapes for rate in self.rates]


FULL = Effort()
QUICK = Effort(shapes=((128, 64),), rates=(3e-3,))


class Fitted(NamedTuple):
    network: Network
    setting: Setting
    loss: float
    """On the development rows."""


class Fold:
    """Training and development rows, standardised once by the training rows alone."""

    def __init__(
        self, corpus: Corpus, train: Rows, develop: Rows, columns: Columns = slice(None)
    ) -> None:
        self.scaler = fit_scaler(corpus, train, columns)
        self.rows = torch.from_numpy(np.concatenate([train, develop]))
        self.training = len(train)
        inputs, start = np.empty((len(self.rows), len(self.scaler.mean)), np.float32), 0
        for block in corpus.blocks(self.rows.numpy(), columns):
            inputs[start : start + len(block)] = self.scaler(block)
            start += len(block)
        self.inputs = torch.from_numpy(inputs)


def fit_scaler(corpus: Corpus, rows: Rows, columns: Columns) -> Scaler:
    sums = []
    for block in corpus.blocks(rows, columns):
        known = np.isfinite(block)
        values = np.where(known, block, 0).astype(float)
        sums.append([known.sum(axis=0), values.sum(axis=0), np.einsum("ij,ij->j", values, values)])
    count, total, squares = np.sum(sums, axis=0)
    mean, square = total / np.maximum(count, 1), squares / np.maximum(count, 1)
    deviation = np.sqrt(np.maximum(square - mean**2, 0))
    # A feature that never varied in training can tell nothing later.
    deviation[deviation <= 1e-6 * np.abs(mean)] = np.inf
    return Scaler(mean.astype(np.float32), deviation.astype(np.float32))


class HalfDropout(nn.Module):
    """`nn.Dropout(0.5)` with eight choices from each random number: far quicker on a CPU."""

    def forward(self, values: Tensor) -> Tensor:
        if not self.training:
            return values
        random = torch.randint(-(2**63), 2**63 - 1, (-(-values.numel() // 8),)).view(torch.uint8)
        return values * (random[: values.numel()].view_as(values) & 2)


def build(inputs: int, widths: tuple[int, ...], outputs: int) -> nn.Sequential:
    layers: list[nn.Module] = []
    for before, after in pairwise((inputs, *widths)):
        layers += [nn.Linear(before, after), nn.BatchNorm1d(after), nn.GELU(), HalfDropout()]
    return nn.Sequential(*layers, nn.Linear(widths[-1], outputs))


def fit(
    fold: Fold, loss: Loss, outputs: int, setting: Setting, effort: Effort, seed: int
) -> Fitted:
    """AdamW on a cosine schedule, keeping the epoch with the lowest development loss."""
    torch.manual_seed(seed)
    module = build(fold.inputs.shape[1], setting.widths, outputs)
    optimiser = torch.optim.AdamW(
        module.parameters(), setting.rate, weight_decay=_WEIGHT_DECAY, fused=True
    )
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, effort.epochs)
    steps = max(-(-fold.training // _LARGEST_BATCH), min(_STEPS, fold.training // 8), 1)
    best, lowest, waited = module, np.inf, 0
    for _ in range(effort.epochs):
        module.train()
        for batch in torch.randperm(fold.training).tensor_split(steps):
            optimiser.zero_grad()
            loss(module(fold.inputs.index_select(0, batch)), fold.rows[batch]).backward()
            nn.utils.clip_grad_norm_(module.parameters(), 1.0, foreach=True)
            optimiser.step()
        schedule.step()
        module.eval()
        with torch.no_grad():
            logits = torch.cat([module(x) for x in fold.inputs[fold.training :].split(4096)])
            reached = float(loss(logits, fold.rows[fold.training :]))
        if reached < lowest:
            best, lowest, waited = deepcopy(module), reached, 0
        elif (waited := waited + 1) == effort.patience:
            break
    return Fitted(export(best, fold.scaler), setting, lowest)


def export(module: nn.Sequential, scaler: Scaler) -> Network:
    linears = [layer for layer in module if isinstance(layer, nn.Linear)]
    norms = [layer for layer in module if isinstance(layer, nn.BatchNorm1d)]
    folded = [*map(nn.utils.fuse_linear_bn_eval, linears, norms), linears[-1]]
    return Network(scaler, [(f.weight.detach().numpy(), f.bias.detach().numpy()) for f in folded])


def predict(network: Network, corpus: Corpus, rows: Rows, columns: Columns = slice(None)) -> Floats:
    return np.concatenate([network(block) for block in corpus.blocks(rows, columns)])
