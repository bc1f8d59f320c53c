"""The chest X-ray pathway: find the chest, check that it is whole and frontal, then score it."""

import threading
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from msgspec import to_builtins

from multisense.clinical.signals import Signal, Status
from multisense.locations import SHIPPED_MODELS
from multisense.message import say
from multisense.packs import integrity
from multisense.pathways.sample import Sample
from multisense.pathways.xray import identity, prepare
from multisense.worker import Progress, ignore_progress

if TYPE_CHECKING:
    from multisense.pathways.xray.model import Model

SHIPPED = SHIPPED_MODELS / "xray"

_CAVEATS = {
    "children": say("The X-ray model for children was tested at one hospital only."),
    "adults": say("The X-ray model is often wrong in adults. Have the film read by a clinician."),
}
_LEAST_SIDE = 800
"""Of the decoded picture, in which the chest may be a small part."""
_loading = threading.Lock()


def warm() -> None:
    model = _model()
    for group in model.settings.heads:
        model.read(np.zeros((prepare.SIDE, prepare.SIDE), np.uint8), group)


def analyse(sample: Sample, age_months: float, progress: Progress = ignore_progress) -> Signal:
    grey = prepare.load(sample, _LEAST_SIDE)
    progress(0.5)
    model = _model()
    admitted = model.admit(grey)
    view, group = admitted.view, model.group_for(age_months)
    head, reading = model.settings.heads[group], model.read(admitted.film, group)
    positive, caveats = reading.score >= head.threshold, [_CAVEATS[group]]
    reason = None if head.covers(age_months) else say("The X-ray model was not tested at this age.")
    doubt = identity.doubt(
        sample.data or b"", admitted.grown, age_months, sample.options.get("sex")
    )
    questioned = doubt is not None and not sample.options.get("confirmed")
    if questioned:
        reason = doubt
    elif doubt:
        caveats.append(say("The film was questioned, and confirmed to be this patient's."))
    covered = reason is None
    if view.turns or view.invert:
        caveats.append(say("The image was turned or inverted before it was scored."))
    if positive:
        meaning = say("The X-ray looks like those of people with pneumonia.")
    else:
        meaning = say("The X-ray model found no pneumonia. It does not look for other diseases.")
    return Signal(
        status=Status.USED if covered else Status.OUT_OF_SCOPE,
        score=reading.score,
        positive=positive,
        reason=reason,
        meaning=meaning if covered else None,
        caveats=tuple(caveats) if covered else (),
        model=model.settings.name,
        details={
            "threshold": head.threshold,
            "age_group": group,
            "questioned": questioned,
            "view": {**to_builtins(view), "box": list(view.box)},
            "heat_map": reading.heat.astype(float).round(2).tolist(),
        },
    )


def _model() -> "Model":
    with _loading:
        return _load()


@cache
def _load() -> "Model":
    # The window imports `prepare` from this package, and has no use for onnxruntime.
    from multisense.pathways.xray.model import Model

    return Model(integrity.shipped("xray"))
