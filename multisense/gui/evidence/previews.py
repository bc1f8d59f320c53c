"""Pixels for the viewers. These run in the worker process, so the window loads no decoder."""

import io
from typing import Any

from msgspec import Struct

from multisense.media.boxes import Box
from multisense.media.dicom_header import Header, read_header
from multisense.pathways.sample import Sample

LONGEST_SOUND_S = 3600
_FILM_SIDE = 1600


class Pixels(Struct, frozen=True):
    """One byte each, row by row."""

    data: bytes
    width: int
    height: int
    scored: Box | None = None
    """The part of a film that the model saw."""


def film(sample: Sample, details: dict[str, Any]) -> Pixels:
    """The image as the worker turned and cut it and, if scored, as the model corrected it."""
    from multisense.media.images import read_grey
    from multisense.pathways.xray import prepare

    scored = None
    if details:
        grey, scored = prepare.corrected(sample, details, _FILM_SIDE)
        grey = prepare.shrunk(grey, _FILM_SIDE)
    else:
        grey = prepare.adjust(read_grey(sample.data or b"", _FILM_SIDE), sample.options)
    return Pixels(grey.tobytes(), grey.shape[1], grey.shape[0], scored)


def film_header(data: bytes) -> Header | None:
    return read_header(io.BytesIO(data))


def sound(data: bytes) -> tuple[Pixels, float]:
    """The spectrogram and the length in seconds."""
    from multisense.media import audio
    from multisense.media.spectrogram import spectrogram

    samples = audio.decode(data, longest_s=LONGEST_SOUND_S)
    levels = (spectrogram(samples, 900) * 255).astype("uint8")
    return Pixels(levels.tobytes(), levels.shape[1], levels.shape[0]), len(samples) / audio.RATE


def check_sound(data: bytes) -> None:
    """Raises for silence or clipping, which transcribing at the pauses does not look for."""
    from multisense.media import audio

    audio.check(data, longest_s=LONGEST_SOUND_S)
