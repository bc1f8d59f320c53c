"""Each labelled recording as the classifier and its baselines see it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from multisense.errors import InputError
from multisense.pathways.cough.classifier import describe
from multisense.pathways.cough.detector import Detector, Heard, frames_of
from multisense.pathways.cough.features import paper_features
from multisense.pathways.cough.spectrum import RATE, Floats, peak_normalised
from multisense.research.cough.channels import narrowed, rerecorded
from multisense.research.cough.datasets import Clip, decoded
from multisense.worker import Progress, ignore_progress


class Case(NamedTuple):
    clip: Clip
    vector: Floats
    """What screening gives the classifier."""
    rerecorded: Floats | None
    """The same through a simulated other microphone, if a cough is still heard."""
    narrowed: Floats | None
    """The same at a telephone's bandwidth."""
    paper_windows: Floats
    """The paper's features of each whole 2 s of the recording; a shorter one is padded."""
    length_and_level: Floats
    background: Floats
    """The encoder's mean outside the coughs."""


def read_cases(
    clips: Sequence[Clip],
    detector: Detector,
    left_out: Counter[str],
    *,
    seed: int = 0,
    progress: Progress = ignore_progress,
) -> list[Case]:
    chance = np.random.default_rng(seed)
    cases = []
    for clip, samples in decoded([c for c in clips if c.abnormal is not None], left_out, progress):
        if case := case_of(clip, samples, detector, chance):
            cases.append(case)
        else:
            left_out["No cough was heard"] += 1
    if not cases:
        raise InputError("No usable cough is labelled normal or abnormal.")
    return cases


def case_of(
    clip: Clip, samples: Floats, detector: Detector, chance: np.random.Generator
) -> Case | None:
    """None if no cough is heard."""
    heard = detector.listen(samples)
    if not heard:
        return None
    altered = [detector.listen(alter(samples, chance)) for alter in (rerecorded, narrowed)]
    elsewhere, narrow = (describe(again) if again else None for again in altered)
    size = np.log([len(samples) / RATE, np.abs(samples).max(), samples.std()], dtype=np.float32)
    baselines = _paper_windows(samples), size, _background(heard)
    return Case(clip, describe(heard), elsewhere, narrow, *baselines)


def labels_of(cases: Sequence[Case]) -> NDArray[np.int_]:
    return np.array([case.clip.abnormal for case in cases], dtype=int)


def by_source(cases: Sequence[Case]) -> dict[str, list[Case]]:
    sources = sorted({case.clip.source for case in cases})
    return {source: [case for case in cases if case.clip.source == source] for source in sources}


def people_in_smaller_class(cases: Sequence[Case]) -> int:
    return min(
        len({case.clip.subject for case in cases if case.clip.abnormal is abnormal})
        for abnormal in (False, True)
    )


def _paper_windows(samples: Floats) -> Floats:
    size = 2 * RATE
    samples = np.pad(samples, (0, max(0, size - len(samples))))
    whole = samples[: len(samples) // size * size].reshape(-1, size)
    return np.array([paper_features(peak_normalised(window)) for window in whole])


def _background(heard: Sequence[Heard]) -> Floats:
    parts = []
    for each in heard:
        outside = np.ones(each.states.shape[1], dtype=bool)
        for cough in each.coughs:
            outside[frames_of(cough, each.start)] = False
        parts.append(each.states[:, outside])
    frames = np.concatenate(parts, axis=1)
    mean: Floats = frames.sum(axis=1).ravel() / max(frames.shape[1], 1)
    return mean
