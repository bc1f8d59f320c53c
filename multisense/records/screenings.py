"""Saves screenings, adds to them and opens them. A saved screening never changes."""

from collections.abc import Callable, Mapping
from datetime import date, datetime
from typing import Any, Literal

from msgspec import structs
from sqlite_utils import Database

from multisense.clinical.bands import Action
from multisense.clinical.icd10 import tidy
from multisense.errors import InputError
from multisense.message import say
from multisense.pathways.sample import Sample
from multisense.records import backups, clock, edits, ledger, media, visit_details
from multisense.records.database import value
from multisense.records.errors import StoreError
from multisense.records.events import (
    AboutScreening,
    Acknowledged,
    Arrival,
    ConsentWithdrawn,
    Correction,
    Course,
    Diagnosis,
    Disagreement,
    Event,
    FollowUpClosed,
    Narrative,
    Outcome,
    Redated,
    Referral,
    Reinstated,
    Review,
    Screened,
    Treated,
    Voided,
    having,
    new_id,
)
from multisense.records.patient import LONGEST_FIELD, Patient, check_length
from multisense.records.record import REFERRING, FollowUp, Record
from multisense.records.roles import Permission
from multisense.records.session import StoreSection, now
from multisense.report.summary import Summary
from multisense.screening import Screening

LONGEST_NOTE = 10_000

NewCourse = Course | Literal[""] | None
"""The empty text takes a course back, and None leaves it."""


class ErasedError(StoreError):
    def __init__(self) -> None:
        super().__init__("This row was saved before, and its patient has since been erased.")


