"""The stored screenings whose outcome is confirmed: the site's cohort."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import takewhile

from msgspec import Struct
from numpy.typing import ArrayLike

from multisense.clinical.assessment import Assessment
from multisense.errors import InputError
from multisense.message import say
from multisense.records import events, search
from multisense.records.events import Diagnosis, Event, Outcome
from multisense.records.record import Record, standing_correction
from multisense.records.roles import Permission
from multisense.records.store import Store
from multisense.site.audit.cohort import Cohort
from multisense.worker import Progress, ignore_progress

_CONFIRMED = (Diagnosis.PNEUMONIA, Diagnosis.OTHER_LUNG_DISEASE, Diagnosis.NO_LUNG_DISEASE)


class TooFewError(InputError):
    """Says how many patients it takes."""


class Confirmed(Struct, frozen=True, kw_only=True):
    screening_id: str
    patient_id: str
    diagnosis: Diagnosis
    assessment: Assessment
    """As it stood when the diagnosis was first confirmed: a later correction has hindsight."""
    consent: bool
    confounders: dict[str, object]

    @property
    def pneumonia(self) -> bool:
        return self.diagnosis is Diagnosis.PNEUMONIA


def confirmed_visits(
    store: Store, *, since: date | None = None, progress: Progress = ignore_progress
) -> list[Confirmed]:
    """The visits with a confirmed diagnosis, by id, so that a store gives one result."""
    filters = [search.Filter(diagnosis=diagnosis, since=since) for diagnosis in _CONFIRMED]
    visits: list[Confirmed] = []
    with store.session.reading(Permission.REVIEW) as db:
        total = sum(search.count(db, wanted) for wanted in filters)
        for diagnosis, wanted in zip(_CONFIRMED, filters, strict=True):
            for record in search.stream(db, wanted, lambda _: progress(len(visits) / total)):
                laptop = events.of_screening(db, record.id)[0].laptop
                visits.append(_confirmed(record, diagnosis, laptop))
    store.session.audit_view("listed_outcomes")
    return sorted(visits, key=lambda visit: visit.screening_id)


def recordings(
    store: Store, visits: Sequence[Confirmed], pathway: str, progress: Progress = ignore_progress
) -> Iterator[tuple[Confirmed, bytes]]:
    """Each visit with each recording that was kept with consent, in memory only."""
    for done, visit in enumerate(visits):
        progress(done / len(visits))
        if visit.consent:
            kept = store.screenings.samples(visit.screening_id, pathway).get(pathway, ())
            yield from ((visit, sample.data) for sample in kept if sample.data)


def cohort_of(visits: Sequence[Confirmed], scores: ArrayLike) -> Cohort:
    """A cohort whose label is pneumonia, against every other confirmed diagnosis."""
    names = visits[0].confounders if visits else ()
    return Cohort.of(
        [visit.patient_id for visit in visits],
        [visit.pneumonia for visit in visits],
        scores,
        {name: [visit.confounders[name] for visit in visits] for name in names},
    )


def require(cohort: Cohort, *, ill: int, well: int) -> None:
    have_well, have_ill = cohort.class_sizes
    if have_ill < ill or have_well < well:
        raise TooFewError(
            say(
                "Too few confirmed outcomes. This takes {ill} patients with pneumonia and {well} "
                "without. There are {have_ill} with and {have_well} without.",
                ill=ill,
                well=well,
                have_ill=have_ill,
                have_well=have_well,
            )
        )


def _confirmed(record: Record, diagnosis: Diagnosis, laptop: str) -> Confirmed:
    corrected = standing_correction(list(takewhile(_not_yet_known, record.additions)))
    assessment = (corrected[1] if corrected else record.original.screening).assessment
    return Confirmed(
        screening_id=record.id,
        patient_id=record.patient_id,
        diagnosis=diagnosis,
        assessment=assessment,
        consent=record.consent is True,
        confounders={
            "age": round(assessment.answers.age_months / 12, 2),
            "sex": record.sex,
            "place": record.patient.village,
            "month": f"{record.at:%Y-%m}",
            "device": f"laptop {laptop[:8]}",
        },
    )


def _not_yet_known(event: Event) -> bool:
    return not (isinstance(event.fact, Outcome) and event.fact.diagnosis in _CONFIRMED)
