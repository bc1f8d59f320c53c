"""`multisense models`: the downloadable models."""

import json
from importlib.util import find_spec
from pathlib import Path

import click
from rich.console import Console
from rich.table import Table

from multisense import locations
from multisense.cli.main import LazyGroup
from multisense.cli.progress import bar
from multisense.errors import InputError
from multisense.extras import needs
from multisense.language import writer
from multisense.language.chat import NO_AVX2
from multisense.packs import catalogue, installed, integrity, inventory, transfer
from multisense.packs.catalogue import MB, Pack
from multisense.packs.inventory import State

_accept_terms = click.option(
    "--accept-terms", is_flag=True, help="Accept a model's terms of use without being asked."
)


@click.group(cls=LazyGroup, lazy={"check": "narrative:check", "server": "narrative:server"})
def models() -> None:
    """Install, carry and check the speech, summary and translation models."""


@models.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line for each model.")
def list_(as_json: bool) -> None:
    """Show each model's size, licence and state."""
    table = Table("Name", "Model", "Download", "On disk", "Licence", "State", box=None)
    table.columns[0].no_wrap = True
    for entry in inventory.entries():
        pack = entry.pack
        if as_json:
            fields = ("title", "repository", "licence", "download_mb", "installed_mb")
            row = {"name": entry.name, "state": entry.state, "path": entry.path}
            click.echo(json.dumps(row | {key: getattr(pack, key) for key in fields}, default=str))
        sizes = f"{pack.download_mb} MB", f"{pack.installed_mb} MB"
        table.add_row(entry.name, pack.title, *sizes, pack.licence, entry.state)
    if not as_json:
        console = Console()
        if not console.is_terminal:
            console.width = 140
        console.print(table)


@models.command()
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@_accept_terms
@click.option("--force", is_flag=True, help="Download a model even if it is installed and intact.")
@click.option("--from", "source", help="For speech-site: a Whisper model's repository or folder.")
def install(names: tuple[str, ...], accept_terms: bool, force: bool, source: str | None) -> None:
    """Download and install models. An interrupted download goes on where it stopped."""
    from multisense.packs import site_speech
    from multisense.packs.install import install as install_pack

    if source is not None:
        if names != (site_speech.NAME,):
            raise click.UsageError(f"--from goes with {site_speech.NAME} alone.")
        with bar(f"Installing {source}") as progress:
            folder = site_speech.install_from(source, progress=progress)
        click.echo(
            f"Installed {source} in {folder}. Next: multisense evaluate speech CLIPS --offer"
        )
        return
    for name, pack in {name: catalogue.pack(name) for name in names}.items():
        if not force and _is_intact(name):
            click.echo(f"{name} is already installed.")
            continue
        click.echo(
            f"{pack.title}, from {pack.repository}: {pack.download_mb} MB to download, "
            f"{pack.installed_mb} MB on disk. Licence: {pack.licence}."
        )
        if name == installed.SUMMARY and not writer.has_avx2():
            click.echo(f"Warning: {NO_AVX2}", err=True)
        if pack.kind == "marian" and not find_spec("ctranslate2"):
            click.echo(f"Warning: {needs('ctranslate2')}", err=True)
        accepted = _consent(pack, accept_terms)
        with bar(f"Installing {name}") as progress:
            folder = install_pack(name, accepted, progress=progress)
        click.echo(f"Installed {name} in {folder}.")


@models.command("import")
@click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(True, path_type=Path)
)
@_accept_terms
def import_(paths: tuple[Path, ...], accept_terms: bool) -> None:
    """Install pack files, or every pack in a folder. Needs no network."""
    failed = False
    for path in paths:
        files = transfer.find_packs(path) if path.is_dir() else [path]
        if not files:
            raise InputError(f"There is no {transfer.SUFFIX} file in {path}.")
        for file in files:
            failed |= not _import(file, accept_terms)
    if failed:
        raise SystemExit(1)


