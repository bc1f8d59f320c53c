"""The fusion lab: change a weight or a signal and watch the score and the band."""

from functools import partial

from msgspec import structs
from PySide6.QtWidgets import QWidget

from multisense.clinical.assessment import Assessment, Policy, format_score
from multisense.clinical.bands import Band
from multisense.clinical.fusion import Profile
from multisense.clinical.signals import Signal
from multisense.clinical.symptoms import SYMPTOMS
from multisense.gui.evidence.contributions import ContributionChart
from multisense.gui.evidence.result import action_banner
from multisense.gui.evidence.weights import Sliders, WeightEditor, signal_names
from multisense.gui.kit.controls import Button, Menu, Text, tick_box
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import STRETCH, card, column, refill, row, scrolling
from multisense.gui.teaching.cases import cases, invented_signal
from multisense.message import Message
from multisense.policy import default_policy, presets
from multisense.report.template import describe_score


class Lab(QWidget):
    def __init__(self) -> None:
        super().__init__()
        titles = {index: words(Message(case.title)) for index, case in enumerate(cases())}
        self.case_menu = Menu(self.tr("Invented case"), titles)
        self.case_menu.changed.connect(self.show_case)
        self._story, self._lesson = Text(), Text()
        self.scores = Sliders()
        self.switches = {name: tick_box(label) for name, label in signal_names().items()}
        for name, switch in self.switches.items():
            slider = self.scores.add(name, switch.accessibleName(), switch)
            slider.valueChanged.connect(partial(self._set_score, name))
            switch.setStyleSheet("min-height: 34px")
            switch.clicked.connect(self._refresh)
        self.weights = WeightEditor(default_policy().profile)
        self.weights.changed.connect(self._refresh)
        self.chart, self._banner = ContributionChart(), column()
        self.distance = Text(role="muted")
        self.presets = {
            name: Button(name, partial(self._use_preset, name), "preset") for name in presets()
        }
        for button in self.presets.values():
            button.setCheckable(True)
        story = card(
            row(Text(self.tr("Invented case"), "heading", wrap=False), (self.case_menu, 1)),
            self._story,
            self.scores,
            gap=6,
        )
        weights = card(Text(self.tr("Weights and thresholds"), "heading"), self.weights, gap=2)
        outcome = column(
            self._banner,
            card(self.chart, self.distance, gap=2),
            row(*((button, 1) for button in self.presets.values()), gap=6),
            self._lesson,
            STRETCH,
        )
        controls = column(story, weights, STRETCH, gap=10)
        self.setLayout(row((scrolling(controls), 5), (scrolling(outcome), 6), gap=14))
        self.show_case(0)

    def show_case(self, index: int, own_signals: dict[str, Signal] | None = None) -> None:
        self.case = cases()[index]
        self._signals = self.case.signals | (own_signals or {})
        self.case_menu.show_value(index)
        self._story.setText(words(Message(self.case.story)))
        lesson = self.tr("Lesson: {lesson}").format(lesson=words(Message(self.case.lesson)))
        self._lesson.tell("" if own_signals else lesson)
        for name, switch in self.switches.items():
            switch.setChecked(name == SYMPTOMS or name in self._signals)
        self._refresh()

    def _set_score(self, name: str, percent: int) -> None:
        findings = self._signals[name].findings if name in self._signals else None
        self._signals[name] = invented_signal(name, percent / 100, findings)
        self._refresh()

    def _use_preset(self, name: str) -> None:
        self.weights.show_profile(presets()[name])

    def _assess(self, profile: Profile) -> Assessment:
        on = [name for name, switch in self.switches.items() if switch.isChecked()]
        if SYMPTOMS not in on:
            # The questionnaire leaves the score only: its safety rules cannot be switched off.
            weights = profile.weights | {SYMPTOMS: 0}
            profile = structs.replace(
                profile, weights=weights if any(weights.values()) else {"": 1}
            )
        signals = {
            name: self._signals.get(name) or invented_signal(name, 0)
            for name in on
            if name != SYMPTOMS
        }
        return self.case.assess(Policy(profile=profile), signals)

    def _refresh(self) -> None:
        profile = self.weights.profile
        self.assessment = result = self._assess(profile)
        for name, switch in self.switches.items():
            score = result.signals[name].score if switch.isChecked() else None
            self.scores.show_value(name, score or 0, "–" if score is None else format_score(score))
            self.scores.sliders[name].setEnabled(switch.isChecked() and name != SYMPTOMS)
        lines = [Text(describe_score(result), "strong" if result.floor_overrules_score else "")]
        if result.floor_overrules_score:
            lines.append(Text(result.reasons[0].text))
        refill(self._banner, action_banner(result, *lines, *map(Text, result.gaps)))
        self.chart.show_assessment(result)
        self.distance.tell(self._distance(result))
        for name, button in self.presets.items():
            preset = presets()[name]
            fusion = self._assess(structs.replace(profile, weights=preset.weights)).fusion
            outcome = (
                f"{format_score(fusion.score or 0)}\n{words(fusion.band.label)}"
                if fusion.band
                else "–"
            )
            button.relabel(f"{name}\n{outcome}")
            button.setChecked(preset.weights == profile.weights)

    def _distance(self, result: Assessment) -> str:
        score, profile = result.fusion.score, result.policy.profile
        if score is None:
            return ""
        thresholds = {Band.MODERATE: profile.moderate_from, Band.HIGH: profile.high_from}
        above = [(band, at) for band, at in thresholds.items() if score < at]
        if above:
            (band, at), text = above[0], self.tr("The score is {distance} below {band}.")
        else:
            band, at = Band.HIGH, profile.high_from
            text = self.tr("The score is {distance} above the start of {band}.")
        distance = abs(at - float(format_score(score)))
        return text.format(distance=f"{distance:.2f}", band=words(band.label))
