"""How the models do on the site's confirmed outcomes, and a proposal beside the current profile.

The statistics are imported on the store's thread, when they are first wanted.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from multisense.clinical.bands import Band
from multisense.clinical.fusion import Profile
from multisense.gui.admin.store_job import run_job
from multisense.gui.admin.validation_figures import figure, grid, percent, verdict
from multisense.gui.admin.validation_models import SiteModelsCard
from multisense.gui.context import PageContext
from multisense.gui.evidence.weights import SIGNAL_LABELS
from multisense.gui.kit.controls import Button, Menu, Notice, Text
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import STRETCH, card, column, refill, row, scrolling
from multisense.worker import Progress

if TYPE_CHECKING:
    from multisense.site.panel import Panel
    from multisense.site.performance import Performance, Validation
    from multisense.site.proposal import Proposal, Trial

_SENSITIVITIES = (0.80, 0.85, 0.90, 0.95, 0.98)


class ValidationTab(QWidget):
    def __init__(self, context: PageContext, adopt: Callable[[Profile], object]) -> None:
        """`adopt` takes a profile to the site's policy, to be previewed and saved there."""
        super().__init__()
        self._context, self._adopt = context, adopt
        self._results, self._proposal = column(), column()
        self._sensitivity = Menu(
            self.tr("Sensitivity"), {each: f"{each:.0%}" for each in _SENSITIVITIES}, 0.90
        )
        results = card(
            row(
                (Text(self.tr("Results at this site"), "heading"), 1),
                Button(self.tr("Measure"), self.measure, "primary"),
            ),
            Text(self.tr("From the screenings whose outcome a reviewer has confirmed."), "muted"),
            self._results,
        )
        proposal = card(
            row(
                (Text(self.tr("Learnt weights"), "heading"), 1),
                Text(self.tr("Sensitivity"), "muted", wrap=False),
                self._sensitivity,
                Button(self.tr("Propose"), self.propose),
            ),
            Text(self.tr("No weight can lower a band that a safety rule sets."), "muted"),
            self._proposal,
        )
        self.setLayout(
            column(scrolling(column(results, proposal, SiteModelsCard(context), STRETCH)))
        )

    def measure(self) -> None:
        def job(progress: Progress) -> "Validation":
            from multisense.site.performance import validate

            return validate(self._panel(progress), self._context.policy.profile, _later(progress))

        refill(self._results)
        run_job(self, self._context, self.tr("Results at this site"), job, self._show_results)

    def propose(self) -> None:
        sensitivity = self._sensitivity.value

        def job(progress: Progress) -> "Proposal":
            from multisense.site.proposal import propose

            current = self._context.policy.profile
            return propose(self._panel(progress), current, sensitivity, _later(progress))

        refill(self._proposal)
        run_job(self, self._context, self.tr("Learnt weights"), job, self._show_proposal)

    def _panel(self, progress: Progress) -> "Panel":
        from multisense.site.outcomes import confirmed_visits
        from multisense.site.panel import Panel

        visits = confirmed_visits(self._context.store, progress=lambda done: progress(done / 2))
        return Panel.of(visits, self._context.policy)

    def _show_results(self, validation: "Validation") -> None:
        headings = [
            *("", self.tr("With pneumonia"), self.tr("Without"), "AUROC"),
            *(self.tr("Sensitivity"), self.tr("Specificity"), self.tr("Confounder audit")),
        ]
        sentence = ""
        if gain := validation.fusion_gain:
            beats = self.tr("The combined score beats the best single signal, {signal}.")
            unproven = self.tr(
                "The combined score is not shown to beat the best single signal, {signal}."
            )
            sentence = (beats if gain.shown else unproven).format(signal=self._name(gain.over))
        lines = grid(headings, *map(self._line, validation.performance), wide=len(headings) - 1)
        refill(self._results, Notice(sentence), lines, self._key())

    def _line(self, each: "Performance") -> list[str]:
        cells = ["–", "–", "–"]
        if each.audit and (point := each.audit.operating_point):
            auroc = figure(each.audit.auroc, each.audit.auroc_interval)
            cells = [auroc, percent(point.sensitivity), percent(point.specificity)]
        counts = str(each.positive_patients), str(each.negative_patients)
        return [self._name(each.name), *counts, *cells, verdict(each.audit)]

    def _show_proposal(self, proposal: "Proposal") -> None:
        profile = proposal.proposed.profile
        bands = [words(band.label) for band in (Band.MODERATE, Band.HIGH)]
        starts = [self.tr("{band} from").format(band=band) for band in bands]
        settings = [*map(self._name, profile.weights), *starts]
        rates = [
            f"{subject}: {rate}"
            for subject in (
                self._name("fused"),
                *(self.tr("Band shown, from {band}").format(band=band) for band in bands),
            )
            for rate in (self.tr("Sensitivity"), self.tr("Specificity"))
        ]
        trials = (proposal.current, proposal.proposed)
        headings = ["", self.tr("Current"), self.tr("Proposed")]
        left = zip(settings, *(_settings(each.profile, profile) for each in trials), strict=True)
        right = zip(rates, *map(_rates, trials), strict=True)
        out_of_reach = self.tr("The combined score alone cannot reach this sensitivity.")
        refill(
            self._proposal,
            Notice("" if proposal.reachable else out_of_reach, band=Band.MODERATE),
            row(
                (column(grid(headings, *left), STRETCH), 2),
                (column(grid(headings, *right), STRETCH), 3),
                gap=36,
            ),
            row(
                (Text(self.tr("Measured on patients that the proposal did not see."), "muted"), 1),
                Button(self.tr("Review in Site policy"), partial(self._adopt, profile)),
            ),
        )

    def _key(self) -> Text:
        text = self.tr("AUROC: 0.5 is chance and 1 is perfect. In brackets: the 95% interval.")
        return Text(text, "muted")

    def _name(self, name: str) -> str:
        wholes = {
            "guideline": self.tr("Guideline"),
            "fused": self.tr("Combined score"),
            "band_shown": self.tr("Band shown"),
        }
        return words(SIGNAL_LABELS[name]) if name in SIGNAL_LABELS else wholes.get(name, name)


def _later(progress: Progress) -> Progress:
    return lambda done: progress((1 + done) / 2)


def _settings(profile: Profile, proposed: Profile) -> list[str]:
    total = sum(profile.weights.values())
    shares = (f"{profile.weights.get(name, 0) / total:.0%}" for name in proposed.weights)
    return [*shares, f"{profile.moderate_from:.2f}", f"{profile.high_from:.2f}"]


def _rates(trial: "Trial") -> list[str]:
    measured = (trial.fused, trial.shown, trial.shown_high)
    return [percent(rate) for each in measured for rate in (each.sensitivity, each.specificity)]