class Screenings(StoreSection):
    """Each change returns the record as it then stands, and is on the disk by then.

    A screening is named by its id or its short code. A part of a form that is None stays as it is.
    """

    def save(
        self,
        screening: Screening,
        samples: media.Samples | None = None,
        *,
        patient: Patient | None = None,
        patient_id: str | None = None,
        shown: Patient | None = None,
        consent: bool | None = None,
        follows: str | None = None,
        on: date | None = None,
        given: Mapping[str, datetime] | None = None,
        worker: str | None = None,
        row_id: str | None = None,
        source: str | None = None,
        draft_id: str | None = None,
    ) -> Record:
        """Without `patient_id` or `follows`, this registers a new patient.

        With one of them, `patient` changes the details in which it differs from `shown`, or else
        those that it fills in. `on` is the visit's own day or time. A `source` that was saved
        before gives the earlier record. It outlives erasure, so it must be a digest. Recordings
        are kept only if `consent` is true; a film always is. The draft goes in the same
        transaction.
        """
        check_length(worker or "", LONGEST_FIELD)
        with self._session.writing(Permission.SCREEN) as db:
            if source and (repeated := _saved_from(db, source)):
                return ledger.find_record(db, repeated)
            at = clock.visit_time(db, on, now()) if on else None
            day = at.date() if at else clock.today(db)
            if follows:
                earlier = ledger.find_record(db, follows)
                if patient_id and ledger.find_patient(db, patient_id)[0] != earlier.patient_id:
                    raise InputError("A follow-up must be a visit of the same patient.")
                patient_id, follows = earlier.patient_id, earlier.id
            patient_id, known = (
                ledger.find_patient(db, patient_id) if patient_id else (new_id(), Patient())
            )
            answers = screening.assessment.answers
            changes = visit_details.at_saving(patient, shown, known, answers, day)
            ledger.edit_details(db, self._session, patient_id, changes)
            estimated = structs.replace(known, **changes).birth_estimated
            fact = Screened(screening, consent, estimated, follows, row_id, at, source, worker)
            # Beside the visit that it follows, so that undoing a merge keeps the two together.
            filed = ledger.filed_under(db, follows) if follows else patient_id
            event = ledger.append(db, self._session, filed, fact)
            for step, time in (given or {}).items():
                self._append(db, event.id, Treated(step, time))
            media.keep(db, event, samples or {}, consent=consent)
            db.execute("DELETE FROM drafts WHERE id = ?", (draft_id,))
            return ledger.find_record(db, event.id)

    def saved_from(self, source: str) -> str | None:
        """The id of the screening that `save` made of this source. May raise `ErasedError`."""
        with self._session.reading(Permission.SCREEN) as db:
            return _saved_from(db, source)

    def sources_starting(self, prefix: str) -> dict[str, str | None]:
        """For each saved source with this start, its screening's id, or None if it was erased."""
        starts = "source BETWEEN ?1 AND ?1 || char(1114111)"
        sql = f"""SELECT source, id FROM particulars WHERE {starts}
            UNION ALL SELECT source, NULL FROM erased_sources WHERE {starts}"""
        with self._session.reading(Permission.SCREEN) as db:
            return dict(db.execute(sql, (prefix,)).fetchall())

    def open(self, screening_id: str) -> Record:
        with self._session.reading(Permission.SCREEN) as db:
            record = ledger.find_record(db, screening_id)
        self._session.audit_view("viewed", record.patient_id, record.id)
        return record

    def samples(
        self, screening_id: str, pathway: str | None = None
    ) -> dict[str, tuple[Sample, ...]]:
        """The film and the recordings that were kept, or those of one pathway."""
        with self._session.reading(Permission.SCREEN) as db:
            screening_id = ledger.full_id(db, screening_id)
            patient = ledger.filed_under(db, screening_id)
            samples = media.current(db, screening_id, pathway)
        self._session.audit_view("viewed_media", patient, screening_id)
        return samples

    def note_printed(self, screening_id: str) -> None:
        """Put a referral note or a caregiver's sheet in the audit trail."""
        with self._session.reading(Permission.SCREEN) as db:
            patient = ledger.filed_under(db, screening_id)
        self._session.audit_view("printed", patient, screening_id)

    def correct(
        self,
        screening_id: str,
        screening: Screening,
        reason: str = "",
        samples: media.Samples | None = None,
        *,
        draft_id: str | None = None,
    ) -> Record:
        """Add a corrected, completed or re-scored result, and any new or retaken samples."""
        with self._session.writing(Permission.SCREEN) as db:
            before = ledger.find_record(db, screening_id)
            changes = visit_details.at_correcting(before, screening.assessment.answers)
            ledger.edit_details(db, self._session, before.patient_id, changes)
            seen = tuple(event.id for event, _ in having(before.additions, Correction))
            event = self._append(db, before.id, Correction(screening, _note(reason), seen))
            media.keep(db, event, samples or {}, consent=before.consent)
            db.execute("DELETE FROM drafts WHERE id = ?", (draft_id,))
            return ledger.find_record(db, before.id)

    def redate(self, screening_id: str, on: date) -> Record:
        """Correct the visit's date. Its follow-up moves with it."""
        with self._session.writing(Permission.SCREEN) as db:
            before = ledger.find_record(db, screening_id)
            at = clock.visit_time(db, on, before.at)
            changes = visit_details.at_redating(before, at.date())
            ledger.edit_details(db, self._session, before.patient_id, changes)
            self._append(db, before.id, Redated(at))
            return ledger.find_record(db, before.id)

    def void(self, screening_id: str, reason: str) -> Record:
        """For a screening entered in error. It is kept, but leaves every list and count."""

        def voided(record: Record) -> Voided:
            if not reason.strip():
                raise InputError(say("Say why."))
            if record.outcome and record.outcome.course is Course.DIED:
                raise InputError(say("This visit records a death. Correct that first."))
            return Voided(_note(reason))

        return self._add(screening_id, voided)

    def reinstate(self, screening_id: str) -> Record:
        return self._add(screening_id, lambda record: Reinstated() if record.voided else None)

    def add_narrative(self, screening_id: str, summary: Summary, *, version: str) -> Record:
        """`version` is the `Record.version` that the narrative was written from."""
        return self._add(screening_id, lambda _: Narrative(summary, version))

    def record_given(self, screening_id: str, step: str, given: bool = True) -> Record:
        """Tick a treatment or a step of first aid as given now, or take the tick back."""
        check_length(step, LONGEST_FIELD)

        def tick(record: Record) -> Treated | None:
            time = now()
            if not record.dated_by_clock and record.at.date() != time.date():
                time = record.at  # Entered from paper, or under a wrong clock.
            changed = given != (step in record.given)
            return Treated(step, time if given else None) if changed else None

        return self._add(screening_id, tick)

    def disagree(self, screening_id: str, reason: str, action: Action | None = None) -> Record:
        """The worker's own judgement. `action` becomes the action taken; the advice stays."""
        if not reason.strip():
            raise InputError(say("Say why you disagree."))

        def own(record: Record) -> Disagreement | None:
            fact = Disagreement(_note(reason), action, record.action)
            repeated = fact == record.disagreement and action in (None, record.action_taken)
            return None if repeated else fact

        return self._add(screening_id, own)

    def review(
        self, screening_id: str, *, agrees: bool, note: str = "", action: Action | None = None
    ) -> Record:
        """The note and `action`, which becomes the action taken, are a message to the worker."""

        def reviewed(record: Record) -> Review:
            if not agrees and not note.strip():
                raise InputError(say("Say why you disagree."))
            return Review(agrees, record.band, record.action, _note(note), action)

        return self._add(screening_id, reviewed, Permission.REVIEW)

    def acknowledge(self, screening_id: str, *message_ids: str) -> Record:
        """The reviewer's messages have been read: those that are named, or else all."""

        def read(record: Record) -> Acknowledged | None:
            unread = tuple(m.id for m in record.unread if m.id in (message_ids or (m.id,)))
            return Acknowledged(unread) if unread else None

        return self._add(screening_id, read)

    def answer_referral(
        self,
        screening_id: str,
        answer: Arrival,
        note: str | None = None,
        *,
        diagnosis: Diagnosis | Literal[""] | None = None,
        treatment: str | None = None,
        course: NewCourse = None,
    ) -> Record:
        """Arrival closes the follow-up. Any other answer brings it back on the next day."""
        with self._session.writing(Permission.SCREEN) as db:
            record = ledger.find_record(db, screening_id)
            if record.action_taken not in REFERRING and not record.referral:
                raise InputError(say("This patient was not referred at this visit."))
            standing, before = edits.referral(record.additions), record.referral or Referral(answer)
            if note is None and answer is not before.answer:
                note = ""
            told = _given(note=note, diagnosis=diagnosis, treatment=treatment)
            fields = ("answer", *standing.to_store(told, before))
            fact = Referral(answer, fields=fields, replaces=standing.earlier(fields))
            changes = {name: told[name] for name in fields[1:]}
            self._append(db, record.id, structs.replace(fact, **changes))
            confirmed = diagnosis if self._session.account.may(Permission.REVIEW) else None
            self._edit_outcome(db, record, _given(diagnosis=confirmed or None, course=course))
            return ledger.find_record(db, record.id)

    def record_course(self, screening_id: str, course: NewCourse) -> Record:
        """Recovery, admission or death, which any role may report. It closes the follow-up."""
        return self._add_outcome(Permission.SCREEN, screening_id, _given(course=course))

    def confirm_outcome(
        self,
        screening_id: str,
        diagnosis: Diagnosis | None = None,
        course: NewCourse = None,
        note: str | None = None,
        icd10: str | None = None,
    ) -> Record:
        told = _given(diagnosis=diagnosis, course=course, note=note, icd10=icd10 and tidy(icd10))
        return self._add_outcome(Permission.REVIEW, screening_id, told)

    def close_follow_up(self, screening_id: str, reason: str = "") -> Record:
        """For a patient who will not be seen again."""

        def closed(record: Record) -> FollowUpClosed:
            if record.follow_up is FollowUp.REFERRAL and not record.referral:
                raise InputError(say("First record whether the patient arrived."))
            return FollowUpClosed(_note(reason))

        return self._add(screening_id, closed)

    def withdraw_consent(self, screening_id: str) -> Record:
        """Delete the recordings for good: here, in the backups and wherever bundles go."""
        record = self._add(screening_id, lambda _: ConsentWithdrawn())
        backups.scrub(self._session)
        return record

    def _add(
        self,
        screening_id: str,
        make: Callable[[Record], AboutScreening | None],
        permission: Permission = Permission.SCREEN,
    ) -> Record:
        with self._session.writing(permission) as db:
            record = ledger.find_record(db, screening_id)
            if fact := make(record):
                self._append(db, record.id, fact)
            return ledger.find_record(db, record.id)

    def _add_outcome(self, needs: Permission, screening_id: str, told: dict[str, Any]) -> Record:
        with self._session.writing(needs) as db:
            record = ledger.find_record(db, screening_id)
            self._edit_outcome(db, record, told)
            return ledger.find_record(db, record.id)

    def _edit_outcome(self, db: Database, record: Record, told: dict[str, Any]) -> None:
        standing, unknown = edits.outcome(record.additions), Outcome(Diagnosis.UNKNOWN)
        fields = standing.to_store(told, record.outcome or unknown)
        if fields or (told.get("diagnosis") and not record.outcome):
            changes = {name: told[name] for name in fields}
            earlier = standing.earlier(fields)
            fact = structs.replace(unknown, **changes, fields=fields, replaces=earlier)
            self._append(db, record.id, fact)

    def _append(self, db: Database, screening_id: str, fact: AboutScreening) -> Event:
        patient = ledger.filed_under(db, screening_id)
        return ledger.append(db, self._session, patient, fact, screening_id)


def _saved_from(db: Database, source: str) -> str | None:
    if value(db, "SELECT 1 FROM erased_sources WHERE source = ?", source):
        raise ErasedError
    found: str | None = value(db, "SELECT id FROM particulars WHERE source = ?", source)
    return found


def _given(**parts: str | None) -> dict[str, Any]:
    """The parts of a form that were given, as they are stored."""
    given = {name: part for name, part in parts.items() if part is not None}
    texts = {name: _note(given[name]) for name in ("note", "treatment") if name in given}
    taken_back = {name: None for name in ("course", "diagnosis") if given.get(name) == ""}
    return given | texts | taken_back


def _note(text: str) -> str:
    check_length(text, LONGEST_NOTE)
    return text.strip()
