"""`multisense records patients ...`"""

from collections.abc import Iterable
from typing import Any, get_args

import click

from multisense.cli.records_access import signed_in
from multisense.cli.records_options import (
    Day,
    as_json_option,
    echo_json,
    echo_records,
    echo_table,
    limit_option,
    printable,
)
from multisense.clinical.answers import Sex
from multisense.records.patients import KnownPatient

patient_argument = click.argument("patient_id", metavar="PATIENT")


@click.group()
def patients() -> None:
    """Find, edit, merge and erase patients."""


COMMANDS = [patients]


@patients.command()
@click.argument("text")
@limit_option
@as_json_option
def search(text: str, limit: int, as_lines: bool) -> None:
    """Find patients by name, clinic number or phone. Accents, spaces and a typo are forgiven."""
    with signed_in() as store:
        _echo_patients(store.patients.suggest(text, limit, dead_too=True), as_lines=as_lines)


@patients.command()
@patient_argument
@as_json_option
def visits(patient_id: str, as_lines: bool) -> None:
    """One patient's screenings, oldest first."""
    with signed_in() as store:
        echo_records(store.patients.visits(patient_id), as_lines=as_lines)


@patients.command()
@patient_argument
@click.option("--name")
@click.option("--birth-date", type=Day())
@click.option("--sex", type=click.Choice(get_args(Sex), case_sensitive=False))
@click.option("--village")
@click.option("--clinic-number")
@click.option("--caregiver")
@click.option("--phone")
@click.option("--language", help="The code of the caregiver's language.")
def edit(patient_id: str, **details: Any) -> None:
    """Change the details that are given."""
    changes = {name: new for name, new in details.items() if new is not None}
    with signed_in() as store:
        _echo_patients([store.patients.edit(patient_id, **changes)])


@patients.command()
@limit_option
@as_json_option
def duplicates(limit: int, as_lines: bool) -> None:
    """Pairs that are likely to be one person."""
    with signed_in() as store:
        pairs = store.patients.duplicates(limit)
    for pair in pairs:
        if as_lines:
            echo_json(pair)
        else:
            _echo_patients(pair)
            click.echo()
    if not pairs:
        click.echo("No likely duplicates.", err=True)


@patients.command()
@click.argument("keep")
@click.argument("duplicate")
def merge(keep: str, duplicate: str) -> None:
    """Make DUPLICATE's visits those of KEEP."""
    with signed_in() as store:
        _echo_patients([store.patients.merge(keep, duplicate)])


@patients.command()
@patient_argument
@click.argument("duplicate", required=False)
def unmerge(patient_id: str, duplicate: str | None) -> None:
    """Undo the merge of DUPLICATE into PATIENT, or else PATIENT's last merge."""
    with signed_in() as store:
        _echo_patients(store.patients.unmerge(patient_id, duplicate))


@patients.command("keep-apart")
@patient_argument
@click.argument("other")
def keep_apart(patient_id: str, other: str) -> None:
    """Stop suggesting two different people as duplicates."""
    with signed_in() as store:
        store.patients.keep_apart(patient_id, other)


@patients.command()
@patient_argument
@click.option("--yes", is_flag=True, help="Do not ask.")
def erase(patient_id: str, yes: bool) -> None:
    """Delete a patient and all their screenings for good."""
    with signed_in() as store:
        known = store.patients.get(patient_id)
        whom = f"{printable(known.patient.name) or known.id} (visits: {known.visits})"
        if not yes:
            click.confirm(f"Erase {whom} for good?", abort=True, err=True)
        store.patients.erase(patient_id)
        click.echo("Erased. Each other laptop erases the patient on importing a bundle from here.")


def _echo_patients(found: Iterable[KnownPatient], *, as_lines: bool = False) -> None:
    if as_lines:
        for known in found:
            echo_json(known)
        return
    columns = {"patient": 32, "name": 24, "born": 11, "village": 16, "number": 10, "visits": 0}
    echo_table(columns, map(_row, found))


def _row(known: KnownPatient) -> tuple[object, ...]:
    patient = known.patient
    born = f"{'~' if patient.birth_estimated else ''}{patient.birth_date or ''}"
    name = f"{patient.name} (died)" if known.died else patient.name
    return known.id, name, born, patient.village, patient.clinic_number, known.visits
