"""Coughs and other sounds, each also altered in the same ways, as the detector sees them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from multisense.errors import InputError
from multisense.media.spectrum import RATE, STEP, Floats, peak_normalised
from multisense.pathways.cough.bursts import windows
from multisense.pathways.cough.detector import burst_features
from multisense.pathways.cough.encoder import encode, whisper_input
from multisense.research import channels
from multisense.research.cough.datasets import COUGH, Clip, decoded
from multisense.worker import Progress, ignore_progress

Version = Literal["original", "telephone", "varied", "joined"]

SYNTHETIC = "synthetic"
_LOUD_DB = -6
"""In a recording of coughs, the bursts this near the loudest are taken to be coughs."""
_EXCERPT = 10 * RATE
_VARIED_PER_KIND = 160
_HARDEST = {"sneezing": 16}
"""Varied copies of each clip, for the kinds that are most like a cough."""


class Sound(NamedTuple):
    clips: tuple[Clip, ...]
    """One, or a cough and the other sound that was joined to it."""
    version: Version
    features: NDArray[np.float16]
    """A row for each burst."""
    truth: NDArray[np.int8]
    """For each burst: 1 a cough, 0 not, -1 unknown."""


def read_sounds(
    clips: Sequence[Clip],
    left_out: Counter[str],
    *,
    seed: int = 0,
    progress: Progress = ignore_progress,
) -> list[Sound]:
    counts = Counter(clip.kind for clip in clips)
    if COUGH not in counts or len(counts) < 2:
        raise InputError("The detector needs coughs, and other sounds with a column `kind`.")
    chance = np.random.default_rng(seed)
    sounds = []
    others: dict[int, list[tuple[Clip, Floats]]] = defaultdict(list)
    coughs_last = sorted(clips, key=lambda clip: clip.kind == COUGH)
    for clip, whole in decoded(coughs_last, left_out, progress):
        usual = min(max(round(_VARIED_PER_KIND / counts[clip.kind]), 2), 8)
        for samples in [whole] if clip.kind == COUGH else _excerpts(whole):
            sounds.append(_sound((clip,), "original", samples))
            sounds.append(_sound((clip,), "telephone", channels.telephone(samples)))
            for _ in range(_HARDEST.get(clip.kind, usual)):
                sounds.append(_sound((clip,), "varied", channels.varied(samples, chance)))
            if clip.kind != COUGH:
                others[clip.fold].append((clip, samples))
            elif partners := others[clip.fold]:
                partner = partners[chance.integers(len(partners))]
                sounds.append(_joined((clip, samples), partner, chance))
    for number in range(counts[COUGH] // 4):
        clip = Clip(Path(), f"{SYNTHETIC}-{number}", SYNTHETIC, SYNTHETIC)
        samples = channels.synthetic(chance)
        sounds.append(_sound((clip,), "original", samples))
        sounds.append(_sound((clip,), "varied", channels.varied(samples, chance)))
    return sounds


def _excerpts(samples: Floats) -> Iterator[Floats]:
    """All of a short recording; of an interview, ten seconds in every thirty."""
    if len(samples) < 3 * _EXCERPT:
        yield samples
    else:
        for start in range(0, len(samples) - _EXCERPT, 3 * _EXCERPT):
            yield samples[start : start + _EXCERPT]


def _joined(
    cough: tuple[Clip, Floats], other: tuple[Clip, Floats], chance: np.random.Generator
) -> Sound:
    """A cough beside another sound, so that its neighbours do not decide what a burst is."""
    coughing = peak_normalised(channels.excerpt(cough[1], chance))
    beside = peak_normalised(channels.excerpt(other[1], chance)) * chance.uniform(0.2, 1.2)
    first = chance.random() < 0.5
    samples = np.concatenate([coughing, beside] if first else [beside, coughing])
    start = 0 if first else len(beside) // STEP
    span = range(start, start + len(coughing) // STEP)
    return _sound((cough[0], other[0]), "joined", channels.rerecorded(samples, chance), span)


def _sound(
    clips: tuple[Clip, ...], version: Version, samples: Floats, coughing: range | None = None
) -> Sound:
    if coughing is None:
        coughing = range(len(samples) if clips[0].kind == COUGH else 0)
    found = windows(samples)
    rows = [row for w in found for row in burst_features(w, encode(whisper_input(w.samples)))]
    bursts = [burst for window in found for burst in window.bursts]
    loudest = max((burst.level for burst in bursts if burst.start in coughing), default=0)
    truth = []
    for start, end, level in bursts:
        if (start + end) // 2 in coughing:
            truth.append(1 if level > loudest + _LOUD_DB else -1)
        else:
            truth.append(-1 if start in coughing or end in coughing else 0)
    return Sound(clips, version, np.array(rows, np.float16), np.array(truth, np.int8))
