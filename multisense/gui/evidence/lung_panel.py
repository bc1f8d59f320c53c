"""Record or load lung sounds, one chest site at a time."""

from functools import partial
from pathlib import Path

from multisense.errors import MultiSenseError
from multisense.gui.background import Background
from multisense.gui.evidence.lung_view import LungEvidence
from multisense.gui.evidence.panel import Panel
from multisense.gui.evidence.sound_panel import SoundPanel
from multisense.gui.kit.controls import Text
from multisense.gui.kit.language import words
from multisense.pathways.lung.sites import site_of
from multisense.pathways.sample import Sample
from multisense.visit.analyses import Analyses


class LungPanel(SoundPanel):
    """Recording, choosing a file and removing act on the chosen site, and leave the others."""

    def __init__(self, name: str, analyses: Analyses, background: Background) -> None:
        super().__init__(name, analyses, background, longest_s=30)
        self.evidence = LungEvidence(self.view, self.bar)
        self.evidence.picked.connect(self.refresh)
        self._recording_at = self.evidence.site
        self.remove.clicked.disconnect()
        self.remove.clicked.connect(self._remove_site)
        how = self.tr(
            "Choose a chest site. Hold the stethoscope still on bare skin for 15 seconds."
        )
        self.arrange([Text(how), (self.evidence, 1)], [])

    def load(self, path: Path) -> None:
        self.bar.problem.tell("")
        self.analyses.expect(self.name)
        read = partial(Sample.from_file, path, site=self.evidence.site)
        self.background.in_thread(self, read, self.take, self._failed)

    def take(self, sample: Sample) -> None:
        self._give([*self._parts(but=site_of(sample)), sample])

    def refresh(self) -> None:
        Panel.refresh(self)
        parts = self._parts()
        self.evidence.show_sites(parts, self.analyses.signals.get(self.name))
        self.evidence.picker.setEnabled(not self.bar.is_recording)
        taken = any(site_of(part) == self.evidence.site for part in parts)
        self.bar.offer_retake(taken)
        self.remove.setVisible(taken or (not parts and self.name in self.analyses.signals))

    def _parts(self, but: str | None = None) -> list[Sample]:
        sample = self.analyses.samples.get(self.name)
        return [part for part in sample.parts() if site_of(part) != but] if sample else []

    def _give(self, parts: list[Sample]) -> None:
        if parts:
            self.analyses.give(self.name, Sample.joined(parts))
        else:
            self.analyses.remove(self.name)

    def _remove_site(self) -> None:
        self._give(self._parts(but=self.evidence.site))

    def _failed(self, error: MultiSenseError) -> None:
        self.bar.problem.tell(words(error))
        self._give(self._parts())

    def _expect(self) -> None:
        self._recording_at = self.evidence.site
        super()._expect()

    def _on_recorded(self, outcome: bytes | MultiSenseError) -> None:
        if isinstance(outcome, MultiSenseError):
            self._failed(outcome)
        else:
            site = self._recording_at
            self.take(Sample(data=outcome, name=f"{self.name}.flac", options={"site": site}))
