"""All the gates as one network, trained on where the soft cascade takes each visit."""

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, logsigmoid

from multisense.pathways.voice.cascade import AVERAGING, OVERLAY, TASKS, Floats, Routes
from multisense.research.voice.corpus import Corpus, Rows
from multisense.research.voice.network import Fitted, Loss, predict
from multisense.research.voice.separate import Trainer, youden
from multisense.research.voice.splits import Split
from multisense.research.voice.tasks import OUTSIDE, Labels
from multisense.site.audit.cohort import numbered, patient_folds


def train_joint(
    trainer: Trainer, rows: Rows, routes: Routes, overlay: list[str]
) -> tuple[Fitted, Floats]:
    """The network, and the thresholds of those tasks of the `overlay` that it learns."""
    corpus = trainer.corpus
    # Dealt out in the order of their terminals, the patients give every fold a share of each.
    folds = patient_folds(numbered(corpus.patient_of[rows]), corpus.terminals[rows], trainer.seed)  # type: ignore[arg-type]
    split = Split(rows, folds, rows[:0])
    fitted, fold = trainer.select(split, cascade_loss(corpus, rows, routes, overlay), len(TASKS))
    develop = split.fold(fold)[1]
    scores, thresholds = predict(fitted.network, corpus, develop), np.full(len(TASKS), np.inf)
    for task in overlay:
        labels, place = corpus.labels[task][develop], TASKS.index(task)
        inside = labels != OUTSIDE
        both = len(set(labels[inside])) == 2
        thresholds[place] = youden(labels[inside], scores[inside, place]) if both else 0.5
    return fitted, thresholds


def cascade_loss(corpus: Corpus, rows: Rows, routes: Routes, overlay: list[str]) -> Loss:
    """Minus `Routes.soft` at the true terminal, plus the overlay's loss. Classes weigh alike."""
    averaging, offsets, yes, no = (
        torch.tensor(array, dtype=torch.float32)
        for array in (AVERAGING, routes.offsets, routes.yes.T, routes.no.T)
    )
    terminals = torch.from_numpy(corpus.terminals).long()
    weights = torch.from_numpy(_class_weights(corpus.terminals, rows)).float()
    places = [TASKS.index(task) for task in OVERLAY.values()]
    causes = torch.tensor(
        np.column_stack([corpus.labels[t] == 1 for t in OVERLAY.values()])
    ).float()
    cause_weights = torch.tensor(
        np.column_stack(
            [_class_weights(corpus.labels[t], rows) * (t in overlay) for t in OVERLAY.values()]
        )
    ).float()

    def loss(logits: Tensor, batch: Tensor) -> Tensor:
        odds = torch.logit(logits.sigmoid() @ averaging, eps=1e-6) + offsets
        truth = terminals[batch]
        along = (logsigmoid(odds) * yes[truth] + logsigmoid(-odds) * no[truth]).sum(dim=1)
        cause = binary_cross_entropy_with_logits(
            logits[:, places], causes[batch], weight=cause_weights[batch]
        )
        return cause - (weights[batch] * along).mean()

    return loss


def _class_weights(labels: Labels, rows: Rows) -> Floats:
    """For every visit: a mean of 1 over `rows`, the same sum for each class, 0 outside them."""
    classes, counts = np.unique(labels[rows][labels[rows] != OUTSIDE], return_counts=True)
    weights = np.zeros(len(labels))
    for label, count in zip(classes, counts, strict=True):
        weights[labels == label] = len(rows) / (count * len(classes))
    return weights
