"""An answer file or a batch file, as one entry for each visit."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from itertools import islice
from pathlib import Path

from msgspec import Struct

from multisense.clinical.answers import Answers
from multisense.clinical.protocol import Protocol, Value
from multisense.clinical.protocol_file import built_in
from multisense.errors import InputError
from multisense.intake import columns
from multisense.intake.columns import DATES, FILE_COLUMNS, LABELS, SUBMISSION
from multisense.intake.fields import AGE_NAMES, answer_names, parse_age, parse_answer, parse_answers
from multisense.intake.layout import Layout
from multisense.intake.outcomes import (
    NOT_FINAL,
    read_arrival,
    read_given,
    read_outcome,
    read_referred,
)
from multisense.message import Message
from multisense.tables.dates import DateOrder, evident_order, read_date
from multisense.tables.table import Naming, read_table, reading
from multisense.tables.values import is_blank, plain, quoted

LARGEST_ANSWER_FILE_MB = 1
LONGEST_LABEL = 200
_YOUNG_INFANT_DAYS = 60
_AGE_SHORTHAND = {"7": "days", "52": "weeks", "12": "months"}
"""Clinicians write nine months as 9/12. In any other column that may be a date."""
_DITTO = ('"', "''", "”", "〃", "ditto", "-do-")


class Entry(Struct, frozen=True, kw_only=True):
    answers: Answers
    files: dict[str, Path]
    """By pathway name."""
    transcript: str | None
    position: int | None = None
    """Among a batch's rows, from 1."""
    labels: dict[str, str] = {}
    """Those of `LABELS` that are given."""
    submission: str | None = None
    visit_date: date | None = None
    birth_date: date | None = None
    diagnosis: str | None = None
    course: str | None = None
    referred: bool = False
    arrival: str | None = None
    given: tuple[str, ...] = ()
    """The ids of the medicines."""
    passed_over: tuple[str, ...] = ()
    """The headings of the file's columns that were not read."""

    @property
    def id(self) -> str | None:
        return self.labels.get("id") or self.submission or _text(self.position)

    @property
    def name(self) -> str | None:
        return self.labels.get("name")


class BadRow(Struct, frozen=True):
    id: str | None
    error: str
    readable: dict[str, Value] = {}
    """The answers that could be read all the same. The age may not be among them."""
    cause: Message | None = None
    """Of a batch's row: the error without its place, in any language."""


class Batch:
    """A table of visits. A fault of the whole file raises an `InputError` on opening it.

    A `layout` says what each column is, in place of its heading.
    """

    def __init__(
        self,
        path: Path,
        protocol: Protocol | None = None,
        ignore: Collection[str] = (),
        date_order: DateOrder | None = None,
        encoding: str | None = None,
        layout: Layout | None = None,
    ) -> None:
        self._folder, self._protocol = path.parent, protocol or built_in()
        naming: Naming = partial(columns.column_names, protocol=self._protocol, ignore=ignore)
        if layout:
            naming, encoding = layout.names, layout.encoding
            ignore = [column.heading for column in layout.columns]
        ages = (*AGE_NAMES, "birth_date")
        self._table = table = read_table(
            path, ages, columns.fields(self._protocol), naming, encoding
        )
        self.encoding_assumed = table.encoding_assumed
        with reading(path):
            try:
                self._passed_over = columns.passed_over(
                    table.columns, self._cells(), self._protocol, ignore
                )
            except InputError as error:
                raise InputError(f"row {table.header_line}: {error}") from error
            if table.columns.keys().isdisjoint(ages):
                raise InputError(f"no header in its first 50 rows has one of {', '.join(ages)}.")
            if next(self._cells(), None) is None:
                raise InputError("it has no rows under the header.")
        dated = [name for name in DATES if name in table.columns]
        dates = (cells[name] for cells in (self._cells() if dated else ()) for name in dated)
        self._date_order = date_order or evident_order(dates)

    def __iter__(self) -> Iterator[Entry | BadRow]:
        cells: dict[str, object] = {}
        for position, row in enumerate(self._table.rows(faulty=True), 1):
            cells = {n: cells.get(n, c) if plain(c) in _DITTO else c for n, c in row.cells.items()}
            for name in AGE_NAMES:
                if short := re.fullmatch(r"(\d+)/(7|52|12)", plain(cells.get(name))):
                    cells[name] = f"{short[1]} {_AGE_SHORTHAND[short[2]]}"
            visit = TypedVisit(cells, self._protocol, self._date_order)
            try:
                if row.fault:
                    raise InputError(row.fault)
                yield visit.entry(self._folder, self._passed_over, position)
            except InputError as error:
                row_id = row.text("id") or row.text(SUBMISSION) or str(position)
                told = str(row.error(error))
                yield BadRow(row_id[:LONGEST_LABEL], told, visit.readable(), error.message)

    def lines(self) -> list[int]:
        """Each row's number, as a spreadsheet shows it."""
        return [row.line for row in self._table.rows(faulty=True)]

    def _cells(self) -> Iterator[dict[str, object]]:
        return (row.cells for row in self._table.rows(faulty=True))


