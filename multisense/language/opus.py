"""Translates the narrative with OPUS-MT on CTranslate2.

OPUS-MT drops most of a paragraph and loops on markup, so it is given one plain sentence at a time,
and each result is checked.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from multisense.errors import InputError, MultiSenseError
from multisense.extras import missing_extra
from multisense.language import fidelity
from multisense.language.fidelity import Flaw
from multisense.packs import catalogue, installed, integrity
from multisense.worker import Progress, ignore_progress

BEAM_SIZE = 4
"""The setting that OPUS-MT's own generation configuration has."""
LONGEST_SENTENCE = 600
"""Characters. The models were trained on sentences, and have 512 positions."""
BATCH_SIZE = 16

_END, _UNKNOWN = "</s>", "<unk>"
_SENTENCE_BREAK = re.compile(
    r"(?<=[.!?])(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)(?<!\bapprox\.)(?<!\b[DM]r\.)(?<!\bMrs\.)\s+"
    r"|(?<=[.!?][\"”)])\s+(?=[A-Z])"
)
_MARKUP = re.compile(r"^\s*(?:[-•]|#+)\s|[*`]|__")


class TranslationError(MultiSenseError):
    """There is no trustworthy translation. The message never quotes the text."""


class Translation(NamedTuple):
    text: str
    model: str


class Sentence(NamedTuple):
    text: str
    flaw: Flaw | None


def is_installed(language: str) -> bool:
    name = installed.translation(language)
    return name in catalogue.packs() and installed.folder(name) is not None


def warm(language: str) -> None:
    _model(language)


def translate(text: str, language: str, *, progress: Progress = ignore_progress) -> Translation:
    """Translate English text, keeping its lines, or raise if any sentence fails a check."""
    lines = [sentences(line) for line in text.splitlines()]
    english = list(dict.fromkeys(sentence for line in lines for sentence in line))
    results = translate_sentences(english, language, progress=progress)
    for number, result in enumerate(results, 1):
        if result.flaw:
            raise TranslationError(f"In translating sentence {number}, {result.flaw}.")
    rendered = {source: result.text for source, result in zip(english, results, strict=True)}
    return Translation(
        "\n".join(" ".join(rendered[sentence] for sentence in line) for line in lines),
        catalogue.pack(installed.translation(language)).repository,
    )


def translate_sentences(
    english: Sequence[str], language: str, *, progress: Progress = ignore_progress
) -> list[Sentence]:
    """Each sentence's best translation that passes the checks, or else the best and its flaw."""
    if any(len(sentence) > LONGEST_SENTENCE for sentence in english):
        raise TranslationError(f"A sentence is over the limit of {LONGEST_SENTENCE} characters.")
    model = _model(language)
    results = []
    for start in range(0, len(english), BATCH_SIZE):
        progress(start / len(english))
        batch = english[start : start + BATCH_SIZE]
        for source, candidates in zip(batch, model.decode(batch), strict=True):
            checked = [
                Sentence(text, flaw or fidelity.flaw(source, text, language))
                for text, flaw in candidates
            ]
            results.append(next((one for one in checked if not one.flaw), checked[0]))
    return results


def sentences(line: str) -> list[str]:
    parts = _SENTENCE_BREAK.split(" ".join(_MARKUP.sub("", line).split()))
    return [part for part in parts if any(map(str.isalnum, part))]


def token_limit(source_tokens: int) -> int:
    """A translation that has not ended by this length is looping."""
    return min(2 * source_tokens + 10, 500)


class _Marian:
    def __init__(self, folder: Path, target_token: str) -> None:
        import ctranslate2
        from sentencepiece import SentencePieceProcessor

        # As bytes, because SentencePiece cannot open every path on Windows.
        self._source, self._target = (
            SentencePieceProcessor(model_proto=(folder / name).read_bytes())
            for name in ("source.spm", "target.spm")
        )
        self._prefix = [target_token] if target_token else []
        # Each step is so small that threads gain little, and lose much when a core is busy.
        self._engine = ctranslate2.Translator(str(folder), compute_type="int8", intra_threads=1)

    def decode(self, english: Sequence[str]) -> list[list[Sentence]]:
        """Each sentence's candidates, the likeliest first."""
        batch = [[*self._prefix, *self._source.encode(s, out_type=str), _END] for s in english]
        results = self._engine.translate_batch(
            batch,
            beam_size=BEAM_SIZE,
            num_hypotheses=BEAM_SIZE,
            max_decoding_length=token_limit(max(map(len, batch))),
            return_end_token=True,
            use_vmap=True,
        )
        return [[self._sentence(tokens) for tokens in result.hypotheses] for result in results]

    def _sentence(self, tokens: list[str]) -> Sentence:
        pieces = [token for token in tokens if token != _END]
        text = self._target.decode_pieces(pieces).replace("▁", " ").strip() if pieces else ""
        if _END not in tokens:
            return Sentence(text, Flaw.LOOP)
        return Sentence(text, Flaw.LOST if _UNKNOWN in tokens else None)


def _model(language: str) -> _Marian:
    name = installed.translation(language)
    try:
        if not is_installed(language) or (folder := integrity.pack(name)) is None:
            raise TranslationError(f"The model {name} is not installed.")
        return _load(folder, catalogue.pack(name).target_token, folder.stat().st_mtime_ns)
    except ModuleNotFoundError as error:
        raise TranslationError(str(missing_extra(error) or error)) from error
    except (InputError, OSError, RuntimeError, ValueError, MemoryError) as error:
        raise TranslationError(
            f"The model {name} did not load ({error}). Run: multisense models verify"
        ) from error


@lru_cache(maxsize=1)
def _load(folder: Path, target_token: str, installed_at: int) -> _Marian:
    return _Marian(folder, target_token)
