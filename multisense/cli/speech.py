"""`multisense evaluate speech`."""

import json
from pathlib import Path

import click

from multisense.cli.progress import bar
from multisense.errors import InputError


@click.command()
@click.argument("manifest", type=click.Path(exists=True, path_type=Path))
@click.option("--language", "languages", multiple=True, help="Only this language. Repeatable.")
@click.option("--detect", is_flag=True, help="Do not tell the pathway which language is spoken.")
@click.option("--offer", is_flag=True, help="Measure speech-site, and offer it where it passes.")
@click.option("--json", "as_json", is_flag=True, help="One JSON line for each language.")
def evaluate(
    manifest: Path, languages: tuple[str, ...], detect: bool, offer: bool, as_json: bool
) -> None:
    """Word error by language.

    MANIFEST is a CSV file with the columns file, language and transcript, or a folder that holds
    one named manifest.csv.
    """
    from multisense.research.speech import transcription
    from multisense.site.markdown import markdown_table

    listed = transcription.read_manifest(
        manifest / "manifest.csv" if manifest.is_dir() else manifest
    )
    chosen = [r for r in listed if not languages or r.language in map(str.lower, languages)]
    if not chosen:
        raise InputError(f"{manifest} lists no recording to evaluate.")
    with bar("Transcribing") as progress:
        if offer:
            results = transcription.try_site_model(chosen, progress=progress)
        else:
            results = transcription.evaluate(chosen, detect=detect, progress=progress)
    if as_json:
        click.echo("\n".join(json.dumps(result._asdict()) for result in results))
        return
    rows = [
        (
            r.language,
            "yes" if r.offered else "no",
            r.recordings,
            r.refused,
            r.words,
            f"{r.word_error:.1%}",
        )
        for r in results
    ]
    header = ("Language", "Offered", "Recordings", "Refused", "Words", "Word error")
    click.echo(markdown_table(header, rows))
    if offer:
        click.echo(
            f"\nA language is offered at {transcription.MOST_WORD_ERROR:.0%} or less, on at least "
            f"{transcription.LEAST_RECORDINGS} different clips and "
            f"{transcription.LEAST_WORDS} words."
        )
