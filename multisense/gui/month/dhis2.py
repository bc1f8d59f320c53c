"""The month's DHIS2 figures before they are exported, and the mapping that gives them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import structs
from PySide6.QtWidgets import QComboBox, QGridLayout, QLayout, QWidget

from multisense.clinic.monthly_report import cautions
from multisense.clinical.bands import Band
from multisense.errors import InputError, MultiSenseError
from multisense.gui.admin.store_job import run_job
from multisense.gui.clinic.figure_list import open_records
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Button, Field, Menu, Notice, Text, labelled
from multisense.gui.kit.dialogs import Form, pick_new_file
from multisense.gui.kit.language import capitalised, words
from multisense.gui.kit.layout import STRETCH, column, row
from multisense.gui.kit.table import Columns, Table
from multisense.gui.month.month_menus import MonthMenus
from multisense.gui.monthly_sheet import month_name
from multisense.message import Message
from multisense.records.exports.dhis2 import Figures, Value, export_dhis2, month_figures
from multisense.records.exports.dhis2_mapping import Count, Mapping, save_mapping
from multisense.records.exports.dhis2_wording import EVERYBODY, Condition, conditions, describe

_FIGURE_COLUMN = 2
_MENUS_A_ROW = 4


class Dhis2Tab(QWidget):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._context, self._store = context, context.store
        self._conditions: dict[str, Condition] = {}
        self.menus, self._notice = MonthMenus(context), Notice(band=Band.MODERATE)
        self.menus.changed.connect(self._count)
        columns: Columns = {
            self.tr("What is counted"): lambda value: self._described(value.count),
            self.tr("Data element"): lambda value: " ".join(
                (value.count.data_element, value.count.category_option_combo)
            ).strip(),
            self.tr("Total"): lambda value: value.total,
        }
        self.table = Table("DHIS2", columns, "")
        self.table.opened.connect(self._open)
        self._buttons = (
            Button(self.tr("Identifiers"), self.edit_identifiers),
            Button(self.tr("Add a count"), partial(self.edit_count, None), sign="plus"),
            Button(self.tr("Export"), self._pick_file, "primary"),
        )
        *mapping, export = self._buttons
        hint = Text(
            self.tr("Choose a line to change it, or its total to see the records."), "muted"
        )
        self.setLayout(
            column(
                row(self.menus, STRETCH, export),
                self._notice,
                (self.table, 1),
                row((hint, 1), *mapping, gap=8),
                gap=8,
            )
        )
        self.refresh()

    def refresh(self) -> None:
        self.menus.refresh()

    def edit_identifiers(self) -> Form:
        plan, schemes = self._figures.plan, {"UID": "UID", "CODE": self.tr("Code")}
        controls: dict[str, Field | Menu] = {
            "org_unit": Field(self.tr("Organisation unit"), plan.org_unit),
            "org_unit_id_scheme": Menu(
                self.tr("Its identifier is"), schemes, plan.org_unit_id_scheme
            ),
            "data_set": Field(self.tr("Data set (UID)"), plan.data_set),
            "data_element_id_scheme": Menu(
                self.tr("Data elements go by"), schemes, plan.data_element_id_scheme
            ),
        }
        parts = [(labelled(control), 1) for control in controls.values()]
        return self._form(
            self.tr("Identifiers"),
            lambda: structs.replace(plan, **{n: c.value or "" for n, c in controls.items()}),
            Text(self.tr("Ask the administrator of your DHIS2 server for these."), "muted"),
            row(*parts[:2]),
            row(*parts[2:]),
        )

    def edit_count(self, old: Count | None) -> Form:
        figures, grid = self._figures, QGridLayout()
        element = Field(self.tr("Data element"), old.data_element if old else "")
        combo = Field(
            self.tr("Category option combination"), (old or EVERYBODY).category_option_combo
        )
        menus = {}
        for place, (name, condition) in enumerate(self._conditions.items()):
            unset, value = getattr(EVERYBODY, name), getattr(old or EVERYBODY, name)
            values = dict.fromkeys((unset, *condition.choices, value))
            options = {v: "–" if v == unset else capitalised(condition.worded(v)) for v in values}
            menus[name] = menu = Menu(words(condition.label), options, value)
            menu.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            menu.setMinimumWidth(195)
            menu.view().setMinimumWidth(420)
            grid.addLayout(labelled(menu), *divmod(place, _MENUS_A_ROW))

        def changed() -> Mapping:
            chosen = {name: menu.value for name, menu in menus.items()}
            try:
                new = Count(element.value or "", combo.value or "", **chosen)
            except ValueError as error:
                raise InputError(str(error)) from error
            return figures.plan.changing(old, new, figures.protocols)

        def remove() -> None:
            self._save(form, figures.plan.changing(old, None, figures.protocols))

        names = row((labelled(element), 1), (labelled(combo), 1))
        if old:
            grid.addLayout(column(STRETCH, Button(self.tr("Remove"), remove, "danger")), 3, 3)
        form = self._form(self.tr("What is counted"), changed, names, grid)
        form.setMinimumWidth(form.minimumSizeHint().width())
        return form

    def export(self, path: Path) -> None:
        month, text = self.menus.month.value, self.tr("Written to {path}").format(path=path)
        export = partial(export_dhis2, self._store, path, month, overwrite=True)
        run_job(self, self._context, self.tr("Export"), lambda _: export(), lambda _: text)

    def _form(self, title: str, changed: Callable[[], Mapping], *items: QWidget | QLayout) -> Form:
        form = Form(
            self,
            title,
            *items,
            verb=self.tr("Save"),
            submit=lambda form: self._save(form, changed()),
        )
        form.accepted.connect(self._count)
        return form

    def _save(self, form: Form, plan: Mapping) -> None:
        self._context.in_store(
            form, partial(save_mapping, self._store, plan), form.succeed, form.fail
        )

    def _count(self) -> None:
        store, month = self._store, self.menus.month.value
        for button in self._buttons:
            button.setEnabled(False)
        self.table.show_rows([])
        self._context.in_store(
            self,
            lambda: (month_figures(store, month), cautions(store, month)),
            self._show,
            self._fail,
        )

    def _show(self, found: tuple[Figures, list[Message]]) -> None:
        self._figures, told = found[0], list(map(words, found[1]))
        plan, self._conditions = self._figures.plan, conditions(self._figures.protocols)
        if not plan.org_unit:
            told.append(self.tr("Give the organisation unit under Identifiers."))
        elif not plan.data_set:
            told.append(self.tr("Give the data set under Identifiers, or DHIS2 shows no report."))
        self._notice.tell(" ".join(told))
        for button in self._buttons:
            button.setEnabled(True)
        self.table.show_rows(self._figures.values)

    def _fail(self, error: MultiSenseError) -> None:
        self._notice.tell(words(error))

    def _pick_file(self) -> None:
        if self._figures.plan.org_unit:
            name = f"dhis2-{self.menus.month.value.name}.json"
            pick_new_file(self, self.tr("Export"), name, self.export)
        else:
            self.edit_identifiers()

    def _open(self, value: Value) -> None:
        if self.table.currentIndex().column() == _FIGURE_COLUMN:
            title = f"{self._described(value.count)} · {month_name(self.menus.month.value)}"
            open_records(self._context, title, value.records)
        else:
            self.edit_count(value.count)

    def _described(self, count: Count) -> str:
        return " · ".join(map(capitalised, describe(count, self._conditions)))
