"""The real Whisper small, on real speech where there is any."""

import json

import ctranslate2
import numpy as np
import pytest
from click.testing import CliRunner
from faster_whisper.feature_extractor import FeatureExtractor

from multisense.cli.main import multisense
from multisense.clinical.signals import Status
from multisense.errors import CancelledError, InputError, MultiSenseError, UnsuitableError
from multisense.media import audio
from multisense.packs.weights import Weights
from multisense.pathways import registry
from multisense.pathways.sample import Sample
from multisense.pathways.speech import kernels, transcriber, whisper
from multisense.pathways.speech.graph import Kernel
from multisense.pathways.speech.live import LANE, LiveTranscript
from multisense.pathways.speech.transcriber import transcribe
from multisense.research.speech.transcription import read_manifest
from multisense.research.speech.word_error import word_error, words
from multisense.worker import Worker
from tests.media.recordings import tone

RATE = audio.RATE


@pytest.fixture(scope="module")
def recordings(data):
    return {r.path.stem: r for r in read_manifest(data / "speech" / "manifest.csv")}


@pytest.fixture(scope="module")
def interview(recordings):
    return audio.decode(recordings["CAR0001"].read(), longest_s=900)[: 60 * RATE]


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def decoded(recording):
    return audio.decode(recording.read(), longest_s=60)


def test_kernels_are_timed_once_on_each_computer(speech_model, monkeypatch):
    weights = Weights(speech_model / "model.bin")
    first = kernels.quickest_kernels(weights, 1)
    timed = []
    monkeypatch.setattr(kernels, "_quickest", lambda _, half, *a, **k: timed.append(half) or "")
    assert (kernels.quickest_kernels(weights, 1), timed) == (first, [])
    monkeypatch.setattr("platform.node", lambda: "another laptop")
    kernels.quickest_kernels(weights, 1)
    assert timed == ["encoder", "decoder"]


@pytest.mark.parametrize("kernel", Kernel)
def test_the_network_computes_what_ctranslate2_does(speech_model, monkeypatch, kernel):
    monkeypatch.setattr(kernels, "_quickest", lambda *_, **__: kernel)
    sound = np.concatenate([tone(1, hertz=hertz) for hertz in (200, 900, 400, 2500)])
    model = whisper.Whisper(speech_model)
    encoding = model.encode(sound, 4)
    mel = FeatureExtractor()(sound, padding=0)[None].astype(np.float32)
    reference = ctranslate2.models.Whisper(str(speech_model), compute_type="int8")
    (expected,) = reference.detect_language(ctranslate2.StorageView.from_array(mel.copy()))
    pairs = np.log([(encoding.languages[token[2:-2]], share) for token, share in expected])
    assert np.corrcoef(pairs.T)[0, 1] > 0.99
    assert np.abs(pairs[:5, 0] - pairs[:5, 1]).max() < 0.5


@pytest.mark.parametrize("name", ["en-003", "fr-008", "es-006", "pt-007"])
def test_each_language_is_detected_and_transcribed(speech_model, recordings, name):
    recording = recordings[f"fleurs-{name}"]
    text, language = transcribe(recording.read())
    assert language == recording.language
    assert word_error([(recording.transcript, text)]).rate <= 0.2


def test_the_original_words_are_kept_when_the_wrong_language_is_chosen(speech_model, recordings):
    recording = recordings["fleurs-es-003"]
    text, language = transcribe(recording.read(), "en")
    assert language == "es" and word_error([(recording.transcript, text)]).rate <= 0.1


@pytest.mark.parametrize("language", [None, "en", "sw"])
def test_swahili_is_refused(speech_model, recordings, language):
    recording = next(r for r in recordings.values() if r.language == "sw")
    with pytest.raises(UnsuitableError, match="in this language"):
        transcribe(recording.read(), language)


def test_a_faint_voice_is_understood(speech_model, recordings):
    recording = recordings["fleurs-es-003"]
    samples = decoded(recording)
    text, _ = transcribe(audio.to_flac(samples / np.abs(samples).max() * 0.01), "es")
    assert word_error([(recording.transcript, text)]).rate <= 0.1


def test_a_context_so_short_that_whisper_loops_is_redone(speech_model, recordings, monkeypatch):
    monkeypatch.setattr(transcriber, "_context_s", lambda piece: piece.seconds + 1)
    recording = recordings["fleurs-es-006"]
    assert words(transcribe(recording.read(), "es").text) == words(recording.transcript)


