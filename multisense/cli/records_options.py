"""Options and output that the `records` commands share."""

import functools
import re
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import Any

import click
import msgspec

from multisense.clinical.bands import Action, Band
from multisense.records.calendars import Calendar
from multisense.records.events import Diagnosis
from multisense.records.history import describe_conflict
from multisense.records.patients import KnownPatient
from multisense.records.record import Record, as_json
from multisense.records.search import Filter

Command = Callable[..., None]

PATH = click.Path(path_type=Path)
as_json_option = click.option("--json", "as_lines", is_flag=True, help="One JSON line for each.")
limit_option = click.option("--limit", type=click.IntRange(0, 10**9), default=50, show_default=True)
offset_option = click.option(
    "--offset", type=click.IntRange(0, 10**9), default=0, help="Skip some."
)
screening_argument = click.argument("screening_id", metavar="ID")
overwrite_option = click.option("--overwrite", is_flag=True, help="Replace a file that exists.")


class Day(click.DateTime):
    def __init__(self, form: str = "%Y-%m-%d") -> None:
        super().__init__([form])

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        parsed: datetime = super().convert(value, param, ctx)
        return parsed.date()


class OneOf(click.Choice[str]):
    """An enum's values in any letter case. click itself would offer its names."""

    def __init__(self, kind: type[StrEnum]) -> None:
        super().__init__([member.value for member in kind], case_sensitive=False)
        self._kind = kind

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return self._kind(super().convert(value, param, ctx))


month_option = click.option(
    "--month", metavar="YYYY-MM", required=True, help="In the site's calendar."
)
calendar_option = click.option("--calendar", type=OneOf(Calendar), help="In place of the site's.")

_FILTERS = {
    "text": click.option(
        "--name", "text", default="", help="A name, clinic number, phone or short code."
    ),
    "bands": click.option("--band", "bands", type=OneOf(Band), multiple=True),
    "actions": click.option(
        "--action", "actions", type=OneOf(Action), multiple=True, help="Taken."
    ),
    "village": click.option("--village"),
    "worker": click.option("--worker"),
    "since": click.option("--since", type=Day(), help="The first day."),
    "until": click.option("--until", type=Day(), help="The last day."),
    "reviewed": click.option("--reviewed/--unreviewed", default=None),
    "diagnosis": click.option("--diagnosis", type=OneOf(Diagnosis), help="As confirmed."),
    "voided": click.option("--voided", is_flag=True, help="Those entered in error instead."),
}


def filtered(command: Command) -> Command:
    """Adds the filter options, and passes them on as `wanted`."""

    @functools.wraps(command)
    def with_filter(**options: Any) -> None:
        wanted = Filter(**{name: options.pop(name) for name in _FILTERS})
        command(wanted=wanted, **options)

    decorated: Command = with_filter
    for option in reversed(_FILTERS.values()):
        decorated = option(decorated)
    return decorated


def echo_json(item: object) -> None:
    # These three are valid in JSON, but many readers take them for the end of a line.
    line = msgspec.json.encode(item).decode()
    click.echo(re.sub("[\x85\u2028\u2029]", lambda found: f"\\u{ord(found[0]):04x}", line))


def printable(text: object) -> str:
    """What people typed must not steer the terminal."""
    return "" if text is None else re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", str(text))


def echo_table(columns: dict[str, int], rows: Iterable[Sequence[object]]) -> None:
    """Row by row, under headings of the given widths."""

    def echo(row: Iterable[object]) -> None:
        cells = zip(row, columns.values(), strict=True)
        click.echo("  ".join(printable(cell).ljust(width) for cell, width in cells).rstrip())

    echo(columns)
    for row in rows:
        echo(row)


def echo_records(records: Iterable[Record], *, as_lines: bool) -> None:
    if as_lines:
        for record in records:
            echo_json(as_json(record))
        return
    columns = {"id": 32, "day": 10, "band": 8, "action": 19, "follow-up": 10, "name": 0}
    rows = ((r.id, r.at.date(), r.band, r.action_taken, r.due, marked_name(r)) for r in records)
    echo_table(columns, rows)


def echo_rest(shown: int, total: int) -> None:
    if shown < total:
        click.echo(f"{shown} of {total} shown. See more with --limit or --offset.", err=True)


def marked_name(record: Record) -> str:
    marks = ["(died)"] * record.died + ["(voided)"] * bool(record.voided)
    return " ".join([record.patient.name, *marks]).strip()


def echo_standing(record: Record) -> None:
    taken = f" (advice: {record.action})" if record.action_taken is not record.action else ""
    added = f"; additions: {len(record.additions)}" if record.additions else ""
    click.echo(f"{record.id}: {record.band}, {record.action_taken}{taken}{added}")


def echo_conflicts(known: KnownPatient) -> None:
    for conflict in known.conflicts:
        where = f"screening {conflict.screening}" if conflict.screening else f"patient {known.id}"
        click.echo(printable(f"{known.patient.name} ({where}): {describe_conflict(conflict)}"))
