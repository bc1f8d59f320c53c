"""An answer file or a batch file, as one entry for each visit."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice, zip_longest
from pathlib import Path

from msgspec import Struct

from multisense.clinical.answers import Answers
from multisense.errors import InputError
from multisense.intake.fields import AGE_NAMES, ANSWER_NAMES, check_names, field_name, parse_answers
from multisense.intake.table import filled, read_table
from multisense.pathways.registry import PATHWAYS

LARGEST_ANSWER_FILE_MB = 1
LONGEST_LABEL = 200
FILE_COLUMNS = {pathway.column: name for name, pathway in PATHWAYS.items() if pathway.column}
FIELDS = (*ANSWER_NAMES, "id", "name", "transcript", *FILE_COLUMNS)


class Entry(Struct, frozen=True, kw_only=True):
    id: str | None
    name: str | None
    answers: Answers
    files: dict[str, Path]
    """By pathway name."""
    transcript: str | None


class BadRow(Struct, frozen=True):
    id: str
    error: str


def read_answers(path: Path) -> Entry:
    """One visit, from a JSON object or from a table with one row."""
    if path.suffix.lower() in (".csv", ".tsv", ".xlsx"):
        rows = list(islice(read_batch(path), 2))
        if len(rows) > 1:
            raise InputError(f"{path.name} holds more than one visit: use --batch.")
        if isinstance(rows[0], BadRow):
            raise InputError(rows[0].error)
        return rows[0]
    with _naming(path.name):
        return _entry(_json_fields(path), path.parent)


def read_batch(path: Path) -> Iterator[Entry | BadRow]:
    """A fault of the whole file raises before the first entry; a row's own fault is a `BadRow`."""
    with _naming(path.name):
        table = read_table(path)
        names = [field_name(cell) if filled(cell) else None for cell in table.header]
        if not any(names):
            raise InputError("it is empty.")
        with _naming(f"row {table.header_row}"):
            check_names(filter(filled, table.header), FIELDS)
            if not any(name in AGE_NAMES for name in names):
                raise InputError("there is no age_months or age_years column.")
        if next(table.rows(), None) is None:
            raise InputError("it has no rows under the header.")
    for position, (number, cells) in enumerate(table.rows(), 1):
        fields = {name: cell for name, cell in zip(names, cells, strict=False) if name}
        fields["id"] = row_id = _text(fields.get("id")) or str(position)
        try:
            _check_no_stray_value(names, cells)
            yield _entry(fields, path.parent)
        except InputError as error:
            yield BadRow(row_id, f"{path.name}: row {number}: {error}")


def _check_no_stray_value(names: Sequence[str | None], cells: Sequence[object]) -> None:
    if len(cells) > len(names):  # The spare cell may be empty, with every value shifted.
        for name, whole, part in zip(names, cells, cells[1:], strict=False):
            split = re.fullmatch(r"\d+,\d\d?", f"{whole},{part}")
            if split and isinstance(whole, str) and name in (*AGE_NAMES, "temperature_c"):
                raise InputError(
                    f"it has more cells than the header. If {name} is {split[0]}, put that in "
                    "quotation marks; if not, remove the spare separator."
                )
    for column, (name, cell) in enumerate(zip_longest(names, cells), 1):
        if name is None and filled(cell):
            raise InputError(
                f"column {column} has a value but no heading. "
                "A comma inside a value, as in 38,5, needs quotation marks."
            )


def _json_fields(path: Path) -> dict[str, object]:
    def named(pairs: list[tuple[str, object]]) -> dict[str, object]:
        check_names((key for key, _ in pairs), FIELDS)
        return {field_name(key): value for key, value in pairs}

    if path.stat().st_size > LARGEST_ANSWER_FILE_MB * 1_000_000:
        raise InputError(f"it is over the limit of {LARGEST_ANSWER_FILE_MB} MB.")
    try:
        fields = json.loads(path.read_bytes(), object_pairs_hook=named)
    except (ValueError, RecursionError) as error:
        raise InputError(f"it is not valid JSON: {error}.") from error
    if not isinstance(fields, dict):
        raise InputError('it must hold one object, such as {"age_months": 18, "cough": "yes"}.')
    return fields


def _entry(fields: Mapping[str, object], folder: Path) -> Entry:
    return Entry(
        id=_label(fields, "id"),
        name=_label(fields, "name"),
        answers=parse_answers({n: v for n, v in fields.items() if n in ANSWER_NAMES}),
        files={
            pathway: folder / written.replace("\\", "/")
            for column, pathway in FILE_COLUMNS.items()
            if (written := _text(fields.get(column)))
        },
        transcript=_text(fields.get("transcript")),
    )


def _label(fields: Mapping[str, object], name: str) -> str | None:
    text = _text(fields.get(name))
    if text and len(text) > LONGEST_LABEL:
        raise InputError(f"{name} is over the limit of {LONGEST_LABEL} characters.")
    return text


def _text(cell: object) -> str | None:
    if not filled(cell):
        return None
    # A JSON escape can hold half a character, which no store or terminal takes.
    return str(cell).strip().encode(errors="replace").decode()


@contextmanager
def _naming(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from error
    except OSError as error:
        raise InputError(f"{place} cannot be read: {error.strerror}.") from error
