"""Who speaks when, for one or two speakers, learnt from the recording alone.

Neighbouring half-seconds of unbroken speech are nearly always one person's, so their differences
show how much a voice varies with the words. Once that variation is whitened away, the direction
that still varies most is the one between two voices. It gives a first split, which a two-state
Viterbi search then refines.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import fft

from multisense.media.audio import RATE, Samples
from multisense.pathways.speech.pauses import runs
from multisense.pathways.speech.voice_detector import FRAME, VoiceDetector
from multisense.pathways.voice import spectral
from multisense.pathways.voice.cascade import Flags, Floats
from multisense.worker import Progress, ignore_progress

STEP_S = spectral.HOP / RATE
LONGEST_PAUSE_S = 1.0
"""Inside a turn."""

_CELL = 8
"""The frames that are given to a speaker together: an eighth of a second."""
_FEWEST_FRAMES = 200
_QUIET_DB = 30
_PERIODIC_FROM = 0.25
_PITCH_LAGS = slice(RATE // 400, RATE // 70)
_PITCH_BINS = 3000 * spectral.WINDOW // RATE
# In nats: changing speaker in mid-speech, and at a pause.
_CHANGE_COSTS = (8.0, 2.0)
_TWO_VOICES_FROM = 0.045
"""The nats a frame that two voices must explain beyond one."""


class Turn(NamedTuple):
    start: float
    end: float
    speaker: int
    """0 for whoever speaks first."""

    @property
    def seconds(self) -> float:
        return self.end - self.start


def diarise(
    samples: Samples, progress: Progress = ignore_progress, *, two: bool = False
) -> list[Turn]:
    """The turns of one or two voices. With `two`, somebody has said that there are two."""
    frames = np.flatnonzero(_speech_frames(samples, progress))
    speaker_of = np.full(len(samples) // spectral.HOP + 1, -1)
    speaker_of[frames] = _second_speaker(samples, frames, two) if len(frames) else 0
    turns: list[Turn] = []
    for start, end, who in sorted((*run, n) for n in (0, 1) for run in runs(speaker_of == n)):
        last = turns[-1] if turns else None
        if last and last.speaker == who and start * STEP_S - last.end <= LONGEST_PAUSE_S:
            turns[-1] = last._replace(end=end * STEP_S)
        else:
            turns.append(Turn(start * STEP_S, end * STEP_S, who))
    return turns


def _speech_frames(samples: Samples, progress: Progress) -> Flags:
    detector = VoiceDetector()
    # Levelled as a whole, since a recording may be fainter than the detector makes up for.
    gain, block, heard = 0.5 / max(samples.max(), -samples.min(), 1e-6), 2048 * FRAME, []
    for start in range(0, len(samples), block):
        progress(start / len(samples))
        part = samples[start : start + block] * np.float32(gain)
        heard.append(detector(np.pad(part, (0, -len(part) % FRAME))) >= 0.5)
    return np.repeat(np.concatenate(heard), FRAME // spectral.HOP)[: len(samples) // spectral.HOP]


def _second_speaker(samples: Samples, frames: NDArray[np.intp], two: bool) -> Flags:
    timbre, telling = _timbre(samples, frames)
    if telling.sum() < _FEWEST_FRAMES:
        return np.zeros(len(frames), bool)
    timbre = (timbre - timbre[telling].mean(axis=0)) / (timbre[telling].std(axis=0) + 1e-9)
    after_pause = np.diff(frames, prepend=-2) > 1
    breath = np.cumsum(after_pause) - 1
    opens_cell = (np.arange(len(frames)) - np.flatnonzero(after_pause)[breath]) % _CELL == 0
    cells = np.flatnonzero(opens_cell)
    counts = np.add.reduceat(telling.astype(float), cells)
    sums = np.add.reduceat(timbre * telling[:, None], cells)
    within = _within_voice(sums, counts, breath[cells], np.cov(timbre[telling].T))
    sums = np.linalg.solve(np.linalg.cholesky(within), sums.T).T
    second, gain = _split(sums, counts, np.take(_CHANGE_COSTS, after_pause[cells].astype(int)))
    if gain < _TWO_VOICES_FROM and not two:
        return np.zeros(len(frames), bool)
    return np.asarray((second != second[0])[np.cumsum(opens_cell) - 1])


def _timbre(samples: Samples, frames: NDArray[np.intp]) -> tuple[Floats, Flags]:
    """The cepstrum and pitch of these frames, and which are loud and voiced enough to count."""
    parts = []
    for block in spectral.framed(samples):
        magnitude = spectral.magnitudes(block)
        mel = magnitude**2 @ spectral.mel_filters().T + 1e-10
        echo = fft.irfft(magnitude[:, :_PITCH_BINS], spectral.WINDOW)
        periodic = echo[:, _PITCH_LAGS].max(axis=1) / (echo[:, 0] + 1e-9)
        pitch = np.log(_PITCH_LAGS.start + echo[:, _PITCH_LAGS].argmax(axis=1))
        # Without the first coefficient, speaking up does not make a second voice.
        cepstrum = fft.dct(np.log(mel), norm="ortho")[:, 1 : spectral.MFCCS]
        parts.append(np.column_stack([10 * np.log10(mel.sum(axis=1)), periodic, pitch, cepstrum]))
    table = np.concatenate(parts)[frames]
    level, periodic, pitch = table[:, :3].T
    telling = (level > np.percentile(level, 95) - _QUIET_DB) & (periodic > _PERIODIC_FROM)
    if telling.any():  # A pitch taken an octave out would outweigh the rest.
        table[:, 2] = np.clip(pitch, *np.percentile(pitch[telling], [5, 95]))
    return table[:, 2:], telling


def _within_voice(sums: Floats, counts: Floats, breath: NDArray[np.intp], total: Floats) -> Floats:
    """The covariance of one voice, as much as a frame adds to a sum of neighbouring frames."""
    apart, prior_pairs = 4, 25
    near = _around(counts, 1)
    means = _around(sums, 1) / np.maximum(near, 1)[:, None]
    one = np.arange(1, len(counts) - apart - 1)
    one = one[(breath[one - 1] == breath[one + apart + 1]) & (near[one] * near[one + apart] > 0)]
    other = one + apart
    steps = (means[one] - means[other]) / np.sqrt(1 / near[one] + 1 / near[other])[:, None]
    # Little speech leans on the frames' own covariance. About five frames in a row move together.
    prior = 5 * total + 1e-6 * np.eye(len(total))
    return np.asarray((steps.T @ steps + prior_pairs * prior) / (len(one) + prior_pairs))


def _split(sums: Floats, counts: Floats, costs: Floats) -> tuple[Flags, float]:
    """Which cells are one of the voices, and what the split gains for each frame."""

    def fit(own: Flags) -> Floats:
        # A cell is judged by the rest of the voice, or it would vouch for itself.
        total, count = sums * own[:, None], counts * own
        mean = (total.sum(axis=0) - _around(total, 4)) / (count.sum() - _around(count, 4) + 20)[
            :, None
        ]
        return np.asarray(((sums - counts[:, None] * mean / 2) * mean).sum(axis=1))

    seconds = _around(sums, 3) / np.sqrt(_around(counts, 3) + 2)[:, None]
    side = seconds @ np.linalg.eigh(seconds.T @ seconds)[1][:, -1] > 0
    for _ in range(4):
        side = _viterbi(fit(side) - fit(~side), costs)
    gain = np.where(side, fit(side), fit(~side)) - fit(np.ones_like(side))
    return side, float((gain.sum() - costs[1:] @ np.diff(side)) / counts.sum())


def _viterbi(evidence: Floats, costs: Floats) -> Flags:
    """The best path through two states. `costs` are those of a change on entering each cell."""
    leads, lead = [], 0.0
    for own, cost in zip(evidence.tolist(), costs.tolist(), strict=True):
        lead = max(-cost, min(cost, lead)) + own
        leads.append(lead)
    path = [lead > 0]
    for lead, cost in zip(leads[-2::-1], costs[:0:-1].tolist(), strict=True):
        path.append(lead > 0 if abs(lead) > cost else path[-1])
    return np.array(path[::-1])


def _around(values: Floats, reach: int) -> Floats:
    """Each row plus the `reach` rows on either side."""
    running = np.concatenate([np.zeros_like(values[:1]), values.cumsum(axis=0)])
    places = np.arange(len(values))
    starts, ends = np.maximum(places - reach, 0), np.minimum(places + reach + 1, len(values))
    return np.asarray(running[ends] - running[starts])
