"""What the encoder is given, in training and in screening alike."""

from functools import cache

import numpy as np

from multisense.media import audio
from multisense.media.spectrum import FilterBank, Floats, magnitudes, peak_normalised

RATE = 4_000
"""Lung sounds lie under 2 kHz, and some stethoscopes record nothing higher."""
FRAMES_PER_SECOND = 100
BANDS = 64
_LOWEST_HZ, _HIGHEST_HZ, _KNEE_HZ = 60, 1800, 400
# 64 ms resolves the pitch of a wheeze, and 16 ms the instant of a crackle.
_WINDOWS = (256, 64)
_FLOOR_DB = -100


def spectra(samples: Floats) -> Floats:
    """Decibels of samples at `audio.RATE`: two window lengths by `BANDS` by frames of 10 ms."""
    low = peak_normalised(audio.resample(samples - samples.mean(), audio.RATE, RATE))
    # Differencing keeps the heartbeat's rumble from leaking across the short window's bands.
    tilted = np.diff(low, prepend=low[:1])
    power = [
        _filters(size)(np.square(magnitudes(tilted, size, RATE // FRAMES_PER_SECOND))) / size
        for size in _WINDOWS
    ]
    levels = 10 * np.log10(np.stack(power) + 10 ** (_FLOOR_DB / 10))
    return np.ascontiguousarray(levels.transpose(0, 2, 1), dtype=np.float32)


@cache
def _filters(size: int) -> FilterBank:
    """Triangles on a mel-like scale, none narrower than a bin."""
    centres = np.geomspace(_LOWEST_HZ + _KNEE_HZ, _HIGHEST_HZ + _KNEE_HZ, BANDS) - _KNEE_HZ
    widths = np.maximum(np.gradient(centres), RATE / size)
    triangles = (1 - np.abs(np.fft.rfftfreq(size, 1 / RATE)[:, None] - centres) / widths).clip(0)
    return FilterBank((triangles / triangles.sum(axis=0)).astype(np.float32))
