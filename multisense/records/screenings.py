"""Saves screenings, adds to them and opens them. A saved screening never changes."""

from msgspec import structs
from sqlite_utils import Database

from multisense.clinical.answers import Answers
from multisense.clinical.bands import Action
from multisense.clinical.icd10 import tidy
from multisense.errors import InputError
from multisense.message import say
from multisense.pathways.sample import Sample
from multisense.records import backups, ledger, media
from multisense.records.events import (
    AboutScreening,
    ConsentWithdrawn,
    Correction,
    Course,
    Details,
    Diagnosis,
    Disagreement,
    Event,
    FollowUpClosed,
    Narrative,
    Outcome,
    Review,
    Screened,
    new_id,
)
from multisense.records.patient import Patient, check_length, estimated_birth_date
from multisense.records.record import Record
from multisense.records.roles import Permission
from multisense.records.session import StoreSection, now
from multisense.report.summary import Summary
from multisense.screening import Screening

LONGEST_NOTE = 10_000
_STATED_IN_YEARS_FROM = 24


class Screenings(StoreSection):
    """Each change returns the record as it then stands, and is on the disk by then."""

    def save(
        self,
        screening: Screening,
        samples: media.Samples | None = None,
        *,
        patient: Patient | None = None,
        patient_id: str | None = None,
        consent: bool | None = None,
        follows: str | None = None,
        row_id: str | None = None,
        draft_id: str | None = None,
    ) -> Record:
        """Without `patient_id` or `follows`, this registers a new patient.

        With one of them, `patient` replaces the details that were known. Recordings are kept only
        if `consent` is true; a film always is. The draft goes in the same transaction.
        """
        with self._session.writing(Permission.SCREEN) as db:
            if follows:
                earlier = ledger.find_record(db, follows).patient_id
                if patient_id and ledger.find_patient(db, patient_id)[0] != earlier:
                    raise InputError("A follow-up must be a visit of the same patient.")
                patient_id = earlier
            patient_id, known = ledger.find_patient(db, patient_id) if patient_id else (None, None)
            patient_id = patient_id or new_id()
            details = _completed(patient or known or Patient(), screening.assessment.answers, known)
            if details != known:
                ledger.append(db, self._session, patient_id, Details(details))
            fact = Screened(screening, consent, details.birth_estimated, follows, row_id)
            event = ledger.append(db, self._session, patient_id, fact)
            media.keep(db, event, samples or {}, consent=consent)
            db.execute("DELETE FROM drafts WHERE id = ?", (draft_id,))
            return ledger.find_record(db, event.id)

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
            if (patient := _corrected(before, screening.assessment.answers)) != before.patient:
                ledger.append(db, self._session, before.patient_id, Details(patient))
            seen = tuple(e.id for e in before.additions if isinstance(e.fact, Correction))
            event = self._append(db, screening_id, Correction(screening, _note(reason), seen))
            record = ledger.find_record(db, screening_id)
            media.keep(db, event, samples or {}, consent=record.consent)
            db.execute("DELETE FROM drafts WHERE id = ?", (draft_id,))
            return record

    def add_narrative(self, screening_id: str, summary: Summary, *, version: str) -> Record:
        """`version` is the `Record.version` that the narrative was written from."""
        return self._add(Permission.SCREEN, screening_id, Narrative(summary, version))

    def disagree(self, screening_id: str, reason: str, action: Action | None = None) -> Record:
        """The worker's own judgement. The advice stays as it was."""
        if not reason.strip():
            raise InputError(say("Say why you disagree."))
        return self._add(Permission.SCREEN, screening_id, Disagreement(_note(reason), action))

    def close_follow_up(self, screening_id: str, reason: str = "") -> Record:
        """For a patient who will not be seen again."""
        return self._add(Permission.SCREEN, screening_id, FollowUpClosed(_note(reason)))

    def withdraw_consent(self, screening_id: str) -> Record:
        """Delete the recordings for good: here, in the backups and wherever bundles go."""
        record = self._add(Permission.SCREEN, screening_id, ConsentWithdrawn())
        backups.scrub(self._session)
        return record

    def review(self, screening_id: str, *, agrees: bool, note: str = "") -> Record:
        with self._session.writing(Permission.REVIEW) as db:
            seen = ledger.find_record(db, screening_id)
            self._append(db, screening_id, Review(agrees, seen.band, seen.action, _note(note)))
            return ledger.find_record(db, screening_id)

    def confirm_outcome(
        self,
        screening_id: str,
        diagnosis: Diagnosis,
        course: Course | None = None,
        note: str = "",
        icd10: str = "",
    ) -> Record:
        outcome = Outcome(diagnosis, course, _note(note), tidy(icd10))
        return self._add(Permission.REVIEW, screening_id, outcome)

    def _add(self, permission: Permission, screening_id: str, fact: AboutScreening) -> Record:
        with self._session.writing(permission) as db:
            self._append(db, screening_id, fact)
            return ledger.find_record(db, screening_id)

    def _append(self, db: Database, screening_id: str, fact: AboutScreening) -> Event:
        patient = ledger.filed_under(db, screening_id)
        return ledger.append(db, self._session, patient, fact, screening_id)


def _completed(patient: Patient, answers: Answers, known: Patient | None) -> Patient:
    """What the details leave open about age and sex comes from before, or from the answers."""
    known = known or Patient()
    patient = structs.replace(patient, sex=patient.sex or answers.sex or known.sex)
    if patient.birth_date:
        return patient
    return structs.replace(
        patient,
        birth_date=known.birth_date or estimated_birth_date(answers.age_months, now().date()),
        birth_estimated=known.birth_estimated or not known.birth_date,
    )


def _corrected(before: Record, answers: Answers) -> Patient:
    """The next visit starts from the patient's details, and must not repeat the mistake."""
    patient, earlier = before.patient, before.screening.assessment.answers
    if answers.sex and answers.sex != earlier.sex:
        patient = structs.replace(patient, sex=answers.sex)
    age, day = answers.age_months, before.at.date()
    exact = None if patient.birth_estimated else patient.age_months(day)
    step = 12 if age >= _STATED_IN_YEARS_FROM and age % 12 == 0 else 1
    if abs(age - earlier.age_months) < 1e-6 or (exact is not None and exact // step == age // step):
        return patient
    return structs.replace(patient, birth_date=estimated_birth_date(age, day), birth_estimated=True)


def _note(text: str) -> str:
    check_length(text, LONGEST_NOTE)
    return text.strip()
