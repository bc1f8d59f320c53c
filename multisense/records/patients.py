"""Finds, edits, merges and erases patients."""

from datetime import date, datetime
from typing import Any

from msgspec import Struct, structs
from sqlite_utils import Database

from multisense.errors import InputError
from multisense.message import say
from multisense.records import (
    assembly,
    backups,
    clock,
    duplicates,
    edits,
    events,
    ledger,
    names,
    projection,
)
from multisense.records.edits import Conflict
from multisense.records.events import Details, Distinct, Erased, Merged, Screened, Unmerged
from multisense.records.patient import Patient
from multisense.records.record import Record
from multisense.records.roles import Permission
from multisense.records.search import PAGE, paging
from multisense.records.session import StoreSection

_COLUMNS = f"visits, last_day, {ledger.PERSON}"


class KnownPatient(Struct, frozen=True):
    id: str
    patient: Patient
    visits: int
    last_visit: date | None
    died: bool = False
    conflicts: tuple[Conflict, ...] = ()


class Merge(Struct, frozen=True):
    """A merge that can be undone."""

    duplicate_id: str
    duplicate: Patient
    author: str
    at: datetime


class Patients(StoreSection):
    """An id that was merged away still works, and means the merged patient."""

    def suggest(self, typed: str, limit: int = 8, *, dead_too: bool = False) -> list[KnownPatient]:
        """By name, clinic number or phone: the closest first, then the last to be changed."""
        with self._session.reading(Permission.SCREEN) as db:
            matching, parameters = names.matches(db, typed)
            dead = "SELECT number FROM patients WHERE died"
            living = "" if dead_too else f"WHERE patient NOT IN ({dead})"
            order = "ORDER BY cost, patient DESC"
            closest = f"SELECT * FROM ({matching}) {living} {order} {paging(0, limit)}"
            sql = f"SELECT {_COLUMNS} FROM ({closest}) JOIN patients ON number = patient {order}"
            found = [_known(row) for row in db.execute(sql, parameters)]
        self._session.audit_list("searched_patients")
        return found

    def get(self, patient_id: str) -> KnownPatient:
        with self._session.reading(Permission.SCREEN) as db:
            known = _get(db, patient_id)
        self._session.audit_view("viewed_patient", known.id)
        return known

    def visits(self, patient_id: str, *, voided_too: bool = False) -> list[Record]:
        """Oldest first."""
        with self._session.reading(Permission.SCREEN) as db:
            patient_id, patient = ledger.find_patient(db, patient_id)
            _, visits = assembly.person_and_visits(ledger.history(db, patient_id))
        self._session.audit_view("viewed_patient", patient_id)
        return [structs.replace(v, patient=patient) for v in visits if voided_too or not v.voided]

    def edit(self, patient_id: str, **details: Any) -> KnownPatient:
        """Change the given fields of `Patient`. Giving one that is in conflict settles it."""
        if "birth_date" in details:
            details.setdefault("birth_estimated", False)
        with self._session.writing(Permission.SCREEN) as db:
            if (born := details.get("birth_date")) and born > clock.today(db):
                raise InputError(say("The date of birth is in the future."))
            patient_id, _ = ledger.find_patient(db, patient_id)
            ledger.edit_details(db, self._session, patient_id, details)
            return _get(db, patient_id)

    def update(self, patient_id: str, patient: Patient) -> KnownPatient:
        """Like `edit`, with every field."""
        return self.edit(patient_id, **structs.asdict(patient))

    def in_conflict(self) -> list[KnownPatient]:
        """Those of whom two laptops have said different things."""
        with self._session.reading(Permission.SCREEN) as db:
            found = [_get(db, person.id) for person in ledger.in_conflict(db)]
        self._session.audit_list("listed_conflicts")
        return found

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
            merge = ledger.append(db, self._session, keep.id, Merged(duplicate.id))
            combined = _combined(keep.patient, duplicate.patient)
            # Only where both have a value: a gap is filled as it is, and stays open to edits.
            fields = tuple(
                name
                for name in edits.differing(keep.patient, duplicate.patient)
                if getattr(keep.patient, name) and getattr(duplicate.patient, name)
            )
            earlier = edits.details(ledger.history(db, keep.id)).earlier(fields)
            chosen = Patient(**edits.picked(combined, fields))
            fact = Details(chosen, merge.id, fields=fields, replaces=earlier)
            ledger.append(db, self._session, keep.id, fact)
            return _get(db, keep.id)

    def merges(self, patient_id: str) -> list[Merge]:
        """Oldest first."""
        with self._session.reading(Permission.SCREEN) as db:
            history = ledger.history(db, ledger.find_patient(db, patient_id)[0])
        found = []
        for event, fact in assembly.merges(history):
            own = edits.details([e for e in history if e.patient == fact.other])
            found.append(Merge(fact.other, Patient(**own.values), event.author, event.at))
        return found

    def unmerge(
        self, patient_id: str, duplicate_id: str | None = None
    ) -> tuple[KnownPatient, KnownPatient]:
        """Undo the merge of this duplicate, or else the last. Each gets their own details back.

        A visit that was made meanwhile stays with the patient who was kept, unless it follows up
        one of the duplicate's.
        """
        with self._session.writing(Permission.REVIEW) as db:
            merges = assembly.merges(ledger.history(db, ledger.find_patient(db, patient_id)[0]))
            pairs = [(e.patient, m.other) for e, m in merges if duplicate_id in (None, m.other)]
            if not pairs:
                raise InputError(say("There is no such merge to undo."))
            keep_id, duplicate_id = pairs[-1]
            for event, fact in merges:  # Two laptops may each have merged the pair.
                if {event.patient, fact.other} == {keep_id, duplicate_id}:
                    ledger.append(db, self._session, event.patient, Unmerged(event.id, fact.other))
            ledger.append(db, self._session, keep_id, Distinct(duplicate_id))
            return _get(db, keep_id), _get(db, duplicate_id)

    def keep_apart(self, patient_id: str, other_id: str) -> None:
        """These are two people: stop suggesting the pair."""
        with self._session.writing(Permission.REVIEW) as db:
            one, other = _two(db, patient_id, other_id)
            ledger.append(db, self._session, one.id, Distinct(other.id))

    def erase(self, patient_id: str) -> None:
        """Delete the patient for good: here, in the backups and wherever bundles go."""
        with self._session.writing(Permission.ADMINISTER) as db:
            patient_id, _ = ledger.find_patient(db, patient_id)
            visits = events.having(ledger.history(db, patient_id), Screened)
            sources = tuple(visit.source for _, visit in visits if visit.source)
            erased = Erased(tuple(event.id for event, _ in visits), sources)
            # Under each id, in case another laptop is undoing a merge.
            for alias in projection.aliases(db, patient_id):
                ledger.append(db, self._session, alias, erased)
        backups.scrub(self._session)


def _known(row: tuple[Any, ...]) -> KnownPatient:
    visits, day, *who = row
    person, last_visit = ledger.person(who), date.fromisoformat(day) if day else None
    return KnownPatient(
        person.id, person.patient, visits, last_visit, person.died, person.conflicts
    )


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