@models.command()
@click.argument("names", metavar="[NAME]...", nargs=-1)
@click.argument("destination", type=click.Path(path_type=Path))
def export(names: tuple[str, ...], destination: Path) -> None:
    """Write models to a folder, such as a USB stick. Without a name, all that are installed."""
    if not names and str(destination) in catalogue.packs():
        raise click.UsageError(f"Say where to write it: models export {destination} FOLDER")
    names = names or _usable()
    for name in names:
        inventory.location(name)
    if len(names) > 1 or not destination.suffix:
        destination.mkdir(exist_ok=True)
    for name in names:
        with bar(f"Exporting {name}") as progress:
            file = transfer.export_pack(name, destination, progress=progress)
        click.echo(f"Wrote {file}.")


@models.command()
@click.argument("names", metavar="[NAME]...", nargs=-1)
def verify(names: tuple[str, ...]) -> None:
    """Check models against their checksums. Without a name, all that are shipped or installed."""
    packs = (entry.name for entry in inventory.entries() if entry.path)
    failed = False
    for name in names or (*integrity.shipped_names(), *packs):
        try:
            click.echo(_verified(name))
        except InputError as error:
            click.echo(f"Error: {error}", err=True)
            failed = True
    if failed:
        raise SystemExit(1)


@models.command()
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
def remove(names: tuple[str, ...]) -> None:
    """Delete installed models. A GGUF of your own is forgotten, not deleted."""
    for name in names:
        before = inventory.entry(name)
        inventory.remove(name)
        own = before.state in (State.OWN_FILE, State.OWN_FILE_MISSING)
        click.echo(f"No longer using {before.path}." if own else f"Removed {name}.")


@models.command()
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
def accept(names: tuple[str, ...]) -> None:
    """Record the checksums of a model that you trained and copied over the shipped one."""
    for name in names:
        if name not in (known := integrity.shipped_names()):
            raise InputError(f"There is no shipped model {name}. There are: {', '.join(known)}.")
        folder = locations.SHIPPED_MODELS / name
        if not (changed := integrity.record_sums(folder)):
            raise InputError(f"Nothing has changed in {folder}. Copy your model's files there.")
        click.echo(f"Accepted {', '.join(changed)} in {folder}.")


@models.command()
@click.argument("gguf", type=click.Path(path_type=Path))
def use(gguf: Path) -> None:
    """Write the narrative with a GGUF file that you already have. It is not copied."""
    inventory.use_gguf(gguf)
    click.echo(f"The narrative will be written by {gguf}.")


def _import(file: Path, accept_terms: bool) -> bool:
    try:
        contents = transfer.describe(file)
        pack = catalogue.pack(contents.name)
        click.echo(f"{pack.title}: {contents.size // MB} MB. Licence: {pack.licence}.")
        accepted = _consent(pack, accept_terms)
        with bar(f"Importing {contents.name}") as progress:
            transfer.import_pack(file, accepted, progress=progress)
    except InputError as error:
        click.echo(f"Error: {error}", err=True)
        return False
    click.echo(f"Installed {contents.name}.")
    return True


def _verified(name: str) -> str:
    if name in integrity.shipped_names():
        integrity.verify_shipped(name)
        return f"{name} is intact."
    with bar(f"Verifying {name}") as progress:
        inventory.verify(name, progress=progress)
    own = inventory.entry(name).state is State.OWN_FILE
    return f"{name} is your own GGUF, with no checksum." if own else f"{name} is intact."


def _usable() -> tuple[str, ...]:
    names = tuple(entry.name for entry in inventory.entries() if entry.usable)
    if not names:
        raise InputError("No model is installed. Run: multisense models install speech")
    return names


def _is_intact(name: str) -> bool:
    try:
        inventory.verify(name)
    except InputError:
        return False
    return inventory.entry(name).state is State.INSTALLED


def _consent(pack: Pack, accepted: bool) -> bool:
    if not pack.terms:
        return True
    click.echo(pack.terms)
    try:
        accepted = accepted or click.confirm("Do you accept these terms?")
    except click.Abort:
        click.echo()
    if not accepted:
        raise InputError("The terms were not accepted. In a script, give --accept-terms.")
    return True
