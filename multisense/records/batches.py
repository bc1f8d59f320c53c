"""Saves the visits of an answer file or a batch file. Saving a batch again adds nothing."""

import hashlib
import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from multisense.clinical.bands import Action
from multisense.intake.entries import Entry
from multisense.intake.fields import AGE_NAMES
from multisense.records import events, ledger, names
from multisense.records.errors import StoreError
from multisense.records.events import Arrival, Course, Diagnosis
from multisense.records.patient import Patient
from multisense.records.projection import UNSOURCED
from multisense.records.record import REFERRING, Record
from multisense.records.roles import Permission
from multisense.records.store import Store
from multisense.screening import Screening, Visit

_BYTES_COMPARED = 1_000_000
_LONGEST_ROW_S = 300


def row_sources(store: Store, entries: Iterable[Entry]) -> dict[int | None, str]:
    """Each row's `source`, by position: that of an earlier save where it is the same visit.

    A form's own id, or a name with a date, tells a visit anywhere. Other rows can be alike by
    chance, as next month's row 1 may be. So they count as saved only if the file also repeats
    most of what was saved with them, as one does that was mended or added to.
    """
    prints, distinctive, unsourced = {}, set(), _Unsourced(store)
    for entry in entries:
        prints[entry.position] = _fingerprint(entry)
        unsourced.look_for(entry)
        if entry.submission or (entry.visit_date and _is_named(entry)):
            distinctive.add(entry.position)
    this_file = _digest(list(prints.items()))
    # A source is the row's fingerprint, its file's, how many rows that file added, its position.
    earlier = {p: list(store.screenings.sources_starting(f"{p}/")) for p in set(prints.values())}
    repeated: dict[str, float] = defaultdict(float)
    for fingerprint, times in Counter(prints.values()).items():
        files = Counter(tuple(source.split("/")[1:3]) for source in earlier[fingerprint])
        for (file, added), saved in files.items():
            repeated[file] += min(times, saved) / int(added)
    sources = unsourced.repeated()
    for position, fingerprint in prints.items():
        for source in earlier[fingerprint]:
            file = source.split("/")[1]
            if position in distinctive or file == this_file or repeated[file] > 0.501:
                sources[position] = source
                earlier[fingerprint].remove(source)
                break
    adds = len(prints) - sum(source.split("/")[1] != this_file for source in sources.values())
    return {n: sources.get(n) or f"{p}/{this_file}/{adds}/{n}" for n, p in prints.items()}