def read_visit(
    path: Path,
    protocol: Protocol | None = None,
    ignore: Collection[str] = (),
    date_order: DateOrder | None = None,
    encoding: str | None = None,
) -> Entry | BadRow:
    """One visit, from a JSON object or from a table with one row."""
    protocol = protocol or built_in()
    if path.suffix.lower() in (".csv", ".tsv", ".xlsx"):
        first, *others = islice(Batch(path, protocol, ignore, date_order, encoding), 2)
        if others:
            raise InputError(f"{path.name} holds more than one visit: use --batch.")
        return first
    with reading(path):
        keys, values = _json_object(path)
        names = columns.column_names(keys, protocol, ignore)
        if twice := [name for name, n in Counter(names).items() if name and n > 1]:
            raise InputError(f"{twice[0]} is given twice.")
        cells = dict(zip(names, values, strict=True))
        headings = {name or "_": key for name, key in zip(names, keys, strict=True)}
        passed_over = columns.passed_over(headings, [cells], protocol, ignore)
    visit = TypedVisit(cells, protocol, date_order)
    try:
        return visit.entry(path.parent, passed_over, None)
    except InputError as error:
        return BadRow(_text(cells.get("id")), f"{path.name}: {error}", visit.readable())


def read_answers(path: Path, protocol: Protocol | None = None) -> Entry:
    """As `read_visit`, but a bad value raises an `InputError`."""
    if isinstance(entry := read_visit(path, protocol), BadRow):
        raise InputError(entry.error)
    return entry


class TypedVisit(Struct, frozen=True):
    """One row or object, by field name, as it was written."""

    cells: Mapping[str, object]
    protocol: Protocol
    date_order: DateOrder | None

    def entry(self, folder: Path, passed_over: tuple[str, ...], position: int | None) -> Entry:
        labels = {name: text for name in LABELS if (text := _label(self.cells.get(name)))}
        for name, text in labels.items():
            if len(text) > LONGEST_LABEL:
                raise InputError(f"{name} is over the limit of {LONGEST_LABEL} characters.")
        names = set(answer_names(self.protocol)) - set(AGE_NAMES)
        answers = {name: cell for name, cell in self.cells.items() if name in names}
        diagnosis, course = read_outcome(self.cells.get("outcome"), NOT_FINAL)
        return Entry(
            answers=parse_answers({**self._age(), **answers}, self.protocol),
            files={
                pathway: folder / written.replace("\\", "/")
                for column, pathway in FILE_COLUMNS.items()
                if (written := _text(self.cells.get(column)))
            },
            transcript=_text(self.cells.get("transcript")),
            position=position,
            labels=labels,
            submission=_text(self.cells.get(SUBMISSION)),
            visit_date=self._date("visit_date"),
            birth_date=self._date("birth_date"),
            diagnosis=diagnosis,
            course=course,
            referred=read_referred(self.cells.get("referral_made"), self.cells.get("outcome")),
            arrival=read_arrival(self.cells.get("referral_answer")),
            given=read_given(self.cells.get("treatment_given"), self.protocol),
            passed_over=passed_over,
        )

    def readable(self) -> dict[str, Value]:
        """The answers that are possible, whatever is wrong with the others."""
        answers: dict[str, Value] = {}
        for read_age in (partial(parse_age, self.cells), self._age):
            with suppress(InputError):
                answers = dict(read_age())
        for name, question in self.protocol.question.items():
            if name in self.cells and name not in AGE_NAMES:
                with suppress(InputError):
                    if (answer := parse_answer(question, self.cells[name])) is not None:
                        answers[name] = answer
        if float(answers.get("diastolic", 0)) >= float(answers.get("systolic", "inf")):
            del answers["diastolic"]
        return answers

    def _date(self, name: str) -> date | None:
        cell = self.cells.get(name)
        return None if is_blank(cell) else read_date(name, cell, self.date_order)

    def _age(self) -> dict[str, float]:
        """As stated, or else from the date of birth. With a visit's date, the two must agree."""
        born, seen = self._date("birth_date"), self._date("visit_date")
        stated = [name for name in AGE_NAMES if not is_blank(self.cells.get(name))]
        if born is None or (stated and seen is None):
            return parse_age(self.cells)
        day = seen or datetime.now().astimezone().date()
        if (days := (day - born).days) < 0:
            raise InputError(f"birth_date ({born}) is after the day of the visit ({day}).")
        months = (day.year - born.year) * 12 + day.month - born.month - (day.day < born.day)
        if stated:
            slack = 12 if stated == ["age_years"] else 1
            if abs((given := parse_age(self.cells)["age_months"]) - months) > slack:
                raise InputError(f"the age is {given:g} months, but {months} by birth_date.")
            if slack == 1:
                return parse_age(self.cells)
        young = days < _YOUNG_INFANT_DAYS
        return parse_age({"age_days": days} if young else {"age_months": max(months, 2)})


def _json_object(path: Path) -> tuple[list[str], list[object]]:
    """The keys and the values, with every key that is given twice."""
    if path.stat().st_size > LARGEST_ANSWER_FILE_MB * 1_000_000:
        raise InputError(f"it is over the limit of {LARGEST_ANSWER_FILE_MB} MB.")
    try:
        pairs = json.loads(path.read_bytes(), object_pairs_hook=tuple)
    except (ValueError, RecursionError) as error:
        raise InputError(f"it is not valid JSON: {error}.") from error
    if not isinstance(pairs, tuple):
        raise InputError('it must hold one object, such as {"age_months": 18, "cough": "yes"}.')
    if nested := [key for key, value in pairs if isinstance(value, tuple | list)]:
        raise InputError(f"{quoted(nested[0])} must hold one value, not a list or an object.")
    return [_text(key) or "" for key, _ in pairs], [value for _, value in pairs]


def _label(cell: object) -> str | None:
    """A column of numbers with an empty cell comes back from pandas with 17.0 for 17."""
    return (text := _text(cell)) and re.sub(r"^(\d+)\.0$", r"\1", text)


def _text(cell: object) -> str | None:
    # A JSON escape can hold half a character, which no store or terminal takes.
    return None if cell is None else str(cell).strip().encode(errors="replace").decode() or None
