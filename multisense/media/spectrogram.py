"""A picture of a sound, for the window to paint. No model reads it."""

import numpy as np
from numpy.typing import NDArray

from multisense.media.audio import RATE, Samples

_WINDOW = 512
_RANGE_DB = 70
_MEL_KNEE_HZ = 700


def spectrogram(samples: Samples, columns: int = 600, rows: int = 128) -> NDArray[np.float32]:
    """Loudness from 0 to 1 of samples at `RATE`. Row 0 is the highest pitch, on the mel scale."""
    centres = ((np.arange(columns) + 0.5) * len(samples) / columns).astype(int)
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(samples, _WINDOW // 2), _WINDOW)
    magnitudes = np.abs(np.fft.rfft(windows[centres] * np.hanning(_WINDOW)))
    hertz = np.geomspace(RATE / 2 + _MEL_KNEE_HZ, _MEL_KNEE_HZ, rows) - _MEL_KNEE_HZ
    shown = magnitudes.T[np.rint(hertz * _WINDOW / RATE).astype(int)]
    # The floor under the reference keeps silence dark.
    decibels = 20 * np.log10(np.maximum(shown, 1e-9) / max(shown.max(), 0.1))
    return np.asarray(np.clip(1 + decibels / _RANGE_DB, 0, 1), np.float32)
