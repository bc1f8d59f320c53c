"""What an evaluation writes: figures by table title, and predictions for `multisense audit`."""

import csv
from collections.abc import Sequence
from pathlib import Path

from multisense.records.exports.line_list import csv_cell
from multisense.site.markdown import markdown_table

__all__ = ["Row", "Tables", "as_markdown", "markdown_table", "write_predictions"]

Row = dict[str, str | int | float | None]
Tables = dict[str, list[Row]]


def as_markdown(tables: Tables) -> str:
    """Each table that has rows, under its title."""
    return "\n".join(
        f"## {title}\n\n{markdown_table(list(rows[0]), (row.values() for row in rows))}\n"
        for title, rows in tables.items()
        if rows
    )


def write_predictions(path: Path, rows: Sequence[Row]) -> None:
    """Write rows of patient, label, score and any confounders as CSV."""
    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, list(dict.fromkeys(name for row in rows for name in row)))
        table.writeheader()
        table.writerows({name: csv_cell(cell) for name, cell in row.items()} for row in rows)
