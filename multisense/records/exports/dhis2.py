"""A month's counts as a DHIS2 `dataValueSets` payload, by the site's mapping."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, structs
from sqlite_utils import Database

from multisense.clinical.protocol import Protocol
from multisense.errors import InputError
from multisense.records import clock, search
from multisense.records.calendars import Month
from multisense.records.events import Course
from multisense.records.exports.destination import exporting
from multisense.records.exports.dhis2_mapping import Count, Mapping, editable_mapping, load_mapping
from multisense.records.exports.protocols import protocols
from multisense.records.roles import Permission
from multisense.records.search import Filter
from multisense.records.store import Store


class Value(Struct, frozen=True):
    count: Count
    records: Filter
    total: int


class Figures(Struct, frozen=True):
    plan: Mapping
    protocols: list[Protocol]
    values: list[Value]


def month_figures(store: Store, month: Month) -> Figures:
    """What an export by the site's own mapping would send."""
    with store.session.reading(Permission.EXPORT) as db:
        plan = load_mapping(editable_mapping())
        return Figures(plan, protocols(db), _values(db, month, plan))


def export_dhis2(
    store: Store,
    path: Path,
    month: Month,
    mapping: Path | None = None,
    *,
    org_unit: str = "",
    overwrite: bool = False,
) -> int:
    """Returns the number of the month's screenings."""
    source = mapping or editable_mapping()
    plan = load_mapping(source)
    if not (org_unit := org_unit.strip() or plan.org_unit.strip()):
        raise InputError(f"Set org_unit in {source} to this facility's identifier in DHIS2.")
    month = store.calendar.month(month.name, month.calendar)
    place = {"period": month.name.replace("-", ""), "orgUnit": org_unit}
    with exporting(store, path, "DHIS2", overwrite=overwrite) as (db, file):
        today = clock.today(db)
        # Zeros are sent too, so that a corrected report replaces an earlier figure.
        values = [
            _given(
                dataElement=v.count.data_element, categoryOptionCombo=v.count.category_option_combo
            )
            | place
            | {"value": str(v.total)}
            for v in _values(db, month, plan)
        ]
        payload = _given(
            dataSet=plan.data_set,
            completeDate=plan.data_set and today > month.last and str(today),
            dataElementIdScheme=plan.data_element_id_scheme,
            orgUnitIdScheme=plan.org_unit_id_scheme,
            **place,
            dataValues=values,
        )
        file.write(msgspec.json.format(msgspec.json.encode(payload)) + b"\n")
        return search.count(db, Filter(since=month.first, until=month.last))


def _values(db: Database, month: Month, plan: Mapping) -> list[Value]:
    wanted = Filter(since=month.first, until=month.last)
    found: dict[Count, list[str]] = {count: [] for count in plan.counts(protocols(db))}
    # A patient dies once, however many of their visits say so.
    source, parameters = search.selection(db, wanted, "death")
    deaths = {each for (each,) in db.execute(f"SELECT id {source}", parameters)}
    for record in search.stream(db, wanted):
        for count, ids in found.items():
            if (count.course is not Course.DIED or record.id in deaths) and count.includes(record):
                ids.append(record.id)
    return [
        Value(c, structs.replace(wanted, among=tuple(ids)), len(ids)) for c, ids in found.items()
    ]


def _given(**fields: Any) -> dict[str, Any]:
    return {name: field for name, field in fields.items() if field}
