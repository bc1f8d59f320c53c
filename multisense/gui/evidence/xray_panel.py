"""Load a film, and straighten a photo of one."""

from typing import Any

from msgspec import structs

from multisense.gui.background import Background
from multisense.gui.evidence.film_view import FilmView
from multisense.gui.evidence.panel import Panel
from multisense.gui.kit.controls import Button, Text
from multisense.gui.kit.layout import STRETCH, column, frame, holder, row
from multisense.visit.analyses import Analyses


class XrayPanel(Panel):
    def __init__(self, name: str, analyses: Analyses, background: Background) -> None:
        super().__init__(name, analyses, background)
        self.view = FilmView(background)
        self.view.cropped.connect(lambda box: self._adjust(crop=box))
        invitation = Text(self.tr("Drop a frontal chest X-ray here"), "heading").centred()
        kinds = Text(self.tr("DICOM, JPEG, PNG, TIFF or a phone photo of the film"), "muted")
        self._drop = frame(column(STRETCH, invitation, kinds.centred(), STRETCH, margin=16), "drop")
        self.turn = Button(self.tr("Turn"), self._turn)
        self.invert = Button(self.tr("Invert"), self._invert)
        self.crop = Button(self.tr("Crop"), self.refresh)
        self.crop.setCheckable(True)
        self._hint = Text(role="muted")
        self._tools = holder(column(row(self.turn, self.invert, self.crop, STRETCH), self._hint))
        self.arrange(
            [(self._drop, 1), (self.view, 1)], [row(self.choose, self.remove, STRETCH), self._tools]
        )

    def refresh(self) -> None:
        super().refresh()
        sample, signal = self.analyses.samples.get(self.name), self.analyses.signals.get(self.name)
        self._drop.setVisible(sample is None)
        self.view.setVisible(sample is not None)
        self._tools.setVisible(sample is not None)
        cropping = self.crop.isChecked()
        self.view.set_cropping(cropping)
        self._hint.tell(self.tr("Drag a box around the film.") if cropping else "")
        if sample and cropping:
            whole = {key: value for key, value in sample.options.items() if key != "crop"}
            self.view.show_film(structs.replace(sample, options=whole), {})
        elif sample and signal:
            self.view.show_film(sample, signal.details)

    def _turn(self) -> None:
        options = self.analyses.samples[self.name].options
        left, top, right, bottom = options.get("crop", (0, 0, 1, 1))
        turns = (options.get("turns", 0) + 1) % 4
        self._adjust(turns=turns, crop=[1 - bottom, left, 1 - top, right])

    def _invert(self) -> None:
        self._adjust(invert=not self.analyses.samples[self.name].options.get("invert"))

    def _adjust(self, **changes: Any) -> None:
        self.crop.setChecked(False)
        sample = self.analyses.samples[self.name]
        self.analyses.give(self.name, structs.replace(sample, options=sample.options | changes))
