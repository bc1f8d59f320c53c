"""The trainer's page: the lab, the quiz, and the trainer's own files."""

from collections.abc import Callable

from PySide6.QtWidgets import QTabWidget, QWidget

from multisense.clinical.fusion import Profile
from multisense.gui.background import Background
from multisense.gui.evidence.panels import PANELS
from multisense.gui.kit.controls import Button, Text
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import column, holder, row, tab_page
from multisense.gui.kit.subscription import subscribe
from multisense.gui.teaching.lab import Lab
from multisense.gui.teaching.quiz import Quiz
from multisense.pathways.registry import PATHWAYS
from multisense.report.template import describe_age
from multisense.visit.analyses import Analyses


class TeachingRoom(QWidget):
    def __init__(
        self,
        background: Background,
        leave: Callable[[], object],
        adopt: Callable[[Profile], object] | None = None,
    ) -> None:
        """`adopt` is given for an administrator, who may take the lab's weights to the site."""
        super().__init__()
        self.lab, self.quiz = Lab(), Quiz()
        self.analyses = Analyses(background)
        self.panels = {name: make(name, self.analyses, background) for name, make in PANELS.items()}
        self._age = Text(role="muted")
        self.tabs = QTabWidget()
        self.tabs.addTab(tab_page(self.lab), self.tr("Fusion lab"))
        self.tabs.addTab(tab_page(self.quiz), self.tr("Quiz"))
        for name, panel in self.panels.items():
            self.tabs.addTab(tab_page(panel), words(PATHWAYS[name].label))
        self.to_lab = Button(self.tr("Show in the lab"), self._use_own_files, "primary")
        self._own_files = holder(row((self._age, 1), self.to_lab))
        corner = row(Text(self.tr("Training: nothing here is saved."), "muted", wrap=False))
        if adopt:
            use = self.tr("Use at this site")
            corner.addWidget(Button(use, lambda: adopt(self.lab.weights.profile), "quiet"))
        corner.addWidget(Button(self.tr("Leave"), leave, "quiet"))
        self.tabs.setCornerWidget(holder(corner))
        layout = column((self.tabs, 1), self._own_files)
        layout.setContentsMargins(16, 4, 16, 10)
        self.setLayout(layout)
        self._own_files.hide()
        self.tabs.currentChanged.connect(self._on_tab)
        subscribe(self, self.analyses.changed, self._on_analysis)

    def _on_tab(self) -> None:
        own = any(panel.isVisibleTo(self) for panel in self.panels.values())
        self._own_files.setVisible(own)
        if own:
            age = self.lab.case.answers.age_months
            self.analyses.set_patient(age)
            text = self.tr("Your own file, through the real model, at the lab case's age: {age}.")
            self._age.setText(text.format(age=words(describe_age(age))))
            self._on_analysis()

    def _on_analysis(self, _pathway: str = "") -> None:
        self.to_lab.setEnabled(bool(self.analyses.signals) and not self.analyses.running)

    def _use_own_files(self) -> None:
        self.lab.show_case(self.lab.case_menu.value, self.analyses.signals)
        self.tabs.setCurrentIndex(0)
