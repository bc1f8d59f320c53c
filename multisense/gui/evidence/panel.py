"""What every pathway's panel does: take a file or a drop, show progress, show the verdict."""

from pathlib import Path
from typing import Any

from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from multisense.gui.background import Background
from multisense.gui.evidence.verdict import Verdict
from multisense.gui.kit.controls import Button, ProgressBar, Text
from multisense.gui.kit.dialogs import pick_file
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import STRETCH, Item, column, holder, refill, row, scrolling
from multisense.gui.kit.subscription import subscribe
from multisense.pathways.registry import PATHWAYS
from multisense.visit.analyses import Analyses


class Panel(QWidget):
    patterns = "*"

    def __init__(self, name: str, analyses: Analyses, background: Background) -> None:
        super().__init__()
        self.name, self.analyses, self.background = name, analyses, background
        self.setAcceptDrops(True)
        self.choose = Button(self.tr("Choose a file"), self._pick, sign="folder")
        self.remove = Button(self.tr("Remove"), lambda: analyses.remove(name), "quiet")
        self._bar = ProgressBar(self.tr("Analysing…"))
        stop = Button(self.tr("Cancel"), lambda: analyses.stop(name), "quiet")
        self._working = holder(row(Text(self.tr("Analysing…"), wrap=False), (self._bar, 1), stop))
        self._verdict = column()
        self._shown: object = None
        self.notes = column()
        """Room under the verdict for what the visit has to add."""

    def arrange(self, main: list[Item], side: list[Item]) -> None:
        beside = column(*side, self._working, self._verdict, self.notes, STRETCH)
        self.setLayout(row((column(*main), 3), (scrolling(beside), 2), gap=18))
        subscribe(self, self.analyses.changed, self._on_change)
        subscribe(self, self.analyses.sample_changed, self._on_change)
        self.refresh()

    def options(self) -> dict[str, Any]:
        return {}

    def commit(self) -> None:
        """Hand over whatever is still being recorded or typed."""

    def load(self, path: Path) -> None:
        self.analyses.load(self.name, path, **self.options())

    def refresh(self) -> None:
        signal = self.analyses.signals.get(self.name)
        self._working.setVisible(self.name in self.analyses.running)
        self._bar.show_fraction(self.analyses.running.get(self.name))
        self.remove.setVisible(self.name in self.analyses.samples or signal is not None)
        if signal is not self._shown:
            self._shown = signal
            refill(self._verdict, *([Verdict(signal)] if signal else []))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        urls = event.mimeData().urls()
        if len(urls) == 1 and urls[0].isLocalFile() and self.choose.isEnabled():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.load(Path(event.mimeData().urls()[0].toLocalFile()))

    def _pick(self) -> None:
        pick_file(self, words(PATHWAYS[self.name].label), self.patterns, self.load)

    def _on_change(self, name: str) -> None:
        if name == self.name:
            self.refresh()
