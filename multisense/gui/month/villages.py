"""The list of villages: adding, renaming, merging, and taking any of that back."""

from functools import partial

from PySide6.QtWidgets import QWidget

from multisense.gui.clinic.village_field import VillageField
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Button, Text, labelled
from multisense.gui.kit.dialogs import Form
from multisense.gui.kit.language import day
from multisense.gui.kit.layout import STRETCH, Item, column, row
from multisense.gui.kit.table import Columns, Table
from multisense.records.villages import Tidying, Village


class VillagesTab(QWidget):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._context, self._villages = context, context.store.villages
        columns: Columns = {
            self.tr("Village"): lambda village: village.name,
            self.tr("Patients"): lambda village: village.patients,
            self.tr("Also typed"): lambda village: ", ".join(village.spellings),
            self.tr("Perhaps the same as"): lambda village: village.alike,
        }
        self.table = Table(self.tr("Villages"), columns, self.tr("No villages yet."), wide=(0, 2))
        self.table.opened.connect(self.tidy)
        self._undo = Button(self.tr("Undo a change"), self._list_changes)
        hint = Text(self.tr("Choose a village to rename it or to merge it into another."), "muted")
        add = Button(self.tr("Add a village"), self.tidy, sign="plus")
        self.setLayout(column(row((hint, 1), self._undo, add), (self.table, 1)))
        self.refresh()

    def refresh(self) -> None:
        self._context.in_store(self, self._villages.all, self.table.show_rows)
        self._context.in_store(
            self, self._villages.tidyings, lambda made: self._undo.setEnabled(bool(made))
        )

    def tidy(self, village: Village | None = None) -> Form:
        name = VillageField(self.tr("Name"), village.name if village else "")
        self._context.in_store(name, self._villages.known, name.offer)
        lines: list[Item] = [labelled(name)]
        if village:
            why = self.tr("Another village's name merges the two. You can undo it later.")
            lines.append(Text(why, "muted"))
        if village and village.alike:
            lines.append(row(Button(village.alike, partial(name.setText, village.alike)), STRETCH))

        def submit(form: Form) -> None:
            tidy = partial(self._villages.tidy, name.text(), [village.name] if village else [])
            self._context.in_store(form, tidy, form.succeed, form.fail)

        title = village.name if village else self.tr("Add a village")
        form = Form(self, title, *lines, verb=self.tr("Save"), submit=submit)
        form.accepted.connect(self.refresh)
        return form

    def _list_changes(self) -> None:
        columns: Columns = {
            self.tr("Village"): lambda change: change.name,
            self.tr("In place of"): lambda change: ", ".join(change.others),
            self.tr("Date"): lambda change: day(change.day),
        }
        table = Table(title := self.tr("Undo a change"), columns, "", wide=(0, 1))
        table.setMinimumHeight(240)

        def show(changes: list[Tidying]) -> None:
            table.show_rows(changes)
            table.selectRow(0)

        def submit(form: Form) -> None:
            undo = partial(self._villages.undo, table.rows[table.currentIndex().row()].id)
            self._context.in_store(form, undo, form.succeed, form.fail)

        form = Form(self, title, table, verb=self.tr("Undo"), submit=submit)
        form.accepted.connect(self.refresh)
        self._context.in_store(form, self._villages.tidyings, show)
