"""Fits the input check to a model's networks, and measures it on other stethoscopes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple
from zlib import crc32

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from multisense.errors import UnsuitableError
from multisense.media.audio import RATE
from multisense.media.spectrum import Floats
from multisense.pathways.lung import check
from multisense.pathways.lung.encoder import Networks
from multisense.pathways.lung.model import Model
from multisense.pathways.lung.spectra import spectra
from multisense.research.lung.datasets import Recording, samples_of
from multisense.research.lung.other_sounds import OtherSound, chest_sounds, other_sounds
from multisense.research.lung.simulated import heartbeat, other_stethoscope
from multisense.research.tables import Row

Kind = Literal["chest", "poor", "other", "heart"]

_SECONDS = 10
_HEARTBEATS = 200
_FOLDS = 4
# The thresholds, as shares of the unaltered sounds that come out wrong in cross-validation.
_OTHERS_ACCEPTED, _CHESTS_TAKEN_FOR_HEARTS, _CHESTS_TAKEN_FOR_POOR = 0.01, 0.002, 0.015


class _Example(NamedTuple):
    kind: Kind
    person: int
    altered: bool
    features: Floats


def fit_check(
    networks: Networks,
    recordings: Sequence[Recording],
    others: Iterable[Path],
    chests: Iterable[Path],
    seed: int,
) -> Floats:
    """The weights for `check.require_chest`: three logistic regressions, with their thresholds."""
    chance = np.random.default_rng(seed)
    examples = []
    for kind, person, samples in _sounds(recordings, others, chests, chance):
        for altered, sound in enumerate((samples, other_stethoscope(samples, chance))):
            heard = spectra(sound)
            found = check.features(heard, networks.encode(heard))
            examples.append(_Example(kind, person, bool(altered), found))
    return _weights(examples)


def other_devices(model: Model, folders: Iterable[Path]) -> list[Row]:
    """For each kind of recording: how many are scored, and how many of those called abnormal."""
    task = model.signal_task
    classifier, routing = model.classifier(task), model.routing(task)[0]
    scores: dict[tuple[str, bool], list[float]] = defaultdict(list)
    for folder in folders:
        learnt = folder.resolve().name in model.settings.chests
        for sound in chest_sounds(folder):
            if sound.is_test or not learnt:
                score = np.nan
                with suppress(UnsuitableError):
                    score = classifier.decide(model.embed_chest(sound.samples), routing).chances[0]
                scores[sound.kind, learnt].append(score)
    return [
        {
            "sounds": kind,
            "device known": "yes" if learnt else "no",
            "recordings": len(own),
            "scored": int(np.isfinite(own).sum()),
            "abnormal at 0.5": int(np.greater_equal(own, 0.5).sum()),
        }
        for (kind, learnt), own in scores.items()
    ]


def _sounds(
    recordings: Sequence[Recording],
    others: Iterable[Path],
    chests: Iterable[Path],
    chance: np.random.Generator,
) -> Iterator[tuple[Kind, int, Floats]]:
    """The kind, the person and the samples of everything outside the test."""
    for each in recordings:
        yield "chest" if each.facts else "poor", crc32(each.person.encode()), samples_of(each)
    for other in other_sounds(others):
        if not other.is_test and len(other.samples) >= RATE:
            yield "other", other.source, other.samples
    for chest in (sound for folder in chests for sound in chest_sounds(folder)):
        if not (chest.is_test or chest.kind.endswith("heart")):
            yield from (("chest", chest.source, excerpt) for excerpt in _excerpts(chest))
    for number in range(_HEARTBEATS):
        yield "heart", number, heartbeat(_SECONDS, chance)


def _excerpts(sound: OtherSound) -> list[Floats]:
    return np.array_split(sound.samples, max(1, len(sound.samples) // (15 * RATE)))


def _weights(examples: Sequence[_Example]) -> Floats:
    kinds, people, altered, rows = map(np.array, zip(*examples, strict=True))
    centre, spread = rows.mean(axis=0), rows.std(axis=0) + 1e-6
    standard = (rows - centre) / spread
    weights = np.zeros((rows.shape[1] + 1, len(check.REFUSALS)), np.float32)
    # The networks never learnt a heart, and would tell only that ours are simulated.
    regressions = (
        ("other", slice(None), 0.003, "other", _OTHERS_ACCEPTED),
        ("heart", check.RHYTHM, 1.0, "chest", 1 - _CHESTS_TAKEN_FOR_HEARTS),
        ("poor", slice(None), 0.01, "chest", 1 - _CHESTS_TAKEN_FOR_POOR),
    )
    for column, (kind, columns, freedom, judged_on, share) in zip(
        weights.T, regressions, strict=True
    ):
        if len(set(people[kinds == kind])) < _FOLDS:  # Such as a data set with no poor recording.
            column[-1] = -1
            continue
        own = np.isin(kinds, ("chest", kind))
        inputs, wrong = standard[own][:, columns], kinds[own] == kind
        regression = LogisticRegression(C=freedom, class_weight="balanced", max_iter=1000)
        unseen = cross_val_predict(
            regression,
            inputs,
            wrong,
            groups=people[own],
            cv=GroupKFold(_FOLDS),
            method="decision_function",
        )
        threshold = np.quantile(unseen[(kinds[own] == judged_on) & ~altered[own]], share)
        column[:-1][columns] = regression.fit(inputs, wrong).coef_[0] / spread[columns]
        column[-1] = regression.intercept_[0] - threshold - centre @ column[:-1]
    return weights
