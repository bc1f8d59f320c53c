"""A table of predictions, as people save it, to a `Cohort`."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from multisense.errors import InputError
from multisense.site.audit.cohort import Cohort
from multisense.site.audit.confounders import EMPTY, cell_text, number
from multisense.tables.headings import field_name
from multisense.tables.table import read_table, reading
from multisense.tables.values import quoted, yes_or_no

MOST_CONFOUNDERS = 50
REQUIRED = ("patient", "label", "score")

_LABELS = dict.fromkeys(("positive", "pos", "abnormal", "pneumonia"), True) | dict.fromkeys(
    ("negative", "neg", "normal"), False
)


def read_cohort(path: Path, *, ignore: Sequence[str] = ()) -> Cohort:
    """Every column but patient, label, score and those to `ignore` is a confounder."""
    table = read_table(path, ("score",), REQUIRED)
    with reading(path):
        names = _wanted(list(table.columns), set(map(field_name, ignore)))
    rows = list(table.rows())
    columns = {name: [row.cells[name] for row in rows] for name in names}

    def parsed(name: str, parse: Callable[[str], float], wanted: str) -> list[float]:
        cells = columns.pop(name)
        values = {cell: parse(cell_text(cell)) for cell in set(cells)}
        for row, cell in zip(rows, cells, strict=True):
            if math.isnan(values[cell]):
                found = f"cannot be {quoted(cell)}" if row.text(name) else "is empty"
                raise row.error(f"the {name} {found}. Write {wanted}.")
        return [values[cell] for cell in cells]

    people = sorted(set(map(cell_text, set(columns["patient"]))))
    place_of = {name: math.nan if name == EMPTY else place for place, name in enumerate(people)}
    patients = parsed("patient", place_of.__getitem__, "the same name or number for each visit")
    labels = parsed("label", _label, "1 or 0, or take the row out")
    scores = parsed("score", number, "a number, or take the row out")
    with reading(path):
        if not rows:
            raise InputError("it has no rows under the header.")
        return Cohort.of(np.array(patients), labels, scores, columns)


def _label(text: str) -> float:
    label = _LABELS.get(text, yes_or_no(text))
    return math.nan if label is None else float(label)


def _wanted(names: list[str], ignore: set[str]) -> list[str]:
    if absent := [name for name in REQUIRED if name not in names]:
        raise InputError(
            f"there is no column {' or '.join(absent)}. "
            "The columns are patient, label, score, then any confounders."
        )
    if unknown := sorted(ignore - (set(names) - set(REQUIRED))):
        raise InputError(f"there is no confounder {unknown[0]!r} to ignore.")
    names = [name for name in names if name not in ignore]
    if len(names) - len(REQUIRED) > MOST_CONFOUNDERS:
        raise InputError(f"it is over the limit of {MOST_CONFOUNDERS} confounders.")
    return names
