"""Two cases side by side, or one case with two films."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from multisense.clinical.decision import XRAY
from multisense.gui.background import Background
from multisense.gui.evidence.film_view import FilmView
from multisense.gui.kit.controls import Button, Text
from multisense.gui.kit.dialogs import pick_file
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import column, refill, row
from multisense.gui.kit.subscription import subscribe
from multisense.gui.teaching.lab_result import LabResult
from multisense.gui.teaching.shared_controls import NarrowMenu, case_titles
from multisense.teaching.classroom import Classroom
from multisense.teaching.findings import findings
from multisense.teaching.lab import Experiment, describe_differences


class Comparison(QWidget):
    def __init__(
        self,
        lab: Experiment,
        classroom: Classroom,
        background: Background,
        leave: Callable[[], object],
    ) -> None:
        super().__init__()
        self._differences = Text(role="strong")
        self.sides = [_Side(lab, classroom, background, self._refresh) for _ in range(2)]
        for side in self.sides:
            side.show_case(None)
        foot = row((self._differences, 1), Button(self.tr("Done"), leave, "primary"))
        halves = row(*((side, 1) for side in self.sides))
        self.setLayout(column((halves, 1), foot, gap=6, margin=12))
        self._refresh()

    def _refresh(self) -> None:
        one, other = (side.experiment.result for side in self.sides)
        self._differences.setText(words(describe_differences(one, other)))


class _Side(QWidget):
    def __init__(
        self,
        lab: Experiment,
        classroom: Classroom,
        background: Background,
        changed: Callable[[], object],
    ) -> None:
        super().__init__()
        self._lab, self._cases, self._background = lab, classroom.lesson.cases, background
        self.experiment, self._changed = lab, changed
        self.menu = NarrowMenu(self.tr("Invented case"))
        self.menu.offer({None: self.tr("The case in the lab"), **case_titles(self._cases)})
        self.menu.changed.connect(self.show_case)
        name = self.tr("Chest X-ray")
        load = Button(
            name,
            lambda: pick_file(self, name, "*", partial(self.experiment.analyses.load, XRAY)),
            sign="folder",
        )
        self._page = column()
        self.setLayout(column(row((self.menu, 1), load, gap=6), (self._page, 1), gap=6))

    def show_case(self, position: int | None) -> None:
        self.experiment = self._lab.copy(None if position is None else self._cases[position])
        self._told, self.film = Text(), FilmView(self._background, heat_map=True)
        self.film.setFixedHeight(310)
        refill(self._page, result := LabResult(self.experiment, self.film, self._told))
        subscribe(result, self.experiment.changed, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        experiment = self.experiment
        self._told.setText(" ".join(map(words, findings(experiment.case, experiment.result))))
        sample, signal = (
            experiment.analyses.samples.get(XRAY),
            experiment.analyses.signals.get(XRAY),
        )
        self.film.setVisible(sample is not None)
        if sample and signal:
            self.film.show_film(sample, signal.details)
        self._changed()
