"""What a class looks at: a breathing child, drawn or on video, and a film, real or drawn."""

import time
from functools import cache
from string import Template

from PySide6.QtCore import QByteArray, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QHideEvent, QImage, QPainter, QPaintEvent, QShowEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from multisense.gui.kit.theme import LIGHT
from multisense.gui.pictures import drawing
from multisense.teaching.breathing import Breathing
from multisense.teaching.lesson import FOLDER
from multisense.teaching.video import Video

_FRAME_MS = 40


class _Fitted(QWidget):
    """As large as there is room for, in its own proportions."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMinimumSize(150, 90)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def draw(self, picture: QImage | QSvgRenderer) -> None:
        size = picture.size() if isinstance(picture, QImage) else picture.defaultSize()
        box = QRectF()
        box.setSize(QSizeF(size).scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio))
        box.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.fillRect(box, QColor(LIGHT.ground))  # The drawings have dark outlines.
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            if isinstance(picture, QImage):
                painter.drawImage(box, picture)
            else:
                picture.render(painter, box)


class ChildView(_Fitted):
    """It goes by the clock, so a slow laptop drops frames and keeps the rate."""

    def __init__(self, source: Breathing | Video) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Breathing"))
        self.source, self._started = source, time.monotonic()
        self._timer = QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self.update)

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._started

    def paintEvent(self, event: QPaintEvent) -> None:
        if isinstance(self.source, Video):
            self.draw(QImage.fromData(self.source.frame(self.seconds), "JPEG"))  # type: ignore[arg-type]
        else:
            self.draw(drawn_child(self.source, self.seconds))

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()


class FilmPicture(_Fitted):
    """A lesson's film, or without one a drawing, which has a white patch if it is `positive`."""

    def __init__(self, film: bytes | None, positive: bool) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Chest X-ray"))
        self._picture: QImage | QSvgRenderer = (
            QImage.fromData(film, "PNG")  # type: ignore[arg-type]
            if film
            else _drawing("film", patch=float(positive))
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        self.draw(self._picture)


class SignPicture(_Fitted):
    def __init__(self, picture: str) -> None:
        super().__init__("")
        self._picture = drawing(picture)
        self.setMaximumHeight(260)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.draw(self._picture)


def drawn_child(breathing: Breathing, seconds: float) -> QSvgRenderer:
    """With indrawing, the lower chest sinks while the upper chest and the belly rise."""
    full, wriggle = breathing.fullness(seconds), breathing.wriggle(seconds)
    sunk = full if breathing.indrawing else 0
    rib = 114 - 15 * full + 32 * sunk
    return _drawing(
        "child",
        shoulder=119 - 4 * full,
        chest=115 - 9 * full,
        breast=111 - 12 * full,
        nipple=124 - 9 * full,
        rib_top=113 - 14 * full + 17 * sunk,
        rib=rib,
        groove=rib + 4,
        belly_top=114 - 16 * full + 19 * sunk,
        belly=113 - 21 * full,
        navel=123 - 16 * full,
        shadow=0.8 * sunk,
        lift=-3 * abs(wriggle),
        head=6 * wriggle,
        arm=-16 * wriggle,
        leg=-14 * abs(wriggle),
        far_leg=10 * wriggle,
    )


def _drawing(name: str, **numbers: float) -> QSvgRenderer:
    text = _template(name).substitute({key: f"{value:.2f}" for key, value in numbers.items()})
    return QSvgRenderer(QByteArray(text.encode()))


@cache
def _template(name: str) -> Template:
    return Template((FOLDER / f"{name}.svg").read_text(encoding="utf-8"))
