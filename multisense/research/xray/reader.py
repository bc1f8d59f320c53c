"""Teaches DINOv2 the labels, then ResNet-18 the labels and what DINOv2 sees in the same images."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from multisense.pathways.xray.model import AGE_GROUPS
from multisense.research.metrics import auroc
from multisense.research.xray import augment
from multisense.research.xray.examples import OUTPUTS, Examples, is_normal_or_pneumonia
from multisense.research.xray.films import PNEUMONIA
from multisense.research.xray.loop import DEVICE, Stage, fit, on_device, run, run_all
from multisense.research.xray.networks import GRID, Reader, Teacher, per_cell, reverse_gradient
from multisense.research.xray.recipe import Recipe


class Lessons:
    """Draws augmented batches from the training films, and marks a network's answers."""

    def __init__(self, train: Examples, validation: Examples, batch_size: int) -> None:
        self._squares, self._masks = train.squares.to(DEVICE), train.masks().to(DEVICE)
        self._targets, self._weights = (part.to(DEVICE) for part in train.targets())
        # The adults' films are fewer and their labels noisier: drawn as often, they are memorised.
        shares = np.where(train.where(lambda film: film.group == "adults"), 0.35, 0.65)
        self._chances = torch.tensor(train.balance() * shares, device=DEVICE)
        self._validation, self._batch_size = validation, batch_size

    def draw(self) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Films, their rows, their boxes on the heat map's grid, and their domains."""
        rows = torch.multinomial(self._chances, self._batch_size, replacement=True)
        films = self._squares[rows].float()
        x, y = augment.framing(films, widest=1.15, degrees=18)
        films = augment.reframed(augment.sometimes(0.7, augment.restyled(films), films), x, y)
        for share in (0.6, 1):
            changed = augment.exposure(augment.sometimes(0.7, augment.local_contrast(films), films))
            films = augment.sometimes(share, changed, films)
        films = augment.marked(films)
        films, domains = augment.in_domains(films)
        masks = augment.sample_at(self._masks[rows], x[..., 4::8, 4::8], y[..., 4::8, 4::8])
        return films, rows, functional.adaptive_avg_pool2d(masks, GRID), domains

    def loss(self, maps: Tensor, rows: Tensor, masks: Tensor) -> Tensor:
        wrong = functional.binary_cross_entropy_with_logits(
            maps.mean((2, 3)), self._targets[rows], self._weights[rows], reduction="sum"
        )
        # Where there is a box, the map should peak inside it.
        masks = masks.flatten(2)
        inside = masks / masks.sum(2, keepdim=True).clamp(min=0.1)
        astray = -(inside * (maps.flatten(2) / 2).log_softmax(2)).sum()
        return (wrong + 0.3 * astray) / len(maps)

    def validate(self, network: nn.Module) -> str:
        films = self._validation
        logits = run_all(network, films.squares).mean((2, 3)).cpu().numpy()
        ill = films.where(lambda film: film.label == PNEUMONIA)
        figures = []
        for output, group in enumerate(AGE_GROUPS):
            rows = films.where(is_normal_or_pneumonia) & [f.group == group for f in films.films]
            if rows.any():
                figures.append(f"{group} {auroc(ill[rows], logits[rows, output]):.4f}")
        return "validation AUROC, " + ", ".join(figures)


def train_teacher(stage: Stage, lessons: Lessons, recipe: Recipe) -> Teacher:
    torch.manual_seed(stage.seed)
    teacher = Teacher(recipe.teacher, OUTPUTS).to(DEVICE)

    def loss(done: float) -> Tensor:
        films, rows, masks, _ = lessons.draw()
        return lessons.loss(run(teacher, films)[0], rows, masks)

    return fit(stage, teacher, _slower_towards_the_input(teacher), loss, lessons.validate)


class _Pupil(nn.Module):
    """The reader with the parts that only training needs."""

    def __init__(self, backbone: str, teacher_width: int) -> None:
        super().__init__()
        self.reader = Reader(backbone, OUTPUTS)
        self.as_teacher = nn.Linear(512, teacher_width)
        self.discriminator = nn.Sequential(
            nn.Linear(512, 256), nn.ReLU(), nn.Linear(256, augment.DOMAIN_COUNT)
        )


def train_reader(stage: Stage, lessons: Lessons, recipe: Recipe, teacher: Teacher | None) -> Reader:
    torch.manual_seed(stage.seed)
    pupil = on_device(_Pupil(recipe.backbone, teacher.width if teacher else 1))

    def loss(done: float) -> Tensor:
        films, rows, masks, domains = lessons.draw()
        maps, features = run(pupil.reader, films)
        # The paper's equation 6. The reversal grows from nothing while the features settle.
        reversed_ = reverse_gradient(features.mean((2, 3)), recipe.adversarial * min(1, 4 * done))
        total = functional.cross_entropy(pupil.discriminator(reversed_), domains)
        if teacher is None:
            return total + lessons.loss(maps, rows, masks)
        with torch.no_grad():
            taught_maps, taught_features = run(teacher, films)
        logits, taught = (m[:, : len(AGE_GROUPS)].mean((2, 3)) for m in (maps, taught_maps))
        unlike = 1 - functional.cosine_similarity(
            per_cell(pupil.as_teacher, features), taught_features
        )
        return (
            total
            + 0.25 * lessons.loss(maps, rows, masks)
            + functional.smooth_l1_loss(logits, taught)
            + 0.3 * functional.smooth_l1_loss(maps, taught_maps)
            + 4 * unlike.mean()
        )

    groups = [{"params": list(pupil.parameters()), "lr": 2e-3}]
    return fit(stage, pupil, groups, loss, lambda trained: lessons.validate(trained.reader)).reader


def _slower_towards_the_input(teacher: Teacher) -> Iterator[dict[str, Any]]:
    backbone = teacher.backbone
    yield {"params": list(teacher.head.parameters()), "lr": 1e-3}
    layers = [backbone.layernorm, *reversed(backbone.encoder.layer), backbone.embeddings]
    for depth, layer in enumerate(layers):
        yield {"params": list(layer.parameters()), "lr": 1e-4 * 0.85**depth}
