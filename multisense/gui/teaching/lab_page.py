"""The lab: change any part of a case, see the result at once, and keep the case in the lesson."""

from collections.abc import Callable
from functools import partial

from msgspec import structs
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget
from shiboken6 import isValid

from multisense.clinical.fusion import Profile
from multisense.errors import MultiSenseError
from multisense.gui.background import Background
from multisense.gui.evidence.lung_panel import LungPanel
from multisense.gui.evidence.panels import PANELS
from multisense.gui.evidence.recording import stop_recording
from multisense.gui.kit.controls import Button, Text
from multisense.gui.kit.dialogs import confirm
from multisense.gui.kit.layout import column, holder, refill, row, tab_page
from multisense.gui.kit.subscription import subscribe
from multisense.gui.kit.tabs import LazyTab
from multisense.gui.teaching.case_editor import AnswersForm, SignalsForm, StoryForm, commit_typing
from multisense.gui.teaching.comparison import Comparison
from multisense.gui.teaching.lab_result import LabResult
from multisense.gui.teaching.shared_controls import NarrowMenu, case_titles
from multisense.gui.teaching.weights_form import WeightsForm
from multisense.teaching.case import Case
from multisense.teaching.classroom import Classroom
from multisense.teaching.lab import NEW_CASE, Experiment
from multisense.teaching.lesson import Unsaved


