"""Signs in to the store for a command, by the environment's account or by asking."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from multisense.errors import InputError
from multisense.records.errors import StoreError
from multisense.records.store import Store, existing_folder, sign_in
from multisense.tables.dates import read_date

USER = "MULTISENSE_USER"
PASSWORD = "MULTISENSE_PASSWORD"
RECOVERY_KEY = "MULTISENSE_RECOVERY_KEY"
TODAY = "MULTISENSE_TODAY"


def given_or_asked(variable: str, prompt: str, *, secret: bool = True, new: bool = False) -> str:
    """Prompts go to standard error, so that standard output holds only results."""
    if given := os.environ.get(variable):
        return given
    try:
        return str(click.prompt(prompt, hide_input=secret, confirmation_prompt=new, err=True))
    except click.Abort as error:
        raise InputError(f"{prompt}: none was given. Type it, or set {variable}.") from error


def account_name() -> str:
    return given_or_asked(USER, "Account name", secret=False)


@contextmanager
def signed_in() -> Iterator[Store]:
    """The unlocked store. When the block ends well, the daily backup is made if it is due."""
    existing_folder()
    with sign_in(account_name(), given_or_asked(PASSWORD, "Password")) as store:
        _ask_the_date(store)
        yield store
        try:
            store.backups.make_if_due()
        except (StoreError, OSError) as error:
            click.echo(f"Warning: the automatic backup failed. {error}", err=True)


def _ask_the_date(store: Store) -> None:
    """Without an answer the command goes on, and only what needs today's date is refused."""
    if not (doubt := store.clock.doubt()):
        return
    click.echo(f"Warning: {doubt.message}", err=True)
    if os.environ.get(TODAY) or sys.stdin.isatty():
        try:
            typed = given_or_asked(TODAY, "Today's date (YYYY-MM-DD)", secret=False)
            store.clock.confirm(read_date("Today's date", typed))
        except InputError as error:
            click.echo(error, err=True)
    else:
        click.echo(f"Set the clock, or give today's date in {TODAY} (YYYY-MM-DD).", err=True)
