"""Simulated stethoscopes and heartbeats, from which the input check learns what no data set has."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from multisense.media.audio import RATE, resample
from multisense.media.spectrum import Floats, peak_normalised
from multisense.research.channels import coloured, filtered, noise, recoded


def other_stethoscope(samples: Floats, chance: Generator) -> Floats:
    """The sound at another pace and frequency response, with hiss, and perhaps rubs and a codec."""
    samples = resample(samples, round(100 * chance.uniform(0.6, 1.15)), 100)
    knee = 10 ** chance.uniform(2.2, 3)
    samples = filtered(samples, [knee, 2000], [0, chance.uniform(-25, 35)])
    samples = coloured(samples, chance, spread_db=5)
    level = filtered(samples, [80, 160, 1800, 2400], [-60, 0, 0, -60]).std()
    samples = samples / max(level, 1e-9)
    samples += noise(len(samples), chance) * 10 ** (chance.uniform(-35, 0) / 20)
    for _ in range(chance.choice([0, 0, 8, 40])):
        rub = noise(int(RATE * 10 ** chance.uniform(-2.3, -1)), chance)
        swell = np.hanning(len(rub)) * chance.uniform(1, 8)
        _add(samples, rub * swell, int(chance.integers(len(samples))))
    samples = 0.9 * peak_normalised(samples.astype(np.float32))
    return recoded(samples, "libopus", "ogg", 10_000, 8_000) if chance.random() < 0.3 else samples


def heartbeat(seconds: int, chance: Generator) -> Floats:
    """Two heart sounds a beat and no breath; by chance a gallop, a murmur or an uneven rhythm."""
    period = 60 / chance.uniform(45, 170)
    systole = min(0.45 * period, chance.uniform(0.24, 0.38))
    sounds = [(0.0, _thump(chance)), (systole, _thump(chance) * chance.uniform(0.4, 1.3))]
    if chance.random() < 0.25:
        sounds.append((chance.choice([systole + 0.15, period - 0.12]), _thump(chance) / 2))
    if chance.random() < 0.5:
        start, room = (0, systole) if chance.random() < 0.7 else (systole, period - systole)
        length = room * chance.uniform(0.4, 0.9)
        murmur = _band(length, chance.uniform(150, 700), chance) * chance.uniform(0.1, 0.8)
        murmur *= np.hanning(len(murmur)) ** chance.uniform(0.2, 1)
        sounds.append((start + chance.uniform(0, room - length), murmur))
    samples = noise(seconds * RATE, chance) * np.float32(10 ** (chance.uniform(-60, -25) / 20))
    time, unevenness = chance.uniform(0, period), chance.choice([0.01, 0.04, 0.3])
    while time < seconds:
        for delay, sound in sounds:
            _add(samples, sound * chance.uniform(0.85, 1.15), int((time + delay) * RATE))
        time += period * np.exp(chance.normal(0, unevenness))
    return peak_normalised(samples)


def _thump(chance: Generator) -> Floats:
    sound = _band(chance.uniform(0.04, 0.14), 10 ** chance.uniform(1.9, 2.7), chance)
    return np.asarray(sound * np.hanning(len(sound)), np.float32)


def _band(seconds: float, top_hz: float, chance: Generator) -> Floats:
    white = chance.standard_normal(int(seconds * RATE), np.float32)
    band = filtered(white, [15, 40, top_hz, 4 * top_hz], [-30, 0, 0, chance.uniform(-90, -35)])
    return peak_normalised(band)


def _add(samples: Floats, sound: NDArray[np.floating], start: int) -> None:
    room = samples[start : start + len(sound)]
    room += sound[: len(room)]
