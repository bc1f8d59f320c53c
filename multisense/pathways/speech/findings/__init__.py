"""The signs that an account affirms or denies, by a learnt reader beside the lexicons' rules."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from msgspec import Struct

from multisense.clinical.protocol_file import built_in
from multisense.clinical.signals import Finding
from multisense.errors import UnsuitableError
from multisense.message import say
from multisense.pathways.speech.findings import lexicon
from multisense.pathways.speech.findings.language import OTHER, detect
from multisense.pathways.speech.findings.learnt import Heard, hear
from multisense.pathways.speech.findings.mention import Mention, reconciled
from multisense.pathways.speech.findings.reader import Reader, shipped
from multisense.pathways.speech.findings.rules import Rules, Ruling
from multisense.pathways.speech.findings.statements import Item, Statement, form_items, statements
from multisense.pathways.speech.transcript import WRITTEN as LANGUAGES
from multisense.pathways.speech.transcript import language_code

__all__ = ["LANGUAGES", "MOST_CHARACTERS", "SIGNS", "Extraction", "Mention", "extract"]

MOST_CHARACTERS = 100_000
SIGNS = built_in().signs


class Extraction(Struct, frozen=True):
    language: str
    """Of most of the account."""
    findings: dict[str, Finding]
    """By answer name. A sign that is both affirmed and denied is affirmed."""
    severe_breathlessness: bool
    mentions: tuple[Mention, ...]
    """In the order of the text. Those of different signs may overlap."""
    doubtful: tuple[str, ...] = ()
    """Signs that the account may affirm. They are not among the findings."""
    unread: tuple[tuple[int, int], ...] = ()
    """The start and end of each sentence that is in none of `LANGUAGES`."""


def extract(
    text: str,
    language: str | None = None,
    examples: Mapping[str, Sequence[str]] | None = None,
    reader: Reader | None = None,
) -> Extraction:
    """Read an account, a conversation or a note.

    `language`, a code such as `pt-BR`, settles sentences that could be in several. `examples` has
    phrases by the name of a sign, for signs and wordings that the reader was not taught.
    """
    if len(text) > MOST_CHARACTERS:
        raise UnsuitableError(
            say("The account is too long: the limit is {most} characters.", most=MOST_CHARACTERS)
        )
    reader, items = reader or shipped(), list(form_items(text))
    said = statements(text, items)
    readings = [reader.read([word[0] for word in each.words]) for each in said]
    given = language_code(language)
    main, languages, unread = detect(said, readings, reader.languages, given)
    if main is None or given not in (None, *LANGUAGES):
        raise UnsuitableError(
            say(
                "The account is not in English, French, Spanish, Portuguese, Swahili, Hindi or "
                "Arabic, so it is not used."
            )
        )
    mentions: list[Mention] = []
    start = 0
    for code, run in groupby(range(len(said)), languages.__getitem__):
        numbers = list(run)
        end = _boundary(text, said, numbers[-1] + 1, items)
        heard = [hear(reader, said[n], readings[n], code, examples or {}) for n in numbers]
        within = items[
            slice(*(bisect_left(items, at, key=lambda i: i.start) for at in (start, end)))
        ]
        rules = Rules(text, start, end, code, within) if code in lexicon.LANGUAGES else None
        mentions += _mentions([said[n] for n in numbers], heard, rules, is_read=code != OTHER)
        start = end
    return _summed(main, sorted(mentions, key=lambda mention: mention.start), unread)


def _boundary(text: str, said: list[Statement], number: int, items: list[Item]) -> int:
    """Where the statement before this one ends, with its stop or its value."""
    if number == len(said):
        return len(text)
    start, end = said[number - 1].end, said[number].start
    if said[number - 1].on_form:
        return items[bisect_right(items, start, key=lambda item: item.start) - 1].end
    stop = re.compile(r"[.!?;\n]").search(text, start, end)
    return stop.end() if stop else start


def _mentions(
    said: list[Statement], heard: list[dict[str, Heard]], rules: Rules | None, *, is_read: bool
) -> Iterator[Mention]:
    ruled: list[dict[str, list[Ruling]]] = [{} for _ in said]
    if rules:
        for ruling in rules.rulings:
            number = max(bisect_right(said, ruling.start, key=lambda each: each.start) - 1, 0)
            ruled[number].setdefault(ruling.sign, []).append(ruling)
        new = [
            each
            for statement, own, known in zip(said, heard, ruled, strict=True)
            for sign, each in own.items()
            if not (sign in known or statement.is_question) and each.is_worth_asking
        ]
        for each, aside in zip(new, rules.about_others([(h.sign, h.at) for h in new]), strict=True):
            each.ruled_aside = aside
    for statement, own, known in zip(said, heard, ruled, strict=True):
        for sign in dict.fromkeys([*known, *own]):
            yield from reconciled(statement, own.get(sign), known.get(sign, []), is_read=is_read)


def _summed(language: str, mentions: list[Mention], unread: list[tuple[int, int]]) -> Extraction:
    affirmed = {m.sign for m in mentions if m.finding == "affirmed"}
    doubtful = dict.fromkeys(m.sign for m in mentions if m.doubtful and m.sign not in affirmed)
    findings: dict[str, Finding] = {
        m.sign: "affirmed" if m.sign in affirmed else "denied"
        for m in mentions
        if m.finding and m.sign not in doubtful
    }
    severe = any(m.severe and m.finding == "affirmed" for m in mentions)
    return Extraction(language, findings, severe, tuple(mentions), tuple(doubtful), tuple(unread))
