"""The clinic's figures by month or week, village and worker. Each opens its records."""

from datetime import date
from functools import partial

from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QGridLayout, QTabWidget, QWidget

from multisense.clinic.flags import Flag
from multisense.clinic.supervision import (
    INDICATORS,
    SCREENINGS,
    WAITING,
    Indicator,
    Line,
    Overview,
    Part,
    overview,
    present_flags,
)
from multisense.clinical.bands import Band
from multisense.gui.clinic.figure_chart import Bar, FigureChart, fill
from multisense.gui.clinic.figure_list import open_records
from multisense.gui.clinic.record_list import PlaceMenus
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Button, Menu, Notice, Text
from multisense.gui.kit.language import day, words
from multisense.gui.kit.layout import PAGE_MARGIN, STRETCH, card, column, refill, row, scrolling
from multisense.gui.kit.table import Columns, Table
from multisense.gui.kit.theme import colours, icon
from multisense.gui.kit.tile import Tile, set_tone
from multisense.gui.monthly_sheet import month_name
from multisense.records.calendars import Month

_TILES_A_ROW = 5


class SupervisionPage(QWidget):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._context, self._indicator = context, SCREENINGS
        self._overview: Overview | None = None
        periods = {
            (False, 0): self.tr("Last 12 months"),
            (True, 0): self.tr("Last 12 weeks"),
            (False, 1): self.tr("The 12 months before"),
            (True, 1): self.tr("The 12 weeks before"),
        }
        self.period, self.place = Menu(self.tr("Period"), periods), PlaceMenus(self, context)
        menus = (self.place.village, self.place.worker, self.period)
        for menu in menus:
            menu.setMinimumWidth(130)
            menu.changed.connect(self._count)
        self._flags, self._legend, tiles = column(gap=6, margin=6), row(gap=2), QGridLayout()
        tiles.setSpacing(6)
        self._tiles: list[tuple[Indicator, Tile, Text]] = []
        for place, indicator in enumerate((*INDICATORS, *WAITING)):
            number = Text(role="heading", wrap=False)
            face = column(number, Text(indicator.label, "muted"), STRETCH, gap=0, margin=8)
            tile = Tile(words(indicator.label), face)
            tile.clicked.connect(partial(self._choose, indicator))
            tiles.addWidget(tile, *divmod(place, _TILES_A_ROW))
            tiles.setColumnStretch(place % _TILES_A_ROW, 1)
            self._tiles.append((indicator, tile, number))
        self.chart, self._meaning = FigureChart(), Text(role="muted")
        self.chart.opened.connect(self._open)
        self._tables = [column() for _ in range(3)]
        self.tabs = QTabWidget()
        self.tabs.addTab(
            card(self._meaning, self._legend, (self.chart, 1), gap=0), self.tr("Chart")
        )
        titles = (self.tr("By date"), self.tr("By village"), self.tr("By worker"))
        for title, table in zip(titles, self._tables, strict=True):
            self.tabs.addTab(page := QWidget(), title)
            page.setLayout(table)
        self._flag_page = scrolling(self._flags)
        self.tabs.addTab(self._flag_page, self.tr("To look into"))
        self._flags_shown = False
        self.setLayout(
            column(
                row(
                    Text(self.tr("Supervision"), "title", wrap=False),
                    *((m, 1) for m in menus),
                    gap=8,
                ),
                tiles,
                (self.tabs, 1),
                gap=6,
                margin=PAGE_MARGIN,
            )
        )
        self.setFocusProxy(self.period)

    def refresh(self) -> None:
        self._count()
        self.place.refresh()
        self._context.in_store(self, partial(present_flags, self._context.store), self._show_flags)

    def _count(self) -> None:
        weekly, back = self.period.value
        count = partial(overview, self._context.store, self.place.wanted, weekly=weekly, back=back)
        self._context.in_store(self, count, self._show)

    def _show_flags(self, flags: list[Flag]) -> None:
        def notice(flag: Flag) -> Notice:
            show = partial(open_records, self._context, words(flag.text), flag.records)
            return Notice(words(flag.text), Button(self.tr("Records"), show), band=Band.MODERATE)

        calm = (
            [] if flags else [Text(self.tr("No village and no breath counts stand out."), "muted")]
        )
        refill(self._flags, *map(notice, flags), *calm, STRETCH)
        sign = icon("alert", colours().high) if flags else QIcon()
        self.tabs.setTabIcon(self.tabs.indexOf(self._flag_page), sign)
        if flags and not self._flags_shown:
            self._flags_shown = True
            self.tabs.setCurrentWidget(self._flag_page)

    def _choose(self, indicator: Indicator) -> None:
        self._indicator = indicator
        if self.tabs.currentWidget() is self._flag_page:
            self.tabs.setCurrentIndex(0)
        if self._overview:
            self._show(self._overview)

    def _show(self, found: Overview) -> None:
        self._overview, chosen = found, self._indicator
        for indicator, tile, number in self._tiles:
            number.setText(indicator.headline(found.total.counts))
            tile.setAccessibleDescription(words(indicator.text(found.total.counts)))
            set_tone(tile, "yes" if indicator is chosen else "")
        self._meaning.tell(words(chosen.meaning) if chosen.meaning else "")
        parts = chosen.parts(found.total)
        refill(self._legend, *(self._key(found.total, *each) for each in enumerate(parts)), STRETCH)
        self.chart.setAccessibleName(words(chosen.label))
        self.chart.show_bars(
            [
                Bar(line, *self._axis(line), chosen.headline(line.counts), chosen.parts(line))
                for line in found.periods
            ]
        )
        groups = {
            self.tr("Date"): found.periods[::-1],
            self.tr("Village"): found.villages,
            self.tr("Worker"): found.workers,
        }
        for layout, (heading, lines) in zip(self._tables, groups.items(), strict=True):
            refill(layout, self._table(heading, lines, parts))

    def _key(self, total: Line, place: int, part: Part) -> Button:
        text = f" {words(part.label)}  {part.count}"
        button = Button(text, partial(self._open, total, place), "quiet")
        button.setStyleSheet("padding: 0 8px; min-height: 30px")
        if place:
            swatch = QPixmap(14, 14)
            swatch.fill(QColor(fill(part)))
            button.setIcon(QIcon(swatch))
        return button

    def _table(self, heading: str, lines: list[Line], parts: list[Part]) -> Table:
        chosen = self._indicator

        def count(place: int, line: Line) -> int:
            return chosen.parts(line)[place].count

        columns: Columns = {heading: self._name}
        columns |= {words(part.label): partial(count, place) for place, part in enumerate(parts)}
        if chosen.whole:
            columns["%"] = lambda line: chosen.headline(line.counts)
        table = Table(heading, columns, self.tr("No screenings in this period."))
        table.show_rows(lines)

        def open_cell(line: Line) -> None:
            place = table.currentIndex().column() - 1
            self._open(line, place if 0 <= place < len(parts) else 0)

        table.opened.connect(open_cell)
        return table

    def _open(self, line: Line, place: int) -> None:
        indicator, whole = self._indicator, self._overview and self._overview.total
        about = self.period.currentText() if line is whole else self._name(line)
        title = dict.fromkeys(
            (words(indicator.label), about, line.records.village, line.records.worker)
        )
        parts = indicator.parts(line)
        open_records(self._context, " · ".join(filter(None, title)), parts[place].records, parts)

    def _name(self, line: Line) -> str:
        if isinstance(line.of, date):
            return self.tr("Week of {day}").format(day=day(line.of))
        return (
            month_name(line.of) if isinstance(line.of, Month) else line.of or self.tr("Not given")
        )

    def _axis(self, line: Line) -> tuple[str, str]:
        """The bar's name in two lines."""
        name = month_name(line.of, short=True) if isinstance(line.of, Month) else ""
        top, _, year = (day(line.of) if isinstance(line.of, date) else name).rpartition(" ")
        return top, year
