"""Synthetic voices: a buzz through moving formants, which the voice detector takes for speech."""

import numpy as np
from scipy.signal import lfilter

from multisense.media.audio import RATE, to_flac

VOWELS = np.array(
    [(730, 1090, 2440), (270, 2290, 3010), (530, 1840, 2480), (570, 840, 2410), (300, 870, 2240)]
)
LOW, HIGH = {"pitch": 110, "tract": 1.0}, {"pitch": 210, "tract": 1.2}
_STEP = 160


def speech(seconds, seed=0, *, pitch=110, tract=1.0, breath=0.02, syllables=4):
    generator = np.random.default_rng(seed)
    time = np.arange(round(seconds * RATE / _STEP) * _STEP) / RATE
    knots = np.arange(0, seconds + 1, 1 / syllables)
    tune = pitch * np.interp(time, knots, generator.uniform(0.85, 1.15, len(knots)))
    source = -(np.cumsum(tune) / RATE % 1) + 0.5 + generator.normal(0, breath, len(time))
    said = VOWELS[generator.integers(len(VOWELS), size=len(knots))] * tract
    blocks = source.reshape(-1, _STEP)
    for targets in said.T:
        state = np.zeros(2)
        for block, hertz in zip(blocks, np.interp(time[::_STEP], knots, targets), strict=True):
            poles = [1, -2 * 0.98 * np.cos(2 * np.pi * hertz / RATE), 0.98**2]
            block[:], state = lfilter([sum(poles)], poles, block, zi=state)
    sound = np.diff(source, prepend=0) * (0.15 + np.sin(np.pi * syllables * time) ** 2)
    return (0.3 * sound / np.abs(sound).max()).astype(np.float32)


def consultation(lengths, seed=0, voices=(HIGH, LOW)):
    """The samples, and each turn's start, end and speaker."""
    parts, turns, now = [], [], 0.0
    for number, seconds in enumerate(lengths):
        parts.append(np.pad(speech(seconds, seed + number, **voices[number % 2]), (0, RATE // 2)))
        turns.append((now, now + seconds, number % 2))
        now += seconds + 0.5
    return np.concatenate(parts), turns


def patient_voice(seed, *, ill):
    """The planted effect: an ill voice is breathy."""
    generator = np.random.default_rng(seed)
    return {
        "pitch": generator.uniform(100, 140),
        "tract": generator.uniform(0.95, 1.05),
        "breath": generator.uniform(0.06, 0.12) if ill else generator.uniform(0.01, 0.05),
    }


def recording(seed, *, ill, seconds=2):
    return to_flac(speech(seconds, seed, **patient_voice(seed, ill=ill)))
