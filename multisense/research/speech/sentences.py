"""The reader's training sentences: those of assets/findings, varied and joined by its frames."""

import random
import re
import tomllib
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from multisense.errors import InputError
from multisense.locations import ASSETS
from multisense.pathways.speech.findings.encoder import WORD, spelling
from multisense.pathways.speech.findings.lexicon import fold
from multisense.pathways.speech.findings.mention import LASTING

FOLDER = ASSETS / "findings"
COLUMNS = ("en", "fr", "es", "pt", "sw", "hi", "hi-Latn", "ar")
OTHER_LANGUAGE = "other"
LANGUAGES = (*COLUMNS, OTHER_LANGUAGE)
_UNLABELLED = ("stopped_breathing", "hiv", "feeding_poorly", "coughs_blood")
# Hindi has no fixed spelling in Latin letters.
_ROMAN_HINDI = [
    *[("aa", "a"), ("ee", "i"), ("oo", "u"), ("nahi", "nhi"), ("nahi", "nahin"), ("raha", "rha")],
    *[("rahi", "rhi"), (" hai", " h"), (" hain", " hai"), (" me ", " mein "), ("chh", "ch")],
    *[
        ("cch", "chch"),
        ("usko", "use"),
        ("ph", "f"),
        ("gaya", "gya"),
        ("gayi", "gai"),
        ("d ", "r "),
    ],
]


class Clause(Struct, frozen=True):
    text: str
    language: str
    marks: dict[str, str]
    """By sign: + affirmed, - denied, ~ of another time or person, ? either way, * unknown."""
    family: str = ""
    """Shared by the wordings of one idea, in every language."""

    @property
    def words(self) -> list[str]:
        return [spelling(word) for word in WORD.findall(self.text)]

    @property
    def is_held_out(self) -> bool:
        return zlib.crc32(self.family.encode()) % 8 == 0


Sentence = tuple[Clause, ...]


def read_clauses(path: Path) -> Iterator[Clause]:
    """A line `[+sign -sign ?sign]` labels those below it. Each is a family, in `COLUMNS`."""
    marks: dict[str, str] = {}
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.startswith("["):
            marks = {mark[1:]: mark[0] for mark in line.strip("[]").split()}
        elif line and not line.startswith("#"):
            if len(cells := line.split(" | ")) != len(COLUMNS):
                raise InputError(f"{path.name}, line {number}: it needs {len(COLUMNS)} columns.")
            for language, cell in zip(COLUMNS, cells, strict=True):
                yield from (Clause(text, language, marks, cells[0]) for text in cell.split(" / "))


def written() -> list[Clause]:
    clauses = [c for path in sorted(FOLDER.glob("training/*.txt")) for c in read_clauses(path)]
    lines = (FOLDER / "other-languages.txt").read_text(encoding="utf-8").splitlines()[1:]
    foreign = (text for line in lines for text in line.split(" / "))
    return [*clauses, *(Clause(text, OTHER_LANGUAGE, {}, text) for text in foreign)]


def look_alikes() -> Iterator[Clause]:
    """Each pattern of look-alikes.toml, filled in several ways. A pattern is a family."""
    chooser = random.Random(0)
    for language, table in tomllib.loads((FOLDER / "look-alikes.toml").read_text("utf-8")).items():
        lists = {name: listed.split(" / ") for name, listed in table.items()}
        for pattern in lists.pop("sentences"):
            fillings = ({n: chooser.choice(each) for n, each in lists.items()} for _ in range(5))
            texts = dict.fromkeys(pattern.format_map(filling) for filling in fillings)
            yield from (Clause(text, language, {}, pattern) for text in texts)


