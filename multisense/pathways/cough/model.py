"""The trained weights in one file. The encoder beside it is never trained."""

from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import numpy as np
import safetensors.numpy

from multisense.errors import InputError
from multisense.packs.site_models import SiteModel
from multisense.pathways.cough.classifier import Classifier, Forest
from multisense.pathways.cough.detector import Detector
from multisense.pathways.cough.encoder import MODELS

WEIGHTS = "weights.safetensors"


class Model(NamedTuple):
    name: str
    """Holds the start of the weights' SHA-256, so a stored score can be traced to them."""
    detector: Detector
    classifier: Classifier


@cache
def shipped() -> Model:
    return load(MODELS)


@lru_cache(maxsize=1)
def of_site(site: SiteModel) -> Model:
    site.check()
    loaded = load(site.folder)
    return loaded._replace(name=f"{site.name} ({loaded.name})")


def load(folder: Path) -> Model:
    try:
        data = (folder / WEIGHTS).read_bytes()
        arrays = safetensors.numpy.load(data)
        detector = Detector(*(arrays[name] for name in Detector._fields))
        forest = Forest(*(arrays[name] for name in Forest._fields))
        classifier = Classifier(arrays["linear"], arrays["gate"], arrays["span"], forest)
    except (OSError, KeyError, safetensors.SafetensorError) as error:
        raise InputError(f"{folder} holds no readable cough model: {error}") from error
    return Model(f"cough-{sha256(data).hexdigest()[:8]}", detector, classifier)


def save(folder: Path, detector: Detector, classifier: Classifier) -> Path:
    arrays = detector._asdict() | classifier.forest._asdict()
    arrays |= {"linear": classifier.linear, "gate": classifier.gate, "span": classifier.span}
    data = safetensors.numpy.save({k: np.ascontiguousarray(v) for k, v in arrays.items()})
    folder.mkdir(parents=True, exist_ok=True)
    unfinished = folder / f"{WEIGHTS}.part"
    unfinished.write_bytes(data)
    return unfinished.replace(folder / WEIGHTS)
