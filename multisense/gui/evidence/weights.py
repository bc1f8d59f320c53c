"""Sliders for the weights, which always add up to 100%, and for the two thresholds."""

from functools import partial

from msgspec import structs
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QSlider, QWidget

from multisense.clinical.bands import Band
from multisense.clinical.fusion import Profile, with_share
from multisense.clinical.symptoms import SYMPTOMS, SYMPTOMS_LABEL
from multisense.gui.kit.controls import Text
from multisense.gui.kit.language import words
from multisense.pathways.registry import PATHWAYS, offered

SIGNAL_LABELS = {SYMPTOMS: SYMPTOMS_LABEL} | {name: p.label for name, p in PATHWAYS.items()}


def signal_names() -> dict[str, str]:
    """The signals of a visit here and now, as they are called on screen."""
    return {name: words(SIGNAL_LABELS[name]) for name in (SYMPTOMS, *offered())}


class Sliders(QGridLayout):
    """Lines of a name, a slider from 0 to 100, and its value."""

    def __init__(self) -> None:
        super().__init__()
        self.setVerticalSpacing(0)
        self.setColumnStretch(1, 1)
        self.setColumnMinimumWidth(2, 46)
        self.sliders: dict[str, QSlider] = {}
        self._values: dict[str, Text] = {}

    def add(self, key: str, name: str, label: QWidget | None = None) -> QSlider:
        slider = self.sliders[key] = QSlider(Qt.Orientation.Horizontal)
        slider.setRange(0, 100)
        slider.setAccessibleName(name)
        self._values[key] = Text(role="strong", wrap=False)
        line = len(self.sliders)
        for place, part in enumerate((label or Text(name, wrap=False), slider, self._values[key])):
            self.addWidget(part, line, place)
        return slider

    def show_value(self, key: str, fraction: float, text: str) -> None:
        slider = self.sliders[key]
        slider.blockSignals(True)
        slider.setValue(round(fraction * 100))
        slider.blockSignals(False)
        self._values[key].setText(text)


class WeightEditor(QWidget):
    changed = Signal()

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self.lines = Sliders()
        self.lines.setContentsMargins(0, 0, 0, 0)
        self._names = signal_names()
        for name, label in self._names.items():
            self.lines.add(name, label).valueChanged.connect(partial(self._weigh, name))
        for band in (Band.MODERATE, Band.HIGH):
            slider = self.lines.add(band, self.tr("{band} from").format(band=words(band.label)))
            slider.valueChanged.connect(partial(self._set_threshold, band))
        self.setLayout(self.lines)
        self.show_profile(profile)

    def show_profile(self, profile: Profile) -> None:
        self.profile = profile
        total = sum(profile.weights.values())
        for name in self._names:
            share = profile.weights.get(name, 0) / total
            self.lines.show_value(name, share, f"{share:.0%}")
        for band, value in ((Band.MODERATE, profile.moderate_from), (Band.HIGH, profile.high_from)):
            self.lines.show_value(band, value, f"{value:.2f}")
        self.changed.emit()

    def _weigh(self, name: str, percent: int) -> None:
        self.show_profile(with_share(self.profile, name, percent / 100))

    def _set_threshold(self, band: Band, percent: int) -> None:
        moderate, high = self.profile.moderate_from, self.profile.high_from
        if band is Band.MODERATE:
            moderate = max(min(percent, round(high * 100) - 1), 1) / 100
        else:
            high = max(percent, round(moderate * 100) + 1) / 100
        self.show_profile(structs.replace(self.profile, moderate_from=moderate, high_from=high))
