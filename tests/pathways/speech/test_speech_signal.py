import subprocess
import sys

import pytest

from multisense.clinical.signals import Status
from multisense.media import audio
from multisense.pathways import registry
from multisense.pathways.sample import Sample
from tests.media.recordings import tone

ADULT = 480


def analyse(text=None, data=None, age_months=ADULT, **options):
    return registry.analyse("speech", Sample(text=text, data=data, options=options), age_months)


def test_a_typed_account_is_scored_and_its_findings_can_be_highlighted():
    text = "She has a cough. Any fever? No."
    signal = analyse(text)
    assert signal.status is Status.USED and signal.transcript == text and signal.model is None
    assert signal.findings == {"cough": "affirmed", "fever": "denied"}
    assert signal.score == pytest.approx(2 / 6)
    assert signal.details["language"] == "en"
    shown = {(text[a:b], sign, finding) for a, b, sign, finding in signal.details["highlights"]}
    assert {("cough", "cough", "affirmed"), ("fever", "fever", "denied")} <= shown


def test_denials_score_zero_but_an_account_without_signs_has_no_score():
    assert analyse("He has no cough and no fever.").score == 0
    signal = analyse("We came on the bus this morning.")
    assert (signal.status, signal.score) == (Status.REFUSED, None)
    assert signal.transcript == "We came on the bus this morning."


@pytest.mark.parametrize("language", [None, "sw"])
def test_another_language_is_refused_and_keeps_its_words(language):
    text = "Mtoto wangu ana homa na anakohoa sana tangu jana."
    signal = analyse(text, language=language)
    assert (signal.status, signal.score, signal.transcript) == (Status.REFUSED, None, text)


@pytest.mark.parametrize("language", ["pt", "PT", "pt-BR", "pt_BR", ""])
def test_a_language_may_be_written_in_the_usual_ways(language):
    signal = analyse("Ela está com febre e não tem tosse.", language=language)
    assert signal.findings == {"fever": "affirmed", "cough": "denied"}


def test_a_part_that_was_not_understood_is_a_caveat_until_it_is_corrected():
    assert "not understood" in str(analyse("He has a cough. […]").caveats[0])
    assert not analyse("He has a cough.").caveats


def test_a_corrected_transcript_takes_the_place_of_the_recording():
    assert analyse("She has a fever.", data=b"never decoded").findings == {"fever": "affirmed"}


def test_without_the_model_audio_is_refused_with_the_command_that_installs_it():
    registry.warm("speech")
    signal = analyse(data=audio.to_flac(tone()))
    assert signal.status is Status.REFUSED
    assert "multisense models install speech" in str(signal.reason)


@pytest.mark.parametrize("kept", [0, 100, 5_000_000])
def test_a_model_that_is_cut_short_is_named(downloaded_speech_model, home, kept):
    folder = home / "models" / "speech"
    folder.mkdir(parents=True)
    for name in ("config.json", "pack.json"):
        (folder / name).write_bytes((downloaded_speech_model / name).read_bytes())
    with (downloaded_speech_model / "model.bin").open("rb") as whole:
        (folder / "model.bin").write_bytes(whole.read(kept))
    assert "A model is damaged" in str(analyse(data=audio.to_flac(tone())).reason)


def test_typing_and_the_windows_side_of_recording_import_no_model_library():
    script = """
import sys
from multisense.pathways import sample, speech
assert speech.analyse(sample.Sample(text="She has a cough."), 480).score
assert not {"numpy", "av"} & set(sys.modules)
import multisense.pathways.speech.live, multisense.media.microphone, multisense.media.spectrogram
assert not {"onnxruntime", "onnx", "ctranslate2", "librosa", "torch"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
