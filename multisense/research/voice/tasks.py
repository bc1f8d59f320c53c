"""Labels from ICD-10 codes, by the rules in `assets/voice/tasks.toml`."""

import re
from collections.abc import Callable, Sequence
from functools import cache

import msgspec
import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from multisense.locations import ASSETS
from multisense.pathways.voice.cascade import TERMINALS

Labels = NDArray[np.int8]

OUTSIDE = -1
"""The label of a visit that belongs to neither side of a task, or to no terminal."""


class Task(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    positive: str
    negative: str


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    groups: dict[str, list[str]]
    tasks: dict[str, Task]
    terminals: dict[str, str]

    def holds(self, entry: str, code: str) -> bool:
        if entry in self.groups:
            matching = [e for e in self.groups[entry] if self.holds(e.removeprefix("-"), code)]
            return bool(matching) and not any(e.startswith("-") for e in matching)
        if re.fullmatch(r"[A-Z]\d\d-[A-Z]\d\d", entry):
            return entry[:3] <= code[:3] <= entry[4:]
        return code.startswith(entry)

    def label(self, task: str, code: str) -> int:
        if self.holds(self.tasks[task].positive, code):
            return 1
        return 0 if self.holds(self.tasks[task].negative, code) else OUTSIDE

    def terminal(self, code: str) -> int:
        names = (name for name, group in self.terminals.items() if self.holds(group, code))
        return next(map(TERMINALS.index, names), OUTSIDE)


@cache
def rules() -> Rules:
    return msgspec.toml.decode((ASSETS / "voice" / "tasks.toml").read_bytes(), type=Rules)


def labels(task: str, codes: Sequence[str]) -> Labels:
    return _each(lambda code: rules().label(task, code), codes)


def terminals(codes: Sequence[str]) -> Labels:
    """Each code's place in `TERMINALS`, or `OUTSIDE`."""
    return _each(rules().terminal, codes)


def _each(rule: Callable[[str], int], codes: Sequence[str]) -> Labels:
    return np.fromiter(map(cache(rule), codes), np.int8, len(codes))
