"""Between the last step and the result: open questions, analyses under way, a failed save."""

from PySide6.QtWidgets import QWidget

from multisense.clinical.bands import Action, Band
from multisense.errors import MultiSenseError
from multisense.gui.evidence.result import action_banner
from multisense.gui.kit.controls import Button, Field, Notice, Text, labelled
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import STRETCH, column, holder, refill, scrolling
from multisense.gui.kit.subscription import subscribe
from multisense.gui.visit.questions import QuestionList
from multisense.pathways.registry import PATHWAYS
from multisense.visit.state import VisitState


class LastCheck(QWidget):
    def __init__(self, state: VisitState) -> None:
        super().__init__()
        self._state = state
        self._names: list[str] = []
        self.questions: QuestionList | None = None
        self._list, self._failure = column(), column()
        self._gaps = Notice(band=Band.MODERATE)
        self.skip = Button(self.tr("Do not wait"), state.analyses.stop_all)
        self._waiting = Notice("", self.skip)
        self.reason = Field(self.tr("Why is the record being corrected?"))
        reason = holder(labelled(self.reason))
        content = column(self._failure, self._waiting, self._gaps, self._list, reason, STRETCH)
        self.setLayout(column(scrolling(content)))
        reason.setVisible(state.draft.corrects is not None)
        subscribe(self, state.changed, self.refresh)

    @property
    def has_gaps(self) -> bool:
        result = self._state.assessment
        return result is not None and result.action is Action.COMPLETE_ASSESSMENT

    def focus(self) -> None:
        self._names = []
        self.refresh()
        if self.questions:
            self.questions.focus()
        elif self.reason.isVisible():
            self.reason.setFocus()

    def check(self) -> bool:
        return self.questions is None or self.questions.check()

    def refresh(self) -> None:
        result = self._state.assessment
        if result is None or not self.isVisible():
            return
        running = [words(PATHWAYS[name].label) for name in self._state.analyses.running]
        text = self.tr("Still analysing: {signals}.").format(signals=", ".join(running))
        self._waiting.tell(text if running else "")
        text = self.tr("An open question is not a no. Answer these before the patient leaves.")
        self._gaps.tell(text if self.has_gaps else "")
        # Rows stay once answered, so that nothing moves under the worker's finger.
        open_names = [*result.to_recheck, *result.missing_required] if self.has_gaps else []
        names = list(dict.fromkeys([*self._names, *open_names]))
        if names != self._names or not names:
            self._names = names
            self.questions = QuestionList(self._state, names) if names else None
            refill(self._list, *filter(None, [self.questions]))

    def show_failure(self, error: MultiSenseError) -> None:
        """The advice is shown all the same: a full disk must not hold up a referral."""
        assert self._state.assessment is not None
        text = self.tr("The visit is not saved yet. {cause}").format(cause=words(error))
        advice = map(Text, (*self._state.assessment.gaps, *self._state.assessment.advice))
        refill(
            self._failure,
            Notice(text, band=Band.HIGH),
            action_banner(self._state.assessment, *advice),
        )
