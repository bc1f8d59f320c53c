"""Patients who may have been registered twice. A person decides."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from multisense.gui.clinic.describe import patient_line
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Choice, Text
from multisense.gui.kit.dialogs import Form
from multisense.gui.kit.layout import column
from multisense.gui.kit.table import Columns, Table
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
        choice = Choice(
            question, {True: self.tr("Yes, merge them"), False: self.tr("No, two people")}
        )

        def submit(form: Form) -> None:
            act: Callable[[str, str], object] = (
                patients.merge if choice.value else patients.keep_apart
            )
            self._context.in_store(
                form, partial(act, pair[0].id, pair[1].id), form.succeed, form.fail
            )

        lines = (
            *(Text(_line(known)) for known in pair),
            choice,
            Text(self.tr("A merge cannot be undone."), "muted"),
        )
        form = Form(self, question, *lines, verb=self.tr("Save"), submit=submit)
        form.confirm.setEnabled(False)
        choice.changed.connect(lambda value: form.confirm.setEnabled(value is not None))
        form.accepted.connect(self._refresh)
        return form

    def _refresh(self) -> None:
        self._context.in_store(self, self._context.store.patients.duplicates, self.table.show_rows)


def _line(known: KnownPatient) -> str:
    return patient_line(known.patient, known.last_visit)
