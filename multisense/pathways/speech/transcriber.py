"""Turns a stream of samples into words, and declines to invent any.

Whisper writes something for every sound: "Thank you." for silence, "Cough, cough" for a cough,
and fluent English for Swahili. Each reading is therefore judged before it is kept.
"""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from multisense.errors import UnsuitableError
from multisense.media import audio
from multisense.message import say
from multisense.pathways.speech import whisper
from multisense.pathways.speech.pauses import WHOLE_FILE, Pace, PauseCutter, Piece
from multisense.pathways.speech.spoken_languages import Model, model_for
from multisense.pathways.speech.transcript import (
    LONGEST_S,
    OTHER_LANGUAGE,
    UNCLEAR,
    Transcript,
    language_code,
)
from multisense.pathways.speech.whisper import FULL_CONTEXT_S, Encoding, Reading
from multisense.worker import Progress, ignore_progress

# The encoder gets the piece and this much silence instead of 30 s. With 1 s it begins to loop.
_PADDING_S = 4.0
_LEAST_CONTEXT_S = 10.0
_WORTH_HALVING_S = 8.0
_NO_SPEECH = 0.6

# Seconds of voice in a piece.
_A_WORD_S = 0.09
_A_PHRASE_S = 1.0
_MOST_UNHEARD_S = 2.0

# Mean log probabilities of a token.
_CONFIDENT = -0.5
_WORTH_REDOING = -0.8
_UNINTELLIGIBLE = -1.0

# Probabilities of a language. A strong accent can bring English down to a few per cent.
_SURELY_NOT = 0.02
_DOUBTFUL = 0.3
_SURELY = 0.9


class _Kind(Enum):
    WORDS = auto()
    UNCLEAR = auto()
    FOREIGN = auto()


class _Part(NamedTuple):
    kind: _Kind
    voice_s: float
    text: str = UNCLEAR
    language: str = ""


def warm() -> None:
    """Load Whisper and the voice detector."""
    Transcriber()


def transcribe(
    data: bytes,
    language: str | None = None,
    progress: Progress = ignore_progress,
    model: Model | None = None,
) -> Transcript:
    """A whole recording's transcript. It is decoded twice, and so never held in memory."""
    seconds = audio.check(data, longest_s=LONGEST_S)
    transcriber, done = Transcriber(language, model=model), 0
    for block in audio.stream(data, longest_s=LONGEST_S):
        progress(done / audio.RATE / seconds)
        transcriber.feed(block)
        done += len(block)
    transcript = transcriber.finish()
    progress(1.0)
    return transcript


