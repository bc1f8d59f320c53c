"""The speech pathway's word error in each language of a manifest."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from multisense.errors import InputError, UnsuitableError
from multisense.media import audio
from multisense.pathways.sample import Sample
from multisense.pathways.speech import whisper
from multisense.pathways.speech.pauses import WHOLE_FILE, PauseCutter
from multisense.pathways.speech.transcriber import transcribe
from multisense.pathways.speech.transcript import LANGUAGES, LONGEST_S, UNCLEAR
from multisense.research.manifest import listed_file, manifest_rows
from multisense.research.speech.word_error import word_error, words
from multisense.worker import Progress, ignore_progress

COLUMNS = ("file", "language", "transcript")


class Recording(NamedTuple):
    path: Path
    language: str
    transcript: str

    def read(self) -> bytes:
        return Sample.from_file(self.path).data or b""


class LanguageResult(NamedTuple):
    language: str
    offered: bool
    recordings: int
    refused: int
    words: int
    word_error: float
    """A refusal counts as every word lost. If not `offered`, it is that of Whisper unchecked."""


def read_manifest(path: Path) -> list[Recording]:
    recordings = []
    for row in manifest_rows(path, *COLUMNS):
        file, language, transcript = map(row.text, COLUMNS)
        if not (file and language and words(transcript)):
            raise row.error("give a file, a language and its words.")
        recordings.append(Recording(listed_file(row, path.parent), language.lower(), transcript))
    return recordings


def evaluate(
    recordings: Sequence[Recording], *, detect: bool = False, progress: Progress = ignore_progress
) -> list[LanguageResult]:
    """Each language's word error. With `detect`, the pathway is not told the language."""
    model = whisper.load()
    if unknown := {recording.language for recording in recordings} - set(model.languages):
        raise InputError(f"Whisper has no language {min(unknown)!r}. Use codes such as en or sw.")
    pairs: dict[str, list[tuple[str, str]]] = {r.language: [] for r in recordings}
    refused = dict.fromkeys(pairs, 0)
    for done, recording in enumerate(recordings):
        progress(done / len(recordings))
        data, language = recording.read(), recording.language
        offered = language in LANGUAGES
        try:
            heard = transcribe(data, language if offered and not detect else None).text
        except UnsuitableError:
            heard = ""
            refused[language] += 1
        if not offered:
            heard = _unchecked(model, data, language)
        pairs[language].append((recording.transcript, heard.replace(UNCLEAR, "")))
    errors = {language: word_error(found) for language, found in pairs.items()}
    return [
        LanguageResult(code, code in LANGUAGES, len(pairs[code]), refused[code], e.words, e.rate)
        for code, e in errors.items()
    ]


def _unchecked(model: whisper.Whisper, data: bytes, language: str) -> str:
    """Whisper at its best in a language that the pathway refuses, to see if it could be offered."""
    cutter = PauseCutter(WHOLE_FILE)
    pieces = [*cutter.feed(audio.decode(data, longest_s=LONGEST_S)), *cutter.finish()]
    encodings = (model.encode(piece.samples, whisper.FULL_CONTEXT_S) for piece in pieces)
    return " ".join(model.read(encoding, language).text for encoding in encodings)
