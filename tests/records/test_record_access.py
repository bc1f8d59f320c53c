import json
import os
import stat
import tempfile
import time

import pytest
from msgspec import structs

from multisense.clinical.assessment import Policy
from multisense.clinical.bands import Band
from multisense.errors import InputError
from multisense.policy import default_policy, presets, site_policy, site_policy_file
from multisense.records.backups import automatic_backups
from multisense.records.bundle import export_bundle, import_bundle
from multisense.records.errors import (
    ForbiddenError,
    LockedError,
    NoStoreError,
    NotFoundError,
    SignInError,
    StoreError,
)
from multisense.records.events import Diagnosis
from multisense.records.exports.fhir import export_fhir
from multisense.records.exports.line_list import export_line_list
from multisense.records.exports.media_files import export_media
from multisense.records.exports.research import export_research
from multisense.records.roles import Role
from multisense.records.store import account_names, create, recover, sign_in
from tests.cases import screened, used, well
from tests.records.clinic import COUGH, FILM, PASSPHRASE, PASSWORD, decrypted, files, save


def test_set_up_never_overwrites(home, recovery_key):
    before = files(home)
    with pytest.raises(StoreError, match="already"):
        create("Other", PASSWORD)
    assert files(home) == before
    (home / "records" / "keys.json").unlink()
    with pytest.raises(StoreError, match="already"):
        create("Other", PASSWORD)


@pytest.mark.parametrize(("name", "password"), [("Grace", "short"), (" ", PASSWORD)])
def test_a_refused_set_up_leaves_no_store(name, password):
    with pytest.raises(InputError):
        create(name, password)
    with pytest.raises(NoStoreError):
        sign_in(name, password)


def test_sign_in_needs_the_password(store):
    for name, password in (("Grace", "wrong horse"), ("Nobody", PASSWORD), ("Grace", "")):
        with pytest.raises(SignInError):
            sign_in(name, password)
    store.accounts.change_password(PASSWORD, "caf\u00e9 au lait")
    sign_in(" GRACE ", "cafe\u0301 au lait").lock()
    with pytest.raises(SignInError):
        sign_in("Grace", PASSWORD)


def test_the_recovery_key_loses_nothing_even_without_the_password_file(home, store, recovery_key):
    record = save(store)
    store.lock()
    (home / "records" / "keys.json").write_text("{broken")
    with pytest.raises(StoreError, match="recovery key"):
        sign_in("Grace", PASSWORD)
    with pytest.raises(SignInError):
        recover("A" * 32, "Grace", "a new password")
    as_typed = recovery_key.lower().replace("-", " ").replace("o", "0").replace("i", "1")
    recover(as_typed, "grace", "a new password").lock()
    with sign_in("Grace", "a new password") as again:
        assert again.screenings.open(record.id) == record
        assert again.accounts.recovery_key() == recovery_key


def test_roles_hold_below_the_window(store, worker, tmp_path):
    one, other = save(worker), save(worker)
    export_bundle(store, tmp_path / "in", PASSPHRASE)
    out = tmp_path / "out.csv"
    staff_only = [
        lambda s: s.screenings.review(one.id, agrees=True),
        lambda s: s.screenings.confirm_outcome(one.id, Diagnosis.PNEUMONIA),
        lambda s: s.search.review_queue(),
        lambda s: s.dashboard(),
        lambda s: s.patients.duplicates(),
        lambda s: s.patients.merge(one.patient_id, other.patient_id),
        lambda s: s.backups.save_to(tmp_path),
        lambda s: import_bundle(s, tmp_path / "in", PASSPHRASE),
        lambda s: export_bundle(s, out, PASSPHRASE),
        lambda s: export_line_list(s, out, overwrite=True),
        lambda s: export_fhir(s, out, overwrite=True),
        lambda s: export_media(s, one.id, tmp_path / "media"),
    ]
    administrator_only = [
        lambda s: s.patients.erase(one.patient_id),
        lambda s: s.accounts.add("Eve", PASSWORD, Role.ADMINISTRATOR),
        lambda s: s.accounts.set_role("Wanjiru", Role.ADMINISTRATOR),
        lambda s: s.accounts.reset_password("Grace", "another password"),
        lambda s: s.accounts.disable("Grace"),
        lambda s: s.accounts.recovery_key(),
        lambda s: s.audit.entries(),
        lambda s: s.policies.save("Ours", default_policy()),
        lambda s: s.policies.use(None),
        lambda s: s.set_idle_minutes(99),
        lambda s: export_research(s, tmp_path / "research"),
    ]
    for call in staff_only + administrator_only:
        with pytest.raises(ForbiddenError):
            call(worker)
    assert not out.exists()
    store.accounts.set_role("Wanjiru", Role.REVIEWER)
    for call in staff_only:
        call(worker)
    for call in administrator_only:
        with pytest.raises(ForbiddenError):
            call(worker)


def test_renaming_a_password_slot_gives_no_other_role(home, worker):
    path = home / "records" / "keys.json"
    keyring = json.loads(path.read_text())
    keyring["slots"] = [slot | {"name": "Grace"} for slot in keyring["slots"][1:]]
    path.write_text(json.dumps(keyring))
    with pytest.raises(SignInError):
        sign_in("Grace", PASSWORD)


