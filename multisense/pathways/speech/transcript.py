"""What a spoken account becomes, and the limits on it."""

from typing import NamedTuple

from multisense.errors import UnsuitableError
from multisense.message import say

LANGUAGES = ("en", "fr", "es", "pt")
"""Those whose word error was measured and is low enough; see `docs/speech.md`."""
LONGEST_S = 20 * 60
UNCLEAR = "[…]"
"""Stands for speech that was not understood. It is in the text, so it survives a correction."""

OTHER_LANGUAGE = say(
    "Only English, French, Spanish and Portuguese speech is understood. "
    "Type what was said in one of them, or go on without it."
)


class Transcript(NamedTuple):
    text: str
    language: str


def understood(language: str | None) -> str | None:
    """The code in `LANGUAGES` for one such as `pt-BR`, or None to detect the language."""
    code = (language or "").strip().lower().replace("_", "-").partition("-")[0]
    if code in ("", "auto", "detect"):
        return None
    if code not in LANGUAGES:
        raise UnsuitableError(OTHER_LANGUAGE)
    return code
