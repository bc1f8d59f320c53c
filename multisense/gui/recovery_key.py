"""Shows the recovery key and prints it."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from multisense.gui.background import Background
from multisense.gui.kit.controls import Button, Text
from multisense.gui.kit.layout import STRETCH, column, row
from multisense.report.page import Printout


class RecoveryKey(QWidget):
    def __init__(self, background: Background, key: str) -> None:
        super().__init__()
        self._background, self.key = background, key
        self._why = self.tr(
            "This key opens the records if every password is forgotten. Print it or write it "
            "down, and lock it away from the laptop."
        )
        code = Text(key.replace("-", "-\u200b"), "code").centred()
        code.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        paper = Button(self.tr("Print"), self._print, sign="print")
        self.setLayout(column(Text(self._why), code, row(paper, STRETCH)))

    def _print(self) -> None:
        from multisense.gui.printing import print_page

        title = escape(self.tr("Recovery key"))
        html = f"<h1>MultiSense: {title}</h1><p>{escape(self._why)}</p><h2>{self.key}</h2>"
        print_page(self, self._background, Printout(html), "recovery-key")
