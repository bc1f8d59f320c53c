import shutil
from datetime import timedelta

import pytest

from multisense.clinic.sync import enrolment, laptops, sending, shared_files, stick
from multisense.errors import InputError
from multisense.records.events import Arrival, Course, Diagnosis
from multisense.records.letterhead import Letterhead, letterhead, set_letterhead
from multisense.records.session import now
from tests.clinic.network import held, names, parcels
from tests.records.clinic import COUGH, FILM, HIGH, URGENT, files, flip, save


def test_records_go_in_and_reviews_come_out(two):
    record = save(two.north, "Amina", URGENT, {"xray": FILM, "cough": COUGH}, consent=True)
    two.north.screenings.answer_referral(record.id, Arrival.ARRIVED, course=Course.ADMITTED)
    assert two.sync("north").sent["screened"] == 1
    assert laptops.place(two.north).unconfirmed == 1
    assert two.sync("south", "clinic").received["screened"] == 1
    assert held(two.clinic) == held(two.north)
    two.clinic.screenings.review(record.id, agrees=False, note="Count again.")
    two.clinic.screenings.confirm_outcome(record.id, Diagnosis.PNEUMONIA)
    assert two.sync("clinic", "south", "north").received == {"review": 1, "outcome": 1}
    assert two.north.screenings.open(record.id).unread[0].text == "Count again."
    assert (names(two.south), laptops.place(two.north).unconfirmed) == ([], 0)


def test_the_audit_trail_goes_in_once(two):
    record = save(two.north)
    two.sync("north")
    two.sync("north", "clinic", stick=two.new_stick("second"))
    two.sync("clinic")
    entries = two.clinic.audit.entries(patient_id=record.patient_id).items
    assert [(e.action, e.who) for e in entries] == [
        ("screened", "Juma (north)"),
        ("details", "Juma (north)"),
    ]


def test_only_what_is_new_is_written(two):
    save(two.north, samples={"xray": FILM})
    two.sync("north")
    before = files(two.stick)
    save(two.north, "Baraka")
    assert two.sync("north").sent == {"details": 1, "screened": 1}
    assert before.items() < files(two.stick).items()
    two.settle()
    assert not two.sync("north", stick=two.new_stick("empty")).sent
    before = files(two.stick)
    two.sync("clinic")
    assert files(two.stick) == before


def test_a_large_load_goes_in_parcels(two, monkeypatch):
    monkeypatch.setattr(sending, "PARCEL_BYTES", len(FILM.data))
    for number in range(4):
        save(two.north, f"Child {number}", samples={"xray": FILM})
    two.sync("north")
    sizes = [path.stat().st_size for path in parcels(two.stick) if "to-clinic" in path.parts]
    assert len(sizes) >= 4
    assert max(sizes) < 3 * len(FILM.data)
    two.sync("clinic")
    assert held(two.clinic) == held(two.north)


def test_a_laptop_gets_its_workers_and_villages_patients(net):
    save(net.clinic, "Seen by Juma", worker="JUMA")
    save(net.clinic, "Of Kanyo", village="kanyo ")
    other = save(net.clinic, "Of Ahero", samples={"xray": FILM}, village="Ahero")
    assert names(net.add("north")) == ["Seen by Juma"]
    assert names(net.add("south", villages=["Kanyo"])) == ["Of Kanyo"]
    assert "Ahero" in net.north.villages.known().values()
    net.clinic.patients.edit(other.patient_id, village="Kanyo")
    net.sync("clinic", "south")
    assert held(net.south)[other.patient_id] == held(net.clinic)[other.patient_id]
    enrolment.assign(net.clinic, "north", villages=["Kanyo"])
    net.sync("clinic", "north")
    assert names(net.north) == ["Of Ahero", "Of Kanyo", "Seen by Juma"]


def test_a_tidied_spelling_joins_the_share(two):
    save(two.clinic, "Misspelt", village="Kanjo")
    two.settle()
    assert names(two.south) == []
    two.clinic.villages.tidy("Kanyo", ["Kanjo"])
    two.sync("clinic", "south")
    assert names(two.south) == ["Misspelt"]


