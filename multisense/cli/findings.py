"""`multisense train findings` and `multisense evaluate findings`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from multisense.clinical.signals import Finding
from multisense.locations import ASSETS

if TYPE_CHECKING:
    from multisense.research.speech.accounts import Outcome

SHIPPED_LABELS = ASSETS / "lexicons" / "consultation-labels.csv"


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path))
@click.option("--hold-out", is_flag=True, help="Leave out one family in eight, and score on those.")
def train(folder: Path, out: Path, hold_out: bool) -> None:
    """Train the reader of findings on assets/findings and the consultations in FOLDER."""
    from multisense.pathways.speech.findings import SIGNS
    from multisense.pathways.speech.findings.reader import Reader
    from multisense.research.speech import accounts, reader_training, sentences

    reader_training.train(folder, out, click.echo, hold_out=hold_out)
    if hold_out:
        reader = Reader(out)
        unseen = [
            accounts.Account(c.language, c.text, {s: m for s, m in c.marks.items() if s in SIGNS})
            for c in sentences.written()
            if c.is_held_out and c.language != sentences.OTHER_LANGUAGE
        ]
        _echo_accounts([accounts.outcome(account, reader) for account in unseen])


def _echo_accounts(outcomes: "list[Outcome]") -> None:
    from multisense.research.speech.accounts import tally
    from multisense.site.markdown import markdown_table

    header = ("Language", "Signs found", "Asked instead", "Traps affirmed", "Others with an extra")
    parts = (("found", "signs"), ("asked", "signs"), ("trapped", "traps"), ("added", "others"))
    rows = [
        (language, *(f"{counts[part]} of {counts[whole]}" for part, whole in parts))
        for language, counts in tally(outcomes).items()
    ]
    click.echo(markdown_table(header, rows))


@click.command()
@click.argument("folder", metavar="FOLDER|FILE", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--labels",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    default=SHIPPED_LABELS,
    help="A CSV file of file,line,affirmed,denied. Default: the model-labelled test turns.",
)
def evaluate(folder: Path, labels: Path) -> None:
    """Score the findings of the English transcripts in FOLDER, beside the paper's keywords.

    A FILE instead holds accounts in any language, one a line: `words => +fever -cough`.
    """
    from multisense.pathways.speech.findings import SIGNS
    from multisense.research.speech import accounts, findings
    from multisense.site.markdown import markdown_table

    if folder.is_file():
        _echo_accounts([*map(accounts.outcome, accounts.read_accounts(folder))])
        return
    labelled = findings.read_labels(labels, folder)
    covered = findings.FIRST_SIGNS if labels == SHIPPED_LABELS else SIGNS
    ours = findings.Comparison(labelled, findings.extracted, covered)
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
