"""A visit as far as it has got, exactly as typed. The store keeps it as JSON."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta
from itertools import zip_longest
from typing import Any, Self

from msgspec import Struct, convert, field, structs

from multisense.clinical.answers import Answers
from multisense.clinical.assessment import Assessment, Policy
from multisense.clinical.protocol import REFERRED, Protocol, Question, Value
from multisense.clinical.signals import Signal
from multisense.errors import InputError
from multisense.message import Message, say
from multisense.pathways.sample import Sample
from multisense.records import drafts
from multisense.records.events import new_id
from multisense.records.patient import Patient, estimated_birth_date
from multisense.records.record import Record
from multisense.records.session import now
from multisense.screening import Visit, assess_visit
from multisense.tables.dates import DateOrder, read_date
from multisense.tables.values import read_number
from multisense.visit.age import UNITS, Age, age_from_birth, read_age, typed_age

DETAILS = ("name", "village", "clinic_number", "caregiver", "phone")
AGE_FIELDS = (*UNITS, "born")
AT_FIRST = "_at_first"
"""Ends the name of a question that keeps another's first reading, once there is a second."""


def today() -> date:
    return now().date()


class Draft(Struct, kw_only=True, omit_defaults=True):
    id: str = field(default_factory=new_id)
    started: date = field(default_factory=today)
    """The day of the visit: the age is that of this day, and the record bears it."""
    undated: bool = False
    """Begun while the clock was impossible. It takes the first day that can be believed."""
    patient_id: str | None = None
    shown: Patient | None = None
    """A returning patient's details as the visit found them."""
    follows: str | None = None
    corrects: str | None = None
    typed: dict[str, str] = {}
    """The `DETAILS` and the `AGE_FIELDS`."""
    known_age: Age = {}
    """From an earlier record. It stands until an age is typed; the fields show it rounded."""
    chosen: dict[str, bool | str] = {}
    """The answers given by button."""
    readings: dict[str, str] = {}
    second_readings: dict[str, str] = {}
    """Each takes the place of the first."""
    carried: dict[str, Value] = {}
    """What the last visit answers. The worker's own answer comes first."""
    rechecked: list[str] = []
    trial_started: datetime | None = None
    given: dict[str, datetime] = {}
    """When each step of first aid was done."""
    language: str = ""
    """The caregiver's."""
    consent: bool | None = None
    removed: list[str] = []
    """Pathways whose stored sample a correction takes out."""
    edits: dict[str, list[Sample]] = {}
    """The words and options of each recording or film. The store keeps the files apart."""
    step: str = "patient"

    @classmethod
    def stored(cls, saved: drafts.Draft) -> Self:
        draft = convert((saved.state or {}) | {"id": saved.id}, cls)
        for name in draft.typed.keys() - {*DETAILS, *AGE_FIELDS}:  # Format 1 kept readings here.
            draft.readings[name] = draft.typed.pop(name)
        return draft

    @classmethod
    def following(cls, record: Record) -> Self:
        draft = cls(follows=record.id)
        draft.link(record.patient_id, record.patient)
        return draft

    @classmethod
    def correcting(cls, record: Record) -> Self:
        before = record.screening.assessment
        draft = cls(corrects=record.id, consent=record.consent, rechecked=[*before.rechecked])
        draft.link(record.patient_id, record.patient)
        draft.known_age = {}  # The age is that of the day of the visit.
        for name, value in before.answers.items():
            if isinstance(value, bool | str):
                draft.chosen[name] = value
            elif name in ("age_months", "age_days"):
                draft.known_age[name] = value
            else:
                draft.readings[name] = f"{value:.10g}"
        draft.typed |= typed_age(draft.known_age) | {"born": ""}
        return draft

    @property
    def is_blank(self) -> bool:
        return not (any(self.typed.values()) or self.chosen)

    def link(self, patient_id: str | None, patient: Patient) -> None:
        """Take a returning patient's details or, with `None`, let go of them."""
        self.patient_id, self.language = patient_id, patient.language
        self.shown = patient if patient_id else None
        born = patient.birth_date
        self.known_age = {}
        with suppress(InputError):
            self.known_age = age_from_birth(born, self.started) if born else {}
        exact = born and not patient.birth_estimated
        self.typed |= {name: getattr(patient, name) for name in DETAILS}
        self.typed |= typed_age({} if exact else self.known_age)
        self.typed["born"] = str(born) if exact else ""
        self.choose("sex", patient.sex)

    def choose(self, name: str, value: bool | str | None) -> None:
        if value is None:
            self.chosen.pop(name, None)
        else:
            self.chosen[name] = value

    def birth_date(self, order: DateOrder | None) -> date | None:
        text = self.typed.get("born", "").strip()
        return read_date(say("The date of birth"), text, order) if text else None

    def age(self, order: DateOrder | None) -> Age:
        """Raises `InputError` if it is missing or impossible."""
        if self.known_age:
            return self.known_age
        born = self.birth_date(order)
        return age_from_birth(born, self.started) if born else read_age(self.typed)

    def numbers(self, protocol: Protocol) -> tuple[dict[str, float], dict[str, Message]]:
        """The readings that are possible, and what is wrong with each of the others."""
        numbers: dict[str, float] = {}
        faults = {}
        for name, text in (*self.readings.items(), *self.second_readings.items()):
            if text.strip() and name in protocol.numbers:
                try:
                    number = _number(protocol.question[name], text)
                    if name in numbers and name + AT_FIRST in protocol.numbers:
                        numbers[name + AT_FIRST] = numbers[name]
                    numbers[name] = number
                except InputError as error:
                    faults[name] = error.message
        if "diastolic" in numbers and numbers["diastolic"] >= numbers.get("systolic", 1000):
            del numbers["diastolic"]
            faults["diastolic"] = say("It must be below the systolic pressure.")
        return numbers, faults

    def assessment(self, policy: Policy, signals: Mapping[str, Signal]) -> Assessment | None:
        """The result so far, without impossible readings. `None` until the age is known."""
        numbers, faults = self.numbers(policy.protocol)
        try:
            given = {**self.age(policy.date_order), **self.carried, **self.chosen, **numbers}
            answers = Answers(**given).known_to(policy.protocol)
        except InputError:
            return None
        twice = (n for n, text in self.second_readings.items() if text.strip() and n not in faults)
        visit = Visit(answers=answers, rechecked=(*self.rechecked, *twice))
        return assess_visit(visit, policy, signals)

    def is_urgent(self, policy: Policy) -> bool:
        """Whether the answers so far mean referral, with or without an age."""
        result = self.assessment(policy, {})
        return (result.facts if result else policy.facts(self.chosen)).holds(REFERRED)

    def edited(self, pathway: str, parts: tuple[Sample, ...]) -> Sample:
        """The stored files of a pathway, with their latest words and options."""
        edits = zip_longest(parts, self.edits.get(pathway, [])[: len(parts)])
        return Sample.joined([structs.replace(e or part, data=part.data) for part, e in edits])

    def patient(self, answers: Answers, order: DateOrder | None) -> Patient:
        born = exact = self.birth_date(order)
        if self.known_age and self.shown:
            born = self.shown.birth_date
        elif not born and answers.age_days is not None:
            born = self.started - timedelta(days=int(answers.age_days))
        details: dict[str, Any] = {name: self.typed.get(name, "").strip() for name in DETAILS}
        return Patient(
            **details,
            birth_date=born or estimated_birth_date(answers.age_months, self.started),
            birth_estimated=exact is None,
            sex=answers.sex,
            language=self.language,
        )


def _number(question: Question, text: str) -> float:
    lowest, highest = question.range
    number = read_number(Message(question.label), text, question.unit, highest)
    if not lowest <= number <= highest:
        raise InputError(
            say(
                "Type a number from {lowest} to {highest}, or leave it empty.",
                lowest=round(lowest) if lowest % 1 == 0 else lowest,
                highest=round(highest) if highest % 1 == 0 else highest,
            )
        )
    return number
