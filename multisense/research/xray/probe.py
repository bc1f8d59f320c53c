"""Fits a linear probe on frozen DINOv2, and calibrates it together with the ResNet readers."""

import hashlib
import shutil
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from msgspec import json
from numpy.typing import NDArray
from sklearn.linear_model import Ridge
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold
from torch import Tensor, nn

from multisense.pathways.xray import SHIPPED
from multisense.pathways.xray.model import (
    AGE_GROUPS,
    CHECK_FILE,
    LOCATOR_FILE,
    PROBE_FILE,
    SETTINGS_FILE,
    AgeGroup,
    Network,
    Settings,
    reader_file,
)
from multisense.research.xray import augment, calibrate
from multisense.research.xray.domains import any_of_the_papers
from multisense.research.xray.examples import Examples, is_normal_or_pneumonia
from multisense.research.xray.export import export_probe
from multisense.research.xray.films import Film, trainable_groups
from multisense.research.xray.loop import Report
from multisense.research.xray.networks import Probe
from multisense.research.xray.recipe import Recipe

_FILMS_A_PATIENT = 2
_PENALTIES = (0.03, 0.1, 0.3, 1, 3, 10, 30)
_FOLDS = 5

Floats = NDArray[np.float32]


def train(films: Sequence[Film], out: Path, recipe: Recipe, report: Report) -> Settings:
    """Completes the model in `out`, with the shipped networks where it has none."""
    groups = trainable_groups(films)
    (out / "checkpoints").mkdir(parents=True, exist_ok=True)
    for file in (SETTINGS_FILE, LOCATOR_FILE, CHECK_FILE, *map(reader_file, groups)):
        if not (out / file).exists():
            shutil.copyfile(SHIPPED / file, out / file)
    locator = Network(out / LOCATOR_FILE)
    report("Reading films", 0, 1, "")
    training = Examples.load(_few_of_each_patient(films, "train"), locator=locator)
    aside = Examples.load(_few_of_each_patient(films, "validation"), any_of_the_papers, locator)
    report("Reading films", 1, 1, f"{len(training.films)} to train on")

    probe = Probe(recipe.teacher)
    features = _features(probe, training, out / "checkpoints", recipe, report)
    probe.head = head = nn.Linear(features.shape[-1], len(AGE_GROUPS)).requires_grad_(False)
    for group in groups:
        weights, bias = _fitted(features, training, group, report)
        head.weight[AGE_GROUPS.index(group)] = torch.tensor(weights)
        head.bias[AGE_GROUPS.index(group)] = bias
    export_probe(probe, training.squares, out / PROBE_FILE)

    report("Calibrating", 0, 1, "")
    before = json.decode((out / SETTINGS_FILE).read_bytes(), type=Settings)
    readers = dict.fromkeys(groups, (*map(reader_file, groups), PROBE_FILE))
    settings = calibrate.write_settings(
        out, readers, [aside], before.least_upright, before.farthest
    )
    report("Calibrating", 1, 1, "")
    return settings


def _few_of_each_patient(films: Sequence[Film], split: str) -> list[Film]:
    chosen, counts = [], Counter[tuple[str, str]]()
    for film in films:
        counts[film.patient, film.label] += 1
        if film.split == split and counts[film.patient, film.label] <= _FILMS_A_PATIENT:
            chosen.append(film)
    return chosen


def _features(
    probe: Probe, training: Examples, folder: Path, recipe: Recipe, report: Report
) -> Floats:
    """(films, 2, features): of each film, and of its mirror image as another machine might make it.

    They come from the exported network, so that the probe is fitted to its rounding.
    """
    digest = hashlib.sha256(training.squares.numpy().data)
    digest.update(repr((recipe.teacher, recipe.seed)).encode())
    kept = folder / f"features-{digest.hexdigest()[:16]}.npy"
    if not kept.exists():
        export_probe(probe, training.squares, folder / "features.onnx")
        network = Network(folder / "features.onnx")
        torch.manual_seed(recipe.seed)
        found = np.empty((len(training.films), 2, probe.features), "f4")
        done = 0
        # Shuffled, since a film takes the texture of its neighbour in the batch.
        for rows in torch.randperm(len(found)).split(32):
            films = training.squares[rows].float()
            for row, pair in zip(rows, torch.cat([films, _varied(films)], 1), strict=True):
                found[row] = [network(film.numpy())[0].ravel() for film in pair]
            report("Probe", done := done + len(rows), len(found), "")
        np.save(kept.with_name("unfinished.npy"), found)
        kept.with_name("unfinished.npy").replace(kept)
    features: Floats = np.load(kept)
    return features


def _varied(films: Tensor) -> Tensor:
    films = augment.sometimes(0.8, augment.restyled(films), films)
    films = augment.exposure(augment.sometimes(0.5, augment.local_contrast(films), films))
    return augment.in_domains(films)[0].flip(3)


def _fitted(
    features: Floats, training: Examples, group: AgeGroup, report: Report
) -> tuple[Floats, float]:
    """Ridge regression's weights and bias, at the penalty that cross-validates best by patient."""
    own = training.where(lambda film: film.group == group)
    views = features.shape[1]
    rows = np.flatnonzero(own).repeat(views)
    x = features[own].reshape(len(rows), -1)
    centre, spread = x.mean(0), x.std(0) + 1e-6
    x = (x - centre) / spread
    y = training.targets()[0].numpy()[rows, AGE_GROUPS.index(group)]
    shares = training.balance(own)[rows].astype(np.float32)
    shares /= shares.sum()
    patients = np.array([film.patient for film in training.films])[rows]

    def fit(chosen: NDArray[np.intp]) -> Ridge:
        """At every penalty at once."""
        targets = np.tile(y[chosen, None], len(_PENALTIES))
        return Ridge(np.array(_PENALTIES)).fit(x[chosen], targets, shares[chosen])

    unseen = np.empty((len(y), len(_PENALTIES)))
    for learn, held in GroupKFold(min(_FOLDS, len(set(patients)))).split(x, groups=patients):
        unseen[held] = fit(learn).predict(x[held])
    plain = training.where(is_normal_or_pneumonia)[rows]
    areas = [roc_auc_score(y[plain] > 0.5, s[plain], sample_weight=shares[plain]) for s in unseen.T]
    best = int(np.argmax(areas))
    note = f"{group}: cross-validated AUROC {areas[best]:.3f} at a penalty of {_PENALTIES[best]}"
    report("Probe", len(features), len(features), note)
    ridge = fit(np.arange(len(y)))
    # Times 8, which brings a probability's scale near to a logit's.
    weights = 8 * ridge.coef_[best] / spread
    return weights, float(8 * (ridge.intercept_[best] - 0.5) - weights @ centre)
