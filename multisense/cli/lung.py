"""`multisense lung`, `multisense train lung` and `multisense evaluate lung`."""

import json
from importlib import import_module
from pathlib import Path

import click

from multisense.cli.progress import bar

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_FILE = click.Path(dir_okay=False, path_type=Path)
_data = click.argument("data", nargs=-1, required=True, type=_FOLDER)
_model = click.option(
    "--model", "folder", type=_FOLDER, help="A trained model, not the shipped one."
)
_tasks = click.option("--tasks", "tasks_file", type=_FILE, help="A TOML file of your own tasks.")
_others = click.option(
    "--others", multiple=True, type=_FOLDER, help="Sounds that are no lung sounds, with a manifest."
)
_chests = click.option(
    "--chests", multiple=True, type=_FOLDER, help="Healthy chests on another stethoscope."
)
_text_encoder = click.option(
    "--text-encoder", type=_FOLDER, help="all-MiniLM-L6-v2 as ONNX, in place of the lung-text pack."
)


@click.command()
@click.argument("recordings", nargs=-1, required=True, type=_FILE)
@click.option("--label", "labels", multiple=True, help="An answer in words. Give two or more.")
@_tasks
@_model
@_text_encoder
@click.option("--json", "as_json", is_flag=True, help="One JSON line a recording and task.")
def classify(
    recordings: tuple[Path, ...],
    labels: tuple[str, ...],
    tasks_file: Path | None,
    folder: Path | None,
    text_encoder: Path | None,
    as_json: bool,
) -> None:
    """Put the lung-sound tasks, or a new one in words, to stethoscope recordings."""
    import msgspec

    from multisense.errors import UnsuitableError
    from multisense.language import writer
    from multisense.pathways.lung.answering import answer
    from multisense.pathways.lung.model import Model
    from multisense.pathways.lung.tasks import read_tasks, task_in_words
    from multisense.pathways.sample import Sample

    if labels and tasks_file:
        raise click.UsageError("Give --label or --tasks, not both.")
    model = Model(folder, text_encoder)
    groups = model.descriptors.groups
    tasks = {"custom": task_in_words(labels)} if labels else read_tasks(groups, tasks_file)
    refused = False
    with writer.borrowing():
        for path in recordings:
            try:
                embedding = model.embed_recording(Sample.from_file(path).data or b"")
            except UnsuitableError as error:
                refused = True
                line = {"file": str(path), "error": str(error)}
                click.echo(json.dumps(line) if as_json else f"{path}: {error}")
                continue
            for name, task in tasks.items():
                chances, site = answer(model, task, embedding)
                scores = {k: round(float(v), 4) for k, v in zip(task.labels, chances, strict=True)}
                label, calibrated = max(scores, key=scores.__getitem__), model.routing(task)[1]
                named = {"file": str(path), "task": name, "label": label, "scores": scores}
                if as_json:
                    evidence = msgspec.to_builtins(site)
                    click.echo(json.dumps(named | {"calibrated": calibrated} | evidence))
                else:
                    note = f"tier {site.tier}" + ("" if calibrated else ", not calibrated")
                    click.echo(f"{path}: {name}: {label} {scores[label]:.2f} ({note})")
    if refused:
        raise SystemExit(1)


@click.command(context_settings={"show_default": True})
@_data
@_others
@_chests
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default="runs/lung")
@_text_encoder
@click.option(
    "--weights",
    default="timm/resnet18.tv_in1k",
    help='The ResNet-18 to start from: a hub name, a safetensors file or "random".',
)
@click.option("--steps", type=click.IntRange(10), default=600, help="For each network.")
@click.option("--networks", type=click.IntRange(1, 4), default=4, help="Each leaves out a fold.")
@click.option("--keep-networks", type=_FOLDER, help="Take this model's, and fit only the rest.")
@click.option("--seed", type=click.IntRange(0, 2**31 - 1), default=0)
def train(
    data: tuple[Path, ...],
    others: tuple[Path, ...],
    chests: tuple[Path, ...],
    out: Path,
    text_encoder: Path | None,
    weights: str,
    steps: int,
    networks: int,
    keep_networks: Path | None,
    seed: int,
) -> None:
    """Align a lung-sound encoder to the text encoder, and fit the tiers to it.

    DATA is a folder with a manifest.csv (file, subject, crackles, wheezes), or ICBHI 2017 unpacked.
    A fifth of the people are left out, for `multisense evaluate lung`.
    """
    import_module("torch")  # First, so that the extra named is the one that brings everything.
    from multisense.pathways.lung.model import Model
    from multisense.pathways.lung.text import MiniLM
    from multisense.research.lung import pipeline
    from multisense.research.lung.datasets import list_recordings
    from multisense.research.tables import as_markdown

    recordings, embed = list_recordings(data), MiniLM(text_encoder)
    recipe = pipeline.Recipe(weights, steps, networks, seed, keep_networks)
    out.mkdir(parents=True, exist_ok=True)
    with bar("Training") as progress:
        figures = pipeline.train(recordings, others, chests, embed, recipe, out, progress)
    click.echo(as_markdown({"Validation AUROC": figures}))
    click.echo(f"Wrote {Model(out).name} to {out}")


@click.command()
@_data
@_others
@_chests
@_model
@_tasks
@_text_encoder
@click.option("--baselines/--no-baselines", default=True, help="A probe and the cough features.")
@click.option("--clap", help="Add CLAP to the baselines: a hub name or a folder.")
@click.option("--language-model", is_flag=True, help="Also try the installed one at tier H.")
@click.option("--scores", type=_FILE, help="Write the first task's scores, for `multisense audit`.")
@click.option("--json", "as_json", is_flag=True, help="Print the tables as one JSON object.")
def evaluate(
    data: tuple[Path, ...],
    others: tuple[Path, ...],
    chests: tuple[Path, ...],
    folder: Path | None,
    tasks_file: Path | None,
    text_encoder: Path | None,
    baselines: bool,
    clap: str | None,
    language_model: bool,
    scores: Path | None,
    as_json: bool,
) -> None:
    """Measure the tiers on the people that the model has never seen.

    DATA is as for `multisense train lung`.
    """
    from multisense.language import writer
    from multisense.pathways.lung.judge import LanguageJudge
    from multisense.pathways.lung.model import Model
    from multisense.pathways.lung.tasks import read_tasks
    from multisense.research.lung.check import other_devices
    from multisense.research.lung.datasets import list_recordings
    from multisense.research.lung.study import Study
    from multisense.research.tables import as_markdown, write_predictions

    if clap and not baselines:
        raise click.UsageError("CLAP is one of the baselines: leave out --no-baselines.")
    model = Model(folder, text_encoder)
    groups = model.descriptors.groups
    tasks, second = read_tasks(groups, tasks_file), None
    judge = LanguageJudge(writer.language_model(), groups) if language_model else None
    if clap:
        from multisense.research.lung.clap import Clap

        second = Clap(clap)
    with bar("Listening") as progress:
        study = Study(model, list_recordings(data), progress)
    trials = study.trials(tasks)
    tables = study.tables(trials, judge)
    tables["Input check"] = study.refusals(others)
    tables["Other stethoscopes"] = other_devices(model, chests)
    if baselines:
        with bar("Baselines") as progress:
            tables["Baselines"] = study.baselines(trials, second, progress)
    click.echo(json.dumps(tables) if as_json else as_markdown(tables))
    if scores:
        first = next(iter(trials))[0]
        own = (trial for (task, _), trial in trials.items() if task == first)
        write_predictions(scores, [row for trial in own for row in trial.predictions()])
