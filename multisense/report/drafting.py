"""Has the language model write the notes up, and redoes each sentence that fails the fact check."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import closing
from functools import cache

from msgspec import Struct

from multisense.clinical.assessment import Assessment
from multisense.language.chat import LanguageModel, Turn
from multisense.locations import ASSETS
from multisense.report.evidence import note_sentences, notes, plain_prose
from multisense.report.factcheck import Fault, Kind, check
from multisense.report.factcheck.words import sentences
from multisense.worker import Progress

MOST_TOKENS = 400
MOST_FALSE_SENTENCES = 2
_READ = 0.2
"""How far the work is once the notes are read."""


class Draft(Struct, frozen=True):
    text: str
    faults: list[Fault]
    """None means that the text may be shown."""
    redone: int = 0
    """How many of its sentences are the notes' own."""
    first_faults: list[Fault] = []
    """Of what the model wrote, before anything was redone."""


def chat(assessment: Assessment | None) -> list[Turn]:
    return [*_prefix(), Turn("user", notes(assessment) if assessment else "")]


def draft(model: LanguageModel, assessment: Assessment, progress: Progress) -> Draft:
    """The model's true sentences, with the notes' own in place of the false and the missing.

    It fails unless at least half of its sentences are the model's.
    """
    kept: list[str] = []
    faults: list[Fault] = []
    dropped = 0
    for sentence in _written(model, assessment, progress):
        if wrong := check(" ".join([*kept, sentence]), assessment, complete=False):
            faults, dropped = faults + wrong, dropped + 1
            if dropped > MOST_FALSE_SENTENCES:
                return Draft(" ".join([*kept, sentence]), faults, 0, faults)
        else:
            kept.append(sentence)
    faults = faults or check(" ".join(kept), assessment)
    whole = _completed(kept, assessment) if faults else kept
    redone = len(whole) - len(kept)
    left = faults if redone > len(kept) else check(" ".join(whole), assessment)
    return Draft(" ".join(whole), left, redone, faults)


def _written(model: LanguageModel, assessment: Assessment, progress: Progress) -> Iterator[str]:
    """Each sentence as soon as it has ended."""
    text, given, expected = "", 0, plain_prose(assessment)
    pieces = model.reply(chat(assessment), MOST_TOKENS, lambda f: progress(f * _READ), expected)
    with closing(pieces):
        for piece in pieces:
            text += piece
            ended = _sentences(text)[given:-1]
            given += len(ended)
            yield from ended
            progress(_READ + (1 - _READ) * min(len(text) / len(expected), 1))
    yield from _sentences(text)[given:]


def _sentences(text: str) -> list[str]:
    return sentences(text.replace("**", ""))  # Gemma likes bold type.


def _completed(kept: list[str], assessment: Assessment) -> list[str]:
    """Adds each note that holds a number or a finding which the text lacks, in the notes' order."""
    lines = note_sentences(assessment)

    def place(sentence: str) -> int:
        return max(range(len(lines)), key=lambda i: len(_words(lines[i]) & _words(sentence)))

    def omitted(text: list[str]) -> float:
        found = check(" ".join(text), assessment)
        return len(found) if all(f.kind is Kind.OMISSION for f in found) else float("inf")

    text = list(kept)
    for number, line in enumerate(lines):
        before = next((i for i, each in enumerate(text) if place(each) > number), len(text))
        longer = [*text[:before], line, *text[before:]]
        unsaid = {word for word in _words(line) if word[0].isdigit()} - _words(" ".join(text))
        if omitted(longer) < omitted(text) + bool(unsaid):
            text = longer
    return text


def _words(text: str) -> set[str]:
    return set(re.findall(r"\d+(?:\.\d+)?|[a-z]{4,}", text.lower()))


@cache
def _prefix() -> tuple[Turn, ...]:
    prompt = tomllib.loads((ASSETS / "narrative.toml").read_text(encoding="utf-8"))
    turns: list[Turn] = []
    for example in prompt["examples"]:
        asked = example["notes"] if turns else f"{prompt['instruction']}\n\n{example['notes']}"
        turns += [Turn("user", asked), Turn("assistant", example["summary"])]
    return tuple(turns)
