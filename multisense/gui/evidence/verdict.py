"""What one pathway made of its sample, in words."""

from PySide6.QtWidgets import QFrame

from multisense.clinical.assessment import format_score
from multisense.clinical.signals import Signal, Status
from multisense.gui.kit.controls import Picture, Text
from multisense.gui.kit.layout import Item, column, row
from multisense.gui.kit.theme import colours, icon


class Verdict(QFrame):
    def __init__(self, signal: Signal) -> None:
        super().__init__()
        used = signal.status is Status.USED
        worrying = signal.positive or signal.details.get("abnormal")
        self.setProperty("role", "moderate" if not used else "high" if worrying else "info")
        if signal.score is None:
            heading = self.tr("Not used")
        elif used:
            heading = self.tr("Score {score}").format(score=format_score(signal.score))
        else:
            heading = self.tr("Score {score}, not used").format(score=format_score(signal.score))
        plain = used and not (worrying or signal.affirmed)
        sign = Picture(icon("open" if plain else "alert", colours().text))
        lines: list[Item] = [row(sign, (Text(heading, "strong"), 1), gap=8)]
        lines += [Text(line) for line in filter(None, [signal.reason or signal.meaning])]
        lines += [Text(caveat, "muted") for caveat in signal.caveats]
        self.setLayout(column(*lines, gap=6, margin=14))
