"""`multisense clinic`: enrol field laptops, and sync with them by USB stick."""

import os
from collections.abc import Iterable
from pathlib import Path

import click

from multisense.cli.progress import bar
from multisense.cli.records_access import USER, given_or_asked, signed_in
from multisense.cli.records_admin import echo_recovery_key
from multisense.cli.records_options import PATH, as_json_option, echo_json, echo_table, printable
from multisense.clinic.sync import enrolment, exchange, joining, laptops
from multisense.clinic.sync.admission import Verdict
from multisense.clinic.sync.outcome import Synced
from multisense.records import key_change
from multisense.records.folder import store_exists
from multisense.records.recovery_sheet import recovery_sheet

PASSPHRASE = "MULTISENSE_PASSPHRASE"

laptop_argument = click.argument("laptop")
folder_argument = click.argument("folder", type=PATH)
villages_option = click.option(
    "--village", "villages", multiple=True, help="It also gets the patients who live there."
)


@click.group()
def clinic() -> None:
    """Enrol field laptops, and sync with them by USB stick."""


@clinic.command()
@laptop_argument
@folder_argument
@click.option("--worker", "workers", metavar="ACCOUNT", multiple=True, required=True)
@villages_option
@click.option("--packs/--no-packs", default=True, help="Send the installed model packs.")
def enrol(
    laptop: str, folder: Path, workers: tuple[str, ...], villages: tuple[str, ...], packs: bool
) -> None:
    """At the clinic: prepare a stick from which LAPTOP can join."""
    with signed_in() as store:
        secret = given_or_asked(PASSPHRASE, "One-time passphrase", new=True)
        with bar("Preparing the stick") as progress:
            synced = enrolment.enrol(
                store, laptop, folder, secret, workers, villages, packs=packs, progress=progress
            )
        _echo_synced(synced)
        click.echo("On the laptop, run `multisense clinic join FOLDER`, or open the app.")


@clinic.command()
@folder_argument
@click.option("--laptop", default="", help="If several on the stick have this passphrase.")
def join(folder: Path, laptop: str) -> None:
    """On the new laptop. If it has a store, an administrator signs in and it keeps its records."""
    name = laptop or os.environ.get(USER, "")
    if store_exists():
        with signed_in() as store:
            secret = given_or_asked(PASSPHRASE, "One-time passphrase")
            with bar("Joining") as progress:
                joined = joining.join_with_records(store, folder, secret, name, progress=progress)
    else:
        secret = given_or_asked(PASSPHRASE, "One-time passphrase")
        with bar("Joining") as progress:
            joined = joining.join(folder, secret, name, progress=progress)
    _echo(joined.in_words(), joined.synced.warnings)


@clinic.command()
@folder_argument
@click.option("--from-retired", metavar="LAPTOP", help="Also read what it left on this stick.")
def sync(folder: Path, from_retired: str | None) -> None:
    """Read what the stick has for this computer, and write what is new."""
    with signed_in() as store:
        with bar("Syncing") as progress:
            synced = exchange.sync(store, folder, from_retired=from_retired, progress=progress)
        _echo_synced(synced)


@clinic.command("laptops")
@as_json_option
def list_laptops(as_lines: bool) -> None:
    """Each laptop, its last sync, its clock and what it holds."""
    with signed_in() as store:
        found = laptops.laptops(store)
    if as_lines:
        for laptop in found:
            echo_json(laptop)
        return
    columns = {"name": 16, "state": 8, "last sync": 16, "clock": 16, "screenings": 10, "workers": 0}
    rows = (
        (
            *(each.name, each.state, each.last_sync and f"{each.last_sync:%Y-%m-%d %H:%M}"),
            *(each.clock, each.screenings, ", ".join(each.workers)),
        )
        for each in found
    )
    echo_table(columns, rows)
    for laptop in found:
        _echo(f"{laptop.name}, {held.verdict}: {held.message}" for held in laptop.withheld)


@clinic.command()
@laptop_argument
@click.option("--worker", "workers", metavar="ACCOUNT", multiple=True)
@villages_option
@click.option("--packs/--no-packs", default=None, help="Send the installed model packs.")
def assign(
    laptop: str, workers: tuple[str, ...], villages: tuple[str, ...], packs: bool | None
) -> None:
    """Replace a laptop's workers or its villages. `--village ""` leaves it none."""
    with signed_in() as store:
        enrolment.assign(store, laptop, workers or None, villages or None, packs=packs)
        click.echo("This takes effect when a stick has gone from here to the laptop.")


@clinic.command()
@laptop_argument
def retire(laptop: str) -> None:
    """For a laptop that is lost or stolen: send it nothing more, and read nothing from it."""
    with signed_in() as store:
        workers = enrolment.retire(store, laptop)
        _echo([f"{laptop} is retired. Give its workers new passwords: {', '.join(workers)}."])


@clinic.command()
@laptop_argument
@click.option("--yes", is_flag=True, help="Do not ask.")
def accept(laptop: str, yes: bool) -> None:
    """Vouch for the reviews and other entries that a laptop had before it joined."""
    with signed_in() as store:
        held = laptops.laptop_named(store, laptop).withheld
        waiting = [each.message for each in held if each.verdict is Verdict.WAITING]
        _echo(waiting or ["Nothing is waiting."])
        if waiting and (yes or click.confirm("Accept them?", abort=True, err=True)):
            enrolment.accept(store, laptop)
            click.echo("They come when a stick has been to the laptop and back.")


@clinic.command("change-key")
def change_key() -> None:
    """Encrypt the store under a new key. Each laptop changes its own at its next sync."""
    with signed_in() as store:
        without_password = key_change.change_key(store.session)
        echo_recovery_key(recovery_sheet(store))
        click.echo("\nMake a new backup. Keep the old sheet until every laptop has synced.")
        if without_password:
            _echo([f"These need a new password: {', '.join(without_password)}."])


def _echo_synced(synced: Synced) -> None:
    _echo(synced.in_words(), synced.warnings)


def _echo(lines: Iterable[object], warnings: Iterable[object] = ()) -> None:
    for line in lines:
        click.echo(printable(line))
    for warning in warnings:
        click.echo(f"Warning: {printable(warning)}", err=True)
