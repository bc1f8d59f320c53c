"""Why the store refused. Each error says what to do."""

from pathlib import Path

from multisense.errors import MultiSenseError
from multisense.message import Message, say


class StoreError(MultiSenseError):
    """The store did not do what was asked, and holds what it held before."""


class NoStoreError(StoreError):
    def __init__(self) -> None:
        super().__init__("There is no store yet. Open the app or run `multisense init`.")


class DamagedStoreError(StoreError):
    def __init__(self) -> None:
        super().__init__(
            say(
                "The records are damaged and were left as they are. Ask the administrator to "
                "restore a backup (multisense records restore)."
            )
        )


class DamagedMediaError(StoreError):
    def __init__(self) -> None:
        super().__init__(
            say(
                "A film or recording is damaged. Ask the administrator to restore a backup "
                "(multisense records restore)."
            )
        )


class NewerFormatError(StoreError):
    def __init__(self) -> None:
        super().__init__(
            say("A newer MultiSense wrote these records. Update MultiSense. Nothing was changed.")
        )


class DiskError(StoreError):
    def __init__(self, cause: Message | None = None) -> None:
        super().__init__(
            cause
            or say("The disk is full or cannot be written to. Make room on it, then try again.")
        )


class NoRoomToMigrateError(DiskError):
    def __init__(self, folder: Path) -> None:
        StoreError.__init__(
            self,
            say(
                "These records must be updated, but the disk is full or cannot be written to. Make "
                "room on it, or copy {path} to a stick and restore that as a backup on another "
                "laptop.",
                path=str(folder),
            ),
        )


class BusyError(StoreError):
    def __init__(self) -> None:
        super().__init__(say("Another program is using the records. Wait, then try again."))


class SignInError(StoreError):
    """A wrong name, password, recovery key or passphrase."""


class LockedError(StoreError):
    def __init__(self) -> None:
        super().__init__(say("The records are locked. Sign in again."))


class ForbiddenError(StoreError):
    def __init__(self) -> None:
        super().__init__(say("Your account is not allowed to do this."))


class ClinicOnlyError(ForbiddenError):
    def __init__(self) -> None:
        StoreError.__init__(self, say("This is a field laptop. Do this at the clinic, then sync."))


class NotFoundError(StoreError):
    def __init__(self, identifier: str) -> None:
        super().__init__(say("There is no record {id}.", id=identifier))
