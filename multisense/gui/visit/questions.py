"""The guideline's questions, each with its explanation. None is answered beforehand."""

from collections.abc import Iterable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from multisense.clinical.protocol import Question
from multisense.clinical.protocol_file import built_in
from multisense.gui.kit.controls import Choice, Field, Text, remark
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import STRETCH, column, frame, row, scrolling
from multisense.gui.kit.subscription import subscribe
from multisense.message import Message
from multisense.visit.draft import READINGS
from multisense.visit.state import VisitState


def question(name: str) -> Question:
    return next(each for each in built_in().questions if each.name == name)


class QuestionRow(QFrame):
    def __init__(self, state: VisitState, name: str, *, narrow: bool = False) -> None:
        super().__init__()
        self._state, self.name = state, name
        self.setProperty("role", "question")
        ask = words(Message(question(name).ask))
        explanation = Text(Message(question(name).explanation), "muted")
        self.error = remark()
        self.control = self._field(ask) if name in READINGS else self._choice(ask)
        self.control.setAccessibleDescription(explanation.text())
        self.setFocusProxy(self.control)
        texts = column(Text(ask, "strong"), explanation, self.error, gap=0)
        layout = column(texts, self.control, gap=4) if narrow else row((texts, 1), self.control)
        layout.setContentsMargins(16, 6, 12, 6)
        self.setLayout(layout)
        subscribe(self, state.changed, self._refresh)
        self._refresh()

    def check(self) -> bool:
        bad = self.name in self._state.draft.bad_readings()
        text = ""
        if bad:
            lowest, highest = question(self.name).range
            text = self.tr("Type a number from {lowest} to {highest}, or leave it empty.")
            text = text.format(lowest=lowest, highest=highest)
            if self.name == "diastolic":
                text += " " + self.tr("It must be below the systolic pressure.")
        self.error.tell(text)
        return not bad

    def _field(self, ask: str) -> Field:
        field = Field(ask)
        field.setFixedWidth(110)
        field.textEdited.connect(partial(self._state.type, self.name))
        field.editingFinished.connect(self.check)
        return field

    def _choice(self, ask: str) -> Choice:
        grades = {"severe": self.tr("Severe"), "mild": self.tr("Mild"), "none": self.tr("No")}
        yes_no = {True: self.tr("Yes"), False: self.tr("No")}
        choice = Choice(ask, grades if self.name == "breathlessness" else yes_no)
        if self.name in built_in().danger_signs or self.name == "breathlessness":
            next(iter(choice.buttons.values())).setProperty("alarming", True)
        choice.changed.connect(partial(self._state.choose, self.name))
        return choice

    def _refresh(self) -> None:
        draft, result = self._state.draft, self._state.assessment
        if isinstance(self.control, Choice):
            # An answer that has to be checked again is not offered as if it had been.
            doubted = result is not None and self.name in result.to_recheck
            self.control.show_value(None if doubted else draft.chosen.get(self.name))
            return
        if self.control.text() != (typed := draft.typed.get(self.name, "")):
            self.control.setText(typed)
        if not self.error.isHidden():
            self.check()


class QuestionList(QFrame):
    """Answering by key moves on to the next question."""

    ended = Signal()

    def __init__(self, state: VisitState, names: Iterable[str], *, narrow: bool = False) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.rows = {name: QuestionRow(state, name, narrow=narrow) for name in names}
        self.setLayout(column(*self.rows.values(), gap=0))
        for line in self.rows.values():
            if isinstance(line.control, Choice):
                line.control.typed.connect(partial(self._move_on, line))
        next(iter(self.rows.values())).setProperty("role", "")

    def shown(self) -> list[QuestionRow]:
        return [line for line in self.rows.values() if not line.isHidden()]

    def focus(self) -> None:
        self.shown()[0].setFocus()

    def check(self) -> bool:
        bad = [line for line in self.shown() if not line.check()]
        if bad:
            bad[0].setFocus()
        return not bad

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A digit typed on a question belongs to the number field just before it."""
        for earlier, line in pairwise(self.shown()):
            here = line.isAncestorOf(self.focusWidget() or self)
            if here and event.text().isdigit() and isinstance(earlier.control, Field):
                earlier.control.setFocus()
                earlier.control.selectAll()
                earlier.control.keyPressEvent(event)
                return
        super().keyPressEvent(event)

    def _move_on(self, line: QuestionRow) -> None:
        rows = self.shown()
        # A number field is passed over: the next "n" would be typed into it.
        later = [r for r in rows[rows.index(line) + 1 :] if isinstance(r.control, Choice)]
        if later:
            later[0].setFocus()
        else:
            self.ended.emit()


class QuestionStep(QWidget):
    """The questions of some sections that fit the age, and any that has an answer already."""

    def __init__(
        self, state: VisitState, sections: tuple[str, ...], beside: QWidget | None = None
    ) -> None:
        super().__init__()
        self._state = state
        names = [each.name for each in built_in().questions if each.section in sections]
        self.questions = QuestionList(state, names)
        self.focus, self.check = self.questions.focus, self.questions.check
        parts = [(frame(column(beside, margin=16), "card"), 2)] if beside else []
        self.setLayout(column(scrolling(column(row((self.questions, 3), *parts), STRETCH))))
        subscribe(self, state.changed, self._fit)
        self._fit()

    def _fit(self) -> None:
        if result := self._state.assessment:
            draft = self._state.draft
            asked = {each.name for each in result.facts.asked()}
            for name, line in self.questions.rows.items():
                answered = name in draft.chosen or bool(draft.typed.get(name))
                line.setVisible(name in asked or answered or line.control.hasFocus())
