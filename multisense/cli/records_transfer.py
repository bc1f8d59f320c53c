"""The `records` commands that move records: bundles, exports, backups and restoring."""

from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

import click

from multisense.cli.progress import bar
from multisense.cli.records_access import (
    PASSWORD,
    RECOVERY_KEY,
    account_name,
    given_or_asked,
    signed_in,
)
from multisense.cli.records_options import (
    PATH,
    Day,
    calendar_option,
    echo_conflicts,
    echo_table,
    filtered,
    month_option,
    overwrite_option,
    printable,
)
from multisense.records.backups import DamagedCopyError, automatic_backups
from multisense.records.bundle import export_bundle, import_bundle
from multisense.records.calendars import Calendar
from multisense.records.exports.dhis2 import export_dhis2
from multisense.records.exports.fhir import export_fhir, further_parts
from multisense.records.exports.line_list import export_line_list
from multisense.records.exports.media_files import export_media
from multisense.records.exports.research import export_research
from multisense.records.restore import restore
from multisense.records.restore_rights import OtherStoreError
from multisense.records.search import Filter

PASSPHRASE = "MULTISENSE_PASSPHRASE"

file_argument = click.argument("file", type=PATH)
folder_argument = click.argument("folder", type=PATH)


@click.group()
def export() -> None:
    """Write records to a file. Only a bundle is encrypted."""


@export.command()
@file_argument
@click.option("--worker", help="Only the patients whom this worker has screened.")
@click.option("--since", type=Day(), help="Only the patients with anything new here since.")
@overwrite_option
def bundle(file: Path, worker: str | None, since: date | None, overwrite: bool) -> None:
    """An encrypted bundle for another laptop."""
    with signed_in() as store:
        secret = given_or_asked(PASSPHRASE, "Passphrase of the bundle", new=True)
        with bar("Exporting") as progress:
            count = export_bundle(
                store,
                file,
                secret,
                worker=worker,
                since=since,
                overwrite=overwrite,
                progress=progress,
            )
        _echo_written(count, file)


@export.command("line-list")
@file_argument
@filtered
@overwrite_option
def line_list(file: Path, wanted: Filter, overwrite: bool) -> None:
    """One row for each screening, as .csv or .xlsx."""
    with signed_in() as store, bar("Exporting") as progress:
        count = export_line_list(store, file, wanted, overwrite=overwrite, progress=progress)
    _echo_written(count, file)


@export.command()
@file_argument
@filtered
@click.option("--clinic", default="", metavar="URI", help="The system of the clinic numbers.")
@overwrite_option
def fhir(file: Path, wanted: Filter, clinic: str, overwrite: bool) -> None:
    """FHIR R4 bundles of at most 500 entries, as JSON."""
    with signed_in() as store, bar("Exporting") as progress:
        count = export_fhir(
            store, file, wanted, overwrite=overwrite, clinic=clinic, progress=progress
        )
    _echo_written(count, file)
    for part in further_parts(file):
        click.echo(f"Send {part} too.")


@export.command()
@file_argument
@month_option
@calendar_option
@click.option("--mapping", type=PATH, help="[default: dhis2.toml in the data folder]")
@click.option("--org-unit", default="", help="In place of the mapping's.")
@overwrite_option
def dhis2(
    file: Path,
    month: str,
    calendar: Calendar | None,
    mapping: Path | None,
    org_unit: str,
    overwrite: bool,
) -> None:
    """A month's counts as DHIS2 dataValueSets, as JSON."""
    with signed_in() as store:
        period = store.calendar.month(month, calendar)
        count = export_dhis2(store, file, period, mapping, org_unit=org_unit, overwrite=overwrite)
        _echo_written(count, file)


