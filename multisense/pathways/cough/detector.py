"""Says which bursts of sound are coughs."""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from multisense.media.spectrum import Floats
from multisense.pathways.cough.bursts import Burst, Window, windows
from multisense.pathways.cough.encoder import encode, whisper_input
from multisense.pathways.cough.features import paper_features
from multisense.worker import Progress, ignore_progress

CLEAR_COUGH = 1.2
"""The log-odds that one burst must reach, or the recording holds no cough."""
_ODDS_PER_DB = 0.27
"""The quieter a burst is than the loudest cough, the likelier it is the breath between two."""
_ENCODING = ThreadPoolExecutor(2, "cough")


class CoughWindow(NamedTuple):
    """A window with at least one cough."""

    start: int
    features: Floats
    """The paper's."""
    states: Floats
    coughs: list[Burst]


class Detector(NamedTuple):
    """A network with one hidden layer, on `burst_features`."""

    hidden: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats

    def log_odds(self, features: Floats) -> Floats:
        # Not `@`, for the reason given in `FilterBank`.
        active = np.maximum(np.einsum("bf,fh->bh", features, self.hidden) + self.hidden_bias, 0)
        odds: Floats = active @ self.output + self.output_bias
        return odds

    def find_coughs(
        self, samples: Floats, progress: Progress = ignore_progress
    ) -> list[CoughWindow]:
        """The windows that hold coughs; none unless one of the coughs is clear."""
        found = windows(samples)
        # The encoder holds no lock, so it runs on other cores while this thread describes them.
        encoded = [_ENCODING.submit(encode, whisper_input(window.samples)) for window in found]
        described = [paper_features(window.samples) for window in found]
        judged: list[tuple[Window, Floats, Floats, list[tuple[Burst, float]]]] = []
        for window, features, encoding in zip(found, described, encoded, strict=True):
            progress(len(judged) / len(found))
            odds = self.log_odds(burst_features(window, states := encoding.result()))
            bursts = list(zip(window.bursts, odds, strict=True))
            judged.append((window, features, states, bursts))
        clear = [b.level for *_, bursts in judged for b, odds in bursts if odds >= CLEAR_COUGH]
        if not clear:
            return []
        loudest, heard = max(clear), []
        for window, features, states, bursts in judged:
            coughs = [b for b, odds in bursts if odds >= _ODDS_PER_DB * max(0, loudest - b.level)]
            if coughs:
                heard.append(CoughWindow(window.start, features, states, coughs))
        return heard


def frames_of(burst: Burst, window_start: int) -> slice:
    """The encoder's frames that the burst covers."""
    return slice((burst.start - window_start) // 2, (burst.end - window_start + 1) // 2)


def burst_features(window: Window, states: Floats) -> Floats:
    """For each burst: the last layer's mean and deviation, its first 0.1 s, and the window's mean.

    Neither the recording's length nor its level is among them.
    """
    last = states[-1]
    context = last.mean(axis=0)
    rows = []
    for burst in window.bursts:
        span = frames_of(burst, window.start)
        onset = last[max(0, span.start - 1) : span.start + 4]
        rows.append([last[span].mean(axis=0), last[span].std(axis=0), onset.mean(axis=0), context])
    return np.reshape(rows, (len(rows), -1))
