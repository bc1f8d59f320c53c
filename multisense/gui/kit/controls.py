"""Text, buttons and fields: large enough to touch, named for screen readers, never rich text."""

import time
from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QComboBox,
    QFrame,
    QLabel,
    QLineEdit,
    QProgressBar,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from multisense.clinical.bands import Band
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import column, row
from multisense.gui.kit.theme import band_icon, colours, icon
from multisense.message import Message

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
YES_NO_KEYS = {"y": True, "+": True, "n": False, "-": False}
"""The same in every language. Plus and minus serve keyboards without Latin letters."""


class Text(QLabel):
    def __init__(self, text: str | Message = "", role: str = "", *, wrap: bool = True) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        # By the page's direction, not the text's, so that a Latin name lines up in Arabic.
        side = (
            Qt.AlignmentFlag.AlignRight
            if QApplication.isRightToLeft()
            else Qt.AlignmentFlag.AlignLeft
        )
        self.setAlignment(side | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter)
        self.setText(text if isinstance(text, str) else words(text))

    def tell(self, text: str) -> None:
        """Show the text, and take no room when there is none."""
        self.setText(text)
        self.setVisible(bool(text))

    def centred(self) -> "Text":
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        return self


def remark(role: str = "error") -> Text:
    """A line that stays hidden until it has something to `tell`."""
    text = Text(role=role)
    text.hide()
    return text


class Button(QPushButton):
    def __init__(
        self, text: str, action: Callable[[], object] | None = None, role: str = "", sign: str = ""
    ) -> None:
        super().__init__()
        self.setProperty("role", role)
        self.setAutoDefault(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setIconSize(QSize(20, 20))
        self.relabel(text, sign)
        self._action = action
        self.clicked.connect(self._act)

    def relabel(self, text: str, sign: str = "", colour: str = "") -> None:
        ink = colours().on_accent if self.property("role") == "primary" else colours().accent
        self.setIcon(icon(sign, colour or ink) if sign else QIcon())
        self.setText((" " if sign else "") + text.replace("&", "&&"))
        self.setAccessibleName(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.property("role") != "choice":
            if not event.isAutoRepeat():
                self.click()
        else:
            super().keyPressEvent(event)

    def _act(self) -> None:
        if self._action:
            self._action()


class WaryButton(Button):
    """Appears where another was just pressed, so it ignores the rest of a double click."""

    _shown_at = 0.0

    def showEvent(self, event: QShowEvent) -> None:
        self._shown_at = time.monotonic()

    def _act(self) -> None:
        if (time.monotonic() - self._shown_at) * 1000 >= 1.5 * QApplication.doubleClickInterval():
            super()._act()


class Choice(QWidget):
    """Buttons of which at most one is on. None starts on.

    `YES_NO_KEYS` pick yes, no and "none"; a digit picks among other options by its place. Only
    Backspace or Delete takes an answer back: a double click must not erase one.
    """

    changed = Signal(object)
    typed = Signal()

    def __init__(self, name: str, options: Mapping[Any, str], *, required: bool = False) -> None:
        super().__init__()
        self.value: Any = None
        self._required = required
        self.buttons = {value: Button(text, role="choice") for value, text in options.items()}
        for value, button in self.buttons.items():
            button.setCheckable(True)
            button.setAccessibleName(f"{name} {options[value]}")
            button.clicked.connect(self._on_click)
        self.setLayout(row(*self.buttons.values(), gap=6))
        self.setFocusProxy(next(iter(self.buttons.values())))

    def show_value(self, value: Any) -> None:
        self.value = value
        for option, button in self.buttons.items():
            button.setChecked(option == value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.text().casefold()
        answer = YES_NO_KEYS.get(key)
        matches = [
            value
            for place, value in enumerate(self.buttons, 1)
            if value is answer is not None
            or (value == "none" and answer is False)
            or (key == str(place) and not isinstance(value, bool))
        ]
        if event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete) and not self._required:
            self._pick(None)
        elif len(matches) != 1:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():  # A held key must not answer a whole page.
            self._pick(matches[0])
            self.typed.emit()

    def _on_click(self) -> None:
        self._pick(next(v for v, button in self.buttons.items() if button is self.sender()))

    def _pick(self, value: Any) -> None:
        self.show_value(value)
        self.changed.emit(value)


class Field(QLineEdit):
    def __init__(self, name: str, text: str = "", *, hint: str = "", secret: bool = False) -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self.setMaxLength(200)
        if secret:
            self.setEchoMode(QLineEdit.EchoMode.Password)

    @property
    def value(self) -> str | None:
        return self.text().strip() or None


class Menu(QComboBox):
    """A drop-down list whose entries carry Python values."""

    changed = Signal(object)

    def __init__(self, name: str, options: Mapping[Any, str], value: Any = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.offer(options, value)
        self.activated.connect(self._on_pick)

    def offer(self, options: Mapping[Any, str], value: Any = None) -> None:
        self._values = list(options)
        self.clear()
        self.addItems(list(options.values()))
        self.show_value(value)

    def show_value(self, value: Any) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()] if self._values else None

    def _on_pick(self) -> None:
        self.changed.emit(self.value)


def tick_box(text: str, ticked: bool = False) -> QCheckBox:
    box = QCheckBox(text.replace("&", "&&"))
    box.setAccessibleName(text)
    box.setChecked(ticked)
    return box


def labelled(control: QWidget) -> QVBoxLayout:
    return column(Text(control.accessibleName(), "muted"), control, gap=4)


class ProgressBar(QProgressBar):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setTextVisible(False)
        self.show_fraction(None)

    def show_fraction(self, fraction: float | None) -> None:
        """`None` while it is not known how far along the job is."""
        self.setRange(0, 0 if fraction is None else 1000)
        self.setValue(round((fraction or 0) * 1000))


class Picture(QWidget):
    def __init__(self, picture: QIcon, side: int = 22) -> None:
        super().__init__()
        self._picture = picture
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._picture.paint(painter, self.rect())


class Notice(QFrame):
    """A tinted strip with a sign, a sentence and perhaps buttons. Hidden while it says nothing."""

    def __init__(self, text: str = "", *buttons: QWidget, band: Band | None = None) -> None:
        super().__init__()
        self.setProperty("role", band.lower() if band else "info")
        self.text = Text(text)
        sign = band_icon(band) if band in (Band.URGENT, Band.LOW) else icon("alert", colours().text)
        layout = row(Picture(sign), (self.text, 1), *buttons)
        layout.setContentsMargins(14, 8, 10, 8)
        self.setLayout(layout)
        if not text:
            self.hide()

    def tell(self, text: str) -> None:
        self.text.setText(text)
        self.setVisible(bool(text))


class BandChip(QFrame):
    """A band by word, sign and colour."""

    def __init__(self, band: Band) -> None:
        super().__init__()
        self.setProperty("role", band.lower())
        layout = row(Picture(band_icon(band), 18), Text(band.label, "strong", wrap=False), gap=6)
        layout.setContentsMargins(10, 4, 12, 4)
        layout.setSizeConstraint(layout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
