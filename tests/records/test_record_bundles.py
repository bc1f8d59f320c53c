import random
from datetime import date

import pytest

from multisense.errors import CancelledError, InputError
from multisense.pathways.sample import Sample
from multisense.records import bundle, sealed
from multisense.records.bundle import Imported, export_bundle, import_bundle
from multisense.records.errors import NewerFormatError, SignInError, StoreError
from multisense.records.events import Arrival, Course, Diagnosis
from multisense.records.patient import Patient
from tests.records.clinic import COUGH, FILM, HIGH, LOW, PASSPHRASE, URGENT, save, state


def unpack(store, path, **options):
    return import_bundle(store, path, PASSPHRASE, **options)


def test_records_go_to_the_clinic_and_reviews_come_back(store, laptop, pack):
    field = laptop("Juma")
    record = save(field, screening=HIGH, samples={"xray": FILM, "cough": COUGH}, consent=True)
    save(store, "Seen at the clinic")
    stick = pack(field)
    assert unpack(store, stick) == Imported(screenings=1, additions=1, erasures=0, known=0)
    assert store.screenings.open(record.id) == record
    assert store.screenings.samples(record.id) == {"xray": (FILM,), "cough": (COUGH,)}
    once = state(store)
    assert unpack(store, stick) == Imported(screenings=0, additions=0, erasures=0, known=2)
    assert state(store) == once

    store.screenings.review(record.id, agrees=True)
    reviewed = store.screenings.confirm_outcome(record.id, Diagnosis.PNEUMONIA)
    unpack(field, pack(store, worker="juma"))
    assert field.search.find().items == [reviewed]
    assert [account.name for account in field.accounts.all()] == ["Juma"]


def test_since_goes_by_when_this_store_learnt_of_it(store, laptop, pack, set_time):
    field, other = laptop("Juma"), laptop("Other")
    set_time("2026-03-01T12:00+00:00")
    save(store, "Old")
    save(field, "Brought late")
    set_time("2026-03-20T12:00+00:00")
    unpack(store, pack(field))
    unpack(other, pack(store, since=date(2026, 3, 10)))
    assert [record.patient.name for record in other.search.every()] == ["Brought late"]
    with pytest.raises(InputError, match="Grace, Juma"):
        pack(store, worker="Jumma")


def test_no_later_import_undoes_an_erasure(store, laptop, pack):
    field = laptop("Juma")
    record = save(field, samples={"xray": FILM})
    unpack(store, old := pack(field))
    store.patients.erase(record.patient_id)
    field.screenings.save(LOW, follows=record.id)
    field.patients.merge(save(field, "Amina again").patient_id, record.patient_id)
    for stick in (old, pack(field)):
        unpack(store, stick)
        assert list(store.search.every()) == []
    assert unpack(field, pack(store, worker=None, since=date(2999, 1, 1))).erasures == 1
    assert state(field) == state(store)
    assert {row[1] for row in state(store)[0]["events"]} == {"erased", "merged"}


def _work(store, rng):
    records = list(store.search.every())
    if len(records) < 2 or rng.random() < 0.3:
        village = rng.choice(["Kisii", "KISII", ""])
        save(store, rng.choice("ABC"), samples={"cough": COUGH}, consent=True, village=village)
        return
    one, other = rng.sample(records, 2)
    jobs = [
        lambda: store.screenings.save(HIGH, follows=one.id),
        lambda: store.screenings.correct(one.id, rng.choice([HIGH, URGENT]), "", {"cough": FILM}),
        lambda: store.screenings.review(one.id, agrees=rng.random() < 0.5, note="Seen"),
        lambda: store.screenings.confirm_outcome(one.id, rng.choice(list(Diagnosis))),
        lambda: store.screenings.record_course(one.id, rng.choice([*Course, ""])),
        lambda: store.screenings.acknowledge(one.id),
        lambda: store.screenings.record_given(one.id, "amoxicillin", rng.random() < 0.7),
        lambda: store.screenings.withdraw_consent(one.id),
        lambda: store.patients.update(one.patient_id, Patient(name="D", village=rng.choice("Xx"))),
        lambda: store.patients.erase(one.patient_id),
    ]
    if one.patient_id != other.patient_id:
        jobs += [lambda: store.patients.merge(one.patient_id, other.patient_id)] * 2
    if store.patients.merges(one.patient_id):
        jobs += [lambda: store.patients.unmerge(one.patient_id)] * 4
    if one.action_taken == "refer_now":
        jobs += [lambda: store.screenings.answer_referral(one.id, rng.choice(list(Arrival)))] * 2
    if not one.died:
        jobs.append(lambda: store.screenings.void(one.id, "In error"))
    rng.choice(jobs)()


