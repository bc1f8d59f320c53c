"""Download a model or take it from a USB stick, after its size and licence have been shown."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from multisense.errors import MultiSenseError
from multisense.gui.background import Background
from multisense.gui.kit.controls import Button, ProgressBar, Text, remark
from multisense.gui.kit.dialogs import confirm, pick_file
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import column, holder, row
from multisense.packs import inventory, transfer
from multisense.packs.install import install
from multisense.worker import Job


class PackJob(QWidget):
    """The progress of one job on a model, with a way to cancel it."""

    ended = Signal(bool)

    def __init__(self, background: Background) -> None:
        super().__init__()
        self._background = background
        self._job: Job[Any] | None = None
        self._bar = ProgressBar(self.tr("Progress"))
        self._running = holder(
            row((self._bar, 1), Button(self.tr("Cancel"), self._cancel, "quiet"))
        )
        self._running.hide()
        self.error = remark()
        self.setLayout(column(self._running, self.error, gap=0))

    def start(self, function: Callable[..., Any], *args: Any) -> None:
        if self._job:
            return
        self.error.tell("")
        self._bar.show_fraction(None)
        self._running.show()
        self._job = self._background.in_worker(
            self,
            function,
            *args,
            lane="models",
            then=lambda _: self._end(None),
            failed=self._end,
            on_progress=self._bar.show_fraction,
        )

    def download(self, name: str) -> None:
        self._after_terms(name, lambda: self.start(install, name, True))

    def import_file(self) -> None:
        pick_file(self, self.tr("Model pack"), f"*{transfer.SUFFIX}", self._describe)

    def _describe(self, path: Path) -> None:
        self._background.in_thread(
            self,
            lambda: transfer.describe(path).name,
            lambda name: self._after_terms(
                name, lambda: self.start(transfer.import_pack, path, True)
            ),
            self._end,
        )

    def _after_terms(self, name: str, then: Callable[[], None]) -> None:
        pack = inventory.entry(name).pack
        if pack.terms:
            confirm(self, pack.title, pack.terms, self.tr("I accept"), then, "primary")
        else:
            then()

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _end(self, error: MultiSenseError | None) -> None:
        self._job = None
        self._running.hide()
        self.error.tell(words(error) if error else "")
        self.ended.emit(error is None)


class ModelOffer(QFrame):
    """Shown on first use, until the model is there."""

    installed = Signal()

    def __init__(self, background: Background, name: str) -> None:
        super().__init__()
        self._name = name
        self.setProperty("role", "info")
        entry = inventory.entry(name)
        self.job = PackJob(background)
        self.job.ended.connect(self._check)
        text = self.tr(
            "To turn speech into words, install {model} once: a download of {size} MB ({licence}). "
            "Until then you can type the account."
        )
        pack = entry.pack
        self.download = Button(self.tr("Download"), lambda: self.job.download(name))
        self.setLayout(
            column(
                Text(text.format(model=pack.title, size=pack.download_mb, licence=pack.licence)),
                row(self.download, Button(self.tr("From a USB stick"), self.job.import_file)),
                self.job,
                margin=14,
            )
        )
        if entry.usable:
            self.hide()

    def _check(self) -> None:
        if inventory.entry(self._name).usable:
            self.hide()
            self.installed.emit()
