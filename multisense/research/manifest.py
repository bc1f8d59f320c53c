"""The rows of a table that lists labelled files."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from multisense.tables.table import Row, read_rows


def manifest_rows(
    path: Path,
    *required: str,
    optional: Collection[str] = (),
    aliases: Mapping[str, str] | None = None,
) -> Iterator[Row]:
    """As `read_rows`, without the rows whose `exclude` column says yes."""
    rows = read_rows(path, *required, optional=(*optional, "exclude"), aliases=aliases)
    return (row for row in rows if not row.yes_no("exclude"))


def listed_file(row: Row, folder: Path) -> Path:
    """The file that the row names, with either kind of slash. It must exist."""
    path = folder / row.text("file").replace("\\", "/")
    if not path.is_file():
        raise row.error(f"there is no file {row.text('file')[:200]!r}.")
    return path
