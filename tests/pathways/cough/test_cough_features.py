import numpy as np
import pytest

from multisense.media.spectrum import RATE, mel_power, peak_normalised
from multisense.pathways.cough.bursts import WINDOW, find_bursts, windows
from multisense.pathways.cough.features import paper_features
from tests.pathways.cough.sounds import puffs


@pytest.mark.parametrize("seconds", [2, 0.71, 0.26])
def test_features_equal_librosas(seconds):
    from tests.benchmarks import cough_peer

    window = peak_normalised(puffs([0.05, 0.6, 1.4], seconds))
    ours = paper_features(window)
    assert len(ours) == 168
    np.testing.assert_allclose(ours, cough_peer.features(window), rtol=2e-3, atol=2e-3)


def test_features_equal_librosas_on_a_real_cough(data):
    from multisense.media import audio
    from tests.benchmarks import cough_peer

    recording = (data / "cough/originals/coswara_cough_heavy_48k.wav").read_bytes()
    window = windows(audio.load(recording, longest_s=60))[0].samples
    np.testing.assert_allclose(paper_features(window), cough_peer.features(window), 2e-3, 2e-3)


def test_mel_power_equals_librosas():
    import librosa

    samples = puffs([0.2], 1)
    expected = librosa.feature.melspectrogram(
        y=samples, sr=RATE, n_fft=400, hop_length=160, n_mels=80
    )
    np.testing.assert_allclose(mel_power(samples).T, expected, rtol=1e-3, atol=1e-9)


@pytest.mark.parametrize("window", [np.zeros(2 * RATE), np.ones(2 * RATE), np.ones(1)])
def test_features_of_a_degenerate_window_are_finite(window):
    assert np.isfinite(paper_features(window.astype(np.float32))).all()


@pytest.mark.parametrize("gain", [1, 0.01])
def test_bursts_are_found_where_they_start(gain):
    starts = [0, 0.4, 1.9, 2.3, 7.85]
    found = find_bursts(puffs(starts, 8) * np.float32(gain))
    assert [burst.start / 100 for burst in found] == pytest.approx(starts, abs=0.03)


def test_hum_and_an_offset_hide_no_burst():
    hum = 0.2 * np.sin(2 * np.pi * 50 * np.arange(3 * RATE) / RATE) + 0.1
    assert len(find_bursts(puffs([0.5, 1.5], 3) + hum.astype(np.float32))) == 2


def test_a_weaker_swell_just_after_a_burst_belongs_to_it():
    assert len(find_bursts(puffs([0.5], 2) + 0.5 * puffs([0.76], 2))) == 1


@pytest.mark.parametrize("length", [0, 1, 159, 160, 400, 3 * RATE])
def test_steady_sound_has_no_burst(length):
    assert find_bursts(np.random.default_rng(0).normal(0, 0.1, length).astype(np.float32)) == []


def test_added_digital_silence_changes_no_window():
    samples = puffs([0.1, 0.6], 1)
    (plain,), (padded,) = windows(samples), windows(np.pad(samples, RATE))
    np.testing.assert_allclose(padded.samples[:15_900], plain.samples[:15_900])
    assert len(padded.samples) == pytest.approx(RATE, abs=100)


def test_windows_hold_whole_bursts_and_skip_the_quiet():
    found = windows(puffs([1, 1.5, 2.6, 20], 21))
    assert [len(window.bursts) for window in found] == [2, 1, 1]
    for window in found:
        assert np.abs(window.samples).max() == pytest.approx(1)
        assert all(window.start <= b.start < b.end <= window.start + WINDOW for b in window.bursts)
    assert [len(window.samples) for window in found[:2]] == [2 * RATE, 2 * RATE]
    assert len(found[2].samples) < 2 * RATE
