"""What a spoken account becomes, and the limits on it."""

from typing import NamedTuple

from multisense.message import say

WRITTEN = ("en", "fr", "es", "pt", "sw", "hi", "ar")
"""The languages whose findings are read."""
LANGUAGES = ("en", "fr", "es", "pt")
"""Those in which Whisper small's word error was measured and is low enough."""
LONGEST_S = 20 * 60
UNCLEAR = "[…]"
"""Stands for speech that was not understood. It is in the text, so it survives a correction."""

OTHER_LANGUAGE = say(
    "Speech in this language cannot be turned into words here. Type what was said, or go on "
    "without it."
)


class Transcript(NamedTuple):
    text: str
    language: str


def language_code(language: str | None) -> str | None:
    """`pt` for `pt-BR`, or None to detect the language."""
    code = (language or "").strip().lower().replace("_", "-").partition("-")[0]
    return None if code in ("", "auto", "detect") else code
