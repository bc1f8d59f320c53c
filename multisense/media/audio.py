"""Encoded recordings to 16 kHz mono samples and back, all in memory."""

import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby

import av
import numpy as np
import soxr
from av.container import InputContainer
from numpy.typing import NDArray

from multisense.errors import UnsuitableError
from multisense.media import endings
from multisense.media.levels import Levels
from multisense.message import say

Samples = NDArray[np.float32]
"""One channel, from -1 to 1."""

RATE = 16_000

_LENGTH_IS_A_GUESS = ("mp3", "aac", "amr")
_RATES = range(4_000, 768_001)
_AMR_PAUSE_BYTES = 6
_BLOCK_FRAMES = 32_768
_DAMAGED = say("This file is damaged or is not a recording. Record again or choose another file.")


def load(data: bytes, *, longest_s: float) -> Samples:
    """Decode, and refuse a recording that is damaged, too long, silent or badly clipped."""
    levels = Levels()
    samples = np.concatenate(list(stream(data, longest_s=longest_s, levels=levels)))
    levels.check()
    return samples


def decode(data: bytes, *, longest_s: float) -> Samples:
    """Decode whatever the level, as for playing back."""
    return np.concatenate(list(stream(data, longest_s=longest_s)))


def check(data: bytes, *, longest_s: float) -> float:
    """Refuse what `load` would, without holding the samples. Returns the length in seconds."""
    levels = Levels()
    count = sum(len(block) for block in stream(data, longest_s=longest_s, levels=levels))
    levels.check()
    return count / RATE


def stream(data: bytes, *, longest_s: float, levels: Levels | None = None) -> Iterator[Samples]:
    """Blocks of a few seconds at most, at `RATE`. `levels` hears them before resampling."""
    for rate, run in groupby(_mono_blocks(data, longest_s, levels), key=lambda pair: pair[0]):
        resampler = soxr.ResampleStream(rate, RATE, 1)
        for _, block in run:
            yield resampler.resample_chunk(block)
        yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)


def resample(samples: Samples, rate: int, to: int = RATE) -> Samples:
    return np.asarray(soxr.resample(samples, rate, to), np.float32)


def to_flac(samples: Samples, rate: int = RATE) -> bytes:
    """16-bit FLAC."""
    return _flac([samples], rate)


def without_metadata(data: bytes, *, longest_s: float = 3600) -> bytes:
    """The sound alone, as the pathways hear it, in FLAC: no tag, date, place or cover picture."""
    return _flac(stream(data, longest_s=longest_s), RATE)


class FlacWriter:
    """Encodes block by block, so that a long recording is ready as soon as it ends."""

    def __init__(self, rate: int) -> None:
        self._encoded = io.BytesIO()
        untagged = {"fflags": "+bitexact"}
        self._container = av.open(self._encoded, "w", "flac", container_options=untagged)
        self._track = self._container.add_stream("flac", rate=rate, layout="mono", format="s16")
        self._container.start_encoding()
        self._rate = rate

    def add(self, samples: Samples) -> None:
        if len(samples):
            whole = np.clip(np.rint(samples * 32768), -32768, 32767).astype(np.int16)
            frame = av.AudioFrame.from_ndarray(whole[None], format="s16", layout="mono")
            frame.sample_rate = self._rate
            self._encode(frame)

    def finish(self) -> bytes:
        self._encode(None)
        self._container.close()
        return self._encoded.getvalue()

    def _encode(self, frame: av.AudioFrame | None) -> None:
        assert isinstance(self._track, av.AudioStream)
        self._container.mux(self._track.encode(frame))


class Downmix:
    """Averages channels, first turning over any that is wired in opposite phase."""

    def __init__(self, channels: int) -> None:
        self._products = np.zeros((channels, channels))

    def __call__(self, frames: NDArray[np.float32]) -> Samples:
        """`frames` has one column a channel. Blocks must come in order."""
        if frames.shape[1] == 1:
            return frames[:, 0]
        centred = frames - frames.mean(axis=0)
        self._products += centred.T @ centred
        energy = self._products.diagonal()
        loudest = energy.argmax()
        opposed = self._products[loudest] < -0.3 * np.sqrt(energy * energy[loudest])
        signs = np.where(opposed == opposed[0], 1, -1).astype(np.float32)
        return np.asarray(frames @ signs / len(signs), np.float32)


