"""Recording and playing back. Nothing here calls back: the window polls from a timer."""

import math
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from multisense.errors import MultiSenseError
from multisense.media.audio import RATE, Downmix, FlacWriter, Samples, resample
from multisense.media.levels import FULL_SCALE, SILENT_DB
from multisense.message import Message, say

_STALLED_S = 3.0
_TOO_LOUD_FOR_S = 1.0
_NO_MICROPHONE = say("No microphone was found. Plug one in, or load a file.")

_streams: set[Any] = set()
"""Those that are open."""
_lock = threading.RLock()


@contextmanager
def _locked() -> Iterator[None]:
    """Hold PortAudio's lock: it is not thread-safe, and devices are listed in a thread."""
    with _lock:
        yield


class Device(NamedTuple):
    name: str
    """Identifies it. Its number changes whenever something is plugged in."""
    is_default: bool = False


def inputs() -> list[Device]:
    """The microphones that are plugged in now, the default first. There is at least one."""
    devices = [Device(name, info["default"]) for name, info in _microphones().items()]
    return sorted(devices, key=lambda device: not device.is_default)


class Recorder:
    """One take, at the device's own rate: many reject 16 kHz or a single channel."""

    def __init__(self, device: Device | None = None, *, longest_s: float) -> None:
        self._device = device
        self._longest_s = longest_s
        self._arrived: deque[NDArray[np.float32]] = deque()
        self._count = 0
        self._clipped_at = -math.inf
        self._recording: bytes | None = None
        self.rate = RATE
        """Known after `start`."""
        self.level = 0.0
        """For a meter: 0 is silence and 1 is full scale, in decibels."""
        self.problem: Message | None = None
        """Why the take ended by itself. `stop` still returns what was heard."""

    @_locked()
    def start(self) -> None:
        found = _microphones()
        default = max(found, key=lambda name: found[name]["default"])
        info = found.get(self._device.name if self._device else default)
        if info is None:
            raise MultiSenseError(_NO_MICROPHONE)
        self.rate, channels = round(info["default_samplerate"]), min(info["max_input_channels"], 2)
        self._stream = _started(
            "InputStream",
            say("The microphone cannot be used. Close other programs that use it, or load a file."),
            device=info["index"],
            samplerate=self.rate,
            channels=channels,
            callback=lambda frames, *_: self._arrived.append(frames.copy()),
        )
        self._downmix, self._flac = Downmix(channels), FlacWriter(self.rate)
        self._heard_at, self._open = time.monotonic(), True

    @property
    def seconds(self) -> float:
        return self._count / self.rate

    @property
    def full(self) -> bool:
        return self._count >= round(self._longest_s * self.rate)

    @property
    def too_loud(self) -> bool:
        return self.seconds - self._clipped_at < _TOO_LOUD_FOR_S

    def poll(self) -> Samples:
        """The samples that have come since the last call, at `rate`."""
        samples = self._take()
        stalled = time.monotonic() - self._heard_at > _STALLED_S
        if self._open and (self.full or stalled or not _is_active(self._stream)):
            self._open = False
            _close(self._stream)
            self.level = 0.0
            if not self.full:
                self.problem = say(
                    "The microphone stopped. What it heard is kept. Check that it is plugged in."
                )
        return samples

    def stop(self) -> bytes:
        """End the take and return it as FLAC. One more `poll` gives its last samples."""
        if self._recording is None:
            self._open = False
            _close(self._stream)
            self._last = self._take()
            self._recording = self._flac.finish()
        return self._recording

    def _take(self) -> Samples:
        nothing = np.zeros(0, np.float32)
        if self._recording is not None:
            last, self._last = self._last, nothing
            return last
        blocks = [self._arrived.popleft() for _ in range(len(self._arrived))]
        if not blocks or self.full:
            return nothing
        self._heard_at = time.monotonic()
        frames = np.concatenate(blocks)[: round(self._longest_s * self.rate) - self._count]
        samples = self._downmix(frames)
        self._flac.add(samples)
        self._count += len(samples)
        swing = float(np.ptp(samples)) / 2
        self.level = float(np.clip(1 - 20 * math.log10(swing + 1e-9) / SILENT_DB, 0, 1))
        if (np.abs(frames) >= FULL_SCALE).mean() > 0.01:
            self._clipped_at = self.seconds
        return samples


