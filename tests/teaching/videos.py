"""A video as a phone makes one: tagged, and perhaps on its side."""

import av
import numpy as np


def write_video(path, seconds=12, fps=30, rotation=0):
    """Its brightness is 10 times the second."""
    with av.open(str(path), "w") as video:
        video.metadata["title"] = "Amina Juma"
        track = video.add_stream("mpeg4", rate=fps, width=64, height=32)
        if rotation:
            track.set_display_rotation(rotation)
        for n in range(seconds * fps):
            pixels = np.full((32, 64, 3), min(10 * (n // fps), 250), np.uint8)
            video.mux(track.encode(av.VideoFrame.from_ndarray(pixels, format="rgb24")))
        video.mux(track.encode(None))
    return path
