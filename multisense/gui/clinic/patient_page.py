"""One patient's visits over time."""

from functools import partial

from msgspec import structs
from PySide6.QtWidgets import QWidget

from multisense.clinical.assessment import format_score
from multisense.gui.clinic.describe import patient_line
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Button, Field, Text, labelled
from multisense.gui.kit.dialogs import Form
from multisense.gui.kit.language import day, words
from multisense.gui.kit.layout import PAGE_MARGIN, STRETCH, column, row
from multisense.gui.kit.table import Columns, Table
from multisense.records.record import Record
from multisense.records.roles import Permission
from multisense.visit.draft import Draft


class PatientPage(QWidget):
    def __init__(self, context: PageContext, patient_id: str) -> None:
        super().__init__()
        self._context, self._id = context, patient_id
        self._title = Text(role="title")
        columns: Columns = {
            self.tr("Date"): lambda r: day(r.at),
            self.tr("Band"): lambda r: r.band,
            self.tr("Advice"): lambda r: words(r.action.label),
            self.tr("Breaths"): partial(_reading, "breaths_per_minute"),
            "°C": partial(_reading, "temperature_c"),
            "SpO₂": partial(_reading, "spo2"),
            self.tr("Score"): _score,
            self.tr("Outcome"): lambda r: r.outcome and words(r.outcome.diagnosis.label),
        }
        self.visits = Table(self.tr("Visits"), columns, "", wide=(2,))
        self.visits.opened.connect(lambda record: context.record_wanted.emit(record.id))
        buttons = [Button(self.tr("Edit the details"), self.edit)]
        if context.may(Permission.ADMINISTER):
            buttons.append(Button(self.tr("Erase the patient"), self.erase, "danger"))
        new_visit = Button(self.tr("New visit"), self._new_visit, "primary", "plus")
        back = Button(self.tr("Back"), context.back_wanted.emit)
        footer = row(back, *buttons, STRETCH, new_visit)
        self.setLayout(column(self._title, (self.visits, 1), footer, margin=PAGE_MARGIN))
        self.setFocusProxy(self.visits)

    def refresh(self) -> None:
        self._context.in_store(
            self, partial(self._context.store.patients.visits, self._id), self._show
        )

    def edit(self) -> Form:
        patient = self.visits.rows[0].patient
        fields = {
            "name": Field(self.tr("Name"), patient.name),
            "village": Field(self.tr("Village"), patient.village),
            "clinic_number": Field(self.tr("Clinic number"), patient.clinic_number),
        }

        exact = "" if patient.birth_estimated else str(patient.birth_date or "")
        born = Field(self.tr("Date of birth"), exact, hint=self.tr("year-month-day"))

        def submit(form: Form) -> None:
            edited = structs.replace(patient, **{k: f.text().strip() for k, f in fields.items()})
            if (typed := Draft(typed={"born": born.text()})).birth_date():
                typed.age_months()  # Refuses a date in the future.
                edited = structs.replace(
                    edited, birth_date=typed.birth_date(), birth_estimated=False
                )
            update = partial(self._context.store.patients.update, self._id, edited)
            self._context.in_store(form, update, form.succeed, form.fail)

        lines = map(labelled, [*fields.values(), born])
        form = Form(self, self.tr("Edit the details"), *lines, verb=self.tr("Save"), submit=submit)
        form.accepted.connect(self.refresh)
        return form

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

    def _show(self, visits: list[Record]) -> None:
        self._title.setText(patient_line(visits[0].patient))
        self.visits.show_rows(visits)

    def _new_visit(self) -> None:
        draft = Draft()
        draft.link(self._id, self.visits.rows[0].patient)
        self._context.visit_wanted.emit(draft)


def _reading(name: str, record: Record) -> str:
    value = getattr(record.screening.assessment.answers, name)
    return "–" if value is None else f"{value:g}"


def _score(record: Record) -> str:
    score = record.screening.assessment.fusion.score
    return "–" if score is None else format_score(score)
