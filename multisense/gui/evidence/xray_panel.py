"""Load a film from a file or a hospital disc, and straighten a photo of one."""

from functools import partial
from pathlib import Path
from typing import Any

from msgspec import structs

from multisense.gui.background import Background
from multisense.gui.evidence import previews
from multisense.gui.evidence.film_view import FilmView
from multisense.gui.evidence.panel import Panel
from multisense.gui.kit.controls import Button, Text
from multisense.gui.kit.dialogs import Form, pick_folder
from multisense.gui.kit.language import day
from multisense.gui.kit.layout import STRETCH, column, frame, holder, row
from multisense.gui.kit.table import Table
from multisense.media import boxes, discs
from multisense.media.dicom_header import Header, is_dicom
from multisense.visit.analyses import Analyses


class XrayPanel(Panel):
    def __init__(self, name: str, analyses: Analyses, background: Background) -> None:
        super().__init__(name, analyses, background)
        self.view = FilmView(background, heat_map=True)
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
        self._disc = Button(self.tr("Hospital disc"), self._pick_disc)
        self._confirm = Button(
            self.tr("It is this patient's film"), lambda: self._adjust(confirmed=True)
        )
        self.notes.addWidget(self._confirm)
        self._whose = Text(role="strong")
        self._named: bytes | None = None
        sources = column(row(self.choose, self.remove, STRETCH), row(self._disc, STRETCH))
        self.arrange([(self._drop, 1), (self.view, 1)], [sources, self._whose, self._tools])

    def load(self, path: Path) -> None:
        if not discs.is_disc(path):
            super().load(path)
            return
        self.analyses.remove(self.name)
        turn = self.analyses.expect(self.name)
        self.background.in_worker(
            self,
            discs.films_to_choose_from,
            path,
            lane="previews",
            then=partial(self._offer, turn),
            failed=partial(self.analyses.refuse, self.name, turn),
        )

    def refresh(self) -> None:
        super().refresh()
        sample, signal = self.analyses.samples.get(self.name), self.analyses.signals.get(self.name)
        self._drop.setVisible(sample is None)
        self.view.setVisible(sample is not None)
        self._tools.setVisible(sample is not None)
        cropping = self.crop.isChecked()
        self.view.set_cropping(cropping)
        self._disc.setVisible(sample is None or bool(signal and signal.score is None))
        self._name(sample.data if sample else None)
        details = signal.details if signal else {}
        self._confirm.setVisible(bool(sample and details.get("questioned")))
        if cropping:
            self._hint.tell(self.tr("Drag a box around the film."))
        else:
            self._hint.tell(self.tr("The dashed box is what was scored.") if details else "")
        if sample and cropping:
            whole = {key: value for key, value in sample.options.items() if key != "crop"}
            self.view.show_film(structs.replace(sample, options=whole), {})
        elif sample and signal:
            self.view.show_film(sample, signal.details)

    def _name(self, data: bytes | None) -> None:
        """Only the worker can tell whether a DICOM is this patient's, and of this illness."""

        def show(header: Header | None) -> None:
            known = header and " · ".join(filter(None, [header.patient, _when(header)]))
            if known and data is self._named:
                self._whose.tell(self.tr("The file says: {what}").format(what=known))

        if data is not self._named:
            self._named = data
            self._whose.tell("")
            if data and is_dicom(data):
                self.background.in_worker(
                    self, previews.film_header, data, lane="previews", then=show
                )

    def _pick_disc(self) -> None:
        pick_folder(self, self._disc.accessibleName(), self.load)

    def _offer(self, turn: object, films: list[discs.DiscFilm]) -> None:
        if not self.analyses.is_current(self.name, turn):
            return
        if len(films) == 1:
            self.load(films[0].path)
            return
        self.analyses.remove(self.name)
        title = self.tr("Which film should be scored?")
        columns = {
            self.tr("Patient"): lambda film: film.header.patient,
            self.tr("Date"): lambda film: _when(film.header),
            self.tr("Film"): lambda film: (
                f"{film.header.part} {film.header.view} {film.path.name}".strip()
            ),
        }
        table = Table(title, columns, "")
        table.show_rows(films)
        form = Form(self, title, table, role="")
        table.opened.connect(form.accept)
        table.opened.connect(lambda film: self.load(film.path))

    def _turn(self) -> None:
        options = self.analyses.samples[self.name].options
        turns = (options.get("turns", 0) + 1) % 4
        self._adjust(turns=turns, crop=list(boxes.turned(options.get("crop", boxes.WHOLE), 1)))

    def _invert(self) -> None:
        self._adjust(invert=not self.analyses.samples[self.name].options.get("invert"))

    def _adjust(self, **changes: Any) -> None:
        self.crop.setChecked(False)
        sample = self.analyses.samples[self.name]
        self.analyses.give(self.name, structs.replace(sample, options=sample.options | changes))


def _when(header: Header) -> str:
    return f"{day(header.taken)} {header.hour}".strip() if header.taken else ""
