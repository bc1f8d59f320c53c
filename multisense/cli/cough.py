"""`multisense train cough` and `multisense evaluate cough`."""

import json
from collections import Counter
from pathlib import Path

import click

from multisense.cli.progress import bar

_data = click.argument(
    "data", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path)
)
_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(context_settings={"show_default": True})
@_data
@click.option("--out", type=_FOLDER, default="runs/cough", help="The folder for the weights.")
@click.option("--detector", is_flag=True, help="Train a new detector too. Needs other sounds.")
@click.option("--seed", type=click.IntRange(0, 2**31 - 1), default=0)
def train(data: tuple[Path, ...], out: Path, detector: bool, seed: int) -> None:
    """Train the cough model.

    DATA is a manifest with the columns file, label and subject, a folder with a manifest.csv, or
    the unpacked Coswara or COUGHVID release.
    """
    from multisense.pathways.cough import model
    from multisense.research.cough.cases import by_source, labels_of, read_cases
    from multisense.research.cough.classifier import fit_classifier
    from multisense.research.cough.datasets import list_clips
    from multisense.research.cough.detector import fit_detector
    from multisense.research.cough.sounds import read_sounds

    clips = list_clips(data)
    out.mkdir(parents=True, exist_ok=True)
    if detector:
        with bar("Training the detector") as progress:
            sounds = read_sounds(clips, Counter(), seed=seed, progress=progress)
            cough_detector = fit_detector(sounds, seed=seed)
    else:
        cough_detector = model.shipped().detector
    left_out: Counter[str] = Counter()
    with bar("Finding the coughs") as progress:
        cases = read_cases(clips, cough_detector, left_out, progress=progress)
    for cause, count in left_out.items():
        click.echo(f"Left out {count}: {cause}.")
    for source, own in by_source(cases).items():
        abnormal = labels_of(own).sum()
        click.echo(f"{source}: {len(own) - abnormal} normal and {abnormal} abnormal recordings.")
    path = model.save(out, cough_detector, fit_classifier(cases, seed=seed))
    click.echo(f"Wrote {model.load(out).name} to {path}")


@click.command()
@_data
@click.option("--model", "folder", type=_FOLDER, help="Measure these weights; train nothing.")
@click.option("--detector", is_flag=True, help="Cross-validate the detector, not the classifier.")
@click.option(
    "--predictions",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write each recording's score to this CSV file, for `multisense audit`.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the tables as one JSON object.")
def evaluate(
    data: tuple[Path, ...],
    folder: Path | None,
    detector: bool,
    predictions: Path | None,
    as_json: bool,
) -> None:
    """Cross-validate the cough model by person and by source, beside its baselines.

    DATA is as for `multisense train cough`.
    """
    from multisense.pathways.cough import model
    from multisense.research.cough import refusals, scores
    from multisense.research.cough.cases import read_cases
    from multisense.research.cough.datasets import list_clips
    from multisense.research.cough.detector import fit_detector
    from multisense.research.cough.recipes import RECIPES
    from multisense.research.cough.sounds import read_sounds
    from multisense.research.tables import as_markdown, write_predictions

    if detector and (folder or predictions):
        raise click.UsageError("--detector goes with neither --model nor --predictions.")
    clips = list_clips(data)
    left_out: Counter[str] = Counter()
    if detector:
        with bar("Altering the sounds") as progress:
            sounds = read_sounds(clips, left_out, progress=progress)
        with bar("Cross-validating") as progress:
            tables = refusals.cross_validate_detector(sounds, fit_detector, progress)
    else:
        trained = model.load(folder) if folder else model.shipped()
        with bar("Finding the coughs") as progress:
            cases = read_cases(clips, trained.detector, left_out, progress=progress)
        if folder:
            tables, scored = scores.measure(cases, trained.classifier)
        else:
            with bar("Cross-validating") as progress:
                tables, scored = scores.cross_validate(cases, RECIPES, progress)
        if predictions:
            write_predictions(predictions, list(scores.predictions(scored)))
    tables["Left out"] = [{"cause": cause, "recordings": n} for cause, n in left_out.items()]
    click.echo(json.dumps(tables) if as_json else as_markdown(tables))