class Transcriber:
    def __init__(
        self, language: str | None = None, pace: Pace = WHOLE_FILE, model: Model | None = None
    ) -> None:
        self._language = language_code(language)
        pack, self._languages = model or model_for(language)
        if self._language not in (None, *self._languages):
            raise UnsuitableError(OTHER_LANGUAGE)
        self._model = whisper.load(pack)
        self._cutter = PauseCutter(pace)
        self._parts: list[_Part] = []

    @property
    def text(self) -> str:
        """The words so far."""
        texts: list[str] = []
        for text in (part.text for part in self._parts):
            if text != UNCLEAR or texts[-1:] != [UNCLEAR]:
                texts.append(text)
        return " ".join(texts)

    def feed(self, samples: audio.Samples) -> None:
        """Transcribes each piece that these samples complete."""
        self._add(self._cutter.feed(samples))

    def finish(self) -> Transcript:
        self._add(self._cutter.finish())
        self._model.rest()
        seconds = {k: sum(p.voice_s for p in self._parts if p.kind is k) for k in _Kind}
        if seconds[_Kind.WORDS] > seconds[_Kind.UNCLEAR] + seconds[_Kind.FOREIGN]:
            return Transcript(self.text, self._main_language())
        if seconds[_Kind.FOREIGN] > seconds[_Kind.UNCLEAR]:
            raise UnsuitableError(OTHER_LANGUAGE)
        raise UnsuitableError(
            say(
                "No clear speech was heard. Record again closer to the microphone, "
                "or type what was said."
            )
        )

    def _add(self, pieces: Iterator[Piece]) -> None:
        for piece in pieces:
            for part in self._transcribe(piece):  # One by one: each half follows on from the last.
                self._parts.append(part)

    def _transcribe(self, piece: Piece) -> Iterator[_Part]:
        if piece.likely_s < _A_WORD_S:
            return
        encoding = self._model.encode(piece.samples, _context_s(piece))
        language = self._choose_language(encoding, piece)
        # The detector doubts a muffled voice, but no cough convinces Whisper of its language.
        voice_s = piece.likely_s if encoding.languages[language] >= _SURELY else piece.sure_s
        if voice_s >= _A_PHRASE_S or piece.likely_s >= 2 * _A_PHRASE_S:
            evident = voice_s >= _A_PHRASE_S and encoding.no_speech < _NO_SPEECH
            yield from self._phrase(piece, encoding, language, evident=evident)
        elif voice_s >= _A_WORD_S and encoding.no_speech < _NO_SPEECH:
            yield from self._single_word(piece, encoding, language)

    def _phrase(
        self, piece: Piece, encoding: Encoding, language: str, *, evident: bool
    ) -> Iterator[_Part]:
        """A phrase's parts. Unless it is `evident` speech, only a confident reading is kept."""
        share = encoding.languages[language]
        if share < _SURELY_NOT:
            yield _Part(_Kind.FOREIGN, piece.likely_s)
            return
        reading = self._best_reading(piece, encoding, language)
        if share < _DOUBTFUL and not _is_wording(reading, _CONFIDENT):
            yield _Part(_Kind.FOREIGN if evident else _Kind.UNCLEAR, piece.likely_s)
        elif not _is_whole(reading, piece) and piece.seconds > _WORTH_HALVING_S:
            for half in piece.halves():
                yield from self._transcribe(half)
        elif not _is_wording(reading, _UNINTELLIGIBLE if evident else _CONFIDENT):
            yield _Part(_Kind.UNCLEAR, piece.likely_s)
        else:
            self._language = language
            text = f"{reading.text} {UNCLEAR}" if _skips(reading, piece) else reading.text
            yield _Part(_Kind.WORDS, piece.likely_s, text, language)

    def _best_reading(self, piece: Piece, encoding: Encoding, language: str) -> Reading:
        """The first reading, or a better one made with the full context and no earlier words."""
        earlier = self._earlier(language)
        first = self._model.read(encoding, language, earlier)
        shortened = _context_s(piece) < FULL_CONTEXT_S
        sound = _is_whole(first, piece) and first.confidence >= _WORTH_REDOING
        if sound or not (shortened or earlier):
            return first
        if shortened:
            encoding.encoded.clear()  # Not two of them in memory.
            encoding = self._model.encode(piece.samples, FULL_CONTEXT_S)
        second = self._model.read(encoding, language)
        return max(first, second, key=lambda r: (_is_whole(r, piece), r.ended, r.confidence))

    def _single_word(self, piece: Piece, encoding: Encoding, language: str) -> Iterator[_Part]:
        """A confident word, if any. A lone "No." matters, but a sneeze must not say "Yeah"."""
        earlier = self._earlier(language)
        reading = self._model.read(encoding, language, earlier)
        if _is_wording(reading, _CONFIDENT):
            yield _Part(_Kind.WORDS, piece.likely_s, reading.text, language)
        elif earlier and _is_wording(reading, _UNINTELLIGIBLE):
            yield _Part(_Kind.UNCLEAR, piece.likely_s)

    def _choose_language(self, encoding: Encoding, piece: Piece) -> str:
        """The language to read in. Told the wrong one, Whisper would translate."""
        likeliest = max(self._languages, key=encoding.languages.__getitem__)
        sure = encoding.languages[likeliest] >= _SURELY and piece.likely_s >= 2 * _A_PHRASE_S
        return likeliest if sure or self._language is None else self._language

    def _earlier(self, language: str) -> str:
        said = [p.text for p in self._parts[-4:] if p.language == language]
        return " ".join(said).replace(UNCLEAR, "").strip()

    def _main_language(self) -> str:
        seconds: Counter[str] = Counter()
        for part in self._parts:
            seconds[part.language] += round(100 * part.voice_s)
        return max(self._languages, key=seconds.__getitem__)


def _context_s(piece: Piece) -> float:
    return max(piece.seconds + _PADDING_S, _LEAST_CONTEXT_S)


def _is_whole(reading: Reading, piece: Piece) -> bool:
    """Whether it went through the speech once: no loop, no going back, nothing passed over."""
    times = np.array(reading.heard_at)
    went_back = (times < np.maximum.accumulate(times) - 1).sum() > max(5, 0.3 * len(times))
    return reading.ended and not (went_back or _skips(reading, piece))


def _skips(reading: Reading, piece: Piece) -> bool:
    return piece.longest_unheard_s(reading.heard_at) > _MOST_UNHEARD_S


def _is_wording(reading: Reading, least_confidence: float) -> bool:
    worded = sum(map(str.isalnum, reading.text)) > 1
    return worded and reading.ended and reading.confidence >= least_confidence