class LabPage(QWidget):
    page_wanted = Signal(object)
    """With a page that needs the whole window, or `None` to come back."""
    experiment: Experiment
    _opened: Case
    _is_aside: bool

    def __init__(
        self,
        classroom: Classroom,
        background: Background,
        adopt: Callable[[Profile], object] | None,
    ) -> None:
        super().__init__()
        self._classroom, self._background = classroom, background
        self._adopt = adopt and (lambda profile: self.unless_unsaved(partial(adopt, profile)))
        self.menu = NarrowMenu(self.tr("Invented case"))
        self.menu.changed.connect(self.show_case)
        self._saved = Text(role="muted", wrap=False)
        self.save = Button(self.tr("Save in the lesson"), self._save, "primary")
        top = row(
            (self.menu, 1), self._saved, Button(self.tr("Compare"), self._compare), self.save, gap=8
        )
        self._bench, self.forms = row(gap=12), QTabWidget()
        self.setLayout(column(top, (self._bench, 1), gap=6))
        self._profile: Profile | None = None
        self._open(next(iter(classroom.lesson.cases), NEW_CASE))
        subscribe(self, classroom.changed, self._follow)

    @property
    def signals(self) -> SignalsForm:
        return self._signals.page()

    @property
    def weights(self) -> WeightsForm:
        return self._weights.page()

    @property
    def story(self) -> StoryForm:
        return self._story.page()

    @property
    def has_unsaved_work(self) -> bool:
        """Trying things on a shipped case is no work to lose."""
        commit_typing(self)
        return self._is_restored or (self._is_own and self.experiment.is_edited)

    def set_aside(self, then: Callable[[], object]) -> bool:
        """Keep unsaved work for the next time, and call `then`. False if there is none."""
        if self._is_aside or not self.has_unsaved_work:
            return False
        classroom, position = self._classroom, self._classroom.position_of(self._opened)

        def keep(case: Case) -> None:
            classroom.set_aside(case, position)
            self._is_aside = True
            then()

        self.experiment.rescue(keep)
        return True

    def restore(self, unsaved: Unsaved) -> None:
        origin = dict[int | None, Case](enumerate(self._classroom.lesson.cases))
        self._open(origin.get(unsaved.position, NEW_CASE), unsaved.case)

    def show_case(self, position: int | None) -> None:
        """`None` is a new one."""
        case = NEW_CASE if position is None else self._classroom.lesson.cases[position]
        self._offer()
        if case is not self._opened or position is None:
            self.unless_unsaved(partial(self._open, case))

    def unless_unsaved(self, then: Callable[[], object]) -> None:
        if self.has_unsaved_work:
            text = self.tr("The case in the lab has changes that are not saved.")
            discard = self.tr("Discard")
            confirm(self.window(), discard, text, discard, partial(self._let_go, then))
        else:
            then()

    def _let_go(self, then: Callable[[], object]) -> None:
        self._classroom.forget_unsaved()
        then()

    def _open(self, case: Case, restored: Case | None = None) -> None:
        self._saved.tell("")
        self._is_restored, self._is_aside = restored is not None, False
        policy, tab = self._classroom.policy, max(self.forms.currentIndex(), 0)
        self._opened = case
        self._is_own = self._is_restored or case is NEW_CASE or self._classroom.is_own
        weighed = structs.replace(policy, profile=self._profile or policy.profile)
        self.experiment = experiment = Experiment(restored or case, weighed, self._background)
        self.result, self.forms = LabResult(experiment), QTabWidget()
        self.forms.tabBar().setStyleSheet("QTabBar::tab { padding: 0 10px }")
        self._signals = LazyTab(partial(SignalsForm, experiment, self._open_panel))
        self._weights = LazyTab(partial(self._new_weights, experiment))
        self._story = LazyTab(partial(StoryForm, experiment))
        for title, form in (
            (self.tr("Answers"), tab_page(AnswersForm(experiment))),
            (self.tr("Signals"), self._signals),
            (self.tr("Weights"), self._weights),
            (self.tr("Story"), self._story),
        ):
            self.forms.addTab(form, title)
        self.forms.setCurrentIndex(tab)
        refill(self._bench, (self.forms, 4), (self.result, 5))
        subscribe(self.forms, experiment.changed, self._refresh)
        self._refresh()
        self._offer()

    def _new_weights(self, experiment: Experiment) -> WeightsForm:
        form = WeightsForm(experiment, self._adopt)
        form.weights.changed.connect(self._keep_weights)
        return form

    def _keep_weights(self) -> None:
        self._profile = self.experiment.policy.profile

    def _refresh(self) -> None:
        if self._is_restored or self.experiment.is_edited:
            self._saved.tell(self.tr("Not saved yet.") if self._is_own else "")
        self.save.setEnabled(not self.experiment.analyses.running)

    def _offer(self) -> None:
        titles = case_titles(self._classroom.lesson.cases) | {None: self.tr("New case")}
        self.menu.offer(titles, self._classroom.position_of(self._opened))

    def _follow(self) -> None:
        """Unsaved work stays, to be saved as a new case of the lesson that is now chosen."""
        gone = self._classroom.position_of(self._opened) is None
        self._is_own |= not gone and self._classroom.is_own  # A shipped lesson has been copied.
        if gone and not self.has_unsaved_work:
            self._open(next(iter(self._classroom.lesson.cases), NEW_CASE))
        self._offer()

    def _save(self) -> None:
        commit_typing(self)
        if not self.experiment.case.title.strip():
            self.forms.setCurrentIndex(self.forms.count() - 1)
            self.story.title.setFocus()
            self._saved.tell(self.tr("Give it a title."))
            return
        try:
            self.experiment.finish(partial(self._put, self.experiment), None)
        except MultiSenseError as error:
            self._background.problem.emit(error)

    def _put(self, experiment: Experiment, case: Case) -> None:
        position = self._classroom.position_of(self._opened)
        try:
            self._classroom.put(case, position if experiment is self.experiment else None)
        except MultiSenseError as error:
            self._background.problem.emit(error)
            return
        self._open(case)
        self._classroom.when_written(partial(self._tell_saved, case))

    def _tell_saved(self, case: Case) -> None:
        if isValid(self) and case is self._opened and not self.experiment.is_edited:
            self._saved.tell(self.tr("Saved."))

    def _compare(self) -> None:
        commit_typing(self)
        back = partial(self.page_wanted.emit, None)
        self.page_wanted.emit(Comparison(self.experiment, self._classroom, self._background, back))

    def _open_panel(self, name: str) -> None:
        commit_typing(self)
        panel = PANELS[name](name, self.experiment.analyses, self._background)
        if isinstance(panel, LungPanel):
            panel.evidence.shows_tiers = False

        def leave() -> None:
            if not stop_recording(panel, leave):
                panel.commit()
                self.page_wanted.emit(None)

        note = self.tr(
            "A lesson keeps no file name or tag. Leave out any name that is seen or heard."
        )
        foot = row((Text(note, "muted"), 1), Button(self.tr("Done"), leave, "primary"))
        self.page_wanted.emit(holder(column((panel, 1), foot, margin=14)))
