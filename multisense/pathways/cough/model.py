"""The trained weights in one file. The encoder beside it is never trained."""

from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import numpy as np
import safetensors.numpy

from multisense.errors import InputError
from multisense.packs import integrity
from multisense.packs.site_models import SiteModel
from multisense.pathways.cough.classifier import Forest
from multisense.pathways.cough.detector import Detector

WEIGHTS = "weights.safetensors"


class Model(NamedTuple):
    name: str
    """Holds the start of the weights' SHA-256, so a stored score can be traced to them."""
    detector: Detector
    classifier: Forest


@cache
def shipped() -> Model:
    return load(integrity.shipped("cough"))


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
        classifier = Forest(*(arrays[name] for name in Forest._fields))
    except (OSError, KeyError, safetensors.SafetensorError) as error:
        raise InputError(f"{folder} holds no readable cough model: {error}") from error
    if classifier.value.ndim != 1:
        raise InputError(f"{folder.name} is a cough model of an earlier version. Train it again.")
    return Model(f"cough-{sha256(data).hexdigest()[:8]}", detector, classifier)


def save(folder: Path, detector: Detector, classifier: Forest) -> Path:
    arrays = detector._asdict() | classifier._asdict()
    data = safetensors.numpy.save({k: np.ascontiguousarray(v) for k, v in arrays.items()})
    folder.mkdir(parents=True, exist_ok=True)
    unfinished = folder / f"{WEIGHTS}.part"
    unfinished.write_bytes(data)
    return unfinished.replace(folder / WEIGHTS)
