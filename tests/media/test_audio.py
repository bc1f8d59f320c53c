import numpy as np
import pytest

from multisense.errors import UnsuitableError
from multisense.media import audio
from multisense.media.spectrogram import spectrogram
from tests.media.recordings import encode, tone

FORMATS = [
    ("wav", "pcm_s16le", 44_100, 2),
    ("wav", "pcm_u8", 11_025, 1),
    ("wav", "pcm_s24le", 96_000, 6),
    ("wav", "pcm_f32le", 192_000, 16),
    ("wav", "pcm_mulaw", 8_000, 1),
    ("flac", "flac", 22_050, 2),
    ("mp3", "libmp3lame", 44_100, 2),
    ("ogg", "libopus", 48_000, 2),
    ("opus", "libopus", 16_000, 1),
    ("ipod", "aac", 44_100, 2),
    ("ipod", "alac", 48_000, 1),
    ("adts", "aac", 32_000, 1),
    ("webm", "libopus", 48_000, 1),
    ("aiff", "pcm_s16be", 44_100, 1),
    ("caf", "pcm_s16le", 44_100, 1),
    ("asf", "wmav2", 44_100, 1),
]


def in_format(container, codec, rate, channels, seconds=2):
    bit_rate = 64_000 if codec == "wmav2" else None
    return encode([tone(seconds, rate)] * channels, rate, container, codec, bit_rate=bit_rate)


