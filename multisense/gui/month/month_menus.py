"""The choice of a month, and of the site's calendar."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Menu
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import row
from multisense.gui.monthly_sheet import month_name
from multisense.records.calendars import Calendar, Month


class MonthMenus(QWidget):
    """Starts on the month that has just ended."""

    changed = Signal()

    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._context = context
        self.month = Menu(self.tr("Month"), {})
        self.month.setMinimumWidth(180)
        self.calendar = Menu(self.tr("Calendar"), {each: words(each.label) for each in Calendar})
        self.month.changed.connect(self.changed)
        self.calendar.changed.connect(self._use)
        self.setLayout(row(self.month, self.calendar, gap=8))

    def refresh(self) -> None:
        self._context.in_store(self, self._context.store.calendar.months, self._offer)

    def _use(self, calendar: Calendar) -> None:
        self._context.in_store(self, lambda: self._context.store.calendar.use(calendar))
        self.refresh()

    def _offer(self, months: list[Month]) -> None:
        chosen = self.month.value if self.month.value in months else months[:2][-1]
        self.month.offer({month: month_name(month) for month in months}, chosen)
        self.calendar.show_value(chosen.calendar)
        self.changed.emit()
