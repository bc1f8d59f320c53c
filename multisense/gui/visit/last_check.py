"""Between the last step and the result: what is still to ask, analyses under way, a failed save."""

from multisense.clinical.bands import Action, Band
from multisense.errors import MultiSenseError
from multisense.gui.background import Background
from multisense.gui.evidence.result import action_banner
from multisense.gui.kit.controls import Button, Field, Notice, Text, labelled
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import add, column, refill
from multisense.gui.kit.subscription import subscribe
from multisense.gui.visit.question_step import QuestionStep
from multisense.pathways.registry import PATHWAYS
from multisense.visit import steps
from multisense.visit.state import VisitState


class LastCheck(QuestionStep):
    def __init__(self, visit: VisitState, background: Background, explained: bool) -> None:
        super().__init__(visit, steps.RESULT, background, explained)
        self._visit = visit
        self._failure = column()
        self._waiting = Notice("", Button(self.tr("Do not wait"), visit.analyses.stop_all))
        self._heard = Notice(band=Band.MODERATE)
        self.reason = Field(self.tr("Why is the record being corrected?"))
        add(self.above, self._failure, self._waiting, self._heard)
        if visit.draft.corrects:
            add(self.below, labelled(self.reason))
        subscribe(self, visit.changed, self._refresh)
        subscribe(self, visit.not_saved, self._show_failure)
        self._refresh()

    @property
    def has_gaps(self) -> bool:
        result = self._visit.assessment
        return result is not None and result.action is Action.COMPLETE_ASSESSMENT

    def focus(self) -> None:
        super().focus()
        if self._visit.draft.corrects and not self.has_gaps:
            self.reason.setFocus()

    def _refresh(self) -> None:
        running = [words(PATHWAYS[name].label) for name in self._visit.analyses.running]
        text = self.tr("Still analysing: {signals}.").format(signals=", ".join(running))
        self._waiting.tell(text if running else "")
        doubted = self._visit.assessment and self._visit.assessment.to_recheck
        text = self.tr("Check again: the account and the answers differ.")
        self._heard.tell(text if doubted else "")

    def _show_failure(self, error: MultiSenseError) -> None:
        """The advice is shown all the same: a full disk must not hold up a referral."""
        result = self._visit.assessment
        assert result is not None
        text = self.tr("The visit is not saved yet. {cause}").format(cause=words(error))
        advice = map(Text, (*result.advice, *result.gaps))
        refill(self._failure, Notice(text, band=Band.HIGH), action_banner(result, *advice))
