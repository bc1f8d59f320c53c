"""HTML to paper or to a PDF, off the window's thread."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import (
    QFont,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPdfWriter,
    QTextDocument,
)
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from multisense.gui.background import Background
from multisense.gui.kit.dialogs import pick_new_file
from multisense.gui.kit.theme import FONT_FAMILIES
from multisense.records.folder import new_file

_DOTS_PER_INCH = 96


def print_page(
    parent: QWidget, background: Background, html: str, name: str, then: Callable[[], object]
) -> None:
    """On the default printer. Where there is none, offers to save a PDF."""

    def done(printed: bool) -> None:
        if printed:
            then()
        else:
            save_page(parent, background, html, name, then)

    background.in_thread(parent, partial(_print, html), done)


def save_page(
    parent: QWidget, background: Background, html: str, name: str, then: Callable[[], object]
) -> None:
    def save(path: Path) -> None:
        background.in_thread(parent, partial(write_pdf, html, path), lambda _: then())

    pick_new_file(parent, "PDF", f"{name}.pdf", save)


def write_pdf(html: str, path: Path) -> None:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("MultiSense")
    writer.setResolution(_DOTS_PER_INCH)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    _lay_out(html, writer)
    with new_file(path) as file:
        file.write(buffer.data().data())


def _print(html: str) -> bool:
    default = QPrinterInfo.defaultPrinter()
    if default.isNull():
        return False
    printer = QPrinter(default)
    _lay_out(html, printer)
    return printer.printerState() != QPrinter.PrinterState.Error


def _lay_out(html: str, device: QPagedPaintDevice) -> None:
    device.setPageMargins(QMarginsF(16, 14, 16, 14), QPageLayout.Unit.Millimeter)
    document = QTextDocument()
    document.setDefaultFont(QFont(FONT_FAMILIES, 10))
    document.documentLayout().setPaintDevice(device)
    document.setHtml(html)
    document.setPageSize(QSizeF(device.width(), device.height()))
    document.print_(device)
