"""The clinic's name, its usual hospital and its paper, for the printed sheets."""

from PySide6.QtWidgets import QWidget

from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Button, Field, Menu, Text, labelled, remark
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import STRETCH, card, column, row
from multisense.records.letterhead import Letterhead, Paper, letterhead, set_letterhead


class SheetSettings(QWidget):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._context = context
        self.clinic = Field(self.tr("Name of this clinic"))
        self.destination = Field(self.tr("Usual hospital for referrals"))
        self.paper = Menu(self.tr("Paper"), {paper: paper.value for paper in Paper})
        self._outcome = remark("muted")
        save = column(STRETCH, Button(self.tr("Save"), self._save))
        fields = row(
            (labelled(self.clinic), 1), (labelled(self.destination), 1), labelled(self.paper), save
        )
        self.setLayout(
            column(card(Text(self.tr("Printed sheets"), "heading"), fields, self._outcome))
        )
        context.in_store(self, lambda: letterhead(context.store), self._show)

    def _show(self, site: Letterhead) -> None:
        self.clinic.setText(site.clinic)
        self.destination.setText(site.destination)
        self.paper.show_value(site.paper)

    def _save(self) -> None:
        clinic, destination = self.clinic.text().strip(), self.destination.text().strip()
        paper = Paper(self.paper.value)
        self._context.in_store(
            self,
            lambda: set_letterhead(
                self._context.store, Letterhead(clinic=clinic, destination=destination, paper=paper)
            ),
            lambda _: self._outcome.tell(self.tr("Saved.")),
            lambda error: self._outcome.tell(words(error)),
        )
