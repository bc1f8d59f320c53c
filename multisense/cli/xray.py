"""`multisense train xray` and `multisense evaluate xray`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from multisense.training.xray.recipe import Recipe

if TYPE_CHECKING:
    from multisense.pathways.xray.model import AgeGroup
    from multisense.training.xray.loop import Report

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


@click.command(context_settings=_SHOWN)
@click.argument("data", nargs=-1, required=True, type=_DATA)
@click.option("--out", type=_FOLDER, default="runs/xray", help="For the model and checkpoints.")
@click.option("--not-chests", type=_DATA, help="Wrong images, to train a new input check on.")
@click.option("--other-chests", type=_DATA, help="Another hospital's films, to set its limit on.")
@_unaged
@click.option("--epochs", type=click.IntRange(1), default=_DEFAULT.epochs, help="Of the reader.")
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
@click.option("--backbone", default=_DEFAULT.backbone, help="Hub name, safetensors file or random.")
@click.option("--teacher", default=_DEFAULT.teacher, help="Hub name or folder of a DINOv2.")
@click.option("--seed", type=click.IntRange(0, 2**31), default=_DEFAULT.seed)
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
    from multisense.evaluation.xray.films import read_films

    films = [film for path in data for film in read_films(path, unaged)]
    wrong = read_films(not_chests, labelled=False) if not_chests else []
    others = read_films(other_chests, labelled=False) if other_chests else []

    from multisense.training.xray import pipeline

    with _progress() as report:
        settings = pipeline.train(
            films, out, Recipe(**choices), report, not_chests=wrong, other_chests=others
        )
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
