"""Finds the voice in a stream of samples, and cuts it into pieces at the pauses."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from multisense.media.audio import RATE, Samples
from multisense.pathways.speech.voice_detector import FRAME, VoiceDetector

FRAME_S = FRAME / RATE

# Lower than Silero's usual 0.5: a missed "no" turns a denial into silence.
_VOICE_FROM = 0.3
_SURE_FROM = 0.9
_MARGIN_S = 0.4

Voiced = NDArray[np.bool_]
"""One value a frame."""


class Pace(NamedTuple):
    """When to end a piece. All in seconds."""

    long_pause: float
    """Ends any piece."""
    short_pause: float
    """Ends a piece that has lasted `enough`."""
    enough: float
    longest: float
    """A piece that gets this long is cut at the best pause of its second half."""


WHOLE_FILE = Pace(long_pause=3.0, short_pause=3.0, enough=28.0, longest=28.0)
"""Long pieces give Whisper the most context."""
WHILE_RECORDING = Pace(long_pause=1.2, short_pause=0.3, enough=6.0, longest=12.0)
"""Short pieces leave little to do after Stop."""


class Piece(NamedTuple):
    samples: Samples
    voice: NDArray[np.float32]
    """The probability of a voice in each frame."""

    @property
    def seconds(self) -> float:
        return len(self.voice) * FRAME_S

    @property
    def voiced(self) -> Voiced:
        return self.voice >= _VOICE_FROM

    @property
    def likely_s(self) -> float:
        """How long a voice is more likely than not."""
        return float((self.voice >= 0.5).sum()) * FRAME_S

    @property
    def sure_s(self) -> float:
        """How long the detector is sure of a voice. Coughs and cries seldom get there."""
        return float((self.voice >= _SURE_FROM).sum()) * FRAME_S

    def longest_unheard_s(self, heard_at: list[float]) -> float:
        """The most speech between one of these times and the next."""
        spoken = np.concatenate([[0], np.cumsum(self.voice >= _SURE_FROM)])
        frames = np.minimum([0, *sorted(map(_frames, heard_at)), len(spoken)], len(self.voice))
        return float(np.diff(spoken[frames]).max()) * FRAME_S

    def part(self, start: int, end: int | None = None) -> "Piece":
        """The piece from frame `start` up to frame `end`."""
        last = None if end is None else end * FRAME
        return Piece(self.samples[start * FRAME : last], self.voice[start:end])

    def trimmed(self) -> "Piece":
        """The piece without the silence at either end."""
        voiced, margin = np.flatnonzero(self.voiced), _frames(_MARGIN_S)
        if not len(voiced):
            return self.part(0, 0)
        return self.part(max(voiced[0] - margin, 0), voiced[-1] + 1 + margin)

    def halves(self) -> tuple["Piece", "Piece"]:
        cut = self.best_pause(len(self.voice) // 3, 2 * len(self.voice) // 3)
        return self.part(0, cut).trimmed(), self.part(cut).trimmed()

    def best_pause(self, start: int, end: int) -> int:
        """The frame in this range with the least voice around it."""
        around = np.convolve(self.voice, np.hanning(_frames(0.7)), "same")
        return start + int(around[start:end].argmin())


class PauseCutter:
    """Holds one unfinished piece at most, however long the stream is."""

    def __init__(self, pace: Pace) -> None:
        self._pace = pace
        self._detector = VoiceDetector()
        self._held = Piece(np.zeros(0, np.float32), np.zeros(0, np.float32))
        self._spare = np.zeros(0, np.float32)

    def feed(self, samples: Samples) -> Iterator[Piece]:
        samples = np.concatenate([self._spare, samples])
        whole, self._spare = np.split(samples, [len(samples) // FRAME * FRAME])
        if not len(whole):
            return
        self._held = Piece(
            np.concatenate([self._held.samples, whole]),
            np.concatenate([self._held.voice, self._detector(whole)]),
        )
        while cut := self._next_cut():
            piece, self._held = self._held.part(0, cut).trimmed(), self._held.part(cut)
            if piece.seconds:
                yield piece

    def finish(self) -> Iterator[Piece]:
        yield from self.feed(np.zeros(-len(self._spare) % FRAME, np.float32))
        if (piece := self._held.trimmed()).seconds:
            yield piece

    def _next_cut(self) -> int:
        """The frame at which the held sound should be cut, or 0 to wait for more."""
        pace, voiced, margin = self._pace, self._held.voiced, _frames(_MARGIN_S)
        lead = int(voiced.argmax()) if voiced.any() else len(voiced)
        if lead > margin:
            return lead - margin
        longest = _frames(pace.longest)
        for start, end in runs(~voiced[:longest]):
            pause = pace.short_pause if start * FRAME_S >= pace.enough else pace.long_pause
            if start and end - start >= _frames(pause):
                return start + min(margin, _frames(pause) * 2 // 3)
        return self._held.best_pause(longest // 2, longest) if len(voiced) >= longest else 0


def runs(flags: Voiced) -> list[tuple[int, int]]:
    """The start and the end of each stretch of true values."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False))
    return [(int(start), int(end)) for start, end in edges.reshape(-1, 2)]


def _frames(seconds: float) -> int:
    return round(seconds / FRAME_S)
