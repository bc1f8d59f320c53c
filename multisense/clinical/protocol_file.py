"""Reads the built-in protocol, and a site's file that extends or replaces it."""

import hashlib
import re
import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import msgspec

from multisense.clinical.protocol import Protocol
from multisense.clinical.protocol_check import check
from multisense.errors import InputError
from multisense.locations import ASSETS

BUILT_IN = "who"
LARGEST_FILE = 200_000
"""Bytes."""
_LOCAL_FIELDS = {"id", "stocked", "tablet_mg", "mg_per_ml", "picture", "label", "meaning", "reason"}


@cache
def built_in() -> Protocol:
    return _checked(_built_in_table(), None)


@lru_cache(maxsize=16)
def load(text: str) -> Protocol:
    """The protocol that a site's file gives. No text gives the built-in one."""
    if not text:
        return built_in()
    try:
        own = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"it is not valid TOML: {error}.") from error
    # Without a version, two files of one name must still be told apart.
    version = own.pop("version", None) or hashlib.sha256(repr(own).encode()).hexdigest()[:8]
    if not isinstance(own.get("name"), str) or not own["name"].strip():
        raise InputError('it needs a name, such as name = "Our district".')
    if "extends" not in own and "review_days" in own:
        return _checked(own | {"version": f"{own['name']} {version}"}, built_in())
    if own.pop("extends", None) != BUILT_IN:
        raise InputError(f'it must start with extends = "{BUILT_IN}".')
    own["version"] = f"{own['name']} {version} on {built_in().version}"
    return _checked(_extended(_built_in_table(), own), built_in())


def read(path: Path) -> str:
    """The text of a site's file, once it has passed every check."""
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise InputError(f"it is over the limit of {LARGEST_FILE // 1000} kB.")
        if not (text := path.read_text(encoding="utf-8-sig")).strip():
            raise InputError("it is empty.")
        load(text)
    except OSError as error:
        raise InputError(f"{path.name} cannot be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path.name} is not UTF-8 text. Save it as UTF-8.") from error
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from error
    return text


@cache
def _built_in_table() -> dict[str, Any]:
    return tomllib.loads((ASSETS / "protocols" / f"{BUILT_IN}.toml").read_text(encoding="utf-8"))


def _extended(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """An entry with a built-in one's id changes the fields that it names; others are added."""
    table = base | own
    for part, changes in own.items():
        if isinstance(changes, dict) and isinstance(base.get(part), dict):
            table[part] = base[part] | changes
        elif isinstance(changes, list) and isinstance(base.get(part), list):
            table[part] = _extended_list(part, base[part], changes)
    return table


def _extended_list(part: str, base: list[dict[str, Any]], changes: list[Any]) -> list[Any]:
    key = _key(part)
    entries, seen = {entry[key]: entry for entry in base}, set()
    for number, change in enumerate(changes, 1):
        if not isinstance(change, dict) or not isinstance(name := change.get(key), str):
            raise InputError(f"{part}, entry {number}: it needs its {key}.")
        if name in seen:
            raise InputError(f"{part} {name!r}: it is given twice.")
        seen.add(name)
        if change.get("remove") is not True:
            entries[name] = _changed(entries.get(name, {}), change)
        elif not entries.pop(name, None):
            raise InputError(f"{part} {name!r}: there is none to remove.")
    return list(entries.values())


def _changed(old: dict[str, Any], change: dict[str, Any]) -> dict[str, Any]:
    outdated = {"band"} if "action" in change else set()
    if change.keys() - _LOCAL_FIELDS:  # The source did not say what the site has made of it.
        outdated |= {"source", "rows"}
    return {field: value for field, value in old.items() if field not in outdated} | change


def _checked(table: dict[str, Any], basis: Protocol | None) -> Protocol:
    try:
        protocol = msgspec.convert(table, Protocol)
    except msgspec.ValidationError as error:
        raise InputError(_placed(str(error), table)) from error
    check(protocol, basis)
    return protocol


def _placed(fault: str, table: dict[str, Any]) -> str:
    """Names the entry where msgspec gives its position, which the built-in entries have shifted."""
    if not (match := re.fullmatch(r"(.*) - at `\$\.(\w+)\[(\d+)\]\.?(.*)`", fault, re.DOTALL)):
        return f"{fault}."
    what, part, position, field = match.groups()
    entry = table[part][int(position)]
    name = entry.get(_key(part)) if isinstance(entry, dict) else None
    return f"{part} {name or int(position) + 1!r}{f', {field}' if field else ''}: {what}."


def _key(part: str) -> str:
    return "name" if part == "questions" else "id"
