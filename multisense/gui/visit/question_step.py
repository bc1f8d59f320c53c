"""A page of questions, under the last visit if this is a follow-up."""

from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFrame, QWidget

from multisense.gui.background import Background
from multisense.gui.kit.controls import BandChip, Text
from multisense.gui.kit.language import day, words
from multisense.gui.kit.layout import STRETCH, Item, card, column, row, scrolling
from multisense.gui.visit.questions import QuestionList
from multisense.records.record import Record
from multisense.report.template import readings
from multisense.visit import steps
from multisense.visit.state import VisitState


class QuestionStep(QWidget):
    def __init__(
        self, visit: VisitState, step: str, background: Background, explained: bool
    ) -> None:
        super().__init__()
        asked = partial(steps.questions, visit, step)
        ticks = step != "follow_up"
        self.questions = QuestionList(
            visit,
            background,
            asked,
            columns=3 if ticks else 1,
            explained=explained,
            keep=step == steps.RESULT,
            ticks=ticks,
        )
        self.above, self.below = column(gap=8), column(gap=8)
        if step == "follow_up" and visit.last_visit:
            self.above.addWidget(_last_visit(visit.last_visit))
        content = column(self.above, self.questions, self.below, STRETCH, gap=8)
        self.setLayout(column(scrolling(content)))

    def focus(self) -> None:
        self.questions.focus()

    def commit(self) -> None:
        self.questions.commit()

    def check(self) -> bool:
        return self.questions.check()


def _last_visit(record: Record) -> QFrame:
    before = record.screening.assessment
    title = QCoreApplication.translate("FollowUp", "Last visit, {date}").format(date=day(record.at))
    found = [*(each.label for each in before.classes[:1]), record.action_taken.label]
    lines: list[Item] = [Text(" · ".join(map(words, found)), "strong")]
    if taken := readings(before):
        lines.append(Text(" · ".join(map(words, taken.values()))))
    for course in before.treatment:
        given = course.medicine in record.given
        note = (
            QCoreApplication.translate("FollowUp", "Given")
            if given
            else QCoreApplication.translate("FollowUp", "Not recorded as given")
        )
        lines.append(Text(f"{words(course.text)} ({note})"))
    return card(row((Text(title, "heading"), 1), BandChip(record.band)), *lines, gap=4)
