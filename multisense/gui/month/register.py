"""Importing a register: the file, what each column is, a preview, and the import."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QVBoxLayout, QWidget

from multisense.clinic import register
from multisense.clinic.register import Imported, Preview, Row
from multisense.clinical.bands import Action, Band
from multisense.errors import MultiSenseError
from multisense.gui.admin.store_job import run_job
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Button, Menu, Notice, Text, labelled, tick_box
from multisense.gui.kit.dialogs import Form, pick_file
from multisense.gui.kit.language import capitalised, current_language, day, words
from multisense.gui.kit.layout import STRETCH, card, column, refill, row, scrolling
from multisense.gui.kit.table import Columns, Table
from multisense.gui.kit.theme import colours
from multisense.intake.entries import Entry
from multisense.intake.layout import Layout
from multisense.records.events import Course, Diagnosis
from multisense.report.template import describe_age
from multisense.tables.sheets import is_workbook

_CODE_PAGES = {
    "windows-1252": "Français, Español, Português",
    "windows-1256": "العربية",
    "windows-1251": "Русский",
    "windows-1250": "Polski, Čeština",
    "windows-1254": "Türkçe",
    "windows-1258": "Tiếng Việt",
    "mac-roman": "Macintosh",
    "cp850": "MS-DOS",
}
_MOST_NAMED = 8


class _FieldMenu(Menu):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling down the columns must not change what they are.


class RegisterTab(QWidget):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._context, self._store = context, context.store
        self._body = column(gap=8)
        self.setLayout(self._body)
        self._start()

    def open_file(self, path: Path, encoding: str | None = None) -> None:
        def failed(error: MultiSenseError) -> None:
            self._start()
            self._body.insertWidget(1, Notice(words(error), band=Band.URGENT))
            if not is_workbook(path):
                self._body.insertLayout(2, row(self._encodings(path, encoding), STRETCH))

        protocol = self._context.policy.protocol
        survey = partial(register.open_register, self._store, path, protocol, encoding)
        self._context.in_store(self, survey, self._show_columns, failed)

    def _start(self) -> None:
        title = self.tr("Choose a file")
        pick = partial(pick_file, self, title, "*.xlsx *.csv *.tsv", self.open_file)
        how = self.tr(
            "A spreadsheet with a row for each visit. You say what its columns are, and see "
            "the visits before they are saved. Importing it again adds nothing twice."
        )
        heading = Text(self.tr("Enter a paper register"), "heading")
        choose = row(Button(title, pick, "primary", "open"), STRETCH)
        refill(self._body, card(heading, Text(how), choose), STRETCH)

    def _encodings(self, path: Path, encoding: str | None) -> QVBoxLayout:
        options = {None: self.tr("Automatic")} | {e: f"{e} · {s}" for e, s in _CODE_PAGES.items()}
        menu = Menu(self.tr("If the letters look wrong"), options, encoding)
        menu.changed.connect(partial(self.open_file, path))
        return labelled(menu)

    def _show_columns(self, layout: Layout) -> None:
        self._layout, grid = layout, QGridLayout()
        labels = register.field_labels(self._context.policy.protocol)
        options = {None: self.tr("Choose…"), "": self.tr("Do not read")}
        options |= {name: capitalised(label) for name, label in labels.items()}
        for place, each in enumerate(layout.columns):
            if each.heading:
                menu = _FieldMenu(each.heading, options, each.field)
                menu.setSizeAdjustPolicy(
                    QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
                )
                menu.setMinimumWidth(270)
                menu.changed.connect(partial(self._choose, place, menu))
                self._choose(place, menu, each.field)
                examples = " · ".join(example[:24] for example in each.examples)
                grid.addWidget(Text(each.heading[:80], "strong"), place, 0)
                grid.addWidget(Text(examples, "muted"), place, 1)
                grid.addWidget(menu, place, 2)
        grid.setColumnStretch(0, 2)
        grid.setColumnStretch(1, 3)
        orders = {
            None: self.tr("Automatic"),
            "day-first": "28/11/2026",
            "month-first": "11/28/2026",
        }
        self._order = Menu(self.tr("Dates are written as"), orders)
        below = [labelled(self._order)]
        if not is_workbook(layout.path):
            below.append(self._encodings(layout.path, layout.encoding))
        assumed = self.tr("Check that the names are spelt with the right letters.")
        buttons = row(
            Button(self.tr("Cancel"), self._start),
            Button(self.tr("Preview"), self._preview, "primary"),
            gap=8,
        )
        refill(
            self._body,
            Text(
                self.tr("What does each column of {file} hold?").format(file=layout.path.name),
                "heading",
            ),
            Notice(assumed if layout.encoding_assumed else "", band=Band.MODERATE),
            (scrolling(column(card(grid), STRETCH)), 1),
            row(*below, STRETCH, column(STRETCH, buttons), gap=8),
        )

    def _choose(self, place: int, menu: Menu, field: str | None) -> None:
        self._layout = self._layout.choosing(place, field)
        menu.setStyleSheet(
            f"QComboBox {{ border: 2px solid {colours().high} }}" if field is None else ""
        )

    def _preview(self) -> None:
        look = partial(
            register.preview, self._store, self._layout, self._context.policy, self._order.value
        )
        run_job(self, self._context, self.tr("Preview"), look, self._show_preview)

    def _show_preview(self, shown: Preview) -> None:
        def read(part: Callable[[Entry], str | None]) -> Callable[[Row], str | None]:
            return lambda row: part(row.entry) if row.entry else None

        columns: Columns = {
            "#": lambda row: row.line,
            self.tr("Date"): self._date_or_fault,
            self.tr("Patient"): read(lambda entry: entry.name),
            self.tr("Age"): read(lambda entry: words(describe_age(entry.answers.age_months))),
            self.tr("Village"): lambda row: row.village,
            self.tr("Worker"): read(lambda entry: entry.labels.get("worker")),
            self.tr("Outcome"): read(_outcome),
            self.tr("Result"): self._result,
        }
        table = Table(self.tr("Preview"), columns, "", wide=())
        table.show_rows(sorted(shown.rows, key=lambda row: not row.fault))
        table.setColumnWidth(1, table.fontMetrics().horizontalAdvance(day(date(2026, 11, 28))) + 40)
        table.resizeColumnToContents(len(columns) - 1)
        for place in range(shown.faulty):
            table.setSpan(place, 1, 1, len(columns) - 2)  # The result lies out of sight.
            table.setRowHeight(place, 3 * table.fontMetrics().lineSpacing())
        table.setWordWrap(True)
        table.opened.connect(lambda row: row.fault and Form(self, f"# {row.line}", Text(row.fault)))
        known = len(shown.rows) - shown.new - shown.faulty
        told = [self._counts(Imported(shown.new, known, shown.faulty))]
        for text, names in (
            (self.tr("New villages: {names}."), shown.new_villages),
            (self.tr("New workers: {names}."), shown.new_workers),
        ):
            if names:
                more = ["…"] * (len(names) > _MOST_NAMED)
                told.append(text.format(names=", ".join(names[:_MOST_NAMED] + more)))
        close = tick_box(self.tr("Close checks that were due over two weeks ago"), ticked=True)
        go = Button(self.tr("Import"), lambda: self._import(shown, close.isChecked()), "primary")
        go.setEnabled(shown.faulty < len(shown.rows))
        back = Button(self.tr("Back"), partial(self._show_columns, self._layout))
        notice = Notice(" ".join(told), band=Band.MODERATE if shown.faulty else None)
        refill(self._body, notice, (table, 1), row(close, STRETCH, back, go, gap=8))

    def _counts(self, rows: Imported) -> str:
        text = self.tr(
            "New visits: {new}. Here already: {known}. With a fault, left out: {faulty}."
        )
        return text.format(new=rows.new, known=rows.known, faulty=rows.left_out)

    def _date_or_fault(self, row: Row) -> str | None:
        if row.fault:
            urgent = [words(row.action.label)] if row.action is Action.REFER_NOW else []
            return " · ".join([*urgent, words(row.fault)])
        return day(row.entry.visit_date) if row.entry and row.entry.visit_date else None

    def _result(self, row: Row) -> str:
        if row.saved:
            return self.tr("Here already")
        action = [row.action.label] if row.action else []
        return " · ".join(map(words, [*row.classes[:1], *action]))

    def _import(self, shown: Preview, close_stale: bool) -> None:
        policy = self._context.policy
        job = partial(
            register.import_register,
            self._store,
            self._layout,
            shown,
            policy,
            current_language(),
            close_stale=close_stale,
        )

        def done(imported: Imported) -> str:
            self._start()
            return self._counts(imported)

        run_job(
            self, self._context, self.tr("Import"), lambda progress: job(progress=progress), done
        )


def _outcome(entry: Entry) -> str:
    told = (entry.diagnosis and Diagnosis(entry.diagnosis), entry.course and Course(entry.course))
    return ", ".join(words(each.label) for each in told if each)
