"""A list of rows with an empty state, which asks for more as it is scrolled."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QScroller, QTableView

from multisense.clinical.bands import Band
from multisense.gui.kit.controls import ENTER_KEYS, Text
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import column
from multisense.gui.kit.theme import band_icon, colours

Cell = str | int | Band | None
Columns = dict[str, Callable[[Any], Cell]]
_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_NARROWEST_WIDE = 140


class _Rows(QAbstractTableModel):
    more_wanted = Signal()

    def __init__(self, columns: Columns, parent: QTableView) -> None:
        super().__init__(parent)
        self.headings, self.readers = list(columns), list(columns.values())
        self.rows: list[Any] = []
        self.has_more = False

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        wanted = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self.headings[section] if wanted else None

    def data(self, index: _Index, role: int = 0) -> Any:
        if role not in (_DISPLAY, _DECORATION, _FOREGROUND):
            return None
        cell = self.readers[index.column()](self.rows[index.row()])
        if not isinstance(cell, Band):
            return str(cell) if role == _DISPLAY and cell is not None else None
        if role == _DISPLAY:
            return words(cell.label)
        return band_icon(cell) if role == _DECORATION else QColor(colours().of_band(cell)[0])

    def canFetchMore(self, parent: _Index) -> bool:
        return self.has_more

    def fetchMore(self, parent: _Index) -> None:
        self.has_more = False
        self.more_wanted.emit()


_DISPLAY = Qt.ItemDataRole.DisplayRole.value
_DECORATION = Qt.ItemDataRole.DecorationRole.value
_FOREGROUND = Qt.ItemDataRole.ForegroundRole.value


class Table(QTableView):
    opened = Signal(object)

    def __init__(self, name: str, columns: Columns, empty: str, wide: Sequence[int] = (0,)) -> None:
        """The `wide` columns share the room that the others leave."""
        super().__init__()
        self._rows = _Rows(columns, self)
        self._wide = wide
        self.more_wanted = self._rows.more_wanted
        self.setModel(self._rows)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(44)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(15)
        self.empty = Text(empty, "muted").centred()
        self.viewport().setLayout(column(self.empty, margin=20))
        self.empty.hide()
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        self.clicked.connect(self._open)

    @property
    def rows(self) -> list[Any]:
        return self._rows.rows

    def show_rows(self, rows: Sequence[Any], *, has_more: bool = False) -> None:
        self._rows.beginResetModel()
        self._rows.rows, self._rows.has_more = list(rows), has_more
        self._rows.endResetModel()
        self.empty.setVisible(not rows)
        for position in range(self._rows.columnCount()):
            if position not in self._wide:
                self.resizeColumnToContents(position)
                self.setColumnWidth(position, min(self.columnWidth(position), 260))
        self._share_room()

    def append_rows(self, rows: Sequence[Any], *, has_more: bool) -> None:
        if rows:
            self._rows.beginInsertRows(_ROOT, len(self.rows), len(self.rows) + len(rows) - 1)
            self._rows.rows += rows
            self._rows.endInsertRows()
        self._rows.has_more = has_more

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.currentIndex().isValid():
            self._open(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_room()

    def _share_room(self) -> None:
        """Qt's own stretching would squeeze a name to one letter before it scrolled."""
        others = self.horizontalHeader().length() - sum(map(self.columnWidth, self._wide))
        for position in self._wide:
            share = (self.viewport().width() - others) // len(self._wide)
            self.setColumnWidth(position, max(share, _NARROWEST_WIDE))

    def _open(self, index: QModelIndex) -> None:
        self.opened.emit(self.rows[index.row()])
