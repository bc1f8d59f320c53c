"""The drawings of signs and care in `assets/pictures`, by name.

They are never mirrored for a right-to-left language: they hold no writing, and should match the
wall chart. They keep their colours in the dark theme, on a pale tile, because a face or a pale
palm drawn in negative says something else.
"""

import math
import re
from functools import cache, lru_cache

from PySide6.QtCore import QByteArray, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent, QPixmap, QShowEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from multisense.gui.kit.theme import DARK, colours
from multisense.report.pictures import FOLDER, has_picture

_NUMBER = re.compile(r"(-?\d+\.?\d*)")
_BREATH_MS = 2400
_TILE_IN_THE_DARK = "#dfe7ea"


class Picture(QWidget):
    """A picture `size` pixels high. One that is not known takes the same room, and stays blank.

    With `moving`, a picture that has an animation plays it while it is on screen, and may be wider.
    """

    def __init__(self, name: str | None, size: int = 56, *, moving: bool = False) -> None:
        super().__init__()
        self._name = name or ""
        self.animation = QVariantAnimation(self) if moving and is_animated(name) else None
        self.setFixedSize(size, size)
        if self.animation:
            self.animation.setStartValue(0.0)
            self.animation.setEndValue(2 * math.pi)
            self.animation.setDuration(_BREATH_MS)
            self.animation.setLoopCount(-1)
            self.animation.valueChanged.connect(lambda _: self.update())
            shape = frame(self._name, 0).defaultSize()
            self.setFixedWidth(size * shape.width() // shape.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.animation:
                breath = (1 - math.cos(self.animation.currentValue())) / 2
                _draw_on_tile(painter, frame(self._name, breath), self.size(), colours() is DARK)
            else:
                painter.drawPixmap(0, 0, pixmap(self._name, self.height(), self.devicePixelRatio()))

    def showEvent(self, event: QShowEvent) -> None:
        if self.animation:
            self.animation.start()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.animation:
            self.animation.stop()


def is_animated(name: str | None) -> bool:
    return has_picture(name) and (FOLDER / "moving" / f"{name}.in.svg").is_file()


def pixmap(name: str | None, size: int = 56, ratio: float = 2) -> QPixmap:
    """The still picture for the present theme, `size` square. Transparent if it is not known."""
    return _pixmap(name, size, ratio, colours() is DARK)


def drawing(name: str) -> QSvgRenderer:
    return QSvgRenderer(str(FOLDER / f"{name}.svg"))


def frame(name: str, breath: float) -> QSvgRenderer:
    """The animation between breathed out (0) and in (1).

    Qt cannot animate an outline, so the two ends are drawings that differ only in their numbers.
    """
    parts = (
        out if out == full else f"{float(out) + (float(full) - float(out)) * breath:.2f}"
        for out, full in zip(_parts(f"{name}.out"), _parts(f"{name}.in"), strict=True)
    )
    return QSvgRenderer(QByteArray("".join(parts).encode()))


@cache
def _parts(name: str) -> list[str]:
    return _NUMBER.split((FOLDER / "moving" / f"{name}.svg").read_text(encoding="utf-8"))


@lru_cache(maxsize=256)
def _pixmap(name: str | None, size: int, ratio: float, dark: bool) -> QPixmap:
    result = QPixmap(QSize(size, size) * ratio)
    result.setDevicePixelRatio(ratio)
    result.fill(Qt.GlobalColor.transparent)
    if name and has_picture(name):
        with QPainter(result) as painter:
            _draw_on_tile(painter, drawing(name), QSize(size, size), dark)
    return result


def _draw_on_tile(painter: QPainter, svg: QSvgRenderer, size: QSize, dark: bool) -> None:
    tile, edge = QRectF(0, 0, size.width(), size.height()), size.height() / 25
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if dark:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(_TILE_IN_THE_DARK))
        painter.drawRoundedRect(tile, 2.5 * edge, 2.5 * edge)
    svg.render(painter, tile.adjusted(edge, edge, -edge, -edge))
