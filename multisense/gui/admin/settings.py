"""The settings, with the tabs that the account's role allows."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QTabWidget, QWidget

from multisense.clinical.fusion import Profile
from multisense.gui.admin.accounts import AccountsTab, AuditTab
from multisense.gui.admin.duplicates import DuplicatesTab
from multisense.gui.admin.models import ModelsTab
from multisense.gui.admin.protocol import ProtocolTab
from multisense.gui.admin.site_policy import PolicyTab
from multisense.gui.admin.site_settings import SiteSettings
from multisense.gui.admin.transfer import TransferTab
from multisense.gui.admin.validation import ValidationTab
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Button, Field, Text, labelled
from multisense.gui.kit.dialogs import Form
from multisense.gui.kit.layout import PAGE_MARGIN, STRETCH, card, column, holder, row, scrolling
from multisense.gui.kit.password import NewPassword
from multisense.gui.look import LookPicker
from multisense.records.roles import Permission


class SettingsPage(QWidget):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._context = context
        offered: list[tuple[str, Permission, Callable[[PageContext], QWidget]]] = [
            (self.tr("General"), Permission.SCREEN, GeneralTab),
            (self.tr("Protocol"), Permission.SCREEN, ProtocolTab),
            (self.tr("Import and export"), Permission.EXPORT, TransferTab),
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
        self.tabs = QTabWidget()
        self.tabs.tabBar().setStyleSheet("QTabBar::tab { padding-left: 6px; padding-right: 6px }")
        self._makers = []
        for title, permission, make in offered:
            if context.may(permission):
                self.tabs.addTab(holder(column()), title)
                self._makers.append(make)
        self.tabs.currentChanged.connect(self.refresh)
        self.setLayout(
            column(Text(self.tr("Settings"), "title"), (self.tabs, 1), gap=4, margin=PAGE_MARGIN)
        )
        self.setFocusProxy(self.tabs)

    def refresh(self) -> None:
        """A tab is built when it is first shown."""
        layout = self.tabs.currentWidget().layout()
        if layout is not None and not layout.count():
            layout.setContentsMargins(0, 12, 0, 0)
            layout.addWidget(self._makers[self.tabs.currentIndex()](self._context))

    def propose(self, profile: Profile) -> None:
        self.tabs.setCurrentIndex(self._makers.index(PolicyTab))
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
