"""A field that suggests villages from the site's list. It never changes what was typed unasked."""

from PySide6.QtCore import QStringListModel
from PySide6.QtWidgets import QCompleter

from multisense.gui.kit.controls import Field
from multisense.records.villages import suggest


class VillageField(Field):
    def __init__(self, name: str, text: str = "") -> None:
        super().__init__(name, text)
        self._known: dict[str, str] = {}
        self.suggestions = QStringListModel(self)
        self._completer = QCompleter(self.suggestions, self)
        self._completer.setWidget(self)
        self._completer.activated.connect(self._take)
        self.textEdited.connect(self._suggest)

    def offer(self, known: dict[str, str]) -> None:
        """From `Villages.known`."""
        self._known = known

    def _suggest(self, typed: str) -> None:
        found = suggest(typed, self._known)
        self.suggestions.setStringList([] if typed in found else found)
        self._completer.complete()

    def _take(self, village: str) -> None:
        self.setText(village)
        self.textEdited.emit(village)
