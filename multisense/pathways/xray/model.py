"""A trained model's folder: the locator, the input check, the readers, and their settings."""

import os
from pathlib import Path
from typing import Literal

import msgspec
import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from multisense.errors import InputError, UnsuitableError
from multisense.media.boxes import Box, turned
from multisense.media.images import Grey
from multisense.media.sides import leans_left
from multisense.message import say
from multisense.pathways.runtime import open_network
from multisense.pathways.xray import SHIPPED
from multisense.pathways.xray.lettering import without_lettering
from multisense.pathways.xray.locate import Chest, find_chest
from multisense.pathways.xray.prepare import cut, orient, square

CHECK_FILE, SETTINGS_FILE = "resnet18-check.onnx", "model.json"
LOCATOR_FILE, PROBE_FILE = "locator.onnx", "dinov2-probe.onnx"

AgeGroup = Literal["children", "adults"]
AGE_GROUPS: tuple[AgeGroup, ...] = ("children", "adults")
"""In the order of a reader's outputs."""

POSES = tuple((turns, invert) for invert in (False, True) for turns in range(4))
"""The check's classes, as the correction that each needs. One more class is "not a chest"."""
UPRIGHT, NOT_A_CHEST = 0, len(POSES)

SMALLEST_SIDE, _SMALLEST_CHEST = 112, 84
_LEAST_WHOLE, _LARGEST_RIVAL = 0.5, 0.5


class Head(Struct, frozen=True, kw_only=True):
    """One age group's calibration and threshold, from validation films."""

    slope: float
    offset: float
    threshold: float
    from_months: float
    under_months: float | None
    weights: dict[str, float] = {}
    """Of each reader's logit, by its file. Without any, the group's own ResNet reads alone."""

    def score(self, logit: float) -> float:
        return float(0.5 + 0.5 * np.tanh((self.slope * logit + self.offset) / 2))

    def covers(self, age_months: float) -> bool:
        return self.from_months <= age_months < (self.under_months or np.inf)


class Settings(Struct, frozen=True, kw_only=True):
    name: str
    heads: dict[AgeGroup, Head]
    least_upright: float
    """The check's probability of an upright frontal chest, under which an image is refused."""
    farthest: float
    """The distance from the training films' features, over which an image is refused."""


class View(Struct, frozen=True):
    """What was done to the image before it was scored: cut to the box, then turned and inverted."""

    box: Box
    turns: int = 0
    invert: bool = False


class Admitted(Struct, frozen=True):
    film: Grey
    """The square to score."""
    view: View
    grown: float
    """From 0, a young child's chest, to 1, an adult's."""


class Reading(Struct, frozen=True):
    score: float
    heat: NDArray[np.float32]
    """The class-activation map, from 0 to 1."""


def reader_file(group: AgeGroup) -> str:
    return f"resnet18-{group}.onnx"


def nearest_group(age_months: float) -> AgeGroup:
    return "children" if age_months < 120 else "adults"


class Network:
    """One ONNX file. It takes one grey image; threads may share it."""

    def __init__(self, path: Path) -> None:
        self._session = open_network(path, threads=min(2, os.cpu_count() or 1))

    def __call__(self, film: Grey) -> list[NDArray[np.float32]]:
        outputs = self._session.run(None, {"film": film.astype(np.float32)[None, None]})
        return [output[0] for output in outputs]


class Model:
    def __init__(self, folder: Path) -> None:
        try:
            self.settings = msgspec.json.decode(
                (folder / SETTINGS_FILE).read_bytes(), type=Settings
            )
            self._locator = open_locator(folder)
            self._check = Network(folder / CHECK_FILE)
            files = {file for group in self.settings.heads for file in self._weights(group)}
            self._readers = {file: Network(folder / file) for file in files}
        except Exception as error:  # onnxruntime's errors share no base class.
            raise InputError(f"{folder} holds no usable X-ray model: {error}") from error

    def admit(self, grey: Grey) -> Admitted:
        """The chest, upright and with white bones. Raises the reason if it cannot be judged."""
        if max(grey.shape) < SMALLEST_SIDE:
            raise _too_small()
        pose = UPRIGHT
        chest, crop, poses, distance = self._examined(grey)
        if poses.argmax() not in (UPRIGHT, NOT_A_CHEST):
            pose = int(poses.argmax())
            chest, crop, poses, distance = self._examined(orient(grey, *POSES[pose]))
        if poses[UPRIGHT] < self.settings.least_upright or distance > self.settings.farthest:
            raise _not_a_chest()
        if max(crop.shape) < _SMALLEST_CHEST:
            raise _too_small()
        if chest.rival > _LARGEST_RIVAL:
            raise UnsuitableError(say("The picture shows several films. Crop it to one."))
        if chest.whole < _LEAST_WHOLE:
            raise UnsuitableError(
                say("Part of the chest is cut off. Use a frontal picture of both whole lungs.")
            )
        turns, invert = POSES[pose]
        view = View(turned(chest.frame, -turns), turns, invert)
        return Admitted(_for_readers(crop), view, chest.grown)

    def read(self, film: Grey, group: AgeGroup) -> Reading:
        cells = sum(
            weight * both_ways(self._readers[file], film)[AGE_GROUPS.index(group)]
            for file, weight in self._weights(group).items()
        )
        score = self.settings.heads[group].score(float(np.mean(cells)))
        # The hottest cell is as hot as the score, so that a clear film shows no hot spot.
        above = (cells - np.median(cells)).clip(0)
        return Reading(score, above * (score / (above.max() or 1)))

    def group_for(self, age_months: float) -> AgeGroup:
        group = nearest_group(age_months)
        return group if group in self.settings.heads else next(iter(self.settings.heads))

    def _weights(self, group: AgeGroup) -> dict[str, float]:
        return self.settings.heads[group].weights or {reader_file(group): 1}

    def _examined(self, grey: Grey) -> tuple[Chest, Grey, NDArray[np.float32], float]:
        """The chest, its crop, and the check's poses and distance for that."""
        chest = find_chest(self._locator, grey)
        if chest is None or (crop := cut(grey, chest.frame)).std() < 2:
            raise _not_a_chest()
        poses, distance = self._check(square(crop))
        return chest, crop, poses, float(distance)


def open_locator(folder: Path) -> Network:
    """The folder's own or, since `train xray` makes none, the shipped one."""
    return Network((folder if (folder / LOCATOR_FILE).exists() else SHIPPED) / LOCATOR_FILE)


def both_ways(reader: Network, film: Grey) -> NDArray[np.float32]:
    """Each age group's map, averaged with the mirror image's: mirroring then changes no score."""
    return (reader(film)[0] + reader(film[:, ::-1])[0][..., ::-1]) / 2


def _for_readers(crop: Grey) -> Grey:
    if leans_left(crop):
        return _for_readers(crop[:, ::-1])[:, ::-1]
    return square(without_lettering(crop))


def _too_small() -> UnsuitableError:
    return UnsuitableError(say("The image is too small to judge. Use the original file."))


def _not_a_chest() -> UnsuitableError:
    return UnsuitableError(
        say(
            "This does not look like a frontal chest X-ray. "
            "Use a picture of both whole lungs, and crop away what is around the film."
        )
    )
