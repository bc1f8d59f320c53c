"""A recording's spectrogram, with the coughs marked, and its playback."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QHideEvent, QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from multisense.errors import MultiSenseError
from multisense.gui.background import Background
from multisense.gui.evidence import previews
from multisense.gui.evidence.film_view import indexed_image
from multisense.gui.kit.controls import Button, Text
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import column, row

if TYPE_CHECKING:
    from multisense.media.microphone import Player

_PALETTE = [
    QColor.fromRgbF(0.03 + 0.97 * v**3.5, 0.09 + 0.9 * v**1.6, 0.12 + 0.75 * v).rgb()
    for v in (level / 255 for level in range(256))
]


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


class _Spectrogram(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumHeight(70)
        self.image = QImage()
        self.seconds = 0.0
        self.marks: Sequence[Sequence[float]] = ()
        self.position_s: float | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(_PALETTE[0]))
            if not self.seconds:
                return
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(self.rect(), self.image)
            per_second = self.width() / self.seconds
            painter.setPen(QPen(QColor("#ffd45e"), 2))
            for number, (start, end) in enumerate(self.marks, 1):
                box = QRectF(start * per_second, 1, (end - start) * per_second, self.height() - 2)
                painter.drawRect(box)
                painter.drawText(box, Qt.AlignmentFlag.AlignHCenter, str(number))
            if self.position_s is not None:
                x = round(self.position_s * per_second)
                painter.fillRect(x, 0, 2, self.height(), QColor("white"))


class SoundView(QWidget):
    def __init__(self, background: Background) -> None:
        super().__init__()
        self._background = background
        self.preview = previews.sound
        self._data: bytes | None = None
        self._player: Player | None = None
        self.spectrogram = _Spectrogram()
        self.spectrogram.setAccessibleName(self.tr("Spectrogram"))
        self.play = Button(self.tr("Play"), self._toggle, sign="play")
        self._caption = Text(role="muted")
        self._timer = QTimer(self, interval=50)
        self._timer.timeout.connect(self._follow)
        self.setLayout(column((self.spectrogram, 1), row(self.play, (self._caption, 1)), gap=8))

    def show_sound(self, data: bytes, marks: Sequence[Sequence[float]] = ()) -> None:
        self.spectrogram.marks = marks
        if data is not self._data:
            self._stop()
            self._data, self.spectrogram.seconds = data, 0
            self._caption.clear()
            self._background.in_worker(
                self,
                self.preview,
                data,
                lane="previews",
                then=lambda preview: self._show_preview(*preview) if self._data is data else None,
                failed=lambda _: None,  # The signal's refusal gives the reason.
            )
        self.spectrogram.update()

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop()

    def _show_preview(self, pixels: previews.Pixels, seconds: float) -> None:
        self.spectrogram.image, self.spectrogram.seconds = indexed_image(pixels, _PALETTE), seconds
        self._caption.setText(clock(round(seconds)))
        self.spectrogram.update()

    def _toggle(self) -> None:
        if self._player:
            self._stop()
        elif data := self._data:
            self.play.setEnabled(False)
            self._background.in_thread(
                self, lambda: _start_playing(data), self._playing, self._failed
            )

    def _playing(self, player: "Player") -> None:
        self._player = player
        self.play.setEnabled(True)
        self.play.relabel(self.tr("Stop"), "stop")
        self._timer.start()

    def _failed(self, error: MultiSenseError) -> None:
        self.play.setEnabled(True)
        self._caption.setText(words(error))

    def _follow(self) -> None:
        if self._player and self._player.playing and self.isVisible():
            self.spectrogram.position_s = self._player.position_s
            self.spectrogram.update()
        else:
            self._stop()

    def _stop(self) -> None:
        if self._player:
            self._background.in_thread(self, self._player.stop)
        self._player = self.spectrogram.position_s = None
        self._timer.stop()
        self.play.relabel(self.tr("Play"), "play")
        self.spectrogram.update()


def _start_playing(data: bytes) -> "Player":
    from multisense.media import audio
    from multisense.media.microphone import Player

    player = Player()
    player.play(audio.decode(data, longest_s=previews.LONGEST_SOUND_S))
    return player
