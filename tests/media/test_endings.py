import av
import numpy as np
import pytest

from multisense.media import audio
from multisense.media.endings import is_cut_short
from tests.media.recordings import encode, tone

KINDS = [
    ("wav", "pcm_s16le", 16_000),
    ("mp3", "libmp3lame", 44_100),
    ("webm", "libopus", 48_000),
    ("ogg", "libopus", 48_000),
    ("adts", "aac", 16_000),
    ("flac", "flac", 16_000),
]


def streamed(container, codec, rate):
    """As a browser or a pipe writes it, without going back to state the length."""

    class Pipe:
        data = b""

        def write(self, more):
            self.data += bytes(more)
            return len(more)

    with av.open(pipe := Pipe(), "w", container) as file:
        track = file.add_stream(codec, rate=rate, layout="mono")
        frame = av.AudioFrame.from_ndarray(tone(5, rate)[None], format="flt", layout="mono")
        frame.sample_rate, frame.pts = rate, 0
        file.mux([*track.encode(frame), *track.encode(None)])
    return pipe.data


@pytest.mark.parametrize(("container", "codec", "rate"), KINDS)
def test_a_file_that_lost_its_end_is_told_from_a_whole_one(container, codec, rate):
    data = encode(tone(10, rate), rate, container, codec)
    assert not is_cut_short(data)
    assert is_cut_short(data[: len(data) * 93 // 100])


@pytest.mark.parametrize("kind", KINDS[1:3], ids=str)
def test_so_is_one_that_never_stated_its_length(kind):
    data = streamed(*kind)
    assert not is_cut_short(data)
    assert is_cut_short(data[: len(data) * 2 // 3])


@pytest.mark.parametrize("stated", [0, 2, 20_000, 63_000])
@pytest.mark.parametrize(
    ("container", "codec", "chunk", "order"),
    [("wav", "pcm_s16le", b"data", "little"), ("aiff", "pcm_s16be", b"SSND", "big")],
)
def test_sound_beyond_the_stated_length_is_read(stated, container, codec, chunk, order):
    whole = encode(tone(2), 16_000, container, codec)
    stale, at = bytearray(whole), whole.index(chunk) + 4
    stale[at : at + 4] = (stated + 8).to_bytes(4, order)
    stale[4:8] = (at + stated + 4).to_bytes(4, order)
    assert np.array_equal(*(audio.decode(bytes(each), longest_s=9) for each in (stale, whole)))


@pytest.mark.parametrize(
    "tag", [b"LIST\x08\0\0\0INFOabcd", b"TAG" + b"a" * 125, b"ID3" + bytes(900)]
)
def test_a_tag_after_a_wav_is_not_taken_for_sound(tag):
    assert len(audio.decode(encode(tone(2), 16_000) + tag, longest_s=9)) == 2 * audio.RATE
