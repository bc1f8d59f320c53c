"""Training and evaluation from end to end, on made-up breaths with and without a whistle."""

import json
from zlib import crc32

import numpy as np
import pytest
from click.testing import CliRunner

from multisense.cli.main import multisense
from multisense.media import audio
from multisense.pathways.lung.text import unit

torch = pytest.importorskip("torch")


class HashedWords:
    """Stands in for MiniLM: the sum of a random vector for each word."""

    def __init__(self, folder=None):
        pass

    def __call__(self, texts):
        def vector(word):
            return np.random.default_rng(crc32(word.encode())).normal(size=384)

        words = [text.lower().replace(",", "").replace(".", "").split() for text in texts]
        return unit(np.array([sum(map(vector, each)) for each in words], np.float32))


def write_chests(folder, people):
    folder.mkdir()
    random, time = np.random.default_rng(people), np.arange(4 * 4000) / 4000
    rows = ["file,subject,crackles,wheezes,age"]
    for person in range(people):
        wheeze, breaths = person % 2, np.sin(time * random.uniform(2, 4)) ** 2
        whistle = wheeze * 0.2 * np.sin(2 * np.pi * random.uniform(300, 600) * time)
        samples = breaths * (random.normal(0, 0.05, len(time)) + whistle)
        (folder / f"{person}.flac").write_bytes(audio.to_flac(samples, 4000))
        rows.append(f"{person}.flac,{person},0,{wheeze},{person}")
    (folder / "manifest.csv").write_text("\n".join(rows))
    return folder


def run(*arguments):
    return CliRunner().invoke(multisense, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture(autouse=True)
def small(monkeypatch):
    monkeypatch.setattr("multisense.pathways.lung.text.MiniLM", HashedWords)
    monkeypatch.setattr("multisense.research.lung.batches.FRAMES", 96)
    monkeypatch.setattr("multisense.research.lung.other_sounds._MADE_OF_A_KIND", 6)
    monkeypatch.setattr("multisense.research.lung.check._HEARTBEATS", 8)


@pytest.fixture
def tiny_clap(tmp_path):
    transformers = pytest.importorskip("transformers")
    torch.manual_seed(0)
    text = {"vocab_size": 30, "hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    sound = {"patch_embeds_hidden_size": 8, "hidden_size": 64, "depths": [1] * 4}
    config = transformers.ClapConfig(
        text_config=text | {"intermediate_size": 16},
        audio_config=sound | {"num_attention_heads": [1] * 4},
        projection_dim=16,
    )
    pieces = ["<s>", "<pad>", "</s>", "<unk>", "<mask>", *"abcdefghiklmnoprstuwyz"]
    tokenizer = transformers.RobertaTokenizer({p: n for n, p in enumerate(pieces)}, merges=[])
    extractor = transformers.ClapFeatureExtractor(truncation="rand_trunc")
    transformers.ClapModel(config).save_pretrained(folder := tmp_path / "clap")
    transformers.ClapProcessor(extractor, tokenizer).save_pretrained(folder)
    return folder


def test_a_trained_model_is_measured_on_unseen_people_only(tmp_path, tiny_clap):
    known, other = write_chests(tmp_path / "known", 60), write_chests(tmp_path / "other", 8)
    model, scores = tmp_path / "model", tmp_path / "scores.csv"
    quick = ["--weights", "random", "--steps", 100, "--networks", 1]
    trained = run("train", "lung", known, "--out", model, *quick)
    assert trained.exit_code == 0 and "| abnormal | known | 12 | 12 | 6 |" in " ".join(
        trained.stdout.split()
    )

    again = ["--keep-networks", model, "--chests", other, "--out", tmp_path / "again"]
    assert run("train", "lung", known, *again).exit_code == 0
    kept = (folder / "network-1.onnx" for folder in (model, tmp_path / "again"))
    assert len({path.read_bytes() for path in kept}) == 1
    assert "learnt from other recordings" in run("train", "lung", known, other, *again).output

    known = known.rename(tmp_path / "renamed")
    options = ["--model", model, "--json", "--scores", scores, "--chests", other]
    tables = json.loads(run("evaluate", "lung", known, other, *options).stdout)
    rows = {row["data"]: row for row in tables["AUROC by tier"] if row["task"] == "abnormal"}
    assert [(row["people"], row["zero-shot"]) for row in rows.values()] == [(12, "no"), (8, "yes")]
    assert min(row["adaptive"] for row in rows.values()) > 0.9
    assert tables["Other stethoscopes"][0]["recordings"] == 8
    shown = {row["group"]: row["shown"] for row in tables["Descriptors"]}
    assert (shown["wheeze"], shown["crackles"]) == ("yes", "no")
    assert all(row["linear probe"] > 0.9 for row in tables["Baselines"])
    assert json.loads(run("audit", scores, "--json").stdout)["auroc"] > 0.9

    beside_clap = run("evaluate", "lung", other, "--model", model, "--json", "--clap", tiny_clap)
    assert 0 <= json.loads(beside_clap.stdout)["Baselines"][0]["CLAP zero-shot"] <= 1


def test_too_few_people_are_refused_before_any_training(tmp_path):
    done = run("train", "lung", write_chests(tmp_path / "few", 8), "--out", tmp_path / "model")
    assert done.exit_code == 1 and "Training needs 10 people" in done.output


def test_the_contrastive_loss_is_symmetric_and_rewards_the_right_pairs():
    from multisense.research.lung.align import contrastive_loss

    torch.manual_seed(0)
    sounds, reports = torch.nn.functional.normalize(torch.randn(2, 4, 8), dim=2)
    matches = torch.eye(4)
    loss = contrastive_loss(sounds, reports, matches)
    assert loss == pytest.approx(contrastive_loss(reports, sounds, matches))
    assert contrastive_loss(sounds, sounds, matches) < 0.1 < loss


def test_the_exported_network_hears_what_the_trained_one_does():
    import onnxruntime

    from multisense.research.lung.export import export
    from multisense.research.lung.network import Network

    torch.manual_seed(0)
    network = Network("random").eval()
    sounds = [
        torch.randn(2, 64, frames).mul(loudness) for frames, loudness in ((200, 30), (333, 3))
    ]
    session = onnxruntime.InferenceSession(export(network, [each.numpy() for each in sounds]))
    trained = torch.cat([network(each[None])[0] for each in sounds]).detach().numpy()
    exported = np.vstack([session.run(None, {"spectra": s[None].numpy()})[0] for s in sounds])
    apart = np.linalg.norm(trained[0] - trained[1])
    assert np.linalg.norm(trained - exported, axis=1).max() < apart / 5
