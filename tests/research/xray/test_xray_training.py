from pathlib import Path

import numpy as np
import pytest
import torch
from click.testing import CliRunner

from multisense.cli.main import multisense
from multisense.errors import InputError
from multisense.pathways.xray import prepare
from multisense.pathways.xray.model import Model, Network
from multisense.research.xray import augment, locator, loop
from multisense.research.xray.examples import Examples
from multisense.research.xray.films import Film, may_train_on, read_films
from multisense.research.xray.networks import reverse_gradient
from multisense.research.xray.outlines import chest_mask
from multisense.research.xray.scenes import scene
from tests.drawn_films import drawn_film, encoded, write_film_folder


def test_reversal_keeps_the_features_and_negates_their_gradient():
    features = torch.tensor([1.0, 2.0], requires_grad=True)
    reversed_ = reverse_gradient(features, 0.5)
    reversed_.sum().backward()
    assert (reversed_.tolist(), features.grad.tolist()) == ([1, 2], [-0.5, -0.5])


def test_only_the_clean_domain_leaves_a_film_alone():
    torch.manual_seed(0)
    films = torch.tensor(prepare.square(drawn_film())).float().expand(24, 1, -1, -1)
    changed, domains = augment.in_domains(films)
    assert set(domains.tolist()) == {0, 1, 2, 3}
    assert torch.equal((changed == films).flatten(1).all(1), domains == 0)


def test_balancing_weakens_the_tie_between_view_and_label():
    cases = [("AP", "pneumonia")] * 18 + [("AP", "normal")] * 2
    cases += [("PA", "pneumonia")] * 2 + [("PA", "normal")] * 18
    films = [
        Film(source=Path(), label=label, patient=str(n), group="adults", row={"view": view})
        for n, (view, label) in enumerate(cases)
    ]
    weights = Examples(films, torch.empty(0), [], np.ones(40)).balance()
    assert weights[:18].sum() / weights[:20].sum() < 0.6


@pytest.mark.parametrize(
    ("licence", "allowed"), [("CC0 1.0", True), ("CC BY-NC-SA", False), ("CC BY-SA 4.0", False)]
)
def test_licences_that_forbid_training_are_respected(licence, allowed):
    film = Film(source=Path(), label="", patient="", group="adults", row={"licence": licence})
    assert may_train_on(film) == allowed


def fit_line(checkpoint, *, stop_at=None, identity="same"):
    torch.manual_seed(0)
    line = loop.on_device(torch.nn.Linear(2, 1))

    def report(stage, done, total, note):
        if done == stop_at:
            raise KeyboardInterrupt

    def loss(done):
        return (line(torch.randn(4, 2, device=loop.DEVICE)) - 1).square().mean()

    stage = loop.Stage(
        name="Line", checkpoint=checkpoint, identity=identity, seed=3, epochs=4,
        steps_per_epoch=20, report=report,
    )  # fmt: skip
    return loop.fit(stage, line, [{"params": line.parameters(), "lr": 0.1}], loss, lambda _: "")


def test_a_resumed_run_equals_an_unbroken_one(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "SAVE_EVERY_S", -1)
    with pytest.raises(KeyboardInterrupt):
        fit_line(tmp_path / "broken.pt", stop_at=50)
    resumed = fit_line(tmp_path / "broken.pt", stop_at=10)
    assert torch.equal(resumed.weight, fit_line(tmp_path / "whole.pt").weight)
    with pytest.raises(InputError, match="other films or options"):
        fit_line(tmp_path / "broken.pt", identity="another")


def test_one_class_is_refused_before_training(tmp_path):
    result = CliRunner().invoke(multisense, ["train", "xray", str(write_film_folder(tmp_path, 1))])
    assert result.exit_code == 1
    assert "normal and pneumonia films" in result.output


@pytest.fixture
def teacher(tmp_path):
    from transformers import Dinov2Config, Dinov2Model

    small = Dinov2Config(hidden_size=16, num_hidden_layers=1, num_attention_heads=2)
    Dinov2Model(small).save_pretrained(tmp_path / "teacher")
    return tmp_path / "teacher"


def train(*arguments):
    result = CliRunner().invoke(multisense, ["train", *map(str, arguments)])
    assert result.exit_code == 0, result.output


def drawn_lungs():
    lungs = np.zeros(drawn_film().shape, np.uint8)
    lungs[30:150, 40:105] = lungs[30:150, 135:200] = 255
    return lungs


def test_a_scene_keeps_its_mask_on_the_chest():
    chest, random = chest_mask(drawn_lungs()), np.random.default_rng(0)
    film = np.where(chest, 255, 128).astype(np.uint8)
    scenes = [scene(film, chest, [film // 4], random) for _ in range(40)]
    close = [each for each in scenes if each.close]
    assert all(np.median(each.picture[each.chest == 255]) == 255 for each in close)
    assert 0.3 < min(each.shown for each in scenes) < 0.7 < np.median([s.shown for s in scenes])


def test_the_locator_trains_and_exports(tmp_path, teacher, monkeypatch):
    monkeypatch.setattr(locator, "_STEPS_PER_EPOCH", 1)
    monkeypatch.setattr(locator, "BATCH", 4)
    folder, out = write_film_folder(tmp_path / "films", 4), tmp_path / "out"
    for number in range(4):
        (tmp_path / f"{number}.png").write_bytes(encoded(drawn_lungs()))
    paths = ["--outlines", tmp_path, "--not-chests", folder, "--teacher", teacher, "--out", out]
    train("xray-locator", folder, *paths, "--epochs", 1, "--backbone", "random")
    masks, facts = Network(out / "locator.onnx")(drawn_film(shape=(128, 128)))
    assert (masks.shape, facts.shape) == ((2, 32, 32), (2,))


def test_the_probe_learns_and_joins_the_shipped_reader(tmp_path, teacher):
    folder, out = write_film_folder(tmp_path / "films", 14), tmp_path / "out"
    train("xray-probe", folder, "--teacher", teacher, "--out", out)
    weights = Model(out).settings.heads["children"].weights
    assert set(weights) == {"resnet18-children.onnx", "dinov2-probe.onnx"}
    assert weights["dinov2-probe.onnx"] > 0


def test_every_stage_runs_on_an_export_and_writes_a_usable_model(tmp_path, teacher):
    folder, out = write_film_folder(tmp_path / "films", 4), tmp_path / "out"
    short = "--epochs 1 --teacher-epochs 1 --check-epochs 1 --batch-size 2 --backbone random"
    paths = ["--out", out, "--teacher", teacher, "--not-chests", folder, folder]
    train("xray", *short.split(), *paths)
    model = Model(out)
    assert list(model.settings.heads) == ["children"]
    assert not model.settings.heads[model.group_for(480)].covers(480)
    # Calibration turns even an untrained network the right way on the films that it was fitted to.
    scores = {
        film.label: model.read(prepare.square(film.pixels()), "children").score
        for film in read_films(folder)
        if film.split == "validation"
    }
    assert scores["pneumonia"] > scores["normal"]
