"""A register or a study's table, as patients with answers, outcomes and a site."""

import tomllib
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct, structs

from multisense.clinical.answers import Answers
from multisense.clinical.conditions import COMPARISONS, parse
from multisense.clinical.protocol import Protocol
from multisense.errors import InputError
from multisense.intake.columns import DATES, column_names
from multisense.intake.entries import TypedVisit
from multisense.intake.fields import AGE_NAMES, answer_names
from multisense.intake.outcomes import COURSES, read_outcome
from multisense.locations import ASSETS
from multisense.tables.dates import DateOrder, evident_order
from multisense.tables.headings import field_name, spelt_like
from multisense.tables.table import Row, read_table, reading
from multisense.tables.values import is_blank, quoted

LARGEST_LAYOUT = 100_000
MOST_UNREADABLE = 0.05
"""The share of a column's values. More is a wrong unit or coding, not a few slips."""
_IN_WORDS = (("outcome",), ("diagnosis", "course"))
"""The columns in which a batch file, and a line list, tell the outcome."""


class Layout(Struct, frozen=True, forbid_unknown_fields=True):
    """What a table's own columns mean."""

    recognised_by: tuple[str, ...] = ()
    only: str = ""
    """A test that a row must pass to count."""
    outcomes: tuple[str, ...] = ()
    sites: tuple[str, ...] = ()
    """The first that the table has is used."""
    readings: dict[str, str] = {}
    """By question: its column, and after a space the unit if that is not the question's."""
    signs: dict[str, tuple[str, ...]] = {}
    """By question, or by `question = choice`: tests of which any one makes it so."""


class _Layouts(Struct):
    usual: Layout
    known: tuple[Layout, ...]


class Patient(Struct, frozen=True):
    line: int
    answers: Answers
    outcomes: frozenset[str]
    site: str


class PatientTable(Struct, frozen=True, kw_only=True):
    patients: list[Patient]
    outcomes: dict[str, int]
    """For each, the number of patients for whom it is not known."""
    site_column: str | None
    not_selected: int
    without_age: int
    unreadable: dict[str, int]
    """By question, the values that were impossible or unreadable, and count as not recorded."""
    not_read: list[str]
    """Columns."""


def read_layout(path: Path) -> Layout:
    with reading(path):
        if path.stat().st_size > LARGEST_LAYOUT:
            raise InputError(f"it is over the limit of {LARGEST_LAYOUT // 1000} kB.")
        try:
            return msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8-sig")), Layout)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{error}.") from error


def read_patients(
    path: Path, protocol: Protocol, own: Layout, date_order: DateOrder | None = None
) -> PatientTable:
    """`own` adds to the names of a batch file and to those of `assets/patient_tables.toml`."""

    def naming(header: Sequence[object]) -> list[str]:
        names = zip(column_names(header, protocol), header, strict=True)
        return [field_name(cell) if name[1:].isdigit() else name for name, cell in names]

    telling = {*AGE_NAMES, "birth_date", "age", *(_column(c)[0] for c in own.readings.values())}
    table = read_table(path, telling, answer_names(protocol), naming)
    with reading(path):
        layout = _layout(table.columns, own, protocol)
        sources = {name: _column(text) for name, text in layout.readings.items()}
        in_words = [n for ns in _IN_WORDS if set(ns) <= set(table.names) for n in ns]
        in_words = [] if own.outcomes else in_words
        used = {*answer_names(protocol), *DATES, *in_words, *_columns_of(layout)}
        unused = [name for name in table.columns if name not in used]
        _check_columns(table.columns, unused, layout, protocol)
    every_row = list(table.rows())
    rows = [row for row in every_row if not layout.only or _any_of(row, [layout.only])]
    date_order = date_order or evident_order(r.cells.get(name) for r in rows for name in DATES)
    patients, unknown = [], Counter[str]()
    given, unread = Counter[str](), dict[str, list[Row]]()
    for row in rows:
        cells = row.cells | dict(_signs(row, layout))
        for name, (column, unit) in sources.items():
            cell = row.cells[column]
            cells[name] = f"{cell} {unit}" if unit and not is_blank(cell) else cell
        answers = TypedVisit(cells, protocol, date_order).readable()
        written = [
            n for n in protocol.question if n not in AGE_NAMES and not is_blank(cells.get(n))
        ]
        for name in ("age_months", *written):
            given[name] += 1
            if name not in answers:
                unread.setdefault(name, []).append(row)
        if "age_months" in answers:
            outcomes = _outcomes(row, layout, in_words)
            unknown.update({name: int(had is None) for name, had in outcomes.items()})
            had = frozenset(name for name, had in outcomes.items() if had)
            site = " ".join(row.text(layout.sites[0]).split()) if layout.sites else ""
            patients.append(Patient(row.line, Answers(**answers), had, site))
    for name, bad in unread.items():
        if len(bad) > max(1, MOST_UNREADABLE * given[name]) or len(bad) == given[name]:
            what = "the age" if name == "age_months" else name
            raise bad[0].error(
                f"{what} cannot be read here, nor in {len(bad) - 1} more of {given[name]} rows. "
                "Check its unit, its coding, and the order of day and month in dates."
            )
    if not patients:
        raise InputError(f"{table.file}: it has no patients.")
    return PatientTable(
        patients=patients,
        outcomes=dict(unknown),
        site_column=next(iter(layout.sites), None),
        not_selected=len(every_row) - len(rows),
        without_age=len(unread.pop("age_months", ())),
        unreadable={name: len(bad) for name, bad in unread.items()},
        not_read=[table.columns[name] for name in unused],
    )


