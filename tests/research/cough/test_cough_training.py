import csv
import json
from pathlib import Path

import lightgbm
import numpy as np
import pytest
from click.testing import CliRunner

from multisense.cli.main import multisense
from multisense.media import audio
from multisense.pathways.cough import model
from multisense.research.cough import refusals, scores
from multisense.research.cough.cases import Case, labels_of
from multisense.research.cough.classifier import as_forest, fit_classifier
from multisense.research.cough.datasets import Clip
from multisense.research.cough.sounds import Sound
from multisense.research.metrics import auroc
from tests.pathways.cough.sounds import ACCEPTS_ALL, puffs

SOURCES = ("telling", "mute", "elsewhere")


def run(*args):
    return CliRunner().invoke(multisense, list(map(str, args)), catch_exceptions=False)


def made_up(source, count, seed):
    """Each source has features of its own. Only the first has any that follow the label."""
    chance = np.random.default_rng(seed)

    def vector(source, abnormal):
        values = chance.normal(size=200).astype(np.float32)
        values[50:].reshape(3, 50)[SOURCES.index(source)] += 2
        values[:10] += abnormal * (source == "telling")
        return values

    # In the mute source most are abnormal, so a model that hears the source would seem good.
    labels = [bool(i % (2 if source == "telling" else 4)) for i in range(count)]
    return [
        Case(
            Clip(Path(), f"{source}{i // 4}-{label}", source, abnormal=label),
            vector(source, label)[None],
            None,
            None,
        )
        for i, label in enumerate(labels)
    ]


def test_the_forest_gives_lightgbms_raw_scores():
    chance = np.random.default_rng(0)
    rows = chance.normal(size=(300, 8)).astype(np.float32).round(1)
    labels = (rows[:, 0] * rows[:, 1] + chance.normal(0, 0.3, 300) > 0).astype(int)
    data = lightgbm.Dataset(rows, labels)
    deep, one_leaf = (
        lightgbm.train({"objective": "binary", "verbose": -1, **more}, data, 20)
        for more in ({}, {"min_gain_to_split": 1e9})
    )
    forest = as_forest([deep, one_leaf])
    expected = deep.predict(rows, raw_score=True) + one_leaf.predict(rows, raw_score=True)
    np.testing.assert_allclose([forest.log_odds(row) for row in rows], expected, atol=1e-9)


def test_the_label_is_learnt_and_not_a_sources_share_of_abnormal():
    scorer = scores.scorer_of(fit_classifier(made_up("telling", 200, 0) + made_up("mute", 200, 1)))
    telling = made_up("telling", 200, 2)
    assert auroc(labels_of(telling), scorer(telling)) > 0.85
    # Three in four of the mute source's recordings are abnormal.
    assert np.mean(scorer(made_up("mute", 100, 3))) < 0.65


def test_without_any_skill_no_score_is_confident():
    scorer = scores.scorer_of(fit_classifier(made_up("mute", 200, 0)))
    assert scorer(made_up("mute", 100, 1)) == pytest.approx([0.5] * 100, abs=0.1)


def test_no_person_or_held_out_source_is_scored_by_a_model_that_met_them():
    cases = made_up("telling", 80, 0) + made_up("mute", 80, 1)

    def remembers(learnt):
        met = {case.clip.subject for case in learnt}
        return lambda unseen: [float(case.clip.subject in met) for case in unseen]

    tables, _ = scores.cross_validate(cases, {scores.OURS: remembers})
    called_abnormal = [
        row["recall"] for rows in tables.values() for row in rows if row.get("class") == "abnormal"
    ]
    assert called_abnormal == [0] * 5


def test_a_held_out_kind_is_also_kept_out_of_joined_sounds():
    coughs, dog, rain = (Clip(Path(), kind, "here", kind) for kind in ("cough", "dog", "rain"))
    burst = np.zeros((1, 2048)), np.zeros(1)
    sounds = [Sound((clip,), "original", *burst) for clip in (coughs, dog, rain)]
    learnt = []

    def fit(some):
        learnt.append({clip.kind for sound in some for clip in sound.clips})
        return ACCEPTS_ALL

    refusals.cross_validate_detector([*sounds, Sound((coughs, dog), "joined", *burst)], fit)
    assert learnt[-2:] == [{"cough", "rain"}, {"cough", "dog"}]


@pytest.fixture
def export(tmp_path, monkeypatch):
    """A site's manifest, where the abnormal sounds are lower."""
    lenient = model.shipped()._replace(detector=ACCEPTS_ALL)
    monkeypatch.setattr(model, "shipped", lambda: lenient)

    def make(name, people):
        rows = ["file,label,subject"]
        for person in people:
            label, hertz = ("abnormal", 300) if person % 2 else ("normal", 900)
            samples = puffs([0.1], 0.5, hertz=hertz + person, seed=person)
            (tmp_path / f"{person}.flac").write_bytes(audio.to_flac(samples))
            rows.append(f"{person}.flac,{label},{person}")
        (tmp_path / name).write_text("\n".join(rows))
        return tmp_path / name

    return make


