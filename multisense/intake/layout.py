"""A table's columns with a first guess at each one's field, for a person to put right."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from msgspec import Struct, structs

from multisense.clinical.protocol import Protocol
from multisense.errors import InputError
from multisense.intake import columns
from multisense.intake.fields import AGE_NAMES
from multisense.message import say
from multisense.tables.table import read_table

MOST_ROWS = 20_000
_EXAMPLES = 3


class Column(Struct, frozen=True):
    heading: str
    examples: tuple[str, ...]
    field: str | None
    """Empty for a column that is not read. None while a person has yet to say."""


class Layout(Struct, frozen=True):
    path: Path
    encoding: str | None
    header: tuple[object, ...]
    columns: tuple[Column, ...]
    """One for each cell of the header."""
    encoding_assumed: bool

    def choosing(self, place: int, field: str | None) -> "Layout":
        changed = structs.replace(self.columns[place], field=field)
        return structs.replace(
            self, columns=(*self.columns[:place], changed, *self.columns[place + 1 :])
        )

    def names(self, cells: Sequence[object]) -> list[str]:
        """The chosen names for the header, as `columns.column_names` gives them; no other row's."""
        if tuple(cells) != self.header:
            return [""] * len(cells)
        return [c.heading and (c.field or f"_{place}") for place, c in enumerate(self.columns)]


def survey(path: Path, protocol: Protocol, encoding: str | None = None) -> Layout:
    """A column that names no field is left undecided, unless it is empty."""

    def naming(header: Sequence[object]) -> list[str]:
        names = columns.column_names(header, protocol)
        times = Counter(names)
        return [
            f"_{place}" if name and times[name] > 1 else name for place, name in enumerate(names)
        ]

    table = read_table(path, (*AGE_NAMES, "birth_date"), columns.fields(protocol), naming, encoding)
    rows = list(islice(table.rows(faulty=True), MOST_ROWS + 1))
    if len(rows) > MOST_ROWS:
        raise InputError(say("The file has over {n} rows. Split it.", n=MOST_ROWS))
    doubted = columns.unexplained(table.columns)

    def column(name: str) -> Column:
        texts = (row.text(name).removesuffix(" 00:00:00") for row in rows)
        examples = tuple(islice(filter(None, dict.fromkeys(texts)), _EXAMPLES))
        field = "" if name.startswith("_") and name != columns.SUBMISSION else name
        return Column(
            table.columns.get(name, ""), examples, None if name in doubted and examples else field
        )

    return Layout(
        path, encoding, tuple(table.header), tuple(map(column, table.names)), table.encoding_assumed
    )
