"""The settings, with the tabs that the account's role allows."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from multisense.clinical.fusion import Profile
from multisense.gui.admin.accounts import AccountsTab, AuditTab
from multisense.gui.admin.duplicates import DuplicatesTab
from multisense.gui.admin.models import ModelsTab
from multisense.gui.admin.protocol import ProtocolTab
from multisense.gui.admin.site_policy import PolicyTab
from multisense.gui.admin.site_settings import SiteSettings
from multisense.gui.admin.validation import ValidationTab
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Button, Field, Text, labelled
from multisense.gui.kit.dialogs import Form
from multisense.gui.kit.layout import STRETCH, card, column, row, scrolling
from multisense.gui.kit.password import NewPassword
from multisense.gui.kit.tabs import TabbedPage
from multisense.gui.look import LookPicker
from multisense.records.roles import Permission


class SettingsPage(TabbedPage):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self.title.setText(self.tr("Settings"))
        offered: list[tuple[str, Permission, Callable[[PageContext], QWidget]]] = [
            (self.tr("General"), Permission.SCREEN, GeneralTab),
            (self.tr("Protocol"), Permission.SCREEN, ProtocolTab),
            (self.tr("Duplicates"), Permission.REVIEW, DuplicatesTab),
            (self.tr("Accounts"), Permission.ADMINISTER, AccountsTab),
            (self.tr("Models"), Permission.ADMINISTER, ModelsTab),
            (self.tr("Site policy"), Permission.ADMINISTER, PolicyTab),
            (
                self.tr("Validation"),
                Permission.ADMINISTER,
                partial(ValidationTab, adopt=self.propose),
            ),
            (self.tr("Audit trail"), Permission.ADMINISTER, AuditTab),
        ]
        allowed = [(title, make) for title, permission, make in offered if context.may(permission)]
        self._kinds = [make for _, make in allowed]
        for title, make in allowed:
            self.add_tab(title, partial(make, context))

    def propose(self, profile: Profile) -> None:
        self.tabs.setCurrentIndex(self._kinds.index(PolicyTab))
        if tab := self.findChild(PolicyTab):
            tab.weights.show_profile(profile)


class GeneralTab(QWidget):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._context = context
        self.look = LookPicker()
        self.look.changed.connect(context.look_changed)
        note = Text(self.tr("The translations are model-translated and not reviewed."), "muted")
        change = Button(self.tr("Change my password"), self.change_password)
        cards = column(
            card(
                Text(self.tr("Language and appearance"), "heading"),
                row((self.look, 1), STRETCH),
                note,
            ),
            *([SiteSettings(context)] if context.may(Permission.ADMINISTER) else []),
            card(row((Text(self.tr("Password"), "heading"), 1), change)),
            STRETCH,
        )
        self.setLayout(column(scrolling(cards)))

    def change_password(self) -> Form:
        old, new = Field(self.tr("Password"), secret=True), NewPassword()

        def submit(form: Form) -> None:
            change = partial(self._context.store.accounts.change_password, old.text(), new.value())
            self._context.in_store(form, change, form.succeed, form.fail)

        title = self.tr("Change my password")
        return Form(self, title, labelled(old), *new.lines, verb=self.tr("Save"), submit=submit)
