"""Trains the cough classifier on a site's own recordings, which never leave memory."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import pairwise
from pathlib import Path

import numpy as np

from multisense.errors import UnsuitableError
from multisense.media import audio
from multisense.message import say
from multisense.packs.site_models import SiteModel
from multisense.pathways.cough import LONGEST_SECONDS, model
from multisense.records.store import Store
from multisense.research.cough.cases import Case, case_of
from multisense.research.cough.classifier import fit_classifier
from multisense.research.cough.datasets import Clip
from multisense.research.cough.scores import scorer_of
from multisense.site import activation
from multisense.site.audit.bootstrap import Flags
from multisense.site.audit.cohort import (
    FEWEST_PATIENTS,
    FOLDS,
    Cohort,
    held_out_scores,
    patient_folds,
)
from multisense.site.audit.verdict import Audit, audit
from multisense.site.outcomes import (
    Confirmed,
    TooFewError,
    cohort_of,
    confirmed_visits,
    recordings,
)
from multisense.site.panel import enough
from multisense.worker import Progress, ignore_progress

PATHWAY = "cough"
AGE_GROUPS = tuple(pairwise((0, 2, 60, 216, 1501)))
"""In months: young infants, children under five, older children, adults."""
_LISTENING_SHARE = 0.7


def retrain(store: Store, progress: Progress = ignore_progress) -> tuple[SiteModel, Audit]:
    """A new, inactive model for the age groups in which it passes, and its audit."""
    heard = list(_listen(store, lambda done: progress(done * _LISTENING_SHARE)))
    groups = _age_groups([visit for visit, _ in heard])
    wanted = np.any(list(groups.values()), axis=0)
    visits, cases = zip(*(heard[row] for row in np.flatnonzero(wanted)), strict=True)
    steps = iter(np.linspace(_LISTENING_SHARE, 1, FOLDS + 1))

    def score_unseen(learn: Flags, unseen: Flags) -> list[float]:
        progress(next(steps))
        classifier = fit_classifier([cases[row] for row in np.flatnonzero(learn)])
        return scorer_of(classifier)([cases[row] for row in np.flatnonzero(unseen)])

    unscored = _unscored(list(visits))
    folds = patient_folds(unscored.patient_of, unscored.labels)
    cohort = cohort_of(visits, held_out_scores(score_unseen, unscored.patient_of, folds))
    result = audit(cohort)
    by_age = {ages: audit(cohort.only(rows[wanted])) for ages, rows in groups.items()}
    covered = [ages for ages, each in by_age.items() if each.passed]
    if result.passed and not covered:
        result = max(by_age.values(), key=lambda each: each.rows)

    def write_weights(folder: Path) -> None:
        model.save(folder, model.shipped().detector, fit_classifier(cases))

    return activation.keep(store, PATHWAY, result, covered, write_weights), result


def _listen(store: Store, progress: Progress) -> Iterator[tuple[Confirmed, Case]]:
    """Each visit with its cough, without copies and what screening would refuse."""
    detector, seen = model.shipped().detector, set()
    for visit, data in recordings(store, confirmed_visits(store), PATHWAY, progress):
        if (digest := sha256(data).digest()) in seen:
            continue
        seen.add(digest)
        try:
            samples = audio.load(data, longest_s=LONGEST_SECONDS)
        except UnsuitableError:
            continue
        clip = Clip(Path(), visit.patient_id, "site", abnormal=visit.pneumonia)
        if case := case_of(clip, samples, detector):
            yield visit, case


def _age_groups(visits: list[Confirmed]) -> dict[tuple[int, int], Flags]:
    """The rows of each group that has enough patients."""
    cohort, ages = _unscored(visits), np.array([v.assessment.answers.age_months for v in visits])
    groups = {(start, end): (start <= ages) & (ages < end) for start, end in AGE_GROUPS}
    if found := {group: rows for group, rows in groups.items() if enough(cohort.only(rows))}:
        return found
    sizes = (cohort.only(rows).class_sizes for rows in groups.values())
    well, ill = max(sizes, key=lambda pair: (min(pair), sum(pair)))
    raise TooFewError(
        say(
            "Too few recordings were kept with consent. This takes {needed} patients with "
            "pneumonia and {needed} without, in one age group. There are {ill} with and {well} "
            "without.",
            needed=FEWEST_PATIENTS,
            ill=ill,
            well=well,
        )
    )


def _unscored(visits: list[Confirmed]) -> Cohort:
    return cohort_of(visits, np.zeros(len(visits)))
