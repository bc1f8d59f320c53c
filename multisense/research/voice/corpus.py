"""A cohort as feature rows."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from multisense.pathways.voice.cascade import TASKS
from multisense.pathways.voice.model import Features
from multisense.pathways.voice.patient import Recipe
from multisense.research.voice import tasks
from multisense.site.audit.cohort import Cohort
from multisense.site.audit.verdict import Audit, audit

Rows = NDArray[np.intp]
Columns = Rows | slice

_BLOCK = 512


@dataclass(frozen=True, kw_only=True)
class Corpus:
    features: Features
    streams: dict[str, int]
    """The width of each, in the order of the columns."""
    recipe: Recipe
    patient_of: Rows
    """Numbered from 0 without gaps."""
    codes: list[str]
    confounders: dict[str, list[object]]

    @cached_property
    def labels(self) -> dict[str, tasks.Labels]:
        return {task: tasks.labels(task, self.codes) for task in TASKS}

    @cached_property
    def terminals(self) -> tasks.Labels:
        return tasks.terminals(self.codes)

    def columns(self, streams: list[str]) -> Rows:
        stream_of = np.repeat(list(self.streams), list(self.streams.values()))
        return np.flatnonzero(np.isin(stream_of, streams))

    def blocks(self, rows: Rows, columns: Columns = slice(None)) -> Iterator[Features]:
        """The features in blocks of rows, so that no step holds a second copy of the whole."""
        for start in range(0, len(rows), _BLOCK):
            yield self.features[rows[start : start + _BLOCK]][:, columns]

    def audit(
        self, rows: Rows, labels: ArrayLike, scores: ArrayLike, threshold: float = 0.5
    ) -> Audit | None:
        """The audit of these rows' labels and scores, or None if they lack a class."""
        if len(np.unique(np.asarray(labels))) < 2:
            return None
        cells = {name: [column[row] for row in rows] for name, column in self.confounders.items()}
        return audit(
            Cohort.of(self.patient_of[rows], labels, scores, cells),
            threshold=threshold,
            joint=[("age", "sex")] if {"age", "sex"} <= cells.keys() else (),
        )
