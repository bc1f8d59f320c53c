"""Makes a case of a trainer's video and its true rate."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import structs
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from multisense.errors import MultiSenseError
from multisense.gui.background import Background
from multisense.gui.kit.controls import Field, ProgressBar, Text, labelled, tick_box
from multisense.gui.kit.dialogs import Form, pick_file
from multisense.gui.kit.layout import row
from multisense.teaching import video
from multisense.teaching.case import Case
from multisense.teaching.drill import filmed_child


class VideoForm(QObject):
    def __init__(
        self, parent: QWidget, background: Background, then: Callable[[Case], object]
    ) -> None:
        super().__init__(parent)
        self._parent, self._background, self._then = parent, background, then

    def ask(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in video.SUFFIXES)
        pick_file(self._parent, self.tr("Add a video"), patterns, self._describe)

    def _describe(self, path: Path) -> None:
        months, rate = Field(self.tr("Months")), Field(self.tr("True breaths a minute"))
        indrawing, bar = tick_box(self.tr("Indrawing")), ProgressBar(self.tr("Analysing…"))
        bar.show_fraction(0)

        def submit(form: Form) -> None:
            case = filmed_child(months.text(), rate.text(), indrawing.isChecked())
            self._background.in_worker(
                form,
                video.read_video,
                path,
                lane="lesson",
                then=partial(self._add, form, case),
                failed=form.fail,
                on_progress=bar.show_fraction,
            )

        note = self.tr("Only the pictures are kept. Use it only if the family has agreed.")
        fields = row((labelled(months), 1), (labelled(rate), 1))
        title = self.tr("Add a video")
        Form(
            self._parent,
            title,
            fields,
            indrawing,
            Text(note, "muted"),
            bar,
            verb=self.tr("Save"),
            submit=submit,
        )

    def _add(self, form: Form, case: Case, pictures: video.Video) -> None:
        try:
            self._then(structs.replace(case, video=pictures))
            form.succeed()
        except MultiSenseError as error:
            form.fail(error)
