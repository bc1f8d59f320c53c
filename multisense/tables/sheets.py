"""The cells of a CSV file or an Excel workbook, row by row, before any has a meaning."""

import csv
import io
import zipfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from multisense.errors import InputError

LARGEST_TABLE_MB = 100
LONGEST_ROW = 1_000_000
_SHEET_ROWS, _SHEET_COLUMNS = 1_048_576, 16_384
"""As many as Excel holds."""
_SEPARATORS = ",;\t|"
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]

Sheet = Callable[..., Iterator[tuple[int, Sequence[object]]]]
"""Gives each row's number, as a spreadsheet shows it, and its cells. Takes `strict`."""


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in (".xlsx", ".xlsm")


def sheets(path: Path, encoding: str | None = None) -> tuple[dict[str, Sheet], bool]:
    """A workbook's sheets by title, or a text file split by each separator that it might use.

    Also whether Windows-1252 was assumed: nothing in a file tells one code page from another.
    """
    if path.stat().st_size > LARGEST_TABLE_MB * 1_000_000:
        raise InputError(f"it is over the limit of {LARGEST_TABLE_MB} MB. Split it.")
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise InputError('save it as .xlsx or as "CSV UTF-8".')
    if is_workbook(path):
        return {title: partial(_workbook_rows, path, title) for title in _titles(path)}, False
    text, assumed = _as_utf8(path.read_bytes(), encoding)
    return {separator: partial(_csv_rows, text, separator) for separator in _SEPARATORS}, assumed


def _as_utf8(data: bytes, encoding: str | None) -> tuple[bytes, bool]:
    if encoding:
        try:
            return data.decode(encoding).removeprefix("\ufeff").encode(), False
        except (LookupError, ValueError) as error:
            raise InputError(f"it cannot be read as {encoding[:40]}: {error}.") from error
    from charset_normalizer import from_bytes

    text = from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if text is None:
        raise InputError(
            "it is not text in UTF-8, UTF-16 or Windows-1252. Name its encoding, or save it as "
            '"CSV UTF-8" or as .xlsx.'
        )
    return text.output(), text.encoding == "cp1252" and not data.isascii()


def _csv_rows(text: bytes, separator: str, strict: bool) -> Iterator[tuple[int, list[str]]]:
    file = io.TextIOWrapper(io.BytesIO(text), encoding="utf-8", newline="")
    number = length = 0

    def lines() -> Iterator[str]:
        nonlocal length  # Of the row so far: a quoted cell can run over many lines.
        while line := file.readline(LONGEST_ROW + 1):
            if (length := length + len(line)) > LONGEST_ROW:
                raise InputError(
                    f"row {number + 1} is over the limit of {LONGEST_ROW:,} characters."
                )
            yield line

    try:
        for cells in csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=strict):
            number, length = number + 1, 0
            if len(cells) > _SHEET_COLUMNS:
                raise InputError(f"row {number} is over the limit of {_SHEET_COLUMNS:,} cells.")
            yield number, cells
    except csv.Error as error:
        if strict and "field limit" in str(error):
            raise InputError(
                f"row {number + 1} has a cell over the limit of {csv.field_size_limit():,} "
                "characters, or a quotation mark that is never closed."
            ) from error
        if strict:
            raise InputError(f"row {number + 1}: check its quotation marks ({error}).") from error
    except InputError:
        if strict:
            raise


def _titles(path: Path) -> list[str]:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(path) as archive:
            if sum(part.file_size for part in archive.infolist()) > LARGEST_TABLE_MB * 1_000_000:
                raise InputError(f"unpacked, it is over the limit of {LARGEST_TABLE_MB} MB.")
        workbook = load_workbook(path, read_only=True)
        workbook.close()
    except (InputError, PermissionError):
        raise
    except Exception as error:
        raise _not_a_workbook(error) from error
    return [sheet.title for sheet in workbook]


def _workbook_rows(path: Path, title: str, strict: bool) -> Iterator[tuple[int, list[object]]]:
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
