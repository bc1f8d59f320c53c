"""Runs jobs in another process, so that a slow or crashing model cannot take the window along."""

import ctypes
import itertools
import multiprocessing
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, Generic, TypeVar

from multisense.causes import explained
from multisense.errors import CancelledError, MultiSenseError
from multisense.message import say

T = TypeVar("T")

Progress = Callable[[float], None]
"""Told the fraction done. It raises `CancelledError` once the job is cancelled."""


def ignore_progress(fraction: float) -> None:
    """The `Progress` of a caller that does not watch."""


class Job(Generic[T]):
    """A submitted call. Its `future` always ends, with a result or an exception."""

    def __init__(self, cancel: Callable[[], None], on_progress: Progress | None) -> None:
        self.future: Future[T] = Future()
        self.cancel = cancel
        self.on_progress = on_progress


class Worker:
    """One child process, started on first use and again after a crash.

    Jobs in one lane run in order; lanes run side by side. Module state in the child, such as a
    loaded model, lasts from job to job. Callbacks come on a background thread.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._child: _Child | None = None

    def submit(
        self,
        function: Callable[..., T],
        /,
        *args: Any,
        lane: str = "",
        on_progress: Progress | None = None,
    ) -> Job[T]:
        """Call an importable function. With `on_progress`, it also gets a `progress` keyword."""
        with self._lock:
            if self._child is None or not self._child.alive:
                self._child = _Child()
            return self._child.submit(function, args, lane, on_progress)

    def close(self) -> None:
        """End the child at once; unfinished jobs fail."""
        with self._lock:
            child, self._child = self._child, None
        if child is not None:
            child.close()


class _Child:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._connection, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()
        self.alive = True
        self._lock = threading.Lock()
        self._jobs: dict[int, Job[Any]] = {}
        self._numbers = itertools.count()
        # A large film fills the pipe, and the caller may be the window's thread.
        self._sender = ThreadPoolExecutor(1)
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def submit(
        self, function: Callable[..., T], args: Any, lane: str, on_progress: Progress | None
    ) -> Job[T]:
        number = next(self._numbers)
        job: Job[T] = Job(partial(self._send, number, None), on_progress)
        with self._lock:
            if not self.alive:
                job.future.set_exception(_stopped())
                return job
            self._jobs[number] = job
        self._send(number, (function, args, lane, on_progress is not None))
        return job

    def close(self) -> None:
        self._process.kill()
        self._listener.join()

    def _send(self, number: int, request: Any) -> None:
        def report_unsendable(sent: Future[None]) -> None:
            error = sent.exception()
            if error and not isinstance(error, OSError) and (job := self._take(number)):
                job.future.set_exception(error)

        with suppress(RuntimeError):  # The child has ended, and the listener fails its jobs.
            sent = self._sender.submit(self._connection.send, (number, request))
            sent.add_done_callback(report_unsendable)

    def _take(self, number: int) -> Job[Any] | None:
        with self._lock:
            return self._jobs.pop(number, None)

    def _listen(self) -> None:
        try:
            with suppress(EOFError, OSError):
                while True:
                    self._deliver(*self._connection.recv())
        finally:
            with self._lock:
                self.alive = False
                unfinished, self._jobs = self._jobs, {}
            self._process.kill()
            self._process.join()
            self._sender.shutdown(cancel_futures=True)
            self._connection.close()
            for job in unfinished.values():
                job.future.set_exception(_stopped())

    def _deliver(self, number: int, kind: str, payload: Any) -> None:
        if kind == "progress":
            if (job := self._jobs.get(number)) and job.on_progress:
                job.on_progress(payload)
        elif job := self._take(number):
            (job.future.set_result if kind == "result" else job.future.set_exception)(payload)


def _stopped() -> MultiSenseError:
    return MultiSenseError(
        say("The analysis stopped unexpectedly. Close other programs and try again.")
    )


def _return_freed_memory() -> None:
    """glibc would keep what a model needed only while loading: over 200 MB for Whisper."""
    _tell_glibc("malloc_trim", 0)


def _share_one_heap() -> None:
    """glibc would give each thread a heap of its own, whose top it never returns."""
    _tell_glibc("mallopt", -8, 1)  # M_ARENA_MAX


def _tell_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)


def _serve(connection: "Connection[Any, Any]") -> None:
    _share_one_heap()
    lanes: dict[str, ThreadPoolExecutor] = {}
    cancelled: dict[int, bool] = {}
    sending = threading.Lock()

    def reply(number: int, kind: str, payload: Any) -> None:
        with sending:
            connection.send((number, kind, payload))

    def progress(number: int, fraction: float) -> None:
        if cancelled[number]:
            raise CancelledError(say("Cancelled."))
        reply(number, "progress", fraction)

    def run(number: int, function: Callable[..., Any], args: Any, watched: bool) -> None:
        try:
            if cancelled[number]:
                raise CancelledError(say("Cancelled."))
            keywords = {"progress": partial(progress, number)} if watched else {}
            reply(number, "result", function(*args, **keywords))
        except MultiSenseError as error:
            reply(number, "error", error)
        except Exception as error:  # A library's exception may not survive pickling.
            plain = RuntimeError(f"{type(error).__name__}: {error}")
            reply(number, "error", explained(error) or plain)
        finally:
            del cancelled[number]
            _return_freed_memory()

    with suppress(EOFError, OSError, KeyboardInterrupt):
        while True:
            number, request = connection.recv()
            if request is not None:
                function, args, lane, watched = request
                cancelled[number] = False
                pool = lanes.setdefault(lane, ThreadPoolExecutor(1))
                pool.submit(run, number, function, args, watched)
            elif number in cancelled:
                cancelled[number] = True
    os._exit(0)  # The parent is gone: do not finish a long transcription for nobody.
