"""The shipped model, on people that it has never heard."""

import json
import subprocess
import sys

import msgspec
import numpy as np
import pytest
from click.testing import CliRunner
from msgspec import structs

from multisense.cli.main import multisense
from multisense.clinical.signals import Signal
from multisense.language.server import choose_server
from multisense.media import audio
from multisense.pathways import registry
from multisense.pathways.lung import check, model
from multisense.pathways.lung.descriptors import report_text
from multisense.pathways.lung.evidence import sites_of
from multisense.pathways.lung.tasks import read_tasks
from multisense.pathways.sample import Sample
from multisense.research.lung.datasets import list_recordings, samples_of
from multisense.research.lung.other_sounds import chest_sounds
from multisense.research.metrics import auroc
from tests.language.chat_server import chat_server

TIME = np.arange(10 * audio.RATE) / audio.RATE
NOISE = np.random.default_rng(1).normal(0, 0.1, len(TIME))


def analyse(sample, age_months=48):
    return registry.analyse("lung", sample, age_months)


def made(samples, **options):
    return Sample(data=audio.to_flac(samples.astype(np.float32)), options=options)


@pytest.fixture(scope="module")
def unseen(data):
    """Each recording with its signal."""
    seen = {person for people in model.shipped().settings.seen.values() for person in people}
    recordings = list_recordings([data / "lung/sprsound", data / "lung/kauh"])
    chosen = [each for each in recordings if each.facts and each.person not in seen][::3]
    return [(each, analyse(Sample.from_file(each.path))) for each in chosen]


@pytest.fixture(scope="module")
def extremes(unseen):
    scored = sorted((s.score, each) for each, s in unseen if s.score is not None)
    return scored[0][1], scored[-1][1]


@pytest.fixture
def always_tier_h(monkeypatch):
    fitted = model.Model.routing

    def unsure(self, task):
        return structs.replace(fitted(self, task)[0], sure_at_l=9, sure_at_m=9), True

    monkeypatch.setattr(model.Model, "routing", unsure)


def test_real_chests_pass_and_abnormal_ones_score_higher(unseen):
    used = [(each, signal) for each, signal in unseen if signal.status == "used"]
    assert len(used) >= 0.95 * len(unseen)
    truth = [each.facts["breath"] == "added" for each, _ in used]
    assert auroc(truth, [signal.score for _, signal in used]) > 0.8
    assert np.mean([signal.details["tier"] == "L" for _, signal in used]) >= 0.46
    assert all(signal.positive is None for _, signal in used)


def test_the_most_abnormal_site_counts_and_a_refused_one_spoils_nothing(extremes):
    clear, abnormal = (
        Sample.from_file(e.path, site=s) for e, s in zip(extremes, "ab", strict=True)
    )
    signal = analyse(Sample.joined([clear, made(NOISE, site="c"), abnormal]))
    assert signal.score == analyse(abnormal).score
    stored = msgspec.json.decode(msgspec.json.encode(signal), type=Signal)
    first, second, third = sites_of(stored)
    assert (first.site, first.score) == ("a", analyse(clear).score)
    assert second.refusal == check.NO_LUNG_SOUND and second.score is None
    assert "Clear breath sounds" in first.descriptors and "Added sounds" in third.descriptors
    assert "could not be judged" in str(signal.caveats[0])


def test_a_recording_just_over_a_minute_is_scored(extremes):
    samples = np.resize(samples_of(extremes[0]), round(60.8 * audio.RATE))
    assert analyse(made(samples)).status == "used"


def test_loudness_file_format_and_silent_ends_hardly_matter(extremes):
    for recording in extremes:
        original = analyse(Sample.from_file(recording.path)).score
        padded = np.pad(samples_of(recording) / 3, 2 * audio.RATE)
        assert analyse(made(padded)).score == pytest.approx(original, abs=0.05)


