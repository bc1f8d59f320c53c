"""Counting breaths by taps: five steady ones, or a full minute where those cannot be trusted."""

import math
from enum import Enum, auto

from multisense.clinical.assessment import Assessment
from multisense.clinical.breath_count import MOST_TAPS, needs_full_minute, rate_from_taps

BREATHS = "breaths_per_minute"
BREATH_COUNTS = (BREATHS, "breaths_after_bronchodilator")
"""The questions that the counter answers."""
MINUTE_S = 60
_PAUSE_S = 3


class Stage(Enum):
    READY = auto()
    COUNTING = auto()
    UNSURE = auto()
    """The taps were uneven or near a cut-off. The next tap after a pause starts a minute."""
    DONE = auto()


class BreathCount:
    """One count. Times are seconds on a monotonic clock."""

    def __init__(self, patient: Assessment, *, full_minute: bool = False) -> None:
        self._age = patient.answers.age_months
        self._cut_offs = patient.protocol.cut_offs(BREATHS, self._age)
        self.full_minute = full_minute or needs_full_minute(0, self._age, ())
        self.stage = Stage.READY
        self.taps: list[float] = []
        self.rate: int | None = None
        """Once it is done. `None` after a minute in which the worker counted without tapping."""
        self._ends = self._deaf_until = -math.inf

    def tap(self, now: float) -> None:
        self.tick(now)
        if self.stage is Stage.DONE:
            return
        if now < self._deaf_until:
            self.await_pause(now)
        elif self.full_minute and self.stage is not Stage.COUNTING:
            self.stage, self._ends = Stage.COUNTING, now + MINUTE_S
        else:
            self.stage = Stage.COUNTING
            self.taps.append(now)
            if not self.full_minute:
                self._judge_taps(now)

    def await_pause(self, now: float) -> None:
        """Ignore taps until they stop: the worker has not looked up from the last count yet."""
        self._deaf_until = now + _PAUSE_S

    def seconds_left(self, now: float) -> float:
        return max(self._ends - now, 0)

    def tick(self, now: float) -> None:
        if self.full_minute and self.stage is Stage.COUNTING and now >= self._ends:
            self.stage, self.rate = Stage.DONE, len(self.taps) or None

    def _judge_taps(self, now: float) -> None:
        rate = rate_from_taps(self.taps)
        if rate is not None and not needs_full_minute(rate, self._age, self._cut_offs):
            self.stage, self.rate = Stage.DONE, rate
        elif rate is not None or len(self.taps) >= MOST_TAPS:
            self.stage, self.full_minute, self.taps = Stage.UNSURE, True, []
            self.await_pause(now)
