"""The teaching cases as questions: what would you do?"""

from PySide6.QtWidgets import QWidget

from multisense.clinical.bands import Action, Band
from multisense.gui.evidence.result import reason_rows
from multisense.gui.kit.controls import Button, Choice, Notice, Text
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import STRETCH, card, column, refill, row, scrolling
from multisense.gui.teaching.cases import cases
from multisense.message import Message
from multisense.policy import default_policy
from multisense.report.template import readings


class Quiz(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.position, self.right = 0, 0
        self._count, self._story, self._facts = (
            Text(role="muted"),
            Text(role="title"),
            Text(role="lead"),
        )
        question = self.tr("What do you do?")
        self.choice = Choice(question, {action: words(action.label) for action in Action})
        self.choice.changed.connect(self._answer)
        self._feedback = column()
        self.next = Button(self.tr("Next"), self._advance, "primary")
        asked = card(self._count, self._story, self._facts, Text(question, "heading"), self.choice)
        self.setLayout(
            column((scrolling(column(asked, self._feedback, STRETCH)), 1), row(STRETCH, self.next))
        )
        self._ask()

    def _ask(self) -> None:
        case = cases()[self.position]
        count = self.tr("Invented case {number} of {total}")
        self._count.setText(count.format(number=self.position + 1, total=len(cases())))
        self._story.setText(words(Message(case.story)))
        self._facts.tell(" · ".join(map(words, readings(case.assess(default_policy())).values())))
        self.choice.show_value(None)
        self.choice.setEnabled(True)
        self.choice.setFocus()
        self.next.setEnabled(False)
        refill(self._feedback)

    def _answer(self, chosen: str) -> None:
        case = cases()[self.position]
        result = case.assess(default_policy())
        correct = chosen == result.action
        self.right += correct
        text = self.tr("Right: {action}.") if correct else self.tr("The answer is: {action}.")
        verdict = text.format(action=words(result.action.label))
        last = self.position == len(cases()) - 1
        if last:
            total = self.tr("Correct answers: {right} of {total}.")
            verdict += " " + total.format(right=self.right, total=len(cases()))
        refill(
            self._feedback,
            Notice(verdict, band=Band.LOW if correct else Band.MODERATE),
            card(Text(Message(case.lesson), "lead"), *map(Text, result.gaps), *reason_rows(result)),
        )
        self.next.relabel(self.tr("Start again") if last else self.tr("Next"))
        self.next.setEnabled(True)
        self.next.setFocus()
        self.choice.setEnabled(False)

    def _advance(self) -> None:
        self.position = (self.position + 1) % len(cases())
        if self.position == 0:
            self.right = 0
        self._ask()
