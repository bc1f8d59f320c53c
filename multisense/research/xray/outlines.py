"""Where the chest is on each training film: by drawn lung outlines, or by DINOv2 taught by them.

The public outlines are of children only. A linear map from frozen DINOv2 features carries them over
to adults.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from scipy import ndimage
from torch import Tensor
from torch.nn import functional

from multisense.media.images import Grey
from multisense.pathways.xray.prepare import square
from multisense.research.xray import augment
from multisense.research.xray.loop import DEVICE, Report, fast_floats
from multisense.research.xray.networks import Dino

_TEACHING_FILMS = 512
_CELLS = 4
"""Of the mask, along the side of one DINOv2 patch."""


def drawn_outline(folder: Path, name: str) -> Grey | None:
    """The mask of the film whose manifest calls it `name`, if the folder has one."""
    path = (folder / name).with_suffix(".png")
    return np.asarray(Image.open(path).convert("L")) if path.is_file() else None


@torch.no_grad()
def carried_over(
    dino: Dino, drawn: Sequence[tuple[Grey, Grey]], films: Sequence[Grey], report: Report
) -> list[Grey]:
    """Lung masks for `films`, learnt from the pairs of a film and its mask in `drawn`."""
    torch.manual_seed(0)
    chosen = [drawn[row] for row in torch.randperm(len(drawn))[:_TEACHING_FILMS].tolist()]
    products, moments = torch.zeros(()), torch.zeros(())
    for pairs in torch.tensor(np.array([[square(f), square(m)] for f, m in chosen])).split(16):
        pairs = pairs.to(DEVICE).float()
        moved = augment.sample_at(pairs, *augment.framing(pairs, widest=1.5, degrees=8))
        features = _patches(dino, augment.exposure(moved[:, :1])).flatten(0, 1)
        masks = functional.adaptive_avg_pool2d(moved[:, 1:] / 255, dino.side * _CELLS)
        targets = functional.pixel_unshuffle(masks, _CELLS).flatten(2).mT.flatten(0, 1)
        products, moments = products + features.T @ features, moments + features.T @ targets
    ridge = 0.01 * products.diag().mean() * torch.eye(len(products), device=DEVICE)
    weights = torch.linalg.solve(products + ridge, moments)
    outlines: list[Grey] = []
    for start in range(0, len(films), 16):
        batch = torch.tensor(np.array([[square(film)] for film in films[start : start + 16]]))
        cells = (_patches(dino, batch.to(DEVICE).float()) @ weights).mT
        for mask in functional.pixel_shuffle(cells.unflatten(2, (dino.side, -1)), _CELLS):
            smooth = Image.fromarray(ndimage.gaussian_filter(mask[0].cpu().numpy(), 1))
            shape = films[len(outlines)].shape[::-1]
            outlines.append(np.uint8(255) * (np.asarray(smooth.resize(shape)) > 0.5))
        report("Outlining", len(outlines), len(films), "")
    return outlines


def chest_mask(lungs: Grey) -> Grey | None:
    """Both lungs and what lies between them; None unless there are two of a likely size."""
    labels, count = ndimage.label(lungs > 127)
    areas = np.bincount(labels.ravel())[1:]
    if count < 2 or np.sort(areas)[-2] < 0.35 * areas.max():
        return None
    both = np.isin(labels, np.argsort(areas)[-2:] + 1)
    between = (both.cumsum(1) > 0) & (both[:, ::-1].cumsum(1) > 0)[:, ::-1]
    return between.astype(np.uint8) * 255


def _patches(dino: Dino, films: Tensor) -> Tensor:
    with fast_floats():
        tokens = dino(films)
    return functional.pad(tokens[:, 1:].float(), (0, 1), value=1)
