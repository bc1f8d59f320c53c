"""The spoken accounts that a store kept with consent, where the outcome is confirmed."""

from collections import Counter
from functools import partial

from multisense.errors import UnsuitableError
from multisense.pathways.voice import OPTION, SOURCE
from multisense.pathways.voice.cascade import PNEUMONIA
from multisense.records.store import Store
from multisense.research.voice import tasks
from multisense.research.voice.extraction import Recording
from multisense.site.outcomes import confirmed_visits

UNSPECIFIED_PNEUMONIA = "J18.9"


def read_store(store: Store, left_out: Counter[str]) -> list[Recording]:
    recordings = []
    for visit in confirmed_visits(store):
        if not visit.consent:
            continue
        outcome = store.screenings.open(visit.screening_id).outcome
        code = (outcome and outcome.icd10) or (UNSPECIFIED_PNEUMONIA if visit.pneumonia else "")
        if code and visit.pneumonia != (tasks.rules().terminal(code) == PNEUMONIA):
            left_out["Its ICD-10 code and its diagnosis disagree about pneumonia."] += 1
            continue
        age, read = (
            visit.assessment.answers.age_months / 12,
            partial(_read, store, visit.screening_id),
        )
        recordings.append(Recording(visit.patient_id, code, age, visit.confounders, read))
    return recordings


def _read(store: Store, screening_id: str) -> tuple[bytes, str | None]:
    for sample in store.screenings.samples(screening_id, SOURCE).get(SOURCE, ()):
        if sample.data:
            return sample.data, sample.options.get(OPTION)
    raise UnsuitableError("The spoken account was not recorded.")
