"""The clinic's figures by week, band, village and worker."""

from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from multisense.clinical.bands import Band
from multisense.gui.clinic.record_list import PeriodMenu
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import BandChip, Text
from multisense.gui.kit.language import day, words
from multisense.gui.kit.layout import PAGE_MARGIN, card, column, refill, row, tab_page
from multisense.gui.kit.table import Columns, Table
from multisense.gui.kit.theme import colours
from multisense.records.dashboard import Counts, Dashboard

_MOST_WEEKS = 53
_FILLS = dict(zip(Band, ("#4ba36e", "#e3b52d", "#e8762c", "#c62833"), strict=True))


class WeekChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumHeight(160)
        self.weeks: dict[date, Counts] = {}

    def show_weeks(self, weeks: dict[date, Counts]) -> None:
        """A week without screenings keeps its place."""
        span = (max(weeks) - min(weeks)).days // 7 + 1 if weeks else 0
        mondays = [max(weeks) - timedelta(weeks=n) for n in range(min(span, _MOST_WEEKS))]
        self.weeks = {monday: weeks.get(monday, Counts()) for monday in reversed(mondays)}
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.weeks:
            return
        step = self.width() / max(len(self.weeks), 8)
        base, centre = self.height() - 26, Qt.AlignmentFlag.AlignCenter
        unit = (base - 24) / max(counts.screenings for counts in self.weeks.values())
        every = int(70 // step) + 1
        with QPainter(self) as painter:
            font = self.font()
            font.setPixelSize(13)
            painter.setFont(font)
            painter.setPen(QColor(colours().muted))
            for position, (monday, counts) in enumerate(self.weeks.items()):
                x, top = position * step, float(base)
                for band in reversed(Band):
                    height = counts.bands[band] * unit
                    top -= height
                    bar = QRectF(x + step * 0.18, top, step * 0.64, max(height - 1.5, 0))
                    painter.fillRect(bar, QColor(_FILLS[band]))
                if step > 36:
                    painter.drawText(QRectF(x, top - 22, step, 20), centre, str(counts.screenings))
                if position % every == every // 2:
                    label = day(monday).rpartition(" ")[0]
                    painter.drawText(QRectF(x + step / 2 - 40, base + 4, 80, 20), centre, label)


class DashboardPage(QWidget):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._context = context
        self.period = PeriodMenu(84)
        self.period.changed.connect(self.refresh)
        self._tiles, self._legend = row(), row(gap=8)
        self.chart = WeekChart()
        self.chart.setAccessibleName(self.tr("Screenings a week, by band"))
        self.tables = [
            self._table(n) for n in (self.tr("Week"), self.tr("Village"), self.tr("Worker"))
        ]
        tabs = QTabWidget()
        chart = card(self._legend, (self.chart, 1))
        for title, page in zip(
            (self.tr("Overview"), self.tr("By week"), self.tr("By village"), self.tr("By worker")),
            (chart, *self.tables),
            strict=True,
        ):
            tabs.addTab(tab_page(page), title)
        self.setLayout(
            column(
                row((Text(self.tr("Dashboard"), "title"), 1), self.period),
                self._tiles,
                (tabs, 1),
                margin=PAGE_MARGIN,
            )
        )
        self.setFocusProxy(self.period)

    def refresh(self) -> None:
        self._context.in_store(
            self, partial(self._context.store.dashboard, self.period.wanted), self._show
        )

    def _table(self, first: str) -> Table:
        columns: Columns = {
            first: lambda line: line[0],
            self.tr("Screenings"): lambda line: line[1].screenings,
            **{words(b.label): partial(_in_band, b) for b in Band},
            self.tr("Referrals"): lambda line: line[1].referrals,
            self.tr("Overdue follow-ups"): lambda line: line[1].overdue,
            self.tr("Deaths"): lambda line: line[1].deaths,
        }
        return Table(first, columns, self.tr("No screenings in this period."))

    def _show(self, figures: Dashboard) -> None:
        total = figures.total
        tiles = {
            self.tr("Screenings"): total.screenings,
            self.tr("Referrals"): total.referrals,
            self.tr("Overdue follow-ups"): total.overdue,
            self.tr("Deaths"): total.deaths,
            self.tr("Not yet reviewed"): total.unreviewed,
        }
        refill(
            self._tiles,
            *(
                (card(Text(str(n), "hero"), Text(name, "muted"), gap=0), 1)
                for name, n in tiles.items()
            ),
        )
        title = (
            self.chart.accessibleName()
            if total.screenings
            else self.tr("No screenings in this period.")
        )
        chips = (
            row(BandChip(band), Text(f"{total.bands[band]}  ", wrap=False), gap=6) for band in Band
        )
        refill(self._legend, (Text(title, "heading"), 1), *chips)
        self.chart.show_weeks(figures.weeks)
        weeks = [(day(monday), counts) for monday, counts in reversed(figures.weeks.items())]
        villages = [(name or self.tr("Not given"), n) for name, n in figures.villages.items()]
        for table, lines in zip(
            self.tables, (weeks, villages, list(figures.workers.items())), strict=True
        ):
            table.show_rows(lines)


def _in_band(band: Band, line: tuple[str, Counts]) -> int:
    return line[1].bands[band]
