import json
import subprocess
import sys

import numpy as np
import pytest

from multisense.clinical.signals import Status
from multisense.media.audio import RATE, to_flac
from multisense.pathways import registry
from multisense.pathways.sample import Sample
from multisense.policy import default_policy
from multisense.records.store import create, sign_in
from multisense.screening import Visit, as_result, screen
from tests.cases import well
from tests.pathways.voice import site
from tests.pathways.voice.voices import HIGH, consultation, patient_voice, recording, speech

ADULT = 40 * 12


@pytest.fixture
def active():
    create("Amina", "a long password")
    with sign_in("Amina", "a long password") as store:
        return site.activate(store)


def heard(data, age=ADULT, **options):
    return registry.analyse("voice", Sample(data=data, options=options), age)


def result():
    account = Sample(data=recording(1001, ill=True), text="I have no fever.")
    visit = Visit(answers=well(ADULT), samples={"speech": account})
    return as_result(screen(visit, default_policy()))


def test_the_signal_is_absent_until_a_model_is_active_and_then_weighs_nothing(request):
    before = result()
    assert "voice" not in json.dumps(before).lower()
    request.getfixturevalue("active")
    after = result()
    voice = after["signals"]["voice"]
    assert (voice["status"], voice["weight"], "positive" in voice) == ("used", 0, False)
    assert all(after[key] == before[key] for key in ("score", "band", "action"))


def test_the_planted_breathiness_is_heard_in_new_voices(active):
    ill, other = (heard(recording(1001, ill=ill)) for ill in (True, False))
    assert ill.score > 0.65 and other.score < 0.35
    assert ill.details["terminal"] == "pneumonia"
    # The site saw three terminals, so only two gates decide anything.
    assert [step["gate"] for step in ill.details["path"]] == ["respiratory", "lung_tissue"]
    assert sum(ill.details["terminals"].values()) == pytest.approx(1, abs=0.01)
    assert ill.details["etiology"] == {}


def test_the_correction_changes_whose_voice_is_scored(active):
    data = to_flac(consultation([3, 6, 3, 7], voices=(HIGH, patient_voice(1, ill=True)))[0])
    automatic, corrected = heard(data), heard(data, patient="first")
    assert (automatic.details["patient"], automatic.status) == ("second", Status.USED)
    # The model never heard so high a voice.
    assert (corrected.details["patient"], corrected.status) == ("first", Status.REFUSED)
    assert "unlike" in str(corrected.reason)
    assert corrected.details["turns"] == automatic.details["turns"]


@pytest.mark.parametrize("years", [4, 19, 71])
def test_ages_that_the_site_did_not_see_are_out_of_scope(active, years):
    signal = heard(recording(1001, ill=True), years * 12)
    assert signal.status is Status.OUT_OF_SCOPE
    assert "path" not in signal.details


def test_what_is_no_speech_is_refused(active):
    hiss = np.random.default_rng(0).normal(0, 0.1, 3 * RATE).astype(np.float32)
    for data in (b"", b"not audio", to_flac(hiss), to_flac(speech(3) * 0), to_flac(speech(0.5))):
        signal = heard(data)
        assert signal.status is Status.REFUSED
        assert "The analysis failed" not in str(signal.reason)


def test_weights_that_changed_after_the_audit_are_refused(active):
    (active.folder / "weights.safetensors").write_bytes(b"other")
    assert "has changed since its audit" in str(heard(recording(1001, ill=True)).reason)


def test_scoring_imports_no_torch_and_prints_nothing(active):
    script = """import sys
from multisense.pathways import sample, voice
assert "numpy" not in sys.modules
voice.warm()
assert voice.analyse(sample.Sample(data=sys.stdin.buffer.read()), 480).score > 0.5
assert "torch" not in sys.modules"""
    done = subprocess.run(
        [sys.executable, "-c", script], input=recording(1001, ill=True), capture_output=True
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
