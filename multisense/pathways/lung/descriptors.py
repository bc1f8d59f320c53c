"""Groups of exclusive descriptions of a sound: the vocabulary of tier M and of the reports."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from multisense.errors import InputError
from multisense.locations import ASSETS

Facts = Mapping[str, str]
"""The option that holds in each group. A group that is left out is not known."""
_Shape = TypeVar("_Shape")
_LARGEST_FILE_KB = 200


class Option(Struct, frozen=True, forbid_unknown_fields=True):
    sounds_like: str
    shown: str


class Group(Struct, frozen=True, forbid_unknown_fields=True):
    options: dict[str, Option]
    within: str | None = None

    @property
    def sentences(self) -> list[str]:
        return [option.sounds_like for option in self.options.values()]

    def applies(self, facts: Facts) -> bool:
        if self.within is None:
            return True
        group, _, option = self.within.partition(".")
        return facts.get(group) == option


Groups = Mapping[str, Group]


def read_groups(path: Path = ASSETS / "lung" / "descriptors.toml") -> Groups:
    groups = read_toml(path, dict[str, Group])
    earlier: set[str | None] = {None}
    for name, group in groups.items():
        if len(group.options) < 2:
            raise InputError(f"{path}: the group {name} needs at least two options.")
        if group.within not in earlier:
            raise InputError(f"{path}: {group.within} is no option of a group before {name}.")
        earlier |= {f"{name}.{option}" for option in group.options}
    return groups


def report(facts: Facts, groups: Groups) -> list[str]:
    """The facts as phrases for people, in the groups' order."""
    return [
        group.options[facts[name]].shown
        for name, group in groups.items()
        if facts.get(name) in group.options
    ]


def report_text(facts: Facts, groups: Groups) -> str:
    """The facts as prose for the text encoder."""
    return " ".join(
        group.options[facts[name]].sounds_like
        for name, group in groups.items()
        if facts.get(name) in group.options
    )


def read_toml(path: Path, shape: type[_Shape]) -> _Shape:
    try:
        if path.stat().st_size > _LARGEST_FILE_KB * 1000:
            raise InputError(f"{path} is over the limit of {_LARGEST_FILE_KB} kB.")
        return msgspec.toml.decode(path.read_text(encoding="utf-8-sig"), type=shape)
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except (OSError, msgspec.DecodeError) as error:
        raise InputError(f"{path} cannot be read: {error}") from error
