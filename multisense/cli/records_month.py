"""The `records` commands for supervision: the monthly report, flags, villages and the calendar."""

from pathlib import Path

import click

from multisense.cli.records_access import signed_in
from multisense.cli.records_options import (
    PATH,
    OneOf,
    as_json_option,
    calendar_option,
    echo_json,
    echo_table,
    month_option,
    overwrite_option,
    printable,
)
from multisense.language.catalogue import ENGLISH
from multisense.records.calendars import Calendar
from multisense.records.folder import check_destination
from multisense.records.letterhead import Paper
from multisense.records.roles import Permission


@click.command()
@click.argument("file", metavar="[FILE.pdf]", type=PATH, required=False)
@month_option
@calendar_option
@click.option("--json", "as_line", is_flag=True, help="Print every figure as one line of JSON.")
@click.option("--language", default=ENGLISH, help="Of the PDF.")
@overwrite_option
def report(
    file: Path | None,
    month: str,
    calendar: Calendar | None,
    as_line: bool,
    language: str,
    overwrite: bool,
) -> None:
    """A month's figures, and with FILE.pdf the report to sign."""
    from multisense.clinic.monthly_report import as_json, monthly_report
    from multisense.clinic.supervision import INDICATORS

    with signed_in() as store:
        made = monthly_report(store, store.calendar.month(month, calendar))
        if file:
            from multisense.gui.monthly_sheet import monthly_sheet
            from multisense.gui.paper import start_without_display, write_pdf

            check_destination(file, store.session.folder, overwrite=overwrite)
            store.session.audit_export(Permission.EXPORT, "monthly report")
            start_without_display()
            write_pdf(monthly_sheet(made, language.lower()), file, Paper.A4)
    if as_line:
        echo_json(as_json(made))
        return
    total, before = made.figures.total, made.month_before
    rows = ((each.label, each.text(total), each.text(before)) for each in INDICATORS)
    echo_table({"": 24, made.month.name: 22, made.month.plus(-1).name: 0}, rows)
    for flag in made.flags:
        click.echo(printable(flag.text))


@click.command()
@as_json_option
def flags(as_lines: bool) -> None:
    """Implausible breath counts, and villages above their usual level of pneumonia."""
    from multisense.clinic.supervision import present_flags

    with signed_in() as store:
        found = present_flags(store)
    for flag in found:
        if as_lines:
            echo_json({"kind": flag.kind, "name": flag.name, "text": str(flag.text)})
        else:
            click.echo(printable(flag.text))
    if not (found or as_lines):
        click.echo("Nothing stands out.")


@click.command("calendar")
@click.argument("calendar", type=OneOf(Calendar), required=False)
def show_calendar(calendar: Calendar | None) -> None:
    """Show the calendar of the site's months, after changing it if one is named."""
    with signed_in() as store:
        if calendar:
            store.calendar.use(calendar)
        month = store.calendar.this_month()
    click.echo(f"{month.calendar}: this is {month.name}, {month.first} to {month.last}.")


@click.group(invoke_without_command=True)
@as_json_option
@click.pass_context
def villages(context: click.Context, as_lines: bool) -> None:
    """List the villages, or tidy the list."""
    if context.invoked_subcommand:
        return
    with signed_in() as store:
        found = store.villages.all()
    if as_lines:
        for village in found:
            echo_json(village)
        return
    rows = ((v.name, v.patients, v.alike, ", ".join(v.spellings)) for v in found)
    echo_table({"village": 24, "patients": 8, "the same as?": 24, "also typed": 0}, rows)


@villages.command()
@click.argument("name")
@click.argument("others", metavar="[OTHER]...", nargs=-1)
def tidy(name: str, others: tuple[str, ...]) -> None:
    """Add the village NAME, and rename or merge each OTHER into it."""
    with signed_in() as store:
        done = store.villages.tidy(name, others)
    click.echo(f"Done. To take it back: multisense records villages undo {done.id}")


@villages.command()
@click.argument("tidying_id", metavar="[ID]", required=False)
def undo(tidying_id: str | None) -> None:
    """Take a tidying back. Without ID, list them."""
    with signed_in() as store:
        if tidying_id:
            store.villages.undo(tidying_id)
        rows = [(t.id, t.day, t.name, ", ".join(t.others)) for t in store.villages.tidyings()]
    echo_table({"id": 8, "day": 10, "village": 24, "in place of": 0}, rows)


COMMANDS = [report, flags, show_calendar, villages]
