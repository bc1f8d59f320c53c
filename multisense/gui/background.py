"""Takes slow work off the window's thread, and brings its result back to it."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from multisense.causes import explained
from multisense.errors import MultiSenseError
from multisense.pathways.registry import PATHWAYS
from multisense.report.narrative import Narrator, has_writer
from multisense.visit.runner import Failed, Then
from multisense.worker import Job, Progress, Worker

T = TypeVar("T")


class Background(QObject):
    """The window's `Runner`. A result whose `owner` is gone is dropped."""

    problem = Signal(object)
    """An exception that no caller asked to handle."""
    _arrived = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.worker = Worker()
        self.narrator = Narrator()
        self._store_thread = ThreadPoolExecutor(1, "store")
        self._side_threads = ThreadPoolExecutor(2, "side")
        self._waiting = 0
        self._arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return self._waiting == 0

    def in_store(
        self, owner: Any, call: Callable[[], T], then: Then[T] = None, failed: Failed = None
    ) -> None:
        self.watch(owner, self._store_thread.submit(call), then, failed)

    def in_thread(
        self, owner: Any, call: Callable[[], T], then: Then[T] = None, failed: Failed = None
    ) -> None:
        self.watch(owner, self._side_threads.submit(call), then, failed)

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
        relay = self.relay(owner, on_progress) if on_progress else None
        if lane in PATHWAYS and PATHWAYS[lane].asks_language_model and has_writer():
            # A second copy of the language model would take gigabytes.
            job = self.narrator.submit(function, *args, on_progress=relay)
        else:
            job = self.worker.submit(function, *args, lane=lane, on_progress=relay)
        self.watch(owner, job.future, then, failed)
        return job

    def relay(self, owner: Any, on_progress: Callable[[float], object]) -> Progress:
        """A progress callback that any thread may call."""
        return lambda fraction: self._arrived.emit(lambda: isValid(owner) and on_progress(fraction))

    def watch(
        self, owner: Any, future: Future[T], then: Then[T] = None, failed: Failed = None
    ) -> None:
        self._waiting += 1
        finish = partial(self._finish, owner, then, failed)
        future.add_done_callback(lambda done: self._arrived.emit(partial(finish, done)))

    def close(self) -> None:
        """Writes that were asked for are finished first."""
        self.worker.close()
        self.narrator.close()
        self._side_threads.shutdown(cancel_futures=True)
        self._store_thread.shutdown()

    def _deliver(self, call: Callable[[], object]) -> None:
        call()

    def _finish(self, owner: Any, then: Then[T], failed: Failed, done: Future[T]) -> None:
        self._waiting -= 1
        if done.cancelled():
            return
        error = done.exception()
        error = error and (explained(error) or error)
        if error is None:
            if then and isValid(owner):
                then(done.result())
        elif failed is None:
            self.problem.emit(error)
        elif isValid(owner):
            known = isinstance(error, MultiSenseError)
            failed(error if known else MultiSenseError(f"{type(error).__name__}: {error}"))  # type: ignore[arg-type]
