"""A page of tabs, each of which is built when it is first shown."""

from collections.abc import Callable

from PySide6.QtWidgets import QTabWidget, QWidget

from multisense.gui.kit.controls import Text
from multisense.gui.kit.layout import PAGE_MARGIN, column, holder


class TabbedPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title, self.tabs = Text(role="title"), QTabWidget()
        self.tabs.tabBar().setStyleSheet("QTabBar::tab { padding-left: 6px; padding-right: 6px }")
        self._makers: list[Callable[[], QWidget]] = []
        self._built: dict[int, QWidget] = {}
        self.tabs.currentChanged.connect(self.refresh)
        self.setLayout(column(self.title, (self.tabs, 1), gap=4, margin=PAGE_MARGIN))
        self.setFocusProxy(self.tabs)

    def add_tab(self, title: str, make: Callable[[], QWidget]) -> None:
        self._makers.append(make)
        self.tabs.addTab(holder(column()), title)

    def refresh(self) -> None:
        """A tab that is shown again is refreshed, if it has a `refresh` of its own."""
        place = self.tabs.currentIndex()
        if place in self._built:
            getattr(self._built[place], "refresh", lambda: None)()
        elif place >= 0 and (layout := self.tabs.currentWidget().layout()) is not None:
            self._built[place] = self._makers[place]()
            layout.setContentsMargins(0, 12, 0, 0)
            layout.addWidget(self._built[place])
