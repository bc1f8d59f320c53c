"""`multisense train xray`, `xray-locator` and `xray-probe`, and `multisense evaluate xray`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from multisense.research.xray.recipe import Recipe

if TYPE_CHECKING:
    from multisense.pathways.xray.model import AgeGroup, Settings
    from multisense.research.xray.loop import Report

_DEFAULT = Recipe()
_DATA = click.Path(exists=True, path_type=Path)
_FOLDER = click.Path(file_okay=False, path_type=Path)
_SHOWN = {"show_default": True}

_unaged = click.option(
    "--unaged",
    type=click.Choice(["children", "adults"]),
    default="children",
    help="The age group of films that have no age.",
)
_data = click.argument("data", nargs=-1, required=True, type=_DATA)
_out = click.option(
    "--out", type=_FOLDER, default="runs/xray", help="For the model and checkpoints."
)
_backbone = click.option(
    "--backbone", default=_DEFAULT.backbone, help="Hub name, safetensors file or random."
)
_teacher = click.option(
    "--teacher", default=_DEFAULT.teacher, help="Hub name or folder of a DINOv2."
)
_seed = click.option("--seed", type=click.IntRange(0, 2**31), default=_DEFAULT.seed)


@click.command(context_settings=_SHOWN)
@_data
@_out
@click.option("--not-chests", type=_DATA, help="Wrong images, to train a new input check on.")
@click.option("--other-chests", type=_DATA, help="Another hospital's films, to set its limit on.")
@_unaged
@click.option(
    "--epochs",
    type=click.IntRange(1),
    default=_DEFAULT.epochs,
    help="Of the children's reader; the adults' gets a quarter.",
)
@click.option(
    "--teacher-epochs",
    type=click.IntRange(0),
    default=_DEFAULT.teacher_epochs,
    help="0 trains without distillation.",
)
@click.option("--check-epochs", type=click.IntRange(1), default=_DEFAULT.check_epochs)
@click.option("--batch-size", type=click.IntRange(2), default=_DEFAULT.batch_size)
@click.option(
    "--adversarial",
    type=click.FloatRange(0, 10),
    default=_DEFAULT.adversarial,
    help="The strength of gradient reversal; 0 turns it off.",
)
@_backbone
@_teacher
@_seed
def train(
    data: tuple[Path, ...],
    out: Path,
    not_chests: Path | None,
    other_chests: Path | None,
    unaged: "AgeGroup",
    **choices: Any,
) -> None:
    """Train the X-ray model. Run the same command again to resume.

    DATA is a folder with a manifest.csv, a folder in Kaggle's layout, or a MedMNIST .npz.
    """
    from multisense.research.xray.films import read_films

    films = [film for path in data for film in read_films(path, unaged)]
    wrong = read_films(not_chests, labelled=False) if not_chests else []
    others = read_films(other_chests, labelled=False) if other_chests else []

    from multisense.research.xray import pipeline

    with _progress() as report:
        settings = pipeline.train(
            films, out, Recipe(**choices), report, not_chests=wrong, other_chests=others
        )
    _tell(settings, out)


@click.command(context_settings=_SHOWN)
@_data
@_out
@click.option("--outlines", type=_DATA, required=True, help="Lung masks, laid out as the films.")
@click.option("--not-chests", type=_DATA, required=True, help="Images with no chest in them.")
@_unaged
@click.option("--epochs", "locator_epochs", type=click.IntRange(1), default=_DEFAULT.locator_epochs)
@_backbone
@_teacher
@_seed
def train_locator(
    data: tuple[Path, ...],
    out: Path,
    outlines: Path,
    not_chests: Path,
    unaged: "AgeGroup",
    **choices: Any,
) -> None:
    """Train the network that finds the chest in a picture."""
    from multisense.research.xray import locator
    from multisense.research.xray.films import read_films

    films = [film for path in data for film in read_films(path, unaged)]
    wrong = read_films(not_chests, labelled=False)
    with _progress() as report:
        written = locator.train(films, outlines, wrong, out, Recipe(**choices), report)
    click.echo(f"Wrote {written}")


@click.command(context_settings=_SHOWN)
@_data
@_out
@_unaged
@_teacher
@_seed
def train_probe(data: tuple[Path, ...], out: Path, unaged: "AgeGroup", **choices: Any) -> None:
    """Fit a DINOv2 probe beside the X-ray readers, and calibrate them together.

    The networks that --out lacks are the shipped ones.
    """
    from multisense.research.xray import probe
    from multisense.research.xray.films import read_films

    films = [film for path in data for film in read_films(path, unaged)]
    with _progress() as report:
        settings = probe.train(films, out, Recipe(**choices), report)
    _tell(settings, out)


@click.command(context_settings=_SHOWN)
@click.argument("data", type=_DATA)
@click.option("--out", type=_FOLDER, default="runs/xray-evaluation", help="For the report.")
@click.option("--model", type=_FOLDER, help="A folder from `train xray`.  [default: shipped]")
@click.option(
    "--split",
    type=click.Choice(["test", "validation", "all"]),
    help="[default: test, or all where no film is marked as test]",
)
@_unaged
@click.option("--paper-only", is_flag=True, help="Only clean, blur, noise and contrast.")
@click.option("--input-check", is_flag=True, help="Only count refusals; DATA needs no labels.")
@click.option("--resamples", type=click.IntRange(1), default=500, help="Of the bootstrap.")
def evaluate(
    data: Path,
    out: Path,
    model: Path | None,
    split: str | None,
    unaged: "AgeGroup",
    paper_only: bool,
    input_check: bool,
    resamples: int,
) -> None:
    """Measure the X-ray model on DATA, given as for `train xray`."""
    from multisense.pathways.xray import SHIPPED
    from multisense.pathways.xray.model import Model
    from multisense.research.xray import domains, report, scoring
    from multisense.research.xray.films import in_split, read_films

    loaded = Model(model or SHIPPED)
    films = in_split(read_films(data, unaged, labelled=not input_check), split)
    if input_check:
        click.echo(report.refusals(loaded, films))
        return
    chosen = domains.PAPER_DOMAINS if paper_only else domains.DOMAINS
    with _progress() as tell:
        scored = scoring.score_films(
            loaded, films, chosen, lambda done, total: tell("Scoring", done, total, "")
        )
    click.echo(report.write(loaded, scored, out, resamples))
    click.echo(f"Wrote the report, the plots and the predictions to {out}", err=True)


def _tell(settings: "Settings", out: Path) -> None:
    for group, head in settings.heads.items():
        click.echo(f"Threshold for {group}: {head.threshold}")
    click.echo(f"Wrote {settings.name} to {out}")


@contextmanager
def _progress() -> "Iterator[Report]":
    from rich.console import Console
    from rich.progress import Progress, TaskID

    bars: dict[str, TaskID] = {}
    with Progress(console=Console(stderr=True)) as progress:

        def report(stage: str, done: int, total: int, note: str) -> None:
            if stage not in bars:
                bars[stage] = progress.add_task(stage)
            progress.update(bars[stage], completed=done, total=total)
            if note:
                progress.console.log(f"{stage}: {note}", markup=False)

        yield report
