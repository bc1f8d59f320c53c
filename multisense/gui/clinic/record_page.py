"""One screening in full: the end of a visit, and what a reviewer opens."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QTabWidget, QWidget

from multisense.clinical.advice import plan
from multisense.clinical.bands import Action, Band
from multisense.clinical.signals import Status
from multisense.clinical.symptoms import SYMPTOMS
from multisense.clinical.treatment import Instruction
from multisense.gui.clinic.describe import age_at_visit, record_name
from multisense.gui.clinic.record_actions import RecordActions
from multisense.gui.clinic.record_notices import RecordNotices
from multisense.gui.clinic.record_tabs import DetailsTab, EvidenceTab
from multisense.gui.context import PageContext
from multisense.gui.evidence.checklist import Checklist
from multisense.gui.evidence.result import ResultView
from multisense.gui.kit.controls import Button, Menu, ProgressBar, Text, WaryButton
from multisense.gui.kit.language import current_language, moment, words
from multisense.gui.kit.layout import (
    PAGE_MARGIN,
    STRETCH,
    Item,
    card,
    column,
    frame,
    holder,
    refill,
    row,
    scrolling,
    tab_page,
)
from multisense.gui.kit.tabs import LazyTab
from multisense.gui.printing import print_sheet
from multisense.language.catalogue import languages
from multisense.records.record import REFERRING, Record
from multisense.records.roles import Permission
from multisense.records.sheets import Sheet
from multisense.report.summary import TEMPLATE_WRITER, template_summary
from multisense.visit.draft import Draft


class RecordPage(QWidget):
    def __init__(self, context: PageContext, record: Record, *, just_saved: bool = False) -> None:
        super().__init__()
        self._context, self._just_saved = context, just_saved
        self.record = record
        self.changes = RecordActions(self, context, record)
        self._notices = RecordNotices(context, self.changes)
        self._content = column(gap=8)
        self._content.setContentsMargins(PAGE_MARGIN, 12, PAGE_MARGIN, 12)
        self.setLayout(self._content)
        context.record_changed.connect(self._on_change)
        context.narrative_advanced.connect(self._on_narrative)
        self._build()

    def refresh(self) -> None:
        opened = partial(self._context.store.screenings.open, self.record.id)
        self._context.in_store(
            self, opened, self._on_change, lambda _: self._context.back_wanted.emit()
        )

    def _on_change(self, record: Record) -> None:
        if record.id == self.record.id and record != self.record:
            tab = self.tabs.currentIndex()
            self._show(record)
            self.tabs.setCurrentIndex(tab)

    def _show(self, record: Record) -> None:
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        self.record = self.changes.record = record
        self._build()
        if had_focus:
            self.setFocus()

    def _build(self) -> None:
        record = self.record
        about = (age_at_visit(record), moment(record.at), record.worker)
        name = " · ".join(filter(None, (record_name(record), record.patient.village)))
        who = column(Text(name, "heading"), Text(" · ".join(about), "muted"), gap=0)
        self.tabs = QTabWidget()
        self._add_first_tabs()
        for name, signal in record.screening.assessment.signals.items():
            if name != SYMPTOMS and signal.status is not Status.MISSING:
                evidence = partial(EvidenceTab, self._context, record, name)
                self.tabs.addTab(LazyTab(evidence), words(signal.label))
        self.tabs.addTab(LazyTab(partial(DetailsTab, record)), self.tr("Details"))
        refill(
            self._content, row((who, 1), *self._buttons(), gap=8), (self.tabs, 1), self._footer()
        )

    def _add_first_tabs(self) -> None:
        """Where a person chose another action, that leads, and the advice is a tab away."""
        record, advice = self.record, self._advice()
        notices = self._notices.of(record, just_saved=self._just_saved)
        overruled = record.action_taken is not record.action
        lead = self._action_taken() if overruled else advice
        self.tabs.addTab(tab_page(scrolling(column(*notices, lead, gap=8))), self.tr("Result"))
        if overruled:
            self.tabs.addTab(tab_page(scrolling(advice)), self.tr("Advice"))

    def _action_taken(self) -> QWidget:
        record, taken = self.record, self.record.action_taken
        assessment, who = record.screening.assessment, record.decision and record.decision.author
        text = self.tr("Chosen by {who}. The advice was: {advice}.")
        chosen = Text(text.format(who=who, advice=words(record.action.label)))
        band = Band.URGENT if taken is Action.REFER_NOW else Band.MODERATE
        banner = frame(column(Text(taken.label, "hero"), chosen, gap=0, margin=12), band.lower())
        steps = plan(assessment.facts, taken)
        done_here = [step.text for step in steps.first_aid]
        care = (Instruction("", s.text, s.picture) for s in steps.care if s.text not in done_here)
        checklist = Checklist([*steps.first_aid, *care])
        self._keep_ticks(checklist)
        return holder(column(banner, card(checklist), STRETCH, gap=6))

    def _keep_ticks(self, view: Checklist | ResultView) -> None:
        def keep(record: Record) -> None:  # The page is not built again under the worker's hand.
            self.record = self.changes.record = record

        def store(step: str, given: bool) -> None:
            tick = partial(self._context.store.screenings.record_given, self.record.id, step, given)
            self._context.in_store(self, tick, keep)

        view.show_given(self.record.given)
        view.given_changed.connect(store)

    def _advice(self) -> QWidget:
        record, screening = self.record, self.record.screening
        summary = screening.summary
        if summary.writer == TEMPLATE_WRITER and summary.language != current_language():
            summary = template_summary(screening.assessment, current_language())
        self.result = ResultView(screening.assessment, summary)
        self._writing = ProgressBar(self.tr("Writing a fuller summary…"))
        if job := self._context.narratives.get(record.id):
            label = Text(self._writing.accessibleName(), "muted", wrap=False)
            cancel = Button(self.tr("Cancel"), job.cancel, "quiet")
            self.result.under_summary.addWidget(holder(row(label, (self._writing, 1), cancel)))
        self._keep_ticks(self.result)
        return self.result

    def _buttons(self) -> list[Item]:
        """Those that come and go are first, so that the others keep their places."""
        record, changes = self.record, self.changes
        buttons: list[Item] = []
        if record.action is Action.COMPLETE_ASSESSMENT and not record.voided:
            buttons.append(Button(words(record.action.label), self._correct))
        if not self._just_saved:
            buttons.append(Button(self.tr("Outcome"), changes.confirm_outcome))
        return [*buttons, *self._verdicts(), self._more()]

    def _verdicts(self) -> list[Item]:
        if self._just_saved or not self._context.may(Permission.REVIEW):
            return [Button(self.tr("I disagree"), self.changes.disagree)]
        return [
            Button(self.tr("Agree"), self.changes.agree, sign="check"),
            Button(self.tr("Disagree"), partial(self.changes.review, False)),
        ]

    def _correct(self) -> None:
        self._context.visit_wanted.emit(Draft.correcting(self.record))

    def _follow_up(self) -> None:
        self._context.visit_wanted.emit(Draft.following(self.record))

    def _more(self) -> Button:
        record, changes = self.record, self.changes
        patient = partial(self._context.patient_wanted.emit, record.patient_id)
        reviewer, referred = self._context.may(Permission.REVIEW), record.action_taken in REFERRING
        closable = record.due and (record.referral or not referred)
        entries: list[tuple[str, Callable[[], object], object]] = [
            (self.tr("All visits of this patient"), patient, True),
            (self.tr("Edit the details"), changes.edit_details, True),
            (self.tr("Follow-up visit"), self._follow_up, not (record.died or record.voided)),
            (self.tr("Record the answer"), changes.answer_referral, referred),
            (self.tr("Agree, with a message"), partial(changes.review, True), reviewer),
            (self.tr("Correct the record"), self._correct, True),
            (self.tr("Correct the date"), changes.redate, True),
            (self.tr("Score again"), changes.score_again, True),
            (self.tr("Close the follow-up without a visit"), changes.close_follow_up, closable),
            (self.tr("Delete the recordings"), changes.withdraw_consent, record.consent),
            (self.tr("Entered in error"), changes.void, not record.voided),
        ]
        more = Button(self.tr("More"))
        menu = QMenu(more)
        for title, action, offered in entries:
            if offered:
                menu.addAction(title, action)
        more.setMenu(menu)
        return more

    def _footer(self) -> Item:
        chosen = self.record.patient.language or current_language()
        self.language = Menu(self.tr("Caregiver's language"), languages(), chosen)
        sheets: list[Item] = []
        for title, sheet in (
            (self.tr("Referral note"), Sheet.REFERRAL),
            (self.tr("Caregiver's sheet"), Sheet.CAREGIVER),
        ):
            save = Button("PDF", partial(self._put_out, sheet, as_pdf=True))
            save.setAccessibleName(f"{title} PDF")
            paper = Button(title, partial(self._put_out, sheet), sign="print")
            sheets.append(row(paper, save, gap=4))
        self._outcome = Text(self.tr("Saved.") if self._just_saved else "", "muted", wrap=False)
        self.done = WaryButton(self.tr("Done"), self._context.back_wanted.emit, "primary")
        self.setFocusProxy(self.done)
        return row(
            sheets[0],
            row(sheets[1], self.language, gap=4),
            STRETCH,
            self._outcome,
            self.done,
            gap=18,
        )

    def _put_out(self, sheet: Sheet, *, as_pdf: bool = False) -> None:
        language = self.language.value if sheet is Sheet.CAREGIVER else current_language()

        def tell() -> None:
            self._outcome.setText(self.tr("The page is ready."))

        print_sheet(self, self._context, self.record, sheet, language, tell, as_pdf=as_pdf)

    def _on_narrative(self, screening_id: str, fraction: float) -> None:
        if screening_id == self.record.id:
            self._writing.show_fraction(fraction)
