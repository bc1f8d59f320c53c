"""A month's counts as a DHIS2 `dataValueSets` payload, by a mapping that the site edits."""

import calendar
import math
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, structs

from multisense import locations
from multisense.clinical.answers import Sex
from multisense.clinical.bands import Action, Band
from multisense.clinical.protocol import Protocol
from multisense.errors import InputError
from multisense.records import clock, search
from multisense.records.events import Arrival, Course, Diagnosis
from multisense.records.exports.destination import exporting
from multisense.records.exports.protocols import protocols
from multisense.records.folder import new_file
from multisense.records.record import Record
from multisense.records.search import Filter
from multisense.records.store import Store

_MAPPING = "dhis2.toml"
LARGEST_MAPPING = 1_000_000
_Scheme = Literal["UID", "CODE"]


class Count(Struct, frozen=True, forbid_unknown_fields=True):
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
        if not 0 <= self.age_months[0] < self.age_months[1]:
            raise ValueError("age_months must go from a lower age to a higher one")
        if bool(self.for_each) != ("{}" in self.data_element):
            raise ValueError("for_each, and {} in data_element, go together")

    def includes(self, record: Record) -> bool:
        assessment, outcome = record.screening.assessment, record.outcome
        return (
            self.age_months[0] <= assessment.answers.age_months < self.age_months[1]
            and (not self.classes or any(each.id in self.classes for each in assessment.classes))
            and (not self.advised or any(c.medicine in self.advised for c in assessment.treatment))
            and (not self.given or any(step in self.given for step in record.given))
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

    def counts(self, known: Sequence[Protocol]) -> Iterator[Count]:
        """With `for_each` spelt out. A name that no protocol has raises `ValueError`."""
        medicines = [medicine.id for each in known for medicine in each.medicines]
        names = {
            "signs": [sign for each in known for sign in each.signs],
            "classes": [entry.id for each in known for entry in each.classes],
            "advised": medicines,
            "given": medicines,
        }
        allowed = names | {"given": medicines + [s.id for each in known for s in each.first_aid]}
        seen = set()
        for count in self.count:
            for key, ids in allowed.items():
                if unknown := [name for name in getattr(count, key) if name not in ids]:
                    choices = ", ".join(dict.fromkeys(ids))
                    raise ValueError(f"{key} cannot have {unknown[0]!r}; use {choices}")
            for name in dict.fromkeys(names[count.for_each] if count.for_each else [""]):
                element = count.data_element.replace("{}", name.upper())
                if (cell := (element, count.category_option_combo)) in seen:
                    raise ValueError(f"{element} is given twice; DHIS2 would keep only one")
                seen.add(cell)
                only = {count.for_each: (name,)} if count.for_each else {}
                yield structs.replace(count, data_element=element, for_each=None, **only)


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


def export_dhis2(
    store: Store,
    path: Path,
    month: date,
    mapping: Path | None = None,
    *,
    org_unit: str = "",
    overwrite: bool = False,
) -> int:
    """`month` is any day of it. Returns the number of that month's screenings."""
    source = mapping or editable_mapping()
    plan = load_mapping(source)
    if not (org_unit := org_unit.strip() or plan.org_unit.strip()):
        raise InputError(f"Set org_unit in {source} to this facility's identifier in DHIS2.")
    today = store.clock.today()
    last_day = calendar.monthrange(month.year, month.month)[1]
    wanted = Filter(since=month.replace(day=1), until=month.replace(day=last_day))
    place = {"period": f"{month:%Y%m}", "orgUnit": org_unit}
    with exporting(store, path, "DHIS2", overwrite=overwrite) as (db, file):
        screenings = search.count(db, wanted)
        if month.replace(day=1) > today or (month < clock.EARLIEST and not screenings):
            when = "has not begun" if month > today else "is from before any record"
            raise InputError(
                f"The month {month:%Y-%m} {when}: today is {today}. "
                "Give it in the Gregorian calendar, not the Nepali or the Ethiopian."
            )
        try:
            counts = list(plan.counts(protocols(db)))
        except ValueError as error:
            raise InputError(f"The mapping {source} cannot be used: {error}.") from error
        # A patient dies once, however many of their visits say so.
        deaths = {each for (each,) in db.execute("SELECT id FROM screenings WHERE death")}
        totals = [0] * len(counts)
        for record in search.stream(db, wanted):
            for position, count in enumerate(counts):
                if count.course is not Course.DIED or record.id in deaths:
                    totals[position] += count.includes(record)
        # Zeros are sent too, so that a corrected report replaces an earlier figure.
        values = [
            _given(dataElement=c.data_element, categoryOptionCombo=c.category_option_combo)
            | place
            | {"value": str(total)}
            for c, total in zip(counts, totals, strict=True)
        ]
        payload = _given(
            dataSet=plan.data_set,
            completeDate=plan.data_set and today > month.replace(day=last_day) and str(today),
            dataElementIdScheme=plan.data_element_id_scheme,
            orgUnitIdScheme=plan.org_unit_id_scheme,
            **place,
            dataValues=values,
        )
        file.write(msgspec.json.format(msgspec.json.encode(payload)) + b"\n")
        return screenings


def _given(**fields: Any) -> dict[str, Any]:
    return {name: field for name, field in fields.items() if field}
