"""A patient's details, filled in. Only what is changed is stored."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from multisense.gui.clinic.date_form import date_hint
from multisense.gui.clinic.village_field import VillageField
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Field, Menu, Text, labelled
from multisense.gui.kit.dialogs import Form
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import Item, row
from multisense.language.catalogue import languages
from multisense.records.edits import About, Conflict
from multisense.records.history import FIELDS, SEXES, describe_conflict
from multisense.records.patient import Patient
from multisense.tables.dates import read_date, write_date

_LINES = (
    ("name", "sex"),
    ("birth_date", "clinic_number"),
    ("village", "language"),
    ("caregiver", "phone"),
)


class Filled:
    """A form's controls, and the values that they opened with."""

    def __init__(
        self, controls: Mapping[str, Field | Menu], conflicts: Iterable[Conflict], *about: About
    ) -> None:
        self.controls = controls
        self._opened = self._values()
        self._disputed = [c for c in conflicts if c.about in about and c.field in controls]

    def changes(self) -> dict[str, Any]:
        """With the fields that are in conflict, which saving the form settles."""
        disputed = {conflict.field for conflict in self._disputed}
        values = self._values().items()
        return {name: new for name, new in values if new != self._opened[name] or name in disputed}

    def conflicts(self) -> list[Item]:
        return [Text(describe_conflict(conflict), "error") for conflict in self._disputed]

    def _values(self) -> dict[str, Any]:
        return {
            name: control.text().strip() if isinstance(control, Field) else control.value
            for name, control in self.controls.items()
        }


def details_form(
    parent: QWidget,
    context: PageContext,
    patient_id: str,
    patient: Patient,
    conflicts: Iterable[Conflict],
) -> Form:
    order, labels = context.policy.date_order, {name: words(FIELDS[name]) for name in FIELDS}
    exact = None if patient.birth_estimated else patient.birth_date
    born = write_date(exact, order) if exact else ""
    sexes = {None: "–"} | {sex: words(label) for sex, label in SEXES.items()}
    village = VillageField(labels["village"], patient.village)
    context.in_store(village, context.store.villages.known, village.offer)
    texts = ("name", "clinic_number", "caregiver", "phone")
    controls: dict[str, Field | Menu] = {
        **{name: Field(labels[name], getattr(patient, name)) for name in texts},
        "village": village,
        "birth_date": Field(labels["birth_date"], born, hint=date_hint(context)),
        "sex": Menu(labels["sex"], sexes, patient.sex),
        "language": Menu(labels["language"], {"": "–"} | languages(), patient.language),
    }
    filled = Filled(controls, conflicts, "patient")

    def submit(form: Form) -> None:
        changes = filled.changes()
        if changes.get("birth_date"):
            changes["birth_date"] = read_date(labels["birth_date"], changes["birth_date"], order)
        elif "birth_date" in changes:  # The age is still known roughly.
            changes |= {"birth_date": patient.birth_date, "birth_estimated": True}
        edit = partial(context.store.patients.edit, patient_id, **changes)
        context.in_store(form, edit, form.succeed, form.fail)

    lines = (row(*((labelled(controls[name]), 1) for name in line)) for line in _LINES)
    title = QCoreApplication.translate("Patient", "Edit the details")
    verb = QCoreApplication.translate("Patient", "Save")
    return Form(parent, title, *filled.conflicts(), *lines, verb=verb, submit=submit)
