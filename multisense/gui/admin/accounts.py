"""Who may sign in, and the trail of what they did."""

from functools import partial

from PySide6.QtWidgets import QWidget

from multisense.gui.clinic.record_list import PagedTable
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Button, Field, Menu, Text, labelled, tick_box
from multisense.gui.kit.dialogs import Form
from multisense.gui.kit.language import moment, words
from multisense.gui.kit.layout import STRETCH, column, row
from multisense.gui.kit.password import NewPassword
from multisense.gui.kit.table import Columns, Table
from multisense.records.roles import Account, Role

_IDLE_MINUTES = (1, 2, 5, 10, 15, 30, 60)


class AccountsTab(QWidget):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._context, self._accounts = context, context.store.accounts
        columns: Columns = {
            self.tr("Name"): lambda a: a.name,
            self.tr("Role"): lambda a: words(a.role.label),
            self.tr("May sign in"): lambda a: self.tr("Yes") if a.active else self.tr("No"),
        }
        self.table = Table(self.tr("Accounts"), columns, "")
        self.table.opened.connect(self.edit)
        minutes = {n: str(n) for n in sorted({*_IDLE_MINUTES, context.store.idle_minutes})}
        idle = Menu(
            self.tr("Lock after this many idle minutes"), minutes, context.store.idle_minutes
        )
        idle.changed.connect(
            lambda n: context.in_store(self, partial(context.store.set_idle_minutes, n))
        )
        footer = row(
            Text(idle.accessibleName()),
            idle,
            STRETCH,
            Button(self.tr("Add an account"), self.add, "primary", "plus"),
        )
        self.setLayout(column((self.table, 1), footer))
        self._refresh()

    def add(self) -> Form:
        name, role, password = Field(self.tr("Name")), self._roles(), NewPassword()

        def submit(form: Form) -> None:
            add = partial(self._accounts.add, name.text(), password.value(), role.value)
            self._context.in_store(form, add, form.succeed, form.fail)

        lines = (labelled(name), labelled(role), *password.lines)
        form = Form(self, self.tr("Add an account"), *lines, verb=self.tr("Save"), submit=submit)
        form.accepted.connect(self._refresh)
        return form

    def edit(self, account: Account) -> Form:
        role, password = self._roles(account.role), NewPassword()
        active = tick_box(self.tr("May sign in"), account.active)

        def apply(new_role: Role, new_password: str, allowed: bool) -> None:
            # An account that was switched off has no password left, and needs a new one.
            if allowed and (new_password or not account.active):
                self._accounts.reset_password(account.name, new_password)
            if new_role is not account.role:
                self._accounts.set_role(account.name, new_role)
            if account.active and not allowed:
                self._accounts.disable(account.name)

        def submit(form: Form) -> None:
            change = partial(apply, role.value, password.value(), active.isChecked())
            self._context.in_store(form, change, form.succeed, form.fail)

        keep = Text(self.tr("Leave the password empty to keep it."), "muted")
        lines = (labelled(role), *password.lines, keep, active)
        form = Form(self, account.name, *lines, verb=self.tr("Save"), submit=submit)
        form.accepted.connect(self._refresh)
        return form

    def _roles(self, chosen: Role = Role.HEALTH_WORKER) -> Menu:
        return Menu(self.tr("Role"), {role: words(role.label) for role in Role}, chosen)

    def _refresh(self) -> None:
        self._context.in_store(self, self._accounts.all, self.table.show_rows)


class AuditTab(QWidget):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        columns: Columns = {
            self.tr("When"): lambda entry: moment(entry.at),
            self.tr("Who"): lambda entry: entry.who,
            self.tr("What"): lambda entry: f"{entry.action.replace('_', ' ')} {entry.detail}",
            self.tr("Record"): lambda entry: (entry.screening_id or "")[:8],
        }
        self.table = PagedTable(context, self.tr("Audit trail"), columns, "", wide=(2,))
        self.table.opened.connect(
            lambda e: context.record_wanted.emit(e.screening_id) if e.screening_id else None
        )
        self.table.show_pages(context.store.audit.entries)
        self.setLayout(column(self.table))
