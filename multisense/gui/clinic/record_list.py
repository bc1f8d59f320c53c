"""A table of screenings that reads a page at a time, and the two pages built on it."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from msgspec import structs
from PySide6.QtCore import QCoreApplication, QObject, Signal
from PySide6.QtWidgets import QWidget

from multisense.clinical.bands import Band
from multisense.gui.clinic.describe import age_at_visit, record_name, shown_band
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Field, Menu, Text
from multisense.gui.kit.language import day, words
from multisense.gui.kit.layout import PAGE_MARGIN, column, row
from multisense.gui.kit.table import Columns, Table
from multisense.records.record import Record
from multisense.records.search import PAGE, Filter, Page
from multisense.visit.draft import today

Fetch = Callable[[int], Page[Any]]
_VOIDED = "voided"


class PagedTable(Table):
    counted = Signal(int)

    def __init__(
        self,
        context: PageContext,
        name: str,
        columns: Columns,
        empty: str,
        wide: tuple[int, ...] = (1,),
    ) -> None:
        super().__init__(name, columns, empty, wide)
        self._context = context
        self._fetch: Fetch | None = None
        self.more_wanted.connect(lambda: self._read(len(self.rows)))

    def show_pages(self, fetch: Fetch) -> None:
        """`fetch` takes an offset, and is called on the store's thread."""
        self._fetch = fetch
        self._read(0)

    def _read(self, offset: int) -> None:
        fetch = self._fetch

        def show(page: Page[Any] | None) -> None:
            if page is not None and fetch is self._fetch:
                fill = self.append_rows if offset else self.show_rows
                fill(page.items, has_more=offset + PAGE < page.total)
                self.counted.emit(page.total)

        # A search that the next key has replaced is not run at all.
        self._context.in_store(
            self, lambda: fetch(offset) if fetch and fetch is self._fetch else None, show
        )


class PeriodMenu(Menu):
    def __init__(self, days: int | None = None) -> None:
        super().__init__("", {})
        self.setAccessibleName(self.tr("Period"))
        periods = {
            None: self.tr("All dates"),
            1: self.tr("Today"),
            7: self.tr("Last 7 days"),
            28: self.tr("Last 4 weeks"),
            84: self.tr("Last 12 weeks"),
            364: self.tr("Last 52 weeks"),
        }
        self.offer(periods, days)

    @property
    def wanted(self) -> Filter:
        return Filter(since=self.value and today() - timedelta(self.value - 1))


class PlaceMenus(QObject):
    """The filters by village and by worker."""

    def __init__(self, page: QWidget, context: PageContext) -> None:
        super().__init__(page)
        self._context = context
        self.village, self.worker = Menu(self.tr("Village"), {}), Menu(self.tr("Worker"), {})
        self._offer(([], []))

    @property
    def wanted(self) -> Filter:
        return Filter(village=self.village.value, worker=self.worker.value)

    def refresh(self) -> None:
        search = self._context.store.search
        self._context.in_store(self, lambda: (search.villages(), search.workers()), self._offer)

    def _offer(self, names: tuple[list[str], list[str]]) -> None:
        everything = (self.tr("All villages"), self.tr("All workers"))
        for menu, first, rest in zip((self.village, self.worker), everything, names, strict=True):
            menu.offer({None: first} | {name: name for name in rest}, menu.value)


def record_columns() -> Columns:
    return {
        QCoreApplication.translate("RecordList", "Band"): shown_band,
        QCoreApplication.translate("RecordList", "Patient"): record_name,
        QCoreApplication.translate("RecordList", "Age"): age_at_visit,
        QCoreApplication.translate("RecordList", "Village"): lambda r: r.patient.village,
        QCoreApplication.translate("RecordList", "Date"): lambda r: day(r.at),
        QCoreApplication.translate("RecordList", "Action"): lambda r: words(r.action_taken.label),
        QCoreApplication.translate("RecordList", "Worker"): lambda r: r.worker,
    }


class RecordList(QWidget):
    def __init__(self, context: PageContext, *, queue: bool) -> None:
        super().__init__()
        self._context, self._queue = context, queue
        title = self.tr("To review") if queue else self.tr("Screenings")
        empty = (
            self.tr("Nothing is waiting for review.")
            if queue
            else self.tr("No screening matches. Finished visits appear here.")
        )
        self.table = PagedTable(context, title, record_columns(), empty)
        self.table.opened.connect(self._open)
        self._count = Text(role="muted")
        self.table.counted.connect(self._show_count)
        self.search = Field(self.tr("Search"), hint=self.tr("Name, number or code"))
        self.search.textChanged.connect(self._find)
        bands: dict[str | None, str] = {None: self.tr("All bands")}
        bands |= {band: words(band.label) for band in reversed(Band)}
        if not queue:
            bands[_VOIDED] = self.tr("Entered in error")
        self.band, self.period = Menu(self.tr("Band"), bands), PeriodMenu()
        self.place = PlaceMenus(self, context)
        menus = (self.band, self.place.village, self.place.worker, self.period)
        for menu in menus:
            menu.setMinimumWidth(150)
            menu.changed.connect(self._find)
        self.setLayout(
            column(
                row(Text(title, "title", wrap=False), (self._count, 1), gap=18),
                row((self.search, 2), *((menu, 1) for menu in menus), gap=8),
                (self.table, 1),
                margin=PAGE_MARGIN,
            )
        )
        self.setFocusProxy(self.search)

    def refresh(self) -> None:
        self._find()
        self.place.refresh()

    def _wanted(self) -> Filter:
        band = self.band.value
        return structs.replace(
            self.place.wanted,
            text=self.search.text(),
            bands=(band,) if isinstance(band, Band) else (),
            since=self.period.wanted.since,
            voided=band == _VOIDED,
        )

    def _open(self, record: Record) -> None:
        if self._queue:
            self._context.review_wanted.emit(record, self._wanted(), self.table.rows.index(record))
        else:
            self._context.record_wanted.emit(record.id)

    def _find(self) -> None:
        wanted = self._wanted()
        search = self._context.store.search
        find = search.review_queue if self._queue else search.find
        self.table.show_pages(lambda offset: find(wanted, offset))

    def _show_count(self, total: int) -> None:
        self._count.setText(self.tr("Found: {count}").format(count=total))
