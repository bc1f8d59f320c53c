"""Translations of the fixed wording, as gettext catalogues."""

from multisense.errors import InputError
from multisense.message import Translate

ENGLISH = "en"


def languages() -> dict[str, str]:
    """Each language's own name for itself, by code."""
    return {ENGLISH: "English"}


def translator(language: str) -> Translate:
    if language not in languages():
        raise InputError(f"There is no language {language!r}; use {', '.join(languages())}.")
    return str
