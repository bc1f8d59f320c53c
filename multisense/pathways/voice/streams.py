"""The patient's speech as one row of features. Training and screening share this."""

from collections.abc import Callable, Iterable
from functools import cache
from importlib.util import find_spec
from typing import Any

import numpy as np
from numpy.typing import NDArray

from multisense.errors import InputError
from multisense.extras import needs
from multisense.media.audio import RATE, Samples
from multisense.pathways.voice import spectral

Streams = dict[str, NDArray[np.float32]]
"""By the stream's name. What cannot be measured in a recording is NaN."""

VERSION = 1
"""Raise it when a feature or the choice of speech changes: caches and models depend on it."""

_LIBRARIES = {"egemaps": "opensmile", "librosa": "librosa", "timing": "parselmouth"}
# eGeMAPS by part of speech production. A feature goes to the first stream that names it.
_EGEMAPS = {
    "temporal": ("PerSec", "SegmentLength"),
    "voice_quality": ("jitter", "shimmer", "HNR", "logRelF0-"),
    "pitch": ("F0semitone",),
    "loudness": ("loudness", "equivalentSoundLevel"),
    "formants": ("F1", "F2", "F3"),
    "spectral": ("",),
}
_SHORTEST_PAUSE_S = 0.3
_SILENCE_DB = 25
_DIP_DB = 2


def installed() -> tuple[str, ...]:
    """The extractors that can run here."""
    return tuple(name for name, library in _LIBRARIES.items() if find_spec(library))


def require(extractors: Iterable[str]) -> None:
    if absent := [name for name in extractors if name not in installed()]:
        raise InputError(needs(_LIBRARIES[absent[0]]))


def extract(speech: Samples, extractors: Iterable[str]) -> Streams:
    found = {k: v for name in extractors for k, v in _EXTRACTORS[name](speech).items()}
    return {name: np.asarray(values, np.float32) for name, values in found.items()}


@cache
def _smile() -> Any:
    import opensmile

    return opensmile.Smile(opensmile.FeatureSet.eGeMAPSv02, opensmile.FeatureLevel.Functionals)


def _egemaps(speech: Samples) -> dict[str, list[float]]:
    # openSMILE converts to 16 bits, in which a sample of 1 or more would wrap around.
    values = _smile()(np.clip(speech, -1, 32767 / 32768), RATE).ravel()
    streams: dict[str, list[float]] = {name: [] for name in _EGEMAPS}
    for feature, value in zip(_smile().feature_names, values, strict=True):
        name = next(n for n, parts in _EGEMAPS.items() if any(p in feature for p in parts))
        streams[name].append(value)
    return streams


def _timing(speech: Samples) -> dict[str, list[float]]:
    """Syllables are voiced peaks of intensity, after de Jong and Wempe (2009).

    There are rates but no totals, so that the length of a recording is no feature.
    """
    import parselmouth  # type: ignore[import-not-found]
    from scipy.signal import find_peaks

    sound = parselmouth.Sound(speech.astype(float), RATE)
    intensity = sound.to_intensity(minimum_pitch=50)
    level, step = intensity.values[0], intensity.dx
    floor = np.percentile(level, 99) - _SILENCE_DB
    pitch = sound.to_pitch_ac(time_step=0.04, voicing_threshold=0.25)
    peaks = intensity.xs()[find_peaks(level, height=floor, prominence=_DIP_DB)[0]]
    syllables = peaks[np.interp(peaks, pitch.xs(), pitch.selected_array["frequency"]) > 0]
    gaps = np.diff(np.flatnonzero(level >= floor)) * step
    pauses = gaps[gaps >= _SHORTEST_PAUSE_S]
    spoken = max(gaps.sum() - pauses.sum(), step)
    beats = np.diff(syllables)
    beats = beats[beats < 1]
    return {
        "timing": [
            len(syllables) / sound.duration,
            len(syllables) / spoken,
            spoken / sound.duration,
            len(pauses) / sound.duration,
            pauses.mean() if len(pauses) else np.nan,
            np.median(beats) if len(beats) else np.nan,
            beats.std() if len(beats) else np.nan,
        ]
    }


_EXTRACTORS: dict[str, Callable[[Samples], dict[str, Any]]] = {
    "librosa": lambda speech: {"librosa": spectral.describe(speech)},
    "egemaps": _egemaps,
    "timing": _timing,
}
