"""A long job on the store, with progress, a way to cancel, and its outcome in words."""

import threading
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from multisense.errors import CancelledError, MultiSenseError
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Button, ProgressBar, Text
from multisense.gui.kit.dialogs import Form
from multisense.gui.kit.layout import holder, row
from multisense.message import say
from multisense.worker import Progress

T = TypeVar("T")


def run_job(
    parent: QWidget,
    context: PageContext,
    title: str,
    job: Callable[[Progress], T],
    then: Callable[[T], str | None],
) -> Form:
    """`then` returns the sentence to show, or `None` to close at once. Closing cancels the job."""
    bar, outcome, cancelled = ProgressBar(title), Text(), threading.Event()
    running = holder(
        row((bar, 1), Button(QCoreApplication.translate("Form", "Cancel"), cancelled.set, "quiet"))
    )
    form = Form(parent, title, running, outcome)
    form.confirm.hide()
    relay = context.background.relay(form, bar.show_fraction)
    form.finished.connect(lambda _: cancelled.set())
    context.long_jobs += 1

    def progress(fraction: float) -> None:
        if cancelled.is_set():
            raise CancelledError(say("Cancelled."))
        relay(fraction)

    def end(text: str | None) -> None:
        running.hide()
        form.confirm.show()
        form.confirm.setFocus()
        outcome.tell(text or "")
        if text is None:
            form.accept()
        else:  # A dialog does not grow for wrapped text by itself.
            form.resize(form.width(), max(form.height(), form.heightForWidth(form.width())))

    def fail(error: MultiSenseError) -> None:
        end("")
        form.fail(error)

    def release(_: None) -> None:
        context.long_jobs -= 1

    context.in_store(form, lambda: job(progress), lambda result: end(then(result)), fail)
    context.in_store(context, lambda: None, release)
    return form
