"""The speech pathway's word error in each language of a manifest."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from multisense.errors import InputError, UnsuitableError
from multisense.media import audio
from multisense.packs import installed, site_speech
from multisense.pathways.sample import Sample
from multisense.pathways.speech import whisper
from multisense.pathways.speech.pauses import WHOLE_FILE, PauseCutter
from multisense.pathways.speech.spoken_languages import Model, offered
from multisense.pathways.speech.transcriber import transcribe
from multisense.pathways.speech.transcript import LONGEST_S, UNCLEAR, WRITTEN
from multisense.research.manifest import listed_file, manifest_rows
from multisense.research.speech.word_error import word_error, words
from multisense.worker import Progress, ignore_progress

COLUMNS = ("file", "language", "transcript")
# What a site's model must show in a language. French, the worst offered, has a word error of 17%.
LEAST_RECORDINGS, LEAST_WORDS, MOST_WORD_ERROR = 20, 200, 0.25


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
    model, spoken = whisper.load(), offered()
    if unknown := {recording.language for recording in recordings} - set(model.languages):
        raise InputError(f"Whisper has no language {min(unknown)!r}. Use codes such as en or sw.")
    pairs: dict[str, list[tuple[str, str]]] = {r.language: [] for r in recordings}
    refused = dict.fromkeys(pairs, 0)
    for done, recording in enumerate(recordings):
        progress(done / len(recordings))
        data, language = recording.read(), recording.language
        heard = _heard(data, language if language in spoken and not detect else None)
        refused[language] += not heard
        if language not in spoken:
            heard = _unchecked(model, data, language)
        pairs[language].append((recording.transcript, heard))
    errors = {language: word_error(found) for language, found in pairs.items()}
    return [
        LanguageResult(code, code in spoken, len(pairs[code]), refused[code], e.words, e.rate)
        for code, e in errors.items()
    ]


def try_site_model(
    recordings: Sequence[Recording], *, progress: Progress = ignore_progress
) -> list[LanguageResult]:
    """Measure the site's model with every check on, and offer each language that passes."""
    if unknown := {recording.language for recording in recordings} - set(WRITTEN):
        raise InputError(f"Findings are not read in {min(unknown)!r}. Use {', '.join(WRITTEN)}.")
    whisper.load(installed.SITE_SPEECH)
    pairs: dict[str, list[tuple[str, str]]] = {r.language: [] for r in recordings}
    for done, recording in enumerate(recordings):
        progress(done / len(recordings))
        model = Model(installed.SITE_SPEECH, (recording.language,))
        heard = _heard(recording.read(), recording.language, model)
        pairs[recording.language].append((recording.transcript, heard))
    results = []
    for code, found in pairs.items():
        # The same sentence read again and again shows no more than it does once.
        enough = len(different := dict(found)) >= LEAST_RECORDINGS
        enough &= sum(len(words(text)) for text in different) >= LEAST_WORDS
        error, refused = word_error(found), sum(not heard for _, heard in found)
        passed = enough and error.rate <= MOST_WORD_ERROR
        results.append(LanguageResult(code, passed, len(found), refused, error.words, error.rate))
    site_speech.record({r.language: r.word_error if r.offered else None for r in results})
    return results


def _heard(data: bytes, language: str | None, model: Model | None = None) -> str:
    """Nothing if it is refused."""
    try:
        return transcribe(data, language, model=model).text.replace(UNCLEAR, "")
    except UnsuitableError:
        return ""


def _unchecked(model: whisper.Whisper, data: bytes, language: str) -> str:
    """Whisper at its best in a language that the pathway refuses, to see if it could be offered."""
    cutter = PauseCutter(WHOLE_FILE)
    pieces = [*cutter.feed(audio.decode(data, longest_s=LONGEST_S)), *cutter.finish()]
    encodings = (model.encode(piece.samples, whisper.FULL_CONTEXT_S) for piece in pieces)
    return " ".join(model.read(encoding, language).text for encoding in encodings)
