"""What the lab concludes: the result, the rule that holds it, and what each signal is worth."""

from PySide6.QtWidgets import QWidget

from multisense.clinical.assessment import Assessment
from multisense.clinical.symptoms import SYMPTOMS
from multisense.gui.evidence.contributions import ContributionChart
from multisense.gui.evidence.result import action_banner
from multisense.gui.kit.controls import Text, remark
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import STRETCH, Item, card, column, refill, scrolling
from multisense.gui.kit.subscription import subscribe
from multisense.teaching import lab
from multisense.teaching.lab import Experiment


class LabResult(QWidget):
    def __init__(self, experiment: Experiment, *above: Item) -> None:
        super().__init__()
        self._experiment = experiment
        self.chart, self._banner, self._signals = ContributionChart(), column(), column(gap=2)
        self._waiting, self._distance = remark("strong"), remark("muted")
        untested = Text(self.tr("The combined score has not been tested on patients."), "muted")
        score = card(self.chart, self._distance, self._signals, untested, gap=2)
        self.setLayout(
            column(scrolling(column(*above, self._banner, self._waiting, score, STRETCH, gap=6)))
        )
        subscribe(self, experiment.changed, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        result = self._experiment.result
        self._waiting.tell(self.tr("Analysing…") if self._experiment.analyses.running else "")
        lines = [lab.what_holds_the_band(result), *result.gaps, *(c.text for c in result.treatment)]
        refill(self._banner, action_banner(result, *map(Text, lines)))
        self.chart.show_assessment(result)
        distance = lab.distance_to_next_band(result)
        self._distance.tell(words(distance) if distance else "")
        names = sorted(lab.given_signals(result), key=lambda name: name == SYMPTOMS)
        refill(self._signals, *(line for name in names for line in _worth(result, name)))


def _worth(result: Assessment, name: str) -> list[Item]:
    signal = result.signals[name]
    said = filter(None, [signal.reason or signal.meaning, lab.describe_without(result, name)])
    lines: list[Item] = [Text(signal.label, "strong"), Text(" ".join(map(words, said)))]
    if standing := lab.standing(name, result.answers.age_months):
        lines.append(Text(standing, "muted"))
    return lines
