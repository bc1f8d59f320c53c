"""A drawn child's breathing: uneven, with pauses and wriggles, and yet at a known rate."""

import math
from bisect import bisect_right
from itertools import accumulate
from random import Random

MINUTE_S = 60
IN_SHARE = 0.4
"""The part of a breath that is breathing in."""
_WRIGGLE_S = 2.5


class Breathing:
    """The minute repeats, so every 60 seconds hold exactly `rate` breaths, wherever they start."""

    def __init__(self, rate: int, age_months: float, draw: Random, indrawing: bool = False) -> None:
        self.rate, self.indrawing = rate, indrawing
        young = age_months < 2
        unevenness, drift = 0.12 if young else 0.05, draw.uniform(0, 2 * math.pi)
        lengths = [
            draw.lognormvariate(0, unevenness)
            * (1 + 0.08 * math.sin(drift + 4 * math.pi * n / rate))
            for n in range(rate)
        ]
        pauses = [0.0] * rate
        for n in draw.sample(range(rate), 2 if young else 1):
            pauses[n] = draw.uniform(2.5, 4.5) if young else draw.uniform(0.8, 2)
        scale = (MINUTE_S - sum(pauses)) / sum(lengths)
        self.lengths = [length * scale for length in lengths]
        spans = map(sum, zip(self.lengths[:-1], pauses, strict=False))
        self.starts: list[float] = [*accumulate(spans, initial=0.0)]
        self._depths = [draw.uniform(0.7, 1) for _ in range(rate)]
        self._wriggles = [draw.uniform(start, start + 15) for start in (2, 22, 42)]

    def fullness(self, seconds: float) -> float:
        """From 0, breathed out, to 1, the deepest breath in."""
        seconds %= MINUTE_S
        n = bisect_right(self.starts, seconds) - 1
        part = min((seconds - self.starts[n]) / self.lengths[n], 1)
        rising = part / IN_SHARE if part < IN_SHARE else (1 - part) / (1 - IN_SHARE)
        return self._depths[n] * (1 - math.cos(math.pi * rising)) / 2

    def wriggle(self, seconds: float) -> float:
        """From -1 to 1: a movement of the limbs and the body that is no breath."""
        for start in self._wriggles:
            if 0 <= (part := (seconds % MINUTE_S - start) / _WRIGGLE_S) < 1:
                return math.sin(math.pi * part) * math.sin(5 * math.pi * part)
        return 0.0
