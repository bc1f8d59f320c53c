"""The review queue, one screening after another: a key agrees and brings up the next."""

from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from multisense.clinical.signals import Status
from multisense.gui.clinic.record_page import RecordPage
from multisense.gui.clinic.record_tabs import EvidenceTab
from multisense.gui.context import PageContext
from multisense.gui.evidence.result import reason_rows
from multisense.gui.kit.controls import BandChip, Button, Text, WaryButton
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import Item, card, column, row, tab_page
from multisense.pathways.registry import Media, media_of
from multisense.records.history import describe_fact
from multisense.records.record import Record
from multisense.records.search import Filter
from multisense.report.template import readings

AGREE_KEY, DISAGREE_KEY = "1", "2"


class ReviewPage(RecordPage):
    def __init__(self, context: PageContext, record: Record, wanted: Filter, position: int) -> None:
        self._wanted, self._position = wanted, position
        self._left: int | None = None
        self._earlier: list[str] = []
        super().__init__(context, record)
        for key, press in ((AGREE_KEY, self._press_agree), (DISAGREE_KEY, self._disagree)):
            shortcut = QShortcut(QKeySequence(key), self)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(press)

    def _add_first_tabs(self) -> None:
        """A film opens beside the findings, so that nothing more need be pressed."""
        for name, signal in self.record.screening.assessment.signals.items():
            if media_of(name) is Media.IMAGE and signal.status is not Status.MISSING:
                film = EvidenceTab(self._context, self.record, name, self._findings())
                self.tabs.addTab(tab_page(film), self.tr("Overview"))
        super()._add_first_tabs()

    def _findings(self) -> list[QWidget]:
        record, assessment = self.record, self.record.screening.assessment
        lines: list[Item] = [
            *reason_rows(assessment),
            Text(" · ".join(map(words, readings(assessment).values())), "muted"),
        ]
        if record.disagreement:
            lines.insert(0, Text(describe_fact(record.disagreement, record), "error"))
        titles = (found.label for found in assessment.classes[:1])
        advice = column(*(Text(t, "strong") for t in (*titles, record.action.label)), gap=0)
        return [card(row((advice, 1), BandChip(record.band)), *lines, gap=4)]

    def _verdicts(self) -> list[Item]:
        return []

    def _footer(self) -> Item:
        previous = Button(self.tr("Previous"), self._previous, "quiet")
        previous.setEnabled(bool(self._earlier))
        left = "" if self._left is None else self.tr("Left: {count}").format(count=self._left)
        self._agree = _keyed(
            WaryButton("", self._agree_now, "primary"), self.tr("Agree"), AGREE_KEY
        )
        self.setFocusProxy(self._agree)
        return row(
            Button(self.tr("Back"), self._context.back_wanted.emit),
            previous,
            Button(self.tr("Skip"), self._skip, "quiet"),
            (Text(left, "muted"), 1),
            _keyed(Button("", self._disagree), self.tr("Disagree"), DISAGREE_KEY),
            self._agree,
            gap=8,
        )

    def _press_agree(self) -> None:
        self._agree.click()

    def _agree_now(self) -> None:
        self._agree.setEnabled(False)  # A second press must not pass the next one unseen.
        agree = partial(self._context.store.screenings.review, self.record.id, agrees=True)
        self._context.in_store(self, agree, lambda _: self._next())

    def _disagree(self) -> None:
        self.changes.review(False).accepted.connect(self._next)

    def _skip(self) -> None:
        self._position += not self.record.review
        self._next()

    def _previous(self) -> None:
        opened = partial(self._context.store.screenings.open, self._earlier.pop())
        self._context.in_store(self, opened, self._show_earlier)

    def _show_earlier(self, record: Record) -> None:
        self._position = max(0, self._position - (not record.review))
        self._show(record)

    def _next(self) -> None:
        store, wanted, position = self._context.store, self._wanted, self._position

        def following() -> tuple[Record | None, int]:
            page = store.search.review_queue(wanted, position, 1)
            return next((store.screenings.open(r.id) for r in page.items), None), page.total

        def show(found: tuple[Record | None, int]) -> None:
            record, self._left = found
            if record is None:
                self._context.back_wanted.emit()
            else:
                self._earlier.append(self.record.id)
                self._show(record)
                self.setFocus()

        self._context.in_store(self, following, show)


def _keyed(button: Button, text: str, key: str) -> Button:
    button.relabel(f"{text}  [{key}]")
    button.setAccessibleName(text)
    return button
