"""Parts a text in any language into sentences, questions with their answers, and a form's items."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Literal

from multisense.pathways.speech.findings.encoder import WORD, spelling
from multisense.pathways.speech.findings.lexicon import read_table

Answer = Literal["yes", "no", "unknown"]
Word = re.Match[str]

LONGEST_LABEL, NAMED_WITHIN = 8, 5
"""In words."""
_END = re.compile(r"(?<!\d)\.|\.(?!\d)|[!?؟¿;؛।॥|\n…]")
_SPACE = r"[^\S\n]"
_LETTER = r"[^\s\d\x21-\x40\x5b-\x60\x7b-\x7e،؛؟।]"
# A value is one only before a stop or the next label: "Fever: no better" holds none.
_THEN_A_STOP = rf"{_SPACE}*(?:$|[\n.,;/|()।،؛\d])"
_THEN_A_LABEL = rf"(?:{_SPACE}+{_LETTER}+){{1,6}}{_SPACE}*[:=(]|{_SPACE}+[A-Z][a-z]"
_PLUS, _MINUS = r"\++(?:ve)?|[✓✔☑☒]", r"[-−–](?:ve)?|[✗✘☐∅]"
_VALUE = re.compile(
    rf"""[(\[]{_SPACE}*(?P<bracketed>[^\s()\[\]]{{0,8}}){_SPACE}*[)\]]  # stridor (-)
    |(?:[:=]|{_SPACE}[-–—]{_SPACE}){_SPACE}*                            # stridor: no
        (?P<worded>(?i:n/a)|\d+(?![.,]?\d)|[^\d\s.,;/|():=।،؛]{{1,12}})
        (?={_THEN_A_STOP}|{_THEN_A_LABEL})
    |(?<={_LETTER}){_SPACE}?                                            # cough++
        (?P<signed>\++(?:ve)?|[-−]ve|[✓✔✗✘]|(?<!\s)-|-(?={_THEN_A_STOP}))(?=$|[\s.,;])
    |(?<={_LETTER})[?]?{_SPACE}(?P<initial>[YN])(?=$|[\s.,;])           # Cough Y
    |(?<={_LETTER})(?<!m)-(?P<hyphened>(?i:yes|no|nil))                 # fits-no, not levam-no
        (?={_THEN_A_STOP}|(?:{_SPACE}+{_LETTER}+){{1,3}}-(?i:yes|no|nil)\b)
    |(?P<box>[☐☑☒])
    |(?<![^\s,;])(?P<before>[+−]|(?<=[,;]{_SPACE})-)(?={_LETTER})       # +fever, -cough
    """,
    re.VERBOSE,
)


@dataclass(slots=True)
class Statement:
    words: list[Word]
    is_question: bool = False
    answer: Answer | None = None
    on_form: bool = False
    """The words are a label, and `answer` is its value."""
    by_worker: bool = False

    @property
    def start(self) -> int:
        return self.words[0].start()

    @property
    def end(self) -> int:
        return self.words[-1].end()

    def names_another_before(self, at: int) -> bool:
        """Whether a relative, neighbour or animal is the nearest one named before this position."""
        end = bisect_left(self.words, at, key=lambda word: word.start())
        for word in reversed(self.words[max(end - NAMED_WITHIN, 0) : end]):
            if (spelt := spelling(word[0])) in _listed("others"):
                return True
            if spelt == "," or spelt in _listed("returns"):
                break
        return False


@dataclass(frozen=True, slots=True)
class Item:
    """`text[start:end]` is a form's label with its value."""

    start: int
    end: int
    label: Statement


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(map(spelling, read_table("answers")[name].split()))


def form_items(text: str) -> Iterator[Item]:
    """As in `Fever: no Convulsions: Y`, `stridor (-)`, `cough ++` and `[x] wheeze`."""
    values = [(match, value) for match in _VALUE.finditer(text) if (value := _value(match, text))]
    done = 0
    for at, (match, value) in enumerate(values):
        before = _label_before(text, done, match.start())
        if len(before) == 1 and _speaker(before[0]) and match["worded"]:
            continue  # "Mother: no" is a turn of a conversation.
        if value == "no" and _is_hesitation(match, before):
            continue
        if before and not match["before"]:
            start, words, done = before[0].start(), before, match.end()
        elif match["worded"] is None:
            limit = values[at + 1][0].start() if at + 1 < len(values) else len(text)
            if not (words := _label_after(text, match.end(), limit)):
                continue
            start, done = match.start(), words[-1].end()
        else:
            continue
        yield Item(start, done, Statement(words, True, value, on_form=True))


