"""The way between a visit's steps, how far each has got, and whose visit it is."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QSizePolicy

from multisense.gui.evidence.panels import PANELS
from multisense.gui.kit.controls import Button, Text
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import column, holder, row
from multisense.gui.kit.theme import colours
from multisense.pathways.registry import PATHWAYS
from multisense.report.template import describe_age
from multisense.visit import steps
from multisense.visit.state import VisitState
from multisense.visit.steps import Progress


class StepBar(QFrame):
    def __init__(self, visit: VisitState, go: Callable[[str], object]) -> None:
        super().__init__()
        self._visit = visit
        self.setProperty("role", "bar")
        self._titles = {
            steps.PATIENT: self.tr("Patient"),
            "danger": self.tr("Danger signs"),
            "follow_up": self.tr("Follow-up"),
            "symptoms": self.tr("Symptoms"),
            "breathing": self.tr("Breathing"),
            steps.RESULT: self.tr("Result"),
            **{name: words(PATHWAYS[name].label) for name in PANELS},
        }
        self.links = {key: Button("", partial(go, key), "nav") for key in self._titles}
        for link in self.links.values():
            link.setCheckable(True)
        self.samples = holder(row(*(self.links[name] for name in PANELS), gap=2))
        """The links to the recordings and the film, for the page to place."""
        self._name, self._age = Text(role="ask", wrap=False), Text(role="muted", wrap=False)
        who = holder(column(self._name, self._age, gap=0))
        who.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        path = (link for key, link in self.links.items() if key not in PANELS)
        layout = row(*path, (who, 1), gap=2)
        layout.insertSpacing(layout.count() - 1, 24)
        layout.setContentsMargins(12, 4, 18, 4)
        self.setLayout(layout)

    def refresh(self, current: str) -> None:
        visit, result, c = self._visit, self._visit.assessment, colours()
        signs = {
            Progress.OPEN: ("open", c.edge),
            Progress.WAITING: ("waiting", c.accent),
            Progress.COMPLETE: ("check", c.accent),
            Progress.FINDING: ("alert", c.high),
        }
        path = steps.steps(visit)
        for key, link in self.links.items():
            link.setHidden(key not in (*path, *PANELS))
            link.relabel(self._titles[key], *signs[steps.progress(visit, key)])
            link.setChecked(key == current)
            link.setEnabled(result is not None or key == steps.PATIENT)
        self.samples.setVisible(current in PANELS)
        self._name.tell(visit.draft.typed.get("name", ""))
        self._age.tell(
            words(describe_age(result.answers.age_months, result.answers.age_days))
            if result
            else ""
        )
