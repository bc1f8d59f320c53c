"""A simulated clinic with planted effects. No patient in it is real.

Its X-ray hears the disease well, its spoken account a little, and its cough only the village.
"""

import numpy as np
from scipy.special import expit

from multisense.media.audio import to_flac
from multisense.pathways.sample import Sample
from multisense.records.events import Diagnosis
from multisense.records.patient import Patient
from multisense.site.outcomes import Confirmed
from tests.cases import screened, used, well
from tests.pathways.cough.sounds import puffs


def screenings(count, *, seed=0, xray=2.2, speech=1.2):
    chance = np.random.default_rng(seed)
    for _ in range(count):
        village = int(chance.integers(2))
        ill = bool(chance.random() < 0.25 + 0.35 * village)
        effects = np.array([xray * (ill - 0.5), 4 * (village - 0.5), speech * (ill - 0.5)])
        scores = expit(effects + chance.normal(size=3) - 0.5).round(4).tolist()
        signals = {n: used(n, s) for n, s in zip(("xray", "cough", "speech"), scores, strict=True)}
        if chance.random() < 0.2:
            del signals["xray"]
        answers = well(
            int(chance.integers(12, 59)),
            cough=True,
            fever=bool(chance.random() < 0.2 + 0.3 * ill),
            breaths_per_minute=50 if chance.random() < 0.1 + 0.4 * ill else 30,
            convulsions=bool(chance.random() < 0.03),
        )
        diagnosis = Diagnosis.PNEUMONIA if ill else Diagnosis.NO_LUNG_DISEASE
        yield screened(answers, **signals), ("Hill", "Lake")[village], diagnosis


def visits(count, **effects):
    return [
        Confirmed(
            screening_id=str(number),
            patient_id=str(number),
            diagnosis=diagnosis,
            assessment=screening.assessment,
            consent=False,
            confounders={"place": village},
        )
        for number, (screening, village, diagnosis) in enumerate(screenings(count, **effects))
    ]


def fill(store, count):
    for screening, village, diagnosis in screenings(count):
        record = store.screenings.save(screening, patient=Patient(village=village))
        store.screenings.confirm_outcome(record.id, diagnosis)


def cough(*, low, seed):
    """A made-up sound, at one of two pitches."""
    return Sample(data=to_flac(puffs([0.3], 1.0, hertz=300 if low else 1200, seed=seed)))


def fill_with_coughs(store, count, *, by_village=False):
    """Children whose cough is low if they are ill, or else if they live by the lake."""
    for number in range(count):
        ill = number % 2 == 0
        lake = ill != (number % 10 < 2) if by_village else number % 4 < 2
        record = store.screenings.save(
            screened(well(24, cough=True)),
            {"cough": cough(low=lake if by_village else ill, seed=1000 + number)},
            patient=Patient(name=f"Simulated {number}", village="Lake" if lake else "Hill"),
            consent=True,
        )
        diagnosis = Diagnosis.PNEUMONIA if ill else Diagnosis.OTHER_LUNG_DISEASE
        store.screenings.confirm_outcome(record.id, diagnosis)
