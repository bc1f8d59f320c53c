"""Everything behind the sign-in: the pages that the account's role allows, and the way between."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from multisense.clinical.assessment import Policy
from multisense.clinical.fusion import Profile
from multisense.gui.admin.settings import SettingsPage
from multisense.gui.background import Background
from multisense.gui.clinic.figure_list import FigureList
from multisense.gui.clinic.home import Home
from multisense.gui.clinic.patient_page import PatientPage
from multisense.gui.clinic.record_list import RecordList
from multisense.gui.clinic.record_page import RecordPage
from multisense.gui.clinic.review_page import ReviewPage
from multisense.gui.clinic.supervision import SupervisionPage
from multisense.gui.context import PageContext
from multisense.gui.evidence.recording import RecordingBar, stop_recording
from multisense.gui.kit.controls import Button, Picture, Text
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import STRETCH, column, row, side_bar
from multisense.gui.kit.tabs import TabbedPage
from multisense.gui.kit.theme import icon
from multisense.gui.laptops.page import ClinicPage
from multisense.gui.teaching.room import TeachingRoom
from multisense.gui.visit.flow import VisitFlow
from multisense.records.record import Record
from multisense.records.roles import Permission
from multisense.records.search import Filter
from multisense.records.store import Store
from multisense.visit.draft import Draft
from multisense.visit.stored import StoredVisit

Page = Home | RecordList | SupervisionPage | FigureList | TabbedPage | RecordPage | PatientPage
_HOUR_MS = 3_600_000


class Workspace(QWidget):
    lock_wanted = Signal()

    def __init__(
        self, background: Background, store: Store, policy: Policy, start: str = "home"
    ) -> None:
        super().__init__()
        self.context = context = PageContext(self, background, store, policy)
        sections: dict[str, tuple[str, str, Callable[[], Page]]] = {
            "home": (self.tr("Home"), "home", partial(Home, context)),
            "screenings": (
                self.tr("Screenings"),
                "list",
                partial(RecordList, context, queue=False),
            ),
        }
        if context.may(Permission.REVIEW):
            sections["review"] = (
                self.tr("To review"),
                "review",
                partial(RecordList, context, queue=True),
            )
            sections["supervision"] = (
                self.tr("Supervision"),
                "chart",
                partial(SupervisionPage, context),
            )
        sections["clinic"] = (self.tr("Clinic"), "sync", partial(ClinicPage, context))
        sections["settings"] = (self.tr("Settings"), "settings", partial(SettingsPage, context))
        self._makers = {key: make for key, (_, _, make) in sections.items()}
        self.links = {
            key: Button(title, partial(self.show_section, key), "nav", sign)
            for key, (title, sign, _) in sections.items()
        }
        for link in self.links.values():
            link.setCheckable(True)
        self._side = side_bar(
            row(Picture(icon("multisense"), 32), Text("MultiSense", "heading"), margin=8),
            *self.links.values(),
            Button(self.tr("Training"), self.teach, "nav", "teach"),
            STRETCH,
            column(
                Text(store.account.name, "strong"),
                Text(words(store.account.role.label), "muted"),
                gap=0,
                margin=10,
            ),
            Button(self.tr("Lock"), self.lock_wanted.emit, "nav", "lock"),
        )
        self._stack = QStackedWidget()
        self.setLayout(row(self._side, (self._stack, 1), gap=0))
        context.visit_wanted.connect(self.start_visit)
        context.record_wanted.connect(self._open_record)
        context.review_wanted.connect(self._review)
        context.patient_wanted.connect(self._open_patient)
        context.lock_wanted.connect(self.lock_wanted)
        context.page_wanted.connect(self._push)
        context.back_wanted.connect(self.back)
        hourly = QTimer(self, interval=_HOUR_MS)
        hourly.timeout.connect(self._back_up)
        hourly.start()
        self._back_up()
        self.show_section(start)

    @property
    def page(self) -> QWidget:
        page = self._stack.currentWidget()
        assert page is not None
        return page

    @property
    def is_busy(self) -> bool:
        """A recording, or a job on the store, is not idleness."""
        recording = any(bar.is_recording for bar in self.findChildren(RecordingBar))
        return recording or self.context.long_jobs > 0

    def show_section(self, key: str) -> None:
        for name, link in self.links.items():
            link.setChecked(name == key)
        self._drop_pages(self._stack.count())
        self._push(self._makers[key]())

    def start_visit(self, draft: Draft) -> None:
        context = self.context
        visit = StoredVisit(draft, context.store, context.policy, context.background)
        flow = VisitFlow(visit, context.background, context)
        flow.finished.connect(self._end_visit)
        self._push(flow)
        flow.start()
        self.context.background.narrator.prime()

    def teach(self) -> None:
        adopt = self._adopt if self.context.may(Permission.ADMINISTER) else None
        self._push(TeachingRoom(self.context.background, self.back, adopt))

    def back(self) -> None:
        self._drop_pages(1)
        self._show_top()

    def stop_recording(self, then: Callable[[], object]) -> bool:
        return stop_recording(self, then)

    def suspend(self) -> None:
        """Before locking or closing: what was typed goes into the draft."""
        if isinstance(self.page, VisitFlow):
            self.page.commit()
            self.page.state.analyses.stop_all()
        self.context.stop_narratives()

    def _end_visit(self, record: Record | None) -> None:
        self.show_section("home")
        if record:
            self.context.narrate(record)
            self._push(RecordPage(self.context, record, just_saved=True), fresh=True)

    def _adopt(self, profile: Profile) -> None:
        self.show_section("settings")
        assert isinstance(self.page, SettingsPage)
        self.page.propose(profile)

    def _open_record(self, screening_id: str) -> None:
        asker = self.page

        def show(record: Record) -> None:
            if self.page is asker:
                self._push(RecordPage(self.context, record), fresh=True)

        self.context.in_store(
            asker, partial(self.context.store.screenings.open, screening_id), show
        )

    def _review(self, record: Record, wanted: Filter, position: int) -> None:
        self._push(ReviewPage(self.context, record, wanted, position))

    def _open_patient(self, patient_id: str) -> None:
        self._push(PatientPage(self.context, patient_id))

    def _push(self, page: QWidget, *, fresh: bool = False) -> None:
        self._side.hide()  # Or the window would grow to hold it beside a wide page.
        if covered := self._stack.currentWidget():
            covered.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._stack.setCurrentIndex(self._stack.addWidget(page))
        self._show_top(fresh=fresh)

    def _show_top(self, *, fresh: bool = False) -> None:
        page = self.page
        page.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self._side.setVisible(
            isinstance(page, Page) and not isinstance(page, RecordPage | FigureList)
        )
        if isinstance(page, Page) and not fresh:
            page.refresh()
        self.setFocusProxy(page)
        page.setFocus()

    def _drop_pages(self, count: int) -> None:
        for _ in range(count):
            page = self._stack.widget(self._stack.count() - 1)
            assert page is not None
            self.setFocusProxy(self._stack)
            self._stack.removeWidget(page)
            page.deleteLater()

    def _back_up(self) -> None:
        self.context.background.in_thread(self, self.context.store.backups.make_if_due)
