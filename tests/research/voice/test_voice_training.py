import json
from collections import Counter
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
import torch
from click.testing import CliRunner
from joblib import parallel_config
from msgspec import structs

from multisense.cli.main import multisense
from multisense.packs import site_models
from multisense.pathways.sample import Sample
from multisense.pathways.voice.cascade import Routes
from multisense.pathways.voice.model import Model, Scaler
from multisense.records.events import Diagnosis
from multisense.records.store import create, sign_in
from multisense.research.voice import joint, network, separate, study
from multisense.research.voice import results as tables
from multisense.research.voice.simulation import simulate
from multisense.research.voice.splits import seen, split_tasks
from multisense.research.voice.stored import read_store
from multisense.site import retraining as retrainers
from multisense.site.outcomes import TooFewError
from tests.cases import screened, well
from tests.pathways.voice import site

BRIEF = network.Effort(shapes=((32, 16),), rates=(1e-2,), epochs=6, patience=2)


@pytest.fixture(scope="module", autouse=True)
def one_thread():
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)


@pytest.fixture(scope="module")
def simulated():
    return simulate(7000, seed=3)


@pytest.fixture(scope="module")
def studied(simulated):
    return study.run(simulated.corpus, effort=BRIEF)


@pytest.fixture
def store(monkeypatch):
    monkeypatch.setenv("MULTISENSE_USER", "Amina")
    monkeypatch.setenv("MULTISENSE_PASSWORD", "a long password")
    create("Amina", "a long password")
    with sign_in("Amina", "a long password") as store:
        yield store


def run(*arguments):
    return CliRunner().invoke(multisense, [str(each) for each in arguments])


def test_planted_effects_are_recovered_and_the_planted_confound_is_caught(simulated, studied):
    results, model = studied
    for task in ("B00", "B01", "B02", "B03", "B04", "B05", "B09"):
        assert -0.13 < results.tasks[task].audit.auroc - simulated.planted[task] < 0.05
    low, high = results.tasks["B07"].audit.auroc_interval
    assert low < 0.5 < high
    assert results.tasks["B08"].unbeaten == ["month"]
    assert results.passed
    assert {"streptococcal", "influenza"}.isdisjoint(model.settings.proven)
    assert results.routing["joint training"].terminal > results.routing["hard gates"].terminal
    assert results.routing["random gates"].gain_interval[1] < 0


def test_unseen_patients_change_no_weight():
    corpus = simulate(900).corpus
    altered = corpus.features.copy()
    altered[~seen(corpus, split_tasks(corpus))] += 100
    hasty = network.Effort(shapes=((8,),), rates=(1e-2,), epochs=1)
    first, second = (
        study.run(each, effort=hasty) for each in (corpus, replace(corpus, features=altered))
    )
    np.testing.assert_equal(first[1], second[1])
    for task, result in first[0].tasks.items():
        assert result.threshold == second[0].tasks[task].threshold
    assert first[0].audit.auroc != second[0].audit.auroc


def test_the_sweep_picks_by_development_loss_and_the_ablation_finds_the_stream(simulated):
    corpus = simulated.corpus
    effort = network.Effort(shapes=((32, 16),), rates=(1e-7, 1e-2), epochs=5)
    trainer, splits = separate.Trainer(corpus, effort, 0, lambda: None), split_tasks(corpus)
    fitted, _ = separate.train_task(trainer, "B00", splits["B00"])
    assert fitted.setting.rate == 1e-2
    found = separate.ablate(trainer, "B06", splits["B06"], fitted.setting)
    assert max(found, key=found.get) == "only formants"
    assert found["without formants"] < found["only formants"] - 0.1


def test_youdens_threshold():
    scores = np.array([0.1, 0.2, 0.3, 0.6, 0.7, 0.8, 0.9])
    assert separate.youden(np.array([0, 1, 0, 0, 1, 1, 1]), scores) == 0.7


def test_the_exported_network_equals_torch_and_survives_saving(studied, tmp_path):
    torch.manual_seed(0)
    module, inputs = network.build(20, (16, 8), 3), torch.randn(64, 20)
    module(2 * inputs + 1)  # Moves the batch statistics.
    exported = network.export(module.eval(), Scaler(*np.float32([[0], [1]])))
    Model(exported, studied[1].settings).save(tmp_path)
    loaded = Model.load(tmp_path)
    assert loaded.settings == studied[1].settings
    expected = module(inputs).sigmoid().detach()
    np.testing.assert_allclose(loaded.network(inputs.numpy()), expected, atol=1e-6)


def test_dropout_drops_half_and_keeps_the_mean():
    torch.manual_seed(0)
    kept = network.HalfDropout()(torch.ones(333, 101))
    assert kept.unique().tolist() == [0, 2]
    assert kept.mean() == pytest.approx(1, abs=0.02)


