"""Each labelled recording as the classifier and its baselines see it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from multisense.errors import InputError
from multisense.media.spectrum import RATE, Floats
from multisense.pathways.cough.classifier import window_features
from multisense.pathways.cough.detector import CoughWindow, Detector, frames_of
from multisense.research.cough.datasets import Clip, decoded
from multisense.worker import Progress, ignore_progress

FEWEST_PEOPLE = 10
"""In each class, for a source to be learnt from."""


class Case(NamedTuple):
    clip: Clip
    features: Floats
    """What screening gives the classifier: a row for each window with a cough."""
    length_and_level: Floats
    background: Floats
    """The encoder's mean outside the coughs."""


def read_cases(
    clips: Sequence[Clip],
    detector: Detector,
    left_out: Counter[str],
    *,
    progress: Progress = ignore_progress,
) -> list[Case]:
    cases = []
    for clip, samples in decoded([c for c in clips if c.abnormal is not None], left_out, progress):
        if case := case_of(clip, samples, detector):
            cases.append(case)
        else:
            left_out["No cough was heard"] += 1
    if not cases:
        raise InputError("No usable cough is labelled normal or abnormal.")
    return cases


def case_of(clip: Clip, samples: Floats, detector: Detector) -> Case | None:
    """The recording's features, or None if no cough is heard."""
    heard = detector.find_coughs(samples)
    if not heard:
        return None
    size = np.log([len(samples) / RATE, np.abs(samples).max(), samples.std()], dtype=np.float32)
    return Case(clip, window_features(heard), size, _background(heard))


def labels_of(cases: Sequence[Case]) -> NDArray[np.int_]:
    return np.array([case.clip.abnormal for case in cases], dtype=int)


def by_source(cases: Sequence[Case]) -> dict[str, list[Case]]:
    sources = sorted({case.clip.source for case in cases})
    return {source: [case for case in cases if case.clip.source == source] for source in sources}


def learnable(cases: Sequence[Case]) -> dict[str, list[Case]]:
    """The cases of each source that has enough people in both classes."""

    def people(own: Sequence[Case], abnormal: bool) -> int:
        return len({case.clip.subject for case in own if case.clip.abnormal is abnormal})

    return {
        source: own
        for source, own in by_source(cases).items()
        if min(people(own, False), people(own, True)) >= FEWEST_PEOPLE
    }


def _background(heard: Sequence[CoughWindow]) -> Floats:
    parts = []
    for each in heard:
        outside = np.ones(each.states.shape[1], dtype=bool)
        for cough in each.coughs:
            outside[frames_of(cough, each.start)] = False
        parts.append(each.states[:, outside])
    frames = np.concatenate(parts, axis=1)
    mean: Floats = frames.sum(axis=1).ravel() / max(frames.shape[1], 1)
    return mean