class Player:
    def __init__(self) -> None:
        self._stream: Any = None
        self._rate = RATE
        self._played = 0

    @_locked()
    def play(self, samples: Samples, rate: int = RATE) -> None:
        self.stop()
        sound = _sounddevice()
        no_speaker = say("The recording cannot be played. Check the speaker or the headphones.")
        try:
            info = sound.query_devices(kind="output")
        except sound.PortAudioError as error:
            raise MultiSenseError(no_speaker) from error
        self._rate, self._played = round(info["default_samplerate"]), 0
        prepared = resample(samples, rate, self._rate)

        def fill(frames: NDArray[np.float32], count: int, *_: Any) -> None:
            block = prepared[self._played : self._played + count]
            frames[: len(block)] = block[:, None]
            frames[len(block) :] = 0
            self._played += len(block)
            if len(block) < count:
                raise sound.CallbackStop

        channels = min(info["max_output_channels"], 2)
        self._stream = _started(
            "OutputStream", no_speaker, samplerate=self._rate, channels=channels, callback=fill
        )

    @property
    def playing(self) -> bool:
        return self._stream is not None and _is_active(self._stream)

    @property
    def position_s(self) -> float:
        return self._played / self._rate

    def stop(self) -> None:
        if self._stream is not None:
            _close(self._stream)
            self._stream = None


def _sounddevice() -> Any:
    try:
        import sounddevice
    except Exception as error:  # OSError without PortAudio; its own error if that cannot start.
        raise MultiSenseError(
            say(
                "Sound cannot be recorded or played without PortAudio. Load a file instead. "
                "On Debian or Ubuntu, install it with: {command}",
                command="sudo apt install libportaudio2",
            )
        ) from error
    return sounddevice


@_locked()
def _microphones() -> dict[str, dict[str, Any]]:
    sound = _sounddevice()
    try:
        if not any(map(_is_active, _streams)):
            # PortAudio lists devices only as it starts, and restarting it ends every stream.
            for stream in list(_streams):
                _close(stream)
            sound._terminate()
            sound._initialize()
        # Windows shows each microphone once for every one of its four sound interfaces.
        interface = sound.query_hostapis(sound.default.hostapi)
        devices = [sound.query_devices(index) for index in interface["devices"]]
    except sound.PortAudioError as error:
        raise MultiSenseError(_NO_MICROPHONE) from error
    found: dict[str, dict[str, Any]] = {}
    for info in devices:
        if info["max_input_channels"]:
            name = info["name"] if info["name"] not in found else f"{info['name']} ({len(found)})"
            found[name] = info | {"default": info["index"] == interface["default_input_device"]}
    if not found:
        raise MultiSenseError(_NO_MICROPHONE)
    return found


def _started(kind: str, failure: Message, **settings: Any) -> Any:
    sound = _sounddevice()
    try:
        stream = getattr(sound, kind)(dtype="float32", **settings)
        _streams.add(stream)
        stream.start()
    except sound.PortAudioError as error:
        raise MultiSenseError(failure) from error
    return stream


@_locked()
def _is_active(stream: Any) -> bool:
    try:
        return bool(stream.active)
    except _sounddevice().PortAudioError:  # Some drivers report an unplugged device this way.
        return False


@_locked()
def _close(stream: Any) -> None:
    """Close a stream, ignoring errors: a device that has gone cannot be closed."""
    _streams.discard(stream)
    if not stream.closed:
        stream.close(ignore_errors=True)
