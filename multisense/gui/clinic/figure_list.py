"""The screenings behind a figure."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from multisense.clinic.supervision import Part
from multisense.gui.clinic.record_list import PagedTable, record_columns
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Button, Choice, Text
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import PAGE_MARGIN, STRETCH, column, row
from multisense.records.figures import Figure
from multisense.records.search import Filter


def open_records(
    context: PageContext, title: str, wanted: Filter, parts: Sequence[Part] = ()
) -> None:
    """`parts` are offered beside `wanted`, which is one of them."""
    context.page_wanted.emit(FigureList(context, title, wanted, parts))


class FigureList(QWidget):
    def __init__(
        self, context: PageContext, title: str, wanted: Filter, parts: Sequence[Part]
    ) -> None:
        super().__init__()
        self._context = context
        columns = record_columns()
        if wanted.figure is Figure.BREATHS_COUNTED:
            columns[self.tr("Breaths a minute")] = lambda record: (
                f"{record.screening.assessment.answers.breaths_per_minute or 0:g}"
            )
        self.table = PagedTable(context, title, columns, self.tr("No screenings in this period."))
        self.table.opened.connect(lambda record: context.record_wanted.emit(record.id))
        count, found = Text(role="muted", wrap=False), self.tr("Found: {count}")
        self.table.counted.connect(lambda total: count.setText(found.format(count=total)))
        options = {part.records: words(part.label) for part in parts} or {wanted: ""}
        self.part = Choice(self.tr("Records"), options, required=True)
        self.part.show_value(wanted)
        self.part.changed.connect(self.refresh)
        back = Button(self.tr("Back"), context.back_wanted.emit)
        self.setLayout(
            column(
                row(back, (Text(title, "heading"), 1), count),
                row(self.part, STRETCH),
                (self.table, 1),
                gap=8,
                margin=PAGE_MARGIN,
            )
        )
        self.part.setHidden(len(options) < 2)
        self.setFocusProxy(self.table)

    def refresh(self) -> None:
        wanted, find = self.part.value, self._context.store.search.find
        self.table.show_pages(lambda offset: find(wanted, offset))
