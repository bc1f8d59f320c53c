"""The ages at which each model's score is used. It loads no model."""

import math
from functools import cache
from typing import Any

import msgspec

from multisense.locations import SHIPPED_MODELS
from multisense.message import Message, say
from multisense.packs import site_models

_COUGH_FROM_MONTHS = 18 * 12
_LUNG_FROM_MONTHS = 2


def untested_age(pathway: str, age_months: float) -> Message | None:
    """Why the pathway's score is left out at this age, or None if it is used."""
    if pathway == "cough" and age_months < _COUGH_FROM_MONTHS:
        site = site_models.active("cough")
        if site is None or not site.covers(age_months):
            return say(
                "The cough model learnt from adults only, so its score is not used for a child."
            )
    if pathway == "lung" and age_months < _LUNG_FROM_MONTHS:
        return say("The lung-sound model has not been tested under 2 months of age.")
    if pathway == "xray" and not any(_months_outside(h, age_months) < 0 for h in _xray_heads()):
        return say("The X-ray model was not tested at this age.")
    return None


def xray_threshold(age_months: float) -> float:
    """The score from which a film is positive, by the model of the nearest ages."""
    return float(min(_xray_heads(), key=lambda h: _months_outside(h, age_months))["threshold"])


def _months_outside(head: dict[str, Any], age_months: float) -> float:
    """-1 for an age that the head covers."""
    youngest, limit = head["from_months"], head["under_months"] or math.inf
    return -1 if youngest <= age_months < limit else max(youngest - age_months, age_months - limit)


@cache
def _xray_heads() -> list[dict[str, Any]]:
    settings = msgspec.json.decode((SHIPPED_MODELS / "xray" / "model.json").read_bytes())
    return list(settings["heads"].values())
