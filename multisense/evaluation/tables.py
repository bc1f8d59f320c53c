"""Figures by table title, for JSON or Markdown."""

Row = dict[str, str | int | float | None]
Tables = dict[str, list[Row]]


def as_markdown(tables: Tables) -> str:
    lines = []
    for title, rows in tables.items():
        if rows:
            cells = [list(rows[0]), ["---"] * len(rows[0]), *(map(_cell, r.values()) for r in rows)]
            lines += [f"## {title}", "", *(f"| {' | '.join(row)} |" for row in cells), ""]
    return "\n".join(lines)


def _cell(value: str | int | float | None) -> str:
    if value is None:
        return ""
    return f"{value:.3f}" if isinstance(value, float) else str(value).replace("|", r"\|")
