"""Short-time spectra as librosa defines them, without the seconds that librosa takes to start."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from multisense.media import audio

Floats = NDArray[np.float32]

RATE = audio.RATE
STEP = 160
"""Samples from one frame of `mel_power` to the next: 10 ms."""


def frames(padded: Floats, size: int, hop: int) -> Floats:
    return sliding_window_view(padded, size)[::hop]


def magnitudes(samples: Floats, size: int, hop: int) -> Floats:
    """The centred, Hann-windowed spectrum: frames by `size // 2 + 1` frequencies."""
    # NumPy transforms 64-bit floats several times faster than 32-bit ones.
    padded = np.pad(samples, size // 2)
    windowed = np.multiply(frames(padded, size, hop), hann(size), dtype=np.float64)
    return np.abs(np.fft.rfft(windowed).astype(np.complex64))


class FilterBank:
    """Sums sparsely: a matrix product would wake BLAS threads, which stall on a busy laptop."""

    def __init__(self, weights: Floats) -> None:
        """`weights` is frequencies by bands, and no band is empty."""
        self._bands = [(int(np.flatnonzero(band)[0]), np.trim_zeros(band)) for band in weights.T]

    def __call__(self, power: Floats) -> Floats:
        rows = np.ascontiguousarray(power.T)
        sums = [np.einsum("f,ft->t", w, rows[low : low + len(w)]) for low, w in self._bands]
        return np.stack(sums).T


def to_mel(power: Floats, bands: int) -> Floats:
    return _mel_filters(2 * (power.shape[1] - 1), bands)(power)


@cache
def _mel_filters(size: int, bands: int) -> FilterBank:
    """Slaney's filters of equal area."""
    # The scale is linear up to 1 kHz, which is 15 mel, and logarithmic above.
    log_step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / log_step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(log_step * (mels - 15)))
    low, centre, high = edges[:-2], edges[1:-1], edges[2:]
    hertz = np.fft.rfftfreq(size, 1 / RATE)[:, None]
    triangles = np.minimum((hertz - low) / (centre - low), (high - hertz) / (high - centre))
    return FilterBank((triangles.clip(0) * 2 / (high - low)).astype(np.float32))


def mel_power(samples: Floats, bands: int = 80) -> Floats:
    """The mel spectrum at Whisper's resolution: frames of 10 ms by bands."""
    return to_mel(np.square(magnitudes(samples, 400, STEP)), bands)


def whisper_levels(samples: Floats, bands: int = 80) -> Floats:
    """The mel spectrum on the scale that Whisper was trained on."""
    return np.asarray(decibels(mel_power(samples, bands)) / 40 + 1, np.float32)


def decibels(power: Floats) -> Floats:
    """The power in decibels, floored at 80 dB under the maximum."""
    levels = 10 * np.log10(np.maximum(power, 1e-10))
    floored: Floats = np.maximum(levels, levels.max() - 80)
    return floored


def peak_normalised(samples: Floats) -> Floats:
    normalised: Floats = samples / np.maximum(np.abs(samples).max(), np.float32(1e-9))
    return normalised


@cache
def hann(size: int) -> Floats:
    """The periodic Hann window."""
    return np.hanning(size + 1)[:-1].astype(np.float32)
