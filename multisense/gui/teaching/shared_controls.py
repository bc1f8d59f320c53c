"""The lesson and the trainee's name, which several pages show and any of them may change."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QComboBox, QWidget

from multisense.clinical.assessment import Assessment
from multisense.gui.background import Background
from multisense.gui.kit.controls import Field, Menu
from multisense.gui.kit.language import capitalised, words
from multisense.gui.kit.subscription import subscribe
from multisense.teaching.case import LONGEST_TITLE, Case, written
from multisense.teaching.classroom import Classroom
from multisense.teaching.questions import assess_cases


class NarrowMenu(Menu):
    """A long title must not widen the window."""

    def __init__(self, name: str) -> None:
        super().__init__(name, {})
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(10)


class LessonMenu(NarrowMenu):
    def __init__(self, classroom: Classroom) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Lesson"))
        self._classroom = classroom
        self.changed.connect(classroom.choose)
        subscribe(self, classroom.changed, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        titles = {key: words(title) for key, title in self._classroom.titles().items()}
        self.offer(titles, self._classroom.key)


class TraineeField(Field):
    def __init__(self, classroom: Classroom) -> None:
        super().__init__("", classroom.trainee)
        self.setAccessibleName(self.tr("Your name"))
        self.setPlaceholderText(self.tr("Your name, to keep your marks"))
        self.setMaxLength(LONGEST_TITLE)
        self.setMinimumWidth(250)
        self.textEdited.connect(classroom.set_trainee)
        subscribe(self, classroom.trainee_changed, self._show)

    def _show(self, name: str) -> None:
        if name != self.text():
            self.setText(name)


def case_titles(cases: Sequence[Case]) -> dict[int | None, str]:
    return {n: f"{n + 1}. {capitalised(written(case.title))}" for n, case in enumerate(cases)}


def with_results(
    owner: QWidget,
    background: Background,
    classroom: Classroom,
    cases: Sequence[Case],
    then: Callable[[list[Assessment]], object],
) -> None:
    """Only cases with media wait for the process that holds the models."""
    if any(case.samples() for case in cases):
        background.in_worker(owner, assess_cases, cases, classroom.policy, lane="lesson", then=then)
    else:
        then(assess_cases(cases, classroom.policy))
