"""One training run, from folders of films to a model folder."""

import hashlib
import math
from collections.abc import Sequence
from pathlib import Path

import torch

from multisense.errors import InputError
from multisense.pathways.xray import SHIPPED
from multisense.pathways.xray.model import (
    CHECK_FILE,
    Model,
    Network,
    Settings,
    open_locator,
    reader_file,
)
from multisense.research.xray import augment, calibrate
from multisense.research.xray.check import train_check
from multisense.research.xray.domains import DOMAINS, PAPER_DOMAINS
from multisense.research.xray.examples import Examples, stacked
from multisense.research.xray.export import export_check, export_reader
from multisense.research.xray.films import Film, may_train_on, trainable_groups
from multisense.research.xray.loop import DEVICE, Report, Stage, run
from multisense.research.xray.networks import Check
from multisense.research.xray.reader import Lessons, train_reader, train_teacher
from multisense.research.xray.recipe import Recipe


def train(
    films: Sequence[Film],
    out: Path,
    recipe: Recipe,
    report: Report,
    *,
    not_chests: Sequence[Film] = (),
    other_chests: Sequence[Film] = (),
) -> Settings:
    """Test films are never opened. Without `not_chests`, the shipped input check is kept."""
    groups = trainable_groups(films)
    wrong = [film for film in not_chests if may_train_on(film)]
    if not_chests and not wrong:
        raise InputError("None of the wrong images has a licence that allows training.")
    out.mkdir(parents=True, exist_ok=True)
    if DEVICE.type == "cuda":
        torch.backends.cudnn.benchmark = True
        torch.set_float32_matmul_precision("high")
    report("Reading films", 0, 1, "")
    training = Examples.load([film for film in films if film.split == "train"])
    aside = [film for film in films if film.split == "validation"]
    locator = open_locator(out)
    domains = [Examples.load(aside, domain, locator) for domain in PAPER_DOMAINS.values()]
    digest = hashlib.sha256(training.squares.numpy().data)
    digest.update(training.targets()[0].numpy().data)
    report("Reading films", 1, 1, f"{len(training.films)} to train on, {len(aside)} to validate")

    def stage(name: str, epochs: int, *choices: object) -> Stage:
        return Stage(
            name=name,
            checkpoint=out / "checkpoints" / f"{name.lower()}.pt",
            identity=repr((digest.hexdigest(), recipe.seed, recipe.batch_size, epochs, choices)),
            seed=recipe.seed,
            epochs=epochs,
            steps_per_epoch=math.ceil(len(training.films) / recipe.batch_size),
            report=report,
        )

    lessons = Lessons(training, domains[0], recipe.batch_size)
    for group in groups:
        teacher, choices = None, [recipe.backbone, recipe.adversarial]
        if group == "children" and recipe.teacher_epochs:
            teacher_stage = stage("Teacher", recipe.teacher_epochs, recipe.teacher)
            teacher = train_teacher(teacher_stage, lessons, recipe)
            choices.append(teacher_stage.identity)
        # The adults' labels are few and noisy: a short run with no teacher validated best.
        epochs = recipe.epochs if group == "children" else math.ceil(recipe.epochs / 4)
        reader = train_reader(stage(group.title(), epochs, *choices), lessons, recipe, teacher)
        export_reader(reader, stacked(domains), out / reader_file(group))

    if wrong:
        check_stage = stage("Check", recipe.check_epochs, recipe.backbone, len(wrong))
        check = train_check(check_stage, training, domains[0], Examples.load(wrong).squares, recipe)
        export_check(check, _features(check, training), stacked(domains), out / CHECK_FILE)
        chests = [*domains, Examples.load(aside, DOMAINS["photo, cropped"], locator)]
        if other_chests:
            chests.append(Examples.load(other_chests, locator=locator))
        least_upright, farthest = 0.5, calibrate.farthest(Network(out / CHECK_FILE), chests)
    else:
        shipped = Model(SHIPPED).settings
        least_upright, farthest = shipped.least_upright, shipped.farthest
        (out / CHECK_FILE).write_bytes((SHIPPED / CHECK_FILE).read_bytes())

    report("Calibrating", 0, 1, "")
    alone = {group: [reader_file(group)] for group in groups}
    settings = calibrate.write_settings(out, alone, domains, least_upright, farthest)
    report("Calibrating", 1, 1, "")
    return settings


@torch.no_grad()
def _features(check: Check, chests: Examples) -> torch.Tensor:
    """Of upright chests, as they are and as another hospital might make them."""
    torch.manual_seed(0)
    features = []
    for batch in chests.squares.split(128):
        films = batch.to(DEVICE).float()
        varied = augment.reframed(films, *augment.framing(films, widest=1.45, degrees=10))
        varied = augment.in_domains(augment.marked(augment.exposure(varied)))[0]
        features.append(run(check, torch.cat([films, varied]))[1])
    return torch.cat(features)
