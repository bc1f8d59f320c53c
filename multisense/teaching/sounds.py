"""Stridor, wheeze and grunting, synthesised in time with a drawn child. None is a recording."""

import numpy as np
from numpy.typing import NDArray

from multisense.teaching.breathing import IN_SHARE, MINUTE_S, Breathing

RATE = 8_000
Wave = NDArray[np.float64]


def minute_of(sign: str, breathing: Breathing) -> NDArray[np.float32]:
    """The minute that `breathing` repeats. For any other `sign`, the air alone."""
    noise, minute = np.random.default_rng(0), np.zeros(MINUTE_S * RATE + RATE)
    for start, length in zip(breathing.starts, breathing.lengths, strict=True):
        into, out = (np.linspace(0, 1, int(length * s * RATE)) for s in (IN_SHARE, 1 - IN_SHARE))
        breath_in = 0.05 * _swell(into) * _air(noise, len(into))
        breath_out = 0.03 * _swell(out) * _air(noise, len(out))
        pitch = noise.uniform(0.96, 1.04)
        if sign == "stridor":  # Harsh and high, on breathing in.
            rough = _air(noise, len(into))
            crow = _tone(pitch * (620 + 180 * _swell(into)) + 70 * rough, (1, 0.7, 0.5, 0.3))
            breath_in += _swell(into) * (0.2 * crow * (1 + 0.25 * rough) + 0.05 * rough)
        elif sign == "wheeze":  # Several soft whistles, through all of breathing out.
            whistles = (
                _tone(pitch * hz * (1.06 - 0.14 * out), (1, 0.15)) for hz in (410, 565, 730)
            )
            breath_out += 0.09 * _swell(out) * sum(whistles)
        elif sign == "grunting":  # Short and voiced, as breathing out begins.
            grunt = np.minimum(np.arange(len(out)) / min(0.22 * RATE, len(out)), 1)
            voice = _tone(pitch * (290 - 70 * grunt), (1, 0.8, 0.45, 0.2, 0.1))
            breath_out += 0.22 * _swell(grunt) * voice
        breath = np.concatenate([breath_in, breath_out])
        minute[int(start * RATE) :][: len(breath)] += breath
    return minute[: MINUTE_S * RATE].clip(-1, 1).astype(np.float32)


def _swell(part: Wave) -> Wave:
    return np.asarray(np.abs(np.sin(np.pi * part)) ** 0.7)


def _air(noise: np.random.Generator, count: int) -> Wave:
    return np.convolve(noise.normal(size=count), np.hanning(8) / 1.6, "same")


def _tone(hertz: Wave, harmonics: tuple[float, ...]) -> Wave:
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    return np.asarray(sum(size * np.sin(n * phase) for n, size in enumerate(harmonics, 1)))
