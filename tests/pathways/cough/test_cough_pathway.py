import subprocess
import sys

import numpy as np
import pytest
import safetensors.numpy

from multisense.errors import CancelledError, InputError, UnsuitableError
from multisense.media import audio
from multisense.pathways import cough
from multisense.pathways.cough import model
from multisense.pathways.sample import Sample
from multisense.research import channels
from tests.pathways.cough.sounds import ACCEPTS_ALL, puffs

ADULT = 18 * 12


def analyse(samples, age_months=ADULT, **more):
    return cough.analyse(Sample(data=audio.to_flac(samples)), age_months, **more)


def read(path):
    return audio.decode(path.read_bytes(), longest_s=60)


@pytest.fixture
def anything_is_a_cough(monkeypatch):
    lenient = model.shipped()._replace(detector=ACCEPTS_ALL)
    monkeypatch.setattr(model, "shipped", lambda: lenient)


@pytest.fixture
def real_cough(data):
    return read(data / "cough/originals/coswara_cough_heavy_48k.wav")


def test_coughs_are_counted_and_scored_with_the_caveats(anything_is_a_cough):
    signal = analyse(puffs([0.5, 1.2, 4], 5))
    assert signal.status == "used"
    assert 0.4 <= signal.score <= 0.6
    assert signal.caveats == (cough.EXPLORATORY, cough.UNFAMILIAR)
    assert signal.positive is None
    assert signal.details["cough_count"] == 3
    assert [start for start, _ in signal.details["coughs"]] == pytest.approx(
        [0.5, 1.2, 4], abs=0.03
    )


def test_a_child_keeps_the_score_out_of_scope(anything_is_a_cough):
    adult, child = (analyse(puffs([0.1], 0.4), age) for age in (ADULT, ADULT - 1))
    assert (adult.status, child.status) == ("used", "out_of_scope")
    assert child.score == adult.score
    assert "adults only" in str(child.reason)
    assert cough.EXPLORATORY in child.caveats


def test_cancelling_stops_the_analysis():
    def cancel(_):
        raise CancelledError("stopped")

    with pytest.raises(CancelledError):
        analyse(puffs([0.5], 2), progress=cancel)


@pytest.mark.parametrize(
    ("sample", "cause"),
    [
        (Sample(), "damaged"),
        (Sample(data=b"not a recording"), "damaged"),
        (Sample(data=audio.to_flac(np.zeros(audio.RATE, np.float32))), "silent"),
        (Sample(data=audio.to_flac(np.zeros(61 * audio.RATE, np.float32))), "60 seconds"),
        (Sample(data=audio.to_flac(puffs([0], 0.005))), "No cough"),
    ],
)
def test_an_unusable_recording_is_refused_with_its_cause(sample, cause):
    with pytest.raises(UnsuitableError, match=cause):
        cough.analyse(sample, ADULT)


TIME = np.arange(3 * audio.RATE) / audio.RATE
HISS = np.random.default_rng(0).normal(0, 0.3, len(TIME))


@pytest.mark.parametrize(
    "samples",
    [
        np.sin(2 * np.pi * 440 * TIME),
        np.sin(2 * np.pi * 1000 * TIME) * (TIME % 0.6 < 0.25),
        np.sin(2 * np.pi * 600 * TIME**2),
        HISS,
        HISS * (TIME % 0.8 < 0.3),
        HISS * np.exp(-80 * (TIME % 0.5)),
    ],
    ids=["tone", "beeps", "sweep", "hiss", "gusts", "claps"],
)
def test_tones_and_noise_are_no_cough(samples):
    with pytest.raises(UnsuitableError, match="No cough"):
        analyse(np.float32(samples / 2))


@pytest.mark.parametrize("language", ["en", "fr", "es", "pt"])
def test_speech_is_no_cough(data, language):
    path = min((data / "speech/fleurs").rglob(f"*{language}*.ogg"))
    with pytest.raises(UnsuitableError, match="No cough"):
        analyse(read(path))


def test_the_count_is_the_same_when_quiet_late_or_on_the_telephone(real_cough):
    signal = analyse(real_cough)
    assert signal.details["cough_count"] >= 2
    for changed in (
        real_cough / 10,
        np.pad(real_cough, 5 * audio.RATE),
        channels.telephone(real_cough),
    ):
        again = analyse(changed)
        assert again.details["cough_count"] == pytest.approx(signal.details["cough_count"], abs=1)


def test_coughs_are_found_between_sentences(data, real_cough):
    speech = read(min((data / "speech/fleurs").rglob("*.ogg")))
    speech *= 0.5 / np.abs(speech).max()
    coughs = analyse(np.concatenate([speech, real_cough, speech])).details["coughs"]
    first, last = len(speech) / audio.RATE, (len(speech) + len(real_cough)) / audio.RATE
    assert all(first <= start < end <= last for start, end in coughs)


def test_screening_imports_no_slow_library():
    script = (
        "import sys; from multisense.pathways import cough; cough.warm();"
        "print(*{'librosa', 'lightgbm', 'sklearn', 'scipy', 'torch'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b""


def test_a_model_with_experts_is_refused_and_not_misread(tmp_path):
    _, detector, forest = model.shipped()
    arrays = detector._asdict() | forest._asdict() | {"value": forest.value[:, None]}
    safetensors.numpy.save_file(arrays, tmp_path / model.WEIGHTS)
    with pytest.raises(InputError, match="Train it again"):
        model.load(tmp_path)


def test_damaged_weights_are_named(tmp_path):
    (tmp_path / model.WEIGHTS).write_bytes(b"half a file")
    with pytest.raises(InputError, match="no readable cough model"):
        model.load(tmp_path)
