"""Patients and records in a line of text."""

from datetime import date

from PySide6.QtCore import QCoreApplication

from multisense.clinical.bands import Action, Band
from multisense.gui.kit.language import day, words
from multisense.records.patient import Patient
from multisense.records.record import Record
from multisense.report.template import describe_age
from multisense.visit.draft import today


def patient_name(patient: Patient) -> str:
    return patient.name or patient.clinic_number or QCoreApplication.translate("Patient", "No name")


def record_name(record: Record) -> str:
    return marked(patient_name(record.patient), died=record.died)


def marked(name: str, *, died: bool) -> str:
    dead = QCoreApplication.translate("Patient", "{name} (died)")
    return dead.format(name=name) if died else name


def contact_line(patient: Patient) -> str:
    # Isolated, or the groups of a phone number would run backwards in Arabic.
    phone = patient.phone and f"\u2066{patient.phone}\u2069"
    return " · ".join(filter(None, (patient.village, patient.caregiver, phone)))


def patient_line(patient: Patient, last_visit: date | None = None, *, died: bool = False) -> str:
    age = patient.age_months(today())
    seen = QCoreApplication.translate("Patient", "last seen {date}")
    parts = (
        marked(patient_name(patient), died=died),
        age is not None and words(describe_age(age)),
        patient.village,
        patient.name and patient.clinic_number,
        last_visit and seen.format(date=day(last_visit)),
    )
    return " · ".join(part for part in parts if part)


def age_at_visit(record: Record) -> str:
    answers = record.screening.assessment.answers
    return words(describe_age(answers.age_months, answers.age_days))


def shown_band(record: Record) -> Band | None:
    """No green tick beside an unfinished visit, or one that a person sent on."""
    misleads = record.band is Band.LOW and record.action_taken is not Action.HOME_CARE
    return None if misleads else record.band
