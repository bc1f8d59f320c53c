"""The path that a voice took through the cascade."""

from PySide6.QtWidgets import QWidget

from multisense.clinical.signals import Signal
from multisense.gui.kit.controls import Text
from multisense.gui.kit.layout import column, row


class VoicePath(QWidget):
    """Empty for a signal that has no path."""

    def __init__(self, signal: Signal) -> None:
        super().__init__()
        answers = {
            "respiratory": (self.tr("Not a respiratory illness"), self.tr("Respiratory illness")),
            "acute": (self.tr("Chronic lung disease"), self.tr("Acute illness")),
            "infectious": (self.tr("Not an infection"), self.tr("Infection")),
            "lower": (self.tr("Upper airway"), self.tr("Lower airway")),
            "lung_tissue": (self.tr("Bronchitis"), self.tr("Pneumonia")),
            "sinuses": (self.tr("Not sinusitis"), self.tr("Sinusitis")),
            "streptococcal": (self.tr("Another infection"), self.tr("Strep throat")),
        }
        causes = {
            "influenza": self.tr("Influenza"),
            "covid": self.tr("COVID-19"),
            "bacterial": self.tr("Bacterial, not viral"),
        }
        lines = column(gap=4)
        self.setLayout(lines)
        if not (path := signal.details.get("path")):
            return
        lines.addWidget(
            Text(self.tr("What the voice resembles. This is not a diagnosis."), "muted")
        )
        steps = []
        for number, step in enumerate(path, 1):
            answer = answers[step["gate"]][step["answer"]]
            if not step["proven"]:
                answer = self.tr("{answer} (unproven here)").format(answer=answer)
            steps.append((f"{number}. {answer}", step["probability"]))
        steps += [(causes[name], share) for name, share in signal.details["etiology"].items()]
        for words, probability in steps:
            lines.addLayout(row((Text(words), 1), Text(f"{probability:.0%}", "strong", wrap=False)))
