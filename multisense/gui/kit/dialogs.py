"""Questions and file pickers. None blocks: each calls back, so locking can close them all."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from multisense.errors import MultiSenseError
from multisense.gui.kit.controls import Button, Text, remark
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import STRETCH, Item, column, row


class Form(QDialog):
    """A title, some controls and one way forward. `submit` closes the form on success."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        *items: Item,
        verb: str = "",
        submit: Callable[["Form"], object] | None = None,
        role: str = "primary",
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(f"{title} – MultiSense")
        self.setMinimumWidth(560)
        self._submit = submit
        self.error = remark()
        self.confirm = Button(verb or self.tr("Close"), self._on_confirm, role)
        self.confirm.setDefault(role == "primary")
        cancel = [Button(self.tr("Cancel"), self.reject)] if submit else []
        self.setLayout(
            column(
                Text(title, "heading"),
                *items,
                self.error,
                row(STRETCH, *cancel, self.confirm),
                margin=22,
            )
        )
        self.open()

    def fail(self, error: MultiSenseError) -> None:
        self.confirm.setEnabled(True)
        self.error.tell(words(error))

    def succeed(self, _result: object = None) -> None:
        self.accept()

    def _on_confirm(self) -> None:
        if self._submit is None:
            self.accept()
            return
        self.confirm.setEnabled(False)
        try:
            self._submit(self)
        except MultiSenseError as error:
            self.fail(error)


def confirm(
    parent: QWidget,
    title: str,
    text: str,
    verb: str,
    then: Callable[[], object],
    role: str = "danger",
) -> Form:
    def submit(form: Form) -> None:
        form.accept()
        then()

    return Form(parent, title, Text(text), verb=verb, submit=submit, role=role)


def pick_file(parent: QWidget, title: str, patterns: str, then: Callable[[Path], object]) -> None:
    dialog = _picker(parent, title, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters([f"{title} ({patterns})", "* (*)"])
    dialog.open()


def pick_folder(parent: QWidget, title: str, then: Callable[[Path], object]) -> None:
    dialog = _picker(parent, title, then)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.open()


def pick_new_file(parent: QWidget, title: str, name: str, then: Callable[[Path], object]) -> None:
    dialog = _picker(parent, title, then)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    dialog.open()


def _picker(parent: QWidget, title: str, then: Callable[[Path], object]) -> QFileDialog:
    dialog = QFileDialog(parent, title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda chosen: then(Path(chosen)))
    return dialog
