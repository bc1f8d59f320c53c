"""A trained model's folder: the input check, a reader for each age group, and their settings."""

import os
from pathlib import Path
from typing import Literal

import msgspec
import numpy as np
import onnxruntime
from msgspec import Struct
from numpy.typing import NDArray

from multisense.errors import InputError, UnsuitableError
from multisense.media.boxes import Box
from multisense.media.images import Grey
from multisense.message import say
from multisense.pathways.xray.prepare import content_box, cut, orient, square

CHECK_FILE, SETTINGS_FILE = "resnet18-check.onnx", "model.json"

AgeGroup = Literal["children", "adults"]
AGE_GROUPS: tuple[AgeGroup, ...] = ("children", "adults")
"""In the order of a reader's outputs."""

POSES = tuple((turns, invert) for invert in (False, True) for turns in range(4))
"""The check's classes, as the correction that each needs. One more class is "not a chest"."""
UPRIGHT, NOT_A_CHEST = 0, len(POSES)

SMALLEST_SIDE = 112


class Head(Struct, frozen=True, kw_only=True):
    """One age group's calibration and threshold, from validation films."""

    slope: float
    offset: float
    threshold: float
    from_months: float
    under_months: float | None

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


class Reading(Struct, frozen=True):
    score: float
    heat: NDArray[np.float32]
    """The class-activation map, from 0 to 1."""


def reader_file(group: AgeGroup) -> str:
    return f"resnet18-{group}.onnx"


def nearest_group(age_months: float) -> AgeGroup:
    return "children" if age_months < 120 else "adults"


class Network:
    """One ONNX file. It takes a `prepare.square`; threads may share it."""

    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = min(2, os.cpu_count() or 1)
        # Spinning threads would take the cores from decoding and from the other pathways.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(
            str(path), options, providers=["CPUExecutionProvider"]
        )

    def __call__(self, film: Grey) -> list[NDArray[np.float32]]:
        outputs = self._session.run(None, {"film": film.astype(np.float32)[None, None]})
        return [output[0] for output in outputs]


class Model:
    def __init__(self, folder: Path) -> None:
        try:
            self.settings = msgspec.json.decode(
                (folder / SETTINGS_FILE).read_bytes(), type=Settings
            )
            self._check = Network(folder / CHECK_FILE)
            self._readers = {g: Network(folder / reader_file(g)) for g in self.settings.heads}
        except Exception as error:  # onnxruntime's errors share no base class.
            raise InputError(f"{folder} holds no usable X-ray model: {error}") from error

    def admit(self, grey: Grey) -> tuple[Grey, View]:
        """The square to score, upright and with white bones; or the reason for refusing."""
        box = content_box(grey)
        content = cut(grey, box)
        film = square(content)
        if max(content.shape) < SMALLEST_SIDE <= max(grey.shape) or film.std() < 2:
            raise _not_a_chest()
        if max(content.shape) < SMALLEST_SIDE:
            raise UnsuitableError(say("The image is too small to judge. Use the original file."))
        poses, distance = self._check(film)
        pose = int(poses.argmax())
        view = View(box)
        if pose not in (UPRIGHT, NOT_A_CHEST):
            view = View(box, *POSES[pose])
            film = square(orient(content, view.turns, view.invert))
            poses, distance = self._check(film)
        if not (
            poses[UPRIGHT] >= self.settings.least_upright and distance <= self.settings.farthest
        ):
            raise _not_a_chest()
        return film, view

    def read(self, film: Grey, group: AgeGroup) -> Reading:
        head = self.settings.heads[group]
        cells = self._readers[group](film)[0][AGE_GROUPS.index(group)]
        score = head.score(float(cells.mean()))
        # The hottest cell is as hot as the score, so that a clear film shows no hot spot.
        above = (cells - np.median(cells)).clip(0)
        return Reading(score, above * (score / (above.max() or 1)))

    def group_for(self, age_months: float) -> AgeGroup:
        group = nearest_group(age_months)
        return group if group in self.settings.heads else next(iter(self.settings.heads))


def _not_a_chest() -> UnsuitableError:
    return UnsuitableError(
        say(
            "This does not look like a frontal chest X-ray. "
            "If it is one, crop it to the chest and try again."
        )
    )
