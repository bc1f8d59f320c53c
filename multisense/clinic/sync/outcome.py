"""What a sync did, in figures and in words."""

from collections import Counter

from msgspec import Struct, field

from multisense.message import Message, say


class Synced(Struct):
    received: Counter[str] = field(default_factory=Counter)
    sent: Counter[str] = field(default_factory=Counter)
    """Events, by kind."""
    heard_from: list[str] = []
    settings_changed: bool = False
    shut_out: bool = False
    """The account that synced may no longer use this laptop."""
    retired_waiting: list[str] = []
    """Retired laptops whose parcels are on the stick, and were not read."""
    warnings: list[Message] = []

    def warn(self, warning: Message) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    def in_words(self) -> list[Message]:
        """Without the warnings."""
        told = []
        if self.heard_from:
            told.append(say("Heard from: {names}.", names=", ".join(self.heard_from)))
        if self.received:
            told.append(say("Received: {what}.", what=_counted(self.received)))
        if self.settings_changed:
            told.append(say("The clinic's new settings are in force."))
        if self.sent:
            told.append(say("Put on the stick: {what}.", what=_counted(self.sent)))
        if not (self.received or self.sent or self.settings_changed):
            told.append(say("There were no new records."))
        if self.shut_out:
            told.append(say("The clinic has closed your account on this laptop."))
        return told


def _counted(kinds: Counter[str]) -> tuple[Message, ...]:
    visits, reviews, erasures = (kinds[kind] for kind in ("screened", "review", "erased"))
    parts = (
        say("screenings {n}", n=visits),
        say("reviews {n}", n=reviews),
        say("erasures {n}", n=erasures),
        say("other additions {n}", n=kinds.total() - visits - reviews - erasures),
    )
    return tuple(part for part in parts if part.values["n"])
