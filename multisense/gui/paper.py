"""Lays a printout out on paper or in a PDF. It needs no window."""

from datetime import date, datetime
from functools import cache
from pathlib import Path
from typing import Any

from PySide6.QtCore import (
    QBuffer,
    QCoreApplication,
    QLocale,
    QLoggingCategory,
    QMarginsF,
    QRectF,
    QSizeF,
    Qt,
    QUrl,
)
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QFont,
    QImage,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextDocument,
)
from PySide6.QtWidgets import QApplication

from multisense.gui.kit.language import day, moment
from multisense.gui.kit.theme import FONT_FAMILIES, load_fonts
from multisense.gui.page_breaks import Strip, pages
from multisense.gui.pictures import drawing
from multisense.records.folder import new_file
from multisense.records.letterhead import Paper
from multisense.report.page import PICTURE_SCHEME, Printout
from multisense.report.sheets.visit import WriteDate

_TEXT_PIXELS = 13
_MARGINS_MM = QMarginsF(8, 8, 8, 8)
_PICTURE_PIXELS = 480
# A page's width in pixels sets the size of its text.
_NARROWEST = 465
_USUAL_POINTS, _SMALLEST_POINTS = 9, 6.5
_PAGE_NUMBER_PIXELS = 22


class Document(QTextDocument):
    """Loads the project's pictures, and nothing else from anywhere."""

    def __init__(self, html: str, width: float = -1) -> None:
        super().__init__()
        font = QFont(FONT_FAMILIES)
        font.setPixelSize(_TEXT_PIXELS)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        self.setDefaultFont(font)
        self.setUseDesignMetrics(True)
        self.setDocumentMargin(2)
        self.setHtml(html)
        self.setTextWidth(width)

    def loadResource(self, kind: int, name: QUrl | str) -> Any:  # noqa: N802
        url = QUrl(name)
        return _image(url.path(), url.hasFragment()) if url.scheme() == PICTURE_SCHEME else None


def start_without_display() -> None:
    """Qt's fonts need an application object, which a command does not have."""
    if QCoreApplication.instance() is None:
        QLoggingCategory.setFilterRules("qt.text.font.db=false")
        QApplication(["MultiSense", "-platform", "offscreen"])
    load_fonts()


def date_writer(language: str) -> WriteDate:
    """A day comes with its weekday, which a family remembers better than a date."""

    def write(when: date) -> str:
        if isinstance(when, datetime):
            return moment(when, language)
        return f"{QLocale(language).dayName(when.isoweekday())} {day(when, language)}"

    return write


def write_pdf(printout: Printout, path: Path, paper: Paper = Paper.A4) -> None:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("MultiSense")
    lay_out(printout, writer, paper)
    with new_file(path) as file:
        file.write(buffer.data().data())


def lay_out(printout: Printout, device: QPagedPaintDevice, paper: Paper | None) -> None:
    """Without `paper`, on the size that the device has."""
    if paper:
        device.setPageSize(QPageSize(QPageSize.PageSizeId[paper]))
    device.setPageMargins(_MARGINS_MM, QPageLayout.Unit.Millimeter)
    body, foot = Document(printout.body), Document(printout.foot)
    area = device.pageLayout().paintRect(QPageLayout.Unit.Point).size()
    page = _fit_one_page(body, foot, area) if printout.one_page else None
    if page is None:
        page = _in_pixels(area, max(_NARROWEST, _width_for(_USUAL_POINTS, area)))
        body.setTextWidth(page.width())
        foot.setTextWidth(page.width())
        parts = pages(body, page.height() - foot.size().height() - _PAGE_NUMBER_PIXELS)
    else:
        parts = [[(0, body.size().height())]]
    foot_top = page.height() - foot.size().height()
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        painter.scale(device.width() / page.width(), device.width() / page.width())
        for number, strips in enumerate(parts, 1):
            if number > 1:
                device.newPage()
            _draw(painter, body, strips, 0)
            _draw(painter, foot, [(0, foot.size().height())], foot_top)
            if len(parts) > 1:
                painter.setFont(body.defaultFont())
                painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
                line = QRectF(0, foot_top - _PAGE_NUMBER_PIXELS, page.width(), _PAGE_NUMBER_PIXELS)
                painter.drawText(line, Qt.AlignmentFlag.AlignCenter, f"{number} / {len(parts)}")


def _fit_one_page(body: Document, foot: Document, area: QSizeF) -> QSizeF | None:
    """The page with the largest text that fits. None if that would be too small to read."""
    for width in range(_NARROWEST, _width_for(_SMALLEST_POINTS, area), 15):
        page = _in_pixels(area, width)
        body.setTextWidth(width)
        foot.setTextWidth(width)
        if body.size().height() + foot.size().height() <= page.height():
            return page
    return None


def _width_for(points: float, area: QSizeF) -> int:
    return int(area.width() * _TEXT_PIXELS / points)


def _in_pixels(area: QSizeF, width: int) -> QSizeF:
    return area * (width / area.width())


def _draw(painter: QPainter, document: Document, strips: list[Strip], at: float) -> None:
    context = QAbstractTextDocumentLayout.PaintContext()
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.Text, Qt.GlobalColor.black)  # Not the dark theme's.
    context.palette = palette
    for top, bottom in strips:
        if bottom > top:
            strip = QRectF(0, top, document.textWidth(), bottom - top)
            painter.save()
            painter.translate(0, at - top)
            painter.setClipRect(strip.adjusted(0, -1, 0, 1))  # With the whole of a row's border.
            context.clip = strip.adjusted(0, 1, 0, -1)
            document.documentLayout().draw(painter, context)
            painter.restore()
            at += bottom - top


@cache
def _image(name: str, mirrored: bool) -> QImage:
    image = QImage(_PICTURE_PIXELS, _PICTURE_PIXELS, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        drawing(name).render(painter, QRectF(image.rect().adjusted(8, 8, -8, -8)))
    return image.flipped(Qt.Orientation.Horizontal) if mirrored else image
