"""Made-up bursts with a cough's shape, for tests that need no real cough."""

import numpy as np

from multisense.media.audio import RATE
from multisense.pathways.cough.detector import Detector

ACCEPTS_ALL = Detector(np.zeros((2048, 1), np.float32), *np.float32([[0], [0], [9]]))


def puffs(starts, seconds, *, hertz=500, seed=0):
    """Noise and a tone, dying away for 0.25 s from each start, over a faint hiss."""
    chance = np.random.default_rng(seed)
    samples = chance.normal(0, 1e-4, int(seconds * RATE))
    time = np.arange(RATE // 4) / RATE
    for start in starts:
        puff = chance.normal(0, 0.1, len(time)) + 0.2 * np.sin(2 * np.pi * hertz * time)
        room = samples[int(start * RATE) :][: len(time)]
        room += (puff * np.exp(-12 * time))[: len(room)]
    return samples.astype(np.float32)
