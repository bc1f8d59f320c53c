"""`multisense audit`."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click
import msgspec

from multisense.site.markdown import markdown_table, printable

if TYPE_CHECKING:
    from multisense.site.audit.verdict import Audit


def _check_report(_context: object, _option: object, path: Path | None) -> Path | None:
    """Refuse a path that cannot take the report before the work, and not after it."""
    if path:
        from multisense.site.audit.report import check_report_path

        check_report_path(path)
    return path


report_option = click.option(
    "--report",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_check_report,
    help="Write an HTML report here.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")


@click.command(context_settings={"show_default": True})
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@json_option
@report_option
@click.option("--threshold", type=float, help="A score at or over it is positive.  [default: 0.5]")
@click.option("--prevalence", type=float, help="For the predictive values.  [default: the file's]")
@click.option("--joint", nargs=2, multiple=True, metavar="A B", help="Also test two as a pair.")
@click.option("--ignore", multiple=True, metavar="COLUMN", help="A column that is no confounder.")
@click.option("--resamples", type=click.IntRange(200, 100_000), default=1000)
@click.option("--seed", type=click.IntRange(0, 2**31 - 1), default=0)
def audit(
    file: Path,
    as_json: bool,
    report: Path | None,
    threshold: float | None,
    prevalence: float | None,
    joint: tuple[tuple[str, str], ...],
    ignore: tuple[str, ...],
    resamples: int,
    seed: int,
) -> None:
    """Test whether a model's scores beat chance and every confounder.

    FILE is a CSV file or workbook with the columns patient, label and score, then any
    confounders, such as age, sex, place, month and device. Without --json or --report, the report
    goes beside it.
    """
    from multisense.site.audit import report as pages
    from multisense.site.audit import verdict
    from multisense.site.audit.reading import read_cohort
    from multisense.tables.headings import field_name

    if not (as_json or report):
        report = file.with_name(f"{file.stem}-audit.html")
        pages.check_report_path(report)
    result = verdict.audit(
        read_cohort(file, ignore=ignore),
        threshold=threshold,
        prevalence=prevalence,
        joint=[(field_name(first), field_name(second)) for first, second in joint],
        resamples=resamples,
        seed=seed,
    )
    if as_json:
        click.echo(msgspec.json.encode(result))
    else:
        echo_audit(result)
    if report:
        pages.write_report(report, f"Audit of {file.name}", pages.audit_parts(result))
        click.echo(f"\nWrote {report}", err=True)


def echo_audit(result: "Audit") -> None:
    from multisense.site.audit import wording

    echo_lines([f"{wording.HEADLINES[result.verdict]}.", *wording.sentences(result)])
    echo_grid(wording.comparisons(result))
    echo_grid(wording.figures(result))


def echo_lines(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(printable(line))


def echo_grid(grid: Sequence[Sequence[str]]) -> None:
    click.echo(f"\n{markdown_table(grid[0], grid[1:])}")
