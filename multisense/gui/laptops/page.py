"""The Clinic page, with the tabs that the account's role allows."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from multisense.gui.admin.transfer import TransferTab
from multisense.gui.context import PageContext
from multisense.gui.kit.tabs import TabbedPage
from multisense.gui.laptops.sync_tab import SyncTab
from multisense.records.roles import Permission


class ClinicPage(TabbedPage):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self.title.setText(self.tr("Clinic"))
        offered: list[tuple[str, Permission, Callable[[PageContext], QWidget]]] = [
            (self.tr("Sync"), Permission.SCREEN, SyncTab),
            (self.tr("Import and export"), Permission.EXPORT, TransferTab),
        ]
        for title, permission, make in offered:
            if context.may(permission):
                self.add_tab(title, partial(make, context))
