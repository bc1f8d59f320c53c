"""Random, altered excerpts of the recordings, each with what is known about it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from multisense.media.spectrum import Floats
from multisense.pathways.lung.spectra import BANDS, FRAMES_PER_SECOND
from multisense.research.lung.datasets import Recording
from multisense.research.lung.network import STRIDE

FRAMES = 576
UNKNOWN = -1.0
_RECORDINGS, _OTHERS = 14, 2


class Example(NamedTuple):
    spectra: Floats
    recording: Recording | None
    """None for a sound that is no lung sound."""


class Batch(NamedTuple):
    spectra: Tensor
    events: Tensor
    """Crackles and wheeze by frame: 1, 0 or `UNKNOWN`."""
    recordings: list[Recording | None]


class Batches:
    def __init__(self, examples: Sequence[Example], seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self._lungs = [each for each in examples if each.recording]
        self._others = [each for each in examples if not each.recording]
        kinds = [_kind(each.recording) for each in self._lungs if each.recording]
        self._clear = [e for e, kind in zip(self._lungs, kinds, strict=True) if kind[1] == "clear"]
        counts = Counter(kinds)
        # Rare findings and small data sets are drawn more often, but not as often as the rest.
        odds = np.array([counts[kind] ** -0.5 * (1 if kind[1] else 0.6) for kind in kinds])
        self._odds = odds / odds.sum()

    def draw(self) -> Batch:
        chosen = self._random.choice(len(self._lungs), _RECORDINGS, p=self._odds)
        examples = [self._lungs[index] for index in chosen]
        examples += [self._any(self._others) for _ in range(_OTHERS)]
        spectra, events = zip(*map(self._altered, examples), strict=True)
        return Batch(torch.stack(spectra), torch.stack(events), [e.recording for e in examples])

    def _any(self, examples: Sequence[Example]) -> Example:
        return examples[int(self._random.integers(len(examples)))]

    def _altered(self, example: Example) -> tuple[Tensor, Tensor]:
        random, recording = self._random, example.recording
        spectra, seconds = self._excerpt(example)
        if recording and recording.facts and self._clear and random.random() < 0.5:
            # Another chest, often through another stethoscope, as background.
            background = self._excerpt(self._any(self._clear))[0]
            background += spectra.mean() - background.mean() - random.uniform(3, 18)
            spectra = _together(spectra, background)
        if random.random() < 0.3:
            hiss = torch.randn(spectra.shape) * 3 + spectra.mean() + self._curve(6)
            spectra = _together(spectra, hiss - random.uniform(0, 15))
        spectra = spectra + self._curve(6)
        if not recording and random.random() < 0.5:
            # Muffled, so that a lack of treble is not taken as proof of a chest.
            spectra = spectra - torch.linspace(0, random.uniform(0, 40), BANDS)[:, None]
        low, width = random.integers(BANDS), random.integers(8)
        spectra[:, low : low + width] = spectra[:, low : low + width].mean(2, keepdim=True)
        return spectra, _event_targets(recording, seconds[STRIDE // 2 :: STRIDE])

    def _excerpt(self, example: Example) -> tuple[Tensor, Floats]:
        """Stretched in time and pitch, around an added sound if one is marked; and its times."""
        random, length = self._random, example.spectra.shape[2]
        span = round(FRAMES * np.exp(random.uniform(-0.25, 0.25)))
        start = random.integers(max(1, length - span))
        events = example.recording.events if example.recording else ()
        if added := [event for event in events if event.kind != "normal"]:
            event = added[random.integers(len(added))]
            middle = (event.start_s + event.end_s) / 2 * FRAMES_PER_SECOND
            start = np.clip(middle - random.uniform(0.1, 0.9) * span, 0, max(0, length - span))
        frames = (int(start) + np.arange(FRAMES) * span // FRAMES) % length
        bands = np.arange(BANDS) * np.exp(random.uniform(-0.12, 0.12)) + random.uniform(-1, 1)
        rows = np.rint(bands).astype(int).clip(0, BANDS - 1)
        excerpt = torch.from_numpy(example.spectra[:, rows].take(frames, axis=2))
        return excerpt, (frames / FRAMES_PER_SECOND).astype(np.float32)

    def _curve(self, decibels: float) -> Tensor:
        """A smooth frequency response."""
        knots = torch.tensor(self._random.normal(0, decibels, (1, 1, 5)), dtype=torch.float32)
        return functional.interpolate(knots, BANDS, mode="linear", align_corners=True)[0].T


def _kind(recording: Recording) -> tuple[str | None, ...]:
    return recording.dataset, *map(recording.facts.get, ("breath", "crackles", "wheeze"))


def _together(first: Tensor, second: Tensor) -> Tensor:
    per_neper = 10 / np.log(10)
    return torch.logaddexp(first / per_neper, second / per_neper) * float(per_neper)


def _event_targets(recording: Recording | None, seconds: Floats) -> Tensor:
    """Crackles and wheeze by frame. An unmarked frame is known only if the record has none."""
    targets = np.full((len(seconds), 2), UNKNOWN, np.float32)
    if recording:
        targets[:, [recording.facts.get(name) == "absent" for name in ("crackles", "wheeze")]] = 0
        for event in recording.events:
            during = (seconds >= event.start_s) & (seconds <= event.end_s)
            targets[during] = event.crackles, event.wheeze
    return torch.from_numpy(targets)
