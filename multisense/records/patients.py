"""Finds, edits, merges and erases patients."""

from datetime import date
from typing import Any

from msgspec import Struct, structs
from sqlite_utils import Database

from multisense.errors import InputError
from multisense.message import say
from multisense.records import backups, duplicates, events, ledger, names, projection, record
from multisense.records.events import Details, Distinct, Erased, Merged
from multisense.records.patient import Patient
from multisense.records.record import Record
from multisense.records.roles import Permission
from multisense.records.search import PAGE, paging
from multisense.records.session import StoreSection, now

_COLUMNS = "id, details, visits, last_day"


class KnownPatient(Struct, frozen=True):
    id: str
    patient: Patient
    visits: int
    last_visit: date | None


class Patients(StoreSection):
    """An id that was merged away still works, and means the merged patient."""

    def suggest(self, typed: str, limit: int = 8) -> list[KnownPatient]:
        """By name or clinic number: the closest first, then those whose record changed last."""
        with self._session.reading(Permission.SCREEN) as db:
            matching, parameters = names.matches(db, typed)
            sql = f"""SELECT {_COLUMNS}
                FROM (SELECT * FROM ({matching}) ORDER BY cost, patient DESC {paging(0, limit)})
                JOIN patients ON number = patient ORDER BY cost, patient DESC"""
            found = [_known(row) for row in db.execute(sql, parameters)]
        self._session.audit_list("searched_patients")
        return found

    def get(self, patient_id: str) -> KnownPatient:
        with self._session.reading(Permission.SCREEN) as db:
            known = _get(db, patient_id)
        self._session.audit_view("viewed_patient", known.id)
        return known

    def visits(self, patient_id: str) -> list[Record]:
        """Oldest first."""
        with self._session.reading(Permission.SCREEN) as db:
            patient_id, patient = ledger.find_patient(db, patient_id)
            history = events.of_patients(db, projection.aliases(db, patient_id))
        self._session.audit_view("viewed_patient", patient_id)
        return sorted(record.visits(history, patient_id, patient), key=lambda visit: visit.at)

    def update(self, patient_id: str, patient: Patient) -> KnownPatient:
        if patient.birth_date and patient.birth_date > now().date():
            raise InputError(say("The date of birth is in the future."))
        with self._session.writing(Permission.SCREEN) as db:
            patient_id, known = ledger.find_patient(db, patient_id)
            if patient != known:
                ledger.append(db, self._session, patient_id, Details(patient))
            return _get(db, patient_id)

    def duplicates(self, limit: int = PAGE) -> list[tuple[KnownPatient, KnownPatient]]:
        """Pairs that are likely to be one person, the likeliest first."""
        with self._session.reading(Permission.REVIEW) as db:
            pairs = [(_get(db, a), _get(db, b)) for a, b in duplicates.likely(db, limit)]
        self._session.audit_list("listed_duplicates")
        return pairs

    def merge(self, keep_id: str, duplicate_id: str) -> KnownPatient:
        """All the visits become `keep_id`'s. The duplicate's details fill its gaps."""
        with self._session.writing(Permission.REVIEW) as db:
            keep, duplicate = _two(db, keep_id, duplicate_id)
            ledger.append(db, self._session, keep.id, Merged(duplicate.id))
            details = _combined(keep.patient, duplicate.patient)
            ledger.append(db, self._session, keep.id, Details(details))
            return _get(db, keep.id)

    def keep_apart(self, patient_id: str, other_id: str) -> None:
        """These are two people: stop suggesting the pair."""
        with self._session.writing(Permission.REVIEW) as db:
            one, other = _two(db, patient_id, other_id)
            ledger.append(db, self._session, one.id, Distinct(other.id))

    def erase(self, patient_id: str) -> None:
        """Delete the patient for good: here, in the backups and wherever bundles go."""
        with self._session.writing(Permission.ADMINISTER) as db:
            ledger.append(db, self._session, ledger.find_patient(db, patient_id)[0], Erased())
        backups.scrub(self._session)


def _known(row: tuple[Any, ...]) -> KnownPatient:
    identifier, details, visits, day = row
    last_visit = date.fromisoformat(day) if day else None
    return KnownPatient(identifier, ledger.decode_patient(details), visits, last_visit)


def _get(db: Database, patient_id: str) -> KnownPatient:
    current, _ = ledger.find_patient(db, patient_id)
    return _known(db.execute(f"SELECT {_COLUMNS} FROM patients WHERE id = ?", [current]).fetchone())


def _two(db: Database, one_id: str, other_id: str) -> tuple[KnownPatient, KnownPatient]:
    one, other = _get(db, one_id), _get(db, other_id)
    if one.id == other.id:
        raise InputError("These two are the same patient already.")
    return one, other


def _combined(keep: Patient, other: Patient) -> Patient:
    fields = {name: kept or getattr(other, name) for name, kept in structs.asdict(keep).items()}
    born = max(keep, other, key=lambda p: (p.birth_date is not None, not p.birth_estimated))
    fields |= {"birth_date": born.birth_date, "birth_estimated": born.birth_estimated}
    return Patient(**fields)
