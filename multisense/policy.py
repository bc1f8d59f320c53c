"""Reads the weight presets, weight files and the site's own policy."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from multisense.clinical.assessment import Policy
from multisense.clinical.fusion import Profile
from multisense.clinical.symptoms import SYMPTOMS
from multisense.errors import InputError
from multisense.locations import ASSETS, home
from multisense.pathways.registry import PATHWAYS

DEFAULT_PRESET = "field"
LARGEST_WEIGHT_FILE = 100_000


@cache
def presets() -> dict[str, Profile]:
    table = tomllib.loads((ASSETS / "presets.toml").read_text(encoding="utf-8"))
    return {name: Profile(name=name, weights=weights) for name, weights in table.items()}


def default_policy() -> Policy:
    return Policy(profile=presets()[DEFAULT_PRESET])


def site_policy_file() -> Path:
    """The policy in force. It lies outside the store, because screening needs no account."""
    return home() / "policy.json"


def site_policy() -> Policy:
    path = site_policy_file()
    try:
        return msgspec.json.decode(path.read_bytes(), type=Policy)
    except FileNotFoundError:
        return default_policy()
    except (OSError, msgspec.DecodeError, InputError) as error:
        raise InputError(
            f"The site's policy in {path} cannot be read: {error} "
            "Delete that file, then sign in to write it again from the store."
        ) from error


def load_profile(preset_or_file: str) -> Profile:
    if preset := presets().get(preset_or_file.lower()):
        return preset
    path = Path(preset_or_file)
    if not path.is_file():
        raise InputError(
            f"The weights {preset_or_file!r} are neither a file nor a preset "
            f"({', '.join(presets())})."
        )
    try:
        if path.stat().st_size > LARGEST_WEIGHT_FILE:
            raise InputError(f"it is over the limit of {LARGEST_WEIGHT_FILE} bytes.")
        return _profile(tomllib.loads(path.read_text(encoding="utf-8-sig")), path.stem)
    except (OSError, ValueError, RecursionError, InputError) as error:
        raise InputError(f"{path.name}: {error}") from error


class _Thresholds(msgspec.Struct, forbid_unknown_fields=True):
    moderate: float = 0.50
    high: float = 0.75


class _WeightFile(msgspec.Struct, forbid_unknown_fields=True):
    weights: dict[str, float]
    name: str = ""
    thresholds: _Thresholds = msgspec.field(default_factory=_Thresholds)


def _profile(table: dict[str, Any], default_name: str) -> Profile:
    table = _lower_keys(table)
    known = (SYMPTOMS, *PATHWAYS)
    if "weights" not in table:  # People leave the heading out.
        table["weights"] = {key: table.pop(key) for key in known if key in table}
    parsed = msgspec.convert(table, _WeightFile, strict=False)
    if unknown := [name for name in parsed.weights if name not in known]:
        raise InputError(f"there is no signal {unknown[0]!r}; use {', '.join(known)}.")
    if absent := [name for name in presets()[DEFAULT_PRESET].weights if name not in parsed.weights]:
        raise InputError(f"give a weight for {', '.join(absent)}; 0 leaves a signal out.")
    return Profile(
        name=parsed.name or default_name,
        weights=parsed.weights,
        moderate_from=parsed.thresholds.moderate,
        high_from=parsed.thresholds.high,
    )


def _lower_keys(table: dict[str, Any]) -> dict[str, Any]:
    lowered = {k.lower(): _lower_keys(v) if isinstance(v, dict) else v for k, v in table.items()}
    if len(lowered) < len(table):
        raise InputError("a name is given twice, in different letter case.")
    return lowered
