"""The input check: is this a chest through a stethoscope, with breaths that can be judged?"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from multisense.errors import UnsuitableError
from multisense.media.spectrum import Floats
from multisense.message import say
from multisense.pathways.lung.encoder import Encoding, settled
from multisense.pathways.lung.spectra import FRAMES_PER_SECOND

NO_LUNG_SOUND = say("This does not sound like a chest heard through a stethoscope.")
HEARTBEAT = say("Only the heart can be heard. Move the stethoscope over the lung and record again.")
TOO_POOR = say("The breaths cannot be heard well. Hold the stethoscope still and record again.")
REFUSALS = (NO_LUNG_SOUND, HEARTBEAT, TOO_POOR)
"""One for each column of a check's weights."""
RHYTHM = slice(-4, None)
"""Where `rhythm` lies among the `features`."""

_BREATH_BANDS = slice(10, 42)
"""About 200 to 1,000 Hz."""
_BEAT_FRAMES = slice(35, 140)
"""The time from one heartbeat to the next, at 170 to 43 a minute."""
_FEWEST_FRAMES = 200
_STEEPEST = 0.6
"""The power of a 2 kHz tone's steps from sample to sample, over its own."""
_LEAST_SWING = -3.2
"""Of `rhythm`, at a breath's pace. Steady noise stays under it, and no training chest does."""


def require_low_pitch(samples: Floats) -> None:
    """Raise `UnsuitableError` for a sound that lies mostly above what the networks are given."""
    if np.diff(samples).var() > _STEEPEST * samples.var():
        raise UnsuitableError(NO_LUNG_SOUND)


def require_chest(features: Floats, weights: Floats) -> None:
    """Raise `UnsuitableError` where a refusal's log-odds are not below 0, or for steady noise.

    `weights` is features, then a bias, by refusals.
    """
    for refusal, odds in zip(REFUSALS, features @ weights[:-1] + weights[-1], strict=True):
        if not odds < 0:
            raise UnsuitableError(refusal)
    if features[RHYTHM][1] < _LEAST_SWING:
        raise UnsuitableError(NO_LUNG_SOUND)


def features(spectra: Floats, encoding: Encoding) -> Floats:
    """What the check judges: the networks' outputs, then the rhythm."""
    return np.concatenate([*encoding, rhythm(spectra)], dtype=np.float32)


def rhythm(spectra: Floats) -> Floats:
    """Four measures of how the loudness comes and goes, which hardly depend on the stethoscope.

    They are how well it repeats at a heart's pace, its swing at a breath's pace and at a beat's,
    and how much its floor moves: a breath lifts the floor between beats.
    """
    level = settled(spectra)[0, _BREATH_BANDS].mean(axis=0)
    level = np.resize(level - level.mean(), max(len(level), _FEWEST_FRAMES))
    power = np.square(np.abs(np.fft.rfft(level * np.hanning(len(level)))) / len(level))
    hertz = np.fft.rfftfreq(len(level), 1 / FRAMES_PER_SECOND)
    swings = [power[(low <= hertz) & (hertz < high)].sum() for low, high in ((0.1, 0.8), (2, 8))]
    quick = level - sliding_window_view(np.pad(level, 25, "edge"), 51).mean(axis=1)
    echo = np.fft.irfft(np.square(np.abs(np.fft.rfft(quick, 2 * len(quick)))))
    floor = sliding_window_view(sliding_window_view(level, 5).mean(axis=1), 70).min(axis=1)
    repeats = echo[_BEAT_FRAMES].max() / (echo[0] + 1e-6)
    return np.array([repeats, *np.log(np.add(swings, 1e-4)), np.log(floor.std() + 0.1)], np.float32)
