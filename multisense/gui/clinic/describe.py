"""Patients and records in a line of text."""

from datetime import date

from PySide6.QtCore import QCoreApplication

from multisense.gui.kit.language import day, words
from multisense.records.patient import Patient
from multisense.records.record import Record
from multisense.report.template import describe_age
from multisense.visit.draft import today


def patient_name(patient: Patient) -> str:
    return patient.name or patient.clinic_number or QCoreApplication.translate("Patient", "No name")


def patient_line(patient: Patient, last_visit: date | None = None) -> str:
    age = patient.age_months(today())
    seen = QCoreApplication.translate("Patient", "last seen {date}")
    parts = (
        patient_name(patient),
        age is not None and words(describe_age(age)),
        patient.village,
        patient.name and patient.clinic_number,
        last_visit and seen.format(date=day(last_visit)),
    )
    return " · ".join(part for part in parts if part)


def age_at_visit(record: Record) -> str:
    return words(describe_age(record.screening.assessment.answers.age_months))
