"""What is counted for DHIS2, and what the site's server calls each count."""

import math
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, structs

from multisense import locations
from multisense.clinical.answers import Sex
from multisense.clinical.bands import Action, Band
from multisense.clinical.protocol import Protocol
from multisense.errors import InputError
from multisense.message import say
from multisense.records import medicines
from multisense.records.events import Arrival, Course, Diagnosis
from multisense.records.exports.protocols import protocols
from multisense.records.folder import new_file
from multisense.records.record import Record
from multisense.records.roles import Permission
from multisense.records.store import Store

_MAPPING = "dhis2.toml"
LARGEST_MAPPING = 1_000_000
_Scheme = Literal["UID", "CODE"]


class Count(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The screenings that meet every condition that is given."""

    data_element: Annotated[str, Meta(min_length=1)]
    category_option_combo: str = ""
    age_months: tuple[float, float] = (0, math.inf)
    sex: Sex | None = None
    bands: tuple[Band, ...] = tuple(Band)
    actions: tuple[Action, ...] = tuple(Action)
    """The action taken."""
    advice: tuple[Action, ...] = tuple(Action)
    signs: tuple[str, ...] = ()
    classes: tuple[str, ...] = ()
    advised: tuple[str, ...] = ()
    given: tuple[str, ...] = ()
    referral: Arrival | None = None
    diagnosis: Diagnosis | None = None
    course: Course | None = None
    follow_up: bool | None = None
    for_each: Literal["signs", "classes", "advised", "given"] | None = None
    """Makes one count for each that the protocols know, with its id for `{}` in `data_element`."""

    def __post_init__(self) -> None:
        if not self.data_element:
            raise ValueError("data_element is empty")
        if not 0 <= self.age_months[0] < self.age_months[1]:
            raise ValueError("age_months must go from a lower age to a higher one")
        if bool(self.for_each) != ("{}" in self.data_element):
            raise ValueError("for_each, and {} in data_element, go together")

    def includes(self, record: Record) -> bool:
        assessment, outcome = record.screening.assessment, record.outcome
        return (
            self.age_months[0] <= assessment.answers.age_months < self.age_months[1]
            and (not self.classes or any(each.id in self.classes for each in assessment.classes))
            and (not self.advised or not medicines.advised(record).isdisjoint(self.advised))
            and (
                not self.given
                or not {*record.given, *medicines.given(record)}.isdisjoint(self.given)
            )
            and self.sex in (None, record.sex)
            and record.band in self.bands
            and record.action_taken in self.actions
            and record.action in self.advice
            and self.referral in (None, record.referral and record.referral.answer)
            and self.diagnosis in (None, outcome and outcome.diagnosis)
            and self.course in (None, outcome and outcome.course)
            and self.follow_up in (None, record.original.follows is not None)
            and all(map(assessment.affirms, self.signs))
        )


class Mapping(Struct, frozen=True, forbid_unknown_fields=True):
    count: Annotated[tuple[Count, ...], Meta(min_length=1)]
    org_unit: str = ""
    data_set: str = ""
    data_element_id_scheme: _Scheme = "UID"
    org_unit_id_scheme: _Scheme = "UID"

    def counts(self, known: Sequence[Protocol]) -> list[Count]:
        """With `for_each` spelt out. A name that no protocol has raises an `InputError`."""
        return [each for _, each in self._spelt_out(known)]

    def changing(
        self, old: Count | None, new: Count | None, known: Sequence[Protocol]
    ) -> "Mapping":
        """With one of `counts` added, replaced or removed. Only its own `for_each` is spelt out."""
        if old is None:
            return structs.replace(self, count=(*self.count, *filter(None, [new])))
        pairs = list(self._spelt_out(known))
        origin = next((written for written, each in pairs if each == old), None)
        kept = (w if w != origin else new if each == old else each for w, each in pairs)
        return structs.replace(self, count=tuple(filter(None, dict.fromkeys(kept))))

    def _spelt_out(self, known: Sequence[Protocol]) -> Iterator[tuple[Count, Count]]:
        stocked = [medicine.id for each in known for medicine in each.medicines]
        names = {
            "signs": [sign for each in known for sign in each.signs],
            "classes": [entry.id for each in known for entry in each.classes],
            "advised": stocked,
            "given": stocked,
        }
        allowed = names | {"given": stocked + [s.id for each in known for s in each.first_aid]}
        seen = set()
        for count in self.count:
            for key, ids in allowed.items():
                if unknown := [name for name in getattr(count, key) if name not in ids]:
                    choices = ", ".join(dict.fromkeys(ids))
                    raise InputError(
                        f"In the mapping, {key} cannot have {unknown[0]!r}; use {choices}."
                    )
            for name in dict.fromkeys(names[count.for_each] if count.for_each else [""]):
                element = count.data_element.replace("{}", name.upper())
                if (cell := (element, count.category_option_combo)) in seen:
                    raise InputError(
                        say("{name} is given twice, and DHIS2 would keep only one.", name=element)
                    )
                seen.add(cell)
                only = {count.for_each: (name,)} if count.for_each else {}
                yield count, structs.replace(count, data_element=element, for_each=None, **only)


def editable_mapping() -> Path:
    """The site's own mapping. It starts as a copy of the shipped one."""
    path = locations.home() / _MAPPING
    if not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with new_file(path) as file:
            file.write((locations.ASSETS / _MAPPING).read_bytes())
    return path


def load_mapping(path: Path) -> Mapping:
    try:
        if path.stat().st_size > LARGEST_MAPPING:
            raise ValueError(f"it is over the limit of {LARGEST_MAPPING} bytes")
        return msgspec.toml.decode(path.read_text(encoding="utf-8-sig"), type=Mapping)
    except (OSError, ValueError, RecursionError, msgspec.DecodeError) as error:
        raise InputError(f"The mapping {path} cannot be used: {error}") from error


def save_mapping(store: Store, plan: Mapping) -> None:
    """Make it the site's own, under the shipped file's notes. A faulty one raises `InputError`."""
    with store.session.writing(Permission.EXPORT) as db:
        plan.counts(protocols(db))
        uids = [plan.data_set, *[plan.org_unit] * (plan.org_unit_id_scheme == "UID")]
        for uid in (
            uid for uid in uids if uid and not re.fullmatch("[A-Za-z][A-Za-z0-9]{10}", uid)
        ):
            raise InputError(say("{text} is not a UID, which has 11 letters and digits.", text=uid))
        body = msgspec.toml.encode(plan)
        try:
            msgspec.toml.decode(body, type=Mapping)
        except msgspec.DecodeError as error:
            raise InputError(f"The mapping cannot be used: {error}") from error
        notes = (locations.ASSETS / _MAPPING).read_bytes().partition(b"\norg_unit =")[0]
        with new_file(editable_mapping(), locations.home()) as file:
            file.write(notes + b"\n" + body)
        store.session.audit("changed_dhis2_mapping")
