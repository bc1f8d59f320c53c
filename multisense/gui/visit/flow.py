"""The steps of a visit, one to a screen, with "refer now" above them as soon as it applies."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from multisense.clinical.bands import Band
from multisense.clinical.signals import Status
from multisense.errors import MultiSenseError
from multisense.gui.context import PageContext
from multisense.gui.evidence.panel import Panel
from multisense.gui.evidence.panels import PANELS
from multisense.gui.evidence.recording import stop_recording
from multisense.gui.evidence.sound_panel import SoundPanel
from multisense.gui.kit.controls import ENTER_KEYS, Button, Notice, Text, WaryButton
from multisense.gui.kit.dialogs import confirm
from multisense.gui.kit.language import current_language, day, words
from multisense.gui.kit.layout import PAGE_MARGIN, STRETCH, column, row, side_bar
from multisense.gui.kit.subscription import subscribe
from multisense.gui.kit.theme import colours
from multisense.gui.visit.account_notes import AccountNotes, Consent
from multisense.gui.visit.breath_counter import BreathCounter
from multisense.gui.visit.last_check import LastCheck
from multisense.gui.visit.patient_step import PatientStep
from multisense.gui.visit.questions import QuestionStep
from multisense.pathways.registry import PATHWAYS
from multisense.report.template import describe_age
from multisense.visit.draft import Draft, today
from multisense.visit.state import VisitState

Step = PatientStep | QuestionStep | Panel | LastCheck
_QUESTION_STEPS = ("danger", "symptoms", "breathing")


class VisitFlow(QWidget):
    finished = Signal(object)
    """With the saved record, or `None` if the visit was put aside."""

    def __init__(self, context: PageContext, draft: Draft) -> None:
        super().__init__()
        self._context = context
        self.state = VisitState(draft, context.store, context.policy, context.background)
        self._titles = {
            "patient": self.tr("Patient"),
            "danger": self.tr("Danger signs"),
            "symptoms": self.tr("Symptoms"),
            "breathing": self.tr("Breathing"),
            **{name: words(PATHWAYS[name].label) for name in PANELS},
            "result": self.tr("Result"),
        }
        self.steps: dict[str, Step] = {}
        self.step = "patient"
        self._save_when_ready = self._accepts_gaps = False
        self._stack = QStackedWidget()
        self.links = {key: Button("", partial(self.go, key), "nav") for key in self._titles}
        for link in self.links.values():
            link.setCheckable(True)
        self._title, self._who = Text(role="title", wrap=False), Text(role="muted")
        self.refer = Button(self.tr("Finish and refer"), partial(self.go, "result"), "danger")
        self.urgent = Notice("", self.refer, band=Band.URGENT)
        self.urgent.text.setProperty("role", "error")
        self._unsaved = Notice(band=Band.HIGH)
        self.back = Button(self.tr("Back"), partial(self._move, -1))
        self.to_result = Button(self.tr("Show the result now"), partial(self.go, "result"))
        self.to_result.setShortcut("Ctrl+Return")
        self.incomplete = WaryButton(self.tr("Save as incomplete"), self._save_incomplete)
        self._keys = Text(role="muted")
        self.next = Button("", partial(self._move, 1), "primary")
        begun = self.tr(
            "This visit was begun on {date}. To see the patient again, start a new visit."
        ).format(date=day(draft.started))
        page = column(
            row(self._title, (self._who, 1), gap=18),
            self._unsaved,
            Notice(
                begun if draft.started < today() and not draft.corrects else "", band=Band.MODERATE
            ),
            (self._stack, 1),
            self.urgent,  # Below the questions, so that they do not move when it appears.
            row(self.back, (self._keys, 1), self.incomplete, self.to_result, self.next),
            gap=8,
        )
        page.setContentsMargins(PAGE_MARGIN, 12, PAGE_MARGIN, 12)
        side = side_bar(
            *self.links.values(),
            STRETCH,
            Button(self.tr("Finish later"), self._finish_later, "nav"),
            Button(self.tr("Discard the visit"), self._ask_to_discard, "nav"),
        )
        self.setLayout(row(side, (page, 1), gap=0))
        subscribe(self, self.state.changed, self._refresh)
        subscribe(self, self.state.draft_written, self._show_unsaved)
        subscribe(self, self.state.saved, self.finished.emit)
        subscribe(self, self.state.not_saved, self._fail)
        self.state.analyses.warm()

    def start(self) -> None:
        step = self.state.draft.step
        resumable = self.state.assessment and step in self._titles and step != "result"
        self._show(step if resumable else "patient")

    def go(self, key: str) -> None:
        """An impossible age or reading has to be put right first."""
        self.commit()
        current = self.steps[self.step]
        if isinstance(current, Panel) or current.check():
            self.state.settle_age()
            if key == "result":
                self._finish()
            else:
                self._show(key)
        self._refresh()

    def commit(self) -> None:
        for step in self.steps.values():
            if isinstance(step, Panel):
                step.commit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self.next.click()
        else:
            super().keyPressEvent(event)

    def _move(self, by: int) -> None:
        keys = list(self._titles)
        self.go(keys[min(keys.index(self.step) + by, len(keys) - 1)])

    def _show(self, key: str) -> None:
        if key not in self.steps:
            self.steps[key] = self._make(key)
            self._stack.addWidget(self.steps[key])
            self._tab_to_footer()
        self.step = self.state.draft.step = key
        self._save_when_ready = self._accepts_gaps = False
        self._stack.setCurrentWidget(step := self.steps[key])
        self.state.update()
        self.next.setFocus()
        if not isinstance(step, Panel):
            step.focus()
        if self.state.assessment and key not in ("patient", *_QUESTION_STEPS):
            self._context.background.narrator.prime(self.state.assessment)

    def _tab_to_footer(self) -> None:
        """A new step joins the end of the tab order; the buttons under it must follow it."""
        last = self.window().previousInFocusChain()
        while last and not last.focusPolicy() & Qt.FocusPolicy.TabFocus:
            last = last.previousInFocusChain()
        for button in (self.next, self.to_result, self.incomplete, self.refer, self.back):
            self.setTabOrder(last or self, button)
            last = button

    def _make(self, key: str) -> Step:
        state = self.state
        if key == "patient":
            return PatientStep(state, self._context)
        if key == "result":
            return LastCheck(state)
        if key == "breathing":
            return QuestionStep(state, ("breathing", "readings"), BreathCounter(state))
        if key in _QUESTION_STEPS:
            step = QuestionStep(state, (key,))
            step.questions.ended.connect(self.next.setFocus)
            return step
        panel = PANELS[key](key, state.analyses, self._context.background)
        if isinstance(panel, SoundPanel):
            panel.notes.addWidget(AccountNotes(state, key))
            panel.notes.addWidget(Consent(state))
        return panel

    def _finish(self) -> None:
        if bad := self.state.draft.bad_readings():
            self._show("symptoms" if bad == ["cough_days"] else "breathing")
            self.go("result")
            return
        confirmed = self.step == "result"
        if not confirmed:
            self._show("result")
        last = self.steps["result"]
        assert isinstance(last, LastCheck)
        self._save_when_ready = confirmed or not (last.has_gaps or self.state.draft.corrects)

    def _save_incomplete(self) -> None:
        self._accepts_gaps = True
        self.go("result")

    def _save_if_ready(self, last: LastCheck) -> None:
        if self._save_when_ready and self.state.is_ready:
            self._save_when_ready = False
            if self._accepts_gaps or not last.has_gaps:
                self.setEnabled(False)
                self.state.save(current_language(), last.reason.text())

    def _fail(self, error: MultiSenseError) -> None:
        last = self.steps["result"]
        assert isinstance(last, LastCheck)
        self.setEnabled(True)
        last.show_failure(error)

    def _refresh(self) -> None:
        result, step = self.state.assessment, self.steps.get(self.step)
        for key, link in self.links.items():
            link.relabel(self._titles[key], *self._sign(key))
            link.setChecked(key == self.step)
            link.setEnabled(result is not None or key == "patient")
        self._title.setText(self._titles[self.step])
        age = words(describe_age(result.answers.age_months)) if result else ""
        self._who.setText(" · ".join(filter(None, [self.state.draft.typed.get("name"), age])))
        urgent = result is not None and result.band is Band.URGENT
        self.urgent.tell(
            f"{words(result.action.label)}. {words(result.reasons[0].text)}"
            if result and urgent
            else ""
        )
        self.refer.setVisible(self.step != "result")
        self.back.setVisible(self.step != "patient")
        self.to_result.setVisible(self.step in ("breathing", *list(PANELS)[:-1]))
        self.next.relabel(self._next_label(step))
        has_gaps = isinstance(step, LastCheck) and step.has_gaps
        self.next.setEnabled(not has_gaps)
        self.incomplete.setVisible(has_gaps)
        keys = self.tr("Keys: an answer's first letter picks it, and Enter goes on.")
        self._keys.setText(keys if self.step in ("danger", "symptoms") else "")
        if isinstance(step, LastCheck):
            self._save_if_ready(step)

    def _next_label(self, step: Step | None) -> str:
        if self.step in list(self._titles)[-2:]:
            return self.tr("Show the result")
        analyses = self.state.analyses
        empty = self.step not in (*analyses.samples, *analyses.signals, *analyses.running)
        return self.tr("Skip") if isinstance(step, Panel) and empty else self.tr("Next")

    def _sign(self, key: str) -> tuple[str, str]:
        result, analyses = self.state.assessment, self.state.analyses
        if key in analyses.running:
            return "waiting", colours().accent
        if (signal := analyses.signals.get(key)) and signal.status is not Status.USED:
            return "alert", colours().moderate
        step = self.steps.get(key)
        if isinstance(step, QuestionStep) and result:
            done = step.questions.rows.keys().isdisjoint(
                result.missing_required + result.to_recheck
            )
        else:
            done = signal is not None or (key == "patient" and result is not None)
        return ("check", colours().low) if done else ("open", colours().edge)

    def _show_unsaved(self, error: MultiSenseError | None) -> None:
        text = self.tr("The visit is not saved yet. {cause}")
        self._unsaved.tell(text.format(cause=words(error)) if error else "")

    def _finish_later(self) -> None:
        if stop_recording(self, self._finish_later):
            return
        self.commit()
        self.state.analyses.stop_all()
        self.finished.emit(None)

    def _ask_to_discard(self) -> None:
        def discard() -> None:
            self.state.discard()
            self.finished.emit(None)

        if self.state.draft.is_blank:
            discard()
        else:
            title, text = (
                self.tr("Discard the visit"),
                self.tr("Its answers and recordings will be deleted."),
            )
            confirm(self, title, text, self.tr("Discard"), discard)
