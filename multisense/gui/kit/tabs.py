"""Tabs that are built when they are first shown, so that opening their page is quick."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from multisense.gui.kit.controls import Text
from multisense.gui.kit.layout import PAGE_MARGIN, column

W = TypeVar("W", bound=QWidget)


class LazyTab(QWidget, Generic[W]):
    def __init__(self, make: Callable[[], W]) -> None:
        super().__init__()
        self._make, self._column = make, column()
        self.built: W | None = None
        self._column.setContentsMargins(0, 10, 0, 0)
        self.setLayout(self._column)

    def page(self) -> W:
        if self.built is None:
            self.built = self._make()
            self._column.addWidget(self.built)
        return self.built

    def showEvent(self, event: QShowEvent) -> None:
        self.page().show()


class TabbedPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title, self.tabs = Text(role="title"), QTabWidget()
        self.tabs.tabBar().setStyleSheet("QTabBar::tab { padding-left: 6px; padding-right: 6px }")
        self._seen: set[QWidget] = set()
        self.tabs.currentChanged.connect(self.refresh)
        self.setLayout(column(self.title, (self.tabs, 1), gap=4, margin=PAGE_MARGIN))
        self.setFocusProxy(self.tabs)

    def add_tab(self, title: str, make: Callable[[], QWidget]) -> None:
        self.tabs.addTab(LazyTab(make), title)

    def refresh(self) -> None:
        """A tab that is shown again is refreshed, if it has a `refresh` of its own."""
        if isinstance(tab := self.tabs.currentWidget(), LazyTab):
            if (page := tab.page()) in self._seen:
                getattr(page, "refresh", lambda: None)()
            self._seen.add(page)
