"""Which medicines a visit advised and which were given, as a course or as first aid."""

from collections.abc import Collection
from contextlib import suppress

from multisense.clinical.assessment import Assessment
from multisense.errors import InputError
from multisense.records.record import Record


def advised(record: Record) -> set[str]:
    assessment = record.screening.assessment
    steps = [step.id for step in assessment.first_aid]
    return {course.medicine for course in assessment.treatment} | _named(assessment, steps)


def given(record: Record) -> set[str]:
    return _named(record.screening.assessment, record.given)


def were_given_as_advised(record: Record) -> bool:
    """Every course, and at least one of first aid's medicines: not everyone may inject."""
    courses, had = (
        {course.medicine for course in record.screening.assessment.treatment},
        given(record),
    )
    first_aid = advised(record) - courses
    return courses <= had and (not first_aid or not first_aid.isdisjoint(had))


def _named(assessment: Assessment, steps: Collection[str]) -> set[str]:
    """The medicines among these ids, and those that the steps of first aid among them give."""
    found = {course.medicine for course in assessment.treatment if course.medicine in steps}
    if len(found) < len(steps):
        with suppress(InputError):  # A site's old protocol must not keep its visits from the index.
            protocol = assessment.protocol
            found |= {medicine.id for medicine in protocol.medicines if medicine.id in steps}
            within = {m for step in protocol.first_aid if step.id in steps for m in step.medicines}
            for medicine in (m for m in protocol.medicines if m.id in within and m.stocked):
                if not any(map(assessment.facts.holds, medicine.forbidden_by)):
                    found.add(medicine.id)
    return found
