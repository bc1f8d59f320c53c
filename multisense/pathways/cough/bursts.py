"""Cuts a recording into bursts of sound, any of which may be a cough, and windows around them."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from multisense.media.spectrum import RATE, STEP, Floats, decibels, peak_normalised

WINDOW = 2 * RATE // STEP
"""Times in this module are in steps of 10 ms."""
_LEAD = 25
_LONGEST = 80
_SHORTEST_CYCLE = 20
"""Coughs in a bout start at least this far apart."""
_VOICED_PHASE = 32
"""A weaker swell this soon after a start is the same cough's closing, voiced phase."""
_BLIP, _BLIP_WITHIN = 12, 50
"""So is a later one, if it is this short."""
_SWING_DB = 8
_BODY_DB = 22
_RANGE_DB = 30
_DIGITAL_SILENCE = 1e-4
_BAND = np.array([1, 4, 5, 0, -5, -4, -1], np.float32)
"""A filter that peaks near 2 kHz: deaf to hum and wind, and the same over a telephone."""


class Burst(NamedTuple):
    start: int
    end: int
    level: float
    """Decibels, relative to the recording's loudest moment."""


class Window(NamedTuple):
    start: int
    samples: Floats
    """Two seconds, or what the recording has left, peak-normalised."""
    bursts: list[Burst]


def find_bursts(samples: Floats) -> list[Burst]:
    """The bursts of sound, in order. Steady sound has none."""
    if len(samples) < STEP:
        return []
    levels = _envelope(samples)
    bursts: list[Burst] = []
    for before, peak, after in _swells(levels.tolist()):
        level = float(levels[peak])
        if level < -_RANGE_DB:
            continue
        rise, fall = levels[before : peak + 1], levels[peak : after + 1]
        start = peak + 1 - _run(rise[::-1] > max(level - _BODY_DB, rise[0] + 3))
        end = peak + _run(fall > max(level - _BODY_DB, fall[-1] + 3))
        start = max(start, peak - _LONGEST // 2)
        if bursts and _continues(bursts[-1], Burst(start, end, level)):
            start, _, earlier = bursts.pop()
            level = max(level, earlier)
        bursts.append(Burst(start, min(max(end, start + 2), start + _LONGEST, len(levels)), level))
    return bursts


def windows(samples: Floats) -> list[Window]:
    """Windows of 2 s that hold each burst whole. Quiet stretches get none."""
    bursts = find_bursts(samples)
    if not bursts:
        return []
    # Silence that an editor or a codec added at either end must not change the score.
    sounding = np.abs(samples) > _DIGITAL_SILENCE * np.abs(samples).max()
    first = min(int(sounding.argmax()) // STEP, bursts[0].start)
    last = max(len(samples) - int(sounding[::-1].argmax()), bursts[-1].end * STEP)
    found: list[Window] = []
    for burst in bursts:
        if not found or burst.end > found[-1].start + WINDOW:
            start = max(first, burst.start - _LEAD)
            cut = samples[start * STEP : min((start + WINDOW) * STEP, last)]
            found.append(Window(start, peak_normalised(cut), []))
        found[-1].bursts.append(burst)
    return found


def _continues(earlier: Burst, swell: Burst) -> bool:
    delay = swell.start - earlier.start
    if swell.level >= earlier.level - 3:
        return delay < _SHORTEST_CYCLE
    return delay < (_BLIP_WITHIN if swell.end - swell.start <= _BLIP else _VOICED_PHASE)


def _envelope(samples: Floats) -> Floats:
    band = np.convolve(np.pad(samples, (len(_BAND) - 1, 0), mode="edge"), _BAND, mode="valid")
    steps = band[: len(band) // STEP * STEP].reshape(-1, STEP)
    power = np.pad(np.vecdot(steps, steps), 2, mode="edge")
    levels = decibels(np.convolve(power, np.array([1, 2, 3, 2, 1], np.float32), mode="valid"))
    relative: Floats = levels - levels.max()
    return relative


def _swells(levels: list[float]) -> Iterator[tuple[int, int, int]]:
    """Peaks that stand out by `_SWING_DB`, each with the valleys before and after it.

    A recording may begin or end in the middle of one.
    """
    before = peak = valley = 0
    falling = False
    for now, level in enumerate(levels):
        if not falling:
            if level > levels[peak]:
                peak = now
            elif level < levels[peak] - _SWING_DB:
                falling, valley = True, now
        elif level < levels[valley]:
            valley = now
        elif level > levels[valley] + _SWING_DB:
            yield before, peak, valley
            before, peak, falling = valley, now, False
    if falling:
        yield before, peak, valley
    elif levels[peak] - min(levels[before : peak + 1]) > _SWING_DB:
        yield before, peak, len(levels) - 1


def _run(flags: NDArray[np.bool_]) -> int:
    """How many are true from the start; at least one."""
    return max(1, len(flags) if flags.all() else int(flags.argmin()))
