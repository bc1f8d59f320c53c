"""The words of a spoken account, with its findings marked."""

from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from multisense.clinical.signals import Signal
from multisense.gui.kit.theme import colours

_UNSURE = ("doubts", "not_understood")


class Transcript(QPlainTextEdit):
    def __init__(self, *, read_only: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Transcript"))
        self.setTabChangesFocus(True)
        self.setReadOnly(read_only)
        self.setMinimumHeight(90)

    def show_text(self, text: str) -> None:
        """Unlike typing, this is no change to report."""
        if text != self.toPlainText():
            self.blockSignals(True)
            self.setPlainText(text)
            self.blockSignals(False)

    def mark(self, signal: Signal | None) -> None:
        """Affirmed signs are underlined and doubts dashed, so that colour is not the only cue."""
        text = self.toPlainText()
        current = signal is not None and (signal.transcript or "").strip() == text.strip()
        details = signal.details if signal and current else {}
        spans = [span for span in details.get("highlights", []) if span[3]]
        spans += [[*span[:2], "", None] for key in _UNSURE for span in details.get(key, [])]
        shift = text.find(signal.transcript or "") if signal else 0
        marks = []
        for start, end, _, finding in spans:
            mark = QTextEdit.ExtraSelection()
            cursor = QTextCursor(self.document())
            cursor.setPosition(_utf16_length(text[: start + shift]))
            cursor.setPosition(_utf16_length(text[: end + shift]), QTextCursor.MoveMode.KeepAnchor)
            affirmed = finding == "affirmed"
            mark.cursor = cursor
            if finding:
                ground = colours().high_ground if affirmed else colours().low_ground
                mark.format.setBackground(QColor(ground))
                mark.format.setFontUnderline(affirmed)
            else:
                mark.format.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DashUnderline)
            marks.append(mark)
        self.setExtraSelections(marks)


def _utf16_length(text: str) -> int:
    """Qt counts an emoji as two characters; Python counts one."""
    return len(text.encode("utf-16-le")) // 2
