"""What to do, a line to each thing. The worker ticks what was given."""

from collections.abc import Collection, Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from multisense.clinical.treatment import Instruction
from multisense.gui.kit.controls import Text
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import column, holder, row
from multisense.gui.kit.tile import Tile, set_tone
from multisense.gui.pictures import Picture


class Checklist(QWidget):
    """An instruction without an id is only to be read."""

    given_changed = Signal(str, bool)

    def __init__(self, steps: Iterable[Instruction]) -> None:
        super().__init__()
        self._ticks: dict[str, tuple[Tile, Text]] = {}
        lines = [self._tick(step) if step.id else holder(_line(step, "")) for step in steps]
        self.setLayout(column(*lines, gap=2))

    def show_given(self, given: Collection[str]) -> None:
        for step_id, (tile, badge) in self._ticks.items():
            tile.setChecked(step_id in given)
            set_tone(tile, "done" if step_id in given else "")
            set_tone(badge, "done" if step_id in given else "")
            badge.setText(self.tr("Given") if step_id in given else "")

    def _tick(self, step: Instruction) -> Tile:
        line, badge = _line(step, "ask"), Text(role="badge", wrap=False).centred()
        line.addWidget(holder(column(None, badge, None, gap=0)))
        tile = Tile(words(step.text), line)
        tile.setCheckable(True)
        tile.clicked.connect(lambda: self._toggle(step.id))
        self._ticks[step.id] = tile, badge
        return tile

    def _toggle(self, step_id: str) -> None:
        given = [each for each, (tile, _) in self._ticks.items() if tile.isChecked()]
        self.show_given(given)
        self.given_changed.emit(step_id, step_id in given)


def _line(step: Instruction, role: str) -> QHBoxLayout:
    sign = Picture(step.picture, 34 if role else 30) if step.picture else Text("•").centred()
    sign.setFixedWidth(40)
    line = row(sign, (Text(step.text, role), 1), gap=10)
    line.setContentsMargins(8, 3 if role else 0, 10, 3 if role else 0)
    return line
