"""Many recordings to a `Corpus`, in parallel and through the cache."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from joblib import Parallel, delayed, effective_n_jobs

from multisense.clinical.answers import ADULT_FROM_MONTHS
from multisense.errors import InputError, UnsuitableError
from multisense.pathways.voice import streams
from multisense.pathways.voice.patient import Recipe, split_voices
from multisense.research.voice import cache, tasks
from multisense.research.voice.corpus import Corpus
from multisense.site.audit.cohort import numbered
from multisense.worker import Progress, ignore_progress

_PER_JOB = 8


class Recording(NamedTuple):
    patient: str
    code: str
    age_years: float
    confounders: Mapping[str, object]
    read: Callable[[], tuple[bytes, str | None]]
    """The audio, and which voice is the patient's if somebody has said."""


def extract(
    recordings: Sequence[Recording],
    recipe: Recipe,
    left_out: Counter[str],
    *,
    jobs: int = -1,
    progress: Progress = ignore_progress,
) -> Corpus:
    """The features of the usable recordings. `left_out` counts, by cause, the others."""
    streams.require(recipe.extractors)
    wanted = eligible(recordings, left_out)
    kept: list[Recording] = []
    for recording, found in _features(wanted, recipe, jobs, progress):
        if isinstance(found, str):
            left_out[found] += 1
            continue
        if not kept:
            widths = {name: len(values) for name, values in found.items()}
            features = np.empty((len(wanted), sum(widths.values())), np.float32)
        features[len(kept)] = np.concatenate(list(found.values()))
        kept.append(recording)
    if not kept:
        causes = " ".join(f"{count} left out: {cause}" for cause, count in left_out.items())
        raise InputError(f"No recording can be used. {causes}")
    ages: dict[str, list[object]] = {"age": [each.age_years for each in kept]}
    return Corpus(
        features=features[: len(kept)],
        streams=widths,
        recipe=recipe,
        patient_of=numbered([each.patient for each in kept]),
        codes=[each.code for each in kept],
        confounders=ages
        | {name: [each.confounders[name] for each in kept] for name in kept[0].confounders},
    )


def eligible(recordings: Sequence[Recording], left_out: Counter[str]) -> list[Recording]:
    kept = []
    for each, terminal in zip(
        recordings, tasks.terminals([r.code for r in recordings]), strict=True
    ):
        if not each.code:
            left_out["It has no ICD-10 code."] += 1
        elif terminal == tasks.OUTSIDE:
            left_out["Its ICD-10 code has no place in the cascade."] += 1
        elif each.age_years * 12 < ADULT_FROM_MONTHS:
            left_out["The patient is under 18."] += 1
        else:
            kept.append(each)
    return kept


def _features(
    recordings: list[Recording], recipe: Recipe, jobs: int, progress: Progress
) -> Iterator[tuple[Recording, streams.Streams | str]]:
    """Each recording with its features, or with why it has none."""
    size, met = _PER_JOB * effective_n_jobs(jobs), set()
    # Without `max_nbytes=None`, joblib may pass audio through temporary files.
    with Parallel(jobs, max_nbytes=None) as parallel:
        for start in range(0, len(recordings), size):
            progress(start / len(recordings))
            batch = {}
            for recording in recordings[start : start + size]:
                try:
                    data, patient = recording.read()
                except UnsuitableError as error:
                    yield recording, str(error)
                    continue
                if (key := cache.Key.of(data, recipe, patient)) in met:
                    # Under two names it would be in training and in the test.
                    yield recording, "It is a copy of another recording."
                else:
                    met.add(key)
                    batch[key] = (recording, data, patient)
            known = cache.read(list(batch))
            calls = {k: delayed(_one)(*v[1:], recipe) for k, v in batch.items() if k not in known}
            fresh = dict(zip(calls, parallel(calls.values()), strict=True))
            cache.write({key: found for key, found in fresh.items() if not isinstance(found, str)})
            yield from ((each, known.get(key) or fresh[key]) for key, (each, *_) in batch.items())


def _one(data: bytes, patient: str | None, recipe: Recipe) -> streams.Streams | str:
    try:
        return streams.extract(split_voices(data, recipe, patient).speech(), recipe.extractors)
    except UnsuitableError as error:
        return str(error)
