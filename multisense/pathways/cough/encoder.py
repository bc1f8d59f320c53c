"""The first layers of Whisper base, which describe each 20 ms of a window."""

from functools import cache
from typing import TYPE_CHECKING

from multisense.media.spectrum import Floats, whisper_levels
from multisense.packs import integrity
from multisense.pathways.cough.bursts import WINDOW

if TYPE_CHECKING:
    from onnxruntime import InferenceSession


def whisper_input(window: Floats) -> Floats:
    return whisper_levels(window)[:WINDOW]


def encode(mel: Floats) -> Floats:
    """The states: stages (the convolutions, then each layer) by frames of 20 ms by 512."""
    states: Floats = session().run(None, {"mel": mel})[0]
    return states


@cache
def session() -> "InferenceSession":
    from multisense.pathways.runtime import open_network

    return open_network(integrity.shipped("cough") / "encoder.onnx")
