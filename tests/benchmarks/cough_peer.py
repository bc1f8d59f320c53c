"""The paper's cough pipeline in librosa and LightGBM, written the obvious way.

It is the reference for our features, and the peer in the benchmark:
`python -m tests.benchmarks.cough_peer MODEL.txt RECORDING`.
"""

import sys

import librosa
import lightgbm
import numpy as np
from scipy.stats import kurtosis, skew

RATE = 16_000


def features(window):
    mfcc = librosa.feature.mfcc(y=window, sr=RATE, n_mfcc=20)
    cepstra = np.vstack([mfcc, librosa.feature.delta(mfcc), librosa.feature.delta(mfcc, order=2)])
    values = [*cepstra.mean(axis=1), *cepstra.std(axis=1)]
    for (row,) in (
        librosa.feature.rms(y=window),
        librosa.feature.zero_crossing_rate(window),
        librosa.feature.spectral_centroid(y=window, sr=RATE),
        librosa.feature.spectral_bandwidth(y=window, sr=RATE),
        librosa.feature.spectral_rolloff(y=window, sr=RATE),
        librosa.feature.spectral_flatness(y=window),
    ):
        values += [row.mean(), row.std(), row.min(), row.max(), *np.percentile(row, [25, 75])]
        values += [skew(row), kurtosis(row)]
    return np.array(values)


def rows(path):
    samples, _ = librosa.load(path, sr=RATE)
    samples = librosa.util.fix_length(samples, size=max(len(samples), 2 * RATE))
    windows = librosa.util.frame(samples, frame_length=2 * RATE, hop_length=2 * RATE, axis=0)
    return np.array([features(librosa.util.normalize(window)) for window in windows])


def score(booster, path):
    return booster.predict(rows(path)).mean()


if __name__ == "__main__":
    print(score(lightgbm.Booster(model_file=sys.argv[1]), sys.argv[2]))