def _mono_blocks(
    data: bytes, longest_s: float, levels: Levels | None
) -> Iterator[tuple[int, Samples]]:
    seconds = 0.0
    with _opened(endings.with_whole_length(data)) as container:
        # FFmpeg would take what is left of a half-copied file for the whole recording.
        if endings.share_of_wav(data) < 0.9:
            raise UnsuitableError(_DAMAGED)
        stated = _stated_seconds(container)
        _refuse_overlong(stated, longest_s)
        # Joined files change their rate or channels midway.
        for (rate, channels, _), run in groupby(_frames(container), key=_shape):
            if rate not in _RATES:
                raise UnsuitableError(_DAMAGED)
            downmix = Downmix(channels)
            for block in _float_blocks(run, channels):
                seconds += len(block) / rate
                _refuse_overlong(seconds, longest_s)
                if not np.abs(block).max() <= 2**31:  # Also catches NaN.
                    raise UnsuitableError(_DAMAGED)
                if levels is not None:
                    levels.add(block, rate)
                yield rate, downmix(block)
    if not seconds or seconds < 0.9 * stated - 0.25:
        raise UnsuitableError(_DAMAGED)


@contextmanager
def _opened(data: bytes) -> Iterator[InputContainer]:
    try:
        with av.open(
            io.BytesIO(data),
            "r",
            container_options=endings.SELF_CONTAINED,
            metadata_errors="ignore",
        ) as container:
            tracks = container.streams.audio
            if not tracks or tracks[0].codec_context is None:
                raise UnsuitableError(_DAMAGED)
            yield container
    except (av.FFmpegError, ValueError, OSError, OverflowError) as error:
        raise UnsuitableError(_DAMAGED) from error


def _stated_seconds(container: InputContainer) -> float:
    """The length in the header, or 0 where there is none to rely on."""
    track = container.streams.audio[0]
    if container.format.name in _LENGTH_IS_A_GUESS or not (track.duration and track.time_base):
        return 0.0
    return float(track.duration * track.time_base)


def _frames(container: InputContainer) -> Iterator[av.AudioFrame]:
    """Passes over the odd bad packet: phones leave tags and half a frame at the end of a file."""
    good = bad = 0
    track = container.streams.audio[0]
    for packet in container.demux(track):
        try:
            yield from packet.decode()
            good += 1
        except av.FFmpegError:
            # Phones write the pauses in AMR as tiny packets that FFmpeg cannot decode.
            if packet.size <= _AMR_PAUSE_BYTES and "amr" in (track.name or ""):
                yield _pause(track.rate)
            else:
                bad += 1
    if bad > 1 + good // 50:
        raise UnsuitableError(_DAMAGED)


def _pause(rate: int) -> av.AudioFrame:
    frame = av.AudioFrame.from_ndarray(np.zeros((1, rate // 50), np.float32), "fltp", "mono")
    frame.sample_rate = rate
    return frame


def _shape(frame: av.AudioFrame) -> tuple[int, int, str]:
    return frame.sample_rate, frame.layout.nb_channels, frame.format.name


def _float_blocks(frames: Iterable[av.AudioFrame], channels: int) -> Iterator[NDArray[np.float32]]:
    # Gathered first, because converting a packet of 20 ms costs nearly as much as decoding it.
    queue, converter = av.AudioFifo(), av.AudioResampler(format="flt")

    def convert(blocks: Iterable[av.AudioFrame]) -> Iterator[NDArray[np.float32]]:
        for block in blocks:
            for converted in converter.resample(block):
                yield np.asarray(converted.to_ndarray(), np.float32).reshape(-1, channels)

    for frame in frames:
        frame.pts = None  # The queue would refuse a gap between packets.
        queue.write(frame)
        if queue.samples >= _BLOCK_FRAMES:
            yield from convert(queue.read_many(_BLOCK_FRAMES))
    yield from convert(queue.read_many(_BLOCK_FRAMES, partial=True))


def _refuse_overlong(seconds: float, longest_s: float) -> None:
    # Encoders pad, so a recording cut at the limit comes back a little over it.
    if seconds <= longest_s + 0.5:
        return
    if longest_s >= 120:
        limit = say("{minutes} minutes", minutes=longest_s / 60)
    else:
        limit = say("{seconds} seconds", seconds=longest_s)
    raise UnsuitableError(
        say("The recording is longer than {limit}. Make a shorter one.", limit=limit)
    )


def _flac(blocks: Iterable[Samples], rate: int) -> bytes:
    writer = FlacWriter(rate)
    for block in blocks:
        writer.add(block)
    return writer.finish()