def pitch(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * audio.RATE / len(samples)


def load(data, longest_s=60):
    return audio.load(data, longest_s=longest_s)


@pytest.mark.parametrize("kind", FORMATS, ids=str)
def test_every_format_gives_the_same_sound(kind):
    samples = load(in_format(*kind))
    assert samples.dtype == np.float32
    assert len(samples) / audio.RATE == pytest.approx(2, abs=0.1)
    assert pitch(samples) == pytest.approx(440, abs=2)
    assert samples.std() == pytest.approx(0.3 / np.sqrt(2), rel=0.2)


@pytest.mark.parametrize("kind", FORMATS, ids=str)
def test_a_corrupted_file_decodes_or_is_refused_but_never_crashes(kind):
    whole = np.frombuffer(in_format(*kind, seconds=0.5), np.uint8)
    random = np.random.default_rng(0)
    for _ in range(8):
        broken = whole[: random.integers(len(whole) // 2, len(whole) * 2)].copy()
        broken[random.integers(0, min(len(broken), 300), 6)] = random.integers(0, 256, 6)
        try:
            assert np.isfinite(load(broken.tobytes())).all()
        except UnsuitableError as error:
            assert "ecord" in str(error)


def test_amr_keeps_its_length_through_the_pauses_that_phones_leave_out():
    random = np.random.default_rng(0)
    speech = b"".join(b"\x3c" + random.bytes(31) for _ in range(50))  # 20 ms each, at 12.2 kbit/s.
    pause = b"\x44" + bytes(5) + b"\x7c" * 49  # Comfort noise, then packets without data.
    samples = audio.decode(b"#!AMR\n" + speech + pause + speech, longest_s=60)
    first, between, last = samples.reshape(3, audio.RATE)
    assert min(first.std(), last.std()) > 0.01 and between[500:-500].std() < 1e-4


def test_real_files_from_phones_load(data):
    files = [f for f in (data / "cough" / "originals").iterdir() if f.suffix != ".csv"]
    assert len(files) >= 4
    assert all(len(load(file.read_bytes())) > audio.RATE for file in files)


@pytest.mark.parametrize("right", [-1.0, -0.8, 0.0])
def test_a_channel_in_opposite_phase_or_dead_does_not_cancel_the_other(right):
    wave = tone(5)
    expected = wave * (1 + abs(right)) / 2
    assert load(encode([wave, right * wave], 16_000)) == pytest.approx(expected, abs=1e-4)


def test_two_speakers_on_two_channels_are_both_kept():
    left, right = tone(2), tone(2, hertz=700)
    assert load(encode([left, right], 16_000)) == pytest.approx((left + right) / 2, abs=1e-4)


def test_joined_files_may_change_their_rate():
    first, second = (in_format("adts", "aac", *shape) for shape in ((44_100, 2), (16_000, 1)))
    assert len(load(first + second)) / audio.RATE == pytest.approx(4, abs=0.25)


@pytest.mark.parametrize("size", [0, 0x7FFFF000, 0xFFFFFFFF])
def test_a_wav_whose_size_was_never_filled_in_is_whole(size):
    wav = bytearray(encode(tone(2), 16_000))
    for at in (4, wav.index(b"data") + 4):
        wav[at : at + 4] = size.to_bytes(4, "little")
    assert len(load(bytes(wav))) == 2 * audio.RATE


def test_a_tag_after_the_sound_is_no_damage():
    data = in_format("mp3", "libmp3lame", 44_100, 1) + b"LYRICSBEGIN" + bytes(range(200))
    assert pitch(load(data)) == pytest.approx(440, abs=2)


def test_streaming_gives_the_whole_in_small_blocks():
    data = encode(tone(20, 48_000), 48_000)
    blocks = list(audio.stream(data, longest_s=60))
    assert max(map(len, blocks)) < 2 * audio.RATE
    assert np.array_equal(np.concatenate(blocks), load(data))
    assert audio.check(data, longest_s=60) == 20


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"not a recording",
        np.random.default_rng(0).bytes(50_000),
        b"\x89PNG\r\n\x1a\n" + bytes(200),
        encode(tone(), 16_000)[:44],
        encode(np.full(16_000, np.nan), 16_000, codec="pcm_f32le"),
        in_format("flac", "flac", 16_000, 1, seconds=5)[:20_000],
        in_format("ipod", "aac", 16_000, 1, seconds=5)[:5_000],
        encode(tone(5), 16_000)[:80_000],
    ],
    ids=["empty", "text", "random", "picture", "header", "nan", "cut flac", "cut m4a", "cut wav"],
)
def test_a_damaged_file_is_refused(data):
    with pytest.raises(UnsuitableError, match="damaged"):
        load(data)


@pytest.mark.parametrize(
    "playlist",
    [
        "ffconcat version 1.0\nfile other.wav\n",
        "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nother.wav\n#EXT-X-ENDLIST\n",
    ],
)
def test_a_playlist_is_not_followed(playlist, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "other.wav").write_bytes(encode(tone(), 16_000))
    with pytest.raises(UnsuitableError, match="damaged"):
        load(playlist.encode())


def test_a_stated_length_over_the_limit_is_refused_before_any_decoding():
    with pytest.raises(UnsuitableError, match="longer than 2 minutes"):
        next(audio.stream(encode(tone(130, 8_000), 8_000), longest_s=120))


def test_the_limit_holds_without_a_stated_length():
    data = in_format("adts", "aac", 16_000, 1, seconds=5)
    assert len(load(data, longest_s=5))
    with pytest.raises(UnsuitableError, match="longer than 3 seconds"):
        load(data, longest_s=3)


@pytest.mark.parametrize("wave", [np.zeros(16_000), np.full(16_000, 0.4), tone(level=0.0005)])
def test_silence_is_refused_with_advice(wave):
    with pytest.raises(UnsuitableError, match=r"silent.*move closer"):
        load(encode(wave, 16_000))


def test_heavy_clipping_is_refused_and_a_little_is_not():
    noise = np.random.default_rng(0).normal(size=48_000)
    assert len(load(encode(np.clip(noise * 0.6, -1, 1), 48_000)))
    burst_in_silence = np.pad(np.clip(noise * 10, -1, 1), 200_000)
    with pytest.raises(UnsuitableError, match=r"too loud.*further away"):
        audio.check(encode(burst_in_silence, 48_000), longest_s=60)


def test_flac_keeps_the_samples():
    assert load(audio.to_flac(tone())) == pytest.approx(tone(), abs=1 / 32768)


def test_an_export_has_the_sound_and_no_tags():
    tagged = encode(tone(), 16_000, "flac", "flac", tags={"artist": "Amina Okello"})
    cleaned = audio.without_metadata(tagged)
    assert b"Amina" in tagged and b"Amina" not in cleaned
    assert np.array_equal(load(cleaned), load(tagged))


def test_the_spectrogram_puts_high_pitch_at_the_top_and_keeps_silence_dark():
    sound = np.concatenate([tone(hertz=300), np.zeros(16_000, np.float32), tone(hertz=4000)])
    low, silent, high = spectrogram(sound, columns=3).T
    assert high.argmax() < 40 and low.argmax() > 100 and not silent.any()
    assert not spectrogram(np.zeros(0, np.float32)).any()
