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
from multisense.pathways.speech.transcript import (
    LANGUAGES,
    LONGEST_S,
    OTHER_LANGUAGE,
    UNCLEAR,
    Transcript,
    understood,
)
from multisense.pathways.speech.whisper import FULL_CONTEXT_S, Hearing, Reading
from multisense.worker import Progress, ignore_progress

# The encoder gets the piece and this much silence instead of 30 s. With 1 s it begins to loop.
_PADDING_S = 6.0

# Seconds of sure voice in a piece.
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
_SURELY = 0.8


class _Kind(Enum):
    WORDS = auto()
    UNCLEAR = auto()
    FOREIGN = auto()


class _Part(NamedTuple):
    kind: _Kind
    sure_s: float
    text: str = UNCLEAR
    language: str = ""


def warm() -> None:
    """Load Whisper and the voice detector."""
    Transcriber()


def transcribe(
    data: bytes, language: str | None = None, progress: Progress = ignore_progress
) -> Transcript:
    """A whole recording. It is decoded twice, so that it is never held in memory."""
    seconds = audio.check(data, longest_s=LONGEST_S)
    transcriber, done = Transcriber(language), 0
    for block in audio.stream(data, longest_s=LONGEST_S):
        progress(done / audio.RATE / seconds)
        transcriber.feed(block)
        done += len(block)
    transcript = transcriber.finish()
    progress(1.0)
    return transcript


class Transcriber:
    def __init__(self, language: str | None = None, pace: Pace = WHOLE_FILE) -> None:
        self._language = understood(language)
        self._model = whisper.load()
        self._cutter = PauseCutter(pace)
        self._parts: list[_Part] = []

    @property
    def text(self) -> str:
        """The words so far."""
        main = self._main_language()
        texts: list[str] = []
        for part in self._parts:
            # Findings are read in one language, so words in another are kept, but marked.
            text = part.text if part.language in ("", main) else f"{UNCLEAR} {part.text}"
            if text != UNCLEAR or texts[-1:] != [UNCLEAR]:
                texts.append(text)
        return " ".join(texts)

    def feed(self, samples: audio.Samples) -> None:
        """Transcribes each piece that these samples complete."""
        self._add(self._cutter.feed(samples))

    def finish(self) -> Transcript:
        self._add(self._cutter.finish())
        seconds = {k: sum(p.sure_s for p in self._parts if p.kind is k) for k in _Kind}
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
            for part in self._transcribe(piece):
                self._parts.append(part)

    def _transcribe(self, piece: Piece) -> Iterator[_Part]:
        if piece.sure_s < _A_WORD_S:
            return
        context_s = piece.seconds + _PADDING_S
        hearing = self._model.hear(piece.samples, context_s)
        language = self._choose_language(hearing, piece)
        if piece.sure_s < _A_PHRASE_S:
            yield from self._single_word(piece, hearing, language)
            return

        share = hearing.languages[language]
        if share < _SURELY_NOT:
            yield _Part(_Kind.FOREIGN, piece.sure_s)
            return
        reading = self._model.read(hearing, language, self._earlier(language))
        del hearing  # A redo should not hold two of them.
        doubted = not _is_whole(reading, piece) or reading.confidence < _WORTH_REDOING
        if doubted and context_s < FULL_CONTEXT_S:
            again = self._model.read(self._model.hear(piece.samples, FULL_CONTEXT_S), language)
            reading = max(
                reading, again, key=lambda r: (_is_whole(r, piece), r.ended, r.confidence)
            )

        if share < _DOUBTFUL and not (reading.ended and reading.confidence >= _CONFIDENT):
            yield _Part(_Kind.FOREIGN, piece.sure_s)
        elif not _is_whole(reading, piece) and piece.seconds > 8:
            for half in piece.halves():
                yield from self._transcribe(half)
        elif not _is_wording(reading, _UNINTELLIGIBLE):
            yield _Part(_Kind.UNCLEAR, piece.sure_s)
        else:
            self._language = language
            gap = piece.longest_unheard_s(reading.heard_at) > _MOST_UNHEARD_S
            text = f"{reading.text} {UNCLEAR}" if gap else reading.text
            yield _Part(_Kind.WORDS, piece.sure_s, text, language)

    def _single_word(self, piece: Piece, hearing: Hearing, language: str) -> Iterator[_Part]:
        """A lone "No." matters in a conversation. Elsewhere, so little voice is mostly a noise."""
        earlier = self._earlier(language)
        reading = self._model.read(hearing, language, earlier)
        least = _UNINTELLIGIBLE if earlier else _CONFIDENT
        if hearing.no_speech < 0.6 and _is_wording(reading, least):
            yield _Part(_Kind.WORDS, piece.sure_s, reading.text, language)

    def _choose_language(self, hearing: Hearing, piece: Piece) -> str:
        """Told the wrong language, Whisper translates, and the original words would be lost."""
        likeliest = max(LANGUAGES, key=hearing.languages.__getitem__)
        sure = hearing.languages[likeliest] >= _SURELY and piece.sure_s >= 2 * _A_PHRASE_S
        return likeliest if sure or self._language is None else self._language

    def _earlier(self, language: str) -> str:
        said = [p.text for p in self._parts[-4:] if p.language == language]
        return " ".join(said).replace(UNCLEAR, "").strip()

    def _main_language(self) -> str:
        seconds: Counter[str] = Counter()
        for part in self._parts:
            seconds[part.language] += round(100 * part.sure_s)
        return max(LANGUAGES, key=seconds.__getitem__)


def _is_whole(reading: Reading, piece: Piece) -> bool:
    """Whether it went through the speech once: no loop, no going back, nothing passed over."""
    times = np.array(reading.heard_at)
    went_back = (times < np.maximum.accumulate(times) - 1).sum() > max(5, 0.3 * len(times))
    skipped = piece.longest_unheard_s(reading.heard_at) > _MOST_UNHEARD_S
    return reading.ended and not (went_back or skipped)


def _is_wording(reading: Reading, least_confidence: float) -> bool:
    worded = sum(map(str.isalnum, reading.text)) > 1
    return worded and reading.ended and reading.confidence >= least_confidence
