"""One tile for each kind of question: a sign to tick, a choice and a number."""

import math
import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QFrame, QHBoxLayout, QWidget

from multisense.clinical.protocol import Question
from multisense.gui.kit.controls import YES_NO_KEYS, Choice, Field, Text, remark
from multisense.gui.kit.language import capitalised, words
from multisense.gui.kit.layout import STRETCH, Item, column, holder, row
from multisense.gui.kit.tile import Tile, set_tone
from multisense.gui.pictures import Picture
from multisense.message import Message
from multisense.visit.state import VisitState
from multisense.visit.steps import sign_behind

NONE_KEY = "x"
_TYPING_PAUSE_MS = 700


def question_line(
    question: Question, explained: bool, *after: Item, about: Question | None = None
) -> QHBoxLayout:
    """The picture, the question and, if wanted, how to check. `about` is the sign it follows."""
    texts = [Text(capitalised(Message(about.label)), "muted")] if about else []
    texts.append(Text(Message(question.ask), "ask"))
    if explained and question.explanation:
        texts.append(Text(Message(question.explanation), "muted"))
    size = 84 if explained else 50
    picture = Picture(question.picture or (about or question).picture, size, moving=True)
    line = row(picture, (column(STRETCH, *texts, STRETCH, gap=0), 1), *after, gap=8)
    line.setContentsMargins(8, 5, 10, 5)
    return line


class SignTile(Tile):
    """Pressed, it is "yes". It starts with no answer, which is not "no"."""

    answered_by_key = Signal()

    def __init__(self, visit: VisitState, question: Question, explained: bool) -> None:
        self._badge = Text(role="badge", wrap=False).centred()
        badge = holder(column(STRETCH, row(STRETCH, self._badge, gap=0), STRETCH, gap=0))
        super().__init__(words(Message(question.ask)), question_line(question, explained, badge))
        self._visit, self.question = visit, question
        self._ticked_at = -math.inf
        # Room for either answer, so that giving one does not wrap the question anew.
        widths = map(self.fontMetrics().horizontalAdvance, (self.tr("Yes"), self.tr("No")))
        badge.setFixedWidth(max(20, *widths) + 16)
        self.setCheckable(True)
        self.clicked.connect(self._press)
        self.setToolTip(words(Message(question.explanation)))

    def refresh(self) -> None:
        value = self._visit.value(self.question.name)
        danger = self.question.name in self._visit.protocol.danger_signs
        tone = ("danger" if danger else "yes") if value else "" if value is None else "no"
        self.setChecked(value is True)
        self._badge.setText("" if value is None else self.tr("Yes") if value else self.tr("No"))
        self.setAccessibleDescription(f"{self._badge.text()} {self.toolTip()}")
        set_tone(self, tone)
        set_tone(self._badge, tone)

    def _press(self) -> None:
        """The second half of a double click must not erase a danger sign."""
        if self._visit.value(self.question.name) is not True:
            self._ticked_at = time.monotonic()
            self._visit.choose(self.question.name, True)
        elif (time.monotonic() - self._ticked_at) * 1000 >= QApplication.doubleClickInterval():
            self._visit.choose(self.question.name, None)
        self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        answer = YES_NO_KEYS.get(event.text().casefold())
        if event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._visit.choose(self.question.name, None)
        elif answer is None:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():  # A held key must not answer a whole page.
            self._visit.choose(self.question.name, answer)
            self.answered_by_key.emit()


class ChoiceTile(QFrame):
    answered_by_key = Signal()

    def __init__(self, visit: VisitState, question: Question, explained: bool) -> None:
        super().__init__()
        self._visit, self.question = visit, question
        self.setProperty("role", "tile")
        options = {choice.value: words(Message(choice.answer)) for choice in question.choices}
        yes_no = {True: self.tr("Yes"), False: self.tr("No")}
        self.choice = Choice(words(Message(question.ask)), options or yes_no)
        self.choice.changed.connect(partial(visit.choose, question.name))
        self.choice.typed.connect(self.answered_by_key)
        self.setFocusProxy(self.choice)
        self.setLayout(question_line(question, explained, self.choice))
        self.setToolTip(words(Message(question.explanation)))

    def refresh(self) -> None:
        self.choice.show_value(self._visit.value(self.question.name))


class ReadingField(Field):
    """Hands over its text after a pause, so that the 5 of 52 is not judged as a reading."""

    def __init__(self, name: str, text: str, take: Callable[[str], object]) -> None:
        super().__init__(name, text)
        self.setFixedWidth(84)
        self._take = take
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._typing.timeout.connect(lambda: take(self.text()))
        self.textEdited.connect(lambda _: self._typing.start())
        self.editingFinished.connect(self.commit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().casefold() == NONE_KEY:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def commit(self) -> None:
        if self._typing.isActive():
            self.enter(self.text())

    def enter(self, text: str) -> None:
        self._typing.stop()
        if text != self.text():
            self.setText(text)
        self._take(text)

    def show_text(self, text: str) -> None:
        if not self._typing.isActive() and text != self.text():
            self.setText(text)


class NumberTile(QFrame):
    """A reading, and a second one where the protocol asks for it."""

    def __init__(self, visit: VisitState, question: Question, explained: bool) -> None:
        super().__init__()
        self._visit, self.question = visit, question
        self.setProperty("role", "tile")
        name, ask = question.name, words(Message(question.ask))
        follows = sign_behind(visit.protocol, question)
        if follows:
            ask = f"{capitalised(Message(follows.label))}: {ask}"
        self.first = ReadingField(ask, "", partial(visit.measure, name))
        again = self.tr("Second time")
        self.second = ReadingField(f"{ask} {again}", "", partial(visit.measure_again, name))
        self.first.setAccessibleDescription(words(Message(question.explanation)))
        self.setToolTip(self.first.accessibleDescription())
        self._why_again, self.error = Text(again, "ask"), remark()
        self._again = holder(row((self._why_again, 1), self.second))
        self.below = column(self._again, self.error, gap=4)
        self.below.setContentsMargins(12, 0, 10, 0)
        layout = column(
            question_line(question, explained, self.first, about=follows), self.below, gap=0
        )
        self.setLayout(layout)
        self._again.hide()
        self.setFocusProxy(self.first)

    @property
    def field(self) -> ReadingField:
        """The one to fill in now."""
        return self.first if self._again.isHidden() else self.second

    @property
    def is_doubted(self) -> bool:
        return self.field is self.second and not self.second.value

    def refresh(self) -> None:
        visit, name = self._visit, self.question.name
        repeats = visit.assessment.to_repeat if visit.assessment else ()
        why = next((reading.text for reading in repeats if reading.id == name), None)
        self.first.show_text(visit.draft.readings.get(name, ""))
        self.second.show_text(visit.draft.second_readings.get(name, ""))
        self._why_again.setText(words(why) if why else self.tr("Second time"))
        self._again.setVisible(why is not None or name in visit.draft.second_readings)
        fault = visit.faults.get(name)
        self.error.tell(words(fault) if fault else "")
        self.below.setContentsMargins(12, 0, 10, 8 if fault or self.field is self.second else 0)
        set_tone(self, "again" if why or fault else "")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.field.setFocus()


AnswerTile = SignTile | ChoiceTile | NumberTile


def holds_focus(tile: QWidget) -> bool:
    return tile.isAncestorOf(tile.window().focusWidget() or tile.window())
