"""Joins a clinic from a stick: on the first screen, or from the Clinic page of a store in use."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from multisense.errors import MultiSenseError
from multisense.gui.background import Background
from multisense.gui.kit.controls import Field, ProgressBar, Text, labelled
from multisense.gui.kit.dialogs import Form
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import holder
from multisense.gui.preferences import set_preference

if TYPE_CHECKING:
    from multisense.clinic.sync.joining import Joined
    from multisense.records.store import Store


class Joining(QWidget):
    """Opens the form. `then` is called once the person has read the outcome."""

    def __init__(
        self,
        parent: QWidget,
        background: Background,
        folder: Path,
        then: Callable[[], object],
        store: "Store | None" = None,
    ) -> None:
        super().__init__(parent)
        self.hide()
        self._background, self._folder, self._then, self._store = background, folder, then, store
        self._page, self._title = parent, self.tr("Join a clinic")
        self._passphrase = Field(self.tr("One-time passphrase"))
        self._laptop = Field(self.tr("Name of this laptop"))
        self._which, self._bar = holder(labelled(self._laptop)), ProgressBar(self._title)
        for later in (self._which, self._bar):
            later.hide()
        why = self.tr("The clinic showed the passphrase when it prepared this stick.")
        if store:
            why = self.tr(
                "The records here are kept, and go to the clinic. The clinic's accounts, settings "
                "and recovery sheet take the place of this laptop's."
            )
        lines = (Text(why), labelled(self._passphrase), self._which, self._bar)
        self._form = Form(parent, self._title, *lines, verb=self.tr("Join"), submit=self._submit)

    def _submit(self, _: Form) -> None:
        given = (self._folder, self._passphrase.text(), self._laptop.text())
        progress = self._background.relay(self._bar, self._bar.show_fraction)
        self._bar.show()

        def join() -> "Joined":
            from multisense.clinic.sync import joining  # Not before the window is up.

            if self._store:
                return joining.join_with_records(self._store, *given, progress=progress)
            return joining.join(*given, progress=progress)

        self._background.in_store(self, join, self._joined, self._failed)

    def _failed(self, error: MultiSenseError) -> None:
        from multisense.clinic.sync.invitation import SeveralInvitationsError

        if isValid(self._form):
            self._bar.hide()
            self._which.setVisible(isinstance(error, SeveralInvitationsError))
            self._form.fail(error)

    def _joined(self, joined: "Joined") -> None:
        if isValid(self._form):  # Closing it does not stop the job.
            self._form.accept()
        set_preference("account", joined.workers[0] if len(joined.workers) == 1 else "")
        set_preference("stick", str(self._folder))
        told = [Text(words(line)) for line in (*joined.in_words(), *joined.synced.warnings)]
        Form(self._page, self._title, *told).finished.connect(lambda _: self._then())
