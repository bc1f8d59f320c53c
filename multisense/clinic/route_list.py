"""Today's work on paper, village by village."""

from itertools import groupby

from multisense.clinic.work import ON_THE_ROUTE, Job, Task, todays_work
from multisense.message import say
from multisense.records import names
from multisense.records.letterhead import letterhead
from multisense.records.search import Filter
from multisense.records.store import Store
from multisense.report.page import Block, Inline, Page, Printout
from multisense.report.sheets.visit import WriteDate
from multisense.report.template import describe_age

MOST_ROWS = 500


def route_list(store: Store, wanted: Filter, language: str, write_date: WriteDate) -> Printout:
    """One row for each patient. The village with the most urgent job comes first."""
    work = todays_work(store, wanted, ON_THE_ROUTE, limit=MOST_ROWS)
    page = Page(language, say("Route list"), letterhead(store).clinic)
    page.add(page.line(*page.dotted([write_date(work.day), wanted.worker or ""]), gap=4))
    by_patient: dict[str, list[Job]] = {}
    for job in work.items:
        by_patient.setdefault(job.record.patient_id, []).append(job)
    villages = list(dict.fromkeys(map(_village, by_patient.values())))

    def row(jobs: list[Job]) -> list[Block | list[Block]]:
        record = jobs[0].record
        patient, age = record.patient, record.patient.age_months(work.day)
        about = page.dotted([describe_age(age) if age is not None else "", record.code])
        name = page.line(patient.name or patient.clinic_number or say("No name"), bold=True)
        return [
            page.picture("tick_box", 14),
            [name, page.line(*about), say("Died") if record.died else None],
            [patient.caregiver or None, patient.phone or None],
            [page.line(job.detail(work.day), bold=job.task is Task.MESSAGE) for job in jobs],
            None,
        ]

    headings: list[Inline] = ["", say("Patient"), say("Caregiver"), say("To do"), say("Note")]
    in_order = sorted(by_patient.values(), key=lambda jobs: villages.index(_village(jobs)))
    for _, group in groupby(in_order, _village):
        patients = list(group)
        page.heading(patients[0][0].record.patient.village or say("No village"))
        page.table(headings, map(row, patients), [5, 26, 20, 31, 18])
    if not work.items:
        page.heading(say("Nobody is due today."))
    if (left := work.total - len(work.items)) > 0:
        page.heading(say("Not shown: {n}. Choose a worker or a village.", n=left))
    return page.printout()


def _village(jobs: list[Job]) -> str:
    return names.key(jobs[0].record.patient.village)
