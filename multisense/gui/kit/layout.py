"""Rows, columns and cards, written as nested calls that mirror the screen."""

from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QScroller,
    QVBoxLayout,
    QWidget,
)

Box = TypeVar("Box", bound=QBoxLayout)
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or a layout, with its share of the spare room if it has one. `None` is spare room."""

STRETCH = None
PAGE_MARGIN = 22


def column(*items: Item, gap: int = 12, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margin)


def row(*items: Item, gap: int = 12, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, gap, margin)


def add(layout: QBoxLayout, *items: Item) -> None:
    for item in items:
        part, share = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, share)
        else:
            layout.addWidget(part, share)


def refill(layout: QBoxLayout, *items: Item) -> None:
    _empty(layout)
    add(layout, *items)


def holder(layout: QLayout) -> QWidget:
    """A layout as a widget, so that it can be hidden or swapped."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def frame(layout: QLayout, role: str) -> QFrame:
    widget = QFrame()
    widget.setProperty("role", role)
    widget.setLayout(layout)
    return widget


def card(*items: Item, gap: int = 10) -> QFrame:
    return frame(column(*items, gap=gap, margin=14), "card")


def tab_page(page: QWidget) -> QWidget:
    layout = column(page)
    layout.setContentsMargins(0, 10, 0, 0)
    return holder(layout)


def side_bar(*items: Item) -> QFrame:
    bar = frame(column(*items, gap=2, margin=12), "side")
    bar.setMinimumWidth(210)
    return bar


def scrolling(content: QWidget | QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(holder(content) if isinstance(content, QLayout) else content)
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)
    return area


def _filled(layout: Box, items: tuple[Item, ...], gap: int, margin: int) -> Box:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    add(layout, *items)
    return layout


def _empty(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            _empty(inner)
            inner.deleteLater()
