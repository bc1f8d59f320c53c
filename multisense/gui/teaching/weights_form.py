"""The lab's weights and thresholds, with the presets' results side by side."""

from collections.abc import Callable
from functools import partial

from msgspec import structs
from PySide6.QtWidgets import QGridLayout, QWidget

from multisense.clinical.assessment import format_score
from multisense.clinical.fusion import Profile
from multisense.gui.evidence.weights import WeightEditor
from multisense.gui.kit.controls import Button
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import STRETCH, column, scrolling
from multisense.gui.kit.subscription import subscribe
from multisense.policy import presets
from multisense.teaching.lab import Experiment, under


class WeightsForm(QWidget):
    def __init__(self, experiment: Experiment, adopt: Callable[[Profile], object] | None) -> None:
        super().__init__()
        self._experiment, self.weights = experiment, WeightEditor(experiment.policy.profile)
        self.weights.changed.connect(lambda: experiment.weigh(self.weights.profile))
        self.presets = {name: Button(name, partial(self._use, name)) for name in presets()}
        grid = QGridLayout()
        grid.setSpacing(4)
        for place, button in enumerate(self.presets.values()):
            button.setCheckable(True)
            grid.addWidget(button, place // 2, place % 2)
        lines = column(self.weights, grid, gap=4)
        if adopt:
            lines.addWidget(
                Button(self.tr("Use at this site"), lambda: adopt(self.weights.profile))
            )
        self.setLayout(column(scrolling(column(lines, STRETCH))))
        subscribe(self, experiment.changed, self._refresh)
        self._refresh()

    def _use(self, name: str) -> None:
        preset = presets()[name]
        self.weights.show_profile(
            structs.replace(self.weights.profile, name=name, weights=preset.weights)
        )

    def _refresh(self) -> None:
        result = self._experiment.result
        for name, button in self.presets.items():
            other = under(result, presets()[name].weights)
            score = "–" if other.fusion.score is None else format_score(other.fusion.score)
            button.relabel(f"{name}\n{score} · {words(other.band.label)}")
            button.setChecked(presets()[name].weights == result.policy.profile.weights)