def _layout(columns: Collection[str], own: Layout, protocol: Protocol) -> Layout:
    """The usual names that the table has, then those of a known study, then the caller's."""
    shipped = msgspec.toml.decode((ASSETS / "patient_tables.toml").read_bytes(), type=_Layouts)
    usual, asked = shipped.usual, answer_names(protocol)
    signs = {
        sign: tuple(test for test in tests if test in columns)
        for sign, tests in usual.signs.items()
        # A column of the question's own name stands, unless it is one of the tests.
        if (name := parse(sign).name) in asked and (name not in columns or name in tests)
    }
    layout = Layout(
        outcomes=tuple(name for name in usual.outcomes if name in columns),
        sites=tuple(name for name in usual.sites if name in columns)[:1],
        readings={n: c for n, c in usual.readings.items() if c in columns and n not in columns},
        signs={sign: tests for sign, tests in signs.items() if tests},
    )
    known = (each for each in shipped.known if set(each.recognised_by) <= set(columns))
    for other in (*known, own):
        layout = structs.replace(
            layout,
            only=other.only or layout.only,
            outcomes=tuple(map(field_name, other.outcomes)) or layout.outcomes,
            sites=tuple(map(field_name, other.sites))[:1] or layout.sites,
            readings=layout.readings | other.readings,
            signs=layout.signs | other.signs,
        )
    return layout


def _check_columns(
    columns: Collection[str], unused: Iterable[str], layout: Layout, protocol: Protocol
) -> None:
    if absent := [name for name in _columns_of(layout) if name not in columns]:
        raise InputError(f"there is no column {quoted(absent[0])}.")
    asked, mapped = (
        answer_names(protocol),
        [*layout.readings, *(parse(s).name for s in layout.signs)],
    )
    if wrong := [name for name in mapped if name not in asked]:
        raise InputError(f"the protocol has no question {quoted(wrong[0])}.")
    if {*columns, *mapped}.isdisjoint((*AGE_NAMES, "birth_date")):
        raise InputError(f"there is no column {', '.join(AGE_NAMES)} or birth_date.")
    lacking = [name for name in protocol.danger_signs if name not in (*columns, *mapped)]
    for name in unused:
        if meant := spelt_like(name, lacking):
            raise InputError(
                f"the column {quoted(name)} would not be read. Did you mean {meant[0]}? "
                "If not, give it a name less like that."
            )


def _columns_of(layout: Layout) -> list[str]:
    tests = [test for tests in layout.signs.values() for test in tests] + [layout.only]
    try:
        [parse(sign) for sign in layout.signs]
        tested = [parse(part).name for test in tests if test for part in test.split(" and ")]
    except ValueError as error:
        raise InputError(f"{error}.") from error
    read = (_column(text)[0] for text in layout.readings.values())
    return [*tested, *read, *layout.outcomes, *layout.sites]


def _column(text: str) -> tuple[str, str]:
    column, _, unit = text.partition(" ")
    return field_name(column), unit


def _signs(row: Row, layout: Layout) -> Iterator[tuple[str, object]]:
    for sign, tests in layout.signs.items():
        answer, present = parse(sign), _any_of(row, tests)
        yield answer.name, answer.other if present and answer.other else present


def _any_of(row: Row, tests: Iterable[str]) -> bool | None:
    """None where an empty cell leaves it open."""
    parts = [[_holds(row, part) for part in test.split(" and ")] for test in tests]
    results = [False if False in each else None if None in each else True for each in parts]
    return True if True in results else None if None in results else False


def _holds(row: Row, text: str) -> bool | None:
    test = parse(text)
    if is_blank(cell := row.cells[test.name]):
        return False if test.test == "given" else None
    if test.test in ("yes", "not", "given"):
        return test.test == "given" or row.yes_no(test.name) is (test.test == "yes")
    if isinstance(test.other, str):
        return field_name(cell) == test.other
    number = row.number(test.name, lowest=-1e9, highest=1e9) or 0
    return COMPARISONS.get(test.test, lambda a, b: a == b)(number, test.other)


def _outcomes(row: Row, layout: Layout, in_words: Sequence[str]) -> dict[str, bool | None]:
    """From columns of yes and no, and from the words of a register or a line list."""
    outcomes = {name: row.yes_no(name) for name in layout.outcomes}
    if in_words:
        with row.naming():
            diagnosis, course = read_outcome(",".join(map(row.text, in_words)))
        told = {name: course and course == name for name in reversed(list(COURSES)[1:])}
        told["pneumonia"] = diagnosis and diagnosis == "pneumonia"
        outcomes = {
            name: None if had is None else bool(had) for name, had in told.items()
        } | outcomes
    return outcomes
