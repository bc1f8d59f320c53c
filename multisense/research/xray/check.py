"""Trains the input check: a frontal chest in one of eight poses, or something else.

Real wrong images are few, so most are made from the chests themselves. What differs from a true
film only in its anatomy teaches the check to look for two lungs and not for X-ray texture.
"""

import math

import torch
from torch import Tensor
from torch.nn import functional

from multisense.pathways.xray.model import NOT_A_CHEST, POSES, UPRIGHT
from multisense.research.xray import augment
from multisense.research.xray.augment import between, coordinates, sample_at, sometimes
from multisense.research.xray.examples import Examples
from multisense.research.xray.loop import DEVICE, Stage, fit, on_device, run, run_all
from multisense.research.xray.networks import Check
from multisense.research.xray.recipe import Recipe


def train_check(
    stage: Stage, train: Examples, validation: Examples, wrong: Tensor, recipe: Recipe
) -> Check:
    torch.manual_seed(stage.seed)
    check = on_device(Check(recipe.backbone))
    chests, wrong = train.squares.to(DEVICE), wrong.to(DEVICE)
    chances = torch.tensor(train.balance(), device=DEVICE)
    share = math.ceil(recipe.batch_size / 8)

    def some_chests(count: int) -> Tensor:
        return chests[torch.multinomial(chances, count, replacement=True)].float()

    def loss(done: float) -> Tensor:
        real = wrong[torch.randint(len(wrong), (2 * share,), device=DEVICE)].float()
        films = torch.cat(
            [
                some_chests(9 * share),
                _side_on(some_chests(3 * share)),
                _detail(some_chests(share)),
                _scrambled(some_chests(share)),
                sometimes(0.4, _detail(real), real),
            ]
        )
        films = augment.reframed(films, *augment.framing(films, widest=1.45, degrees=22))
        films = augment.in_domains(augment.marked(augment.exposure(films)))[0]
        films, poses = _posed(films)
        poses[9 * share :] = NOT_A_CHEST
        return functional.cross_entropy(run(check, films)[0], poses, label_smoothing=0.02)

    def validate(trained: Check) -> str:
        upright = run_all(trained, validation.squares).argmax(1) == UPRIGHT
        return f"{upright.float().mean():.2%} of validation films seen as upright chests"

    return fit(stage, check, [{"params": list(check.parameters()), "lr": 1e-3}], loss, validate)


def _posed(films: Tensor) -> tuple[Tensor, Tensor]:
    """Half stay as they are. The others get the opposite of one of the corrections."""
    poses = torch.randint(-len(POSES) + 2, len(POSES), (len(films),), device=films.device)
    poses = poses.clamp(min=UPRIGHT)
    posed = films
    for pose, (turns, invert) in enumerate(POSES):
        turned = films.rot90(turns, (2, 3))
        posed = torch.where(
            poses.view(-1, 1, 1, 1) == pose, 255 - turned if invert else turned, posed
        )
    return posed, poses


def _side_on(films: Tensor) -> Tensor:
    """One lung field filling the frame, with a curved spine at its edge: much as in a lateral."""

    def one_side(side: Tensor) -> Tensor:
        x, y = coordinates(films)
        bent = x + between(films, -0.3, 0.3) * y * y + between(films, -0.2, 0.2) * y
        across = side * (between(films, 0.3, 0.5) + between(films, 0.35, 0.55) * bent)
        return sample_at(films, across, y.expand(len(films), -1, -1, -1))

    side = between(films, -1, 1).sign()
    near = one_side(side)
    # The far lung shows through the near one, with the chest wall at either edge.
    far = sometimes(0.6, one_side(-side).flip(3), one_side(-side))
    both = sometimes(0.7, torch.lerp(near, far, between(films, 0.2, 0.6)), near)
    x, y = coordinates(films)
    outline = (x + between(films, -0.25, 0.25) * y * y + between(films, -0.15, 0.15)).abs()
    body = ((between(films, 0.65, 1) - outline) * between(films, 8, 30)).sigmoid()
    return sometimes(0.6, both * body, both)


def _detail(films: Tensor) -> Tensor:
    """A small part: a shoulder, the neck, some ribs, or the upper abdomen."""
    x, y = coordinates(films)
    width, height = between(films, 0.15, 0.45), between(films, 0.15, 0.45)
    part = sample_at(
        films,
        width * x + (1 - width) * between(films, -1, 1),
        height * y + (1 - height) * between(films, -1, 1),
    )
    height = between(films, 0.12, 0.22)
    return sometimes(
        0.3, sample_at(films, between(films, 0.5, 1) * x, 1 - height + height * y), part
    )


def _scrambled(films: Tensor) -> Tensor:
    """A chest melted out of shape, or blobs of a random size."""
    x, y = coordinates(films)
    cells = int(torch.randint(4, 8, ()))
    moved = (0.6 * axis + 0.5 * augment.smooth_field(films, cells) for axis in (x, y))
    blobs = augment.smooth_field(films, int(2 ** torch.empty(()).uniform_(1, 7)))
    return sometimes(
        0.3, 255 * (blobs * between(films, 0.5, 6)).sigmoid(), sample_at(films, *moved)
    )