class _Unsourced:
    """The rows that release 0.1.0 saved. A file is a run of saves in which no row's id recurs."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._saved: dict[str, list[tuple[int, str, str]]] = defaultdict(list)
        self._files: list[set[str]] = []
        self._found: dict[int, dict[int | None, str]] = defaultdict(dict)
        last = -math.inf
        for source in sorted(store.screenings.sources_starting(UNSOURCED)):
            _, time, screening, age, row = source.split("/", 4)
            if float(time) - last > _LONGEST_ROW_S or row in self._files[-1]:
                self._files.append(set())
            self._files[-1].add(row)
            self._saved[f"{age}/{row}"].append((len(self._files) - 1, screening, source))
            last = float(time)

    def look_for(self, entry: Entry) -> None:
        if entry.visit_date or ((entry.files or entry.transcript) and not entry.name):
            return  # That release read no dates, and answers alone cannot tell two films apart.
        for file, screening, source in self._saved[f"{entry.answers.age_months:g}/{entry.id}"]:
            with self._store.session.reading(Permission.SCREEN) as db:
                visit = ledger.find_record(db, screening)
                history = events.of_patients(db, [ledger.filed_under(db, screening)])
            called = {details.patient.name for details in events.facts(history, events.Details)}
            same = visit.original.screening.assessment.answers == entry.answers
            if same and (entry.name or "") in called:
                self._found[file][entry.position] = source

    def repeated(self) -> dict[int | None, str]:
        """By position, the sources of the files of which most rows were found."""
        most = (rows for n, rows in self._found.items() if len(rows) > len(self._files[n]) / 2)
        return {position: source for rows in most for position, source in rows.items()}


def save_entry(
    store: Store,
    entry: Entry,
    visit: Visit,
    screening: Screening,
    *,
    consent: bool | None = None,
    source: str | None = None,
    follows: str | None = None,
) -> tuple[Record, bool]:
    """The record, and whether it was there already. The outcome is for `save_outcome`."""
    repeated = bool(source and store.screenings.saved_from(source))
    details: dict[str, Any] = {
        n: entry.labels.get(n, "") for n in ("village", "clinic_number", "caregiver", "phone")
    }
    patient = Patient(name=entry.name or "", birth_date=entry.birth_date, **details)
    record = store.screenings.save(
        screening,
        {name: sample.parts() for name, sample in visit.samples.items()},
        patient=patient,
        patient_id=None if repeated else registered(store, entry),
        follows=follows,
        consent=consent,
        on=entry.visit_date,
        worker=entry.labels.get("worker"),
        row_id=entry.id,
        source=source,
    )
    if entry.submission and record.original.screening.assessment.answers != entry.answers:
        raise StoreError(
            f"This form was saved as {record.id} with other answers. "
            "Change them with `multisense records correct`."
        )
    return record, repeated


def save_outcome(store: Store, entry: Entry, record: Record) -> Record:
    """Adds what the row says and the record lacks. Only a death replaces a recorded course."""
    for medicine in entry.given:
        record = store.screenings.record_given(record.id, medicine)
    referred = entry.referred or entry.arrival
    if referred and not record.referral and record.action_taken not in REFERRING:
        record = store.screenings.disagree(record.id, "Referred, by the register", Action.REFER_NOW)
    admitted = entry.course == Course.ADMITTED and record.action_taken in REFERRING
    if (entry.arrival or admitted) and not record.referral:
        record = store.screenings.answer_referral(record.id, Arrival(entry.arrival or "arrived"))
    known = record.outcome
    undiagnosed = known is None or known.diagnosis is Diagnosis.UNKNOWN
    diagnosis = Diagnosis(entry.diagnosis) if entry.diagnosis and undiagnosed else None
    course = Course(entry.course) if entry.course else None
    if known and known.course and (course is known.course or course is not Course.DIED):
        course = None
    if course:  # First, because a health worker may record it, but not confirm a diagnosis.
        record = store.screenings.record_course(record.id, course)
    if diagnosis:
        record = store.screenings.confirm_outcome(record.id, diagnosis)
    return record


def registered(store: Store, entry: Entry) -> str | None:
    """The one known patient with the row's clinic number and name."""
    number, name = entry.labels.get("clinic_number"), entry.name
    if not (number and name):
        return None
    same = [
        known.id
        for known in store.patients.suggest(number, dead_too=True)
        if names.key(known.patient.clinic_number) == names.key(number)
        and names.key(known.patient.name) == names.key(name)
    ]
    return same[0] if len(same) == 1 else None


def _is_named(entry: Entry) -> bool:
    return bool(entry.name or entry.labels.get("clinic_number"))


def _fingerprint(entry: Entry) -> str:
    """Without what a register fills in later: the outcome, the phone, the village."""
    if entry.submission:
        return _digest(entry.submission)
    who = [entry.labels.get(name) for name in ("id", "name", "clinic_number")]
    # An age that was worked out from today's date differs tomorrow.
    answers = {n: v for n, v in entry.answers.items() if not (entry.birth_date and n in AGE_NAMES)}
    return _digest(
        who if any(who) else entry.position,
        (str(entry.visit_date), str(entry.birth_date), entry.transcript),
        sorted(answers.items()),
        sorted((pathway, _start_of(path)) for pathway, path in entry.files.items()),
    )


def _start_of(path: Path) -> str:
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return hashlib.sha256(file.read(_BYTES_COMPARED)).hexdigest()
    return ""


def _digest(*parts: object) -> str:
    return hashlib.blake2b(ascii(parts).encode(), digest_size=12).hexdigest()
