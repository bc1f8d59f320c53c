"""The patient's speech from a consultation, behind the study's two quality gates."""

from typing import NamedTuple

import numpy as np
from msgspec import Struct

from multisense.errors import InputError, UnsuitableError
from multisense.media import audio
from multisense.media.audio import RATE, Samples
from multisense.message import say
from multisense.pathways.voice import VOICES, streams
from multisense.pathways.voice.speakers import Turn, diarise
from multisense.worker import Progress, ignore_progress

SHORTEST_S = 40
LONGEST_S = 3600
LEAST_SPEECH_S = 1
LONGEST_QUESTION_S = 15


class Recipe(Struct, frozen=True):
    """How a recording becomes features. A model keeps the recipe that it learnt with."""

    extractors: tuple[str, ...]
    shortest_s: float = SHORTEST_S
    version: int = streams.VERSION


class Consultation(NamedTuple):
    samples: Samples
    turns: list[Turn]
    patient: str
    """One of `VOICES`."""

    def speech(self) -> Samples:
        """The patient's turns, joined."""
        own = [turn for turn in self.turns if self.patient in ("all", VOICES[turn.speaker])]
        if sum(turn.seconds for turn in own) < LEAST_SPEECH_S:
            raise UnsuitableError(say("The patient's own voice was hardly heard."))
        return np.concatenate(
            [self.samples[round(turn.start * RATE) : round(turn.end * RATE)] for turn in own]
        )


def split_voices(
    data: bytes, recipe: Recipe, patient: str | None = None, progress: Progress = ignore_progress
) -> Consultation:
    if patient not in (None, *VOICES):
        raise InputError(f"The patient's voice is one of {', '.join(VOICES)}, not {patient!r}.")
    samples = audio.load(data, longest_s=LONGEST_S)
    if len(samples) < recipe.shortest_s * RATE:
        raise UnsuitableError(
            say(
                "The voice model needs a recording of at least {seconds} seconds.",
                seconds=recipe.shortest_s,
            )
        )
    turns = diarise(samples, progress, two=patient in VOICES[:2])
    return Consultation(samples, turns, patient or likely_patient(turns))


def likely_patient(turns: list[Turn]) -> str:
    """Which of `VOICES` is the patient's: the second, unless the first opens at length."""
    answer = next((place for place, turn in enumerate(turns) if turn.speaker), None)
    if answer is None:
        return "all"
    opening = sum(turn.seconds for turn in turns[:answer])
    return "second" if opening <= LONGEST_QUESTION_S else "first"
