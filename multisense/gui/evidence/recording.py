"""The record button, the choice of microphone, and the live level and waveform."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from multisense.errors import MultiSenseError
from multisense.gui.background import Background
from multisense.gui.evidence.sound_view import clock
from multisense.gui.kit.controls import Button, Menu, ProgressBar, Text, remark
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import column, holder, row
from multisense.gui.kit.theme import colours
from multisense.gui.preferences import preference, set_preference

if TYPE_CHECKING:
    from multisense.media.microphone import Recorder


class _Waveform(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(90)
        self.levels: deque[float] = deque(maxlen=200)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().accent_ground))
            step = self.width() / 200
            for position, level in enumerate(self.levels):
                height = max(level * self.height(), 2)
                bar = QRectF(position * step, (self.height() - height) / 2, step * 0.7, height)
                painter.fillRect(bar, QColor(colours().accent))


class RecordingBar(QWidget):
    started = Signal(int)
    """With the microphone's sample rate."""
    heard = Signal(object)
    stopping = Signal()
    recorded = Signal(object)
    """The FLAC bytes, or the error that left none."""

    def __init__(self, background: Background, longest_s: float, *beside: QWidget) -> None:
        super().__init__()
        self._background, self._longest_s = background, longest_s
        self._recorder: Recorder | None = None
        self.is_stopping = False
        self.button = Button(self.tr("Start recording"), self._toggle, sign="microphone")
        self._devices = Menu(self.tr("Microphone"), {"": self.tr("Default microphone")})
        self._devices.setMinimumContentsLength(8)
        self._devices.setSizeAdjustPolicy(
            Menu.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._devices.changed.connect(lambda name: set_preference("microphone", name))
        self._waveform, self._level = _Waveform(), ProgressBar(self.tr("Sound level"))
        self._time = Text(role="strong", wrap=False)
        self._live = holder(column(self._waveform, row(self._time, (self._level, 1)), gap=6))
        self._live.hide()
        self.problem = remark()
        self._beside = (*beside, self._devices)
        self._timer = QTimer(self, interval=50)
        self._timer.timeout.connect(self._poll)
        self.setLayout(
            column(row(self.button, *beside, (self._devices, 1)), self._live, self.problem)
        )

    @property
    def is_recording(self) -> bool:
        return self._recorder is not None

    def offer_retake(self, retake: bool) -> None:
        if not self.is_recording:
            text = self.tr("Record again") if retake else self.tr("Start recording")
            self.button.relabel(text, "microphone")

    def showEvent(self, event: QShowEvent) -> None:
        if not self.is_recording:
            self._background.in_thread(self, _microphones, self._list_devices, lambda _: None)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.stop()

    def stop(self) -> None:
        if recorder := self._recorder:
            self._set_recorder(None)
            self.stopping.emit()
            self.is_stopping = True
            end = partial(self._end, recorder)
            self._background.in_thread(self, recorder.stop, end, end)

    def _end(self, recorder: "Recorder", outcome: bytes | MultiSenseError) -> None:
        self.is_stopping = False
        self.heard.emit(recorder.poll())
        self.recorded.emit(outcome)

    def _list_devices(self, devices: dict[str, Any]) -> None:
        names = {"": self.tr("Default microphone")} | {name: name for name in devices}
        self._devices.offer(names, preference("microphone"))

    def _toggle(self) -> None:
        if self.is_recording or self.is_stopping:
            self.stop()
            return
        self.button.setEnabled(False)
        self.problem.tell("")
        name, longest_s = self._devices.value, self._longest_s
        self._background.in_thread(self, lambda: _start(name, longest_s), self._begin, self._failed)

    def _begin(self, recorder: "Recorder") -> None:
        self._set_recorder(recorder)
        self.button.setFocus()
        self.started.emit(recorder.rate)

    def _failed(self, error: MultiSenseError) -> None:
        self.button.setEnabled(True)
        self.problem.tell(words(error))

    def _set_recorder(self, recorder: "Recorder | None") -> None:
        self._recorder = recorder
        self._waveform.levels.clear()
        self._live.setVisible(self.is_recording)
        self.button.setEnabled(True)
        for control in self._beside:
            control.setEnabled(not self.is_recording)
        if recorder:
            self.button.relabel(self.tr("Stop"), "stop", colours().urgent)
            self._timer.start()
        else:
            self.offer_retake(True)
            self._timer.stop()

    def _poll(self) -> None:
        if (recorder := self._recorder) is None:
            return
        self.heard.emit(recorder.poll())
        self._waveform.levels.append(recorder.level)
        self._waveform.update()
        self._level.show_fraction(recorder.level)
        self._time.setText(f"{clock(recorder.seconds)} / {clock(self._longest_s)}")
        if recorder.too_loud:
            self.problem.tell(self.tr("Too loud. Move a little further from the microphone."))
        if recorder.problem:
            self.problem.tell(words(recorder.problem))
        if recorder.problem or recorder.full or not self.isVisible():
            self.stop()


def stop_recording(within: QWidget, then: Callable[[], object]) -> bool:
    """If a recording is under way, end it and call `then` once its panel has the sound."""
    for bar in within.findChildren(RecordingBar):
        if bar.is_recording or bar.is_stopping:
            bar.recorded.connect(lambda _: then(), Qt.ConnectionType.SingleShotConnection)
            bar.stop()
            return True
    return False


def _microphones() -> dict[str, Any]:
    from multisense.media.microphone import inputs

    return {device.name: device for device in inputs()}


def _start(name: str, longest_s: float) -> "Recorder":
    from multisense.media.microphone import Recorder

    recorder = Recorder(_microphones().get(name) if name else None, longest_s=longest_s)
    recorder.start()
    return recorder
