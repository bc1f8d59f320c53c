from PySide6.QtWidgets import QPlainTextEdit

from multisense.records.store import account_names, create, sign_in
from tests.gui.driver import NAME, PASSWORD
from tests.records.clinic import FILM, flip, save


def test_a_restore_lists_what_is_lost(home, launch, tmp_path):
    create(NAME, PASSWORD)
    with sign_in(NAME, PASSWORD) as store:
        backup = store.backups.save_to(tmp_path)
        record = save(store, "Zawadi", samples={"xray": FILM})
    flip(next(home.glob("records/media/*")), 50)
    app = launch()
    app.click("Restore a backup")
    app.pick(backup)
    app.fill("Your name", NAME)
    app.fill("Password", PASSWORD)
    app.click("Restore")
    listed = app.find("These were damaged, and are lost:", QPlainTextEdit)
    assert listed.toPlainText() == f"Chest X-ray: Zawadi, {record.code}"


def test_a_mistyped_name_with_the_recovery_key_is_refused(launch):
    key, app = create(NAME, PASSWORD), launch()
    app.click("Forgot the password?")
    for field, text in {"Recovery key": key, "Your name": "Amnia"}.items():
        app.fill(field, text)
    for field in ("New password", "The password again"):
        app.fill(field, "a new password")
    app.click("Sign in")
    assert f"The accounts are: {NAME}" in app.text()
    assert account_names() == [NAME]
