import librosa
import numpy as np
import pytest

from multisense.errors import UnsuitableError
from multisense.media.audio import RATE, to_flac
from multisense.pathways.voice import spectral, streams
from multisense.pathways.voice.patient import Recipe, likely_patient, split_voices
from multisense.pathways.voice.speakers import Turn, diarise
from tests.benchmarks import voice_speakers
from tests.benchmarks.voice import plain_tracks
from tests.media.recordings import tone
from tests.pathways.voice.voices import consultation, speech


def test_every_track_equals_librosas_own():
    samples = speech(3, breath=0.1) + np.random.default_rng(0).normal(0, 1e-3, 3 * RATE)
    samples = samples.astype(np.float32)
    ours, theirs = spectral.tracks(samples), plain_tracks(samples)
    assert ours.keys() == theirs.keys()
    for name in ours.keys() - {"onset"}:
        # librosa pads its zero crossings in another way.
        a, b = ours[name][:, 3:-3], theirs[name][:, 3:-3]
        np.testing.assert_allclose(a, b, rtol=2e-3, atol=2e-3 * np.abs(b).max(), err_msg=name)
    delay = spectral.WINDOW // (2 * spectral.HOP)
    np.testing.assert_allclose(ours["onset"][0, :-delay], theirs["onset"][0, delay:], atol=0.01)


def test_a_long_recording_gives_the_same_tracks_across_its_blocks():
    samples = np.random.default_rng(0).normal(0, 0.1, 34 * RATE).astype(np.float32)
    expected = librosa.feature.rms(y=samples, frame_length=spectral.WINDOW, hop_length=spectral.HOP)
    np.testing.assert_allclose(spectral.tracks(samples)["rms"], expected, rtol=1e-4)


def test_egemaps_is_shared_out_among_six_streams():
    pytest.importorskip("opensmile")
    low, high = (streams.extract(speech(2, pitch=hertz), ["egemaps"]) for hertz in (110, 220))
    assert (len(low), sum(map(len, low.values()))) == (6, 88)
    assert high["pitch"][0] - low["pitch"][0] == pytest.approx(12, abs=1)


@pytest.mark.parametrize("syllables", [3, 5])
def test_timing_counts_syllables_and_pauses(syllables):
    pytest.importorskip("parselmouth")
    part = speech(3, syllables=syllables)
    paused = np.concatenate([part, np.zeros(RATE, np.float32), part])
    _, articulation, _, pauses, pause_s, *_ = streams.extract(paused, ["timing"])["timing"]
    assert articulation == pytest.approx(syllables, rel=0.25)
    assert (round(pauses * 7), pause_s) == (1, pytest.approx(1, abs=0.2))


def test_two_voices_are_told_apart_and_the_second_is_the_patient():
    samples, truth = consultation([3, 6, 2, 7, 3, 5])
    right_count, wrong, _, pure, kept = voice_speakers.measure(diarise(samples), truth, 30)
    assert right_count and wrong < 0.03 and pure > 0.95 and kept > 0.95


def test_one_voice_stays_whole():
    heard = split_voices(to_flac(speech(20)), Recipe((), shortest_s=1))
    assert heard.patient == "all"
    assert {turn.speaker for turn in heard.turns} == {0}


def test_a_real_interview(data):
    samples, truth = next(voice_speakers.excerpts(*voice_speakers.interviews(data)["CAR0003"], 90))
    right_count, wrong, _, pure, kept = voice_speakers.measure(diarise(samples), truth, 90)
    assert right_count and wrong < 0.05 and pure > 0.9 and kept > 0.9


def test_whoever_opens_with_a_long_account_is_the_patient():
    assert likely_patient([Turn(0, 9, 0), Turn(11, 22, 0), Turn(23, 25, 1)]) == "first"
    assert likely_patient([Turn(0, 3, 0), Turn(4, 6, 1), Turn(7, 40, 0)]) == "second"


def test_the_quality_gates():
    with pytest.raises(UnsuitableError, match="at least 40 seconds"):
        split_voices(to_flac(tone(39)), Recipe(()))
    with pytest.raises(UnsuitableError, match="hardly heard"):
        split_voices(to_flac(tone(41)), Recipe(())).speech()
