"""Saves the visits of an answer file or a batch file."""

from multisense.intake.entries import Entry
from multisense.records.patient import Patient
from multisense.records.record import Record
from multisense.records.store import Store
from multisense.screening import Screening, Visit


def save_entry(
    store: Store, entry: Entry, visit: Visit, screening: Screening, *, consent: bool | None = None
) -> Record:
    details = {name: entry.labels.get(name, "") for name in ("name", "village", "clinic_number")}
    samples = {name: sample.parts() for name, sample in visit.samples.items()}
    patient = Patient(birth_date=entry.birth_date, **details)
    return store.screenings.save(
        screening, samples, patient=patient, row_id=entry.id, consent=consent
    )
