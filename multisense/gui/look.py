"""The choice of language and of light or dark."""

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QApplication, QWidget

from multisense.errors import MultiSenseError
from multisense.gui.kit.controls import Menu
from multisense.gui.kit.language import apply_language, current_language
from multisense.gui.kit.layout import row
from multisense.gui.kit.theme import DARK, apply_theme, colours
from multisense.gui.preferences import preference, set_preference
from multisense.language.catalogue import ENGLISH, languages


def apply_look() -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    apply_theme(app, dark=preference("theme") == "dark")
    try:
        apply_language(app, preference("language", QLocale.system().name().partition("_")[0]))
    except MultiSenseError:
        apply_language(app, ENGLISH)


class LookPicker(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.language = Menu(self.tr("Language"), languages(), current_language())
        themes = {"light": self.tr("Light"), "dark": self.tr("Dark")}
        self.theme = Menu(self.tr("Appearance"), themes, "dark" if colours() is DARK else "light")
        self.language.changed.connect(self._choose)
        self.theme.changed.connect(self._choose)
        self.setLayout(row((self.language, 1), (self.theme, 1), gap=8))

    def _choose(self) -> None:
        set_preference("language", self.language.value)
        set_preference("theme", self.theme.value)
        self.changed.emit()
