"""Reads, checks and writes gettext .po files."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from string import Formatter

import polib
from msgspec import Struct

from multisense.errors import InputError
from multisense.language.numbers import numbers

LARGEST_MB = 2

NAME, DIRECTION, REVIEWER = "X-Language-Name", "X-Text-Direction", "X-Reviewed-By"


class Problem(Struct, frozen=True):
    line: int
    english: str
    reason: str


class Catalogue(Struct, frozen=True):
    name: str
    direction: str
    reviewer: str
    usable: dict[str, str]
    problems: list[Problem]
    """Translations that are in the file and are not used."""


def read(path: Path) -> Catalogue:
    file = parse(path)
    usable: dict[str, str] = {}
    problems = []
    for entry in file:
        if entry.obsolete or not entry.msgstr.strip():
            continue
        if entry.fuzzy:
            reason: str | None = 'it is marked "fuzzy" (needs work)'
        elif usable.get(entry.msgid, entry.msgstr) != entry.msgstr:
            reason = "the file already translates it differently"
        else:
            reason = mismatch(entry.msgid, entry.msgstr)
        if reason:
            problems.append(Problem(entry.linenum or 1, entry.msgid, reason))
        else:
            usable[entry.msgid] = entry.msgstr
    name, direction, reviewer = (file.metadata.get(key, "") for key in (NAME, DIRECTION, REVIEWER))
    return Catalogue(name, direction.lower(), reviewer, usable, problems)


def parse(path: Path) -> polib.POFile:
    try:
        if path.stat().st_size > LARGEST_MB * 1_000_000:
            raise InputError(f"{path} is over the limit of {LARGEST_MB} MB.")
        # The added line break keeps polib from taking the text for a file's name.
        return polib.pofile(path.read_text(encoding="utf-8-sig") + "\n", encoding="utf-8")
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except (OSError, ValueError) as error:
        raise InputError(f"{path} cannot be read: {error}.") from error


def mismatch(english: str, translation: str) -> str | None:
    """Why a translation may not stand in for the English.

    Its placeholders must be the English ones to the letter, which also keeps it from reaching an
    attribute, an index or a format specification.
    """
    try:
        (fields, figures), (their_fields, their_figures) = _parts(english), _parts(translation)
    except ValueError:
        return "it has a brace without its partner"
    if fields != their_fields:
        wanted = " ".join(f"{{{name}}}" for name, _, _ in fields.elements())
        return f"its placeholders must be exactly: {wanted or 'none'}"
    if figures != their_figures:
        return f"its numbers must be exactly: {' '.join(figures) or 'none'}"
    return None


def compose(
    english: Iterable[str], translations: Mapping[str, str], header: Mapping[str, str], note: str
) -> str:
    """The text of a .po file with an entry for each English template."""
    file = polib.POFile(wrapwidth=0)
    file.header = note
    file.metadata = {
        "Project-Id-Version": "MultiSense",
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        **header,
    }
    for text in english:
        flags = ["python-brace-format"] if "{" in text else []
        file.append(polib.POEntry(msgid=text, msgstr=translations.get(text, ""), flags=flags))
    return str(file)


def _parts(template: str) -> tuple[Counter[tuple[str, str | None, str | None]], list[str]]:
    parts = list(Formatter().parse(template))
    fields = Counter((name, spec, cast) for _, name, spec, cast in parts if name is not None)
    return fields, sorted(number for literal, *_ in parts for number in numbers(literal))
