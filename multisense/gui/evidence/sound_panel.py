"""Record or load a sound."""

from multisense.errors import MultiSenseError
from multisense.gui.background import Background
from multisense.gui.evidence.panel import Panel
from multisense.gui.evidence.recording import RecordingBar
from multisense.gui.evidence.sound_view import SoundView
from multisense.gui.kit.controls import Text
from multisense.gui.kit.layout import STRETCH
from multisense.media import suffixes
from multisense.pathways.sample import Sample
from multisense.visit.analyses import Analyses


class SoundPanel(Panel):
    patterns = " ".join(f"*{suffix}" for suffix in suffixes.SOUNDS)

    def __init__(
        self, name: str, analyses: Analyses, background: Background, *, longest_s: float
    ) -> None:
        super().__init__(name, analyses, background)
        self.turn: object = None
        self.bar = RecordingBar(background, longest_s, self.choose, self.remove)
        self.view = SoundView(background)
        self.bar.started.connect(self.refresh)
        self.bar.stopping.connect(self._expect)
        self.bar.recorded.connect(self._on_recorded)

    def commit(self) -> None:
        self.bar.stop()

    def refresh(self) -> None:
        super().refresh()
        sample, signal = self.analyses.samples.get(self.name), self.analyses.signals.get(self.name)
        data = sample.data if sample else None
        self.bar.offer_retake(data is not None)
        self.view.setVisible(data is not None and not self.bar.is_recording)
        if data is not None:
            self.view.show_sound(data, signal.details.get("coughs", ()) if signal else ())

    def take(self, sample: Sample) -> None:
        self.analyses.give(self.name, sample)

    def _expect(self) -> None:
        self.turn = self.analyses.expect(self.name)

    def _on_recorded(self, outcome: bytes | MultiSenseError) -> None:
        if isinstance(outcome, MultiSenseError):
            self.analyses.refuse(self.name, self.turn, outcome)
        elif self.analyses.is_current(self.name, self.turn):
            self.take(Sample(data=outcome, name=f"{self.name}.flac", options=self.options()))


class CoughPanel(SoundPanel):
    def __init__(self, name: str, analyses: Analyses, background: Background) -> None:
        super().__init__(name, analyses, background, longest_s=30)
        self.view.setFixedHeight(270)
        how = Text(self.tr("Ask for three coughs, an arm's length from the microphone."))
        self.arrange([how, self.bar, self.view, STRETCH], [])
