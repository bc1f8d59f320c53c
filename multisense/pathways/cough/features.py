"""The paper's features of one window (4.2.2 and 4.2.3), equal to librosa's with its defaults."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from multisense.media.spectrum import (
    RATE,
    Floats,
    decibels,
    frames,
    magnitudes,
    to_mel,
)

COEFFICIENTS = 20
_SIZE, _HOP, _BANDS = 2048, 512, 128
_DELTA_WIDTH = 9
_HERTZ = np.fft.rfftfreq(_SIZE, 1 / RATE).astype(np.float32)


def paper_features(window: Floats) -> Floats:
    """The mean and deviation of 20 MFCCs and of both their deltas, then eight statistics each of
    RMS energy, zero-crossing rate, and spectral centroid, bandwidth, roll-off and flatness.
    """
    window = np.pad(window, (0, max(0, (_DELTA_WIDTH - 1) * _HOP - len(window))))
    magnitude = magnitudes(window, _SIZE, _HOP)
    power = np.square(magnitude)
    mfcc = decibels(to_mel(power, _BANDS)) @ _cosines()
    cepstra = np.hstack([mfcc, *_deltas(mfcc)])
    descriptors = np.array([*_temporal(window), *_spectral(magnitude, power)], dtype=np.float64)
    return np.concatenate(
        [cepstra.mean(axis=0), cepstra.std(axis=0), _statistics(descriptors).ravel()],
        dtype=np.float32,
    )


@cache
def _cosines() -> Floats:
    """The orthonormal DCT-II: bands by coefficients."""
    angles = np.outer(np.arange(_BANDS) + 0.5, np.arange(COEFFICIENTS)) * np.pi / _BANDS
    basis = np.cos(angles)
    orthonormal: Floats = (basis / np.linalg.norm(basis, axis=0)).astype(np.float32)
    return orthonormal


def _deltas(mfcc: Floats) -> list[Floats]:
    """Savitzky-Golay derivatives. At the ends, they are those of the nearest whole span."""
    half = _DELTA_WIDTH // 2
    ramp = np.arange(-half, half + 1, dtype=np.float32)
    bowl = ramp**2 - np.mean(ramp**2)
    spans = sliding_window_view(mfcc, _DELTA_WIDTH, axis=0)
    nearest = (np.arange(len(mfcc)) - half).clip(0, len(spans) - 1)
    return [(spans @ taps)[nearest] for taps in (ramp / (ramp @ ramp), 2 * bowl / (bowl @ bowl))]


def _temporal(window: Floats) -> list[Floats]:
    framed = frames(np.pad(window, _SIZE // 2), _SIZE, _HOP)
    negative = np.pad(window < -1e-10, _SIZE // 2, mode="edge")
    crossings = sliding_window_view(negative[1:] != negative[:-1], _SIZE - 1)[::_HOP]
    return [np.sqrt(np.vecdot(framed, framed) / _SIZE), crossings.sum(axis=1) / _SIZE]


def _spectral(magnitude: Floats, power: Floats) -> list[Floats]:
    running = magnitude.cumsum(axis=1)
    total = running[:, -1:]
    shares = magnitude / np.maximum(total, np.finfo(np.float32).tiny)
    centroid = np.vecdot(shares, _HERTZ)
    bandwidth = np.sqrt(np.vecdot(shares, np.square(_HERTZ - centroid[:, None])))
    rolloff = _HERTZ[(running >= 0.85 * total).argmax(axis=1)]
    floored = np.maximum(power, 1e-10)
    flatness = np.exp(np.log(floored).mean(axis=1)) / floored.mean(axis=1)
    return [centroid, bandwidth, rolloff, flatness]


def _statistics(rows: NDArray[np.float64]) -> NDArray[np.float64]:
    """Of each row: mean, deviation, minimum, maximum, both quartiles, skewness, excess kurtosis."""
    mean, deviation = rows.mean(axis=1), rows.std(axis=1)
    standard = (rows - mean[:, None]) / np.maximum(deviation, 1e-12)[:, None]
    squared = standard * standard
    quantiles = np.quantile(rows, [0, 1, 0.25, 0.75], axis=1)
    skewness, kurtosis = (squared * standard).mean(axis=1), (squared * squared).mean(axis=1) - 3
    return np.column_stack([mean, deviation, *quantiles, skewness, kurtosis])
