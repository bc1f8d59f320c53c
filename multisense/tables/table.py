"""The one reader of batch files, manifests and audits: named columns, and typed cells."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice, zip_longest
from pathlib import Path

from msgspec import Struct

from multisense.errors import InputError
from multisense.tables import values
from multisense.tables.headings import field_name, spelt_like
from multisense.tables.sheets import Sheet, is_workbook, sheets
from multisense.tables.values import quoted

HEADER_WITHIN_ROWS = 50

Naming = Callable[[Sequence[object]], list[str]]
"""Gives a name for each cell of a header, and "" for a cell that heads nothing."""
_OTHER_WORDS = {
    "exclude": "include included keep use drop skip omit ignore",
    "split": "set subset partition holdout hold_out heldout held_out is_test test_set",
}


class Row(Struct, frozen=True):
    """Each method raises an `InputError` that names the file, the row and the column."""

    file: str
    line: int
    """As a spreadsheet numbers it."""
    cells: dict[str, object]
    """By column name, for every column."""
    fault: str = ""
    """Why the cells may not be what their headings say."""

    def text(self, name: str) -> str:
        """Trimmed; empty where the cell is, or where the table lacks the column."""
        cell = self.cells.get(name)
        return "" if cell is None else str(cell).strip()

    def texts(self) -> dict[str, str]:
        return {name: self.text(name) for name in self.cells}

    def yes_no(self, name: str) -> bool | None:
        """None for a blank or absent cell."""
        if values.is_blank(cell := self.cells.get(name)):
            return None
        with self.naming():
            return values.read_yes_no(name, cell)

    def number(
        self, name: str, unit: str = "", lowest: float = 0, highest: float = float("inf")
    ) -> float | None:
        """In `unit`, and within the bounds. None for a blank or absent cell."""
        if values.is_blank(cell := self.cells.get(name)):
            return None
        with self.naming():
            number = values.read_number(name, cell, unit, highest)
        if not lowest <= number <= highest:
            bound = f"under {lowest:g}" if number < lowest else f"over {highest:g}"
            raise self.error(f"{name} cannot be {quoted(cell)}: it is never {bound}.")
        return number

    def error(self, cause: object) -> InputError:
        return InputError(f"{self.file}: row {self.line}: {cause}")

    @contextmanager
    def naming(self) -> Iterator[None]:
        """Puts the file and the row before an `InputError` raised inside."""
        try:
            yield
        except InputError as error:
            raise self.error(error) from error


class Table(Struct, frozen=True):
    file: str
    header_line: int
    header: Sequence[object]
    names: Sequence[str]
    """One for each cell of the header."""
    sheet: Sheet
    encoding_assumed: bool = False

    @property
    def columns(self) -> dict[str, str]:
        """Each column's heading as written, by name."""
        return {n: str(cell).strip() for n, cell in zip(self.names, self.header, strict=True) if n}

    def rows(self, *, faulty: bool = False) -> Iterator[Row]:
        """Every row but empty ones and repeats of the header.

        A row with a stray value raises an `InputError`, or with `faulty` comes with its `fault`.
        """
        # A column without a heading before the others is a row number, as pandas and R write it.
        first = next((place for place, name in enumerate(self.names) if name), 0)
        names = self.names[first:]
        for line, cells in self.sheet(strict=True):
            if line > self.header_line and cells != self.header and any(map(_filled, cells)):
                named = {n: cell for n, cell in zip_longest(names, cells[first:]) if n}
                row = Row(self.file, line, named, _stray_value(names, cells[first:], first))
                if row.fault and not faulty:
                    raise row.error(row.fault)
                yield row


def field_names(header: Sequence[object]) -> list[str]:
    return [field_name(cell) for cell in header]


