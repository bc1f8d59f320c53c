import errno
import shutil
from pathlib import Path

import pytest

from multisense.clinic.sync import enrolment, invitation, joining, laptops, peers
from multisense.clinic.sync.stick import StickError
from multisense.errors import InputError
from multisense.records import folder, key_change, keys
from multisense.records.backups import automatic_backups
from multisense.records.bundle import import_bundle
from multisense.records.errors import ClinicOnlyError, ForbiddenError, SignInError, StoreError
from multisense.records.folder import DATABASE, KEYRING
from multisense.records.membership import clinic_id
from multisense.records.recovery_sheet import recovery_sheet
from multisense.records.restore import restore
from multisense.records.roles import Role
from multisense.records.store import account_names, create, recover, sign_in
from tests.clinic.network import held, names, parcels
from tests.records.clinic import (
    FILM,
    PASSPHRASE,
    PASSWORD,
    decrypted,
    files,
    flip,
    on_a_stick,
    save,
)

FORMAT_1 = Path(__file__).parent.parent / "records" / "formats" / "1"
NEW = "another password"


def refused(net, name, user, password=PASSWORD):
    with pytest.raises(SignInError):
        sign_in(user, password, net.home(name))
    return True


def test_a_stick_that_cannot_be_written_leaves_no_laptop_invited(net, monkeypatch):
    def locked(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(invitation, "write", locked)
    with pytest.raises(StickError, match="write-protected"):
        net.invite("north")
    with net.clinic.session.connection() as db:
        assert not peers.every(db)


def test_a_laptop_has_its_workers_and_none_of_the_clinics_keys(net):
    net.clinic.accounts.set_role("Juma", Role.ADMINISTRATOR)
    north = net.add("north")
    assert (account_names(net.home("north")), north.account.role) == (["Juma"], "health_worker")
    with north.session.connection() as there, net.clinic.session.connection() as here:
        assert clinic_id(there) == clinic_id(here)
    key, own = net.clinic.session.key, north.session.key
    north.lock()
    readable = decrypted(north.session.folder, own) + b"".join(files(net.home("north")).values())
    for secret in (key, key.hex().encode(), net.sheet.encode(), bytes(keys.receiving_key(key))):
        assert secret not in readable


def test_an_invitation_serves_once(net):
    net.invite("north")
    copy = shutil.copytree(net.stick, net.folder / "copy")
    with pytest.raises(SignInError, match="passphrase is wrong"):
        joining.join(net.stick, "not the passphrase", home=net.home("north"))
    joining.join(net.stick, PASSPHRASE, home=net.home("north"))
    with pytest.raises(InputError, match="No laptop is waiting"):
        joining.join(net.stick, PASSPHRASE, home=net.home("twin"))
    joining.join(copy, PASSPHRASE, home=net.home("twin"))
    save(net.open("twin", "Juma"), "Forged")
    save(net.clinic, "Later", worker="Juma")
    net.sync("clinic")
    assert "not signed" in str(net.sync("twin", "clinic", stick=copy).warnings[0])
    net.sync("twin", stick=copy)
    assert (names(net.clinic), names(net.twin)) == (["Later"], ["Forged"])


def test_one_passphrase_for_two_laptops_needs_a_name(net):
    net.invite("north")
    net.invite("south")
    with pytest.raises(InputError, match="several laptops: north, south"):
        joining.join(net.stick, PASSPHRASE, home=net.home("south"))
    assert joining.join(net.stick, PASSPHRASE, "wanjiru", home=net.home("south")).laptop == "south"


def test_a_made_up_passphrase_is_taken_as_people_type_it(net):
    secret = invitation.new_passphrase()
    enrolment.enrol(net.clinic, "north", net.stick, secret, ["juma"])
    typed = secret.lower().replace("-", " ").replace("o", "0")
    assert joining.join(net.stick, typed, home=net.home("north")).workers == ["Juma"]


def test_a_damaged_invitation_is_made_again(net):
    net.invite("north")
    flip(next(net.stick.rglob("*.invitation")), -30)
    with pytest.raises(InputError, match="damaged"):
        joining.join(net.stick, PASSPHRASE, home=net.home("north"))
    net.add("north")
    assert [each.name for each in laptops.laptops(net.clinic)] == ["north"]


@pytest.mark.parametrize(
    ("name", "workers", "passphrase", "error"),
    [
        ("east", ["Jumma"], PASSPHRASE, "The accounts are: Grace, Juma"),
        ("east", [], PASSPHRASE, "at least one worker"),
        ("east", ["Juma"], "short", "at least 8"),
        ("NORTH", ["Juma"], PASSPHRASE, "Retire it first"),
    ],
)
def test_a_bad_enrolment_changes_nothing(two, name, workers, passphrase, error):
    before = laptops.laptops(two.clinic)
    with pytest.raises(InputError, match=error):
        enrolment.enrol(two.clinic, name, two.stick, passphrase, workers)
    assert laptops.laptops(two.clinic) == before


def test_only_an_administrator_at_the_clinic_enrols(two):
    for store in (two.north, two.open("clinic", "Juma")):
        with pytest.raises(ForbiddenError):
            enrolment.enrol(store, "east", two.stick, PASSPHRASE, ["Juma"])
        with pytest.raises(ForbiddenError):
            enrolment.retire(store, "south")
    assert not two.sync("clinic").warnings


def test_a_leaver_is_shut_out_and_their_last_records_still_go(net):
    north = net.add("north", "Juma", "Wanjiru")
    old_key = north.session.key
    save(north, "Last visit")
    net.clinic.accounts.disable("Juma")
    assert net.sync("clinic", "north").shut_out
    with pytest.raises(ForbiddenError):
        save(north)
    assert refused(net, "north", "Juma")
    assert net.open("north", "Wanjiru").session.key != old_key
    net.sync("clinic")
    assert names(net.clinic) == ["Last visit"]
    net.clinic.accounts.reset_password("Juma", NEW)
    net.sync("clinic", "north")
    assert names(net.open("north", "Juma", NEW)) == ["Last visit"]


def test_a_password_changed_on_a_laptop_holds_until_the_clinic_sets_one(two):
    two.north.accounts.change_password(PASSWORD, NEW)
    two.settle()
    two.open("north", password=NEW)
    assert refused(two, "clinic", "Juma", NEW)
    two.clinic.accounts.reset_password("Juma", "from the clinic")
    two.sync("clinic", "north")
    assert refused(two, "north", "Juma", NEW)
    two.open("north", password="from the clinic")


def test_a_retired_laptop_gets_nothing_and_is_not_read(two):
    save(two.north, "Before the theft")
    two.sync("north")
    assert enrolment.retire(two.clinic, "north") == ["Juma"]
    save(two.clinic, "After", worker="Juma")
    assert two.sync("clinic").retired_waiting == ["north"]
    assert names(two.clinic) == ["After"]
    assert not [
        p for p in parcels(two.stick) if p.match(f"from-clinic/{two.north.session.laptop}/*")
    ]
    two.sync("clinic", from_retired="north")
    two.sync("north")
    assert (names(two.clinic), names(two.north)) == (
        ["After", "Before the theft"],
        ["Before the theft"],
    )


def test_the_clinics_sheet_recovers_a_laptop_and_its_backup(two):
    record = save(two.north, samples={"xray": FILM})
    backup = shutil.copytree(two.north.backups.make_if_due(), two.folder / "saved" / "backup")
    shutil.copytree(two.home("north") / "backups/media", backup / "media")
    (two.north.session.folder / KEYRING).unlink()
    with recover(two.sheet, "Juma", NEW, two.home("north")) as again:
        assert names(again) == ["Amina Yusuf"]
    with recover(two.sheet, "Grace", NEW, two.home("north"), new_administrator=True) as visiting:
        with pytest.raises(ClinicOnlyError):
            visiting.screenings.review(record.id, agrees=True)
        with pytest.raises(ClinicOnlyError):
            visiting.accounts.recovery_key()
    with pytest.raises(SignInError):
        recover(keys.new_recovery_key(), "Juma", NEW, two.home("north"))
    restore(backup, recovery_key=two.sheet, home=two.home("spare"))
    two.open("spare", "Juma")
    two.sync("spare", "clinic")
    assert held(two.clinic) == held(two.spare)


def test_a_new_key_keeps_passwords_and_voids_the_old_sheet(two):
    save(two.clinic, "Kept", samples={"xray": FILM}, worker="Juma")
    two.clinic.backups.make_if_due()
    old, before = two.clinic.session.key, held(two.clinic)
    two.copy("clinic", "thief")
    assert key_change.change_key(two.clinic.session) == []
    sheet = recovery_sheet(two.clinic).key
    assert held(two.clinic) == held(two.open("clinic", "Juma")) == before
    (backup,) = automatic_backups(two.home("clinic"))
    assert not keys.is_sealed_with(backup.folder, old)
    save(two.north, "On the way")
    two.sync("north", "clinic")
    assert laptops.laptops(two.clinic)[0].needs_old_sheet
    two.settle()
    assert names(two.clinic) == names(two.north) == ["Kept", "On the way"]
    assert not laptops.laptops(two.clinic)[0].needs_old_sheet
    for name in ("clinic", "north"):
        with pytest.raises(SignInError):
            recover(two.sheet, "Juma", NEW, two.home(name))
        recover(sheet, "Juma", PASSWORD, two.home(name)).lock()

    two.open("thief", "Grace").accounts.disable("Juma")
    save(two.north, "Secret")
    two.sync("north", "thief", stick=(stick := two.new_stick("stolen")))
    assert "Secret" not in names(two.thief)
    assert not two.sync("north", stick=stick).shut_out


def test_a_key_is_not_changed_under_another_program(net):
    key = net.clinic.session.key
    with sign_in("Juma", PASSWORD, net.home("clinic")), pytest.raises(StoreError, match="open"):
        key_change.change_key(net.clinic.session)
    assert net.clinic.session.key == key
    save(net.clinic)


@pytest.mark.parametrize("moved", range(3))
def test_an_interrupted_key_change_is_finished(net, monkeypatch, moved):
    save(net.clinic)

    def die(store):
        for name in (DATABASE, KEYRING)[:moved]:
            (store / folder.NEW_KEY / name).replace(store / name)
        raise KeyboardInterrupt

    monkeypatch.setattr(key_change, "finish_key_change", die)
    with pytest.raises((KeyboardInterrupt, StoreError)):
        key_change.change_key(net.clinic.session)
    assert names(net.open("clinic")) == ["Amina Yusuf"]
    assert recovery_sheet(net.clinic).key != net.sheet


def test_a_lock_that_was_slipped_into_the_file_gets_no_key(net):
    store, key = net.clinic.session.folder, net.clinic.session.key
    slots = [slot for slot in keys.read_slots(store) if slot.name != "Juma"]
    keys.write(store, bytes(32), [*slots, keys.wrap(bytes(32), "Juma", NEW)], [])
    assert key_change.change_key(net.open("clinic").session) == ["Juma"]
    assert refused(net, "clinic", "Juma", NEW)
    assert net.clinic.session.key != key


def test_a_store_of_format_1_joins_with_nothing_lost(net):
    shutil.copytree(FORMAT_1 / "records", net.home("north") / "records")
    old = net.open("north", "Grace")
    before = held(old)
    net.invite("north")
    assert "Grace" in joining.join_with_records(old, net.stick, PASSPHRASE).closed
    assert refused(net, "north", "Grace")
    with pytest.raises(SignInError):
        recover((FORMAT_1 / "recovery-key.txt").read_text(), "Grace", NEW, net.home("north"))
    assert held(net.open("north", "Juma")) == before
    net.settle()
    waiting = {(each.kind, each.author) for each in laptops.laptops(net.clinic)[0].withheld}
    assert {("review", "Grace"), ("erased", "Grace"), ("screened", "Grace")} <= waiting
    assert enrolment.accept(net.clinic, "north")
    net.settle()
    assert held(net.clinic) == held(net.north) == before
    assert laptops.laptops(net.clinic)[0].withheld == []


def test_a_store_that_shared_bundles_joins(net, pack):
    known = save(net.clinic, "From a bundle")
    gone = save(net.clinic, "Since erased")
    create("Otieno", PASSWORD, net.home("north"))
    import_bundle(net.open("north", "Otieno"), pack(net.clinic), PASSPHRASE)
    net.clinic.patients.erase(gone.patient_id)
    save(net.north, "Its own")
    net.north.screenings.disagree(known.id, "Looks worse.")
    net.invite("north")
    joining.join_with_records(net.north, net.stick, PASSPHRASE)
    net.open("north", "Juma")
    net.settle()
    assert names(net.clinic) == names(net.north) == ["From a bundle", "Its own"]
    assert net.clinic.screenings.open(known.id).disagreement.reason == "Looks worse."


def test_a_clinic_of_format_1_enrols_whoever_has_signed_in(net):
    shutil.copytree(FORMAT_1 / "records", net.home("old") / "records")
    net.clinic.lock()
    net.clinic = net.open("old", "Grace")
    (other,) = set(account_names(net.home("old"))) - {"Grace"}
    with pytest.raises(InputError, match="must first sign in"):
        net.invite("north", other)
    assert names(net.add("north", "Grace")) == names(net.clinic)


def test_a_restored_clinic_gets_back_what_its_laptops_hold(two):
    erased = save(two.north, "Erased later")
    two.settle()
    backup = on_a_stick(two.clinic, two.new_stick("safe"))
    record = save(two.north, "Later", samples={"xray": FILM})
    save(two.clinic, "At the clinic", village="Kanyo")
    two.add("east", "Wanjiru")
    save(two.east, "Of a new laptop")
    two.settle()
    two.clinic.screenings.review(record.id, agrees=True)
    two.clinic.patients.erase(erased.patient_id)
    two.settle()
    before = held(two.clinic)
    two.clinic.lock()
    shutil.rmtree(two.home("clinic"))
    restore(backup, recovery_key=two.sheet, home=two.home("clinic"))
    two.open("clinic")
    two.settle(3)
    assert "not enrolled here" in str(two.sync("east", "clinic").warnings[0])
    two.invite("east", "Wanjiru")
    joining.join_with_records(two.east, two.stick, PASSPHRASE)
    two.settle()
    assert held(two.clinic) == before


def test_a_restored_clinic_learns_whom_it_had_shut_out(two):
    two.copy("clinic", "earlier")
    enrolment.retire(two.clinic, "north")
    two.clinic.accounts.disable("Juma")
    two.sync("clinic", "south")
    two.put_back("clinic", "earlier")
    assert "shut out again: north, Juma" in str(two.sync("clinic").warnings[0])
    assert refused(two, "clinic", "Juma")
    assert laptops.laptop_named(two.clinic, "north").state == "retired"
    two.clinic.accounts.reset_password("Juma", NEW)
    two.sync("clinic", "south", "clinic")
    two.open("clinic", "Juma", NEW)


def test_a_copy_of_the_clinic_cannot_take_its_key_to_the_field(net):
    net.copy("clinic", "north")
    net.invite("north")
    with pytest.raises(InputError, match="has the clinic's key"):
        joining.join_with_records(net.open("north", "Grace"), net.stick, PASSPHRASE)
    key_change.change_key(net.clinic.session)
    net.invite("north")
    assert joining.join_with_records(net.north, net.stick, PASSPHRASE).workers == ["Juma"]


def test_a_rescued_clinic_remembers_a_retirement(two):
    backup = two.clinic.backups.make_if_due()
    enrolment.retire(two.clinic, "north")
    save(two.south, "Later")
    two.sync("south", "clinic")
    with two.clinic.session.connection() as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'words'").fetchone()
    two.clinic.lock()
    for byte in range(2):
        flip(two.clinic.session.folder / DATABASE, 4096 * (page - 1) + 100 * byte)
    assert restore(backup, recovery_key=two.sheet, replace=True, home=two.home("clinic")).lost == []
    assert [each.state for each in laptops.laptops(two.open("clinic"))] == ["joined", "retired"]
    save(two.clinic, "Latest", village="Kanyo")
    two.settle()
    assert held(two.clinic) == held(two.south)
