"""What a signal keeps of each chest site. It is stored, so later releases must go on reading it."""

import msgspec
from msgspec import Struct

from multisense.clinical.signals import Signal
from multisense.message import Message


class Report(Struct, frozen=True):
    phrases: list[str]
    dataset: str
    similarity: float


class Site(Struct, frozen=True, omit_defaults=True):
    site: str = ""
    refusal: Message | None = None
    score: float | None = None
    tier: str = ""
    margins: list[tuple[float, float]] = []
    """Tier L's lead and the lead that it needed, then tier M's if it ran."""
    descriptors: list[str] = []
    reports: list[Report] = []
    judge: str | None = None
    """The language model that decided at tier H. Without one, the reports voted."""


def sites_of(signal: Signal) -> list[Site]:
    return msgspec.convert(signal.details.get("sites", []), list[Site])
