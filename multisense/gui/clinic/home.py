"""The first page: start a visit, take up an unfinished one, or see who is due back."""

from functools import partial

import msgspec
from PySide6.QtWidgets import QWidget

from multisense.clinical.bands import Action, Band
from multisense.gui.clinic.describe import age_at_visit, patient_name
from multisense.gui.clinic.record_list import PagedTable
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Button, Notice, Text
from multisense.gui.kit.language import day, moment, words
from multisense.gui.kit.layout import PAGE_MARGIN, column, refill, row, scrolling
from multisense.gui.kit.table import Columns
from multisense.records import drafts
from multisense.records.record import Record
from multisense.screening import Visit, screen
from multisense.visit.draft import Draft, today

_DRAFT_HEIGHT = 66


class Home(QWidget):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._context = context
        self.new_visit = Button(
            self.tr("New visit"), lambda: context.visit_wanted.emit(Draft()), "primary", "plus"
        )
        self._unfinished = column(gap=6)
        self._drafts = scrolling(self._unfinished)
        self._drafts.setFixedHeight(0)
        columns: Columns = {
            self.tr("Band"): lambda r: r.band,
            self.tr("Patient"): lambda r: patient_name(r.patient),
            self.tr("Age"): age_at_visit,
            self.tr("Village"): lambda r: r.patient.village,
            self.tr("Seen"): lambda r: day(r.at),
            self.tr("Due"): self._due,
        }
        title = self.tr("Follow-ups that are due")
        empty = self.tr("Nobody is due back today. Patients appear here on the day of their check.")
        self.follow_ups = PagedTable(context, title, columns, empty)
        self.follow_ups.opened.connect(lambda record: context.record_wanted.emit(record.id))
        greeting = column(
            Text(self.tr("Hello, {name}").format(name=context.store.account.name), "title"),
            Text(day(today()), "muted"),
            gap=0,
        )
        self.setLayout(
            column(
                row((greeting, 1), self.new_visit),
                self._drafts,
                Text(title, "heading"),
                (self.follow_ups, 1),
                margin=PAGE_MARGIN,
            )
        )
        self.setFocusProxy(self.new_visit)

    def refresh(self) -> None:
        store = self._context.store
        self._context.in_store(self, store.drafts.unfinished, self._offer)
        self.follow_ups.show_pages(lambda offset: store.search.follow_ups(offset=offset))

    def _due(self, record: Record) -> str:
        if record.due is None or record.due >= today():
            return self.tr("Today")
        return self.tr("Overdue since {date}").format(date=day(record.due))

    def _offer(self, stored: list[drafts.Draft]) -> None:
        notices: dict[bool, list[Notice]] = {True: [], False: []}
        for saved in stored:
            draft = msgspec.convert((saved.state or {}) | {"id": saved.id}, Draft)
            text = self.tr("Unfinished visit: {name}, {time}").format(
                name=draft.typed.get("name") or self.tr("No name"), time=moment(saved.at)
            )
            answers = draft.answers()
            result = screen(Visit(answers=answers), self._context.policy) if answers else None
            urgent = result is not None and result.assessment.band is Band.URGENT
            if urgent:
                text = f"{words(Action.REFER_NOW.label)}. {text}"
            resume = Button(self.tr("Continue"), partial(self._context.visit_wanted.emit, draft))
            notices[urgent].append(Notice(text, resume, band=Band.URGENT if urgent else None))
        refill(self._unfinished, *notices[True], *notices[False])
        self._drafts.setFixedHeight(int(min(len(stored), 3.5) * _DRAFT_HEIGHT))