def test_of_a_patient_who_moved_away_only_deletions_are_sent(two):
    record = save(two.clinic, samples={"cough": COUGH}, village="Kanyo", consent=True)
    two.settle()
    two.clinic.patients.edit(record.patient_id, village="Ahero")
    two.clinic.screenings.save(HIGH, patient_id=record.patient_id)
    two.settle()
    assert [visit.patient.village for visit in two.south.search.every()] == ["Ahero"]
    two.clinic.screenings.withdraw_consent(record.id)
    two.settle()
    assert two.south.screenings.samples(record.id) == {}
    two.clinic.patients.edit(record.patient_id, village="Kanyo")
    two.settle()
    assert held(two.south) == held(two.clinic)


def test_a_merge_across_shares_and_its_undoing(two):
    one, other = save(two.north, "Zoë"), save(two.south, "Zoe")
    two.settle()
    two.clinic.patients.merge(one.patient_id, other.patient_id)
    two.settle()
    assert names(two.north) == names(two.south) == ["Zoë", "Zoë"]
    two.clinic.patients.unmerge(one.patient_id)
    two.settle()
    two.south.screenings.save(HIGH, patient_id=other.patient_id)
    two.settle()
    assert (names(two.north), names(two.south)) == (["Zoe", "Zoë"], ["Zoe", "Zoe", "Zoë"])


def test_an_erasure_reaches_the_laptops_and_the_stick(two):
    record = save(two.north, "Amina", samples={"xray": FILM}, village="Kanyo")
    two.sync("north", "clinic")
    carried = sum(path.stat().st_size for path in parcels(two.stick))
    two.north.screenings.save(HIGH, {"xray": FILM}, patient_id=record.patient_id)
    two.sync("north", stick=(second := two.new_stick("second")))
    two.clinic.patients.erase(record.patient_id)
    two.sync("clinic")
    assert sum(path.stat().st_size for path in parcels(two.stick)) < carried - len(FILM.data)
    two.sync("north", "south")
    two.sync("north", stick=second)
    assert sum(path.stat().st_size for path in parcels(second)) < len(FILM.data)
    two.settle(stick=second)
    assert names(two.clinic) == names(two.north) == names(two.south) == []
    assert not list(two.folder.glob("*/records/media/*"))


def test_consent_withdrawn_on_one_laptop_reaches_another(two):
    record = save(two.north, samples={"cough": COUGH}, village="Kanyo", consent=True)
    two.settle()
    assert two.south.screenings.samples(record.id) == {"cough": (COUGH,)}
    two.north.screenings.withdraw_consent(record.id)
    two.sync("north", "clinic", "south")
    assert two.clinic.screenings.samples(record.id) == two.south.screenings.samples(record.id) == {}


def test_nothing_on_the_stick_is_in_the_clear(net):
    save(net.clinic, "Amina Yusuf", samples={"xray": FILM}, village="Kanyo")
    (net.home("clinic") / "dhis2.toml").write_text("Kanyo")
    net.invite("south", villages=["Kanyo"])
    everything = b"".join(bytes(p.relative_to(net.stick)) + b for p, b in files(net.stick).items())
    for secret in ("Amina", "Kanyo", "Wanjiru", "south", "film-bytes"):
        assert secret.encode() not in everything


def test_a_laptop_cannot_read_anothers_parcel(two):
    two.settle()
    two.sync("north", "south")
    save(two.clinic, village="Kanyo")
    two.sync("clinic")
    box = {name: getattr(two, name).session.laptop for name in ("north", "south")}
    (theirs,) = two.stick.rglob(f"from-clinic/{box['south']}/*.parcel")
    shutil.copy(theirs, theirs.parent.with_name(box["north"]))
    assert "damaged" in str(two.sync("north").warnings[0])
    assert names(two.north) == []


