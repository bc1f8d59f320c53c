"""A new password, typed twice."""

from PySide6.QtCore import QCoreApplication

from multisense.errors import InputError
from multisense.gui.kit.controls import Field, labelled


class NewPassword:
    def __init__(self) -> None:
        self.first = Field(QCoreApplication.translate("Password", "New password"), secret=True)
        self.again = Field(
            QCoreApplication.translate("Password", "The password again"), secret=True
        )
        self.lines = (labelled(self.first), labelled(self.again))

    def value(self) -> str:
        if self.first.text() != self.again.text():
            raise InputError(QCoreApplication.translate("Password", "The two passwords differ."))
        return self.first.text()
