"""A breath count, typed or tapped, and the timer of the bronchodilator trial before one."""

import math
import time

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent

from multisense.clinical.protocol import Question
from multisense.gui.background import Background
from multisense.gui.evidence.sound_view import clock
from multisense.gui.kit.controls import Button, ProgressBar, Text, remark
from multisense.gui.kit.layout import STRETCH, add, row
from multisense.gui.visit.answers import NumberTile
from multisense.gui.visit.chime import chime, chime_after
from multisense.message import Message
from multisense.visit.breath_count import MINUTE_S, BreathCount, Stage
from multisense.visit.state import VisitState


class BreathCounter(NumberTile):
    """The focus stays in the field: digits type the count there, and the space bar taps."""

    def __init__(self, visit: VisitState, question: Question, background: Background) -> None:
        super().__init__(visit, question, False)
        self._background = background
        self._fast = remark()
        self.pad = Button("", role="tap")
        self.pad.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.pad.pressed.connect(self._tap)
        self._bar, self.status = ProgressBar(self.tr("Full minute")), Text(role="muted")
        self._minute = Button(self.tr("Full minute"), lambda: self._reset(minute=True), "quiet")
        self._restart = Button(self.tr("Count again"), self._reset, "quiet")
        for button in (self._minute, self._restart):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.trial = Button(self.tr("Given: start the timer"), visit.start_trial, sign="waiting")
        self._wait = remark("strong")
        how = Text(Message(question.explanation), "" if question.wait_minutes else "muted")
        buttons = row(self._minute, self._restart, STRETCH, gap=0)
        add(self.below, self._fast, how, self.trial, self._wait, self.pad, self._bar, self.status)
        add(self.below, buttons)
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._tick)
        for field in (self.first, self.second):
            field.installEventFilter(self)
        self._filling = self.first
        self._reset()

    def refresh(self) -> None:
        super().refresh()
        self.below.setContentsMargins(12, 0, 10, 6)
        result, rate = self._visit.assessment, self._visit.value(self.question.name)
        limit = result and result.protocol.fast_breathing_from(result.answers.age_months)
        fast = limit and isinstance(rate, float) and rate >= limit
        text = self.tr("Fast for this age ({limit} or more).")
        self._fast.tell(text.format(limit=limit) if fast else "")
        if self.is_doubted and self._filling is self.first:
            self._reset(pause=True)
        if left := self._visit.trial_seconds_left(self.question):
            self._timer.start()
        if self.question.wait_minutes:
            chime_after(self._background, self._visit.draft.id, left)
        self._show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        if not (pressed and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space):
            return False
        if not event.isAutoRepeat():
            self._tap()
        return True

    def hideEvent(self, event: QHideEvent) -> None:
        if self.count.stage is Stage.COUNTING:
            self._reset()  # Half a count must not become a rate.

    def _reset(self, *, minute: bool = False, pause: bool = False) -> None:
        assert self._visit.assessment is not None
        self._filling = self.field
        minute = minute or self._filling is self.second
        self.count = BreathCount(self._visit.assessment, full_minute=minute)
        if pause:
            self.count.await_pause(time.monotonic())
        elif self.isVisible():
            self._filling.setFocus()
        self._show()

    def _tap(self) -> None:
        if self.pad.isVisible() and self.count.stage is not Stage.DONE:
            self._filling = self.field
            self._filling.setFocus()
            self.count.tap(time.monotonic())
            self._timer.start()
            self._take_count()

    def _tick(self) -> None:
        if self.count.stage is Stage.COUNTING:
            self.count.tick(time.monotonic())
            self._take_count()
        else:
            self._show()
            if not self._visit.trial_seconds_left(self.question):
                self._timer.stop()

    def _take_count(self) -> None:
        if self.count.stage is Stage.DONE:
            chime(self._background)
            if self.count.rate:
                self._filling.enter(str(self.count.rate))
            self._filling.selectAll()
        self._show()

    def _show(self) -> None:
        count, left = self.count, self._visit.trial_seconds_left(self.question)
        untried = bool(self.question.wait_minutes) and left is None and not self.first.value
        self.trial.setVisible(untried or left == 0)
        wait = self.tr("Count again in {time}.")
        self._wait.tell(wait.format(time=clock(math.ceil(left))) if left else "")
        counting = not (untried or left)
        timed = count.full_minute and count.stage is Stage.COUNTING
        self.pad.setVisible(counting)
        self._bar.setVisible(timed)
        self._minute.setVisible(counting and not count.full_minute)
        self._restart.setVisible(counting and count.stage in (Stage.COUNTING, Stage.DONE))
        label = self.tr("Start the minute") if count.full_minute else self.tr("Tap at each breath")
        status = self.tr("Tap, or press the space bar, each time the chest rises.")
        if count.stage is Stage.UNSURE:
            status = self.tr("A quick count is not sure enough here: count a full minute.")
        elif count.stage is Stage.DONE:
            label = str(count.rate or "–")
            status = "" if count.rate else self.tr("Type the number of breaths that you counted.")
        elif count.stage is Stage.COUNTING:
            label = str(len(count.taps))
        if timed:
            seconds = count.seconds_left(time.monotonic())
            self._bar.show_fraction(1 - seconds / MINUTE_S)
            status = self.tr("Seconds left: {seconds}").format(seconds=math.ceil(seconds))
        if untried:
            status = self.tr("If no trial is possible, go on to the result.")
        self.pad.relabel(label)
        self.status.tell("" if left else status)