def test_a_site_trains_on_its_export_and_measures_on_new_people(export, tmp_path):
    trained = run("train", "cough", export("old.csv", range(30)), "--out", tmp_path / "site")
    assert "15 normal and 15 abnormal" in trained.stdout
    new = export("new.csv", range(30, 40))
    measured = run("evaluate", "cough", new, "--model", tmp_path / "site", "--json")
    (row,) = json.loads(measured.stdout)["Per source"]
    assert (row["recordings"], row["AUROC"], row["confident"]) == (10, 1, 1)


def test_evaluation_prints_table_5_and_the_baselines(export, tmp_path):
    manifest, predictions = export("site.csv", range(40)), tmp_path / "scores.csv"
    printed = run("evaluate", "cough", manifest, "--predictions", predictions).stdout
    printed = " ".join(printed.split())
    rows = list(csv.DictReader(predictions.read_text().splitlines()))
    assert sorted(int(row["patient"]) for row in rows) == list(range(40))
    assert all(round(float(row["score"])) == int(row["label"]) for row in rows)
    assert "| accuracy | | | 1.000 | 40 |" in printed
    assert "| sound between the coughs | 40 |" in printed
    assert "| channel, length and level | 40 |" in printed


@pytest.mark.parametrize("command", ["train", "evaluate"])
def test_too_few_people_are_refused_with_the_number_needed(export, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run(command, "cough", export("few.csv", range(8)))
    assert result.exit_code == 1
    assert "at least 10 normal and 10 abnormal" in result.stderr


def test_a_detector_is_trained_from_real_sounds(data, tmp_path):
    def rows(folder):
        with (data / "cough" / folder / "manifest.csv").open(encoding="utf-8") as file:
            return [r | {"file": data / "cough" / folder / r["file"]} for r in csv.DictReader(file)]

    calls = [row for row in rows("covid19_cough") if row["channel"] == "call-center"]
    others = [row for row in rows("not_cough") if row["kind"] == "crying_baby"]
    labelled = [[row for row in calls if row["label"] == x][:14] for x in ("normal", "abnormal")]
    with (tmp_path / "manifest.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, ["file", "label", "subject", "kind"], extrasaction="ignore")
        writer.writeheader()
        writer.writerows([*labelled[0], *labelled[1], *others[:5]])
    assert run("train", "cough", tmp_path, "--detector", "--out", tmp_path).exit_code == 0
    detector = model.load(tmp_path).detector

    def heard(some):
        recordings = [audio.decode(row["file"].read_bytes(), longest_s=60) for row in some]
        return sum(bool(detector.find_coughs(samples)) for samples in recordings)

    assert heard(calls[-10:]) >= 8
    assert heard(others[-10:]) <= 2


def test_the_exported_encoder_matches_whispers_own_layers(tmp_path):
    torch = pytest.importorskip("torch")
    whisper = pytest.importorskip("whisper.model")
    import onnxruntime
    from safetensors.torch import save_file

    from multisense.pathways.cough.encoder import whisper_input
    from multisense.research.cough.encoder import export_encoder

    torch.manual_seed(0)
    reference = whisper.AudioEncoder(n_mels=80, n_ctx=100, n_state=128, n_head=2, n_layer=2)
    names = {"blocks": "layers", "attn_ln": "self_attn_layer_norm", "attn": "self_attn"}
    names |= {"query": "q_proj", "key": "k_proj", "value": "v_proj", "out": "out_proj"}
    names |= {"mlp_ln": "final_layer_norm", "positional_embedding": "embed_positions.weight"}

    def on_the_hub(name):
        parts = name.replace("mlp.0", "fc1").replace("mlp.2", "fc2").split(".")
        return "model.encoder." + ".".join(names.get(part, part) for part in parts)

    save_file({on_the_hub(k): v for k, v in reference.state_dict().items()}, tmp_path / "whisper")
    export_encoder(tmp_path / "whisper", tmp_path / "encoder.onnx")
    mel = whisper_input(puffs([0.3, 1], 2))
    reference.ln_post = torch.nn.Identity()
    expected = reference(torch.from_numpy(mel.T)[None])[0].detach().numpy()
    states = onnxruntime.InferenceSession(tmp_path / "encoder.onnx").run(None, {"mel": mel})[0]
    assert np.abs(states[-1] - expected).mean() < 0.01 * expected.std()
