"""`multisense models check` and `multisense models server`."""

import json
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import msgspec

from multisense.cli.progress import bar
from multisense.worker import Worker

if TYPE_CHECKING:
    from multisense.research.language.narrative import WriterScore


@click.command()
@click.argument("url", required=False)
@click.option("--model", help="The server's name for the model, if it offers several.")
@click.option("--forget", is_flag=True, help="Stop using the server.")
def server(url: str | None, model: str | None, forget: bool) -> None:
    """Write summaries with an OpenAI-compatible server on this computer.

    URL is like http://127.0.0.1:8080. Without it, shows the server in use.
    """
    from multisense.language.server import choose_server, chosen_server, forget_server

    if (forget and url) or (model and not url):
        raise click.UsageError("Give URL with --model, and no URL with --forget.")
    if forget:
        forget_server()
    chosen = choose_server(url, model) if url else chosen_server()
    click.echo(
        f"{chosen.model} at {chosen.url} writes summaries." if chosen else "No server is set."
    )


@click.command()
@click.option(
    "--cases",
    type=click.IntRange(0, 10_000),
    default=20,
    show_default=True,
    help="Invented visits to summarise; 0 checks only the translator.",
)
@click.option(
    "--test-file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="English sentences and their reference translations, as CSV or TSV.",
)
@click.option("--language", metavar="CODE", help="The language of the test file's references.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every text and fault.")
def check(cases: int, test_file: Path | None, language: str | None, as_json: bool) -> None:
    """Measure the installed language model and translator: fact check, chrF and speed."""
    if bool(test_file) != bool(language) or not (cases or test_file):
        raise click.UsageError("To check a translator, give both --test-file and --language.")
    result: dict[str, Any] = {}
    lines = []
    if test_file and language:
        from multisense.research.language.translation import score_translator

        with bar("Translating") as progress:
            scored = score_translator(test_file, language, progress=progress)
        result["translation"] = msgspec.to_builtins(scored)
        lines += [
            f"Translation to {language}: chrF {scored.chrf:.1f} on {scored.sentences} sentences",
            f"  passed its checks: {scored.passed} of {scored.sentences}",
            f"  time: {scored.seconds:.1f} s",
        ]
    if cases:
        writer = _score_writer(cases)
        result["narrative"] = {
            "cases": cases,
            "passed": len(writer.passed),
            "passed_as_written": len(writer.untouched),
            "median_seconds": writer.median_seconds,
            **msgspec.to_builtins(writer),
        }
        lines += [
            f"Narrative by {writer.writer}: {len(writer.passed)} of {cases} passed the fact check",
            f"  with no sentence redone: {len(writer.untouched)}",
            *(f"  {kind}: {count}" for kind, count in writer.failures.most_common()),
            f"  loading, as a visit starts: {writer.load_seconds:.1f} s",
        ]
        if writer.median_seconds is not None:
            lines.append(f"  writing one that passed: {writer.median_seconds:.1f} s (median)")
    click.echo(json.dumps(result) if as_json else "\n".join(lines))


def _score_writer(cases: int) -> "WriterScore":
    """In a worker, so that a model that crashes gives a message."""
    from multisense.research.language.narrative import score_writer

    with bar("Writing") as progress, closing(Worker()) as worker:
        return worker.submit(score_writer, cases, on_progress=progress).future.result()
