"""A task is a few labels in words, each with an optional rule table. It needs no training."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from math import isfinite
from pathlib import Path

import msgspec
from msgspec import Struct

from multisense.errors import InputError
from multisense.locations import ASSETS
from multisense.pathways.lung.descriptors import Facts, Groups, read_toml

SIGNAL_TASK = "abnormal"
_MOST_LABELS = 20


class Label(Struct, frozen=True, forbid_unknown_fields=True):
    sounds_like: str
    rules: dict[str, float] = {}
    truth: str | None = None


class Task(Struct, frozen=True, forbid_unknown_fields=True):
    labels: dict[str, Label]
    fit_on: str | None = None

    @property
    def sentences(self) -> list[str]:
        return [label.sounds_like for label in self.labels.values()]

    def fingerprint(self, groups: Groups) -> str:
        """A digest of the wording and rules, which changes when a calibration goes stale."""
        wording = {name: group.sentences for name, group in groups.items()}
        return sha256(msgspec.json.encode([self.labels, wording])).hexdigest()[:16]

    def truth(self, facts: Facts) -> bool | None:
        """Whether the first label holds. None if the facts fit no label."""
        known = {f"{group}.{option}" for group, option in facts.items()}
        holds = [label.truth in known for label in self.labels.values()]
        return holds[0] if any(holds) else None

    def check(self, groups: Groups, where: str) -> None:
        if not 2 <= len(self.labels) <= _MOST_LABELS:
            raise InputError(f"{where} needs from 2 to {_MOST_LABELS} different labels.")
        wordings = {" ".join(sentence.lower().split()) for sentence in self.sentences}
        if "" in wordings or len(wordings) < len(self.labels):
            raise InputError(f"{where}: describe each label, in words of its own.")
        if len({bool(label.rules) for label in self.labels.values()}) > 1:
            raise InputError(f"{where}: give rules to every label or to none.")
        known = [f"{name}.{option}" for name, group in groups.items() for option in group.options]
        for label in self.labels.values():
            for descriptor, weight in label.rules.items():
                if descriptor not in known:
                    raise InputError(f"{where}: {descriptor} is not one of {', '.join(known)}.")
                if not (isfinite(weight) and weight > 0):
                    raise InputError(f"{where}: the weight of {descriptor} must be above 0.")


def task_in_words(labels: Sequence[str]) -> Task:
    task = Task({label: Label(label) for label in labels})
    task.check({}, "A task")
    return task


def read_tasks(groups: Groups, path: Path | None = None) -> Mapping[str, Task]:
    path = path or ASSETS / "lung" / "tasks.toml"
    tasks = read_toml(path, dict[str, Task])
    if not tasks:
        raise InputError(f"{path} holds no task.")
    for name, task in tasks.items():
        task.check(groups, f"{path}, task {name}")
    return tasks
