"""One patient's visits over time."""

from functools import partial

from msgspec import structs
from PySide6.QtWidgets import QWidget

from multisense.clinical.bands import Band
from multisense.gui.clinic.describe import contact_line, patient_line, patient_name, shown_band
from multisense.gui.clinic.details_form import details_form
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Button, Notice, Text
from multisense.gui.kit.dialogs import Form, confirm
from multisense.gui.kit.language import day, words
from multisense.gui.kit.layout import PAGE_MARGIN, STRETCH, Item, column, refill, row
from multisense.gui.kit.table import Columns, Table
from multisense.records.events import Diagnosis
from multisense.records.history import describe_conflict
from multisense.records.patients import KnownPatient, Merge
from multisense.records.record import Record
from multisense.records.roles import Permission
from multisense.visit.draft import Draft

_Found = tuple[KnownPatient, list[Record], list[Merge]]


class PatientPage(QWidget):
    def __init__(self, context: PageContext, patient_id: str) -> None:
        super().__init__()
        self._context, self._id = context, patient_id
        self._title, self._contact = Text(role="title"), Text(role="muted")
        self._notices = column(gap=6)
        columns: Columns = {
            self.tr("Date"): lambda r: day(r.at),
            self.tr("Band"): lambda r: None if r.voided else shown_band(r),
            self.tr("Action"): self._action,
            self.tr("Breaths"): partial(_reading, "breaths_per_minute"),
            "°C": partial(_reading, "temperature_c"),
            "SpO₂": partial(_reading, "spo2"),
            self.tr("Outcome"): _outcome,
        }
        self.visits = Table(self.tr("Visits"), columns, "", wide=(2, 6))
        self.visits.opened.connect(lambda record: context.record_wanted.emit(record.id))
        self._footer = row()
        heading = column(self._title, self._contact, gap=0)
        self.setLayout(
            column(heading, self._notices, (self.visits, 1), self._footer, margin=PAGE_MARGIN)
        )
        self.setFocusProxy(self.visits)

    def refresh(self) -> None:
        patients, identifier = self._context.store.patients, self._id

        def read() -> _Found:
            visits = patients.visits(identifier, voided_too=True)
            return patients.get(identifier), visits, patients.merges(identifier)

        self._context.in_store(self, read, self._show)

    def edit(self, known: KnownPatient) -> Form:
        form = details_form(self, self._context, known.id, known.patient, known.conflicts)
        form.accepted.connect(self.refresh)
        return form

    def unmerge(self, merge: Merge) -> Form:
        undo = partial(self._context.store.patients.unmerge, self._id, merge.duplicate_id)
        title = self.tr("Undo the merge")
        text = self.tr(
            "Each gets their own details and visits back. Check the visits made since the merge."
        )
        then = partial(self._context.in_store, self, undo, lambda _: self.refresh())
        return confirm(self, title, text, title, then, "primary")

    def erase(self) -> Form:
        def submit(form: Form) -> None:
            erase = partial(self._context.store.patients.erase, self._id)
            self._context.in_store(form, erase, form.succeed, form.fail)

        warning = self.tr(
            "Every visit, film and recording of this patient is deleted for good, from the "
            "backups too. This cannot be undone."
        )
        lines = (Text(self._title.text(), "strong"), Text(warning))
        title = self.tr("Erase the patient")
        form = Form(self, title, *lines, verb=title, submit=submit, role="danger")
        form.accepted.connect(self._context.back_wanted)
        return form

    def _show(self, found: _Found) -> None:
        known, visits, merges = found
        self._title.setText(patient_line(known.patient, died=known.died))
        self._contact.tell(contact_line(structs.replace(known.patient, village="")))
        self.visits.show_rows(visits)
        notices = (
            [Notice(self.tr("This patient has died."), band=Band.URGENT)] if known.died else []
        )
        notices += (Notice(words(describe_conflict(c)), band=Band.HIGH) for c in known.conflicts)
        for merge in merges if self._context.may(Permission.REVIEW) else ():
            text = self.tr("Merged with {name} by {who}, {date}.").format(
                name=patient_name(merge.duplicate), who=merge.author, date=day(merge.at)
            )
            undo = Button(self.tr("Undo the merge"), partial(self.unmerge, merge))
            notices.append(Notice(text, undo))
        refill(self._notices, *notices)
        buttons: list[Item] = [
            Button(self.tr("Back"), self._context.back_wanted.emit),
            Button(self.tr("Edit the details"), partial(self.edit, known)),
        ]
        if self._context.may(Permission.ADMINISTER):
            buttons.append(Button(self.tr("Erase the patient"), self.erase, "danger"))
        buttons.append(STRETCH)
        if not known.died:
            start = partial(self._new_visit, known)
            buttons.append(Button(self.tr("New visit"), start, "primary", "plus"))
        refill(self._footer, *buttons)

    def _action(self, record: Record) -> str:
        return self.tr("Entered in error") if record.voided else words(record.action_taken.label)

    def _new_visit(self, known: KnownPatient) -> None:
        draft = Draft()
        draft.link(known.id, known.patient)
        self._context.visit_wanted.emit(draft)


def _reading(name: str, record: Record) -> str:
    value = getattr(record.screening.assessment.answers, name)
    return "–" if value is None else f"{value:g}"


def _outcome(record: Record) -> str:
    outcome, referral = record.outcome, record.referral
    diagnosis = outcome.diagnosis if outcome and outcome.diagnosis != Diagnosis.UNKNOWN else None
    parts = (outcome and outcome.course, diagnosis, referral and referral.answer)
    return ", ".join(words(part.label) for part in parts if part)
