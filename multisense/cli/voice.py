"""`multisense train voice` and `multisense evaluate voice`."""

from collections import Counter
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import msgspec
from click.core import ParameterSource

from multisense.cli.audit import echo_grid, echo_lines, json_option, report_option
from multisense.cli.progress import bar

if TYPE_CHECKING:
    from multisense.pathways.voice.model import Model
    from multisense.records.store import Store
    from multisense.research.voice.corpus import Corpus
    from multisense.research.voice.results import Results

_OPTIONS = (
    click.argument("manifest", required=False, type=click.Path(exists=True, path_type=Path)),
    click.option(
        "--features",
        multiple=True,
        type=click.Choice(["librosa", "egemaps", "timing"]),
        help="May be repeated.  [default: all that are installed]",
    ),
    click.option(
        "--shortest",
        type=click.IntRange(1, 3600),
        default=40,
        metavar="SECONDS",
        help="Leave out shorter recordings.",
    ),
    click.option("--jobs", type=click.IntRange(1, 256), help="Processes.  [default: every core]"),
    click.option("--quick", is_flag=True, help="One small network instead of the sweep."),
    click.option("--ablation", is_flag=True, help="Also train on each stream, and without it."),
    click.option("--seed", type=click.IntRange(0, 2**31 - 1), default=42),
    json_option,
    report_option,
)


def _options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


@click.command(context_settings={"show_default": True})
@_options
def train(as_json: bool, report: Path | None, **options: Any) -> None:
    """Train this site's voice cascade, audit it, and keep it inactive.

    MANIFEST is a table with the columns file, patient, icd10 and age, then any confounders.
    Without it, the store's consented recordings and confirmed outcomes are used.
    """
    from multisense.cli.records_access import signed_in
    from multisense.research.voice import site
    from multisense.site.retraining import require_administrator

    with signed_in() as store:
        require_administrator(store)
        corpus, results, model = _study(store, **options)
        kept = site.keep(store, corpus, model, results.audit) if model and results.audit else None
    _show(results, as_json, report)
    if not (kept and kept.passed):
        raise click.ClickException("No weights were kept, as the audit was not passed.")
    click.echo(f"\nTo use it, run: multisense site activate {kept.name}", err=True)


@click.command(context_settings={"show_default": True})
@_options
@click.option(
    "--simulate",
    type=click.IntRange(500, 1_000_000),
    metavar="VISITS",
    help="Use a simulated cohort with planted effects.",
)
def evaluate(as_json: bool, report: Path | None, **options: Any) -> None:
    """Train and measure the voice cascade, and keep no model.

    MANIFEST is as for `multisense train voice`.
    """
    from multisense.cli.records_access import signed_in

    source = click.get_current_context().get_parameter_source
    about_audio = ("manifest", "features", "shortest", "jobs")
    if options["simulate"] and any(source(n) is ParameterSource.COMMANDLINE for n in about_audio):
        raise click.UsageError("--simulate takes no MANIFEST, --features, --shortest or --jobs.")
    with nullcontext() if options["manifest"] or options["simulate"] else signed_in() as store:
        results = _study(store, **options)[1]
    _show(results, as_json, report)


def _study(
    store: "Store | None",
    *,
    manifest: Path | None,
    features: tuple[str, ...],
    shortest: int,
    jobs: int | None,
    quick: bool,
    ablation: bool,
    seed: int,
    simulate: int | None = None,
) -> "tuple[Corpus, Results, Model | None]":
    from multisense.pathways.voice import streams
    from multisense.pathways.voice.patient import Recipe
    from multisense.research.voice import network, simulation, study
    from multisense.research.voice.extraction import extract
    from multisense.research.voice.manifest import read_manifest
    from multisense.research.voice.stored import read_store

    left_out: Counter[str] = Counter()
    if simulate:
        corpus, planted = simulation.simulate(simulate, seed)
    else:
        listed = (
            read_manifest(manifest) if manifest else read_store(store, left_out) if store else []
        )
        recipe = Recipe(tuple(sorted(set(features or streams.installed()))), shortest)
        with bar("Listening") as progress:
            corpus = extract(listed, recipe, left_out, jobs=jobs or -1, progress=progress)
        planted = {}
    with bar("Training") as progress:
        effort = network.QUICK if quick else network.FULL
        results, model = study.run(
            corpus, effort=effort, ablation=ablation, seed=seed, progress=progress
        )
    about = {"simulated": bool(simulate), "planted": planted, "left_out": dict(left_out)}
    return corpus, msgspec.structs.replace(results, **about), model


def _show(results: "Results", as_json: bool, report: Path | None) -> None:
    from multisense.research.voice.results import grids, page, sentences
    from multisense.site.audit.report import write_report

    if as_json:
        click.echo(msgspec.json.encode(results))
    else:
        echo_lines(sentences(results))
        for grid in grids(results).values():
            echo_grid(grid)
    if report:
        title = (
            "The voice cascade, on a simulated cohort" if results.simulated else "The voice cascade"
        )
        write_report(report, title, page(results))
        click.echo(f"\nWrote {report}", err=True)
