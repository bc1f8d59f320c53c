"""A restore needs today's right to it, and takes back nothing that was decided since."""

import shutil

import pytest

from multisense.errors import InputError
from multisense.policy import default_policy, site_policy
from multisense.records.errors import ForbiddenError, SignInError
from multisense.records.restore import restore
from multisense.records.restore_rights import OtherStoreError
from multisense.records.roles import Role
from multisense.records.store import account_names, create, recover, sign_in
from tests.records.clinic import FILM, PASSWORD, files, flip, on_a_stick, save

TODAYS = "today's password"
HARM = {
    "sound": lambda folder: None,
    "a flipped bit": lambda folder: flip(folder / "store.db", 20),
    "emptied": lambda folder: (folder / "store.db").write_bytes(b""),
    "database gone": lambda folder: (folder / "store.db").unlink(),
    "keyring gone": lambda folder: (folder / "keys.json").unlink(),
    "a flipped bit in a password": lambda folder: flip(
        folder / "keys.json", (folder / "keys.json").read_bytes().rindex(b"wrapped") + 20
    ),
    "deleted": shutil.rmtree,
}


@pytest.fixture
def yesterday(store, tmp_path):
    for name in ("Left", "Demoted"):
        store.accounts.add(name, PASSWORD, Role.ADMINISTRATOR)
    backup = on_a_stick(store, tmp_path)
    store.policies.save("Kisii", default_policy())
    store.backups.make_if_due()
    store.accounts.disable("Left")
    store.accounts.set_role("Demoted", Role.HEALTH_WORKER)
    store.accounts.change_password(PASSWORD, TODAYS)
    return backup


@pytest.mark.parametrize("harm", HARM)
def test_todays_accounts_decide_and_stay(home, store, yesterday, harm):
    accounts = store.accounts.all()
    store.lock()
    HARM[harm](home / "records")
    before = files(home)
    refusals = {"Left": SignInError, "Demoted": ForbiddenError, "Grace": SignInError}
    for name, refusal in refusals.items():
        with pytest.raises(refusal):
            restore(yesterday, name=name, password=PASSWORD, replace=True)
    assert files(home) == before
    restore(yesterday, name="Grace", password=TODAYS, replace=True)
    assert site_policy().profile.name == "Kisii"
    assert account_names() == ["Demoted", "Grace"]
    with sign_in("Grace", TODAYS) as restored:
        assert restored.accounts.all() == accounts
        actions = [entry.action for entry in restored.audit.entries().items]
    assert actions.count("changed_policy") == actions.count("created_store") == 1
    assert "disabled_account" in actions or harm in ("emptied", "database gone", "deleted")


def test_an_old_keyring_put_back_gives_no_old_role(home, store, yesterday):
    store.lock()
    shutil.copy(yesterday / "keys.json", home / "records")
    for name in ("Left", "Demoted"):
        with pytest.raises(ForbiddenError):
            restore(yesterday, name=name, password=PASSWORD, replace=True)


def test_the_automatic_backups_open_only_with_todays_rights(home, yesterday, tmp_path):
    (automatic,) = (home / "backups").glob("0*")
    for name, refusal in {"Left": SignInError, "Demoted": ForbiddenError}.items():
        with pytest.raises(refusal):
            restore(automatic, name=name, password=PASSWORD, home=tmp_path / "elsewhere")


@pytest.mark.parametrize("harm", ["sound", "a flipped bit", "emptied", "keyring gone"])
def test_another_stores_backup_needs_a_right_to_both(home, store, yesterday, tmp_path, harm):
    theirs = create("Left", PASSWORD, tmp_path / "other")
    with sign_in("Left", PASSWORD, tmp_path / "other") as other:
        record = save(other, samples={"xray": FILM})
        offered = other.backups.save_to(tmp_path / "other")
    accounts = store.accounts.all()
    store.lock()
    HARM[harm](home / "records")
    for half in ({"name": "Left", "password": PASSWORD}, {"recovery_key": theirs}):
        with pytest.raises(OtherStoreError):
            restore(offered, replace=True, **half)
    with pytest.raises(ForbiddenError):
        restore(offered, name="Demoted", password=PASSWORD, recovery_key=theirs, replace=True)
    restore(offered, name="Grace", password=TODAYS, recovery_key=theirs, replace=True)
    with sign_in("Grace", TODAYS) as restored:
        assert restored.accounts.all() == accounts
        assert restored.policies.in_force().profile.name == "Kisii"
        assert restored.screenings.samples(record.id) == {"xray": (FILM,)}


@pytest.mark.parametrize("harm", HARM)
def test_the_recovery_key_restores_whatever_the_harm(home, store, yesterday, recovery_key, harm):
    store.lock()
    HARM[harm](home / "records")
    restore(yesterday, recovery_key=recovery_key, replace=True)
    sign_in("Grace", TODAYS).lock()
    assert account_names() == ["Demoted", "Grace"]


def test_a_mistyped_name_makes_no_administrator(store, recovery_key):
    with pytest.raises(InputError, match=r"no account “Grcae”.* The accounts are: Grace"):
        recover(recovery_key, "Grcae", TODAYS)
    assert account_names() == ["Grace"]
    with recover(recovery_key, "Amani", TODAYS, new_administrator=True) as new:
        assert new.account.role is Role.ADMINISTRATOR
        assert "added_account" in [entry.action for entry in new.audit.entries().items]


def test_a_policy_that_no_backup_holds_is_named_as_lost(home, store, yesterday):
    store.policies.save("Since", default_policy())
    store.lock()
    HARM["emptied"](home / "records")
    restored = restore(yesterday, name="Grace", password=TODAYS, replace=True)
    assert "policy" in str(restored.lost[-1].message)
    assert site_policy().profile.name == "Kisii"
