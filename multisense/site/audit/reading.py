"""A table of predictions, as people save it, to a `Cohort`."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from multisense.errors import InputError
from multisense.intake.fields import YES_NO, field_name
from multisense.intake.table import Columns, filled, read_table
from multisense.site.audit.cohort import Cohort
from multisense.site.audit.confounders import BLANKS, number

MOST_CONFOUNDERS = 50
REQUIRED = ("patient", "label", "score")

_PREDICTIONS = Columns("scores", ("score",), REQUIRED)
_LABELS = (
    YES_NO
    | dict.fromkeys(("positive", "pos", "abnormal", "pneumonia"), True)
    | dict.fromkeys(("negative", "neg", "normal"), False)
)


def read_cohort(path: Path, *, ignore: Sequence[str] = ()) -> Cohort:
    """Every column but patient, label, score and those to `ignore` is a confounder."""
    try:
        return _read(path, {field_name(name) or name.strip() for name in ignore})
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from error
    except OSError as error:
        raise InputError(f"{path.name} cannot be read: {error.strerror}.") from error


def _read(path: Path, ignore: set[str]) -> Cohort:
    table = read_table(path, _PREDICTIONS)
    places = _places(table.header, ignore)
    last = max(place for place, cell in enumerate(table.header) if filled(cell))
    # A column without a heading before the others is a row number, as pandas and R write it.
    first = next(place for place, cell in enumerate(table.header) if filled(cell))
    unnamed = [place for place in range(first, last) if not filled(table.header[place])]
    numbers, rows = [], []
    for row_number, cells in table.rows():
        if len(cells) <= last:
            cells = [*cells, *[None] * (last + 1 - len(cells))]
        if (unnamed or len(cells) > last + 1) and any(
            map(filled, [*cells[last + 1 :], *(cells[place] for place in unnamed)])
        ):
            raise InputError(
                f"row {row_number} has a value under no heading. "
                "A comma inside a value, as in 0,85, needs quotation marks."
            )
        numbers.append(row_number)
        rows.append(cells)
    if not rows:
        raise InputError("it has no rows under the header.")
    columns = {name: [cells[place] for cells in rows] for name, place in places.items()}

    def parsed(name: str, parse: Callable[[str], float], wanted: str) -> list[float]:
        cells = columns.pop(name)
        values = {
            cell: parse(str(cell).strip()) if filled(cell) else math.nan for cell in set(cells)
        }
        for row_number, cell in zip(numbers, cells, strict=True):
            if math.isnan(values[cell]):
                found = f"cannot be {str(cell)[:40]!r}" if filled(cell) else "is empty"
                raise InputError(f"row {row_number}: the {name} {found}. Write {wanted}.")
        return [values[cell] for cell in cells]

    names = sorted({str(cell).strip() for cell in columns["patient"]})
    place_of = {n: math.nan if n.casefold() in BLANKS else place for place, n in enumerate(names)}
    patients = parsed("patient", place_of.__getitem__, "the same name or number for each visit")
    labels = parsed("label", _label, "1 or 0, or take the row out")
    scores = parsed("score", number, "a number, or take the row out")
    return Cohort.of(np.array(patients), labels, scores, columns)


def _label(text: str) -> float:
    value = _LABELS.get(text.casefold(), number(text))
    return float(value) if value in (0, 1) else math.nan


def _places(header: Sequence[object], ignore: set[str]) -> dict[str, int]:
    places: dict[str, int] = {}
    for place, cell in enumerate(header):
        if filled(cell):
            name = field_name(cell) or str(cell).strip()
            if name in places:
                raise InputError(f"the column {name[:40]!r} is given twice.")
            places[name] = place
    if absent := [name for name in REQUIRED if name not in places]:
        raise InputError(
            f"there is no column {' or '.join(absent)}. "
            "The columns are patient, label, score, then any confounders."
        )
    if unknown := sorted(ignore - (places.keys() - set(REQUIRED))):
        raise InputError(f"there is no confounder {unknown[0]!r} to ignore.")
    places = {name: place for name, place in places.items() if name not in ignore}
    if len(places) - len(REQUIRED) > MOST_CONFOUNDERS:
        raise InputError(f"it is over the limit of {MOST_CONFOUNDERS} confounders.")
    return places
