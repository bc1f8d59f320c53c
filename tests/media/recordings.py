"""Sounds made for tests, in any container."""

import io

import av
import numpy as np


def tone(seconds=1.0, rate=16_000, level=0.3, hertz=440):
    wave = np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)
    return (level * wave).astype(np.float32)


def encode(channels, rate, container="wav", codec="pcm_s16le", *, bit_rate=None, tags=None):
    channels = np.atleast_2d(channels).astype(np.float32)
    layout = {1: "mono", 2: "stereo", 6: "5.1", 16: "hexadecagonal"}[len(channels)]
    encoded = io.BytesIO()
    with av.open(encoded, "w", container) as file:
        file.metadata.update(tags or {})
        track = file.add_stream(codec, rate=rate, layout=layout)
        if bit_rate:
            track.bit_rate = bit_rate
        frame = av.AudioFrame.from_ndarray(channels.T.reshape(1, -1), format="flt", layout=layout)
        frame.sample_rate, frame.pts = rate, 0
        file.mux(track.encode(frame))
        file.mux(track.encode(None))
    return encoded.getvalue()
