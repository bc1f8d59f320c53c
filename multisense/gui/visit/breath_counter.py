"""Count the breaths by tapping: a few steady ones, or a full minute."""

import math
import time

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from multisense.clinical.breath_count import MOST_TAPS, needs_full_minute, rate_from_taps
from multisense.clinical.protocol_file import built_in
from multisense.gui.kit.controls import Button, Choice, ProgressBar, Text
from multisense.gui.kit.layout import STRETCH, column
from multisense.visit.state import VisitState

_NAME = "breaths_per_minute"
_MINUTE_S = 60
_PAUSE_S = 3


class BreathCounter(QWidget):
    def __init__(self, state: VisitState) -> None:
        super().__init__()
        self._state = state
        self._taps: list[float] = []
        self._started: float | None = None
        # The pad is never disabled: the focus would move on, and the next tap would press "Next".
        self._deaf_until = 0.0
        modes = {"quick": self.tr("Quick count"), "minute": self.tr("Full minute")}
        self.mode = Choice(self.tr("Breath counter"), modes, required=True)
        self.mode.show_value("quick")
        self.mode.changed.connect(self._reset)
        self.pad = Button("", role="tap")
        self.pad.pressed.connect(self._tap)
        self.again = Button(self.tr("Count again"), self._reset, "quiet")
        self._bar, self.status = ProgressBar(self.tr("Full minute")), Text()
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._tick)
        title = Text(self.tr("Breath counter"), "heading")
        self.setLayout(
            column(title, self.mode, self.pad, self._bar, self.status, self.again, STRETCH)
        )
        self._reset()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._started is not None or self._taps:
            self._reset()  # Half a count must not become a rate.

    def _reset(self) -> None:
        self._timer.stop()
        self._taps, self._started = [], None
        minute = self.mode.value == "minute"
        self._bar.setVisible(minute)
        self._bar.show_fraction(0)
        self._deaf_until = 0
        if self.again.hasFocus() or self.mode.isAncestorOf(self.focusWidget() or self):
            self.pad.setFocus()
        self.pad.relabel(self.tr("Start the minute") if minute else self.tr("Tap at each breath"))
        self.status.setText(self.tr("Tap, or press the space bar, each time the chest rises."))
        self.again.hide()

    def _tap(self) -> None:
        now = time.monotonic()
        if now < self._deaf_until:
            self._deaf_until = max(self._deaf_until, now + _PAUSE_S)
            return
        self.again.show()
        if self.mode.value == "minute" and self._started is None:
            self._started = now
            self._timer.start()
            self.pad.relabel(self.tr("Tap at each breath"))
            return
        self._taps.append(now)
        self.pad.relabel(str(len(self._taps)))
        if self.mode.value == "quick":
            self._judge_taps()

    def _judge_taps(self) -> None:
        rate, result = rate_from_taps(self._taps), self._state.assessment
        if rate is None or result is None:
            if len(self._taps) >= MOST_TAPS:
                self._ask_for_minute(self.tr("The breathing is uneven. Count a full minute."))
            return
        age = result.answers.age_months
        if needs_full_minute(rate, age, result.protocol.cut_offs(_NAME, age)):
            text = self.tr(
                "About {rate} a minute. A quick count is not sure enough here: count a full minute."
            )
            self._ask_for_minute(text.format(rate=rate))
        else:
            self._accept(rate)

    def _ask_for_minute(self, why: str) -> None:
        self.mode.show_value("minute")
        self._reset()
        self.status.setText(why)
        # The worker is still tapping, and must not start the minute by accident.
        self._deaf_until = time.monotonic() + _PAUSE_S

    def _tick(self) -> None:
        elapsed = time.monotonic() - (self._started or 0)
        self._bar.show_fraction(min(elapsed / _MINUTE_S, 1))
        self.status.setText(
            self.tr("Seconds left: {seconds}").format(seconds=round(_MINUTE_S - elapsed))
        )
        if elapsed >= _MINUTE_S:
            self._accept(len(self._taps))

    def _accept(self, rate: int) -> None:
        self._timer.stop()
        self._taps, self._started = [], None
        self._deaf_until = math.inf
        lowest, highest = built_in().question[_NAME].range
        if lowest <= rate <= highest:
            self._state.type(_NAME, str(rate))
            self.pad.relabel(str(rate))
            self.status.setText(self.tr("{rate} breaths a minute.").format(rate=rate))
        else:
            self.pad.relabel("–")
            self.status.setText(self.tr("Type the number of breaths that you counted."))
