"""Our classifier and what it is compared with."""

from collections.abc import Sequence

import numpy as np
from sklearn.ensemble import RandomForestClassifier

from multisense.pathways.cough.spectrum import Floats
from multisense.research.cough.boosting import balanced, boost, folds
from multisense.research.cough.cases import Case, labels_of
from multisense.research.cough.classifier import fit_classifier, fit_ridge
from multisense.research.cough.linear import Scaler
from multisense.research.cough.scores import OURS, Recipe, Scorer, scorer_of


def _ours(cases: Sequence[Case]) -> Scorer:
    return scorer_of(fit_classifier(cases))


def _paper(cases: Sequence[Case]) -> Scorer:
    """Each window is a row. A recording's score is the mean over its windows and the five folds."""
    counts = [len(case.paper_windows) for case in cases]
    rows = np.concatenate([case.paper_windows for case in cases])
    labels = np.repeat(labels_of(cases), counts)
    subjects = np.repeat([case.clip.subject for case in cases], counts).tolist()
    balance = balanced(labels)
    boosters = [boost(rows, labels, balance, fold, {}) for fold in folds(labels, subjects, seed=0)]
    return lambda unseen: [
        float(np.mean([booster.predict(case.paper_windows, num_threads=1) for booster in boosters]))
        for case in unseen
    ]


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
    rows = np.array([case.background for case in cases])
    labels = labels_of(cases)
    ridge = fit_ridge(rows, labels, balanced(labels), Scaler.fit(rows))
    return lambda unseen: [(1 + np.tanh(c.background @ ridge[:-1] + ridge[-1])) / 2 for c in unseen]


RECIPES: dict[str, Recipe] = {
    OURS: _ours,
    "the paper's recipe": _paper,
    "channel, length and level": _channel_length_level,
    "sound between the coughs": _background,
}
