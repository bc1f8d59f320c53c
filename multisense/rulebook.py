"""Reads the guideline, for the pure functions of `clinical` to apply."""

from functools import cache

import msgspec

from multisense.clinical.guideline import Guideline
from multisense.locations import ASSETS


@cache
def guideline() -> Guideline:
    return msgspec.toml.decode((ASSETS / "guideline.toml").read_bytes(), type=Guideline)
