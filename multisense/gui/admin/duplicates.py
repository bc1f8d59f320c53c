"""Patients who may have been registered twice. A person decides, with the two side by side."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from multisense.clinical.bands import Band
from multisense.gui.clinic.describe import marked, patient_line
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Choice, Notice, Text
from multisense.gui.kit.dialogs import Form
from multisense.gui.kit.language import day, words
from multisense.gui.kit.layout import column, frame
from multisense.gui.kit.table import Columns, Table
from multisense.records.duplicates import may_be_twins
from multisense.records.history import FIELDS, SEXES
from multisense.records.patients import KnownPatient

Pair = tuple[KnownPatient, KnownPatient]


class DuplicatesTab(QWidget):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._context = context
        columns: Columns = {
            self.tr("Patient"): lambda pair: _line(pair[0]),
            self.tr("May be the same as"): lambda pair: _line(pair[1]),
        }
        empty = self.tr("No patient seems to be registered twice.")
        self.table = Table(self.tr("Duplicates"), columns, empty, wide=(0, 1))
        self.table.opened.connect(self.decide)
        self.setLayout(column(self.table))
        self._refresh()

    def decide(self, pair: Pair) -> Form:
        question, patients = self.tr("Is this one person?"), self._context.store.patients
        one, other = (known.id for known in pair)
        acts: dict[str, Callable[[], object]] = {
            self.tr("No, two people"): partial(patients.keep_apart, one, other),
            self.tr("Yes, keep A's details"): partial(patients.merge, one, other),
            self.tr("Yes, keep B's details"): partial(patients.merge, other, one),
        }
        choice = Choice(question, {text: text for text in acts})

        def submit(form: Form) -> None:
            self._context.in_store(form, acts[choice.value], form.succeed, form.fail)

        twins = may_be_twins(pair[0].patient, pair[1].patient)
        warning = self.tr("These may be twins. Ask the caregiver.") if twins else ""
        lines = (
            frame(self._side_by_side(pair), "card"),
            Notice(warning, band=Band.MODERATE),
            choice,
            Text(self.tr("A merge can be undone on the patient's page."), "muted"),
        )
        form = Form(self, question, *lines, verb=self.tr("Save"), submit=submit)
        form.setMinimumWidth(720)
        form.confirm.setEnabled(False)
        choice.changed.connect(lambda value: form.confirm.setEnabled(value is not None))
        form.accepted.connect(self._refresh)
        return form

    def _side_by_side(self, pair: Pair) -> QGridLayout:
        """What differs stands out."""
        grid, (one, other) = QGridLayout(), map(self._details, pair)
        grid.setContentsMargins(14, 8, 14, 8)
        grid.setVerticalSpacing(3)
        grid.setHorizontalSpacing(20)
        lines = [("", "A", "B"), *((label, one[label], other[label]) for label in one)]
        for line, (label, *values) in enumerate(lines):
            role = "strong" if values[0] != values[1] else ""
            grid.addWidget(Text(label, "muted", wrap=False), line, 0)
            for side, text in enumerate(values, 1):
                grid.addWidget(Text(text or "–", role), line, side)
                grid.setColumnStretch(side, 1)
        return grid

    def _details(self, known: KnownPatient) -> dict[str, str]:
        patient = known.patient
        born = patient.birth_date and "~" * patient.birth_estimated + day(patient.birth_date)
        details = {
            "name": marked(patient.name, died=known.died),
            "birth_date": born or "",
            "sex": words(SEXES[patient.sex]) if patient.sex else "",
            **{n: getattr(patient, n) for n in ("village", "caregiver", "phone", "clinic_number")},
        }
        last = f" · {day(known.last_visit)}" if known.last_visit else ""
        visits = {self.tr("Visits"): f"{known.visits}{last}"}
        return {words(FIELDS[name]): text for name, text in details.items()} | visits

    def _refresh(self) -> None:
        self._context.in_store(self, self._context.store.patients.duplicates, self.table.show_rows)


def _line(known: KnownPatient) -> str:
    return patient_line(known.patient, known.last_visit, died=known.died)