def test_a_disabled_account_is_out_at_once_and_an_administrator_remains(store, worker):
    store.accounts.disable("wanjiru")
    with pytest.raises(ForbiddenError):
        worker.search.find()
    with pytest.raises(SignInError):
        sign_in("Wanjiru", PASSWORD)
    assert account_names() == ["Grace"]
    with pytest.raises(InputError, match="at least one administrator"):
        store.accounts.disable("Grace")
    with pytest.raises(InputError, match="at least one administrator"):
        store.accounts.set_role("Grace", Role.REVIEWER)
    with pytest.raises(InputError, match="already"):
        store.accounts.add("WANJIRU", PASSWORD, Role.REVIEWER)
    store.accounts.reset_password("Wanjiru", "a new password")
    sign_in("Wanjiru", "a new password").lock()


def test_idleness_is_noticed_and_a_locked_store_gives_nothing(store, monkeypatch):
    store.set_idle_minutes(2)
    start = time.time()
    assert not store.is_idle
    monkeypatch.setattr(time, "time", lambda: start + 121)
    assert store.is_idle
    store.touch()
    assert not store.is_idle
    store.lock()
    for call in (store.search.find, store.drafts.unfinished, store.backups.make_if_due):
        with pytest.raises(LockedError):
            call()
    with sign_in("Grace", PASSWORD) as again:
        assert again.idle_minutes == 2


def test_the_trail_has_views_changes_exports_and_refusals(store, worker, tmp_path):
    record = save(worker)
    worker.screenings.open(record.id)
    worker.screenings.samples(record.id)
    for typed in ("a", "am", "ami"):
        worker.patients.suggest(typed)
    with pytest.raises(ForbiddenError):
        worker.dashboard()
    export_line_list(store, tmp_path / "list.csv")
    assert [(e.account, e.action) for e in store.audit.entries(limit=6).items] == [
        ("Grace", "exported"),
        ("Wanjiru", "refused_review"),
        ("Wanjiru", "searched_patients"),
        ("Wanjiru", "viewed_media"),
        ("Wanjiru", "viewed"),
        ("Wanjiru", "screened"),
    ]
    assert store.audit.entries(patient_id=record.patient_id).total == 4


def test_nothing_of_a_patient_is_outside_the_encryption(home, store, tmp_path, monkeypatch, capfd):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    store.drafts.save("visit", {"name": "Zawadi"})
    save(store, "Zawadi", samples={"xray": FILM, "cough": COUGH}, consent=True, village="Zawadi")
    store.backups.make_if_due()
    store.policies.save("Ours", default_policy())
    export_bundle(store, home / "out", PASSPHRASE)
    everything = b"".join(files(tmp_path).values())
    for secret in (b"Zawadi", b"zawadi", b"film-bytes", b"cough-bytes", b"SQLite format"):
        assert secret not in everything
    assert (list(temporary.iterdir()), tuple(capfd.readouterr())) == ([], ("", ""))
    if os.name == "posix":
        assert {stat.S_IMODE(path.stat().st_mode) for path in (home, *home.rglob("*"))} == {
            0o600,
            0o700,
        }


def test_erasure_leaves_nothing_even_for_someone_with_the_key(home, store):
    other = save(store, "Baraka")
    gone = save(store, "Zawadi", samples={"xray": FILM}, village="Nyamira", row_id="row-77")
    twin = save(store, "Zawadi Two", samples={"cough": COUGH}, consent=True)
    store.patients.merge(gone.patient_id, twin.patient_id)
    store.screenings.review(gone.id, agrees=True, note="a private note")
    store.drafts.save("visit", {"name": "Zawadi"}, patient_id=twin.patient_id)
    store.backups.make_if_due()
    copies, key = [home / "records", automatic_backups()[0].folder], store.session.key
    secrets = [b"Zawadi", b"zawadi", b"yamira", b"row-77", b"chest.png", b"cough.wa", b"private no"]
    assert all(secret in decrypted(copies[1], key) for secret in secrets)

    store.patients.erase(gone.patient_id)

    assert (home / "records" / "store.db-wal").stat().st_size < 5000
    for folder in copies:
        pages = decrypted(folder, key)
        assert b"Baraka" in pages
        assert [secret for secret in secrets if secret in pages] == []
    assert list(home.glob("*/media/*")) == []
    assert store.search.find().items == [other]
    with pytest.raises(NotFoundError):
        store.screenings.open(twin.id)
    assert store.audit.entries(patient_id=gone.patient_id).items[0].action == "erased"


def test_withdrawing_consent_deletes_the_recordings_only(home, store):
    record = save(store, samples={"xray": FILM, "cough": COUGH}, consent=True)
    backup = store.backups.make_if_due()
    assert store.screenings.withdraw_consent(record.id).consent is False
    assert store.screenings.samples(record.id) == {"xray": (FILM,)}
    for folder in (home / "records", backup):
        assert b"cough.wav" not in decrypted(folder, store.session.key)
    assert len(list(home.glob("*/media/*"))) == 2  # The film, in the store and for the backups.


def test_a_policy_is_previewed_versioned_and_mirrored(store):
    record = save(store, screening=screened(well(), xray=used("xray", 0.7)))
    save(store)
    proposed = Policy(profile=presets()["image-dominant"])
    preview = store.policies.preview(proposed)
    assert (preview.total, preview.moves) == (2, {(Band.LOW, Band.MODERATE): 1})
    first = store.policies.save("Kisii", proposed)
    second = store.policies.save("Kisii", structs.replace(proposed, treat_indrawing=True))
    assert (second.profile.name, second.profile.version, site_policy()) == ("Kisii", 2, second)
    assert store.screenings.open(record.id).band is Band.LOW
    store.policies.use("Kisii", 1)
    assert [saved.in_force for saved in store.policies.all()] == [False, True]
    site_policy_file().write_text("edited")
    sign_in("Grace", PASSWORD).lock()
    assert site_policy() == first
    store.policies.use(None)
    assert site_policy() == store.policies.in_force() == default_policy()
