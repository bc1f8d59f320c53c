"""What one modality has to say."""

from enum import StrEnum
from typing import Any, Literal

from msgspec import Struct

from multisense.message import Message

Finding = Literal["affirmed", "denied"]


class Status(StrEnum):
    USED = "used"
    MISSING = "missing"
    REFUSED = "refused"
    OUT_OF_SCOPE = "out_of_scope"


class Signal(Struct, frozen=True, kw_only=True, omit_defaults=True):
    status: Status
    score: float | None = None
    """From 0 to 1. Present when the status is `used` or `out_of_scope`."""
    label: Message = Message("")
    """The modality's name for people. The registry of pathways fills it in."""
    reason: Message | None = None
    """Why the signal is refused or out of scope."""
    meaning: Message | None = None
    """The score in one plain sentence."""
    caveats: tuple[Message, ...] = ()
    """What makes this signal weak."""
    model: str | None = None
    """The name and version of the model that gave the score."""
    positive: bool | None = None
    """At or over the model's own threshold. A used, positive signal sets a MODERATE floor."""
    transcript: str | None = None
    findings: dict[str, Finding] = {}
    """Signs that a spoken account affirms or denies, by answer name."""
    doubtful: tuple[str, ...] = ()
    """Signs that the account may affirm. They are put to the worker, and count for nothing."""
    severe_breathlessness: bool = False
    """The affirmed breathlessness was described as severe."""
    details: dict[str, Any] = {}
    """Small JSON values particular to the pathway, such as cough times or a heat map."""

    def __post_init__(self) -> None:
        scored = self.status in (Status.USED, Status.OUT_OF_SCOPE)
        if scored != (self.score is not None and 0 <= self.score <= 1):
            raise ValueError(f"A signal that is {self.status} cannot have the score {self.score}.")

    @property
    def affirmed(self) -> tuple[str, ...]:
        return tuple(name for name, finding in self.findings.items() if finding == "affirmed")
