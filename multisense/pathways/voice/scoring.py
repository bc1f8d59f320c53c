"""A recording to the `voice` signal, by the site's active model."""

from typing import Any

import numpy as np
from msgspec import structs
from scipy.special import expit

from multisense.clinical.signals import Signal, Status
from multisense.errors import InputError, UnsuitableError
from multisense.media.audio import RATE
from multisense.message import Message, say
from multisense.packs import site_models
from multisense.packs.site_models import SiteModel
from multisense.pathways.voice import PATHWAY, speakers, streams
from multisense.pathways.voice.cascade import GATES, OVERLAY, PATHS, TASKS, TERMINALS, Floats
from multisense.pathways.voice.model import Model
from multisense.pathways.voice.patient import split_voices
from multisense.worker import Progress

UNDECIDED = 0.15
"""Scores this close to 0.5 are worded as saying nothing."""


def warm() -> None:
    noise = np.random.default_rng(0).normal(0, 0.1, 2 * RATE).astype(np.float32)
    speakers.diarise(noise)
    streams.extract(noise, _active()[1].settings.recipe.extractors)


def score(data: bytes, patient: str | None, age_months: float, progress: Progress) -> Signal:
    site, model = _active()
    consultation = split_voices(data, model.settings.recipe, patient, progress)
    heard: dict[str, Any] = {
        "patient": consultation.patient,
        "turns": [[round(start, 2), round(end, 2), who] for start, end, who in consultation.turns],
    }
    # The turns are kept even in a refusal: choosing the other voice may mend it.
    unscored = Signal(status=Status.REFUSED, model=site.name, details=heard)
    try:
        speech = consultation.speech()
    except UnsuitableError as error:
        return structs.replace(unscored, reason=error.message)
    found = streams.extract(speech, model.settings.recipe.extractors)
    features = np.concatenate(list(found.values()))[None]
    if model.network.scaler.strangeness(features)[0] > model.settings.strangest:
        unlike = say("This recording is unlike those that the voice model learnt from.")
        return structs.replace(unscored, reason=unlike)
    tasks = model.network(features)
    pneumonia = round(float(model.routes.pneumonia(tasks)[0]), 4)
    heard["patient_s"] = round(len(speech) / RATE, 1)
    if not site.covers(age_months):
        return Signal(
            status=Status.OUT_OF_SCOPE,
            score=pneumonia,
            reason=say("The voice model did not learn from patients of this age."),
            model=site.name,
            details=heard,
        )
    return Signal(
        status=Status.USED,
        score=pneumonia,
        meaning=_meaning(pneumonia),
        caveats=(say("The sound of the voice is a weak sign. It cannot rule out pneumonia."),),
        model=site.name,
        details=heard | _traversal(model, tasks),
    )


def _active() -> tuple[SiteModel, Model]:
    site = site_models.active(PATHWAY)
    if site is None:
        raise InputError("This site has no active voice model.")
    site.check()
    model = Model.load(site.folder)
    streams.require(model.settings.recipe.extractors)
    if model.settings.recipe.version != streams.VERSION:
        raise InputError(f"{site.name} learnt from another version's features. Train it again.")
    return site, model


def _traversal(model: Model, tasks: Floats) -> dict[str, Any]:
    routes, proven = model.routes, model.settings.proven
    terminals = dict(zip(TERMINALS, np.exp(routes.soft(tasks)[0]).tolist(), strict=True))
    terminal = max(terminals, key=terminals.__getitem__)
    yes = dict(zip(GATES, expit(routes.log_odds(tasks)[0]).tolist(), strict=True))
    deciding = {gate for gate, side in zip(GATES, routes.yes, strict=True) if side.any()}
    overlay = OVERLAY if PATHS[terminal].get("infectious") else {}
    return {
        "terminal": terminal,
        "terminals": {name: round(terminals[name], 3) for name in model.settings.terminals},
        "path": [
            {
                "gate": gate,
                "answer": answer,
                "probability": round(yes[gate] if answer else 1 - yes[gate], 3),
                "proven": gate in proven,
            }
            for gate, answer in PATHS[terminal].items()
            if gate in deciding
        ],
        "etiology": {
            name: round(float(tasks[0, TASKS.index(task)]), 3)
            for name, task in overlay.items()
            if name in proven
        },
    }


def _meaning(pneumonia: float) -> Message:
    if pneumonia >= 0.5 + UNDECIDED:
        return say("The voice is more like those of this site's patients with pneumonia.")
    if pneumonia <= 0.5 - UNDECIDED:
        return say("The voice is more like those of this site's patients without pneumonia.")
    return say("The sound of the voice points neither way.")
