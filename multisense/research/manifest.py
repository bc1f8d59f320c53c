"""The rows of a table that lists labelled files, by column name."""

from collections.abc import Iterator
from pathlib import Path

from multisense.errors import InputError
from multisense.intake.fields import field_name
from multisense.intake.table import Columns, filled, read_table


def read_rows(path: Path, *required: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row's number and its trimmed cells. A title may stand above the header."""
    try:
        table = read_table(path, Columns("labelled files", required, required))
        names = [field_name(cell) if filled(cell) else "" for cell in table.header]
        if absent := [name for name in required if name not in names]:
            raise InputError(f"it has no header row with the column {absent[0]!r}.")
        if twice := [name for name in names if name and names.count(name) > 1]:
            raise InputError(f"the column {twice[0][:40]!r} is given twice.")
        for number, cells in table.rows():
            if any(map(filled, cells[len(names) :])):
                raise InputError(f"row {number} has more cells than columns. Check its commas.")
            texts = (str(cell).strip() if filled(cell) else "" for cell in cells)
            yield number, dict.fromkeys(names, "") | dict(zip(names, texts, strict=False))
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
