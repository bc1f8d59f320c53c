import re

from multisense.records.roles import Role
from tests.gui.driver import PASSWORD
from tests.records.clinic import save
from tests.records.conftest import quick_passwords  # noqa: F401


def shown_code(app):
    return re.search(r"[A-Z2-7]{4}(-[A-Z2-7]{4})+", app.text().replace("-\n", "-"))[0]


def test_a_laptop_joins_syncs_and_loses_its_leaver(app, launch, home, tmp_path, monkeypatch):
    def go_to(folder):
        monkeypatch.setenv("MULTISENSE_HOME", str(folder))
        return launch()

    def sync(app):
        app.click("Clinic")
        app.click("Sync")
        told = app.text()
        app.click("Close")
        return told

    (stick := tmp_path / "stick").mkdir()
    app.store.accounts.add("Juma", PASSWORD, Role.HEALTH_WORKER)
    app.click("Clinic")
    app.click("Enrol a laptop")
    app.fill("Name of the laptop", "North")
    app.click("Prepare a stick")
    assert "at least one worker" in app.text()
    app.click("Juma")
    app.click("Prepare a stick")
    app.pick(stick)
    passphrase = shown_code(app)

    field = go_to(tmp_path / "north")
    field.click("Join a clinic")
    field.pick(stick)
    field.fill("One-time passphrase", "a wrong guess")
    field.click("Join")
    assert "The passphrase is wrong." in field.text()
    field.fill("One-time passphrase", passphrase.lower())
    field.click("Join")
    field.click("Close")
    field.sign_in("Juma")
    save(field.store)
    assert "Put on the stick: screenings 1" in sync(field)
    assert "not yet confirmed: 1" in field.text()

    clinic = go_to(home)
    clinic.sign_in()
    clinic.store.accounts.disable("Juma")
    assert "Received: screenings 1" in sync(clinic)
    clinic.click("Change the key")
    clinic.click("Change the key")
    assert shown_code(clinic) != app.recovery_key
    clinic.click("Close")
    clinic.open_row(clinic.find("Laptops"))
    clinic.click("Retire")
    clinic.click("Retire")
    assert clinic.find("Laptops").rows[0].state == "retired"

    field = go_to(tmp_path / "north")
    field.sign_in("Juma")
    assert "closed your account" in sync(field)
    assert field.window.workspace is None
