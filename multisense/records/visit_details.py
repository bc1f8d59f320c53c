"""What a visit changes in its patient's details. Each function returns those fields only."""

from datetime import date
from typing import Any

from msgspec import structs

from multisense.clinical.answers import Answers
from multisense.records import edits
from multisense.records.patient import Patient, estimated_birth_date
from multisense.records.record import Record

_STATED_IN_YEARS_FROM = 24


def at_saving(
    typed: Patient | None, shown: Patient | None, known: Patient, answers: Answers, day: date
) -> dict[str, Any]:
    """What was typed over the details shown. The answers fill a gap in the age or the sex."""
    changes = edits.picked(typed, edits.differing(typed, shown or Patient())) if typed else {}
    guessed = changes.get("birth_estimated") and known.birth_date and not known.birth_estimated
    patient = structs.replace(known, **changes)
    if guessed or not patient.birth_date:
        patient = structs.replace(
            patient,
            birth_date=known.birth_date or estimated_birth_date(answers.age_months, day),
            birth_estimated=known.birth_estimated or not known.birth_date,
        )
    patient = structs.replace(patient, sex=changes.get("sex") or answers.sex or known.sex)
    return edits.picked(patient, edits.differing(patient, known))


def at_correcting(before: Record, answers: Answers) -> dict[str, Any]:
    """The next visit starts from the patient's details, and must not repeat the mistake."""
    patient, earlier = before.patient, before.screening.assessment.answers
    changes = {"sex": answers.sex} if answers.sex and answers.sex != earlier.sex else {}
    age, day = answers.age_months, before.at.date()
    exact = None if patient.birth_estimated else patient.age_months(day)
    step = 12 if age >= _STATED_IN_YEARS_FROM and age % 12 == 0 else 1
    if abs(age - earlier.age_months) < 1e-6 or (exact is not None and exact // step == age // step):
        return changes
    return changes | _born(age, day)


def at_redating(before: Record, day: date) -> dict[str, Any]:
    """A birth date that was worked back from the wrong day is as wrong."""
    patient, age = before.patient, before.screening.assessment.answers.age_months
    worked_back = patient.birth_date == estimated_birth_date(age, before.at.date())
    return _born(age, day) if patient.birth_estimated and worked_back else {}


def _born(age_months: float, on: date) -> dict[str, Any]:
    return {"birth_date": estimated_birth_date(age_months, on), "birth_estimated": True}
