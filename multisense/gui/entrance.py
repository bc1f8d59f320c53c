"""Before the records are open: first-run set-up, sign-in, recovery and restoring a backup."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from multisense.errors import InputError, MultiSenseError
from multisense.gui.background import Background
from multisense.gui.kit.controls import Button, Field, Picture, Text, labelled, remark, tick_box
from multisense.gui.kit.dialogs import Form, pick_folder
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import STRETCH, Item, column, frame, refill, row, scrolling
from multisense.gui.kit.password import NewPassword
from multisense.gui.kit.theme import icon
from multisense.gui.laptops.join_form import Joining
from multisense.gui.look import LookPicker
from multisense.gui.preferences import preference, set_preference
from multisense.gui.recovery_key import RecoveryKey
from multisense.records.folder import store_exists
from multisense.report.recovery_sheet import RecoverySheet

if TYPE_CHECKING:
    from multisense.records.restore import Restored
    from multisense.records.store import Store


def _records(function: str, *args: Any, module: str = "store", **keywords: Any) -> Any:
    """Imported on the store's thread, so that the window is up before the database library."""
    return getattr(import_module(f"multisense.records.{module}"), function)(*args, **keywords)


class Entrance(QWidget):
    opened = Signal(object, object)
    """With the store and the policy in force."""
    teaching_wanted = Signal()

    def __init__(self, background: Background, prepare: Callable[[], None]) -> None:
        """`prepare` runs on the store's thread before the store is opened."""
        super().__init__()
        self._background, self._prepare = background, prepare
        self.look = LookPicker()
        self.teach = Button(
            self.tr("Training, without an account"), self.teaching_wanted.emit, "quiet", "teach"
        )
        self._form = column(gap=10, margin=26)
        panel = frame(self._form, "card")
        panel.setFixedWidth(460)
        about = column(
            STRETCH,
            Picture(icon("multisense"), 72),
            Text("MultiSense", "hero"),
            Text(self.tr("Pneumonia screening that works without a network."), "lead"),
            Text(self.tr("The records stay on this computer, encrypted."), "muted"),
            self.look,
            row(self.teach, STRETCH),
            STRETCH,
        )
        about.addStrut(380)
        page = row(STRETCH, about, column(STRETCH, panel, STRETCH), STRETCH, gap=60, margin=20)
        self.setLayout(column(scrolling(page)))
        self._begin()

    def _begin(self) -> None:
        self.name = Field(self.tr("Your name"), preference("account"))
        restore = Button(self.tr("Restore a backup"), self._pick_backup, "quiet")
        if store_exists():
            self.password = Field(self.tr("Password"), secret=True)
            forgot = Button(self.tr("Forgot the password?"), self.recover, "quiet")
            lines = [labelled(self.name), labelled(self.password)]
            self._show(
                self.tr("Sign in"), lines, self.tr("Sign in"), self._sign_in, row(forgot, restore)
            )
            self.setFocusProxy(self.password if self.name.value else self.name)
        else:
            self.new_password = NewPassword()
            why = Text(self.tr("Make the first account. It can add the others later."), "muted")
            lines = [labelled(self.name), *self.new_password.lines]
            others = row(Button(self.tr("Join a clinic"), self._join, "quiet"), restore)
            self._show(self.tr("Welcome"), [why, *lines], self.tr("Set up"), self._set_up, others)
            self.setFocusProxy(self.name)
        self.setFocus()

    def _show(
        self, title: str, lines: list[Any], verb: str, action: Callable[[], None], *after: Item
    ) -> None:
        self.error, self.enter = remark(), Button(verb, action, "primary")
        refill(self._form, Text(title, "title"), *lines, self.error, self.enter, *after)
        for field in self.findChildren(Field):
            field.returnPressed.connect(self.enter.click)

    def _attempt(self, call: Callable[[], Any], then: Callable[[Any], object]) -> None:
        self.enter.setEnabled(False)
        self._background.in_store(self, call, then, self._fail)

    def _fail(self, error: MultiSenseError) -> None:
        self.enter.setEnabled(True)
        self.error.tell(words(error))

    def _sign_in(self) -> None:
        self._open(partial(_records, "sign_in", self.name.text(), self.password.text()))

    def _open(self, unlock: Callable[[], "Store"], form: Form | None = None) -> None:
        def open_store() -> tuple["Store", object]:
            self._prepare()
            store = unlock()
            return store, store.policies.in_force()

        def done(opened: tuple["Store", object]) -> None:
            set_preference("account", opened[0].account.name)
            self.opened.emit(*opened)

        if form:
            self._background.in_store(self, open_store, done, form.fail)
        else:
            self._attempt(open_store, done)

    def _set_up(self) -> None:
        try:
            account = (self.name.text(), self.new_password.value())
        except InputError as error:
            self._fail(error)
        else:
            self._attempt(partial(_records, "create", *account), partial(self._show_key, account))

    def _show_key(self, account: tuple[str, str], key: str) -> None:
        self.kept = tick_box(self.tr("I have kept the key"))
        enter = partial(self._open, partial(_records, "sign_in", *account))
        made = datetime.now().astimezone().date()
        lines = [RecoveryKey(self._background, RecoverySheet(key, made)), self.kept]
        self._show(self.tr("Recovery key"), lines, self.tr("Start"), enter)
        self.enter.setEnabled(False)
        self.kept.toggled.connect(self.enter.setEnabled)
        self.kept.setFocus()

    def recover(self) -> Form:
        key, name = Field(self.tr("Recovery key")), Field(self.tr("Your name"), self.name.text())
        password = NewPassword()

        def submit(form: Form) -> None:
            self._open(
                partial(_records, "recover", key.text(), name.text(), password.value()), form
            )

        why = Text(self.tr("An administrator can give you a new password. Or use the printed key."))
        lines = (why, labelled(key), labelled(name), *password.lines)
        return Form(
            self, self.tr("Forgot the password?"), *lines, verb=self.tr("Sign in"), submit=submit
        )

    def _join(self) -> None:
        def ask(folder: Path) -> None:
            Joining(self, self._background, folder, self._begin)

        pick_folder(self, self.tr("Choose the stick"), ask)

    def _pick_backup(self) -> None:
        pick_folder(self, self.tr("Restore a backup"), self.restore)

    def restore(self, folder: Path) -> Form:
        name, password = Field(self.tr("Your name")), Field(self.tr("Password"), secret=True)
        key = Field(self.tr("Or the recovery key"))
        replace = store_exists()

        def submit(form: Form) -> None:
            proof = {
                "name": name.text(),
                "password": password.text(),
                "recovery_key": key.value or None,
            }
            call = partial(_records, "restore", folder, module="restore", replace=replace, **proof)
            self._background.in_store(form, call, partial(self._restored, form), form.fail)

        lines: list[Item] = [Text(folder.name, "muted"), *map(labelled, (name, password, key))]
        if replace:
            lines.append(
                Text(self.tr("The records, accounts and passwords that are here now are kept."))
            )
        form = Form(
            self, self.tr("Restore a backup"), *lines, verb=self.tr("Restore"), submit=submit
        )
        form.accepted.connect(self._begin)
        return form

    def _restored(self, form: Form, restored: "Restored") -> None:
        form.accept()
        if not restored.lost:
            Form(self, self.tr("The backup is restored."))
            return
        # Not a label: the list may be long, and is worth copying.
        listed = QPlainTextEdit("\n".join(words(loss.message) for loss in restored.lost))
        listed.setReadOnly(True)
        listed.setAccessibleName(why := self.tr("These were damaged, and are lost:"))
        Form(self, self.tr("The backup is restored."), Text(why), listed)
