"""Whose voice was taken for the patient's, the click that corrects it, and what it resembles."""

from collections.abc import Sequence

from msgspec import structs
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from multisense.gui.evidence.verdict import Verdict
from multisense.gui.evidence.voice_path import VoicePath
from multisense.gui.kit.controls import Choice, Text
from multisense.gui.kit.layout import column, holder, refill
from multisense.gui.kit.subscription import subscribe
from multisense.gui.kit.theme import colours
from multisense.pathways.voice import OPTION, PATHWAY, SOURCE, VOICES
from multisense.visit.analyses import Analyses


class Turns(QWidget):
    """A lane for each voice along the recording. The patient's turns are filled in."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(34)
        self.turns: Sequence[Sequence[float]] = ()
        self.patient = ""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for start, end, speaker in self.turns:
                per_second, lane = (self.width() - 1) / self.turns[-1][1], self.height() / 2
                box = QRectF(
                    start * per_second, speaker * lane, (end - start) * per_second, lane - 3
                )
                painter.setPen(QColor(colours().accent))
                painter.drawRect(box)
                if self.patient in ("all", VOICES[int(speaker)]):
                    painter.fillRect(box, QColor(colours().accent))


class VoiceCard(QWidget):
    """Hidden unless the visit has a voice signal, or is waiting for one."""

    def __init__(self, analyses: Analyses) -> None:
        super().__init__()
        self._analyses = analyses
        self._shown: object = None
        question = self.tr("Which voice is the patient's?")
        names = (self.tr("First"), self.tr("Second"), self.tr("Only one"))
        self.patient = Choice(question, dict(zip(VOICES, names, strict=True)), required=True)
        self.patient.changed.connect(self._correct)
        self.turns = Turns()
        self.turns.setAccessibleName(question)
        self._speakers = holder(column(Text(question, "strong"), self.turns, self.patient, gap=6))
        self._result = column()
        self.setLayout(column(self._speakers, self._result))
        subscribe(self, analyses.changed, self._refresh)
        self._refresh()

    def _refresh(self, _pathway: str = "") -> None:
        signal, sample = self._analyses.signals.get(PATHWAY), self._analyses.samples.get(SOURCE)
        chosen = sample.options.get(OPTION) if sample else None
        # The buttons stay, and keep the focus, while a correction is being worked out.
        correcting = chosen is not None and PATHWAY in self._analyses.running
        self.setHidden(signal is None and not correcting)
        self.patient.setEnabled(sample is not None and sample.data is not None)
        if signal is self._shown:
            return
        self._shown = signal
        if signal is None:
            refill(self._result, Text(self.tr("Analysing…"), "muted"))
            return
        self.turns.turns = signal.details.get("turns", ())
        self.turns.patient = signal.details.get("patient", "")
        self.turns.update()
        self.patient.show_value(self.turns.patient)
        self._speakers.setVisible(bool(self.turns.turns))
        refill(self._result, Text(signal.label, "strong"), Verdict(signal), VoicePath(signal))

    def _correct(self, voice: str) -> None:
        sample = self._analyses.samples[SOURCE]
        options = sample.options | {OPTION: voice}
        self._analyses.keep(SOURCE, structs.replace(sample, options=options))
