"""One task by the study's Algorithm 1, and its ablation by stream."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import torch
from sklearn.metrics import roc_curve
from torch.nn.functional import binary_cross_entropy_with_logits

from multisense.pathways.voice.cascade import Floats
from multisense.research.metrics import auroc
from multisense.research.voice.corpus import Corpus
from multisense.research.voice.network import Effort, Fitted, Fold, Loss, Setting, fit, predict
from multisense.research.voice.splits import Split
from multisense.research.voice.tasks import Labels
from multisense.site.audit.cohort import FOLDS


class Trainer(NamedTuple):
    corpus: Corpus
    effort: Effort
    seed: int
    tick: Callable[[], object]
    """Called after each run of training."""

    def run(self, fold: Fold, loss: Loss, setting: Setting, outputs: int = 1) -> Fitted:
        fitted = fit(fold, loss, outputs, setting, self.effort, self.seed)
        self.tick()
        return fitted

    def select(self, split: Split, loss: Loss, outputs: int = 1) -> tuple[Fitted, int]:
        """Sweep on the first fold, train the winner on the others, and keep the best fold."""
        first = Fold(self.corpus, *split.fold(0))
        swept = (self.run(first, loss, setting, outputs) for setting in self.effort.grid)
        runs = [min(swept, key=lambda run: run.loss)]
        del first
        for number in range(1, FOLDS):
            runs.append(
                self.run(Fold(self.corpus, *split.fold(number)), loss, runs[0].setting, outputs)
            )
        best = int(np.argmin([run.loss for run in runs]))
        return runs[best], best


def train_task(trainer: Trainer, task: str, split: Split) -> tuple[Fitted, float]:
    """The network and its threshold. The test rows are not touched."""
    labels = trainer.corpus.labels[task]
    fitted, fold = trainer.select(split, _binary_loss(labels))
    develop = split.fold(fold)[1]
    return fitted, youden(labels[develop], predict(fitted.network, trainer.corpus, develop)[:, 0])


def youden(labels: Labels, scores: Floats) -> float:
    false, true, thresholds = roc_curve(labels, scores)
    return float(thresholds[1:][np.argmax((true - false)[1:])])


def subsets(corpus: Corpus) -> dict[str, list[str]]:
    names = list(corpus.streams)
    alone = {f"only {name}": [name] for name in names}
    without = {f"without {name}": [other for other in names if other != name] for name in names}
    return {"all": names} | (alone | without if len(names) > 1 else {})


def ablate(trainer: Trainer, task: str, split: Split, setting: Setting) -> dict[str, float]:
    """The test AUROC of each subset of the streams, trained on a single fold."""
    corpus, labels = trainer.corpus, trainer.corpus.labels[task]
    found = {}
    for name, streams in subsets(corpus).items():
        columns = corpus.columns(streams)
        fitted = trainer.run(Fold(corpus, *split.fold(0), columns), _binary_loss(labels), setting)
        found[name] = auroc(
            labels[split.test], predict(fitted.network, corpus, split.test, columns)
        )
    return found


def _binary_loss(labels: Labels) -> Loss:
    targets = torch.from_numpy(labels).float()
    return lambda logits, rows: binary_cross_entropy_with_logits(logits[:, 0], targets[rows])
