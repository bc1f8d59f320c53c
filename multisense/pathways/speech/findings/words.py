"""Text to sentences of words that remember their place in it."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from multisense.clinical.facts import Facts
from multisense.clinical.protocol_file import built_in
from multisense.pathways.speech.findings.lexicon import Cue, Lexicon, fold
from multisense.pathways.speech.findings.phrases import PAUSES

Speaker = Literal["asker", "teller"]

_LETTERS = r"(?:[^\W\d_ºªʼ]|[\u0300-\u036f])+"
_JOINER = re.compile("['’‘ʼ`´-]")
_TOKEN = re.compile(
    rf"""(?P<number>\d+(?:[.,]\d{{1,2}}(?!\d))?)
    |(?P<word>{_LETTERS}(?:{_JOINER.pattern}{_LETTERS})*)
    |(?P<bullet>\n[^\S\n]*(?:[-*•]|\d{{1,2}}[.)])[^\S\n])
    |(?P<mark>\.{{2,}}|(?<!\w)-|-(?!\w)|[\n.!?¿;,:=()…–—/&+°º])""",
    re.VERBOSE,
)
_MARKS = {":": ":", "=": ":", "/": "/", "&": "&", "+": "&", "°": "°", "º": "°"}


@dataclass(slots=True)
class Word:
    key: str
    start: int
    end: int
    cues: set[Cue] = field(default_factory=set)
    sign: str | None = None
    """The sign of a phrase that this word is part of."""
    set_aside: bool = False
    """Said of another time, another person, or something that may happen."""

    def has(self, *cues: Cue) -> bool:
        return not self.cues.isdisjoint(cues)

    @property
    def is_pause(self) -> bool:
        return self.key in PAUSES


@dataclass(slots=True)
class Sentence:
    words: list[Word]
    speaker: Speaker | None = None
    is_question: bool = False

    def has(self, *cues: Cue) -> bool:
        return any(word.has(*cues) for word in self.words)


def sentences(text: str, lexicon: Lexicon, start: int, end: int) -> Iterator[Sentence]:
    words: list[Word] = []
    speaker: Speaker | None = None
    in_list = False  # After a colon, semicolons and bullets only separate items.
    for token in _TOKEN.finditer(text, start, end):
        written = token.group()
        if token.lastgroup == "word":
            words += _spelt_out(written, token.start(), lexicon)
        elif token.lastgroup == "number":
            words.append(Word(_number_key(written), *token.span()))
        elif written == ":" and (tagged := _speaker_tag(words, lexicon)):
            yield from _finished(words[:-1], speaker, lexicon)
            words, speaker, in_list = [], tagged, False
        elif written == "\n" and words and _is_wrapped(words[-1], text, token.end(), lexicon):
            continue
        elif written in ".!?¿\n" or (not in_list and (written == ";" or token["bullet"])):
            yield from _finished(words, speaker, lexicon, is_question=written == "?")
            words, in_list = [], False
        else:
            words.append(Word(_MARKS.get(written, ","), *token.span()))
            in_list |= written == ":"
    yield from _finished(words, speaker, lexicon)


def _spelt_out(written: str, start: int, lexicon: Lexicon) -> Iterator[Word]:
    parts = _JOINER.split(written)
    joined = unicodedata.normalize("NFC", "".join(parts).lower())
    if meant := lexicon.spellings.get(joined) or lexicon.spellings.get(fold(joined)):
        yield from (Word(key, start, start + len(written)) for key in meant)
        return
    for part in parts:
        yield Word(fold(part), start, start + len(part))
        start += len(part) + 1


def _number_key(written: str) -> str:
    value = float(written.replace(",", "."))
    celsius = value if value < 90 else (value - 32) / 1.8
    possible = celsius < built_in().question["temperature_c"].range[1]
    feverish = possible and Facts(built_in(), {"temperature_c": celsius}).holds("fever")
    return "<feverish>" if feverish else "<n>"


def _speaker_tag(words: list[Word], lexicon: Lexicon) -> Speaker | None:
    if len(words) == 1 or (words and words[-1].key in ("d", "p")):
        if words[-1].key in lexicon.askers:
            return "asker"
        if words[-1].key in lexicon.tellers:
            return "teller"
    return None


def _is_wrapped(last: Word, text: str, at: int, lexicon: Lexicon) -> bool:
    return last.key in lexicon.unfinished and text[at : at + 1].islower()


def _finished(
    spoken: list[Word], speaker: Speaker | None, lexicon: Lexicon, *, is_question: bool = False
) -> Iterator[Sentence]:
    """Drop fillers, false starts and spare pauses, and mark the cues."""
    words: list[Word] = []
    for word in spoken:
        spare = word.key == "," and (
            not words or words[-1].is_pause or words[-1].key in lexicon.unfinished
        )
        if not spare and word.key not in lexicon.fillers:
            words.append(word)
            _drop_false_start(words)
    while words and words[-1].is_pause:
        words.pop()
    for cue, own in lexicon.cues.find([word.key for word in words]):
        for at in own:
            words[at].cues.add(cue)
    if words:
        yield Sentence(words, speaker, is_question)


def _drop_false_start(words: list[Word]) -> None:
    """The first half of "he did, he did", which would otherwise be read as an answer."""
    keys = [word.key for word in words[-7:]]
    for length in (2, 3):
        again = keys[-length:]
        if PAUSES.isdisjoint(again) and keys[-2 * length - 1 : -length] == [*again, ","]:
            del words[-2 * length - 1 : -length]
            return
