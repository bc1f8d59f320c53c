"""What has happened to a screening since the advice, and what is still to do, above its result."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject

from multisense.clinical.bands import Band
from multisense.gui.clinic.record_actions import RecordActions
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Button, Notice
from multisense.gui.kit.language import day, words
from multisense.records.clock import is_misdated
from multisense.records.history import (
    describe_conflict,
    describe_fact,
    describe_form,
    describe_messages,
)
from multisense.records.record import FollowUp, Record
from multisense.visit.draft import Draft, today


class RecordNotices(QObject):
    def __init__(self, context: PageContext, changes: RecordActions) -> None:
        super().__init__(changes)
        self._context, self._changes = context, changes

    def of(self, record: Record, *, just_saved: bool) -> list[Notice]:
        """The gravest first."""
        if record.voided:
            text = f"{self.tr('Entered in error.')} {record.voided}"
            undo = Button(self.tr("Undo"), self._changes.reinstate)
            return [*self._doubts(record), Notice(text, undo, band=Band.HIGH)]
        return [
            *self._doubts(record),
            *self._decisions(record),
            *(() if just_saved else self._follow_up(record)),
        ]

    def _doubts(self, record: Record) -> Iterator[Notice]:
        changes = self._changes
        if record.died:
            yield Notice(self.tr("This patient has died."), band=Band.URGENT)
        forms = {
            "patient": changes.edit_details,
            "outcome": changes.confirm_outcome,
            "referral": changes.answer_referral,
        }
        for conflict in record.conflicts:
            choose = Button(self.tr("Choose"), forms[conflict.about])
            yield Notice(words(describe_conflict(conflict)), choose, band=Band.HIGH)
        if is_misdated(record.at.date(), today(), by_clock=record.dated_by_clock):
            text = self.tr("The date of this visit cannot be right.")
            yield Notice(text, Button(self.tr("Correct the date"), changes.redate), band=Band.HIGH)

    def _decisions(self, record: Record) -> Iterator[Notice]:
        if record.unread:
            read = Button(self.tr("I have read it"), self._changes.acknowledge, sign="check")
            yield Notice(words(describe_messages(record.unread)), read, band=Band.HIGH)
        if record.disagreement:
            yield Notice(words(describe_fact(record.disagreement, record)))
        if record.review and not record.unread:
            yield Notice(words(describe_fact(record.review, record)))

    def _follow_up(self, record: Record) -> Iterator[Notice]:
        start = self._context.visit_wanted.emit
        if record.referral or record.follow_up is FollowUp.REFERRAL:
            answer = Button(self.tr("Record the answer"), self._changes.answer_referral)
            asked = self.tr("Did the patient get there?")
            text = words(describe_form(record.referral)) if record.referral else asked
            yield Notice(text, answer, band=Band.MODERATE if record.due else None)
        elif record.follow_up is FollowUp.CHECK and record.due:
            visit = Button(self.tr("Follow-up visit"), partial(start, Draft.following(record)))
            yield Notice(self.tr("A check is due on {date}.").format(date=day(record.due)), visit)
        if record.outcome and (outcome := words(describe_form(record.outcome))):
            yield Notice(outcome)
