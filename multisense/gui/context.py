"""What a signed-in page may reach: the store, the policy in force, and the way to other pages."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from multisense.clinical.assessment import Policy
from multisense.gui.background import Background
from multisense.gui.kit.language import current_language
from multisense.records.record import Record
from multisense.records.roles import Permission
from multisense.records.store import Store
from multisense.report.narrative import has_writer
from multisense.report.summary import Summary
from multisense.visit.runner import Failed, Then
from multisense.worker import Job

T = TypeVar("T")


class PageContext(QObject):
    visit_wanted = Signal(object)
    """With the draft to start from."""
    record_wanted = Signal(str)
    review_wanted = Signal(object, object, int)
    """With a record, the queue's filter, and the record's place in the queue."""
    patient_wanted = Signal(str)
    page_wanted = Signal(object)
    """With a page to show over the present one."""
    back_wanted = Signal()
    lock_wanted = Signal()
    look_changed = Signal()
    record_changed = Signal(object)
    narrative_advanced = Signal(str, float)

    def __init__(
        self, parent: QObject, background: Background, store: Store, policy: Policy
    ) -> None:
        super().__init__(parent)
        self.background, self.store, self.policy = background, store, policy
        self.narratives: dict[str, Job[Summary]] = {}
        """Those being written, by screening."""
        self.long_jobs = 0

    def may(self, permission: Permission) -> bool:
        return self.store.account.may(permission)

    def in_store(
        self, owner: QObject, call: Callable[[], T], then: Then[T] = None, failed: Failed = None
    ) -> None:
        self.background.in_store(owner, call, then, failed)

    def narrate(self, record: Record) -> None:
        """Add the language model's summary to the record when it comes, whatever page is open."""
        if not has_writer():
            return
        progress = self.background.relay(self, partial(self.narrative_advanced.emit, record.id))
        job = self.background.narrator.write(
            record.screening.assessment, current_language(), progress
        )
        self.narratives[record.id] = job
        self.background.watch(self, job.future, partial(self._keep_narrative, record, job))

    def stop_narratives(self) -> None:
        jobs, self.narratives = self.narratives, {}
        for job in jobs.values():
            job.cancel()

    def _keep_narrative(self, record: Record, job: Job[Summary], summary: Summary) -> None:
        if self.narratives.get(record.id) is job:
            del self.narratives[record.id]
            add = self.store.screenings.add_narrative
            self.in_store(
                self,
                lambda: add(record.id, summary, version=record.version),
                self.record_changed.emit,
            )
