"""Whether a recording is loud enough to use, and not so loud that it is distorted."""

import numpy as np
from numpy.typing import NDArray

from multisense.errors import UnsuitableError
from multisense.message import say

SILENT_DB = -60.0
"""The loudest 50 ms must reach this RMS level, relative to full scale."""
FULL_SCALE = 0.98
MOST_CLIPPED = 0.15
"""Of the samples in the loud stretches. A close cough often clips a little and is still usable."""

_WINDOW_S = 0.05
_LOUD_PEAK = 0.25


class Levels:
    """Hears a recording block by block, at its own rate: resampling would round off clipping."""

    def __init__(self) -> None:
        self._loudest_rms = 0.0
        self._loud = 0
        self._clipped = 0

    def add(self, frames: NDArray[np.float32], rate: int) -> None:
        """`frames` is one channel, or one column a channel."""
        frames = frames.reshape(len(frames), -1)
        size = min(len(frames), round(rate * _WINDOW_S))
        windows = frames[: len(frames) // size * size].T.reshape(-1, size)
        # The deviation ignores the constant offset of a dead input.
        self._loudest_rms = max(self._loudest_rms, float(windows.std(axis=1).max()))
        magnitudes = np.abs(windows)
        self._loud += size * int((magnitudes.max(axis=1) >= _LOUD_PEAK).sum())
        self._clipped += int((magnitudes >= FULL_SCALE).sum())

    @property
    def clipped_share(self) -> float:
        return self._clipped / max(self._loud, 1)

    def check(self) -> None:
        if self._loudest_rms < 10 ** (SILENT_DB / 20):
            raise UnsuitableError(
                say("The recording is silent. Check the microphone, move closer and record again.")
            )
        if self.clipped_share > MOST_CLIPPED:
            raise UnsuitableError(
                say(
                    "The recording is too loud and distorted. "
                    "Hold the microphone further away and record again."
                )
            )
