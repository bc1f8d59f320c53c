"""One patient in today's work: who, where to find them, why, and the next step."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame

from multisense.clinic.work import Job, Task
from multisense.clinical.bands import Action, Band
from multisense.gui.clinic.describe import age_at_visit, contact_line, record_name, shown_band
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import ENTER_KEYS, Picture, Text, WaryButton
from multisense.gui.kit.layout import column, row
from multisense.gui.kit.theme import band_icon
from multisense.visit.draft import today

_WIDEST_NAME = 300


class JobRow(QFrame):
    """A press anywhere but on its button opens the record."""

    def __init__(
        self, context: PageContext, job: Job, verb: str, step: Callable[[], object]
    ) -> None:
        super().__init__()
        record = job.record
        self._context, self._id = context, record.id
        self.setProperty("role", "job")
        self.setAccessibleName(record_name(record))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        band = Band.URGENT if record.action_taken is Action.REFER_NOW else shown_band(record)
        about = " · ".join(filter(None, (age_at_visit(record), contact_line(record.patient))))
        name, why = Text(record_name(record), "strong", wrap=False), Text(job.detail(today()))
        name.setMaximumWidth(_WIDEST_NAME)
        if job.task in (Task.MESSAGE, Task.CONFLICT):  # A sentence needs a line of its own.
            lines = column(name, Text(about, "muted"), why, gap=0)
        else:
            lines = column(row(name, (why, 1)), Text(about, "muted"), gap=0)
        layout = row(
            Picture(band_icon(band or Band.MODERATE), 24), (lines, 1), WaryButton(verb, step)
        )
        layout.setContentsMargins(10, 5, 6, 5)
        self.setLayout(layout)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.rect().contains(event.position().toPoint()):
            self._context.record_wanted.emit(self._id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._context.record_wanted.emit(self._id)
        else:
            super().keyPressEvent(event)
