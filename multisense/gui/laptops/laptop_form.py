"""Who works on a laptop and which villages it serves: to enrol it, or to change that."""

from collections.abc import Collection, Iterable

from PySide6.QtWidgets import QWidget

from multisense.clinic.sync.laptops import Laptop
from multisense.gui.kit.controls import Text, tick_box
from multisense.gui.kit.layout import STRETCH, column, frame, row, scrolling

_LIST_HEIGHT = 170


class TickList(QWidget):
    def __init__(self, name: str, offered: Iterable[str], ticked: Collection[str]) -> None:
        super().__init__()
        self._boxes = {text: tick_box(text, text in ticked) for text in (*ticked, *offered)}
        listed = scrolling(column(*self._boxes.values(), STRETCH, gap=0, margin=4))
        listed.setFixedHeight(_LIST_HEIGHT)
        self.setLayout(column(Text(name, "muted"), frame(column(listed, margin=4), "card"), gap=4))

    @property
    def value(self) -> list[str]:
        return [text for text, box in self._boxes.items() if box.isChecked()]


class Share(QWidget):
    def __init__(self, accounts: list[str], villages: list[str], laptop: Laptop | None) -> None:
        super().__init__()
        self.workers = TickList(self.tr("Workers"), accounts, laptop.workers if laptop else ())
        self.villages = TickList(
            self.tr("Villages (optional)"), villages, laptop.villages if laptop else ()
        )
        self.packs = tick_box(self.tr("Send the model packs"), laptop.packs if laptop else True)
        why = self.tr(
            "It gets the patients whom these workers have seen, and those of these villages."
        )
        lists = row((self.workers, 1), (self.villages, 1))
        self.setLayout(column(lists, Text(why, "muted"), self.packs, gap=6))
