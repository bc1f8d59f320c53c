"""`multisense evaluate findings`."""

from pathlib import Path

import click

from multisense.clinical.signals import Finding
from multisense.locations import ASSETS

SHIPPED_LABELS = ASSETS / "lexicons" / "consultation-labels.csv"


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--labels",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    default=SHIPPED_LABELS,
    help="A CSV file of file,line,affirmed,denied. Default: the model-labelled test turns.",
)
def evaluate(folder: Path, labels: Path) -> None:
    """Score the findings of the English transcripts in FOLDER, beside the paper's keywords."""
    from multisense.pathways.speech.findings import SIGNS
    from multisense.research.speech import findings
    from multisense.site.markdown import markdown_table

    labelled = findings.read_labels(labels, folder)
    ours = findings.Comparison(labelled, findings.extracted)
    paper = findings.Comparison(labelled, findings.keywords)
    click.echo(f"{len(labelled)} turns of {len({turn.file for turn in labelled})} consultations\n")
    rows: tuple[tuple[str, tuple[str, ...], Finding | None], ...] = (
        ("all", SIGNS, None),
        ("affirmed", SIGNS, "affirmed"),
        ("denied", SIGNS, "denied"),
        ("affirmed, the paper's four signs", tuple(findings.KEYWORDS), "affirmed"),
        *((sign, (sign,), None) for sign in SIGNS),
    )
    figures = []
    for name, signs, finding in rows:
        score, baseline = ours.score(signs, finding), paper.score(signs, finding)
        if (count := score.correct + score.missed) or score.spurious:
            figures.append((name, count, score.precision, score.recall, score.f1, baseline.f1))
    header = ("Findings", "Labels", "Precision", "Recall", "F1", "Keyword F1")
    click.echo(markdown_table(header, figures))
    click.echo("\n95% interval of the F1 of all: {:.3f} to {:.3f}".format(*ours.f1_interval()))
