"""The language model's summary: prompted, checked, translated, and set in fixed wording."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from typing import Any, Self, TypeVar

from msgspec import structs

from multisense.clinical.assessment import Assessment
from multisense.language import opus
from multisense.language.catalogue import ENGLISH, translator
from multisense.language.writer import has_writer, lacks_processor, language_model
from multisense.message import Message, Translate
from multisense.report import template
from multisense.report.drafting import chat, draft
from multisense.report.evidence import fixed_facts
from multisense.report.summary import Fallback, Summary, template_summary
from multisense.worker import Job, Progress, Worker, ignore_progress

__all__ = ["Narrator", "has_writer"]

T = TypeVar("T")

_WRITTEN = 0.9
"""How far the progress bar is after writing."""


class Narrator:
    """Writes in a process of its own. No method waits, and any thread may call them."""

    def __init__(self) -> None:
        self._worker = Worker()
        self._lock = threading.Lock()
        self._priming: Job[None] | None = None

    def prime(self, assessment: Assessment | None = None) -> None:
        """Load the model and have it read what is known so far. Errors wait for `write`."""
        if has_writer() and not lacks_processor():
            with self._lock:
                self._stop_priming()
                self._priming = self._worker.submit(_prime, assessment, on_progress=ignore_progress)

    def write(
        self, assessment: Assessment, language: str = ENGLISH, on_progress: Progress | None = None
    ) -> Job[Summary]:
        """The job always ends in a summary: the narrative, or the template and the reason."""
        plain = template_summary(assessment, language)
        if lacks_processor():
            done: Job[Summary] = Job(lambda: None, None)
            done.future.set_result(_gave_way(plain, Fallback.OLD_PROCESSOR))
            return done
        running = self.submit(
            _narrate, assessment, language, on_progress=on_progress or ignore_progress
        )

        def settle(summary: Summary) -> None:
            with suppress(InvalidStateError):  # Cancelling and finishing may race.
                job.future.set_result(summary)

        def finish(done: Future[Summary]) -> None:
            error = done.exception()
            settle(_gave_way(plain, Fallback.FAILED, str(error)) if error else done.result())

        def cancel() -> None:
            settle(_gave_way(plain, Fallback.CANCELLED))
            running.cancel()

        job: Job[Summary] = Job(cancel, on_progress)
        running.future.add_done_callback(finish)
        return job

    def submit(
        self, function: Callable[..., T], /, *args: Any, on_progress: Progress | None = None
    ) -> Job[T]:
        """Run a job in the process that holds the model, ahead of any priming."""
        with self._lock:
            self._stop_priming()
            return self._worker.submit(function, *args, on_progress=on_progress)

    def close(self) -> None:
        """Free the model's memory. The next call loads it again."""
        self._worker.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _stop_priming(self) -> None:
        if self._priming:
            self._priming.cancel()


def _prime(assessment: Assessment | None, progress: Progress) -> None:
    language_model().prime(chat(assessment), progress)


def _narrate(assessment: Assessment, language: str, progress: Progress) -> Summary:
    plain = template_summary(assessment, language)
    if language != ENGLISH and not opus.is_installed(language):
        return _gave_way(
            plain, Fallback.UNTRANSLATED, f"No translator for {language} is installed."
        )
    model = language_model()
    written = draft(model, assessment, lambda done: progress(done * _WRITTEN))
    if written.faults:
        kinds = ", ".join(sorted({fault.kind for fault in written.faults}))
        return _gave_way(plain, Fallback.UNCHECKED, f"{model.name}: {kinds}.")
    english = _set_in_fixed_wording(written.text, assessment, str)
    if language == ENGLISH:
        return Summary(text=english, language=language, writer=model.name)
    try:
        translated = opus.translate(
            written.text, language, progress=lambda done: progress(_WRITTEN + done * (1 - _WRITTEN))
        )
    except opus.TranslationError as error:
        return _gave_way(plain, Fallback.UNTRANSLATED, str(error))
    return Summary(
        text=_set_in_fixed_wording(translated.text, assessment, translator(language)),
        language=language,
        writer=model.name,
        english=english,
        translator=translated.model,
    )


def _set_in_fixed_wording(narrative: str, assessment: Assessment, translate: Translate) -> str:
    def fixed(messages: Iterable[Message]) -> str:
        return " ".join(message.render(translate) for message in messages)

    why_left_out = (signal.reason for signal in assessment.signals.values() if signal.reason)
    weighing = (template.describe_score(assessment), *why_left_out, *template.cautions(assessment))
    facts = f"{narrative} {fixed(fixed_facts(assessment))}".rstrip()
    parts = (fixed(template.conclusion(assessment)), facts, fixed(weighing))
    return "\n\n".join((*parts, fixed(assessment.advice)))


def _gave_way(plain: Summary, fallback: Fallback, detail: str | None = None) -> Summary:
    return structs.replace(plain, fallback=fallback, fallback_detail=detail)
