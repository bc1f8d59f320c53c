"""A month's counts as a DHIS2 `dataValueSets` payload, by a mapping that the site edits."""

import calendar
import math
from datetime import date
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from multisense import locations
from multisense.clinical.answers import Sex
from multisense.clinical.bands import Action, Band
from multisense.clinical.protocol_file import built_in
from multisense.errors import InputError
from multisense.records import search
from multisense.records.events import Diagnosis
from multisense.records.exports.destination import exporting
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
    signs: tuple[str, ...] = ()
    diagnosis: Diagnosis | None = None
    follow_up: bool | None = None

    def __post_init__(self) -> None:
        known = built_in().signs
        if unknown := [sign for sign in self.signs if sign not in known]:
            raise ValueError(f"there is no sign {unknown[0]!r}; use {', '.join(known)}")
        if not 0 <= self.age_months[0] < self.age_months[1]:
            raise ValueError("age_months must go from a lower age to a higher one")

    def includes(self, record: Record) -> bool:
        answers = record.screening.assessment.answers
        return (
            self.age_months[0] <= answers.age_months < self.age_months[1]
            and self.sex in (None, record.sex)
            and record.band in self.bands
            and record.action in self.actions
            and all(map(record.screening.assessment.affirms, self.signs))
            and self.diagnosis in (None, record.outcome and record.outcome.diagnosis)
            and self.follow_up in (None, record.original.follows is not None)
        )


class Mapping(Struct, frozen=True, forbid_unknown_fields=True):
    count: Annotated[tuple[Count, ...], Meta(min_length=1)]
    org_unit: str = ""
    data_set: str = ""
    data_element_id_scheme: _Scheme = "UID"
    org_unit_id_scheme: _Scheme = "UID"

    def __post_init__(self) -> None:
        seen = set()
        for count in self.count:
            if (cell := (count.data_element, count.category_option_combo)) in seen:
                raise ValueError(f"{count.data_element} is given twice; DHIS2 would keep only one")
            seen.add(cell)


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
    last_day = calendar.monthrange(month.year, month.month)[1]
    wanted = Filter(since=month.replace(day=1), until=month.replace(day=last_day))
    place = {"period": f"{month:%Y%m}", "orgUnit": org_unit}
    totals = [0] * len(plan.count)
    with exporting(store, path, "DHIS2", overwrite=overwrite) as (db, file):
        for record in search.stream(db, wanted):
            totals = [n + c.includes(record) for n, c in zip(totals, plan.count, strict=True)]
        # Zeros are sent too, so that a corrected report replaces an earlier figure.
        values = [
            _given(dataElement=c.data_element, categoryOptionCombo=c.category_option_combo)
            | place
            | {"value": str(total)}
            for c, total in zip(plan.count, totals, strict=True)
        ]
        payload = _given(
            dataSet=plan.data_set,
            dataElementIdScheme=plan.data_element_id_scheme,
            orgUnitIdScheme=plan.org_unit_id_scheme,
            **place,
            dataValues=values,
        )
        file.write(msgspec.json.format(msgspec.json.encode(payload)) + b"\n")
        return search.count(db, wanted)


def _given(**fields: Any) -> dict[str, Any]:
    return {name: field for name, field in fields.items() if field}
