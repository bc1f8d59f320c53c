"""A printout to the printer or to a PDF, off the window's thread."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtPrintSupport import QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from multisense.gui.background import Background
from multisense.gui.context import PageContext
from multisense.gui.kit.dialogs import pick_new_file
from multisense.gui.paper import date_writer, lay_out, write_pdf
from multisense.records.letterhead import Paper, letterhead
from multisense.records.record import Record
from multisense.records.sheets import Sheet, printout
from multisense.report.page import Printout


def print_sheet(
    parent: QWidget,
    context: PageContext,
    record: Record,
    sheet: Sheet,
    language: str,
    then: Callable[[], object],
    *,
    as_pdf: bool = False,
) -> None:
    """On the site's paper. The audit trail notes it, once it is out."""
    store = context.store

    def prepare() -> tuple[Printout, Paper]:
        page = printout(store, record, sheet, language, date_writer(language))
        return page, letterhead(store).paper

    def note() -> None:
        context.in_store(context, partial(store.screenings.note_printed, record.id))
        then()

    def put_out(prepared: tuple[Printout, Paper]) -> None:
        page, paper = prepared
        output = save_page if as_pdf else print_page
        output(parent, context.background, page, f"{sheet}-{record.id[:8]}", note, paper)

    context.in_store(parent, prepare, put_out)


def print_page(
    parent: QWidget,
    background: Background,
    page: Printout,
    name: str,
    then: Callable[[], object] = lambda: None,
    paper: Paper | None = None,
) -> None:
    """On the default printer, by default on its own paper. Without one, offers to save a PDF."""

    def done(printed: bool) -> None:
        if printed:
            then()
        else:
            save_page(parent, background, page, name, then, paper)

    background.in_thread(parent, partial(_print, page, paper), done)


def save_page(
    parent: QWidget,
    background: Background,
    page: Printout,
    name: str,
    then: Callable[[], object] = lambda: None,
    paper: Paper | None = None,
) -> None:
    def save(path: Path) -> None:
        write = partial(write_pdf, page, path, paper or Paper.A4)
        background.in_thread(parent, write, lambda _: then())

    pick_new_file(parent, "PDF", f"{name}.pdf", save)


def _print(page: Printout, paper: Paper | None) -> bool:
    default = QPrinterInfo.defaultPrinter()
    if default.isNull():
        return False
    printer = QPrinter(default, QPrinter.PrinterMode.HighResolution)
    lay_out(page, printer, paper)
    return printer.printerState() != QPrinter.PrinterState.Error
