"""Progress through a known number of bytes."""

import math
import time
from collections.abc import Iterator
from typing import IO

from multisense.worker import Progress

CHUNK = 1 << 20
REPORT_EVERY_S = 0.05


def portion(progress: Progress, start: float, end: float) -> Progress:
    """The progress of one stage of a longer job."""
    return lambda fraction: progress(start + (end - start) * fraction)


class Meter:
    def __init__(self, total: int, progress: Progress) -> None:
        self.done = 0
        self._total = max(total, 1)
        self._progress = progress
        self._reported = -math.inf

    def advance(self, size: int) -> None:
        """Count bytes. This is also where a cancelled job stops."""
        self.done += size
        now = time.monotonic()
        if now - self._reported >= REPORT_EVERY_S or self.done >= self._total:
            self._reported = now
            self._progress(min(self.done / self._total, 1.0))

    def read(self, source: IO[bytes]) -> Iterator[bytes]:
        while chunk := source.read(CHUNK):
            self.advance(len(chunk))
            yield chunk
