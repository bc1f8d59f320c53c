"""Forms store what changed, and two laptops' edits merge by field."""

from datetime import date

import pytest
from msgspec import structs

from multisense.errors import InputError
from multisense.records import ledger
from multisense.records.bundle import import_bundle
from multisense.records.events import Course, Details, Diagnosis, Merged, Outcome
from multisense.records.patient import Patient
from multisense.records.roles import Permission
from multisense.records.screenings import ErasedError
from tests.records.clinic import HIGH, LOW, PASSPHRASE, save, state


@pytest.fixture
def two(store, laptop, exchange):
    """Two laptops that hold one visit."""
    field = laptop("Juma")
    record = save(field, "Amina", HIGH, village="Kisii", birth_date=date(2025, 3, 1))
    exchange(store, field)
    return store, field, record


def as_format_1(store, patient_id, fact, screening=None):
    with store.session.writing(Permission.SCREEN) as db:
        ledger.append(db, store.session, patient_id, fact, screening)


def claims(record):
    return {c.field: [claim.value for claim in c.claims] for c in record.conflicts}


def test_adding_a_code_keeps_the_death_and_stores_only_the_code(store):
    record = save(store, screening=HIGH)
    store.screenings.confirm_outcome(record.id, Diagnosis.PNEUMONIA, Course.DIED, "At home")
    record = store.screenings.confirm_outcome(record.id, Diagnosis.PNEUMONIA, icd10="j189")
    assert record.outcome == Outcome(Diagnosis.PNEUMONIA, Course.DIED, "At home", "J18.9")
    assert (record.additions[-1].fact.fields, record.died, record.due) == (("icd10",), True, None)
    assert store.screenings.confirm_outcome(record.id, Diagnosis.PNEUMONIA) == record
    record = store.screenings.confirm_outcome(record.id, course="", note="")
    assert (record.outcome.note, record.died, bool(record.due)) == ("", False, True)


def test_a_visit_changes_only_the_details_that_were_typed_over(store):
    first = save(store, village="Kisii", phone="0712")
    store.patients.edit(first.patient_id, village="Awendo")
    typed = structs.replace(first.patient, name="Amina Y", phone="")
    again = store.screenings.save(LOW, patient=typed, shown=first.patient, follows=first.id)
    assert again.patient == structs.replace(typed, village="Awendo")
    assert save(store, "", follows=first.id).patient == again.patient


def test_edits_of_different_fields_both_stand(two, exchange):
    clinic, field, record = two
    clinic.patients.edit(record.patient_id, name="Amina Yusuf")
    field.patients.edit(record.patient_id, village="Awendo", phone="0712")
    field.screenings.record_course(record.id, Course.DIED)
    clinic.screenings.confirm_outcome(record.id, Diagnosis.PNEUMONIA, icd10="J18.9")
    exchange(clinic, field)
    merged = clinic.screenings.open(record.id)
    expected = structs.replace(record.patient, name="Amina Yusuf", village="Awendo", phone="0712")
    assert (merged.patient, merged.conflicts) == (expected, ())
    assert merged.outcome == Outcome(Diagnosis.PNEUMONIA, Course.DIED, icd10="J18.9")
    assert state(clinic) == state(field)


def test_a_real_conflict_is_reported_until_settled_and_a_death_stands(two, exchange, pack):
    clinic, field, record = two
    field.screenings.record_course(record.id, Course.DIED)
    clinic.screenings.record_course(record.id, Course.RECOVERED)
    field.patients.edit(record.patient_id, village="Awendo", phone="0712")
    clinic.patients.edit(record.patient_id, village="Rongo", phone="0712")
    (reported,) = import_bundle(clinic, pack(field), PASSPHRASE).conflicts
    assert (reported.id, len(reported.conflicts)) == (record.patient_id, 2)
    assert import_bundle(clinic, pack(field), PASSPHRASE).conflicts == ()
    exchange(clinic, field)
    merged = field.screenings.open(record.id)
    assert claims(merged) == {"village": ["Rongo", "Awendo"], "course": ["died", "recovered"]}
    assert merged.died
    assert [known.id for known in clinic.patients.in_conflict()] == [record.patient_id]
    assert "course" in claims(clinic.screenings.confirm_outcome(record.id, icd10="J18"))
    clinic.patients.edit(record.patient_id, village="Rongo")
    clinic.screenings.record_course(record.id, Course.RECOVERED)
    exchange(clinic, field)
    assert (field.patients.in_conflict(), field.screenings.open(record.id).died) == ([], False)


