"""The same sound through another room, microphone, line or codec, and sounds made from nothing."""

import io

import av
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from multisense.media import audio
from multisense.media.spectrum import RATE, STEP, Floats, peak_normalised
from multisense.pathways.cough.bursts import find_bursts

_CODECS = (("libopus", "ogg", 8_000), ("libopus", "ogg", 20_000), ("mp3", "mp3", 16_000))
_TELEPHONE_RATE = 8_000


def telephone(samples: Floats) -> Floats:
    """300 to 3,400 Hz, then MP3 at 8 kHz, as a call centre stores it."""
    band = filtered(samples, [150, 300, 3400, 3900], [-40, 0, 0, -50])
    return recoded(band, "mp3", "mp3", 16_000, _TELEPHONE_RATE)


def rerecorded(samples: Floats, chance: Generator) -> Floats:
    """Always another microphone and some noise; by chance a room, clipping, a line or a codec."""
    if chance.random() < 0.35:
        samples = _reverberant(samples, chance)
    samples = coloured(samples, chance, spread_db=5)
    loud = np.quantile(np.abs(samples), 0.99)
    samples = samples + noise(len(samples), chance) * loud * 10 ** (chance.uniform(-65, -22) / 20)
    samples = peak_normalised(samples.astype(np.float32))
    if chance.random() < 0.2:
        samples = np.tanh(samples * chance.uniform(1.5, 5))
    samples = samples * 10 ** (chance.uniform(-25, 0) / 20)
    route = chance.random()
    if route < 0.35:
        return telephone(samples)
    if route < 0.55:
        return recoded(samples, *_CODECS[chance.integers(len(_CODECS))], RATE)
    return samples


def excerpt(samples: Floats, chance: Generator) -> Floats:
    """Up to three seconds around a loud burst."""
    loud = [burst for burst in find_bursts(samples) if burst.level > -6]
    if loud:
        start, end, _ = loud[chance.integers(len(loud))]
        before, after = chance.exponential((40, 70)).clip(0, 200).astype(int)
        samples = samples[max(0, start - before) * STEP : (end + after + 10) * STEP]
    return samples[: 3 * RATE]


def varied(samples: Floats, chance: Generator) -> Floats:
    """An excerpt at another pitch and position, usually recorded anew."""
    faster = round(160 * chance.uniform(0.85, 1.25))
    samples = audio.resample(excerpt(samples, chance), faster, 160)
    samples = np.pad(samples, _margins(chance))
    if chance.random() < 0.85:
        samples = rerecorded(samples, chance)
    # Some collections pad with digital silence, which must not give a class away.
    return np.pad(samples, _margins(chance))


def synthetic(chance: Generator) -> Floats:
    """Three seconds of beeps, notes, sirens, knocks, claps or gusts of noise."""
    sound = np.zeros(4 * RATE)
    tonal, struck = chance.random(2) < 0.5
    start = int(chance.uniform(0, 0.6) * RATE)
    longest = np.exp(chance.uniform(np.log(0.04), 0))
    while start < 2.7 * RATE:
        time = np.arange(int(longest * chance.uniform(0.6, 1) * RATE)) / RATE
        part = _tone(time, chance) if tonal else noise(len(time), chance)
        if struck:
            part = part * np.exp(-time / time[-1] * chance.uniform(3, 9))
        elif chance.random() < 0.5:
            part = part * np.hanning(len(time))
        sound[start : start + len(time)] += part * chance.uniform(0.5, 1)
        start += len(time) + int(chance.exponential(0.3) * RATE)
    return np.asarray(peak_normalised(sound[: 3 * RATE].astype(np.float32)) / 2, np.float32)


def _margins(chance: Generator) -> tuple[int, int]:
    before, after = chance.uniform(-1, 1, 2).clip(0) * (RATE // 2, RATE)
    return int(before), int(after)


def _tone(time: NDArray[np.float64], chance: Generator) -> NDArray[np.floating]:
    glide = chance.normal(0, 0.7) * (chance.random() < 0.4)
    hertz = np.exp(chance.uniform(np.log(80), np.log(3000)) + glide * time / time[-1])
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    partials = np.arange(1, chance.choice([2, 4, 12]))[:, None]
    waves = np.sin(partials * phase) * (partials * hertz < RATE / 2) / partials
    return np.asarray(waves.sum(axis=0))


def noise(length: int, chance: Generator) -> Floats:
    """From white to brown, with a deviation of 1."""
    white = chance.standard_normal(length, np.float32)
    tilted = filtered(white, [60, 8000], [chance.uniform(-5, 40), 0])
    shaped = coloured(tilted, chance, spread_db=chance.choice([0, 6]))
    unit: Floats = shaped / shaped.std()
    return unit


def coloured(samples: Floats, chance: Generator, *, spread_db: float) -> Floats:
    hertz = np.geomspace(80, 8000, 9)
    return filtered(samples, hertz.tolist(), chance.normal(0, spread_db, len(hertz)).tolist())


def filtered(samples: Floats, hertz: list[float], gains_db: list[float]) -> Floats:
    size = 1 << len(samples).bit_length()
    octaves = np.log2(np.fft.rfftfreq(size, 1 / RATE).clip(1))
    gains = 10 ** (np.interp(octaves, np.log2(hertz), gains_db).astype(np.float32) / 20)
    return np.fft.irfft(np.fft.rfft(samples, size) * gains)[: len(samples)].astype(np.float32)


def _reverberant(samples: Floats, chance: Generator) -> Floats:
    length = int(chance.uniform(0.15, 0.8) * RATE)
    echoes = chance.standard_normal(length) * np.logspace(0, -3, length)
    echoes *= 10 ** (chance.uniform(-15, 3) / 20) / np.linalg.norm(echoes)
    echoes[0] = 1
    size = 1 << (len(samples) + length).bit_length()
    heard = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(echoes, size))
    return heard[: len(samples)].astype(np.float32)


def recoded(samples: Floats, codec: str, layout: str, bit_rate: int, rate: int) -> Floats:
    encoded = io.BytesIO()
    with av.open(encoded, "w", layout) as container:
        track = container.add_stream(codec, rate=rate, layout="mono", bit_rate=bit_rate)
        assert isinstance(track, av.AudioStream)
        resampled = audio.resample(samples, RATE, rate)[None]
        frame = av.AudioFrame.from_ndarray(resampled, format="flt", layout="mono")
        frame.sample_rate = rate
        container.mux(track.encode(frame))
        container.mux(track.encode(None))
    return audio.decode(encoded.getvalue(), longest_s=len(samples) / RATE + 1)