def music():
    notes = np.random.default_rng(0).choice([196, 220, 262, 294, 330, 392], 16)
    fading = np.exp(-np.linspace(0, 3, RATE // 2))
    chords = [sum(tone(0.5, level=0.2 / n, hertz=n * note) for n in range(1, 7)) for note in notes]
    return np.concatenate([chord * fading for chord in chords])


@pytest.mark.parametrize(
    "sound",
    [np.zeros(5 * RATE), np.random.default_rng(0).normal(0, 0.1, 8 * RATE), tone(5), music()],
    ids=["silence", "noise", "tone", "music"],
)
def test_a_sound_that_is_no_speech_gives_no_transcript(speech_model, sound):
    sample = Sample(data=audio.to_flac(sound), options={"language": "en"})
    signal = registry.analyse("speech", sample, 480)
    assert (signal.status, signal.transcript) == (Status.REFUSED, None)
    assert "record again" in str(signal.reason).lower()


@pytest.mark.parametrize(
    "folder", ["coswara/cough-heavy", "not_cough/crying_baby", "not_cough/breathing"]
)
def test_coughing_crying_and_breathing_give_no_transcript(speech_model, data, folder):
    for file in sorted((data / "cough" / folder).glob("*.ogg"))[:8]:
        with pytest.raises(UnsuitableError):
            transcribe(file.read_bytes(), "en")


def test_an_interview_gives_findings_with_progress(speech_model, interview):
    fractions = []
    sample = Sample(data=audio.to_flac(interview[: 35 * RATE]))
    signal = registry.analyse("speech", sample, 468, fractions.append)
    assert signal.findings["chest_pain"] == "affirmed" and signal.score == 1
    assert signal.details["language"] == "en" and "whisper-small" in signal.model
    assert fractions == sorted(fractions) and len(fractions) > 10 and fractions[-1] == 1


def test_a_long_file_can_be_cancelled(speech_model, recordings):
    def cancel(fraction):
        if fraction > 0.01:
            raise CancelledError("Cancelled.")

    with pytest.raises(CancelledError):
        registry.analyse("speech", Sample(data=recordings["CAR0001"].read()), 468, cancel)


def test_words_appear_while_recording_and_a_retake_starts_afresh(speech_model, interview, worker):
    heard = audio.resample(interview[: 20 * RATE], RATE, 48_000)
    abandoned = LiveTranscript(worker, 48_000, "en")
    abandoned.feed(heard[: 48_000 * 4])
    abandoned.cancel()
    live = LiveTranscript(worker, 48_000)
    for block in np.array_split(heard, 400):
        live.feed(block)
    worker.submit(int, lane=LANE).future.result()
    so_far = live.text
    text, language = live.finish().future.result()
    assert "chest pain" in so_far and text.startswith(so_far) and language == "en"
    assert text.lower().count("in today") == 1


def test_a_take_that_lost_its_worker_fails_instead_of_giving_its_second_half(worker):
    live = LiveTranscript(worker, RATE)
    worker.close()
    live.feed(tone())
    with pytest.raises(MultiSenseError, match="stopped unexpectedly"):
        live.finish().future.result()


def test_without_the_model_a_take_ends_with_how_to_install_it(worker):
    live = LiveTranscript(worker, RATE)
    live.feed(tone())
    with pytest.raises(UnsuitableError, match="models install speech"):
        live.finish().future.result()


def test_evaluate_reports_each_language(speech_model, recordings, tmp_path):
    swahili = next(r for r in recordings.values() if r.language == "sw")
    rows = [
        f'{r.path};{r.language};"{r.transcript}"' for r in (recordings["fleurs-es-006"], swahili)
    ]
    manifest = "\n".join(["File;Language;Transcript", "", *rows])
    (tmp_path / "manifest.csv").write_text(manifest, encoding="utf-8-sig")
    done = CliRunner().invoke(multisense, ["evaluate", "speech", str(tmp_path), "--json"])
    es, sw = map(json.loads, done.stdout.splitlines())
    assert es["offered"] and not es["refused"] and es["word_error"] < 0.1
    assert not sw["offered"] and sw["refused"] == 1 and 0.3 < sw["word_error"] < 1


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "it is empty"),
        ("file,language\n", "no column transcript"),
        ("file,language,transcript\na.wav,en,\n", "row 2: give"),
        ("file,language,transcript\na.wav,en,well, an unquoted comma\n", "row 2: column 4"),
        ("file,language,transcript\n\na.wav,en,hello\n", "row 3: there is no file"),
    ],
)
def test_a_bad_manifest_names_the_row(tmp_path, text, complaint):
    (tmp_path / "m.csv").write_text(text)
    with pytest.raises(InputError, match=complaint):
        read_manifest(tmp_path / "m.csv")


def test_word_error_ignores_fillers_stammers_case_and_punctuation():
    assert word_error([("Um, I I have a cough, OK?", "i have a cough okay")]) == (0, 5)
    assert word_error([("no fever today", "fever to day"), ("yes", "")]) == (4, 4)
