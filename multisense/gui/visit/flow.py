"""The steps of a visit, one to a screen, with "refer now" under them as soon as it applies."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget, QWidget

from multisense.clinical.bands import Action, Band
from multisense.errors import MultiSenseError
from multisense.gui.background import Background
from multisense.gui.clinic.date_form import ask_the_date
from multisense.gui.context import PageContext
from multisense.gui.evidence.panel import Panel
from multisense.gui.evidence.panels import PANELS
from multisense.gui.evidence.recording import stop_recording
from multisense.gui.evidence.sound_panel import SoundPanel
from multisense.gui.kit.controls import ENTER_KEYS, Button, Notice, Text, WaryButton
from multisense.gui.kit.dialogs import confirm
from multisense.gui.kit.language import current_language, day, words
from multisense.gui.kit.layout import STRETCH, column, row
from multisense.gui.kit.subscription import subscribe
from multisense.gui.preferences import preference, set_preference
from multisense.gui.visit.account_notes import AccountNotes, Consent
from multisense.gui.visit.chime import chime_after
from multisense.gui.visit.first_aid import FirstAidStep
from multisense.gui.visit.last_check import LastCheck
from multisense.gui.visit.patient_step import PatientStep
from multisense.gui.visit.question_step import QuestionStep
from multisense.gui.visit.step_bar import StepBar
from multisense.records.clock import ClockError
from multisense.records.record import Record
from multisense.visit import steps
from multisense.visit.draft import today
from multisense.visit.state import VisitState
from multisense.visit.steps import FIRST_AID, PATIENT, RESULT
from multisense.visit.stored import StoredVisit

Step = FirstAidStep | PatientStep | QuestionStep | Panel


class VisitFlow(QWidget):
    finished = Signal(object)
    """With the saved record, or `None` if the visit is left for later or discarded."""

    def __init__(
        self, state: VisitState, background: Background, context: PageContext | None = None
    ) -> None:
        """Without a `context` it is practice, which cannot be left for later."""
        super().__init__()
        self.state, self._background, self._context = state, background, context
        draft = state.draft
        self.steps: dict[str, Step] = {}
        self.step = PATIENT
        self._save_when_ready = self._accepts_gaps = False
        self._emergency = steps.is_emergency(self.state)
        self._stack = QStackedWidget()
        self.bar = StepBar(self.state, self.go)
        self.explain = Button(self.tr("How to check"), self._explain, "toggle")
        self.explain.setCheckable(True)
        self.explain.setChecked(preference("explain") == "yes")
        self.first_aid = Button(self.tr("Emergency"), partial(self.go, FIRST_AID), "danger")
        self.refer = Button(self.tr("Finish and refer"), partial(self.go, RESULT), "alarm")
        self.urgent = Notice("", self.refer, band=Band.URGENT)
        self.urgent.text.setProperty("role", "error")
        self._unsaved = Notice(band=Band.HIGH)
        self.back = Button(self.tr("Back"), partial(self._move, -1))
        self.samples = Button(self.tr("Recordings and X-ray"), self._to_samples, sign="microphone")
        self.incomplete = WaryButton(self.tr("Save as incomplete"), self._save_incomplete)
        self.next = Button("", partial(self._move, 1), "primary")
        self._leave = (
            Button(self.tr("Finish later"), self._finish_later, "quiet"),
            Button(self.tr("Discard"), self._ask_to_discard, "quiet"),
        )
        QShortcut(QKeySequence("Ctrl+Return"), self, partial(self.go, RESULT))
        begun = self.tr(
            "This visit was begun on {date}, and is saved under that date. "
            "To see the patient again, start a new visit."
        ).format(date=day(draft.started))
        old = draft.started < today() and not (draft.corrects or draft.undated)
        self._task, self._keys = Text(role="heading"), Text(role="muted")
        page = column(
            row(self.bar.samples, STRETCH),
            row(
                (column(self._task, self._keys, gap=0), 1),
                self.explain,
                self.first_aid,
            ),
            self._unsaved,
            Notice(begun if old else "", band=Band.MODERATE),
            (self._stack, 1),
            self.urgent,  # Below the questions, so that they do not move when it appears.
            row(self.back, *self._leave, STRETCH, self.samples, self.incomplete, self.next, gap=6),
            gap=8,
        )
        page.setContentsMargins(18, 8, 18, 10)
        self.setLayout(column(self.bar, (page, 1), gap=0))
        self._leave[0].setVisible(context is not None)
        subscribe(self, self.state.changed, self._refresh)
        subscribe(self, self.state.draft_written, self._show_unsaved)
        subscribe(self, self.state.saved, self._end)
        subscribe(self, self.state.not_saved, self._reopen)

    def start(self) -> None:
        step = self.state.draft.step
        resumable = self.state.assessment and step in (*steps.SECTIONS, *PANELS)
        self._show(step if resumable or step == FIRST_AID else PATIENT)

    def go(self, step: str) -> None:
        """An impossible age or reading has to be put right first, but never before first aid."""
        self.commit()
        current, visit = self.steps[self.step], self.state
        if step == FIRST_AID or (step == PATIENT and self.step == FIRST_AID):
            self._show(step)
        elif visit.assessment is None and self.step != PATIENT:
            self._show(PATIENT)
            self.go(step)
        elif isinstance(current, Panel) or (step == RESULT and self._refers()) or current.check():
            visit.settle_age()
            if step == RESULT:
                self._finish()
            else:
                self._show(step)
        self._refresh()

    def commit(self) -> None:
        for step in list(self.steps.values()):
            step.commit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self.next.click()
        else:
            super().keyPressEvent(event)

    def _refers(self) -> bool:
        result = self.state.assessment
        return result is not None and result.action is Action.REFER_NOW

    def _neighbour(self, by: int) -> str:
        path = steps.steps(self.state)
        if self.step == FIRST_AID:
            return RESULT if self._refers() and by > 0 else PATIENT
        if self.step not in path:
            return RESULT if by > 0 else path[-2]
        return path[min(path.index(self.step) + by, len(path) - 1)]

    def _move(self, by: int) -> None:
        self.commit()
        self.go(self._neighbour(by))

    def _to_samples(self) -> None:
        self.go(next(iter(PANELS)))

    def _explain(self) -> None:
        set_preference("explain", "yes" if self.explain.isChecked() else "")
        self.commit()
        self._show(self.step)

    def _show(self, key: str) -> None:
        """A page of questions is built afresh, as their wording goes by the age."""
        left = self.steps.get(self.step)
        if left and not isinstance(left, Panel):
            del self.steps[self.step]
            left.deleteLater()
        if key not in self.steps:
            self.steps[key] = self._make(key)
            self._stack.addWidget(self.steps[key])
        self.step = self.state.draft.step = key
        self._save_when_ready = self._accepts_gaps = False
        self._stack.setCurrentWidget(step := self.steps[key])
        self.state.update()
        self._tab_to_footer()
        self.next.setFocus()
        if not isinstance(step, Panel):
            step.focus()
        elif self.state.assessment:
            self._background.narrator.prime(self.state.assessment)

    def _tab_to_footer(self) -> None:
        """A new step joins the end of the tab order; the buttons under it must follow it."""
        last = self.window().previousInFocusChain()
        while last and not last.focusPolicy() & Qt.FocusPolicy.TabFocus:
            last = last.previousInFocusChain()
        for button in (self.next, self.refer, self.incomplete, self.samples, self.back):
            self.setTabOrder(last or self, button)
            last = button

    def _make(self, key: str) -> Step:
        visit, background, explained = (self.state, self._background, self.explain.isChecked())
        if key == FIRST_AID:
            return FirstAidStep(visit)
        if key == PATIENT:
            return PatientStep(visit, background)
        if key in steps.SECTIONS:
            step = (
                LastCheck(visit, background, explained)
                if key == RESULT
                else QuestionStep(visit, key, background, explained)
            )
            step.questions.completed.connect(partial(self._move, 1))
            return step
        if not self.steps.keys() & PANELS.keys():
            visit.analyses.warm()
        panel = PANELS[key](key, visit.analyses, background)
        if isinstance(panel, SoundPanel):
            panel.notes.addWidget(AccountNotes(visit, key, background))
            panel.notes.addWidget(Consent(visit))
        return panel

    def _finish(self) -> None:
        confirmed = self.step == RESULT
        if not confirmed:
            self._show(RESULT)
        self._save_when_ready = confirmed or not steps.must_stop(self.state)

    def _save_incomplete(self) -> None:
        self._accepts_gaps = True
        self.go(RESULT)

    def _save_if_ready(self, last: LastCheck) -> None:
        if self._save_when_ready and self.state.is_ready:
            self._save_when_ready = False
            if self._accepts_gaps or not last.has_gaps:
                self.setEnabled(False)
                self.state.save(current_language(), last.reason.text())

    def _reopen(self, error: MultiSenseError) -> None:
        self.setEnabled(True)
        if isinstance(error, ClockError) and self._context and isinstance(self.state, StoredVisit):
            ask_the_date(
                self, self._context, partial(self.state.check_clock, partial(self.go, RESULT))
            )

    def _refresh(self) -> None:
        was, self._emergency = self._emergency, steps.is_emergency(self.state)
        if self._emergency and not was and self.step != FIRST_AID:
            self._show(FIRST_AID)
        result, step = self.state.assessment, self.steps.get(self.step)
        self.bar.refresh(self.step)
        self._task.tell(self._describe_task())
        keys = self.tr("Keys: Y yes, N no, X none of these, Enter next.")
        self._keys.tell(keys if self.step in ("danger", "symptoms") else "")
        reason = words(result.reasons[0].text) if result else ""
        urgent = self._emergency or self._refers()
        self.urgent.tell(f"{words(Action.REFER_NOW.label)}. {reason}" if urgent else "")
        self.refer.setVisible(self.step != RESULT)
        self.explain.setVisible(isinstance(step, QuestionStep))
        self.first_aid.setVisible(self.step == PATIENT)
        self.back.setVisible(self.step not in (PATIENT, FIRST_AID))
        has_gaps = isinstance(step, LastCheck) and step.has_gaps
        self.samples.setVisible(self.step in ("breathing", RESULT) and not has_gaps)
        last = self._neighbour(1) == RESULT
        self.next.relabel(self.tr("Show the result") if last else self.tr("Next"))
        self.next.setEnabled(not has_gaps)
        self.incomplete.setVisible(has_gaps)
        if isinstance(step, LastCheck):
            self._save_if_ready(step)

    def _describe_task(self) -> str:
        return {
            FIRST_AID: self.tr("Give first aid now. Tick what you see."),
            PATIENT: self.tr("Who is the patient? Only the age is needed."),
            "danger": self.tr("Tick each danger sign that is present."),
            "follow_up": self.tr("How has it gone since the last visit?"),
            "symptoms": self.tr("Tick what the patient has."),
            "breathing": self.tr("Count the breaths. Add only the readings that you took."),
            RESULT: self.tr("Before the result"),
        }.get(self.step, "")

    def _show_unsaved(self, error: MultiSenseError | None) -> None:
        text = self.tr("The visit is not saved yet. {cause}")
        self._unsaved.tell(text.format(cause=words(error)) if error else "")

    def _finish_later(self) -> None:
        if stop_recording(self, self._finish_later):
            return
        self.commit()
        self.state.analyses.stop_all()
        self.finished.emit(None)

    def _end(self, record: Record | None) -> None:
        chime_after(self._background, self.state.draft.id, None)
        self.finished.emit(record)

    def _ask_to_discard(self) -> None:
        def discard() -> None:
            self.state.discard()
            self._end(None)

        if self.state.draft.is_blank:
            discard()
        else:
            text = self.tr("Its answers and recordings will be deleted.")
            confirm(self, self.tr("Discard the visit"), text, self.tr("Discard"), discard)
