"""`multisense protocol chart`."""

from pathlib import Path

import click

from multisense.cli.records_options import PATH, overwrite_option
from multisense.cli.sheets import paper_option
from multisense.clinical import protocol_file
from multisense.language.catalogue import ENGLISH
from multisense.policy import site_policy
from multisense.records.folder import check_destination, store_folder
from multisense.records.letterhead import Paper
from multisense.report.chart import chart as protocol_chart


@click.command()
@click.argument("files", metavar="[FILE.toml] OUT.pdf", nargs=-1, required=True, type=PATH)
@click.option("--language", default=ENGLISH, metavar="CODE")
@paper_option
@overwrite_option
def chart(files: tuple[Path, ...], language: str, paper: Paper | None, overwrite: bool) -> None:
    """Write a protocol as a chart with its sources. Without FILE, the one in force."""
    from multisense.gui.paper import start_without_display, write_pdf

    *source, out = files
    if len(source) > 1 or out.suffix.lower() != ".pdf":
        raise click.UsageError("Give at most one protocol file, and then the name of a .pdf file.")
    check_destination(out, store_folder(), overwrite=overwrite)
    text = protocol_file.read(source[0]) if source else site_policy().protocol_file
    printout = protocol_chart(text, language.lower())
    start_without_display()
    write_pdf(printout, out, paper or Paper.A4)
