"""The first page: start a visit, or take up today's work."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from multisense.clinic.route_list import route_list
from multisense.clinic.work import Job, Task, Work, todays_work
from multisense.clinical.bands import Action, Band
from multisense.gui.clinic.date_form import ask_the_date
from multisense.gui.clinic.job_row import JobRow
from multisense.gui.clinic.record_actions import RecordActions
from multisense.gui.clinic.record_list import PlaceMenus
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Button, Menu, Notice, Text
from multisense.gui.kit.language import current_language, day, moment, words
from multisense.gui.kit.layout import (
    PAGE_MARGIN,
    STRETCH,
    Item,
    column,
    frame,
    refill,
    row,
    scrolling,
)
from multisense.gui.paper import date_writer
from multisense.gui.printing import print_page
from multisense.records import drafts
from multisense.records.clock import Doubt
from multisense.records.search import PAGE
from multisense.visit.draft import Draft, today
from multisense.visit.steps import FIRST_AID

_FIRST_OF_EACH = 5
_Found = tuple[Doubt | None, list[drafts.Draft], Work | None]


class Home(QWidget):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._context, self._limit, self._asked = context, PAGE, False
        self.jobs: list[Job] = []
        start = context.visit_wanted.emit
        self.new_visit = Button(self.tr("New visit"), lambda: start(Draft()), "primary", "plus")
        first_aid = Button(
            self.tr("Emergency"), lambda: start(Draft(step=FIRST_AID)), "danger", "urgent"
        )
        self._day = Text(role="muted")
        hello = Text(self.tr("Hello, {name}").format(name=context.store.account.name), "title")
        self.task = Menu(self.tr("To do"), {None: self.tr("All of today's work")})
        self.place = PlaceMenus(self, context)
        menus = (self.task, self.place.worker, self.place.village)
        for menu in menus:
            menu.setMinimumWidth(150)
            menu.changed.connect(self._read)
        route = Button(self.tr("Route list"), self._print_route, sign="print")
        self._list = column(gap=6)
        self.setLayout(
            column(
                row((column(hello, self._day, gap=0), 1), first_aid, self.new_visit),
                row(*zip(menus, (3, 2, 2), strict=True), route, gap=8),
                (scrolling(self._list), 1),
                margin=PAGE_MARGIN,
            )
        )
        self.setFocusProxy(self.new_visit)
        context.record_changed.connect(self._on_change)

    def refresh(self) -> None:
        self.place.refresh()
        self._read()

    def _on_change(self) -> None:
        if self.isVisible():
            self._read()

    def _read(self) -> None:
        store, wanted, task = self._context.store, self.place.wanted, self.task.value
        tasks, most = ((task,), None) if task else (tuple(Task), _FIRST_OF_EACH)
        work = partial(todays_work, store, wanted, tasks, limit=self._limit, most_each=most)

        def read() -> _Found:
            doubt = store.clock.doubt()
            return doubt, store.drafts.unfinished(), None if doubt and doubt.impossible else work()

        self._context.in_store(self, read, self._show)

    def _show(self, found: _Found) -> None:
        doubt, stored, work = found
        urgent, unfinished = self._drafts(stored)
        items: list[Item] = [*urgent]
        if doubt:
            ask = partial(ask_the_date, self, self._context, self._read)
            give = Button(self.tr("Give the date"), ask)
            items.append(Notice(words(doubt.message), give, band=Band.HIGH))
            if not self._asked and self.isVisible():
                self._asked = True
                ask()
        self.jobs = work.items if work else []
        counts = work.counts if work else {}
        self._day.setText(day(work.day) if work else "")
        offered = {t: f"{words(t.label)} ({counts.get(t, 0)})" for t in Task}
        self.task.offer({None: self.task.itemText(0)} | offered, self.task.value)
        if counts.get(Task.MESSAGE) and counts.get(Task.REFERRAL, 0) > 3 and not self.task.value:
            read = Button(self.tr("Open"), partial(self._show_more, Task.MESSAGE))
            items.append(Notice(offered[Task.MESSAGE], read, band=Band.HIGH))  # Or out of sight.
        for task in [self.task.value] if self.task.value else Task:
            begun = unfinished if task is Task.UNFINISHED else []
            items += self._section(task, counts.get(task, 0), begun)
        if not items:
            empty = self.tr("Nobody is waiting. Referrals, messages and checks appear here.")
            items = [STRETCH, Text(empty, "muted").centred()]
        refill(self._list, *items, STRETCH)

    def _section(self, task: Task, count: int, begun: list[Notice]) -> list[Item]:
        if not (count or begun):
            return []
        jobs = [job for job in self.jobs if job.task is task]
        rows: list[Item] = [JobRow(self._context, job, *self._next_step(job)) for job in jobs]
        if len(jobs) < count:
            rows.append(Button(self.tr("Show more"), partial(self._show_more, task), "quiet"))
        title = Text(f"{words(task.label)} ({count + len(begun)})", "heading")
        title.setContentsMargins(2, 6, 2, 0)
        return [title, *begun, *([frame(column(*rows, gap=0, margin=4), "card")] if rows else [])]

    def _next_step(self, job: Job) -> tuple[str, Callable[[], object]]:
        record, start = job.record, self._context.visit_wanted.emit
        changes = partial(RecordActions, self, self._context, record)
        steps: dict[Task, tuple[str, Callable[[], object]]] = {
            Task.REFERRAL: (self.tr("Record the answer"), lambda: changes().answer_referral()),
            Task.MESSAGE: (self.tr("I have read it"), lambda: changes().acknowledge()),
            Task.CHECK: (self.tr("Follow-up visit"), lambda: start(Draft.following(record))),
            Task.UNFINISHED: (self.tr("Complete"), lambda: start(Draft.correcting(record))),
            Task.WRONG_DATE: (self.tr("Correct the date"), lambda: changes().redate()),
        }
        if job.task is Task.UNFINISHED and record.at.date() < today():  # The child has changed.
            return steps[Task.CHECK]
        opened = partial(self._context.record_wanted.emit, record.id)
        return steps.get(job.task, (self.tr("Open"), opened))

    def _show_more(self, task: Task) -> None:
        self._limit += PAGE if self.task.value is task else 0
        self.task.show_value(task)
        self._read()

    def _drafts(self, stored: list[drafts.Draft]) -> tuple[list[Notice], list[Notice]]:
        """Those that already mean a referral, and the others."""
        notices: dict[bool, list[Notice]] = {True: [], False: []}
        for saved in stored:
            draft = Draft.stored(saved)
            text = self.tr("Unfinished visit: {name}, {time}").format(
                name=draft.typed.get("name") or self.tr("No name"), time=moment(saved.at)
            )
            if draft.trial_started:
                given = self.tr("Bronchodilator given at {time}.")
                text += f". {given.format(time=f'{draft.trial_started:%H:%M}')}"
            urgent = draft.is_urgent(self._context.policy)
            if urgent:
                text = f"{words(Action.REFER_NOW.label)}. {text}"
            resume = Button(self.tr("Continue"), partial(self._context.visit_wanted.emit, draft))
            notices[urgent].append(Notice(text, resume, band=Band.URGENT if urgent else None))
        return notices[True], notices[False]

    def _print_route(self) -> None:
        context, language = self._context, current_language()
        make = partial(
            route_list, context.store, self.place.wanted, language, date_writer(language)
        )
        context.in_store(
            self, make, lambda page: print_page(self, context.background, page, "route-list")
        )
