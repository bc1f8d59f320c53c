"""A trainer's video of a child breathing, kept as pictures alone: no sound, tag, date or place.

It is decoded once, on the trainer's laptop, so the slowest laptop of the class plays it in time.
"""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct

from multisense.errors import InputError
from multisense.message import say
from multisense.worker import Progress, ignore_progress

if TYPE_CHECKING:
    from av import VideoFrame

SUFFIXES = (".mp4", ".mov", ".m4v", ".3gp", ".webm", ".mkv", ".avi")
FRAMES_A_SECOND = 12
SHORTEST_S, LONGEST_S = 10, 120
LARGEST_FILE_MB = 1000
_SIDE = 560
# Playlists are formats too: unlisted, they cannot make FFmpeg open another file or an address.
_SELF_CONTAINED = {"format_whitelist": "mov,matroska,avi", "protocol_whitelist": "none"}


class Video(Struct, frozen=True, forbid_unknown_fields=True):
    frames: Annotated[
        tuple[bytes, ...], Meta(min_length=1, max_length=(LONGEST_S + 1) * FRAMES_A_SECOND)
    ]
    """JPEG pictures, `FRAMES_A_SECOND` of them."""

    def frame(self, seconds: float) -> bytes:
        """At its end the video starts again."""
        return self.frames[int(seconds * FRAMES_A_SECOND) % len(self.frames)]


def read_video(path: Path, progress: Progress = ignore_progress) -> Video:
    """Upright and at its own speed, also where a phone varied its frame rate."""
    import av

    damaged = InputError(say("{name} is damaged or is not a video.", name=path.name))
    frames: list[bytes] = []
    try:
        if not path.is_file() or path.stat().st_size > LARGEST_FILE_MB * 1_000_000:
            text = say("{name} is over the limit of {mb} MB.", name=path.name, mb=LARGEST_FILE_MB)
            raise InputError(text) if path.is_file() else damaged
        for seconds, stated, frame in _decoded(path):
            _check_length(max(seconds, stated), least=0)
            if (due := int(seconds * FRAMES_A_SECOND + 0.01) + 1 - len(frames)) > 0:
                frames += [_jpeg(frame)] * due
                progress(min(seconds / (stated or LONGEST_S), 1))
    except (av.FFmpegError, OSError, ValueError, IndexError) as error:
        raise damaged from error
    if not frames or len(frames) / FRAMES_A_SECOND < 0.9 * stated - 1:
        raise damaged
    _check_length(len(frames) / FRAMES_A_SECOND, least=SHORTEST_S)
    return Video(tuple(frames))


def _decoded(path: Path) -> Iterator[tuple[float, float, "VideoFrame"]]:
    """Each frame, after its time and the length that the file states, in seconds."""
    import av

    with (
        path.open("rb") as file,
        av.open(file, "r", container_options=_SELF_CONTAINED, metadata_errors="ignore") as video,
    ):
        track, start = video.streams.video[0], None
        track.thread_type = "AUTO"
        stated = (video.duration or 0) / av.time_base
        for frame in video.decode(track):
            if frame.time is not None:
                start = frame.time if start is None else start
                yield frame.time - start, stated, frame


def _check_length(seconds: float, least: float) -> None:
    if not least <= seconds <= LONGEST_S + 0.5:
        raise InputError(
            say(
                "A video must last from {least} to {most} seconds.",
                least=SHORTEST_S,
                most=LONGEST_S,
            )
        )


def _jpeg(frame: "VideoFrame") -> bytes:
    from PIL import Image

    scale = min(_SIDE / max(frame.width, frame.height), 1)
    width, height = (max(round(side * scale), 1) for side in (frame.width, frame.height))
    pixels = frame.to_ndarray(width=width, height=height, format="rgb24", interpolation="AREA")
    picture, file = Image.fromarray(pixels), io.BytesIO()
    picture.rotate(frame.rotation, expand=True).save(file, "JPEG", quality=65)
    return file.getvalue()