def whole_accounts() -> Iterator[Clause]:
    """Those of one sentence among the accounts that the rules are tested on."""
    for path in sorted(FOLDER.glob("accounts/*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            text, _, labels = line.partition(" =>")
            if not (line.startswith("#") or re.search(r"[?:\\]|[.!] ", text)):
                marks = {mark[1:] or "severe": mark[0].replace("!", "+") for mark in labels.split()}
                yield Clause(text, path.stem, dict.fromkeys(_UNLABELLED, "*") | marks, text)


class Composer:
    """Makes the same sentences from the same clauses and seed."""

    def __init__(self, clauses: Sequence[Clause], seed: int = 0) -> None:
        self._random = random.Random(seed)
        self._frames: dict[str, Any] = tomllib.loads((FOLDER / "frames.toml").read_text("utf-8"))
        self._clauses = clauses
        names = list(read_clauses(FOLDER / "names.txt"))
        self._spoken = {code: [c for c in clauses if c.language == code] for code in LANGUAGES}
        self._names = {code: [c for c in names if c.language == code] for code in COLUMNS}

    def sentences(self) -> Iterator[Sentence]:
        for clause in self._clauses:
            yield (clause,)
            if clause.language == OTHER_LANGUAGE:
                yield clause, self._random.choice(self._spoken[OTHER_LANGUAGE])
                continue
            yield (self._retyped(self._reworded(clause)),)
            if self._chance(0.4) and (aside := self._aside(clause)):
                yield (aside,)
            if self._chance(0.6):
                yield self._joined(clause)
        for names in self._names.values():
            for name in names:
                yield (name,)
                yield from (self._listed(name) for _ in range(6))

    def _chance(self, share: float) -> bool:
        return self._random.random() < share

    def _pick(self, clause: Clause, frame: str) -> str:
        return str(self._random.choice(self._frames[clause.language][frame].split(" / ")))

    def _framed(self, clause: Clause, frame: str) -> Clause:
        return structs.replace(clause, text=self._pick(clause, frame).format(clause.text))

    def _about(self, clause: Clause, person: str) -> Clause | None:
        frames = self._frames[clause.language]
        subjects = sorted(frames["subject"].split(" / "), key=len, reverse=True)
        rest = re.sub(f"^({'|'.join(subjects)}) ", "", clause.text)
        if rest == clause.text and not frames.get("implied"):
            return None
        return structs.replace(clause, text=f"{self._pick(clause, person)} {rest}")

    def _reworded(self, clause: Clause) -> Clause:
        named = self._about(clause, "patient") if self._chance(0.5) else None
        return named if named and self._chance(0.6) else self._framed(named or clause, "keeps")

    def _aside(self, clause: Clause) -> Clause | None:
        if LASTING & {s for s, mark in clause.marks.items() if mark != "?"} or (
            "+" not in clause.marks.values()
        ):
            return None
        theirs = self._about(clause, "somebody") if self._chance(0.5) else None
        return _marked(theirs or self._framed(clause, "aside"), "~")

    def _joined(self, clause: Clause) -> Sentence:
        """With one or two other clauses, at times in another language, or about somebody else."""
        parts = [clause]
        for _ in range(self._random.choice((1, 1, 1, 2))):
            language = self._random.choice(COLUMNS) if self._chance(0.05) else clause.language
            if self._chance(0.25):
                name = self._random.choice(self._names[language])
                parts.append(self._named(name, self._random.choice(("has", "lacks", "lacks"))))
            else:
                parts.append(self._random.choice(self._spoken[language]))
        self._random.shuffle(parts)
        if self._chance(0.15) and (aside := self._aside(parts[0])):
            own = self._about(parts[1], "patient") or parts[1]
            parts = [aside, own] if self._chance(0.6) else [parts[1], aside]
        for at, part in enumerate(parts[1:], 1):
            join = self._random.choice(("", ", ", ", ", *[self._pick(part, "joins") + " "] * 3))
            parts[at] = structs.replace(part, text=_attached(join, part.text))
        return tuple(map(self._retyped, parts))

    def _named(self, name: Clause, frame: str) -> Clause:
        mark = {"has": "+", "lacks": "-", "names_aside": "~"}[frame]
        if mark == "~" and LASTING & name.marks.keys():
            mark = "?"
        return _marked(self._framed(name, frame), mark)

    def _listed(self, name: Clause) -> Sentence:
        """As in "no fever or cough" and "fever, no cough"."""
        frames = ("has", "has", "lacks", "lacks", "lacks", "names_aside")
        frame, other = self._random.choice(frames), self._random.choice(self._names[name.language])
        if self._chance(0.35):
            join = self._pick(name, "or" if frame == "lacks" else "and") + " "
            text = f"{name.text} {_attached(join, other.text)}"
            name = Clause(text, name.language, other.marks | name.marks)
        elif frame != "names_aside" and self._chance(0.4):
            second = self._named(other, self._random.choice(frames[:-1]))
            return self._named(name, frame), structs.replace(second, text=f", {second.text}")
        return (self._named(name, frame),)

    def _retyped(self, clause: Clause) -> Clause:
        """As people type: contracted, without accents, or with a letter dropped."""
        text = clause.text
        if clause.language == "hi-Latn":
            for usual, other in self._random.sample(_ROMAN_HINDI, 6):
                text = text.replace(usual, other)
        elif clause.language == "en" and self._chance(0.6):
            text = text.replace("cannot", "can't").replace("will not", "won't")
            text = re.sub(r"\b(is|are|was|has|have|does|do|did|could) not", r"\1n't", text)
            text = re.sub(r"\b(he|she|it|there) is ", r"\1's ", text).replace("I am", "I'm")
            text = text.replace("'", "") if self._chance(0.3) else text
        elif clause.language == "ar" and self._chance(0.4):
            text = text.translate(str.maketrans("أإآة", "اااه"))
        elif clause.language in ("fr", "es", "pt") and self._chance(0.25):
            text = fold(text)
        if self._chance(0.1) and (long := list(re.finditer(r"[a-z]{7,}", text))):
            at = self._random.randrange(*self._random.choice(long).span())
            text = text[:at] + text[at + 1 :]
        return structs.replace(clause, text=text)


def _marked(clause: Clause, mark: str) -> Clause:
    marks = {sign: mark if old == "+" else old for sign, old in clause.marks.items()}
    if mark == "~":
        marks = {sign: "~" if old == "?" else old for sign, old in marks.items()}
    return structs.replace(clause, marks=marks)


def _attached(join: str, text: str) -> str:
    """Arabic's "and" is written as part of the next word."""
    return (join.strip() if join == "و " else join) + text
