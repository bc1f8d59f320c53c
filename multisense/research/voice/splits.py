"""Balancing and splits by patient (the study's Algorithm 1), and the leak-safe cohort (its 2)."""

from typing import NamedTuple

import numpy as np

from multisense.pathways.voice.cascade import TASKS, Flags, Floats
from multisense.research.voice.corpus import Corpus, Rows
from multisense.research.voice.tasks import Labels
from multisense.site.audit.cohort import FOLDS, class_sizes, numbered, patient_folds

SEED = 42
TEST_SHARE = 0.3
PER_TERMINAL = 108


class Split(NamedTuple):
    learn: Rows
    fold_of: Rows
    """Of each row in `learn`."""
    test: Rows

    def fold(self, number: int) -> tuple[Rows, Rows]:
        """The training rows and the development rows."""
        return self.learn[self.fold_of != number], self.learn[self.fold_of == number]


def split_tasks(corpus: Corpus, seed: int = SEED) -> dict[str, Split]:
    """The split of each task that has both classes for every fold and for the test.

    All tasks draw their test patients in the same order. With a draw for each, a patient with
    pneumonia, who belongs to eight tasks, would almost never be unseen by all of them.
    """
    patient_of, generator = corpus.patient_of, np.random.default_rng(seed)
    test_order = generator.random(patient_of.max() + 1)
    splits = {}
    for task in TASKS:
        labels = corpus.labels[task]
        rows = _balanced(patient_of, labels, generator.random(len(test_order)))
        held = _held_out(patient_of[rows], labels[rows] == 1, test_order)
        learn, test = rows[~held], rows[held]
        learners, positive = numbered(patient_of[learn]), labels[learn] == 1
        if min(class_sizes(learners, positive)) >= FOLDS and len(set(labels[test])) == 2:
            splits[task] = Split(learn, patient_folds(learners, positive, seed), test)
    return splits


def seen(corpus: Corpus, splits: dict[str, Split]) -> Flags:
    """For each visit, whether any task trains or develops on its patient."""
    learnt = np.concatenate([split.learn for split in splits.values()])
    return np.isin(corpus.patient_of, corpus.patient_of[learnt])


def cascade_cohort(corpus: Corpus, unseen: Rows, seed: int = SEED) -> Rows:
    """One visit a patient, and at most `PER_TERMINAL` of them for each terminal."""
    shuffled = np.random.default_rng(seed).permutation(unseen)
    rows = shuffled[np.sort(np.unique(corpus.patient_of[shuffled], return_index=True)[1])]
    terminals = corpus.terminals[rows]
    return np.concatenate([rows[terminals == each][:PER_TERMINAL] for each in np.unique(terminals)])


def _balanced(patient_of: Rows, labels: Labels, order: Floats) -> Rows:
    """Rows of equal classes, drawn by whole patients in turn."""
    classes = [np.flatnonzero(labels == label) for label in (0, 1)]
    count = min(map(len, classes))
    drawn = [rows[np.argsort(order[patient_of[rows]], kind="stable")[:count]] for rows in classes]
    return np.sort(np.concatenate(drawn))


def _held_out(patients: Rows, positive: Flags, order: Floats) -> Flags:
    ever_positive = np.unique(patients[positive])
    strata = (ever_positive, np.setdiff1d(patients, ever_positive))
    held = [own[np.argsort(order[own])[: round(TEST_SHARE * len(own))]] for own in strata]
    return np.isin(patients, np.concatenate(held))
