"""Trains the locator: where the chest and the film are, whether the chest is whole, and its age."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from multisense.errors import InputError
from multisense.media.images import Grey
from multisense.pathways.xray.model import LOCATOR_FILE
from multisense.research.xray import augment
from multisense.research.xray.export import export_locator
from multisense.research.xray.films import Film, may_train_on
from multisense.research.xray.loop import DEVICE, Report, Stage, fast_floats, fit, on_device
from multisense.research.xray.networks import Backbone, Dino, standardised
from multisense.research.xray.outlines import carried_over, chest_mask, drawn_outline
from multisense.research.xray.recipe import Recipe
from multisense.research.xray.scenes import Scene, empty_scene, scene

BATCH = 32
_EMPTY = 2
_STEPS_PER_EPOCH = 50


class Outlined(NamedTuple):
    film: Grey
    chest: Grey
    grown: float
    """0 for a young child, 1 for an adult."""


class Locator(nn.Module):
    """ResNet-18 without its last stage. Gives two quarter-size masks and two logits."""

    def __init__(self, weights: str) -> None:
        super().__init__()
        backbone = Backbone(weights)
        self.early, self.middle = backbone.early, backbone.middle
        self.sideways = nn.ModuleList(nn.Conv2d(width, 48, 1) for width in (256, 128, 64))
        self.blends = nn.ModuleList(
            nn.Sequential(
                nn.Conv2d(48, 48, 3, padding=1, bias=False), nn.BatchNorm2d(48), nn.ReLU()
            )
            for _ in self.sideways
        )
        self.masks, self.facts = nn.Conv2d(48, 2, 1), nn.Linear(256, 2)

    def forward(self, pictures: Tensor) -> tuple[Tensor, Tensor]:
        fine = self.early[:-1](standardised(pictures))
        coarser = self.early[-1](fine)
        deep = self.middle(coarser)
        merged = self.blends[0](self.sideways[0](deep))
        for level, features in enumerate((coarser, fine), 1):
            larger = functional.interpolate(merged, scale_factor=2)
            merged = self.blends[level](larger + self.sideways[level](features))
        return self.masks(merged), self.facts(deep.mean((2, 3)))


def train(
    films: Sequence[Film],
    outlines: Path,
    not_chests: Sequence[Film],
    out: Path,
    recipe: Recipe,
    report: Report,
) -> Path:
    """Writes the locator into `out`, and returns its file."""
    clutter = [film.pixels() for film in not_chests if may_train_on(film)]
    if not clutter:
        raise InputError("None of the wrong images has a licence that allows training.")
    outlined = _outlined([f for f in films if f.split == "train"], outlines, recipe, report)
    stage = Stage(
        name="Locator",
        checkpoint=out / "checkpoints/locator.pt",
        identity=repr((len(outlined), len(clutter), recipe)),
        seed=recipe.seed,
        epochs=recipe.locator_epochs,
        steps_per_epoch=_STEPS_PER_EPOCH,
        report=report,
    )
    locator = _fitted(stage, recipe.backbone, outlined, clutter)
    torch.manual_seed(recipe.seed)
    pictures = torch.cat([photographed(draw(outlined, clutter)[0]) for _ in range(8)])
    export_locator(locator, pictures.cpu(), out / LOCATOR_FILE)
    return out / LOCATOR_FILE


def _outlined(
    films: Sequence[Film], folder: Path, recipe: Recipe, report: Report
) -> list[Outlined]:
    """The films that have a drawn outline, and one film of each adult who has none."""
    masks = [(film, drawn_outline(folder, film.row.get("file", ""))) for film in films]
    drawn = [(film, film.pixels(), mask) for film, mask in masks if mask is not None]
    if not drawn:
        raise InputError(f"{folder} has no PNG mask that is named as a training film is.")
    adults = {film.patient: film for film, mask in masks if mask is None and film.group == "adults"}
    pixels = [film.pixels() for film in adults.values()]
    made = carried_over(Dino(recipe.teacher), [each[1:] for each in drawn], pixels, report)
    return [
        Outlined(grey, chest, _grown(film))
        for film, grey, lungs in [*drawn, *zip(adults.values(), pixels, made, strict=True)]
        if (chest := chest_mask(lungs)) is not None
    ]


def _grown(film: Film) -> float:
    if film.age_months is None:
        return float(film.group == "adults")
    return float(np.interp(film.age_months, (72, 192), (0, 1)))


def _fitted(
    stage: Stage, backbone: str, films: Sequence[Outlined], clutter: Sequence[Grey]
) -> Locator:
    torch.manual_seed(stage.seed)
    locator = on_device(Locator(backbone))
    losses: list[float] = []

    def loss(done: float) -> Tensor:
        scenes, grown = draw(films, clutter)
        with fast_floats():
            masks, facts = locator(photographed(scenes))
        truth = _stacked([np.stack([s.chest, s.film]) for s in scenes]) / 255
        truth = functional.adaptive_avg_pool2d(truth, masks.shape[-1])
        wrong = functional.binary_cross_entropy_with_logits(masks.float(), truth, reduction="none")
        # A small chest matters as much as a large one.
        weights = (truth[:, 0].mean((1, 2)) + 0.05) ** -0.5
        total = ((2 * wrong[:, 0] + wrong[:, 1]).mean((1, 2)) * weights).mean()
        shown = torch.tensor([s.shown for s in scenes], device=DEVICE).float()
        close = torch.tensor([s.close for s in scenes], device=DEVICE)
        total = total + functional.binary_cross_entropy_with_logits(
            facts.float(),
            torch.stack([((shown - 0.68) / 0.24).clamp(0, 1), 0.02 + 0.96 * grown], 1),
            torch.stack([0.3 + 1.7 * close, close * shown], 1),
        )
        losses.append(total.item())
        return total

    groups = [{"params": list(locator.parameters()), "lr": 2e-3}]
    return fit(stage, locator, groups, loss, lambda _: f"loss {np.mean(losses[-100:]):.3f}")


def draw(films: Sequence[Outlined], clutter: Sequence[Grey]) -> tuple[list[Scene], Tensor]:
    """One batch, from torch's seed, and how grown each scene's patient is."""
    random = np.random.default_rng(int(torch.randint(2**31, ())))
    chosen = [films[row] for row in random.integers(len(films), size=BATCH - _EMPTY)]
    scenes = [scene(each.film, each.chest, clutter, random) for each in chosen]
    scenes += [empty_scene(clutter, random) for _ in range(_EMPTY)]
    return scenes, torch.tensor(
        [each.grown for each in chosen] + [0] * _EMPTY, device=DEVICE
    ).float()


def photographed(scenes: Sequence[Scene]) -> Tensor:
    """The pictures under another machine's processing and a camera's light, blur and noise."""
    pictures = _stacked([each.picture[None] for each in scenes])
    pictures = augment.sometimes(0.5, augment.local_contrast(pictures), pictures)
    glare = augment.smooth_field(pictures, 5).clamp(min=0) * augment.between(pictures, 0, 30)
    pictures = augment.exposure(augment.sometimes(0.3, pictures + glare, pictures))
    grain = torch.randn_like(pictures[:1]) * augment.between(pictures, -10, 10).clamp(min=0)
    return (pictures + grain).clamp(0, 255)


def _stacked(images: Sequence[Grey]) -> Tensor:
    return torch.from_numpy(np.stack(images)).to(DEVICE).float()
