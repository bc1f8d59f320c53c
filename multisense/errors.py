"""The errors that are shown to a person as they are, without a traceback."""

from multisense.message import Message, say


class MultiSenseError(Exception):
    """Names the cause and what to do. Give a `Message` where a health worker will read it."""

    def __init__(self, message: Message | str) -> None:
        super().__init__(message)
        self.message = message if isinstance(message, Message) else say("{text}", text=message)


class InputError(MultiSenseError):
    """An answer, a file or a setting is impossible, ambiguous or unreadable."""


class UnsuitableError(MultiSenseError):
    """A recording or an image cannot be judged. Its signal is refused; the screening goes on."""


class CancelledError(MultiSenseError):
    """The person stopped a long job."""
