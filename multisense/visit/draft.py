"""A visit as far as it has got, exactly as typed. The store keeps it as JSON."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from itertools import zip_longest
from typing import Any, Self

from msgspec import Struct, convert, field, structs

from multisense.clinical.answers import Answers
from multisense.clinical.assessment import Assessment, Policy
from multisense.clinical.protocol_file import built_in
from multisense.clinical.signals import Signal
from multisense.errors import InputError
from multisense.intake.fields import parse_answers
from multisense.message import say
from multisense.pathways.sample import Sample
from multisense.records import drafts
from multisense.records.events import new_id
from multisense.records.patient import Patient, estimated_birth_date
from multisense.records.record import Record
from multisense.records.session import now
from multisense.screening import Visit, assess_visit

READINGS = built_in().numbers
DETAILS = ("name", "village", "clinic_number")


def today() -> date:
    return now().date()


class Draft(Struct, kw_only=True, omit_defaults=True):
    id: str = field(default_factory=new_id)
    started: date = field(default_factory=today)
    """The age is that of this day, as the answers are."""
    patient_id: str | None = None
    follows: str | None = None
    corrects: str | None = None
    typed: dict[str, str] = {}
    """The details, `years`, `months`, `born` and the readings."""
    chosen: dict[str, bool | str] = {}
    """The answers given by button."""
    language: str = ""
    """The caregiver's."""
    consent: bool | None = None
    rechecked: list[str] = []
    removed: list[str] = []
    """Pathways whose stored sample a correction takes out."""
    edits: dict[str, list[Sample]] = {}
    """The words and options of each recording or film. The store keeps the files apart."""
    step: str = "patient"

    @classmethod
    def stored(cls, saved: drafts.Draft) -> Self:
        return convert((saved.state or {}) | {"id": saved.id}, cls)

    @classmethod
    def following(cls, record: Record) -> Self:
        draft = cls(follows=record.id)
        draft.link(record.patient_id, record.patient)
        return draft

    @classmethod
    def correcting(cls, record: Record) -> Self:
        assessment = record.screening.assessment
        draft = cls(corrects=record.id, consent=record.consent, rechecked=[*assessment.rechecked])
        draft.link(record.patient_id, record.patient)
        draft.typed["born"] = ""  # The age is that of the day of the visit.
        draft.type_age(assessment.answers.age_months)
        for name, value in assessment.answers.items():
            if value is not None and name in READINGS:
                draft.typed[name] = f"{value:g}"
            elif value is not None and name != "age_months":
                draft.chosen[name] = value
        return draft

    @property
    def is_blank(self) -> bool:
        return not (any(self.typed.values()) or self.chosen)

    def link(self, patient_id: str | None, patient: Patient) -> None:
        """Take a returning patient's details or, with `None`, let go of them."""
        self.patient_id, self.language = patient_id, patient.language
        self.typed |= {name: getattr(patient, name) for name in DETAILS}
        exact = None if patient.birth_estimated else patient.birth_date
        self.typed["born"] = exact.isoformat() if exact else ""
        self.type_age(None if exact else patient.age_months(self.started))
        self.choose("sex", patient.sex)

    def choose(self, name: str, value: bool | str | None) -> None:
        if value is None:
            self.chosen.pop(name, None)
        else:
            self.chosen[name] = value

    def type_age(self, age_months: float | None) -> None:
        if age_months is None:
            self.typed |= {"years": "", "months": ""}
        else:
            years, months = divmod(age_months, 12) if age_months >= 24 else (0, age_months)
            self.typed |= {"years": f"{years:g}" if years else "", "months": f"{months:g}"}

    def birth_date(self) -> date | None:
        if not (text := self._text("born")):
            return None
        try:
            year, month, day = text.replace("/", "-").replace(".", "-").split("-")
            if len(year) == 4:
                return date(int(year), int(month), int(day))
        except ValueError:
            pass
        raise InputError(say("Write the date of birth as year-month-day, such as 2025-03-14."))

    def age_months(self) -> float:
        """From the date of birth, or else the years and the months added together."""
        if born := self.birth_date():
            age = Patient(birth_date=born).age_months(self.started)
        elif not self._text("months") and not self._text("years").strip("0"):
            raise InputError(say("Give the age. For a baby, give the months."))
        else:
            years, months = (self._number("age_months", key) for key in ("years", "months"))
            if "m" in self._text("years").casefold():  # "6 months", typed under the years.
                years = None
            if years and months and months >= 12:
                raise InputError(say("With the years given, the months must be under 12."))
            age = None if years is None or months is None else years * 12 + months
        if age is None or age > built_in().question["age_months"].range[1]:
            raise InputError(say("That age is not possible. Check it."))
        return age

    def bad_readings(self) -> list[str]:
        bad = [n for n in READINGS if self._text(n) and self._number(n, n) is None]
        high, low = (self._number(name, name) for name in ("systolic", "diastolic"))
        return [*bad, "diastolic"] if high and low and low >= high else bad

    def answers(self) -> Answers | None:
        """Without the readings that are not possible yet. `None` until the age is known."""
        bad = self.bad_readings()
        readings = {name: self._text(name) for name in READINGS if name not in bad}
        with suppress(InputError):
            return parse_answers({"age_months": self.age_months(), **self.chosen, **readings})
        return None

    def assessment(self, policy: Policy, signals: Mapping[str, Signal]) -> Assessment | None:
        """The result as things stand. `None` until the age is known."""
        if (answers := self.answers()) is None:
            return None
        return assess_visit(Visit(answers=answers, rechecked=(*self.rechecked,)), policy, signals)

    def edited(self, pathway: str, parts: tuple[Sample, ...]) -> Sample:
        """The stored files of a pathway, with their latest words and options."""
        edits = zip_longest(parts, self.edits.get(pathway, [])[: len(parts)])
        return Sample.joined([structs.replace(e or part, data=part.data) for part, e in edits])

    def patient(self, answers: Answers) -> Patient:
        born = self.birth_date()
        details: dict[str, Any] = {name: self._text(name) for name in DETAILS}
        return Patient(
            **details,
            birth_date=born or estimated_birth_date(answers.age_months, self.started),
            birth_estimated=born is None,
            sex=answers.sex,
            language=self.language,
        )

    def _text(self, key: str) -> str:
        return self.typed.get(key, "").strip()

    def _number(self, name: str, key: str) -> float | None:
        """What was typed under `key`, read as the answer `name`; `None` if it cannot be."""
        try:
            answers = parse_answers({"age_months": 0, name: self._text(key) or 0})
        except InputError:
            return None
        value: float | None = getattr(answers, name)
        return value
