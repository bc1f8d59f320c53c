"""A step's questions as tiles. Signs are ticked, or answered together with "none of these"."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from multisense.clinical.protocol import Question
from multisense.gui.background import Background
from multisense.gui.kit.controls import ENTER_KEYS, Button
from multisense.gui.kit.layout import STRETCH, column, holder, row
from multisense.gui.kit.subscription import subscribe
from multisense.gui.visit.answers import (
    NONE_KEY,
    AnswerTile,
    ChoiceTile,
    NumberTile,
    ReadingField,
    SignTile,
    holds_focus,
)
from multisense.gui.visit.breath_counter import BreathCounter
from multisense.visit.breath_count import BREATH_COUNTS
from multisense.visit.state import VisitState
from multisense.visit.steps import is_folded

_TILES: dict[str, type[AnswerTile]] = {
    "yes_no": SignTile,
    "choice": ChoiceTile,
    "number": NumberTile,
}


class QuestionList(QWidget):
    """A question that comes to apply is added at the end, so that nothing moves under a finger."""

    completed = Signal()
    """The last open question was answered with "none of these"."""

    def __init__(
        self,
        visit: VisitState,
        background: Background,
        questions: Callable[[], Sequence[Question]],
        *,
        columns: int = 3,
        explained: bool = False,
        keep: bool = False,
        ticks: bool = True,
    ) -> None:
        """With `keep`, none is folded away, and one stays after its answer has settled it.

        Without `ticks`, each yes-or-no question has two buttons, and is answered by itself.
        """
        super().__init__()
        self._visit, self._background, self._questions = visit, background, questions
        self._columns, self._explained, self._keep = columns, explained, keep
        self.tiles: dict[str, AnswerTile] = {}
        self._new: list[AnswerTile] = []
        self._placed: list[QWidget] = []
        self._with_optional, self._ticks = keep, ticks
        self._counters, self._grid = column(gap=8), QGridLayout()
        self._grid.setSpacing(8)
        self._side = holder(column(self._counters, STRETCH, gap=0))
        self._side.setFixedWidth(380)
        self.none = Button("", self._deny, "none")
        self.more = Button(self.tr("More questions"), self._show_optional, "quiet", "plus")
        self.none.setParent(self)
        self.more.setParent(self)
        self.setLayout(row(self._side, (column(self._grid, STRETCH, gap=0), 1), gap=8))
        subscribe(self, visit.changed, self._refresh)
        self._refresh()

    def focus(self) -> None:
        """On the first open question. A plain number comes last: Y and N would be typed in it."""
        unanswered = sorted(self._unanswered(), key=lambda tile: type(tile) is NumberTile)
        if tiles := [*unanswered, *self._shown()]:
            _focus(tiles[0])

    def commit(self) -> None:
        for field in self.findChildren(ReadingField):
            field.commit()

    def check(self) -> bool:
        """Whether every reading is possible. The focus goes to one that is not."""
        bad = [tile for tile in self._shown() if tile.question.name in self._visit.faults]
        if bad:
            _focus(bad[0])
        return not bad

    def keyPressEvent(self, event: QKeyEvent) -> None:
        here = next((tile for tile in self._shown() if holds_focus(tile)), None)
        if event.text().casefold() == NONE_KEY and self.none.isVisible():
            if not event.isAutoRepeat():
                self._deny()
        elif event.key() in ENTER_KEYS and isinstance(here, NumberTile) and self._must_stay(here):
            self._move_on(here)
        else:
            super().keyPressEvent(event)

    def _must_stay(self, here: NumberTile) -> bool:
        """Enter leaves the step, unless a sign or a second reading is waiting on it."""
        result = self._visit.assessment
        required = result.missing_required if result else ()
        waiting = [t for t in self._unanswered() if t is not here]
        return (here.is_doubted and here.first.hasFocus()) or any(
            not isinstance(tile, NumberTile) or tile.question.name in required for tile in waiting
        )

    def _shown(self) -> list[AnswerTile]:
        shown = (tile for tile in self.tiles.values() if not tile.isHidden())
        return sorted(shown, key=lambda tile: not isinstance(tile, BreathCounter))

    def _unanswered(self) -> list[AnswerTile]:
        return [
            tile
            for tile in self._shown()
            if self._visit.value(tile.question.name) is None
            or (isinstance(tile, NumberTile) and tile.is_doubted)
        ]

    def _open_signs(self) -> list[str]:
        names = (tile.question.name for tile in self._unanswered())
        return [name for name in names if self._ticks and name in self._visit.protocol.signs]

    def _move_on(self, here: AnswerTile) -> None:
        """To a number that this answer has brought up, or else to the next open question."""
        if not self.isVisible():  # The answer has led to first aid.
            return
        shown, unanswered = self._shown(), self._unanswered()
        brought_up = [tile for tile in self._new if isinstance(tile, NumberTile)]
        place = shown.index(here) + 1 if here in shown else 0
        later = [tile for tile in shown[place:] if tile in unanswered]
        order = unanswered if isinstance(here, NumberTile) else [*later, *unanswered]
        signs = [tile for tile in order if not isinstance(tile, NumberTile)]
        if isinstance(here, NumberTile):
            brought_up = [here] if here.is_doubted and here.first.hasFocus() else []
        if targets := [*brought_up, *signs, *later, *(t for t in unanswered if t is not here)]:
            _focus(targets[0])

    def _deny(self) -> None:
        self.commit()
        self._visit.deny(self._open_signs())
        if not (unanswered := self._unanswered()):
            self.completed.emit()
        elif self.isVisible():
            _focus(unanswered[0])

    def _show_optional(self) -> None:
        self._with_optional = True
        self._refresh()
        if self._new:
            _focus(self._new[0])

    def _refresh(self) -> None:
        visit, asked = self._visit, {question.name: question for question in self._questions()}
        required = visit.assessment.missing_required if visit.assessment else ()
        folded = {
            name
            for name, question in asked.items()
            if is_folded(question) and not self._with_optional and name not in self.tiles
            if name not in (*required, *visit.faults) and visit.value(name) is None
        }
        new = [q for name, q in asked.items() if name not in (*self.tiles, *folded)]
        new.sort(key=lambda question: bool(question.choice("none")))  # Wide tiles would leave gaps.
        self._new = [self._add(question) for question in new]
        for name, tile in self.tiles.items():
            tile.setHidden(not (name in asked or self._keep or holds_focus(tile)))
            tile.refresh()
        ticked = any(isinstance(tile, SignTile) and tile.isChecked() for tile in self._shown())
        self.none.relabel(self.tr("None of the others") if ticked else self.tr("None of these"))
        if self.none.hasFocus() and not self._open_signs():
            self.setFocus()  # Hiding it would pass the focus to whatever button comes next.
        self.none.setHidden(not self._open_signs())
        self.more.setHidden(not folded)
        self._arrange()

    def _add(self, question: Question) -> AnswerTile:
        tile: AnswerTile
        if question.name in BREATH_COUNTS:
            tile = BreathCounter(self._visit, question, self._background)
            self._counters.addWidget(tile)
        else:
            kind = "choice" if question.type == "yes_no" and not self._ticks else question.type
            tile = _TILES[kind](self._visit, question, self._explained)
            tile.setParent(self)
        if isinstance(tile, SignTile):
            tile.clicked.connect(self._offer_new_number)
        if not isinstance(tile, NumberTile):
            tile.answered_by_key.connect(lambda: self._move_on(tile))
        self.tiles[question.name] = tile
        return tile

    def _offer_new_number(self) -> None:
        if numbers := [tile for tile in self._new if isinstance(tile, NumberTile)]:
            _focus(numbers[0])

    def _arrange(self) -> None:
        shown: list[QWidget] = [*self._shown()]
        shown += [button for button in (self.none, self.more) if not button.isHidden()]
        if shown == self._placed:
            return
        self._placed = shown
        cells = [widget for widget in shown if not isinstance(widget, BreathCounter)]
        beside = len(cells) < len(shown)
        self._side.setHidden(not beside)
        columns = max(self._columns - beside - self._explained, 1)
        while self._grid.takeAt(0):
            pass
        for position in range(self._columns):
            self._grid.setColumnStretch(position, int(position < columns))
        place = 0
        for widget in cells:
            span = min(2, columns) if isinstance(widget, ChoiceTile) else 1
            if place % columns + span > columns:
                place += columns - place % columns
            self._grid.addWidget(widget, place // columns, place % columns, 1, span)
            place += span
        _chain_tab_order(self, shown)


def _focus(tile: AnswerTile) -> None:
    if isinstance(tile, BreathCounter) and tile.trial.isVisible():
        tile.trial.setFocus(Qt.FocusReason.TabFocusReason)
    else:
        target = tile.field if isinstance(tile, NumberTile) else tile
        target.setFocus(Qt.FocusReason.TabFocusReason)


def _chain_tab_order(last: QWidget, widgets: list[QWidget]) -> None:
    """Tab goes from answer to answer, and only then to the quiet buttons."""
    parts = [part for widget in widgets for part in (widget, *widget.findChildren(QWidget))]
    for part in sorted(parts, key=lambda part: part.property("role") == "quiet"):
        if part.focusPolicy() & Qt.FocusPolicy.TabFocus and not part.focusProxy():
            QWidget.setTabOrder(last, part)
            last = part
