"""One greedy reading of up to 30 seconds by Whisper, with the evidence to judge it by."""

import json
import os
import threading
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from multisense.errors import UnsuitableError
from multisense.media.audio import RATE, Samples
from multisense.media.spectrum import Floats, whisper_levels
from multisense.message import say
from multisense.packs import installed, integrity
from multisense.packs.weights import Weights
from multisense.pathways.speech.network import Network

FULL_CONTEXT_S = 30
THREADS = min(os.cpu_count() or 1, 4)

_LEAST_PEAK = 0.1
"""Whisper does not level its input, and mishears a very faint voice."""
_POSITION_S = 0.02
_MOST_TOKENS = 224
_MOST_EARLIER_TOKENS = 48
_loading = threading.Lock()


class Encoding(NamedTuple):
    """What Whisper makes of the sound before it writes a word."""

    encoded: list[Floats]
    seconds: float
    languages: dict[str, float]
    """The probability of each, by code."""
    no_speech: float


class Reading(NamedTuple):
    text: str
    confidence: float
    """The mean log probability of a token."""
    heard_at: list[float]
    """When each token was spoken, in seconds."""
    ended: bool
    """False if it was stopped for looping or for running on."""


class Whisper:
    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "config.json").read_bytes())
        self._network = Network(Weights(folder / "model.bin"), config["alignment_heads"], THREADS)
        self._tokenizer = Tokenizer.from_buffer((folder / "tokenizer.json").read_bytes())
        self._end = self._special("endoftext")
        self.languages = {str(self._tokenizer.id_to_token(n))[2:-2]: n for n in config["lang_ids"]}
        self._never = [n for n in config["suppress_ids"] if 0 <= n < self._end]
        self._never_first = config["suppress_ids_begin"]

    def encode(self, samples: Samples, context_s: float) -> Encoding:
        """Encode the samples, padded to `context_s`, with which the work grows."""
        positions = round(min(context_s, FULL_CONTEXT_S) / _POSITION_S)
        gain = max(1.0, _LEAST_PEAK / max(float(np.abs(samples).max()), 1e-6))
        padded = np.pad(samples * gain, (0, round(positions * _POSITION_S * RATE) - len(samples)))
        encoded = self._network.encode(whisper_levels(padded, self._network.bands)[:-1].T)
        logits, _ = self._network.begin(encoded)([self._special("startoftranscript")])
        shares = np.exp(_log_softmax(logits[list(self.languages.values())]))
        return Encoding(
            encoded,
            len(samples) / RATE,
            dict(zip(self.languages, shares.tolist(), strict=True)),
            # The token before <|notimestamps|>, which vocabularies name in two ways.
            float(np.exp(_log_softmax(logits)[self._special("notimestamps") - 1])),
        )

    def read(self, encoding: Encoding, language: str, earlier: str = "") -> Reading:
        """A greedy transcript of the encoded sound. `earlier` is what was said just before."""
        step = self._network.begin(encoding.encoded)
        given = self._prompt(language, earlier)
        tokens: list[int] = []
        scores: list[float] = []
        heard_at: list[float] = []
        most = min(_MOST_TOKENS, 20 + 12 * encoding.seconds)  # Faster than anybody speaks.
        ended = False
        while not (ended or len(tokens) >= most or _loops(tokens)):
            logits, attention = step(given)
            logits = logits[: self._end + 1]
            logits[self._never if tokens else self._never + self._never_first] = -np.inf
            given = [int(logits.argmax())]
            scores.append(float(_log_softmax(logits).max()))
            if not (ended := given == [self._end]):
                tokens += given
                heard_at.append(int(attention.argmax()) * _POSITION_S)
        text = self._tokenizer.decode(tokens).strip()
        return Reading(text, float(np.mean(scores)), heard_at, ended)

    def rest(self) -> None:
        """Give back the memory that encoding took."""
        self._network.rest()

    def _prompt(self, language: str, earlier: str) -> list[int]:
        task = ("startoftranscript", language, "transcribe", "notimestamps")
        prompt = [self._special(name) for name in task]
        if not earlier:
            return prompt
        said = self._tokenizer.encode(f" {earlier}", add_special_tokens=False).ids
        return [self._special("startofprev"), *said[-_MOST_EARLIER_TOKENS:], *prompt]

    def _special(self, name: str) -> int:
        if (number := self._tokenizer.token_to_id(f"<|{name}|>")) is None:
            raise ValueError(f"tokenizer.json lacks <|{name}|>")
        return number


def load(pack: str = installed.SPEECH) -> Whisper:
    """The installed model, loaded once."""
    folder = integrity.pack(pack)
    if folder is None:
        raise UnsuitableError(
            say(
                "The speech model is not installed. Type what was said, or install the model "
                "with: {command}",
                command=f"multisense models install {pack}",
            )
        )
    with _loading:
        try:
            return _load(folder.resolve())
        except Exception as error:  # tokenizers and onnxruntime raise nothing narrower.
            raise UnsuitableError(
                say(
                    "The speech model cannot be loaded ({cause}). Remove it and install it again.",
                    cause=str(error),
                )
            ) from error


_load: Callable[[Path], Whisper] = lru_cache(maxsize=1)(Whisper)


def _log_softmax(logits: Floats) -> Floats:
    shifted = logits - logits.max()
    return np.asarray(shifted - np.log(np.exp(shifted).sum()))


def _loops(tokens: Sequence[int]) -> bool:
    """Whether it ends in one phrase said three times, or a short one said far more often."""
    for period in range(1, len(tokens) // 3 + 1):
        span = max(2 * period, 20)
        if len(tokens) >= span + period and tokens[-span:] == tokens[-span - period : -period]:
            return True
    return False
