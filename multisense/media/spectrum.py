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
_TILE_FRAMES, _TILE_BANDS = 32, 16


def frames(padded: Floats, size: int, hop: int) -> Floats:
    return sliding_window_view(padded, size)[::hop]


def magnitudes(samples: Floats, size: int, hop: int) -> Floats:
    """The centred, Hann-windowed spectrum: frames by `size // 2 + 1` frequencies."""
    # Only with a `norm` does NumPy transform 32-bit floats as they are. The window undoes it.
    windowed = frames(np.pad(samples, size // 2), size, hop) * (hann(size) * size)
    return np.abs(np.fft.rfft(windowed, norm="forward"))


class FilterBank:
    """Multiplies in small tiles: a large product would wake BLAS threads, which then spin."""

    def __init__(self, weights: Floats) -> None:
        """`weights` is frequencies by bands, and no band is empty."""
        self._groups = []
        for bands in np.split(weights, range(_TILE_BANDS, weights.shape[1], _TILE_BANDS), axis=1):
            low, high = np.flatnonzero(bands.any(axis=1))[[0, -1]]
            self._groups.append((slice(low, high + 1), bands[low : high + 1].copy()))

    def __call__(self, power: Floats) -> Floats:
        whole = np.zeros((len(power) + -len(power) % _TILE_FRAMES, power.shape[1]), np.float32)
        whole[: len(power)] = power
        tiles = whole.reshape(-1, _TILE_FRAMES, power.shape[1])
        sums = np.concatenate([tiles[..., span] @ bands for span, bands in self._groups], axis=2)
        return sums.reshape(len(whole), -1)[: len(power)]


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
