"""Shows the recovery key and prints its sheet."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from multisense.gui.background import Background
from multisense.gui.kit.controls import Button, Text
from multisense.gui.kit.language import current_language, day
from multisense.gui.kit.layout import column, row
from multisense.report.recovery_sheet import PURPOSE, RecoverySheet, in_lines


def code(letters: str) -> Text:
    """Large, and left to right in any language."""
    shown = Text("\n".join(in_lines(letters)), "code").centred()
    shown.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    return shown


class RecoveryKey(QWidget):
    def __init__(self, background: Background, sheet: RecoverySheet) -> None:
        super().__init__()
        self._background, self._sheet, self.key = background, sheet, sheet.key
        about = Text(" · ".join(filter(None, (sheet.clinic, day(sheet.made)))), "muted")
        paper = Button(self.tr("Print"), self._print, sign="print")
        self.setLayout(column(Text(PURPOSE), code(sheet.key), row(paper, (about, 1))))

    def _print(self) -> None:
        from multisense.gui.printing import print_page

        page = self._sheet.printout(current_language(), day(self._sheet.made))
        print_page(self, self._background, page, f"recovery-sheet-{self._sheet.made}")
