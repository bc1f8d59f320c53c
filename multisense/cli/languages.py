"""`multisense languages`: the translations of the summary and the advice."""

from pathlib import Path

import click

from multisense.clinical.protocol_check import wording
from multisense.errors import InputError
from multisense.language import catalogue, site
from multisense.policy import site_policy


@click.group()
def languages() -> None:
    """List, correct and add translations of the summary and the advice."""


@languages.command("list")
def list_() -> None:
    """Show each language, how much of it is translated, and whether anyone reviewed it."""
    english = site.english(_own_wording())
    for code, name in catalogue.languages().items():
        if code == catalogue.ENGLISH:
            click.echo(f"{code:6}{name}")
            continue
        done = len(catalogue.translations(code).keys() & english)
        sources = ["model-translated"] if code in catalogue.SHIPPED else []
        sources += ["this site's file"] if code in catalogue.site_files() else []
        sources.append("reviewed" if catalogue.is_reviewed(code) else "unreviewed")
        click.echo(f"{code:6}{name}: {done} of {len(english)} messages; {', '.join(sources)}")


@languages.command()
@click.argument("code")
@click.option("--name", help="The language's own name for itself.")
@click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write here instead of into the data folder, where the file is in use at once.",
)
def template(code: str, name: str | None, output: Path | None) -> None:
    """Write a .po file in which to correct or add a language."""
    path = site.write_template(code, output, name, _own_wording())
    click.echo(f"Wrote {path}. Edit it, then run: multisense languages check")


@languages.command()
@click.argument("files", nargs=-1, type=click.Path(True, dir_okay=False, path_type=Path))
def check(files: tuple[Path, ...]) -> None:
    """Name the translations that would not be used. Without a file, checks the site's own."""
    files = files or tuple(sorted(catalogue.site_folder().glob("*.[pP][oO]")))
    if not files:
        click.echo(f"There is no .po file in {catalogue.site_folder()}.")
    if [path for path in files if not _report(path)]:
        raise SystemExit(1)


@languages.command()
@click.argument("code")
@click.argument("tico19", type=click.Path(True, file_okay=False, path_type=Path))
def terms(code: str, tico19: Path) -> None:
    """Compare a language's wording with the TICO-19 terminology lists in a folder."""
    from multisense.research.language.terminology import compare_terms

    found = compare_terms(catalogue.translations(code), tico19, code)
    if not found:
        raise InputError(f"{tico19 / 'terminology'} lists no term that {code} uses.")
    for term in found:
        agreeing = f"{term.messages - len(term.differing)} of {term.messages}"
        click.echo(f"{term.english} ({' / '.join(term.listed)}): {agreeing} messages")
        for text in term.differing:
            click.echo(f"  other wording in: {text}")


def _own_wording() -> list[str]:
    return list(wording(site_policy().protocol))


def _report(path: Path) -> bool:
    try:
        found = site.check(path, _own_wording())
    except InputError as error:
        click.echo(str(error))
        return False
    faults = [f'line {p.line}: "{p.english}" is not used: {p.reason}.' for p in found.problems]
    faults += [f'"{text}" is not a message of this version.' for text in found.unknown]
    if path.parent == catalogue.site_folder() and path not in catalogue.site_files().values():
        faults.append("The file is not used: name it by its language's code, such as ha.po.")
    click.echo(f"{path}: {found.translated} translated, {len(found.untranslated)} not.")
    for fault in faults:
        click.echo(f"  {fault}")
    return not faults
