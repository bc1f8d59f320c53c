"""The rows that are audited, and the folds that keep a patient's rows together."""

from collections.abc import Callable, Mapping, Sequence
from typing import Self

import numpy as np
from msgspec import Struct
from numpy.typing import ArrayLike

from multisense.errors import InputError
from multisense.site.audit.bootstrap import Codes, Flags, Floats
from multisense.site.audit.confounders import Confounder, confounder

FEWEST_PATIENTS = 30
"""In each class, for an audit to pass."""
FOLDS = 5


class Cohort(Struct, frozen=True):
    patient_of: Codes
    """Each row's patient, numbered from 0 without gaps."""
    labels: Flags
    scores: Floats
    confounders: dict[str, Confounder]

    @classmethod
    def of(
        cls,
        patients: ArrayLike,
        labels: ArrayLike,
        scores: ArrayLike,
        confounders: Mapping[str, Sequence[object]] | None = None,
    ) -> Self:
        """A cohort from columns. A confounder's cells are text, numbers, dates or None."""
        labels, scores = np.asarray(labels), np.asarray(scores, dtype=float)
        patient_of, confounders = numbered(patients), confounders or {}
        if len({len(column) for column in (patient_of, labels, scores, *confounders.values())}) > 1:
            raise InputError("Every column of an audit needs one value for each row.")
        if not (np.isin(labels, (0, 1)).all() and np.isfinite(scores).all()):
            raise InputError("An audit needs labels of 0 or 1, and a number for each score.")
        parsed = {name: confounder(name, cells) for name, cells in confounders.items()}
        return cls(patient_of, labels.astype(bool), scores, parsed)

    @property
    def patients(self) -> int:
        return int(self.patient_of.max(initial=-1)) + 1

    @property
    def class_sizes(self) -> tuple[int, int]:
        return class_sizes(self.patient_of, self.labels)

    def only(self, rows: Flags) -> "Cohort":
        kept = {name: each.only(rows) for name, each in self.confounders.items()}
        return Cohort(numbered(self.patient_of[rows]), self.labels[rows], self.scores[rows], kept)


def numbered(names: ArrayLike) -> Codes:
    """Each name's place among the sorted names, so that the rows' order changes no result."""
    return np.unique(np.asarray(names), return_inverse=True)[1]


def class_sizes(patient_of: Codes, labels: Flags) -> tuple[int, int]:
    """The counts of patients with a negative row and with a positive one. Some are in both."""
    negative, positive = (np.count_nonzero(np.bincount(patient_of[r])) for r in (~labels, labels))
    return int(negative), int(positive)


def patient_folds(patient_of: Codes, labels: Flags, seed: int = 0) -> Codes:
    """Each row's fold. The patients of each class are shuffled and dealt out in turn."""
    share = np.bincount(patient_of, labels) / np.bincount(patient_of)
    order = np.lexsort((np.random.default_rng(seed).random(len(share)), share))
    return np.asarray(np.argsort(order)[patient_of] % FOLDS)


def held_out_scores(
    score_unseen: Callable[[Flags, Flags], ArrayLike], patient_of: Codes, groups: Codes
) -> Floats:
    """Each group's scores from `score_unseen(learn, unseen)`, which trains a model without it.

    With folds as the groups this is cross-validation; with sites, leave-one-site-out. No row of
    an unseen patient is learnt from, even one from another site.
    """
    scores = np.empty(len(groups))
    for group in np.unique(groups):
        unseen = groups == group
        scores[unseen] = score_unseen(~np.isin(patient_of, patient_of[unseen]), unseen)
    return scores
