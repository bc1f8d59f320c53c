"""A shuffled quiz on the lesson, with each answer explained."""

from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from multisense.clinical.assessment import Assessment
from multisense.gui.background import Background
from multisense.gui.kit.controls import Button, Text, labelled
from multisense.gui.kit.language import capitalised, words
from multisense.gui.kit.layout import STRETCH, card, column, refill, row, scrolling
from multisense.gui.teaching.shared_controls import LessonMenu, TraineeField, with_results
from multisense.gui.teaching.slide import Slide
from multisense.message import Message
from multisense.teaching.case import Case, written
from multisense.teaching.classroom import Classroom
from multisense.teaching.questions import questions
from multisense.teaching.quiz import Quiz


class QuizPage(QWidget):
    def __init__(self, classroom: Classroom, background: Background) -> None:
        super().__init__()
        self._classroom, self._background = classroom, background
        self.quiz: Quiz | None = None
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._page = column(gap=8)
        self.setLayout(self._page)
        self._offer()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        options = self.quiz.question.options if self.quiz else ()
        if event.text().isdecimal() and 0 < int(event.text()) <= len(options):
            self._choose(options[int(event.text()) - 1])
        else:
            super().keyPressEvent(event)

    def _offer(self, *result: QWidget) -> None:
        self.quiz = None
        self._start = Button(self.tr("Start the quiz"), self._prepare, "primary")
        fields = (LessonMenu(self._classroom), TraineeField(self._classroom))
        start = card(row(*((labelled(field), 1) for field in fields)), row(STRETCH, self._start))
        refill(self._page, scrolling(column(start, *result, STRETCH)))

    def _prepare(self) -> None:
        self._classroom.choose(self._classroom.key)
        if cases := self._classroom.lesson.cases:
            self._start.relabel(self.tr("Analysing…"))
            with_results(
                self._start, self._background, self._classroom, cases, partial(self._begin, cases)
            )
        else:
            self._offer(Text(self.tr("This lesson has no case yet.")))

    def _begin(self, cases: tuple[Case, ...], results: list[Assessment]) -> None:
        draw = self._classroom.draw
        self.quiz = Quiz.shuffled(questions(cases, results, draw), draw)
        self._show(self.quiz)

    def _choose(self, option: Message) -> None:
        if self.quiz and not self.quiz.is_answered:
            self.quiz.answer(option)
            if self.quiz.is_last:
                self._classroom.mark("quiz", self.quiz.marks())
            self._show(self.quiz)

    def _show(self, quiz: Quiz) -> None:
        place = self.tr("{count} of {total}").format(
            count=quiz.position + 1, total=len(quiz.questions)
        )
        onwards = Button(self.tr("Next"), partial(self._advance, quiz), "primary")
        onwards.setEnabled(quiz.is_answered)
        foot = row(
            Button(self.tr("Stop"), self._offer, "quiet"), (Text(place, "muted"), 1), onwards
        )
        refill(self._page, (scrolling(Slide(quiz, self._background, self._choose)), 1), foot)
        (onwards if quiz.is_answered else self).setFocus()

    def _advance(self, quiz: Quiz) -> None:
        if not quiz.is_last:
            quiz.forward()
            self._show(quiz)
            return
        marks = quiz.marks()
        total = self.tr("Correct answers: {right} of {total}.")
        lines = [Text(total.format(right=sum(m.right for m in marks), total=len(marks)), "title")]
        wrong = (asked for asked, mark in zip(quiz.questions, marks, strict=True) if not mark.right)
        for title, missed in groupby(wrong, lambda asked: asked.case.title):
            lines.append(Text(capitalised(written(title)), "strong"))
            lines += [Text(f"{words(asked.prompt)} {words(asked.answer)}") for asked in missed]
        self._offer(card(*lines, gap=4))
