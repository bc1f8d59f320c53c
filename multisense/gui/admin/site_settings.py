"""The clinic's name, its usual hospital, its paper and the way that it writes dates."""

from PySide6.QtWidgets import QWidget

from multisense.clinical.assessment import Policy
from multisense.errors import MultiSenseError
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Button, Field, Menu, Text, labelled, remark
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import STRETCH, card, column, row
from multisense.records.letterhead import Letterhead, Paper, letterhead, set_letterhead


class SiteSettings(QWidget):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._context = context
        self.clinic = Field(self.tr("Name of this clinic"))
        self.destination = Field(self.tr("Usual hospital for referrals"))
        self.paper = Menu(self.tr("Paper"), {paper.value: paper.value for paper in Paper})
        orders = {"day-first": "28/11/2026", "month-first": "11/28/2026"}
        self.dates = Menu(self.tr("Dates"), orders, context.policy.date_order)
        self._outcome = remark("muted")
        fields = row(
            (labelled(self.clinic), 1),
            (labelled(self.destination), 1),
            labelled(self.paper),
            labelled(self.dates),
        )
        heading = Text(self.tr("This site"), "heading")
        save = row(Button(self.tr("Save"), self._save), (self._outcome, 1), STRETCH)
        self.setLayout(column(card(heading, fields, save)))
        context.in_store(self, lambda: letterhead(context.store), self._show)

    def _show(self, site: Letterhead) -> None:
        self.clinic.setText(site.clinic)
        self.destination.setText(site.destination)
        self.paper.show_value(site.paper.value)

    def _save(self) -> None:
        context, store = self._context, self._context.store
        clinic, destination = self.clinic.text().strip(), self.destination.text().strip()
        paper, order = Paper(self.paper.value), self.dates.value

        def save() -> Policy:
            set_letterhead(store, Letterhead(clinic=clinic, destination=destination, paper=paper))
            policy = store.policies.in_force()
            return policy if policy.date_order == order else store.policies.amend(date_order=order)

        def done(policy: Policy) -> None:
            context.policy = policy
            self._outcome.tell(self.tr("Saved."))

        def failed(error: MultiSenseError) -> None:
            self._outcome.tell(words(error))

        context.in_store(self, save, done, failed)
