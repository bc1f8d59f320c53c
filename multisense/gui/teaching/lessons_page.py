"""A lesson's cases in their order, and the way to and from a stick."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from multisense.clinical.bands import Band
from multisense.gui.background import Background
from multisense.gui.kit.controls import Button, Field, Notice, Text, labelled
from multisense.gui.kit.dialogs import Form, confirm, pick_file, pick_new_file
from multisense.gui.kit.language import capitalised, words
from multisense.gui.kit.layout import STRETCH, column, row
from multisense.gui.kit.subscription import subscribe
from multisense.gui.kit.table import Columns, Table
from multisense.gui.teaching.shared_controls import LessonMenu
from multisense.teaching.case import LONGEST_TITLE, TOPICS, Case, written
from multisense.teaching.classroom import Classroom
from multisense.teaching.lesson import FILE, Lesson, read_lesson, write_lesson
from multisense.teaching.mark_sheet import TOPIC_LABELS


class LessonsPage(QWidget):
    def __init__(
        self, classroom: Classroom, background: Background, edit: Callable[[int | None], object]
    ) -> None:
        super().__init__()
        self._classroom, self._background = classroom, background
        columns: Columns = {
            self.tr("Invented case"): lambda case: capitalised(written(case.title)),
            self.tr("Ask about"): _topics,
        }
        self.table = Table(
            self.tr("Lesson"), columns, self.tr("This lesson has no case yet."), (0, 1)
        )
        self.table.doubleClicked.connect(lambda index: edit(index.row()))
        self._with_a_case = [
            Button(self.tr("Show in the lab"), lambda: edit(self._position)),
            Button(self.tr("Move up"), partial(self._move, -1)),
            Button(self.tr("Move down"), partial(self._move, 1)),
            Button(self.tr("Remove"), self._remove),
        ]
        self._delete = Button(self.tr("Delete the lesson"), self._ask_to_delete, "danger")
        self._rename = Button(self.tr("Rename"), partial(self._ask_title, classroom.rename, True))
        new = Button(
            self.tr("New lesson"), partial(self._ask_title, self._create, False), sign="plus"
        )
        top = row(
            (LessonMenu(classroom), 1),
            new,
            Button(self.tr("From a USB stick"), self._open, sign="folder"),
            Button(self.tr("Copy to a USB stick"), self._save),
            gap=6,
        )
        side = column(
            Button(self.tr("New case"), partial(edit, None), sign="plus"),
            *self._with_a_case,
            STRETCH,
            self._rename,
            self._delete,
            gap=6,
        )
        self._status = Text(role="muted")
        self._faults = Notice(band=Band.HIGH)
        self.setLayout(
            column(top, self._faults, (row((self.table, 1), side, gap=8), 1), self._status, gap=8)
        )
        subscribe(self, classroom.changed, self._refresh)
        self._refresh()

    @property
    def _position(self) -> int:
        return max(self.table.currentIndex().row(), 0)

    def _refresh(self) -> None:
        classroom, position = self._classroom, self._position
        self._faults.tell(" ".join(map(words, classroom.unreadable)))
        self.table.show_rows(classroom.lesson.cases)
        self.table.selectRow(min(position, len(classroom.lesson.cases) - 1))
        for button in self._with_a_case:
            button.setEnabled(bool(classroom.lesson.cases))
        for button in (self._rename, self._delete):
            button.setEnabled(classroom.is_own)
        protocol = words(written(classroom.policy.protocol.name))
        self._status.setText(self.tr("In use: {name}").format(name=protocol))

    def _move(self, by: int) -> None:
        if 0 <= (to := self._position + by) < len(self.table.rows):
            self._classroom.move(self._position, to)
            self.table.selectRow(to)

    def _remove(self) -> None:
        title = capitalised(written(self.table.rows[self._position].title))
        remove = partial(self._classroom.remove, self._position)
        confirm(self, self.tr("Remove"), title, self.tr("Remove"), remove)

    def _ask_to_delete(self) -> None:
        verb = self.tr("Delete the lesson")
        confirm(
            self, verb, words(written(self._classroom.lesson.title)), verb, self._classroom.delete
        )

    def _create(self, title: str) -> None:
        self._classroom.add(Lesson(title=title))

    def _ask_title(self, then: Callable[[str], object], renaming: bool) -> None:
        field = Field(
            self.tr("Title"), words(written(self._classroom.lesson.title)) if renaming else ""
        )
        field.setMaxLength(LONGEST_TITLE)

        def submit(form: Form) -> None:
            then(field.value or self.tr("New lesson"))
            form.succeed()

        Form(self, self.tr("Lesson"), labelled(field), verb=self.tr("Save"), submit=submit)

    def _open(self) -> None:
        def read(path: Path) -> None:
            call = partial(read_lesson, path, self._classroom.site_policy)
            self._background.in_thread(self, call, self._classroom.add)

        pick_file(self, self.tr("Lesson"), f"*{FILE.suffix}", read)

    def _save(self) -> None:
        def write(path: Path) -> None:
            call = partial(write_lesson, path, self._classroom.lesson, self._classroom.site_policy)
            done = self.tr("Written to {path}").format(path=path)
            self._background.in_thread(self, call, lambda _: self._status.setText(done))

        pick_new_file(self, self.tr("Lesson"), f"lesson{FILE.suffix}", write)


def _topics(case: Case) -> str:
    return " · ".join(words(TOPIC_LABELS[topic]) for topic in TOPICS if topic in case.ask)