def _value(match: re.Match[str], text: str) -> Answer | None:
    written = spelling(match[match.lastgroup or 0])
    if match["initial"] == "Y" and text[max(match.start() - 1, 0)].isupper():
        return None  # "TOS Y FIEBRE"
    if match["signed"] == "+" and re.match(r" [a-z]", text[match.end() : match.end() + 2]):
        return None if match[0].startswith(" ") else "yes"  # "cough + fever"
    if match["bracketed"] in ("", "x", "X") and match[0].startswith("["):
        return "yes" if written else "no"
    if written == "s" and match["bracketed"]:
        return None  # "fit(s)"
    if re.fullmatch(_PLUS, written) or written in _listed("yes") | _listed("present"):
        return "yes"
    if written in _listed("unknown") or match[match.lastgroup or 0] == "NA":
        return "unknown"
    return (
        "no"
        if re.fullmatch(_MINUS, written) or written in _listed("no") | _listed("absent")
        else None
    )


def _is_hesitation(match: re.Match[str], before: list[Word]) -> bool:
    """As in "she had a fit- last night", where a dash follows speech and not a label."""
    is_dash = match["signed"] == "-" or (match["worded"] and match[0].strip()[0] in "-–—")
    is_speech = len(before) > 3 or any(spelling(word[0]) in _listed("speech") for word in before)
    goes_on = match["signed"] and re.match(r" [a-z]+(?![\w+-])", match.string[match.end() :][:20])
    return bool(is_dash and (is_speech or goes_on))


def _label_before(text: str, start: int, end: int) -> list[Word]:
    start = max(start, end - 30 * LONGEST_LABEL)
    stops = [*_END.finditer(text, start, end - 1), *re.compile("[,،:]").finditer(text, start, end)]
    words = list(WORD.finditer(text, max([start, *(stop.end() for stop in stops)]), end))
    if words and "\n" in text[words[-1].end() : end]:
        return []
    # As in "Coughing since the morning Stridor: N" and "Complaint: cough Stridor: N".
    if len(words) > 3 or ":" in text[start:end]:
        for at in range(len(words) - 1, 0, -1):
            if words[at][0].istitle() and words[at - 1][0].islower():
                return words[at:]
    return words[-LONGEST_LABEL:]


def _label_after(text: str, start: int, end: int) -> list[Word]:
    end = min(end, start + 30 * LONGEST_LABEL)
    stops = (_END.search(text, start, end), re.compile("[,،]| [-−]").search(text, start, end))
    return list(WORD.finditer(text, start, min([end, *(s.start() for s in stops if s)])))


def statements(text: str, items: list[Item]) -> list[Statement]:
    """In order. A speaker's tag is left out."""
    found: list[Statement] = []
    done = 0
    for item in items:
        found += [*_prose(text, done, item.start), item.label]
        done = item.end
    found += _prose(text, done, len(text))
    for question, reply in pairwise(found):
        if question.is_question and not (question.on_form or reply.by_worker or reply.on_form):
            question.answer = _opening(reply)
    return found


def _prose(text: str, start: int, end: int) -> Iterator[Statement]:
    by_worker = False
    for stop in [*_END.finditer(text, start, end), None]:
        words: list[Word] = []
        for word in WORD.finditer(text, start, stop.start() if stop else end):
            is_tag = text[word.end() : word.end() + 2].lstrip(" ").startswith(":")
            if is_tag and (speaker := _speaker(word)) and (not words or word[0] in "DP"):
                if words:
                    yield Statement(words, by_worker, by_worker=by_worker)
                words, by_worker = [], speaker == "askers"
            elif words or word[0] not in ",،":
                words.append(word)
        if words:
            asks = by_worker or bool(stop and stop[0] in "?؟")
            yield Statement(words, asks, by_worker=by_worker)
        start = stop.end() if stop else end


def _speaker(word: Word) -> str | None:
    return next((who for who in ("askers", "tellers") if spelling(word[0]) in _listed(who)), None)


def _opening(reply: Statement) -> Answer | None:
    """The yes or no that a reply begins with, after a word of hesitation or respect at most."""
    words = [spelling(word[0]) for word in reply.words[:4]]
    if words[:1] in (["जी"], ["ji"], ["um"], ["uh"], ["oh"], ["well"], ["thankfully"]):
        words = [word for word in words[1:] if word != ","] or words
    first, is_alone = words[0], len(words) < 3 or words[1] == ","
    if first in _listed("yes"):
        return "yes"
    if first in _listed("no") and (is_alone or first == "hapana"):
        return "unknown" if words[1:2] in (["sé"], ["sei"], ["أعرف"], ["idea"]) else "no"
    return None