def test_format_1_details_merge_by_field(store, laptop, exchange):
    field, identifier = laptop("Juma"), "a" * 32
    first = Patient(name="Amina", village="Kisii")
    as_format_1(field, identifier, Details(first))
    exchange(store, field)
    as_format_1(field, identifier, Details(Patient(name="Amina", village="Awendo")))
    as_format_1(store, identifier, Details(Patient(name="Amina Yusuf", village="Kisii")))
    exchange(store, field)
    known = store.patients.get(identifier)
    assert (known.patient, known.conflicts) == (Patient(name="Amina Yusuf", village="Awendo"), ())
    as_format_1(store, identifier, Details(first))  # Back to how it was, which is a change too.
    assert store.patients.get(identifier).patient.name == "Amina"


def test_a_format_1_merge_is_no_conflict_and_can_be_undone(store):
    keep, twin = Patient(name="Taiwo"), Patient(name="Kehinde", village="Oyo")
    as_format_1(store, "a" * 32, Details(keep))
    as_format_1(store, "b" * 32, Details(twin))
    as_format_1(store, "a" * 32, Merged("b" * 32))
    as_format_1(store, "a" * 32, Details(Patient(name="Taiwo", village="Oyo")))
    merged = store.patients.get("b" * 32)
    assert (merged.patient, merged.conflicts) == (Patient(name="Taiwo", village="Oyo"), ())
    assert [known.patient for known in store.patients.unmerge(merged.id)] == [keep, twin]


def test_a_death_that_format_1_wiped_comes_back(two, exchange):
    clinic, field, record = two
    for store, outcome in (
        (field, Outcome(Diagnosis.PNEUMONIA, Course.DIED)),
        (field, Outcome(Diagnosis.UNKNOWN, icd10="J18.9")),
        (clinic, Outcome(Diagnosis.PNEUMONIA, Course.ADMITTED)),
    ):
        as_format_1(store, record.patient_id, outcome, record.id)
    exchange(clinic, field)
    merged = clinic.screenings.open(record.id)
    assert merged.outcome == Outcome(Diagnosis.PNEUMONIA, Course.DIED, icd10="J18.9")
    assert claims(merged) == {"course": ["died", "admitted"]}


def test_undoing_a_merge_gives_each_twin_their_own_back(store, laptop, exchange):
    taiwo, kehinde = save(store, "Taiwo"), save(store, "Kehinde", HIGH, village="Oyo")
    store.patients.merge(taiwo.patient_id, kehinde.patient_id)
    check = store.screenings.save(LOW, follows=kehinde.id)
    store.patients.edit(taiwo.patient_id, name="Taiwo Ade")
    exchange(store, other := laptop("Juma"))
    assert [merge.duplicate.name for merge in store.patients.merges(taiwo.patient_id)] == [
        "Kehinde"
    ]
    one, two = store.patients.unmerge(taiwo.patient_id)
    assert (one.patient, one.conflicts) == (structs.replace(taiwo.patient, name="Taiwo Ade"), ())
    assert two.patient == kehinde.patient
    assert [visit.id for visit in store.patients.visits(two.id)] == [kehinde.id, check.id]
    exchange(store, other)
    assert state(store) == state(other)
    with pytest.raises(InputError, match="no such merge"):
        store.patients.unmerge(one.id)


def test_an_edit_of_the_duplicate_made_apart_from_the_merge_is_kept(two, exchange):
    clinic, field, record = two
    clinic.patients.merge(save(clinic, "Amina Y").patient_id, record.patient_id)
    field.patients.edit(record.patient_id, village="Awendo")
    exchange(clinic, field)
    merged = field.patients.get(record.patient_id)
    assert (merged.patient.name, merged.patient.village) == ("Amina Y", "Awendo")


def test_a_source_is_saved_once_and_never_after_erasure(store, laptop, exchange):
    first = save(store, source="ab-1", worker="Paper Worker")
    assert save(store, source="ab-1") == first
    second = save(store, source="ab-2")
    assert (store.search.workers(), store.search.find().total) == (["Grace", "Paper Worker"], 2)
    store.patients.erase(first.patient_id)
    exchange(store, other := laptop("Juma"))
    assert other.screenings.sources_starting("ab-") == {"ab-1": None, "ab-2": second.id}
    with pytest.raises(ErasedError):
        save(other, source="ab-1")
