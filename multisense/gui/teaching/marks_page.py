"""The marks by trainee, what the class got wrong most, and the way to and from a stick."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from multisense.clinical.bands import Band
from multisense.gui.background import Background
from multisense.gui.kit.controls import Button, Notice, Text
from multisense.gui.kit.dialogs import confirm, pick_folder
from multisense.gui.kit.language import current_language, day, words
from multisense.gui.kit.layout import STRETCH, column, row
from multisense.gui.kit.table import Table
from multisense.gui.printing import print_page
from multisense.message import Message
from multisense.teaching import mark_sheet, marks

_MOST_FAULTS = 3


class MarksPage(QWidget):
    def __init__(self, background: Background) -> None:
        super().__init__()
        self._background, self._attempts = background, frozenset[marks.Attempt]()
        none = self.tr("There are no marks yet.")
        self.trainees = _table(mark_sheet.TRAINEE_HEADINGS, none, (0,))
        self.mistakes = _table(mark_sheet.MISTAKE_HEADINGS, "", (0,))
        self._news, self._faults = Notice(), Notice(band=Band.HIGH)
        gather, copy = self.tr("Gather from a USB stick"), self.tr("Copy to a USB stick")
        self._with_marks = (
            Button(copy, partial(pick_folder, self, copy, self._hand_in)),
            Button(self.tr("Delete the marks"), self._ask_to_clear, "danger"),
            Button(self.tr("Print"), self._print, "primary", "print"),
        )
        hand_in, clear, put_out = self._with_marks
        take = Button(gather, partial(pick_folder, self, gather, self._gather), sign="folder")
        top = row(take, hand_in, STRETCH, clear, put_out, gap=6)
        title = Text(mark_sheet.MISTAKES_TITLE, "heading")
        self.setLayout(
            column(
                top, self._news, self._faults, (self.trainees, 1), title, (self.mistakes, 1), gap=6
            )
        )

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._news.tell("")
            self._read()

    def _read(self, faults: tuple[Message, ...] = ()) -> None:
        self._background.in_thread(self, marks.kept, partial(self._show, faults))

    def _show(self, faults: tuple[Message, ...], kept: marks.Reading) -> None:
        self._attempts, faults = kept.attempts, faults + kept.faults
        self.trainees.show_rows([each.row() for each in mark_sheet.trainees(kept.attempts)])
        self.mistakes.show_rows([each.row() for each in mark_sheet.mistakes(kept.attempts)])
        more = " …" if faults[_MOST_FAULTS:] else ""
        self._faults.tell(" ".join(map(words, faults[:_MOST_FAULTS])) + more)
        for button in self._with_marks:
            button.setEnabled(bool(kept.attempts or kept.faults))

    def _gather(self, folder: Path) -> None:
        def gathered(found: marks.Reading) -> None:
            self._news.tell(self.tr("New results: {count}").format(count=len(found.attempts)))
            self._read(found.faults)

        self._background.in_thread(self, partial(marks.gather, folder), gathered)

    def _hand_in(self, folder: Path) -> None:
        text = self.tr("Written to {path}")
        write = partial(marks.hand_in, folder)
        self._background.in_thread(
            self, write, lambda path: self._news.tell(text.format(path=path))
        )

    def _ask_to_clear(self) -> None:
        def clear() -> None:
            self._background.in_thread(self, marks.clear, lambda _: self._read())

        verb = self.tr("Delete the marks")
        confirm(
            self,
            verb,
            self.tr("Every trainee's marks on this laptop will be deleted."),
            verb,
            clear,
        )

    def _print(self) -> None:
        page = mark_sheet.printout(
            self._attempts, current_language(), day(datetime.now().astimezone())
        )
        print_page(self, self._background, page, "marks")


def _table(headings: Sequence[Message], empty: str, wide: Sequence[int]) -> Table:
    def cell(place: int, line: mark_sheet.Row) -> str:
        return part if isinstance(part := line[place], str) else words(part)

    columns = {words(heading): partial(cell, place) for place, heading in enumerate(headings)}
    return Table(words(headings[0]), dict(columns), empty, wide)
