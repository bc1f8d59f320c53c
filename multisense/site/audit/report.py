"""Audits as one HTML page that needs no network and runs no script."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path

from multisense import __version__
from multisense.errors import InputError
from multisense.records.folder import new_file
from multisense.site.audit import wording
from multisense.site.audit.cohort import FEWEST_PATIENTS, FOLDS
from multisense.site.audit.verdict import FALSE_DISCOVERY_RATE, Audit

_START = '<!DOCTYPE html>\n<html lang="en" data-report="MultiSense audit">'
_HEAD = """<meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body { font: 16px/1.5 system-ui, sans-serif; color: #1c2526; max-width: 62rem; margin: 2rem auto;
  padding: 0 1rem; overflow-wrap: anywhere; }
section { padding: .2rem 1.2rem; border-left: .4rem solid #b3261e; background: #fcefee; }
section.passed { border-color: #0b6e75; background: #e9f5f5; }
table { border-collapse: collapse; margin: 1rem 0; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem 1.6rem .3rem 0; border-bottom: 1px solid #d5dcdc; text-align: left; }
figure { display: inline-block; width: 29rem; max-width: 100%; margin: 1rem 1rem 0 0; }
figcaption { font-weight: 600; }
img { width: 100%; }
</style>"""


def check_report_path(path: Path) -> None:
    """Raise `InputError` unless the path is free or holds an earlier report."""
    if not path.parent.is_dir():
        raise InputError(f"There is no folder {path.parent}.")
    if path.exists():
        with path.open("rb") as file:
            if file.read(len(_START)) != _START.encode():
                raise InputError(f"{path} exists and is not a report. Choose another name.")


def write_report(path: Path, title: str, parts: Iterable[str]) -> None:
    """Write the page. `parts` are HTML from this module's other functions."""
    check_report_path(path)
    made = element("p", f"Made by MultiSense {__version__}.")
    page = [_START, _HEAD, element("title", title), element("h1", title), *parts, made, "</html>"]
    with new_file(path) as file:
        file.write("\n".join(page).encode(errors="replace"))


def element(tag: str, text: str) -> str:
    return f"<{tag}>{escape(text)}</{tag}>"


def table(grid: wording.Grid) -> str:
    rows = (
        "".join(element("td" if number else "th", cell) for cell in row)
        for number, row in enumerate(grid)
    )
    return f"<table>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>"


def audit_parts(audit: Audit) -> Iterator[str]:
    from multisense.site.audit.drawings import drawings

    yield '<section class="passed">' if audit.passed else "<section>"
    yield element("h3", wording.HEADLINES[audit.verdict])
    yield from (element("p", sentence) for sentence in wording.sentences(audit))
    yield "</section>"
    yield table(wording.comparisons(audit))
    yield element(
        "p",
        f"To pass takes {FEWEST_PATIENTS} patients in each class and q ≤ {FALSE_DISCOVERY_RATE} in "
        f"every row. A baseline knows only its confounder, and is scored in {FOLDS} folds by "
        "patient. “AUROC within” is the score's with that confounder held fixed. Intervals and "
        f"one-sided tests rest on {audit.resamples} resamples of whole patients "
        f"(seed {audit.seed}).",
    )
    for caption, svg in drawings(audit).items():
        source = f"data:image/svg+xml;base64,{b64encode(svg).decode()}"
        image = f'<img alt="{escape(caption)}" src="{source}">'
        yield f"<figure>{element('figcaption', caption)}{image}</figure>"
    yield table(wording.figures(audit))
    for name, each in audit.confounders.items():
        if strata := each.strata:
            yield element("h3", f"By {name}")
            yield element(
                "p",
                f"The baseline is the {each.method}, on {each.rows} rows. Strata: {strata.count}, "
                f"of which {strata.with_both_classes} hold both classes and {len(strata.largest)} "
                f"are listed. Median AUROC within: {wording.figure(strata.median_auroc)}. Lowest "
                f"AUROC with one left out: {wording.figure(strata.lowest_auroc_without)}.",
            )
            yield table(wording.strata(name, strata))
