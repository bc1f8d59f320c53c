"""Our classifier, and two baselines that hear no cough."""

from collections.abc import Sequence

import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import RidgeClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from multisense.media.spectrum import Floats
from multisense.research.cough.cases import Case, labels_of
from multisense.research.cough.classifier import fit_classifier
from multisense.research.cough.scores import OURS, Recipe, Scorer, scorer_of


def _channel_length_level(cases: Sequence[Case]) -> Scorer:
    sources = sorted({case.clip.source for case in cases})

    def rows(some: Sequence[Case]) -> Floats:
        return np.array(
            [[*c.length_and_level, *(c.clip.source == s for s in sources)] for c in some]
        )

    forest = RandomForestClassifier(min_samples_leaf=10, class_weight="balanced", random_state=0)
    forest.fit(rows(cases), labels_of(cases))
    return lambda unseen: list(forest.predict_proba(rows(unseen))[:, 1])


def _background(cases: Sequence[Case]) -> Scorer:
    ridge = RidgeClassifier(1.5 * len(cases[0].background), class_weight="balanced")
    fitted = make_pipeline(StandardScaler(), ridge)
    fitted.fit([case.background for case in cases], labels_of(cases))
    return lambda unseen: list(
        (1 + np.tanh(fitted.decision_function([case.background for case in unseen]))) / 2
    )


RECIPES: dict[str, Recipe] = {
    OURS: lambda cases: scorer_of(fit_classifier(cases)),
    "channel, length and level": _channel_length_level,
    "sound between the coughs": _background,
}
