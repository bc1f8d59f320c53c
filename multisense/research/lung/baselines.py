"""Supervised baselines, fitted to the people that a model has seen and scored on the others."""

from collections.abc import Sequence

import numpy as np
from lightgbm import LGBMClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from multisense.media.audio import RATE
from multisense.media.spectrum import Floats, peak_normalised
from multisense.pathways.cough.features import paper_features

_WINDOW = 2 * RATE


def cough_features(samples: Floats) -> Floats:
    """Those of the cough pathway, one row for each window of 2 s."""
    starts = range(0, max(1, len(samples) - _WINDOW + 1), _WINDOW)
    return np.stack([paper_features(peak_normalised(samples[s : s + _WINDOW])) for s in starts])


def linear_probe(known: Sequence[Floats], truth: Sequence[bool], new: Sequence[Floats]) -> Floats:
    probe = make_pipeline(StandardScaler(), LogisticRegression(C=0.01, max_iter=1000))
    chances: Floats = probe.fit(np.stack(known), truth).predict_proba(np.stack(new))[:, 1]
    return chances


def boosted_trees(known: Sequence[Floats], truth: Sequence[bool], new: Sequence[Floats]) -> Floats:
    """Trained on windows; a recording's score is the mean of its windows'."""
    labels = np.repeat(truth, [len(windows) for windows in known])
    trees = LGBMClassifier(n_estimators=150, learning_rate=0.05, colsample_bytree=0.3, verbose=-1)
    booster = trees.set_params(n_jobs=1, random_state=0).fit(np.vstack(known), labels).booster_
    return np.array([np.mean(booster.predict(windows)) for windows in new], np.float32)
