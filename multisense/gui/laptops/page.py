"""The Clinic page, with the tabs that the account's role allows."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from multisense.gui.admin.transfer import TransferTab
from multisense.gui.context import PageContext
from multisense.gui.kit.tabs import TabbedPage
from multisense.gui.laptops.sync_tab import SyncTab
from multisense.gui.month.dhis2 import Dhis2Tab
from multisense.gui.month.register import RegisterTab
from multisense.gui.month.report import ReportTab
from multisense.gui.month.villages import VillagesTab
from multisense.records.roles import Permission


class ClinicPage(TabbedPage):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self.title.setText(self.tr("Clinic"))
        offered: list[tuple[str, Permission, Callable[[PageContext], QWidget]]] = [
            (self.tr("Sync"), Permission.SCREEN, SyncTab),
            (self.tr("Register"), Permission.REVIEW, RegisterTab),
            (self.tr("Villages"), Permission.REVIEW, VillagesTab),
            (self.tr("Monthly report"), Permission.REVIEW, ReportTab),
            ("DHIS2", Permission.EXPORT, Dhis2Tab),
            (self.tr("Import and export"), Permission.EXPORT, TransferTab),
        ]
        for title, permission, make in offered:
            if context.may(permission):
                self.add_tab(title, partial(make, context))
