"""Who may do what."""

from enum import StrEnum, auto

from msgspec import Struct

from multisense.message import Message, say


class Permission(StrEnum):
    SCREEN = auto()
    """Record and read visits, and add corrections."""
    REVIEW = auto()
    """Review, confirm outcomes, merge duplicates and see the dashboard."""
    EXPORT = auto()
    """Bundles, reports and backups."""
    ADMINISTER = auto()
    """Accounts, settings, policies, the audit trail, erasure and the research export."""


class Role(StrEnum):
    HEALTH_WORKER = auto()
    REVIEWER = auto()
    ADMINISTRATOR = auto()

    @property
    def label(self) -> Message:
        return _LABELS[self]


class Account(Struct, frozen=True):
    name: str
    role: Role
    active: bool = True

    def may(self, permission: Permission) -> bool:
        return self.active and permission in _GRANTED[self.role]


_GRANTED = {
    Role.HEALTH_WORKER: {Permission.SCREEN},
    Role.REVIEWER: {Permission.SCREEN, Permission.REVIEW, Permission.EXPORT},
    Role.ADMINISTRATOR: set(Permission),
}
_LABELS = {
    Role.HEALTH_WORKER: say("Health worker"),
    Role.REVIEWER: say("Reviewer"),
    Role.ADMINISTRATOR: say("Administrator"),
}
