"""The lab's forms: a case's answers, its signals, and its words."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from multisense.clinical.assessment import format_score
from multisense.clinical.decision import SPEECH
from multisense.clinical.protocol import Question
from multisense.errors import InputError
from multisense.gui.evidence.weights import Sliders
from multisense.gui.kit.controls import (
    Button,
    Choice,
    Field,
    Menu,
    Text,
    labelled,
    remark,
    tick_box,
)
from multisense.gui.kit.language import capitalised, words
from multisense.gui.kit.layout import STRETCH, column, holder, row, scrolling
from multisense.gui.kit.subscription import subscribe
from multisense.message import Message
from multisense.pathways.registry import PATHWAYS
from multisense.teaching.case import LONGEST_TEXT, LONGEST_TITLE, SCORED, Scored, written
from multisense.teaching.lab import Experiment
from multisense.teaching.mark_sheet import TOPIC_LABELS

_COMPACT = """
QPushButton { min-width: 14px; min-height: 32px; padding: 0 10px }
QPushButton:focus { min-height: 28px; padding: 0 8px }
QLineEdit, QComboBox { min-height: 32px }
QLineEdit:focus, QComboBox:focus { min-height: 28px }
"""
_TYPING_PAUSE_MS = 400


class AnswersForm(QWidget):
    """The readings come first, then the signs that the case has, then the others."""

    def __init__(self, experiment: Experiment) -> None:
        super().__init__()
        self._experiment, answers = experiment, experiment.result.answers
        self.setStyleSheet(_COMPACT)
        age, unit = answers.age_months, "months"
        if answers.age_days is not None:
            age, unit = answers.age_days, "days"
        elif age >= 60:
            age, unit = age / 12, "years"
        units = {"days": self.tr("Days"), "months": self.tr("Months"), "years": self.tr("Years")}
        self._age, self._unit = (
            _number_field(self.tr("Age"), age),
            Menu(self.tr("Age"), units, unit),
        )
        self._age.textEdited.connect(self._set_age)
        self._unit.changed.connect(self._set_age)
        self._fault = remark()
        asked = [q for q in experiment.policy.protocol.questions if q.section != "patient"]
        found = {name for name, value in answers.items() if value not in (False, "none")}
        asked.sort(key=lambda q: (q.name not in found, q.type != "number"))
        self._rows: dict[str, QWidget] = {}
        age_row = row((Text(self.tr("Age"), "ask"), 1), self._age, self._unit, gap=6)
        self._lines = column(age_row, gap=4)
        self._lines.setContentsMargins(4, 0, 4, 0)
        self.setLayout(column(self._fault, scrolling(self._lines), gap=4))
        subscribe(self, experiment.changed, self._refresh)
        # Once the form is in its place: Qt styles each control anew under each new parent.
        QTimer.singleShot(0, self, partial(self._add_rows, asked))

    def _add_rows(self, asked: list[Question]) -> None:
        for question in asked:
            self._rows[question.name] = self._row(question)
            self._lines.addWidget(self._rows[question.name])
        self._lines.addStretch()
        self._refresh()

    def _row(self, question: Question) -> QWidget:
        experiment, name = self._experiment, capitalised(Message(question.label))
        value = experiment.result.answers.get(question.name)
        control: Field | Choice | Menu
        if question.type == "number":
            control = _number_field(name, value)
            control.textEdited.connect(partial(self._try, experiment.measure, question.name))
        else:
            if question.type == "yes_no":
                control = Choice(name, {True: self.tr("Yes"), False: self.tr("No"), None: "?"})
            else:
                choices = {c.value: words(Message(c.answer)) for c in question.choices}
                control = Menu(name, {None: "?", **choices})
            control.show_value(value)
            control.changed.connect(partial(self._try, experiment.answer, question.name))
        return holder(row((Text(name), 1), control, gap=6))

    def _set_age(self) -> None:
        self._try(self._experiment.set_age, self._age.text(), self._unit.value)

    def _try(self, change: Callable[..., object], *values: Any) -> None:
        try:
            change(*values)
            self._fault.tell("")
        except InputError as error:
            self._fault.tell(words(error))

    def _refresh(self) -> None:
        asked = {question.name for question in self._experiment.questions()}
        for name, line in self._rows.items():
            line.setHidden(name not in asked and not line.isAncestorOf(self.focusWidget() or self))
            value, control = self._experiment.result.answers.get(name), line.children()[-1]
            if isinstance(control, Choice | Menu):
                control.show_value(value)
            elif isinstance(control, Field) and not control.isModified():
                control.setText(_typed(value))


class SignalsForm(QWidget):
    def __init__(self, experiment: Experiment, open_panel: Callable[[str], object]) -> None:
        super().__init__()
        self._experiment, self.scores = experiment, Sliders()
        self._switches = {name: tick_box(words(PATHWAYS[name].label)) for name in SCORED}
        for name, switch in self._switches.items():
            slider = self.scores.add(name, switch.accessibleName(), switch)
            slider.valueChanged.connect(partial(self._invent, name))
            switch.clicked.connect(partial(self._invent, name))
        self.account = _Paragraph(self.tr("Spoken account"), experiment.account, experiment.tell)
        own = {
            name: Button(words(PATHWAYS[name].label), partial(open_panel, name), sign="folder")
            for name in (*SCORED, SPEECH)
        }
        for button in own.values():
            button.setAccessibleName(
                self.tr("Your own: {signal}").format(signal=button.accessibleName())
            )
        self._own = own
        first, second, third, fourth = ((button, 1) for button in own.values())
        lines = column(
            Text(self.tr("Invented scores"), "ask"),
            self.scores,
            labelled(self.account),
            Text(self.tr("Your own films and recordings"), "ask"),
            row(first, second, gap=4),
            row(third, fourth, gap=4),
            STRETCH,
            gap=4,
        )
        self.setLayout(column(scrolling(lines)))
        subscribe(self, experiment.changed, self._refresh)
        self._refresh()

    def _invent(self, name: Scored, *_: object) -> None:
        on = self._switches[name].isChecked()
        self._experiment.invent(name, self.scores.sliders[name].value() / 100 if on else None)

    def _refresh(self) -> None:
        samples, invented = self._experiment.analyses.samples, self._experiment.case.scores
        for name, switch in self._switches.items():
            score = None if name in samples else invented.get(name)
            switch.setChecked(score is not None)
            switch.setEnabled(name not in samples)
            self.scores.sliders[name].setEnabled(score is not None)
            shown = "–" if score is None else format_score(score)
            self.scores.show_value(name, 0.5 if score is None else score, shown)
        for pathway, button in self._own.items():
            has_file = pathway in samples and samples[pathway].data is not None
            name_ = button.accessibleName()
            button.relabel(words(PATHWAYS[pathway].label), "check" if has_file else "folder")
            button.setAccessibleName(name_)
        self.account.show_text(self._experiment.account)


class StoryForm(QWidget):
    def __init__(self, experiment: Experiment) -> None:
        super().__init__()
        case, self._experiment = experiment.case, experiment
        self.title = Field(self.tr("Title"), words(written(case.title)))
        self.title.setMaxLength(LONGEST_TITLE)
        self.title.textEdited.connect(lambda text: experiment.edit(title=text))
        story = _Paragraph(
            self.tr("Story"), words(written(case.story)), lambda text: experiment.edit(story=text)
        )
        point = _Paragraph(
            self.tr("Teaching point"),
            words(written(case.point)),
            lambda text: experiment.edit(point=text),
        )
        self._topics = {
            t: tick_box(words(label), t in case.ask) for t, label in TOPIC_LABELS.items()
        }
        boxes = [(box, 1) for box in self._topics.values()]
        for box, _ in boxes:
            box.toggled.connect(self._ask)
        lines = column(
            *map(labelled, (self.title, story, point)),
            Text(self.tr("Ask about"), "muted"),
            row(*boxes[:3], gap=4),
            row(*boxes[3:], gap=4),
            STRETCH,
            gap=2,
        )
        self.setLayout(column(scrolling(lines)))

    def _ask(self) -> None:
        self._experiment.edit(ask=tuple(t for t, box in self._topics.items() if box.isChecked()))


class _Paragraph(QPlainTextEdit):
    """Hands over its text after a pause in the typing, and takes no more than a slide can show."""

    def __init__(self, name: str, text: str, take: Callable[[str], object]) -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setFixedHeight(76)
        self.setTabChangesFocus(True)
        self._take = take
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._typing.timeout.connect(self._hand_over)
        self.textChanged.connect(self._on_typing)

    def commit(self) -> None:
        if self._typing.isActive():
            self._hand_over()

    def show_text(self, text: str) -> None:
        if not self._typing.isActive() and text != self.toPlainText():
            self.blockSignals(True)
            self.setPlainText(text)
            self.blockSignals(False)

    def _on_typing(self) -> None:
        if len(text := self.toPlainText()) > LONGEST_TEXT:
            self.setPlainText(text[:LONGEST_TEXT])
            self.moveCursor(self.textCursor().MoveOperation.End)
        self._typing.start()

    def _hand_over(self) -> None:
        self._typing.stop()
        self._take(self.toPlainText())


def commit_typing(forms: QWidget) -> None:
    for paragraph in forms.findChildren(_Paragraph):
        paragraph.commit()


def _number_field(name: str, value: object) -> Field:
    field = Field(name, _typed(value))
    field.setFixedWidth(84)
    return field


def _typed(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else ""
