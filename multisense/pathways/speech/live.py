"""Transcribes at the pauses while the person is still speaking, so that Stop leaves little to do.

`LiveTranscript` runs in the window's process and loads no model. The rest runs in the worker.
"""

import uuid
from concurrent.futures import Future
from typing import TYPE_CHECKING

import numpy as np
import soxr

from multisense.errors import MultiSenseError
from multisense.media.audio import RATE, Samples
from multisense.message import say
from multisense.pathways.speech.transcript import Transcript
from multisense.worker import Job, Worker

if TYPE_CHECKING:
    from multisense.pathways.speech.transcriber import Transcriber

LANE = "speech"
_SEND_EVERY_S = 0.1


class LiveTranscript:
    """One take. Whatever goes wrong during it, a refusal included, is raised by `finish`'s job."""

    def __init__(self, worker: Worker, rate: int, language: str | None = None) -> None:
        self.text = ""
        """The words so far."""
        self._worker = worker
        self._take = uuid.uuid4().hex
        self._resampler = soxr.ResampleStream(rate, RATE, 1)
        self._unsent = np.zeros(0, np.float32)
        self._jobs: set[Job[str]] = set()
        worker.submit(_begin, self._take, language, lane=LANE)

    def feed(self, samples: Samples) -> None:
        """Take what `Recorder.poll` returned, without waiting."""
        self._unsent = np.concatenate([self._unsent, self._resampler.resample_chunk(samples)])
        if len(self._unsent) < _SEND_EVERY_S * RATE:
            return
        job = self._worker.submit(_feed, self._take, self._unsent, lane=LANE)
        self._unsent = np.zeros(0, np.float32)
        self._jobs.add(job)

        def show(fed: Future[str]) -> None:
            self._jobs.discard(job)
            if fed.exception() is None:
                self.text = fed.result()

        job.future.add_done_callback(show)

    def finish(self) -> Job[Transcript]:
        held = self._resampler.resample_chunk(np.zeros(0, np.float32), last=True)
        last = np.concatenate([self._unsent, held])
        return self._worker.submit(_finish, self._take, last, lane=LANE)

    def cancel(self) -> None:
        """For a retake: drops the sound that is still waiting and the words so far."""
        for job in self._jobs.copy():
            job.cancel()
        self._worker.submit(_forget, self._take, lane=LANE)


_takes: dict[str, "Transcriber | Exception"] = {}


def _begin(take: str, language: str | None) -> None:
    from multisense.pathways.speech.pauses import WHILE_RECORDING
    from multisense.pathways.speech.transcriber import Transcriber

    try:
        _takes[take] = Transcriber(language, WHILE_RECORDING)
    except Exception as error:
        _takes[take] = error


def _feed(take: str, samples: Samples) -> str:
    try:
        transcriber = _transcriber(take)
        transcriber.feed(samples)
    except Exception as error:  # A transcript with a hole in it must not pass for whole.
        _takes[take] = error
        raise
    return transcriber.text


def _finish(take: str, samples: Samples) -> Transcript:
    try:
        _feed(take, samples)
        return _transcriber(take).finish()
    finally:
        _forget(take)


def _forget(take: str) -> None:
    _takes.pop(take, None)


def _transcriber(take: str) -> "Transcriber":
    found = _takes.get(take)
    if found is None:  # The worker was restarted halfway.
        raise MultiSenseError(
            say("The analysis stopped unexpectedly. Close other programs and try again.")
        )
    if isinstance(found, Exception):
        raise found.with_traceback(None)
    return found
