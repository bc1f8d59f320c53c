"""The chest sites of a visit: each one's sound, the tier that decided and why, and the evidence."""

from collections.abc import Sequence
from functools import partial

from PySide6 import QtCore
from PySide6.QtWidgets import QGridLayout, QWidget

from multisense.clinical.assessment import format_score
from multisense.clinical.signals import Signal
from multisense.gui.evidence.lung_preview import low_band
from multisense.gui.evidence.sound_view import SoundView
from multisense.gui.kit.controls import Button, Notice, Text
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import STRETCH, Item, card, column, refill, scrolling
from multisense.message import Message
from multisense.pathways.lung.evidence import Site, sites_of
from multisense.pathways.lung.sites import SITES, UNNAMED, site_of
from multisense.pathways.sample import Sample

_SOURCES = {"sprsound": "SPRSound", "kauh": "KAUH", "icbhi": "ICBHI"}


class LungEvidence(QWidget):
    """With `controls` it offers every site, to record at; without, only those that were heard."""

    picked = QtCore.Signal()

    def __init__(self, sound: SoundView, controls: QWidget | None = None) -> None:
        super().__init__()
        self.site = next(iter(SITES))
        self.shows_tiers = True
        self._offered = list(SITES) if controls else []
        self._recordings: dict[str, bytes] = {}
        self._results: dict[str, Site] = {}
        self._shown: Site | None = None
        self._is_refused = False
        self.buttons: dict[str, Button] = {}
        self.picker = QWidget()
        self._grid = QGridLayout(self.picker)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.sound = sound
        self.sound.preview = low_band
        self.sound.setFixedHeight(160)
        self._reasons = column(gap=8)
        heard = scrolling(column(self.sound, self._reasons, STRETCH, gap=8))
        self.setLayout(column(self.picker, *([controls] if controls else []), (heard, 1), gap=8))

    def show_sites(self, parts: Sequence[Sample], signal: Signal | None) -> None:
        self._recordings = {site_of(part): part.data for part in parts if part.data}
        self._results = {each.site: each for each in sites_of(signal)} if signal else {}
        self._is_refused = signal is not None and signal.score is None
        sites = list(dict.fromkeys([*self._offered, *self._results, *self._recordings]))
        if sites != list(self.buttons):
            self._lay_out(sites)
        for site, button in self.buttons.items():
            button.relabel(self._caption(site))
        self._show_site()

    def _lay_out(self, sites: Sequence[str]) -> None:
        for button in self.buttons.values():
            button.hide()
            button.deleteLater()
        self.buttons = {site: Button("", partial(self._pick, site), "choice") for site in sites}
        for place, button in enumerate(self.buttons.values()):
            button.setCheckable(True)
            self._grid.addWidget(button, place % 2, place // 2)
            self._grid.setColumnStretch(place // 2, 1)
        if sites and not (self._offered and self.site in sites):
            scores = {site: result.score or 0 for site, result in self._results.items()}
            self.site = max(sites, key=lambda site: scores.get(site, 0))

    def _caption(self, site: str) -> str:
        name, result = words(SITES.get(site, UNNAMED)), self._results.get(site)
        if result and result.score is not None:
            return f"{name} · {format_score(result.score)}"
        if result or (self._is_refused and site in self._recordings):
            return " · ".join([name, self.tr("Not used")])
        return f"{name} · …" if site in self._recordings else name

    def _pick(self, site: str) -> None:
        self.site = site
        self._show_site()
        self.picked.emit()

    def _show_site(self) -> None:
        for site, button in self.buttons.items():
            button.setChecked(site == self.site)
        data, result = self._recordings.get(self.site), self._results.get(self.site)
        self.sound.setVisible(data is not None)
        if data is not None:
            self.sound.show_sound(data)
        if result != self._shown:
            self._shown = result
            refill(self._reasons, *([self._explanation(result)] if result else []))

    def _explanation(self, result: Site) -> QWidget:
        if result.refusal:
            return Notice(words(result.refusal))
        lines: list[Item] = (
            [Text(_phrases(result.descriptors), "strong")] if result.descriptors else []
        )
        if not self.shows_tiers:
            return card(*lines)
        lines.append(Text(self._why(result)))
        lead = self.tr("Tier {tier}: lead {lead}, {needed} needed")
        leads = [
            lead.format(tier=tier, lead=f"{got:.3f}", needed=f"{needed:.3f}")
            for tier, (got, needed) in zip("LM", result.margins, strict=False)
        ]
        lines.append(Text(" · ".join(leads), "muted"))
        if result.reports:
            lines.append(Text(self.tr("Reports on similar recordings of other people"), "strong"))
        for report in result.reports:
            source = _SOURCES.get(report.dataset, report.dataset)
            lines.append(Text(f"{_phrases(report.phrases)} ({source}, {report.similarity:.2f})"))
        return card(*lines, gap=4)

    def _why(self, result: Site) -> str:
        if result.tier == "L":
            return self.tr("Decided at tier L: the sound clearly matched one answer.")
        if result.tier == "M":
            return self.tr(
                "Decided at tier M: the match was close, so the sound's features decided."
            )
        if result.judge:
            judged = self.tr(
                "Decided at tier H: still close, so {model} weighed similar recordings."
            )
            return judged.format(model=result.judge)
        return self.tr("Decided at tier H: still close, so similar recordings voted.")


def _phrases(phrases: Sequence[str]) -> str:
    # A site may have edited the descriptors, and its braces are no placeholders.
    escaped = (phrase.replace("{", "{{").replace("}", "}}") for phrase in phrases)
    return " · ".join(words(Message(phrase)) for phrase in escaped)