@export.command()
@folder_argument
@filtered
def research(folder: Path, wanted: Filter) -> None:
    """A new, de-identified folder: SQLite, and media that `multisense train` reads."""
    with signed_in() as store, bar("Exporting") as progress:
        released = export_research(store, folder, wanted, progress=progress)
    _echo_written(released.screenings, folder)
    click.echo(
        f"Films: {released.films}. Coughs: {released.coughs}. Unreadable: {released.unreadable}."
    )
    if released.films:
        click.echo("Look through the films for writing that names a patient before you share them.")


@export.command()
@click.argument("screening_id", metavar="ID")
@folder_argument
def media(screening_id: str, folder: Path) -> None:
    """One screening's film and recordings, without their tags, into a new folder."""
    with signed_in() as store:
        names = export_media(store, screening_id, folder)
        click.echo("\n".join(str(folder / name) for name in names) or "No media could be exported.")


@click.command("import")
@file_argument
@click.option("--trust", is_flag=True, help="Where laptops sync: also its reviews and erasures.")
def import_(file: Path, trust: bool) -> None:
    """Take in a bundle from another laptop."""
    with signed_in() as store:
        secret = given_or_asked(PASSPHRASE, "Passphrase of the bundle")
        with bar("Importing") as progress:
            new = import_bundle(store, file, secret, trust=trust, progress=progress)
        click.echo(
            f"New screenings: {new.screenings}. Other additions: {new.additions}. "
            f"Erasures: {new.erasures}. Here already: {new.known}."
        )
        if new.left_out:
            click.echo(
                f"Left out, because a bundle does not prove who made it: {new.left_out} reviews, "
                "merges, erasures or entries in a laptop's name. An administrator can add --trust."
            )
        if new.conflicts:
            click.echo(f"Patients with a conflict between the laptops: {len(new.conflicts)}.")
        for known in new.conflicts:
            echo_conflicts(known)


@click.command()
@folder_argument
def backup(folder: Path) -> None:
    """Make a backup inside FOLDER, such as a USB stick."""
    with signed_in() as store:
        click.echo(store.backups.save_to(folder))


@click.command()
def backups() -> None:
    """List the automatic backups, newest first."""
    rows = ((f"{b.at.astimezone():%Y-%m-%d %H:%M}", b.folder) for b in automatic_backups())
    echo_table({"made": 16, "folder": 0}, rows)


@click.command("restore")
@click.argument("source", metavar="BACKUP", type=PATH)
@click.option("--replace", is_flag=True, help="Restore over the store that is here.")
@click.option("--recovery-key", is_flag=True, help="Use the recovery key, not an account.")
def restore_(source: Path, replace: bool, recovery_key: bool) -> None:
    """Make a backup this laptop's store, or add it to the store that is here."""
    key = given_or_asked(RECOVERY_KEY, "Recovery key") if recovery_key else None
    attempt = partial(restore, source, recovery_key=key, replace=replace)
    try:
        restored = attempt() if key else None
    except OtherStoreError as error:
        click.echo(error, err=True)
        restored = None
    restored = restored or attempt(
        name=account_name(), password=given_or_asked(PASSWORD, "Password")
    )
    click.echo("Restored, except:" if restored.lost else "Restored.")
    for loss in restored.lost:
        click.echo(f"  Lost: {printable(loss.message)}")
    if restored.set_aside:
        click.echo(
            "Today's accounts and passwords are kept. The earlier database is "
            f"in {restored.set_aside}. Delete it once you have checked the records."
        )


@click.command()
@click.option("--mend", is_flag=True, help="First replace damaged backups and media, if possible.")
def check(mend: bool) -> None:
    """Read and authenticate the store, its media and its automatic backups."""
    with signed_in() as store:
        if mend:
            with suppress(DamagedCopyError):  # The check names each fault.
                store.backups.make_if_due(at_once=True)
        store.backups.check()
        click.echo("The store is sound. So are its media and its backups.")


COMMANDS = [export, import_, backup, backups, restore_, check]


def _echo_written(screenings: int, path: Path) -> None:
    click.echo(f"Wrote {path}. Screenings: {screenings}.")
