"""The rows of a CSV file or an Excel workbook, streamed, from the header on."""

import csv
import zipfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TextIO

from msgspec import Struct

from multisense.errors import InputError
from multisense.intake.fields import AGE_NAMES, ANSWER_NAMES, field_name

LARGEST_TABLE_MB = 100
HEADER_WITHIN_ROWS = 50
LONGEST_ROW = 1_000_000
_SHEET_ROWS, _SHEET_COLUMNS = 1_048_576, 16_384
"""As many as Excel holds."""
_SEPARATORS = ",;\t|"

Row = tuple[int, Sequence[object]]
"""A row's number as a spreadsheet shows it, and its cells."""
_Reading = Callable[[], Iterator[Row]]


class Columns(Struct, frozen=True):
    """How the header is told from the titles and notes around it."""

    content: str
    """What the rows are, in the plural."""
    telling: tuple[str, ...]
    """The header names at least one of these."""
    known: tuple[str, ...]

    def likeness(self, cells: Sequence[object]) -> tuple[bool, int]:
        names = {field_name(cell) for cell in cells}
        return not names.isdisjoint(self.telling), len(names.intersection(self.known))


VISITS = Columns("visits", AGE_NAMES, ANSWER_NAMES)


class Table(Struct, frozen=True):
    header_row: int
    header: Sequence[object]
    reading: _Reading

    def rows(self) -> Iterator[Row]:
        """Every row under the header, but for empty ones and repeats of the header."""
        for number, cells in self.reading():
            if number > self.header_row and cells != self.header and any(map(filled, cells)):
                yield number, cells


def filled(cell: object) -> bool:
    return cell is not None and bool(str(cell).strip())


def read_table(path: Path, columns: Columns = VISITS) -> Table:
    """Reads the file through once, so that damage near its end stops it before any row is used."""
    if path.stat().st_size > LARGEST_TABLE_MB * 1_000_000:
        raise InputError(f"it is over the limit of {LARGEST_TABLE_MB} MB. Split it.")
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise InputError('save it as .xlsx or as "CSV UTF-8".')
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        table = _only_sheet(path, columns)
    else:
        table = _best_separator(path, columns)
    for _ in table.reading():
        pass
    return table


def _best_separator(path: Path, columns: Columns) -> Table:
    # Another separator than the file's own breaks the rules of quoting, so look leniently.
    found = {
        s: _find_header(partial(_csv_rows, path, s, strict=False), columns) for s in _SEPARATORS
    }
    separator = max(found, key=lambda s: columns.likeness(found[s].header))
    table = found[separator]
    return Table(table.header_row, table.header, partial(_csv_rows, path, separator, strict=True))


def _only_sheet(path: Path, columns: Columns) -> Table:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(path) as archive:
            if sum(part.file_size for part in archive.infolist()) > LARGEST_TABLE_MB * 1_000_000:
                raise InputError(f"unpacked, it is over the limit of {LARGEST_TABLE_MB} MB.")
        workbook = load_workbook(path, read_only=True)
        workbook.close()
    except InputError:
        raise
    except Exception as error:
        raise _not_a_workbook(error) from error
    tables = {s.title: _find_header(partial(_sheet_rows, path, s.title), columns) for s in workbook}
    wanted = [name for name, table in tables.items() if columns.likeness(table.header)[0]]
    if len(wanted) > 1:
        raise InputError(f"the sheets {', '.join(wanted)} all hold {columns.content}. Keep one.")
    if not tables:
        raise InputError("it has no sheet.")
    return max(tables.values(), key=lambda table: columns.likeness(table.header))


def _find_header(reading: _Reading, columns: Columns) -> Table:
    top = [row for row in islice(reading(), HEADER_WITHIN_ROWS) if any(map(filled, row[1]))]
    number, cells = max(top, key=lambda row: columns.likeness(row[1]), default=(1, ()))
    return Table(number, cells, reading)


def _csv_rows(path: Path, separator: str, *, strict: bool) -> Iterator[Row]:
    number = length = 0

    def lines(file: TextIO) -> Iterator[str]:
        nonlocal length  # Of the row so far: a quoted cell can run over many lines.
        while line := file.readline(LONGEST_ROW + 1):
            if (length := length + len(line)) > LONGEST_ROW:
                raise csv.Error(f"it is over the limit of {LONGEST_ROW:,} characters")
            yield line

    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            for cells in csv.reader(
                lines(file), delimiter=separator, skipinitialspace=True, strict=strict
            ):
                if len(cells) > _SHEET_COLUMNS:
                    raise csv.Error(f"it is over the limit of {_SHEET_COLUMNS:,} cells")
                number, length = number + 1, 0
                yield number, cells
    except UnicodeDecodeError as error:
        raise InputError('it is not UTF-8 text. Save it as "CSV UTF-8" or as .xlsx.') from error
    except csv.Error as error:
        if strict:
            raise InputError(f"row {number + 1}: check its quotation marks ({error}).") from error


def _sheet_rows(path: Path, title: str) -> Iterator[Row]:
    from openpyxl import load_workbook

    with path.open("rb") as file:
        try:
            sheet = load_workbook(file, read_only=True, data_only=True)[title]
            sheet.reset_dimensions()  # Some programs state too few rows.
            for number, cells in enumerate(sheet.iter_rows(), 1):
                if number > _SHEET_ROWS:  # openpyxl fills a gap in the numbers with empty rows.
                    raise ValueError(f"it has a row past {_SHEET_ROWS:,}")
                yield number, [_shown(cell.value, cell.number_format) for cell in cells]
        except Exception as error:
            raise _not_a_workbook(error) from error


def _shown(value: object, number_format: str | None) -> object:
    """Typing 95% stores 0.95."""
    if isinstance(value, int | float) and (number_format or "").endswith("0%"):
        return f"{value * 100:g}%"
    return value


def _not_a_workbook(error: Exception) -> InputError:
    return InputError(f"it is not a readable workbook, or it has a password ({error}).")
