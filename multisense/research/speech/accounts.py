"""Scores the findings of whole accounts: signs found, and signs wrongly affirmed."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from multisense.errors import InputError, UnsuitableError
from multisense.pathways.speech.findings import SIGNS, extract
from multisense.pathways.speech.findings.reader import Reader


class Account(NamedTuple):
    language: str
    text: str
    marks: dict[str, str]
    """By sign: + affirmed, - denied, ? either."""


class Outcome(NamedTuple):
    account: Account
    affirmed: set[str]
    doubtful: set[str]

    @property
    def wanted(self) -> set[str]:
        return {sign for sign, mark in self.account.marks.items() if mark == "+"}

    @property
    def wrong(self) -> set[str]:
        return {sign for sign in self.affirmed if self.account.marks.get(sign, "-") == "-"}


def read_accounts(path: Path) -> Iterator[Account]:
    """A line `# CODE` names the language of those below it. Each is `words => +sign -sign`."""
    language = ""
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        if line.startswith("#"):
            language = line.strip("# ")
        elif line.strip():
            text, arrow, labels = line.partition(" =>")
            marks = {label[1:]: label[0] for label in labels.split()}
            if not (arrow and set(marks) <= set(SIGNS) and set(marks.values()) <= set("+-?")):
                raise InputError(
                    f"{path.name}, line {number}: write it as `words => +fever -cough`."
                )
            yield Account(language, text.replace("\\n", "\n"), marks)


def outcome(account: Account, reader: Reader | None = None) -> Outcome:
    """The reader is not told the language."""
    try:
        read = extract(account.text, reader=reader)
    except UnsuitableError:
        return Outcome(account, set(), set())
    affirmed = {sign for sign, finding in read.findings.items() if finding == "affirmed"}
    return Outcome(account, affirmed, set(read.doubtful))


def tally(outcomes: list[Outcome]) -> dict[str, Counter[str]]:
    """By language and for `all`. A trap is an account of denials or look-alikes alone."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for each in outcomes:
        counts[each.account.language].update(
            signs=len(each.wanted),
            found=len(each.wanted & each.affirmed),
            asked=len(each.wanted & each.doubtful),
            traps=int(not each.wanted),
            trapped=int(not each.wanted and bool(each.wrong)),
            others=int(bool(each.wanted)),
            added=int(bool(each.wanted and each.wrong)),
        )
    return {**counts, "all": sum(counts.values(), Counter())}
