"""One row for each screening, as CSV or xlsx. Whatever people typed stays text."""

import csv
import io
import re
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Any, BinaryIO

from multisense.clinical.symptoms import SYMPTOMS
from multisense.errors import InputError
from multisense.pathways.registry import PATHWAYS
from multisense.records import search
from multisense.records.errors import DiskError
from multisense.records.exports.destination import exporting
from multisense.records.exports.protocols import questions
from multisense.records.leftovers import scratch_folder
from multisense.records.record import Record
from multisense.records.search import EVERYTHING, Filter
from multisense.records.store import Store
from multisense.worker import Progress, ignore_progress

Cell = str | float | date | None
Columns = dict[str, Callable[[Record], Any]]
_MOST_SHEET_ROWS = 1_048_575
_SPOOLED_BYTES_A_ROW = 5000
_ZIP64_FROM_ROWS = 500_000
# A spreadsheet in another locale splits at a semicolon or a tab, and so starts a cell there.
_FORMULA_START = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])")


def _answer(name: str) -> Callable[[Record], Any]:
    return lambda record: record.screening.assessment.answers.get(name)


def _signal(name: str, part: str) -> Callable[[Record], Any]:
    return lambda record: getattr(record.screening.assessment.signals.get(name), part, None)


def _treatment(record: Record) -> str:
    return ", ".join(
        f"{course.medicine} {course.dose_mg:g} mg x{course.times_daily} for {course.days} d"
        for course in record.screening.assessment.treatment
    )


_BEFORE_ANSWERS: Columns = {
    "id": lambda r: r.id,
    "date": lambda r: r.at.date(),
    "time": lambda r: f"{r.at:%H:%M}",
    "patient_id": lambda r: r.patient_id,
    "name": lambda r: r.patient.name,
    "clinic_number": lambda r: r.patient.clinic_number,
    "village": lambda r: r.patient.village,
    "caregiver": lambda r: r.patient.caregiver,
    "phone": lambda r: r.patient.phone,
    "band": lambda r: r.band,
    "action": lambda r: r.action,
    "action_taken": lambda r: r.action_taken,
    "classes": lambda r: ", ".join(each.id for each in r.screening.assessment.classes),
    "treatment": _treatment,
    "given": lambda r: ", ".join(r.given),
    "score": lambda r: r.screening.assessment.fusion.score,
    "age_estimated": lambda r: r.original.age_estimated,
}
_AFTER_ANSWERS: Columns = {
    **{f"{n}_{p}": _signal(n, p) for n in (SYMPTOMS, *PATHWAYS) for p in ("status", "score")},
    "worker": lambda r: r.worker,
    "worker_disagreed": lambda r: r.disagreement and r.disagreement.reason,
    "decided_by": lambda r: r.decision and r.decision.author,
    "corrected": lambda r: r.corrected,
    "follows": lambda r: r.original.follows,
    "follow_up_due": lambda r: r.due,
    "seen_again": lambda r: r.seen_again,
    "referral": lambda r: r.referral and r.referral.answer,
    "referral_note": lambda r: r.referral and r.referral.note,
    "referral_diagnosis": lambda r: r.referral and r.referral.diagnosis,
    "referral_treatment": lambda r: r.referral and r.referral.treatment,
    "reviewer_agrees": lambda r: r.review and r.review.agrees,
    "review_note": lambda r: r.review and r.review.note,
    "diagnosis": lambda r: r.outcome and r.outcome.diagnosis,
    "icd10": lambda r: r.outcome and r.outcome.icd10,
    "course": lambda r: r.outcome and r.outcome.course,
    "patient_died": lambda r: r.died,
    "weights": lambda r: r.screening.assessment.policy.profile.name,
    "weights_version": lambda r: r.screening.assessment.policy.profile.version,
    "guideline_version": lambda r: r.screening.assessment.guideline_version,
    "row_id": lambda r: r.original.row_id,
    "code": lambda r: r.code,
}


def export_line_list(
    store: Store,
    path: Path,
    wanted: Filter = EVERYTHING,
    *,
    overwrite: bool = False,
    progress: Progress = ignore_progress,
) -> int:
    """The format follows the suffix. Returns the number of rows."""
    suffix = path.suffix.lower()
    if suffix not in (".csv", ".xlsx"):
        raise InputError(f"The name of a line list must end in .csv or .xlsx, unlike {path.name}.")
    with exporting(store, path, "line list", overwrite=overwrite) as (db, file):
        total = search.count(db, wanted)
        columns = _columns(questions(db))
        rows = (_row(record, columns) for record in search.stream(db, wanted, progress))
        if suffix == ".csv":
            _write_csv(file, columns, rows)
        elif total > _MOST_SHEET_ROWS:
            raise InputError(f"A sheet cannot hold {total} rows. Use .csv, or fewer days.")
        else:
            _write_xlsx(file, columns, rows, total, path.parent)
    return total


def _columns(answers: Iterable[str]) -> Columns:
    taken = _BEFORE_ANSWERS | _AFTER_ANSWERS
    asked = {f"answer_{name}" if name in taken else name: _answer(name) for name in answers}
    return _BEFORE_ANSWERS | asked | {"sex": lambda r: r.sex} | _AFTER_ANSWERS


def _row(record: Record, columns: Columns) -> list[Cell]:
    values = (column(record) for column in columns.values())
    return [("yes" if v else "no") if isinstance(v, bool) else v for v in values]


def _write_csv(file: BinaryIO, columns: Columns, rows: Iterable[list[Cell]]) -> None:
    # Excel needs the byte-order mark to read UTF-8.
    text = io.TextIOWrapper(file, "utf-8-sig", newline="")
    try:
        writer = csv.writer(text)
        writer.writerow(columns)
        writer.writerows(map(csv_cell, row) for row in rows)
    finally:
        text.detach()


def csv_cell(cell: Cell) -> Cell:
    if isinstance(cell, str):
        return _FORMULA_START.sub(r"\1'", cell)
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell


def _write_xlsx(
    file: BinaryIO, columns: Columns, rows: Iterable[list[Cell]], total: int, beside: Path
) -> None:
    with _workbook(file, beside, total) as book:
        sheet = book.add_worksheet("Screenings")
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, total, len(columns) - 1)
        sheet.set_column(0, len(columns) - 1, 18)
        sheet.write_row(0, 0, columns, book.add_format({"bold": True}))
        for number, row in enumerate(rows, 1):
            for column, cell in enumerate(row):
                if isinstance(cell, str) and cell:
                    sheet.write_string(number, column, cell)  # `write` would see formulas.
                elif cell is not None:
                    sheet.write(number, column, cell)


@contextmanager
def _workbook(file: BinaryIO, beside: Path, rows: int) -> Iterator[Any]:
    """The library spools the sheet to disk: beside the export, not in the system's folder."""
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    if shutil.disk_usage(beside).free < (rows + 200) * _SPOOLED_BYTES_A_ROW:
        raise DiskError
    large = rows > _ZIP64_FROM_ROWS
    options = {"constant_memory": True, "default_date_format": "yyyy-mm-dd", "use_zip64": large}
    try:
        with (
            scratch_folder(beside) as spool,
            Workbook(file, options | {"tmpdir": spool}) as book,
        ):
            yield book
    except FileCreateError as error:
        raise DiskError from error