@pytest.mark.parametrize("seed", range(6))
def test_any_order_of_imports_gives_the_same_store(laptop, pack, seed, monkeypatch):
    monkeypatch.setattr(bundle, "_BATCH_BYTES", 1)
    rng = random.Random(seed)
    laptops, sticks = [laptop(name) for name in ("a", "b", "c")], []
    for _ in range(4):
        for store in laptops:
            for _ in range(rng.randint(2, 6)):
                _work(store, rng)
            sticks.append(pack(store))
        for store in laptops:
            unpack(store, rng.choice(sticks))
    kinds = {row[1] for store in laptops for row in state(store)[0]["events"]}
    states, undone = [], kinds >= {"erased", "unmerged"}
    for store in (*laptops, laptop("new")):
        # An erasure may cross a merge that was undone. The twin returns with the next bundle.
        for stick in rng.sample(sticks, len(sticks)) * (2 if undone else 1):
            unpack(store, stick)
        states.append(state(store))
    assert states[0][1]
    assert states[1:] == states[:-1]


def test_a_damaged_bundle_changes_nothing(store, laptop, pack, monkeypatch):
    monkeypatch.setattr(bundle, "_BATCH_BYTES", 1)
    field = laptop("Juma")
    for name in "abc":
        save(field, name, samples={"xray": Sample(data=b"film")})
    save(store)
    stick, before, rng = pack(field), state(store), random.Random(0)
    whole = stick.read_bytes()
    places = [*range(100), *rng.sample(range(len(whole)), 100), len(whole) - 1]
    flipped = [whole[:i] + bytes([whole[i] ^ 1 << i % 8]) + whole[i + 1 :] for i in places]
    cut = [whole[:i] for i in (0, 10, 60, len(whole) // 2, len(whole) - 21, len(whole) - 1)]
    for damaged in (*flipped, *cut, whole + b"\0"):
        stick.write_bytes(damaged)
        with pytest.raises(StoreError):
            unpack(store, stick)
    assert state(store) == before


def test_the_refusal_names_the_cause(store, pack, tmp_path, monkeypatch):
    with pytest.raises(SignInError, match="passphrase"):
        import_bundle(store, pack(store), "some other words")
    with pytest.raises(InputError, match="no file"):
        unpack(store, tmp_path)
    with (odd := tmp_path / "odd").open("wb") as file:
        sealed.write(file, PASSPHRASE, [b"\xc1"])
    with pytest.raises(StoreError, match="cannot read"):
        unpack(store, odd)
    with monkeypatch.context() as later:
        later.setattr(sealed, "_FORMAT", 3)
        newer = pack(store)
    with pytest.raises(NewerFormatError):
        unpack(store, newer)


def test_cancelling_leaves_nothing(store, laptop, pack, tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "_BATCH_BYTES", 1)
    field = laptop("Juma")
    for name in "abc":
        save(field, name)

    def cancel(fraction):
        if not 0 < fraction < 0.6:
            raise CancelledError("Cancelled.")

    with pytest.raises(CancelledError):
        pack(field, progress=cancel)
    assert [path for path in tmp_path.iterdir() if path.is_file()] == []
    with pytest.raises(CancelledError):
        unpack(store, pack(field), progress=cancel)
    assert store.search.find().total == 0


def test_a_correction_made_apart_does_not_lower_another_s_band(store, laptop, tmp_path):
    clinic, path = laptop("Clinic"), tmp_path / "apart.msbundle"

    def carry(source, target):
        export_bundle(source, path, PASSPHRASE, overwrite=True)
        import_bundle(target, path, PASSPHRASE)

    first = save(store)
    carry(store, clinic)
    store.screenings.correct(first.id, URGENT, "she had a fit")
    clinic.screenings.correct(first.id, first.screening, "new weights")
    carry(store, clinic)
    carry(clinic, store)
    assert clinic.screenings.open(first.id).screening == URGENT
    assert state(clinic) == state(store)
    assert clinic.screenings.correct(first.id, first.screening, "no fit").band is first.band
