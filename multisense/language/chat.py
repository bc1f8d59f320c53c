"""What MultiSense asks of a language model, wherever it runs."""

from collections.abc import Generator, Mapping, Sequence
from typing import Literal, Protocol

from msgspec import Struct

from multisense.errors import MultiSenseError
from multisense.message import say
from multisense.worker import Progress

NO_AVX2 = say("This computer's processor cannot run the language model: it lacks AVX2.")

Choices = Mapping[str, Sequence[str]]
"""The keys of a JSON answer, and the values that each may take."""


class Turn(Struct, frozen=True):
    """There is no system role: some of Gemma's chat templates drop it."""

    role: Literal["user", "assistant"]
    content: str


class LanguageModelError(MultiSenseError):
    """The model cannot be loaded or reached."""


class CutShortError(LanguageModelError):
    """The reply stopped before its end."""


class LanguageModel(Protocol):
    @property
    def name(self) -> str:
        """Recorded as the writer of a summary."""

    def prime(self, chat: Sequence[Turn], progress: Progress) -> None:
        """Read a chat now, so that a later one that starts alike is answered sooner."""

    def reply(
        self, chat: Sequence[Turn], most_tokens: int, progress: Progress, expected: str = ""
    ) -> Generator[str, None, None]:
        """The likeliest reply, in pieces. `progress` follows the reading of the chat.

        `expected` is what it will probably say: that may make it sooner, never different.
        A reply that needs more than `most_tokens` ends in `CutShortError`.
        """

    def answer(self, chat: Sequence[Turn], choices: Choices, progress: Progress) -> dict[str, str]:
        """A JSON reply that is held to the choices while it is written."""
