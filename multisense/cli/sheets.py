"""The `records` commands for the printed sheets."""

from pathlib import Path

import click
from msgspec import structs

from multisense.cli.records_access import signed_in
from multisense.cli.records_options import PATH, OneOf, overwrite_option, printable
from multisense.language.catalogue import ENGLISH
from multisense.records.folder import check_destination
from multisense.records.letterhead import Paper, letterhead, set_letterhead
from multisense.records.sheets import Sheet, printout

paper_option = click.option("--paper", type=OneOf(Paper))


@click.command("sheet")
@click.argument("screening_id", metavar="ID")
@click.argument("sheet", type=OneOf(Sheet))
@click.argument("file", metavar="FILE.pdf", type=PATH)
@click.option("--language", help="By default the caregiver's for their sheet, else English.")
@paper_option
@overwrite_option
def write_sheet(
    screening_id: str,
    sheet: Sheet,
    file: Path,
    language: str | None,
    paper: Paper | None,
    overwrite: bool,
) -> None:
    """Write a screening's caregiver's sheet or referral note as a PDF."""
    from multisense.gui.paper import date_writer, start_without_display, write_pdf

    with signed_in() as store:
        check_destination(file, store.session.folder, overwrite=overwrite)
        record = store.screenings.open(screening_id)
        usual = record.patient.language if sheet is Sheet.CAREGIVER else ""
        code = (language or usual or ENGLISH).lower()
        start_without_display()
        page = printout(store, record, sheet, code, date_writer(code))
        write_pdf(page, file, paper or letterhead(store).paper)
        store.screenings.note_printed(record.id)


@click.command("letterhead")
@click.option("--clinic", help="The name of this clinic.")
@click.option("--destination", help="The hospital that patients are usually referred to.")
@paper_option
def show_letterhead(**given: str | None) -> None:
    """Show what the sheets say of the site, after changing what the options name."""
    with signed_in() as store:
        if changes := {name: new for name, new in given.items() if new is not None}:
            set_letterhead(store, structs.replace(letterhead(store), **changes))
        for name, text in structs.asdict(letterhead(store)).items():
            click.echo(f"{name}: {printable(text)}")


COMMANDS = [write_sheet, show_letterhead]
