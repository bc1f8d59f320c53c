"""Trains the cascade for a site and keeps it, inactive, with the verdict of its audit."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import cast

from multisense.message import say
from multisense.packs.meter import portion
from multisense.packs.site_models import SiteModel
from multisense.pathways.voice import PATHWAY, streams
from multisense.pathways.voice.cascade import PNEUMONIA
from multisense.pathways.voice.model import Model
from multisense.pathways.voice.patient import Recipe
from multisense.records.store import Store
from multisense.research.voice import tasks
from multisense.research.voice.corpus import Corpus
from multisense.research.voice.extraction import eligible, extract
from multisense.research.voice.results import PATIENTS_NEEDED
from multisense.research.voice.stored import read_store
from multisense.site import activation
from multisense.site.audit.verdict import Audit
from multisense.site.outcomes import TooFewError
from multisense.worker import Progress, ignore_progress


def retrain(store: Store, progress: Progress = ignore_progress) -> tuple[SiteModel, Audit]:
    """A new, inactive model from the store's recordings, with every default, and its audit."""
    left_out: Counter[str] = Counter()
    recordings = eligible(read_store(store, left_out), left_out)
    _require_enough([each.patient for each in recordings], [each.code for each in recordings])

    from multisense.research.voice import study  # Too few cases can be told without torch.

    recipe = Recipe(streams.installed())
    corpus = extract(recordings, recipe, left_out, progress=portion(progress, 0, 0.5))
    _require_enough(corpus.patient_of.tolist(), corpus.codes)
    results, model = study.run(corpus, progress=portion(progress, 0.5, 1))
    if model is None or results.audit is None:
        raise TooFewError("No ICD-10 group but pneumonia has enough patients to learn from.")
    return keep(store, corpus, model, results.audit), results.audit


def keep(store: Store, corpus: Corpus, model: Model, audit: Audit) -> SiteModel:
    """Keep the model, for the years of age from its youngest patient to its oldest."""
    ages = cast(list[float], corpus.confounders["age"])
    months = (12 * math.floor(min(ages)), 12 * (math.floor(max(ages)) + 1))
    return activation.keep(store, PATHWAY, audit, [months], model.save)


def _require_enough(patients: Sequence[object], codes: list[str]) -> None:
    pairs = set(zip(patients, (tasks.terminals(codes) == PNEUMONIA).tolist(), strict=True))
    ill = sum(pneumonia for _, pneumonia in pairs)
    if min(ill, len(pairs) - ill) < PATIENTS_NEEDED:
        raise TooFewError(
            say(
                "Too few spoken accounts. This takes {needed} adults with pneumonia and {needed} "
                "without, each with a recording kept by consent and an ICD-10 code. "
                "There are {ill} with and {well} without.",
                needed=PATIENTS_NEEDED,
                ill=ill,
                well=len(pairs) - ill,
            )
        )
