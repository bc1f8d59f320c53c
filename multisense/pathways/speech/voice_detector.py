"""Says how likely a voice is in each frame of a stream, with Silero's network."""

from functools import cache
from typing import Any

import numpy as np

from multisense.media.audio import Samples
from multisense.media.spectrum import Floats, frames
from multisense.packs import integrity
from multisense.pathways.runtime import open_network

FRAME = 512
"""The samples that are judged at a time."""
_OVERLAP = 64
_MOST_GAIN = 30.0


class VoiceDetector:
    """Its state is carried from block to block."""

    def __init__(self) -> None:
        self._session = _session()
        self._state = [np.zeros((1, 1, 128), np.float32)] * 2
        self._before = np.zeros(_OVERLAP, np.float32)
        self._peak = 0.0

    def __call__(self, samples: Samples) -> Floats:
        """`samples` are whole frames."""
        # Silero misses a faint voice that Whisper understands well.
        peaks = np.maximum.accumulate(np.abs(samples).reshape(-1, FRAME).max(axis=1))
        peaks = np.maximum(peaks, self._peak)
        self._peak = float(peaks[-1])
        gain = np.clip(0.5 / np.maximum(peaks, 1e-6), 1, _MOST_GAIN)
        joined = np.concatenate([self._before, samples])
        self._before = joined[-_OVERLAP:]
        louder = frames(joined, _OVERLAP + FRAME, FRAME) * gain[:, None]
        given = {"input": louder, "h": self._state[0], "c": self._state[1]}
        voice, *self._state = self._session.run(None, given)
        return np.asarray(voice, np.float32).ravel()


@cache
def _session() -> Any:
    return open_network(integrity.shipped("voice_detector") / "silero.onnx", keep_memory=False)