def read_table(
    path: Path,
    telling: Collection[str],
    known: Collection[str] = (),
    naming: Naming = field_names,
    encoding: str | None = None,
) -> Table:
    """The table whose header has one of the `telling` names, and the most `known` ones.

    Titles may stand above it. The file is read through once, so that damage near its end raises
    an `InputError` before any row is used.
    """

    def likeness(cells: Sequence[object]) -> tuple[bool, int, int]:
        names = set(naming(cells)) - {""}
        tells = not names.isdisjoint(telling)
        return tells, len(names.intersection(known)), 0 if tells else len(names)

    def headed(sheet: Sheet) -> Table:
        top = islice(sheet(strict=False), HEADER_WITHIN_ROWS)
        line, cells = max(top, key=lambda row: likeness(row[1]), default=(1, ()))
        return Table(_label(path), line, cells, naming(cells), sheet, assumed)

    with reading(path):
        found, assumed = sheets(path, encoding)
        tables = {title: headed(sheet) for title, sheet in found.items()}
        wanted = [title for title, table in tables.items() if likeness(table.header)[0]]
        if is_workbook(path) and len(wanted) > 1:
            raise InputError(f"the sheets {', '.join(wanted)} all hold such a table. Keep one.")
        table = max(tables.values(), key=lambda table: likeness(table.header), default=None)
        if table is None or not sum(any(map(_filled, row)) for _, row in table.sheet(strict=True)):
            raise InputError("it is empty.")
        if twice := [name for name, n in Counter(table.names).items() if name and n > 1]:
            raise InputError(f"the column {quoted(twice[0])} is given twice.")
    return table


def read_rows(
    path: Path,
    *required: str,
    optional: Collection[str] = (),
    aliases: Mapping[str, str] | None = None,
) -> Iterator[Row]:
    """The rows of a table that has every `required` column, under its name or an alias.

    Other columns are kept. One that is spelt or meant as an absent `optional` one raises an
    `InputError`: `excluded` must not be passed over where `exclude` was meant.
    """

    def naming(header: Sequence[object]) -> list[str]:
        return [(aliases or {}).get(name, name) for name in field_names(header)]

    known = (*required, *optional)
    table = read_table(path, required, known, naming)
    with reading(path):
        if absent := [name for name in required if name not in table.names]:
            raise InputError(f"there is no column {' or '.join(absent)}.")
        unused = [name for name in optional if name not in table.names]
        for name, heading in table.columns.items():
            in_other_words = [n for n in unused if name in _OTHER_WORDS.get(n, "").split()]
            if name not in known and (meant := in_other_words or spelt_like(name, unused)):
                raise InputError(
                    f"the column {quoted(heading)} would not be read. Did you mean {meant[0]}? "
                    "If not, give it a name less like that."
                )
    return table.rows()


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Puts the file's name before an `InputError`, and makes one of a failure to read it."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{_label(path)}: {error}") from error
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error


def _label(path: Path) -> str:
    """Every data set's manifest has the same name, so it needs its folder."""
    return str(path) if path.stem == "manifest" else path.name


def _filled(cell: object) -> bool:
    return cell is not None and bool(str(cell).strip())


def _stray_value(names: Sequence[str], cells: Sequence[object], skipped: int) -> str:
    if cells and str(cells[0]).strip().casefold() in ("total", "totals", "grand total"):
        return "it is a row of totals. Take it out."
    for place, (name, cell) in enumerate(zip_longest(names, cells), skipped + 1):
        if not name and _filled(cell):
            return (
                f"column {place} has a value but no heading. "
                "A comma inside a value, as in 38,5, needs quotation marks."
            )
    if len(cells) > len(names):  # The spare cell is empty, but every value may be shifted.
        for name, whole, part in zip(names, cells, cells[1:], strict=False):
            split = re.fullmatch(r"\d+,\d\d?", f"{whole},{part}")
            if split and isinstance(whole, str) and re.search("age|temp|weight|score", name):
                return (
                    f"it has more cells than the header. If {name} is {split[0]}, put that in "
                    "quotation marks; if not, remove the spare separator."
                )
    return ""
