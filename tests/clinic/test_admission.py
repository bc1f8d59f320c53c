"""A field laptop whose program has been changed."""

import pytest

from multisense.clinic.sync import enrolment, laptops
from multisense.records import events
from multisense.records.bundle import import_bundle
from multisense.records.patient import Patient
from multisense.records.restore import restore
from multisense.records.store import recover
from tests.clinic.network import forge, held, names
from tests.records.clinic import COUGH, LOW, PASSPHRASE, PASSWORD, on_a_stick, save

DECISIONS = {
    "review": lambda own, other: (events.Review(True, own.band, own.action), own.id),
    "diagnosis": lambda own, other: (events.Outcome("pneumonia", fields=("diagnosis",)), own.id),
    "old form of outcome": lambda own, other: (events.Outcome("pneumonia"), own.id),
    "erasure": lambda own, other: (events.Erased(), None),
    "merge": lambda own, other: (events.Merged(other.patient_id), None),
    "kept apart": lambda own, other: (events.Distinct(other.patient_id), None),
}


@pytest.fixture
def visits(two):
    """North's own, and one that is not in its share."""
    pair = save(two.north, "Own"), save(two.south, "Other", samples={"cough": COUGH}, consent=True)
    two.settle()
    return pair


def assert_not_taken(two, verdict="refused"):
    before = held(two.clinic)
    assert "may not make" in str(two.sync("north", "clinic").warnings[0])
    assert {each.verdict for each in laptops.laptops(two.clinic)[0].withheld} == {verdict}
    if verdict == "refused":
        assert enrolment.accept(two.clinic, "north") == 0
    two.settle()
    assert held(two.clinic) == before
    assert "Other" not in names(two.north)


@pytest.mark.parametrize("decision", DECISIONS)
def test_a_decision_is_refused(two, visits, decision):
    forge(two.north, visits[0].patient_id, *DECISIONS[decision](*visits))
    assert_not_taken(two)


@pytest.mark.parametrize(
    "fact", [events.Screened(LOW), events.Details(Patient(village="Kanyo"), fields=("village",))]
)
def test_anothers_patient_cannot_be_pulled(two, visits, fact):
    forge(two.north, visits[1].patient_id, fact)
    assert_not_taken(two)


def test_anothers_visit_cannot_be_reached_through_ones_own_patient(two, visits):
    forge(two.north, visits[0].patient_id, events.ConsentWithdrawn(), visits[1].id)
    assert_not_taken(two)


@pytest.mark.parametrize("name", ["Grace", "wanjiru", "south", "clinic"])
def test_an_entry_in_anothers_name_waits(two, visits, name):
    whose = {"laptop": getattr(two, name).session.laptop} if name in two.users else {"author": name}
    forge(two.north, visits[0].patient_id, events.Voided("No."), visits[0].id, **whose)
    assert_not_taken(two, "waiting")


def test_a_bundle_or_a_backup_is_no_way_round(two, visits, pack):
    own, other = visits
    forge(
        two.north,
        own.patient_id,
        events.Review(True, own.band, own.action),
        own.id,
        laptop="0" * 32,
    )
    forge(two.north, own.patient_id, events.Merged(other.patient_id), laptop="0" * 32)
    before = held(two.clinic)
    with recover(two.sheet, "Eve", PASSWORD, two.home("north"), new_administrator=True) as eve:
        bundle, backup = pack(eve), on_a_stick(eve, two.new_stick("backup"))
    assert import_bundle(two.clinic, bundle, PASSPHRASE).left_out == 2
    two.clinic.lock()
    restore(backup, recovery_key=two.sheet, replace=True, home=two.home("clinic"))
    assert held(two.open("clinic")) == before


def test_a_plain_bundle_still_comes_in_and_goes_on(two, laptop, pack):
    plain = laptop("Otieno")
    record = save(plain, village="Kanyo")
    plain.screenings.review(record.id, agrees=True)
    got = import_bundle(two.clinic, pack(plain), PASSPHRASE)
    assert (got.screenings, got.left_out) == (1, 1)
    assert import_bundle(two.clinic, pack(plain), PASSPHRASE, trust=True).additions == 1
    two.sync("clinic", "south")
    assert held(two.south) == held(plain)
