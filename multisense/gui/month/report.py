"""The monthly report: its main figures, and the page to print and sign."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from multisense.clinic.monthly_report import MonthlyReport, days_of, monthly_report
from multisense.clinic.supervision import INDICATORS, Indicator, Line
from multisense.clinical.bands import Band
from multisense.gui.clinic.figure_list import open_records
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Button, Notice
from multisense.gui.kit.language import current_language, words
from multisense.gui.kit.layout import STRETCH, column, row
from multisense.gui.kit.table import Columns, Table
from multisense.gui.month.month_menus import MonthMenus
from multisense.gui.monthly_sheet import month_name, monthly_sheet
from multisense.gui.printing import print_page, save_page
from multisense.records.letterhead import Paper
from multisense.records.roles import Permission


class ReportTab(QWidget):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._context = context
        self._lines: list[Line] = []
        self.menus, self._cautions = MonthMenus(context), Notice(band=Band.MODERATE)
        self.menus.changed.connect(lambda: self._make(self._show))
        columns: Columns = {
            "": lambda each: words(each.label),
            self.tr("This month"): lambda each: words(each.text(self._lines[0].counts)),
            self.tr("The month before"): lambda each: words(each.text(self._lines[1].counts)),
        }
        self.table = Table(self.tr("Monthly report"), columns, "", wide=(0, 1, 2))
        self.table.opened.connect(self._open)
        save = Button(self.tr("Save as PDF"), partial(self._put_out, save_page))
        out = Button(self.tr("Print"), partial(self._put_out, print_page), "primary", "print")
        self.setLayout(
            column(
                row(self.menus, STRETCH, save, out, gap=8), self._cautions, (self.table, 1), gap=8
            )
        )
        self.refresh()

    def refresh(self) -> None:
        self.menus.refresh()

    def _make(self, then: Callable[[MonthlyReport], object]) -> None:
        if month := self.menus.month.value:
            self._context.in_store(self, partial(monthly_report, self._context.store, month), then)

    def _show(self, report: MonthlyReport) -> None:
        months = {report.month: report.figures.total, report.month.plus(-1): report.month_before}
        self._lines = [Line(month, counts, days_of(month)) for month, counts in months.items()]
        self._cautions.tell(" ".join(map(words, report.cautions)))
        self.table.show_rows(INDICATORS)

    def _open(self, indicator: Indicator) -> None:
        before = self.table.currentIndex().column() == 2
        parts, month = indicator.parts(self._lines[before]), self.menus.month.value.plus(-before)
        title = f"{words(indicator.label)} · {month_name(month)}"
        open_records(self._context, title, parts[0].records, parts)

    def _put_out(self, output: Callable[..., None]) -> None:
        context = self._context
        note = partial(context.store.session.audit_export, Permission.EXPORT, "monthly report")

        def put_out(report: MonthlyReport) -> None:
            page, name = monthly_sheet(report, current_language()), f"report-{report.month.name}"
            output(
                self,
                context.background,
                page,
                name,
                partial(context.in_store, context, note),
                Paper.A4,
            )

        self._make(put_out)
