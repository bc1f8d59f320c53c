"""First aid, before any other question."""

from msgspec import structs
from PySide6.QtWidgets import QWidget

from multisense.clinical.treatment import Instruction
from multisense.gui.evidence.checklist import Checklist
from multisense.gui.kit.layout import STRETCH, column, refill, row, scrolling
from multisense.gui.kit.subscription import subscribe
from multisense.gui.visit.answers import SignTile
from multisense.visit import steps
from multisense.visit.state import VisitState


class FirstAidStep(QWidget):
    """Until a sign is ticked, each shows its own steps: nobody has to answer before acting."""

    def __init__(self, visit: VisitState) -> None:
        super().__init__()
        self._visit = visit
        self.signs = [SignTile(visit, q, True) for q in steps.emergency_signs(visit.protocol)]
        self._lists = row(gap=8)
        self._shown: list[tuple[Instruction, ...]] = []
        signs = row(*((sign, 1) for sign in self.signs), gap=8)
        self.setLayout(column(signs, (scrolling(column(self._lists, STRETCH)), 1), gap=8))
        subscribe(self, visit.changed, self._refresh)
        self._refresh()

    def focus(self) -> None:
        if self.signs:
            self.signs[0].setFocus()

    def commit(self) -> None:
        pass

    def check(self) -> bool:
        return True

    def _refresh(self) -> None:
        visit = self._visit
        for sign in self.signs:
            sign.refresh()
        lists = [visit.first_aid()]
        if not steps.is_emergency(visit):
            each = (visit.first_aid(sign.question.name) for sign in self.signs)
            lists = [tuple(structs.replace(step, id="") for step in found) for found in each]
        if lists != self._shown:
            self._shown = lists
            checklists = [Checklist(found) for found in lists]
            for checklist in checklists:
                checklist.show_given(visit.draft.given)
                checklist.given_changed.connect(visit.record_given)
            refill(self._lists, *((column(each, STRETCH), 1) for each in checklists))
