"""Runs a model over labelled films, in each domain, the way a screening does."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from msgspec import Struct

from multisense.errors import InputError, UnsuitableError
from multisense.media.boxes import WHOLE
from multisense.pathways.xray import prepare
from multisense.pathways.xray.model import Model, View
from multisense.research.xray.domains import Domain
from multisense.research.xray.films import NORMAL, PNEUMONIA, Film


class Scored(Struct, frozen=True):
    film: Film
    domain: str
    score: float
    refused: bool
    """A screening would show no score. It is scored here, so that refusals flatter no figure."""
    peak: tuple[float, float]
    """The middle of the heat map's hottest cell, as fractions of an upright image."""
    shape: float
    """The unchanged film's width over its height."""


def score_films(
    model: Model,
    films: Sequence[Film],
    domains: Mapping[str, Domain],
    progress: Callable[[int, int], None],
) -> list[Scored]:
    """Films with other findings, and of ages that the model does not cover, are left out."""
    films = [film for film in films if film.label in (NORMAL, PNEUMONIA) and _covered(model, film)]
    if not films:
        raise InputError("No normal or pneumonia film is of an age that the model covers.")
    results = []
    for number, film in enumerate(films):
        original = film.pixels()
        for name, domain in domains.items():
            grey = domain(original, np.random.default_rng(number))
            try:
                admitted = model.admit(grey)
                square, view, refused = admitted.film, admitted.view, False
            except UnsuitableError:
                square, view, refused = prepare.square(grey), View(WHOLE), True
            reading = model.read(square, film.group)
            cell = np.unravel_index(reading.heat.argmax(), reading.heat.shape)
            down, across = (np.array(cell) + 0.5) / reading.heat.shape
            left, top, right, bottom = view.box
            peak = (left + across * (right - left), top + down * (bottom - top))
            shape = original.shape[1] / original.shape[0]
            results.append(Scored(film, name, reading.score, refused, peak, shape))
        progress(number + 1, len(films))
    return results


def _covered(model: Model, film: Film) -> bool:
    head = model.settings.heads.get(film.group)
    return head is not None and (film.age_months is None or head.covers(film.age_months))
