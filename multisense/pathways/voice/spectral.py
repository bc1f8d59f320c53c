"""librosa's spectral, chroma, cepstral, energy and rhythm features, all from one spectrogram."""

from functools import cache

import librosa
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from scipy import fft

from multisense.media.audio import RATE, Samples
from multisense.media.spectrum import hann

Frames = NDArray[np.float32]
"""Features by frames."""

WINDOW = 1024
HOP = 256
MELS = 64
MFCCS = 20
PERCENTILES = (10, 50, 90)

_BLOCK = 2048
_TINY = 1e-10
_FASTEST_TEMPO = 480


def describe(speech: Samples) -> NDArray[np.float32]:
    """The mean, deviation and percentiles of each of the `tracks`, then the rhythm."""
    each = tracks(speech)
    table = np.vstack(list(each.values()))
    ordered = np.sort(table, axis=1)
    places = np.rint(np.array(PERCENTILES) / 100 * (table.shape[1] - 1)).astype(int)
    summary = np.column_stack([table.mean(axis=1), table.std(axis=1), ordered[:, places]])
    return np.concatenate([summary.ravel(), _rhythm(each["onset"][0])], dtype=np.float32)


def tracks(speech: Samples) -> dict[str, Frames]:
    parts = [_measure(block) for block in framed(speech)]
    found = {name: np.hstack([np.atleast_2d(p[name]) for p in parts]) for name in parts[0]}
    mel = librosa.power_to_db(found.pop("mel"))
    found["mfcc"] = fft.dct(mel, axis=0, norm="ortho")[:MFCCS]
    found["delta"] = librosa.feature.delta(found["mfcc"], mode="nearest")
    found["onset"] = np.maximum(np.diff(mel, prepend=mel[:, :1]), 0).mean(axis=0, keepdims=True)
    return found


def framed(samples: Samples) -> list[NDArray[np.float32]]:
    """Centred frames by samples, as views in blocks, so that an hour needs little memory."""
    frames = sliding_window_view(np.pad(samples, WINDOW // 2), WINDOW)[::HOP]
    return [frames[start : start + _BLOCK] for start in range(0, len(frames), _BLOCK)]


def magnitudes(frames: NDArray[np.float32]) -> NDArray[np.float32]:
    """The magnitude spectrum: frames by frequencies."""
    return np.asarray(np.abs(fft.rfft(frames * hann(WINDOW))))


@cache
def mel_filters() -> NDArray[np.float32]:
    return librosa.filters.mel(sr=RATE, n_fft=WINDOW, n_mels=MELS)


@cache
def _chroma_filters() -> NDArray[np.float32]:
    return librosa.filters.chroma(sr=RATE, n_fft=WINDOW)


def _measure(frames: NDArray[np.float32]) -> dict[str, Frames]:
    magnitude = magnitudes(frames)
    power = np.maximum(magnitude**2, _TINY)
    hertz = fft.rfftfreq(WINDOW, 1 / RATE).astype(np.float32)
    running = magnitude.cumsum(axis=1)
    total = np.maximum(running[:, -1], _TINY)
    centroid = magnitude @ hertz / total
    chroma = _chroma_filters() @ power.T
    return {
        "mel": mel_filters() @ power.T,
        "chroma": chroma / chroma.max(axis=0),
        "contrast": librosa.feature.spectral_contrast(S=magnitude.T, sr=RATE).astype(np.float32),
        "centroid": centroid,
        "bandwidth": np.sqrt(np.maximum(magnitude @ hertz**2 / total - centroid**2, 0)),
        "rolloff": hertz[(running >= 0.85 * running[:, -1:]).argmax(axis=1)],
        "flatness": np.exp(np.log(power).mean(axis=1)) / power.mean(axis=1),
        "crossings": np.diff(frames < -_TINY).sum(axis=1, dtype=np.float32) / WINDOW,
        "rms": np.sqrt(np.einsum("ij,ij->i", frames, frames) / WINDOW),
    }


def _rhythm(onset: NDArray[np.float32]) -> list[float]:
    """The tempo at which the onsets repeat best, and how well they do."""
    echo = librosa.autocorrelate(onset - onset.mean(), max_size=RATE // HOP + 1)
    shortest = round(60 / _FASTEST_TEMPO * RATE / HOP)
    lag = shortest + int(echo[shortest:].argmax())
    return [60 * RATE / HOP / lag, echo[lag] / max(echo[0], _TINY)]
