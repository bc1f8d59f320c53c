"""Stacked bars over time. A press on a bar's part, or on its figure, asks for those records."""

from collections.abc import Iterator

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from multisense.clinic.supervision import Line, Part
from multisense.clinical.bands import Band
from multisense.gui.kit.language import words
from multisense.gui.kit.theme import colours

_BANDS = dict(zip(Band, ("#4ba36e", "#e3b52d", "#e8762c", "#c62833"), strict=True))
_REST = "#a9b7bd"
_TEXT_LINE = 18
_THINNEST = 4
"""Pixels, so that one death among a thousand visits can be seen and pressed."""


class Bar(Struct, frozen=True):
    line: Line
    name: str
    year: str
    figure: str
    parts: list[Part]
    """The whole, then what it is made of, if anything."""


def fill(part: Part) -> str:
    if part.records.bands:
        return _BANDS[part.records.bands[0]]
    return _REST if part.records.but_not else colours().accent


class FigureChart(QWidget):
    opened = Signal(object, int)
    """With the bar's line, and the place among its parts."""

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumHeight(110)
        self.setMouseTracking(True)
        self.bars: list[Bar] = []

    def show_bars(self, bars: list[Bar]) -> None:
        self.bars = bars
        self.update()

    def areas(self, position: int) -> Iterator[tuple[int, QRectF]]:
        """Each part's place and rectangle, from the ground up. Last is the figure's, as place 0."""
        step, parts = self.width() / len(self.bars), self.bars[position].parts
        x = step * (len(self.bars) - 1 - position if self.isRightToLeft() else position)
        top = self.height() - 2.0 * _TEXT_LINE
        room = top - _TEXT_LINE - _THINNEST * (len(parts) - 1)
        unit = room / max(1, *(bar.parts[0].count for bar in self.bars))
        for place, part in list(enumerate(parts))[len(parts) > 1 :]:
            if part.count:
                top -= (height := max(part.count * unit, _THINNEST))
                yield place, QRectF(x + step * 0.16, top, step * 0.68, height)
        yield 0, QRectF(x, top - _TEXT_LINE, step, _TEXT_LINE)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            font = self.font()
            font.setPixelSize(12)
            painter.setFont(font)
            ground, centre = self.height() - 2 * _TEXT_LINE, Qt.AlignmentFlag.AlignCenter
            painter.setPen(QColor(colours().line))
            painter.drawLine(0, ground, self.width(), ground)
            for position, bar in enumerate(self.bars):
                *blocks, (_, above) = self.areas(position)
                for place, area in blocks:
                    painter.fillRect(area.adjusted(0, 1, 0, 0), QColor(fill(bar.parts[place])))
                painter.setPen(QColor(colours().text))
                painter.drawText(above, centre, bar.figure)
                painter.setPen(QColor(colours().muted))
                below = QRectF(above.left(), ground, above.width(), _TEXT_LINE)
                name = painter.fontMetrics().elidedText(
                    bar.name, Qt.TextElideMode.ElideRight, int(below.width())
                )
                painter.drawText(below, centre, name)
                if not position or self.bars[position - 1].year != bar.year:
                    painter.drawText(below.translated(0, _TEXT_LINE - 2), centre, bar.year)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        found, shape = self._at(event.position()), Qt.CursorShape
        self.setCursor(shape.PointingHandCursor if found else shape.ArrowCursor)
        part = found and found[0].parts[found[1]]
        self.setToolTip(f"{words(part.label)}  {part.count}" if part else "")

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if found := self._at(event.position()):
            self.opened.emit(found[0].line, found[1])

    def _at(self, point: QPointF) -> tuple[Bar, int] | None:
        for position, bar in enumerate(self.bars):
            for place, area in self.areas(position):
                if area.contains(point):
                    return bar, place
        return None