def test_settings_translations_and_models_travel(net, monkeypatch):
    monkeypatch.setattr(shared_files, "PIECE", 1000)
    contents = {
        "translations/luo.po": b"words",
        "site-models/xray/active.txt": b"ours",
        "site-models/xray/ours/model.onnx": b"weights" * 500,
        "models/speech/model.bin": bytes(range(250)) * 10,
    }
    for path, content in contents.items():
        (net.home("clinic") / path).parent.mkdir(parents=True, exist_ok=True)
        (net.home("clinic") / path).write_bytes(content)
    set_letterhead(net.clinic, Letterhead(clinic="Ahero"))
    policy = net.clinic.policies.amend(date_order="month-first")
    north = net.add("north")
    assert {path: (net.home("north") / path).read_bytes() for path in contents} == contents
    assert (north.policies.in_force(), letterhead(north).clinic) == (policy, "Ahero")
    assert (net.home("north") / "policy.json").exists()
    net.sync("clinic")
    assert not list(net.stick.rglob("files/*"))

    (net.home("clinic") / "site-models/xray/active.txt").unlink()
    (net.home("clinic") / "translations/luo.po").write_bytes(b"better words")
    net.clinic.policies.use(None)
    net.clinic.set_idle_minutes(3)
    net.sync("clinic")
    flip(next(net.stick.rglob("files/*")), 40)
    synced = net.sync("north")
    assert synced.settings_changed
    assert "translations/luo.po" in str(synced.warnings[0])
    assert (net.home("north") / "translations/luo.po").read_bytes() == b"words"
    net.sync("clinic", "north")
    assert (net.home("north") / "translations/luo.po").read_bytes() == b"better words"
    assert not (net.home("north") / "site-models/xray/active.txt").exists()
    assert (north.policies.in_force(), north.idle_minutes) == (net.clinic.policies.in_force(), 3)


def test_an_old_stick_brings_no_old_setting_back(two):
    set_letterhead(two.clinic, Letterhead(clinic="Old"))
    two.sync("clinic", stick=(old := two.new_stick("old")))
    set_letterhead(two.clinic, Letterhead(clinic="New"))
    two.sync("clinic", "north")
    two.sync("north", stick=old)
    assert letterhead(two.north).clinic == "New"


def test_the_clinic_sees_each_laptop(two, set_time):
    save(two.north)
    two.sync("north", "south", "clinic")
    north, south = laptops.laptops(two.clinic)
    assert (north.state, north.screenings, south.screenings, north.clock_error_s) == (
        "joined",
        1,
        0,
        0,
    )
    today = now()
    for name, days in (("north", 3), ("south", -40)):
        set_time((today + timedelta(days)).isoformat())
        two.sync(name)
    set_time(today.isoformat())
    two.sync("clinic")
    clocks = [str(laptop.clock) for laptop in laptops.laptops(two.clinic)]
    assert clocks == ["3 days ahead", "40 days behind"]


def test_a_stick_that_travels_for_days_is_no_wrong_clock(two, set_time):
    start = now()
    for days, name in enumerate(("clinic", "north", "clinic")):
        set_time((start + timedelta(5 * days)).isoformat())
        two.sync(name)
    assert laptops.laptops(two.clinic)[0].clock_error_s == 0


def test_a_damaged_film_does_not_hold_back_its_visit(two):
    save(two.north, samples={"xray": FILM})
    flip(next(two.home("north").glob("records/media/*")), 50)
    assert "damaged" in str(two.sync("north").warnings[0])
    assert two.sync("clinic").received["screened"] == 1


def test_a_parcel_of_a_later_release_is_left_on_the_stick(two, monkeypatch):
    save(two.north)
    with monkeypatch.context() as later:
        later.setattr(stick, "_FORMAT", 3)
        two.sync("north")
    assert "Update MultiSense" in str(two.sync("clinic").warnings[0])
    assert [path for path in parcels(two.stick) if "to-clinic" in path.parts]


def test_a_missing_stick_and_a_store_without_laptops_are_refused(net):
    with pytest.raises(InputError, match="nothing to sync"):
        net.sync("clinic")
    net.add("north")
    with pytest.raises(InputError, match="Put the stick in"):
        net.sync("north", stick=net.folder / "pulled out")
