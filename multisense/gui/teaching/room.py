"""The classroom: lessons, the lab, the drill, quizzes, practice visits and marks."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QTabWidget, QWidget

from multisense.clinical.assessment import Assessment
from multisense.clinical.fusion import Profile
from multisense.gui.background import Background
from multisense.gui.kit.controls import Button
from multisense.gui.kit.layout import column, holder, refill, row, tab_page
from multisense.gui.kit.subscription import subscribe
from multisense.gui.kit.tabs import LazyTab
from multisense.gui.teaching.drill_page import DrillPage
from multisense.gui.teaching.lab_page import LabPage
from multisense.gui.teaching.lessons_page import LessonsPage
from multisense.gui.teaching.marks_page import MarksPage
from multisense.gui.teaching.practice_page import PracticePage, PracticeVisit
from multisense.gui.teaching.projector import Projector
from multisense.gui.teaching.quiz_page import QuizPage
from multisense.gui.teaching.shared_controls import with_results
from multisense.policy import site_policy
from multisense.teaching.case import Case
from multisense.teaching.classroom import Classroom
from multisense.teaching.drill import drawn_child
from multisense.teaching.lesson import Unsaved
from multisense.teaching.questions import questions
from multisense.teaching.quiz import Quiz

_PROJECTED_CHILDREN = 10


class TeachingRoom(QWidget):
    def __init__(
        self,
        background: Background,
        leave: Callable[[], object],
        adopt: Callable[[Profile], object] | None = None,
    ) -> None:
        """`adopt` is given for an administrator, who may take the lab's weights to the site."""
        super().__init__()
        self._background, self.classroom = background, Classroom(site_policy(), background)
        classroom = self.classroom
        self._adopt, self.lessons = adopt, LessonsPage(classroom, background, self._edit)
        self._lab = LazyTab(self._new_lab)
        self._drill = LazyTab(partial(DrillPage, classroom, background))
        self.quiz, self.marks = QuizPage(classroom, background), MarksPage(background)
        self.tabs = QTabWidget()
        self.tabs.tabBar().setStyleSheet("QTabBar::tab { padding: 0 12px }")
        for title, tab in (
            (self.tr("Lessons"), tab_page(self.lessons)),
            (self.tr("Lab"), self._lab),
            (self.tr("Counting"), self._drill),
            (self.tr("Quiz"), tab_page(self.quiz)),
            (self.tr("Practice visit"), LazyTab(partial(PracticePage, classroom, self.practise))),
            (self.tr("Marks"), tab_page(self.marks)),
        ):
            self.tabs.addTab(tab, title)
        self._project = Button(self.tr("Projector"), self._prepare_slides, "quiet", "teach")
        out = Button(self.tr("Leave"), partial(self._leave, leave), "quiet")
        self._corner = holder(row(self._project, out, gap=0))
        self.tabs.setCornerWidget(self._corner)
        self._pages, self._over = holder(column(self.tabs)), column()
        self._pages.setContentsMargins(16, 4, 16, 10)
        self.setLayout(column(self._pages, self._over, gap=0))
        self.cover: QWidget | None = None
        subscribe(self, classroom.changed, self._refresh)
        subscribe(self, classroom.unsaved_found, self._restore)
        self.tabs.currentChanged.connect(self._refresh)

    @property
    def lab(self) -> LabPage:
        return self._lab.page()

    @property
    def drill(self) -> DrillPage:
        return self._drill.page()

    def set_aside(self, then: Callable[[], object]) -> bool:
        """Keep the lab's unsaved work, and call `then`. False if there is none."""
        return bool(self._lab.built and self.lab.set_aside(then))

    def _new_lab(self) -> LabPage:
        lab = LabPage(self.classroom, self._background, self._adopt)
        lab.page_wanted.connect(self._cover)
        return lab

    def _leave(self, leave: Callable[[], object]) -> None:
        if self._lab.built:
            self.lab.unless_unsaved(leave)
        else:
            leave()

    def practise(self, case: Case) -> None:
        visit = PracticeVisit(case, self.classroom, self._background, partial(self._cover, None))
        self._cover(visit)
        visit.flow.start()

    def _cover(self, page: QWidget | None) -> None:
        self.cover = page
        self._pages.hide()  # Never both at once, or the window would grow to hold them.
        refill(self._over, *filter(None, [page]))
        self._pages.setHidden(page is not None)

    def _restore(self, unsaved: Unsaved) -> None:
        if not self.lab.has_unsaved_work:
            self.lab.restore(unsaved)
            self.tabs.setCurrentIndex(1)

    def _edit(self, position: int | None) -> None:
        self.tabs.setCurrentIndex(1)
        self.lab.show_case(position)

    def _refresh(self) -> None:
        self._project.setEnabled(bool(self.classroom.lesson.cases) or self._drill.isVisible())

    def _prepare_slides(self) -> None:
        """The lesson, or from the drill's page some children to count."""
        classroom, cases = self.classroom, self.classroom.lesson.cases
        if self._drill.isVisible():
            drawn = (
                drawn_child(classroom.policy, classroom.draw) for _ in range(_PROJECTED_CHILDREN)
            )
            cases = (self.drill.case,) if self.drill.case.video else tuple(drawn)
        with_results(self, self._background, classroom, cases, partial(self._show_slides, cases))

    def _show_slides(self, cases: tuple[Case, ...], results: list[Assessment]) -> None:
        for earlier in self.findChildren(Projector):
            earlier.close()
        quiz = Quiz(questions(cases, results, self.classroom.draw))
        self.projector = Projector(self, quiz, self._background)
