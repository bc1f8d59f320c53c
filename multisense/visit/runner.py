"""Where a visit's slow work runs: on the window's threads, or in a test at once."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from multisense.errors import MultiSenseError
from multisense.worker import Job

T = TypeVar("T")
Then = Callable[[T], object] | None
Failed = Callable[[MultiSenseError], object] | None


class Runner(Protocol):
    """`then` or `failed` is called on the caller's thread, unless `owner` is gone by then."""

    def in_store(self, owner: Any, call: Callable[[], T], then: Then[T], failed: Failed) -> None:
        """On the one thread that touches the store, in the order asked."""

    def in_thread(self, owner: Any, call: Callable[[], T], then: Then[T], failed: Failed) -> None:
        """On another thread of this process: reading a file, opening a device."""

    def in_worker(
        self,
        owner: Any,
        function: Callable[..., T],
        *args: Any,
        lane: str,
        then: Then[T] = None,
        failed: Failed = None,
        on_progress: Callable[[float], object] | None = None,
    ) -> Job[T]:
        """In the process that holds the models."""
