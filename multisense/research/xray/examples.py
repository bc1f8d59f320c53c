"""Films as tensors: the squares, what each output should say, and how often each film is drawn."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from multisense.media.boxes import Box
from multisense.media.images import Grey
from multisense.pathways.xray import prepare
from multisense.pathways.xray.locate import find_chest
from multisense.pathways.xray.model import AGE_GROUPS, Network
from multisense.research.xray.domains import Domain, clean
from multisense.research.xray.films import NORMAL, OTHER_OPACITY, PNEUMONIA, Film

FINDINGS = (
    *("Atelectasis", "Cardiomegaly", "Consolidation", "Edema", "Effusion", "Infiltration"),
    *("Mass", "Nodule", "Pneumothorax"),
)
"""ChestX-ray14's commoner findings. They are extra outputs in training only."""
OUTPUTS = len(AGE_GROUPS) + len(FINDINGS)
MASK_SIDE = 14

_OPACITY_BOXES = ("Pneumonia", "Infiltrate")
_LOOKS_ALIKE = {"Atelectasis", "Edema", "Effusion"}
_OTHER_GROUP_WEIGHT = 0.15


@dataclass(frozen=True)
class Examples:
    films: Sequence[Film]
    squares: Tensor
    """8-bit, (films, 1, side, side)."""
    boxes: Sequence[Box]
    """The part of each film that its square shows."""
    shapes: NDArray[np.float64]
    """Each film's width over its height."""

    @classmethod
    def load(
        cls, films: Sequence[Film], domain: Domain = clean, locator: Network | None = None
    ) -> Self:
        """Each film without its plain borders or, with `locator`, framed as in a screening."""

        def one(number: int) -> tuple[Grey, Box, float]:
            original = films[number].pixels()
            grey = domain(original, np.random.default_rng(number))
            chest = find_chest(locator, grey) if locator else None
            box = chest.frame if chest else prepare.content_box(grey)
            shape = original.shape[1] / original.shape[0]
            return prepare.square(prepare.cut(grey, box)), box, shape

        with ThreadPoolExecutor(4) as pool:
            squares, boxes, shapes = zip(*pool.map(one, range(len(films))), strict=True)
        return cls(films, torch.from_numpy(np.stack(squares))[:, None], boxes, np.array(shapes))

    def where(self, wanted: Callable[[Film], bool]) -> NDArray[np.bool_]:
        return np.array([wanted(film) for film in self.films])

    def targets(self) -> tuple[Tensor, Tensor]:
        """Each output's target and its weight in the loss, (films, outputs).

        An age group's head learns a little from the other group, so that it has met films from a
        second hospital.
        """
        targets = [
            [_pneumonia_target(film)] * len(AGE_GROUPS) + [f in film.findings for f in FINDINGS]
            for film in self.films
        ]
        weights = [
            [1 if group == film.group else _OTHER_GROUP_WEIGHT for group in AGE_GROUPS]
            + [2 / len(FINDINGS) * bool(film.row.get("findings"))] * len(FINDINGS)
            for film in self.films
        ]
        return torch.tensor(targets).float(), torch.tensor(weights).float()

    def masks(self) -> Tensor:
        """Where radiologists drew boxes, (films, outputs, side, side). Most films have none."""
        masks = torch.zeros(len(self.films), OUTPUTS, MASK_SIDE, MASK_SIDE)
        for number, (film, seen) in enumerate(zip(self.films, self.boxes, strict=True)):
            for finding, box in film.boxes:
                if finding in _OPACITY_BOXES:
                    output = AGE_GROUPS.index(film.group)
                elif finding in FINDINGS:
                    output = len(AGE_GROUPS) + FINDINGS.index(finding)
                else:
                    continue
                across = _coverage(box[0], box[2], seen[0], seen[2])
                masks[number, output] += (
                    _coverage(box[1], box[3], seen[1], seen[3])[:, None] * across
                )
        return masks.clamp(max=1)

    def balance(self, rows: NDArray[np.bool_] | None = None) -> NDArray[np.float64]:
        """Weights under which a film's shape, view and encoding say less about its label.

        In the children's films, wide ones are nearly all pneumonia; in the adults', AP films are.
        Each class of each age group weighs 1 in all. Films outside `rows` weigh nothing.
        """
        weights = np.zeros(len(self.films))
        ill = self.where(lambda film: _pneumonia_target(film) >= 0.5)
        groups = np.array([film.group for film in self.films])
        visits = Counter(film.patient for film in self.films)
        for group in AGE_GROUPS:
            own = np.flatnonzero((groups == group) & (True if rows is None else rows))
            if not len(own):
                continue
            films, shapes = [self.films[number] for number in own.tolist()], self.shapes[own]
            weights[own] = [visits[film.patient] ** -0.5 for film in films]
            for strata in (
                np.digitize(shapes, np.quantile(shapes, [0.2, 0.4, 0.6, 0.8])).tolist(),
                [(film.row.get("view"), film.row.get("original_jpeg_quality")) for film in films],
            ):
                cells = list(zip(strata, ill[own], strict=True))
                sizes, alike = Counter(strata), Counter(cells)
                weights[own] /= [alike[cell] / sizes[cell[0]] + 0.05 for cell in cells]
            for same in (own[ill[own]], own[~ill[own]]):
                weights[same] /= weights[same].sum()
        return weights


def is_normal_or_pneumonia(film: Film) -> bool:
    return film.label in (NORMAL, PNEUMONIA)


def stacked(examples: Iterable[Examples]) -> Tensor:
    return torch.cat([each.squares for each in examples])


def _pneumonia_target(film: Film) -> float:
    """Films with other findings come from the same years as the pneumonia films, and the normal
    ones mostly do not. As graded examples, they keep the year from standing in for the label."""
    if film.label == PNEUMONIA:
        return 0.98
    if film.label == NORMAL:
        return 0.02
    if film.label == OTHER_OPACITY:
        return 0.8
    return 0.45 if _LOOKS_ALIKE.intersection(film.findings) else 0.15


def _coverage(start: float, end: float, seen_start: float, seen_end: float) -> Tensor:
    edges = torch.linspace(seen_start, seen_end, MASK_SIDE + 1)
    return edges.clamp(start, end).diff() / edges.diff()
