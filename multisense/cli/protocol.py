"""`multisense protocol`: check, print and try a site's protocol."""

from pathlib import Path

import click

from multisense.cli.main import LazyGroup
from multisense.clinical import protocol_file
from multisense.clinical.caution import less_cautious


@click.group(cls=LazyGroup, lazy={"chart": "chart:chart", "try": "protocol_trial:try_"})
def protocol() -> None:
    """Check, print and try a site's own protocol."""


@protocol.command()
@click.argument("file", type=click.Path(path_type=Path))
def check(file: Path) -> None:
    """Name the first fault in FILE, or where it is less cautious than the built-in protocol."""
    site = protocol_file.load(protocol_file.read(file))
    counts = (len(site.questions), len(site.rules), len(site.medicines))
    click.echo("{}: no fault. {} questions, {} rules, {} medicines.".format(site.version, *counts))
    if differences := less_cautious(site):
        click.echo("Less cautious than the built-in protocol, or another dose, for example:")
    else:
        click.echo("Nowhere was it found to be weaker than the built-in protocol.")
    for difference in differences:
        click.echo(f"  {difference.entry}: {difference.text}")
