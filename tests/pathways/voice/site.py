"""A site with an active voice model, trained in a moment on synthetic voices."""

from collections import Counter
from functools import cache
from unittest.mock import patch

from multisense.pathways.voice.patient import Recipe
from multisense.research.voice import extraction, site, study
from multisense.research.voice.extraction import Recording, extract
from multisense.research.voice.network import QUICK
from multisense.site import activation
from tests.pathways.voice.voices import recording

RECIPE = Recipe(("librosa",), shortest_s=1)
PATIENTS = 270
recorded = cache(recording)
_features = cache(extraction._one)


def remembering_features():
    """The product's own cache is in the data folder, which is new for each test."""
    return patch.object(extraction, "_one", _features)


def code(number):
    return ("J18.9", "J20.9", "J18.9", "M54.5")[number % 4]


def sound(number):
    return recorded(number, ill=code(number) == "J18.9")


@cache
def trained():
    listed = [
        Recording(f"p{n}", code(n), 20 + n % 51, {}, lambda n=n: (sound(n), None))
        for n in range(PATIENTS)
    ]
    with remembering_features():
        corpus = extract(listed, RECIPE, Counter(), jobs=1)
    return corpus, *study.run(corpus, effort=QUICK)


def activate(store):
    corpus, results, model = trained()
    return activation.activate(store, site.keep(store, corpus, model, results.audit).name)
