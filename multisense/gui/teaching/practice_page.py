"""A practice visit: the real screens, on an invented patient, with nothing stored."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from multisense.clinical.answers import FIVE_YEARS
from multisense.gui.background import Background
from multisense.gui.evidence.result import ResultView
from multisense.gui.kit.controls import Button, Text, labelled
from multisense.gui.kit.language import current_language, words
from multisense.gui.kit.layout import STRETCH, Item, card, column, frame, refill, row, scrolling
from multisense.gui.kit.subscription import subscribe
from multisense.gui.teaching.child_view import ChildView
from multisense.gui.teaching.drill_page import OutcomeCard
from multisense.gui.teaching.shared_controls import LessonMenu, TraineeField
from multisense.gui.visit.flow import VisitFlow
from multisense.report.summary import template_summary
from multisense.teaching.case import BREATHS, INDRAWING, Case, written
from multisense.teaching.classroom import Classroom
from multisense.teaching.drill import breathing_of
from multisense.teaching.findings import findings
from multisense.teaching.practice import check_visit, practice_patient
from multisense.visit.draft import Draft
from multisense.visit.state import VisitState

_LOWEST_BRIEF, _TALLEST_BRIEF, _VISIT_HEIGHT, _CHILD_SHAPE = 104, 260, 496, 2.2


class PracticePage(QWidget):
    def __init__(self, classroom: Classroom, start: Callable[[Case], object]) -> None:
        super().__init__()
        fields = (LessonMenu(classroom), TraineeField(classroom))
        begin = Button(
            self.tr("New visit"),
            lambda: start(
                practice_patient(classroom.lesson.cases, classroom.policy, classroom.draw)
            ),
            "primary",
        )
        about = self.tr("See an invented patient on the real screens. No record is stored.")
        choices = row(*((labelled(field), 1) for field in fields))
        self.setLayout(column(card(choices, row((Text(about), 1), begin)), STRETCH))


class PracticeVisit(QWidget):
    def __init__(
        self, case: Case, classroom: Classroom, background: Background, leave: Callable[[], object]
    ) -> None:
        super().__init__()
        self.case, self._classroom, self._leave = case, classroom, leave
        self._visit, self._ended = VisitState(Draft(), classroom.policy, background), False
        for name, sample in case.samples().items():
            self._visit.analyses.give(name, sample)
        subscribe(self, self._visit.saved, self._show_result)
        self.flow = VisitFlow(self._visit, background)
        self.flow.finished.connect(lambda _: self._ended or leave())
        self._page = column((self._brief(), 100), (self.flow, 1), gap=0)
        self.setLayout(self._page)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The child gets the room that the visit can spare."""
        height = min(max(self.height() - _VISIT_HEIGHT, _LOWEST_BRIEF), _TALLEST_BRIEF)
        if not self._ended:
            self._bar.setMaximumHeight(height)
            for child in self._bar.findChildren(ChildView):
                child.setFixedWidth(round(height * _CHILD_SHAPE))

    def _brief(self) -> QWidget:
        """A child stays in sight, to be counted and looked at."""
        patient = self.case.assess(self._classroom.policy, {})
        young = patient.answers.age_months < FIVE_YEARS
        source = self.case.video or (breathing_of(patient, self._classroom.draw) if young else None)
        told = [
            written(self.case.story),
            *findings(self.case, patient, (BREATHS, INDRAWING) if source else ()),
        ]
        text = " ".join(map(words, told)).strip()
        if account := words(written(self.case.account)):
            text += " " + self.tr("“{words}”").format(words=account)
        title = Text(self.tr("Practice visit"), "strong")
        parts: list[Item] = [(scrolling(column(title, Text(text), STRETCH, gap=0)), 1)]
        if source:
            parts.insert(0, ChildView(source))
        self._bar = frame(row(*parts, margin=2), "bar")
        self._bar.setFixedHeight(_LOWEST_BRIEF)
        return self._bar

    def _show_result(self, _record: object) -> None:
        entered, self._ended = self._visit.assessment, True
        assert entered is not None
        outcome = check_visit(self.case, entered)
        self._classroom.mark("visit", outcome.marks)
        result = ResultView(entered, template_summary(entered, current_language()))
        done = Button(self.tr("Done"), self._leave, "primary")
        page = column(
            (scrolling(column(OutcomeCard(outcome), result)), 1), row(STRETCH, done), margin=14
        )
        refill(self._page, page)
        done.setFocus()
