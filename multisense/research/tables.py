"""Figures by table title, for JSON or Markdown."""

from collections.abc import Iterable, Sequence

Row = dict[str, str | int | float | None]
Tables = dict[str, list[Row]]


def as_markdown(tables: Tables) -> str:
    return "\n".join(
        f"## {title}\n\n{markdown_table(list(rows[0]), (row.values() for row in rows))}\n"
        for title, rows in tables.items()
        if rows
    )


def markdown_table(header: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(_cell, cells))} |" for cells in lines)


def _cell(value: object) -> str:
    if value is None:
        return ""
    return f"{value:.3f}" if isinstance(value, float) else str(value).replace("|", r"\|")
