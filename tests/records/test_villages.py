import csv
import json

import pytest

from multisense.errors import InputError
from multisense.records import villages
from multisense.records.errors import ForbiddenError
from multisense.records.exports.fhir import export_fhir
from multisense.records.exports.line_list import export_line_list
from multisense.records.roles import Permission
from multisense.records.search import Filter
from tests.records.clinic import save, state

TYPED = ["Kisii", "Kisii", "KISII", "Kissi", "Ahero"]


@pytest.fixture
def records(store):
    return [save(store, f"Child {n}", village=village) for n, village in enumerate(TYPED)]


def shown(store):
    return [record.patient.village for record in store.search.every()]


def test_the_commonest_spelling_stands_and_a_likely_slip_is_pointed_out(store, records):
    assert shown(store) == ["Kisii", "Kisii", "Kisii", "Kissi", "Ahero"]
    assert [(v.name, v.patients, v.spellings, v.alike) for v in store.villages.all()] == [
        ("Ahero", 1, (), None),
        ("Kisii", 3, ("KISII",), None),
        ("Kissi", 1, (), "Kisii"),
    ]


def test_a_merge_gives_one_spelling_everywhere_and_to_later_visits(store, records, tmp_path):
    store.villages.tidy("Kisii Town", ["kisii", "Kissi"])
    late = save(store, "Late", village="kissi")
    expected = ["Kisii Town"] * 4 + ["Ahero", "Kisii Town"]
    export_line_list(store, tmp_path / "list.csv")
    with (tmp_path / "list.csv").open(encoding="utf-8-sig") as file:
        assert [row["village"] for row in csv.DictReader(file)] == shown(store) == expected
    export_fhir(store, tmp_path / "fhir.json")
    sent = [e["resource"] for e in json.loads((tmp_path / "fhir.json").read_bytes())["entry"]]
    assert {r["address"][0]["city"] for r in sent if "address" in r} == set(expected)
    assert store.patients.visits(late.patient_id)[0].patient.village == "Kisii Town"
    assert store.search.find(Filter(village="Kissi")).total == 5
    assert list(store.dashboard().villages) == ["Kisii Town", "Ahero"]


def test_any_tidying_can_be_undone_even_after_a_further_visit(store, records):
    before = state(store)
    wrong = store.villages.tidy("Kisii", ["Ahero"])
    renamed = store.villages.tidy("Gusii", ["Kisii"])
    assert shown(store)[-1] == "Gusii"
    store.villages.undo(wrong.id)
    assert shown(store) == ["Gusii"] * 3 + ["Kissi", "Ahero"]
    store.villages.undo(renamed.id)
    assert state(store) == before

    wrong = store.villages.tidy("Kisii", ["Ahero"])
    seen = store.patients.get(records[-1].patient_id).patient
    store.screenings.save(records[-1].screening, patient=seen, shown=seen, follows=records[-1].id)
    store.villages.undo(wrong.id)
    assert shown(store)[-2:] == ["Ahero", "Ahero"]


def test_what_cannot_be_tidied_is_refused(store, worker, records):
    store.villages.tidy("Kisii", ["Kissi"])
    for name, others, fault in [
        (" - ", [], "a name"),
        ("Ahero", ["Nowhere"], "no village Nowhere"),
        ("Kissi", ["Ahero"], "already means Kisii"),
    ]:
        with pytest.raises(InputError, match=fault):
            store.villages.tidy(name, others)
    with pytest.raises(ForbiddenError):
        worker.villages.tidy("Bondo")
    store.villages.tidy("Kissi", ["Kisii"])
    assert set(shown(store)) == {"Kissi", "Ahero"}


def test_the_whole_list_travels_to_a_laptop_and_suggests_there(store, laptop, records):
    store.villages.tidy("Kisii", ["Kissi"])
    store.villages.tidy("Nyalenda B")
    field = laptop("Field")
    record = save(field, village="Kissi")
    with store.session.connection() as ours, field.session.writing(Permission.SCREEN) as theirs:
        villages.take(theirs, villages.outgoing(ours))
    assert field.screenings.open(record.id).patient.village == "Kisii"
    known = field.villages.known()
    found = [villages.suggest(typed, known) for typed in ("a", "KISS", "lenda", "Ahreo", "Bondo")]
    assert found == [["Ahero", "Nyalenda B"], ["Kisii"], ["Nyalenda B"], ["Ahero"], []]


def test_an_erased_patients_village_leaves_the_list(store, records):
    store.patients.erase(records[-1].patient_id)
    assert store.search.villages() == ["Kisii", "Kissi"]