def test_the_joint_loss_is_the_soft_cascade_that_screening_runs(simulated):
    corpus, routes = simulated.corpus, Routes.to(np.ones(8, bool))
    rows = np.unique(corpus.terminals, return_index=True)[1]
    logits = torch.tensor(np.random.default_rng(0).normal(size=(8, 11))).float()
    loss = joint.cascade_loss(corpus, rows, routes, [])(logits, torch.from_numpy(rows))
    assert loss == pytest.approx(-routes.soft(logits.sigmoid().numpy()).diagonal().mean(), rel=1e-4)


def test_missing_and_constant_features_score_as_typical(simulated):
    features = np.float32([[1, 5, np.nan], [3, 5, np.nan], [np.nan, 5, np.nan]])
    corpus = replace(simulated.corpus, features=features)
    scaler = network.fit_scaler(corpus, np.arange(3), slice(None))
    assert scaler(np.float32([[3, 9, 9], [np.nan, 5, 0]])).tolist() == [[1, 0, 0], [0, 0, 0]]


def test_the_report_says_that_a_cohort_is_simulated(studied):
    results = structs.replace(studied[0], simulated=True)
    assert "SIMULATED" in next(tables.page(results))
    assert len(tables.grids(results)["Tasks"]) == 12


def write_manifest(folder, count):
    rows = ["file,patient,icd10,age"]
    for number in range(count):
        (folder / f"{number}.flac").write_bytes(site.sound(number))
        rows.append(f"{number}.flac,{number},{site.code(number)},{20 + number % 51}")
    (folder / "manifest.csv").write_text("\n".join(rows))
    return folder, "--quick", "--shortest", 1, "--features", "librosa", "--jobs", 1, "--json"


def test_a_site_trains_from_a_manifest_and_activates(store, tmp_path):
    with site.remembering_features():
        done = run("train", "voice", *write_manifest(tmp_path, site.PATIENTS))
    assert done.exit_code == 0, done.output
    assert json.loads(done.stdout)["audit"]["auroc"] > 0.9
    assert site_models.active("voice") is None
    assert run("site", "activate", "site-voice-1").exit_code == 0
    assert site_models.active("voice").ages == ((20 * 12, 71 * 12),)


def test_too_few_patients_leave_no_weights(store, tmp_path, home):
    done = run("train", "voice", *write_manifest(tmp_path, 40))
    assert (done.exit_code, json.loads(done.stdout)["verdict"]) == (1, "too_few")
    assert not list(home.rglob("*.safetensors"))
    assert run("site", "activate", "site-voice-1").exit_code == 1


def test_the_store_gives_only_consented_recordings_with_their_correction(store):
    account = Sample(data=site.sound(0), options={"patient": "first"})
    for consent, diagnosis, code in (
        (True, Diagnosis.PNEUMONIA, ""),
        (True, Diagnosis.NO_LUNG_DISEASE, "j029"),
        (True, Diagnosis.NO_LUNG_DISEASE, "J18.9"),
        (False, Diagnosis.PNEUMONIA, "J13"),
    ):
        record = store.screenings.save(screened(well(480)), {"speech": account}, consent=consent)
        store.screenings.confirm_outcome(record.id, diagnosis, icd10=code)
    left_out = Counter()
    recordings = read_store(store, left_out)
    assert sorted(each.code for each in recordings) == ["J02.9", "J18.9"]
    assert recordings[0].read() == (account.data, "first")
    assert left_out.total() == 1
    with pytest.raises(TooFewError, match=r"100 adults .* 1 with and 1 without"):
        retrainers.retrain(store, "voice")


def test_a_site_retrains_from_its_store(store, monkeypatch):
    screening = screened(well(480))
    for number in range(site.PATIENTS):
        account, code = Sample(data=site.sound(number)), site.code(number)
        record = store.screenings.save(screening, {"speech": account}, consent=True)
        diagnosis = Diagnosis.PNEUMONIA if code == "J18.9" else Diagnosis.OTHER_LUNG_DISEASE
        store.screenings.confirm_outcome(record.id, diagnosis, icd10=code)
    monkeypatch.setattr("multisense.research.voice.site.Recipe", lambda _: site.RECIPE)
    monkeypatch.setattr(study, "run", partial(study.run, effort=network.QUICK))
    with site.remembering_features(), parallel_config("sequential"):
        kept, audit = retrainers.retrain(store, "voice")
    assert kept.passed and {"place", "device", "age × sex"} <= audit.confounders.keys()
    assert Model.load(kept.folder).settings.recipe == site.RECIPE


def test_coswaras_speech_is_insufficient_evidence(data):
    options = ("--quick", "--shortest", 1, "--features", "librosa", "--jobs", 1)
    done = run("evaluate", "voice", data / "cough" / "coswara", *options)
    assert done.exit_code == 0, done.output
    assert done.stdout.startswith("Not passed: the evidence is insufficient.")