def test_the_knocks_of_placing_the_stethoscope_are_not_taken_for_crackles(extremes):
    clear = samples_of(extremes[0]) / 3
    knocked = clear.copy()
    knocked[800 : audio.RATE // 2 : 900] = 0.9
    assert analyse(made(knocked)).score == pytest.approx(analyse(made(clear)).score, abs=0.01)


def test_a_newborn_is_out_of_scope_and_keeps_the_score(extremes):
    sample = Sample.from_file(extremes[1].path)
    signal = analyse(sample, age_months=1)
    assert (signal.status, signal.score) == ("out_of_scope", analyse(sample).score)


@pytest.mark.parametrize(
    ("samples", "cause"),
    [
        (NOISE, "stethoscope"),
        (np.convolve(NOISE, np.ones(60) / 10, "same"), "stethoscope"),
        (0.3 * np.sin(2 * np.pi * 440 * TIME), "stethoscope"),
        (0.3 * np.sin(2 * np.pi * 50 * TIME), "stethoscope"),
        (0.3 * np.sin(2 * np.pi * 5000 * TIME), "stethoscope"),
        (NOISE * np.sin(TIME * 2) ** 2, "stethoscope"),
        (TIME * 0, "silent"),
        (NOISE[: 2 * audio.RATE], "too short"),
        (np.tile(NOISE, 13), "longer than"),
    ],
)
def test_what_is_no_chest_is_refused(samples, cause):
    signal = analyse(made(samples))
    assert signal.status == "refused" and cause in str(signal.reason)


def listed(folder):
    return [sound for sound in chest_sounds(folder) if sound.is_test or folder.name == "manikin"]


def test_a_minute_of_a_healthy_chest_on_a_home_made_stethoscope_is_scored(data):
    sounds = listed(data / "lung/rrujo")
    assert max(len(each.samples) for each in sounds) > 60 * audio.RATE
    scores = [analyse(made(each.samples / 2)).score for each in sounds]
    scored = [score for score in scores if score is not None]
    assert len(scored) >= 0.8 * len(scores) and np.mean(np.greater(scored, 0.5)) <= 0.15


def test_a_manikins_heart_is_refused_and_its_lungs_are_not(data):
    refused = {"manikin heart": [], "manikin lung": []}
    for sound in listed(data / "lung/manikin")[::3]:
        refused[sound.kind].append(analyse(made(sound.samples)).status == "refused")
    assert np.mean(refused["manikin heart"]) > 0.8 and np.mean(refused["manikin lung"]) < 0.2


def test_coughs_and_speech_are_refused(data):
    paths = [*(data / "cough/originals").glob("*.wav"), *(data / "speech/fleurs").rglob("*.ogg")]
    assert len(paths) > 5
    assert {analyse(Sample.from_file(path)).status for path in sorted(paths)[::3]} == {"refused"}


def test_tier_h_asks_the_language_model_and_votes_when_it_strays(extremes, always_tier_h):
    sample = Sample.from_file(extremes[0].path)
    (voted,) = sites_of(analyse(sample))
    assert (voted.tier, voted.judge, len(voted.reports)) == ("H", None, 3)
    with chat_server() as server:
        choose_server(server.url)
        server.reply = '{"label": "abnormal", "confidence": "high"}'
        (judged,) = sites_of(analyse(sample))
        asked = server.requests[-1]
        server.reply = '{"label": "pneumonia", "confidence": "high"}'
        assert sites_of(analyse(sample)) == [voted]
    assert judged.judge == "medgemma (local server)" and judged.score != voted.score
    assert "; ".join(voted.reports[0].phrases) in asked["messages"][0]["content"]
    schema = asked["response_format"]["json_schema"]["schema"]
    assert schema["properties"]["label"]["enum"] == ["abnormal", "normal"]


def test_the_shipped_tasks_are_calibrated_and_need_no_text_encoder():
    shipped = model.Model()
    groups = shipped.descriptors.groups
    for task in read_tasks(groups).values():
        assert shipped.routing(task)[1] and len(shipped.embed_texts(task.sentences)) == 2
    assert {report_text(e.facts, groups) for e in shipped.corpus.entries} <= {
        *shipped.settings.texts
    }


def test_the_command_answers_every_task_and_goes_on_after_a_refusal(extremes):
    done = CliRunner().invoke(multisense, ["lung", "absent.wav", str(extremes[0].path), "--json"])
    refusal, *answers = map(json.loads, done.stdout.splitlines())
    assert done.exit_code == 1 and "absent.wav" in refusal["error"]
    assert [each["label"] for each in answers] == ["normal", "none", "none", "healthy"]


def test_new_words_say_which_pack_they_need(extremes):
    labels = ["--label", "a squeak", "--label", "a hush"]
    done = CliRunner().invoke(multisense, ["lung", str(extremes[0].path), *labels])
    assert done.exit_code == 1 and "multisense models install lung-text" in done.output


def test_a_new_task_in_words_needs_no_training(unseen):
    installed = CliRunner().invoke(multisense, ["models", "install", "lung-text"])
    if installed.exit_code:
        pytest.skip(f"needs all-MiniLM-L6-v2: {installed.output}")
    used = [each for each, signal in unseen if signal.status == "used"][::2]
    labels = [
        "--label",
        "noisy, whistling or rattling chest",
        "--label",
        "an ordinary, healthy chest",
    ]
    done = CliRunner().invoke(multisense, ["lung", *(str(e.path) for e in used), *labels, "--json"])
    answers = list(map(json.loads, done.stdout.splitlines()))
    assert not any(each["calibrated"] for each in answers)
    truth = [each.facts["breath"] == "added" for each in used]
    assert auroc(truth, [each["score"] for each in answers]) > 0.75


def test_warming_imports_no_training_library():
    code = (
        "import sys; from multisense.pathways import lung; lung.warm();"
        "assert not {'torch', 'sklearn', 'tokenizers', 'llama_cpp'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
