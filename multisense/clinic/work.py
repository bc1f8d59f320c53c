"""Today's work: everybody who needs something of a worker, most urgent first."""

from datetime import date, timedelta
from enum import StrEnum, auto
from functools import reduce

from msgspec import Struct

from multisense.message import Message, say
from multisense.records import clock, search
from multisense.records.history import describe_conflict, describe_messages
from multisense.records.record import FollowUp, Record
from multisense.records.roles import Permission
from multisense.records.search import EVERYTHING, PAGE, Filter
from multisense.records.store import Store


class Task(StrEnum):
    """In the order of the list."""

    REFERRAL = auto()
    MESSAGE = auto()
    CHECK = auto()
    UNFINISHED = auto()
    CONFLICT = auto()
    WRONG_DATE = auto()
    SEEN_TODAY = auto()

    @property
    def label(self) -> Message:
        return _LABELS[self]


_LABELS = {
    Task.REFERRAL: say("Referrals to confirm"),
    Task.MESSAGE: say("Messages from the reviewer"),
    Task.CHECK: say("Treatment checks"),
    Task.UNFINISHED: say("Unfinished visits"),
    Task.CONFLICT: say("Laptops differ"),
    Task.WRONG_DATE: say("Dates to correct"),
    Task.SEEN_TODAY: say("Seen today"),
}
_ARRIVED, _CHECK = say("arrival not confirmed"), say("check the treatment")
ON_THE_ROUTE = (Task.REFERRAL, Task.MESSAGE, Task.CHECK, Task.UNFINISHED)
"""The tasks that take the worker to a home."""


class Job(Struct, frozen=True):
    task: Task
    record: Record

    def detail(self, today: date) -> Message:
        """What is to be done, or why, in a few words."""
        record = self.record
        if self.task is Task.MESSAGE:
            return describe_messages(record.unread)
        if self.task is Task.CONFLICT:
            return describe_conflict(record.conflicts[0])
        if self.task is Task.WRONG_DATE:
            return say("{text}", text=str(record.at.date()))
        parts = [found.label for found in record.screening.assessment.classes[:1]]
        if self.task is Task.REFERRAL:
            asked = record.referral.answer.label if record.referral else _ARRIVED
            parts = [record.action_taken.label, asked]
        else:
            parts.append(_CHECK if self.task is Task.CHECK else record.action_taken.label)
        if self.task in ON_THE_ROUTE and record.due and record.due < today:
            parts.append(say("days late: {n}", n=(today - record.due).days))
        return reduce(
            lambda first, second: say("{first} · {second}", first=first, second=second), parts
        )


class Work(Struct, frozen=True):
    day: date
    counts: dict[Task, int]
    """Of every task, whichever were asked for."""
    items: list[Job]
    total: int
    """Of the tasks that were asked for, on all pages."""


def todays_work(
    store: Store,
    wanted: Filter = EVERYTHING,
    tasks: tuple[Task, ...] = tuple(Task),
    offset: int = 0,
    limit: int = PAGE,
    most_each: int | None = None,
) -> Work:
    """By task; within one, the most urgent band first, then the latest due.

    `most_each` keeps a long list of one task from crowding out the next.
    """
    search.paging(offset, limit)
    jobs: list[Job] = []
    with store.session.reading(Permission.SCREEN) as db:
        today = clock.today(db)
        conditions = _conditions(today)
        counts = {task: search.count(db, wanted, where) for task, where in conditions.items()}
        for task in filter(tasks.__contains__, Task):
            if offset < counts[task] and len(jobs) < limit:
                order = "time DESC" if task is Task.SEEN_TODAY else search.MOST_PRESSING
                room = min(limit - len(jobs), most_each or limit)
                page = search.page(db, wanted, order, offset, room, conditions[task])
                jobs += (Job(task, record) for record in page.items)
            offset = max(0, offset - counts[task])
    store.session.audit_list("listed_work")
    return Work(today, counts, jobs, sum(counts[task] for task in set(tasks)))


def _conditions(today: date) -> dict[Task, str]:
    due = search.due_by(today, today)
    reset = f"voided = 0 AND day < '{clock.EARLIEST}' AND misdated"
    future = f"voided = 0 AND day > '{today + timedelta(1)}'"
    unfinished = f"'{FollowUp.UNFINISHED}'"
    return {
        Task.REFERRAL: f"follow_up = '{FollowUp.REFERRAL}' AND {due}",
        Task.MESSAGE: "unread = 1",
        Task.CHECK: f"follow_up = '{FollowUp.CHECK}' AND {due}",
        Task.UNFINISHED: f"follow_up = {unfinished}",
        Task.CONFLICT: "disputed = 1",
        Task.WRONG_DATE: f"({reset} OR {future})",
        Task.SEEN_TODAY: f"voided = 0 AND day = '{today}' AND follow_up IS NOT {unfinished}",
    }
