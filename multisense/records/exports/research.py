"""A de-identified folder: a plain SQLite file, and films and coughs that `multisense train` reads.

Only what is listed here leaves. Names, numbers, places, days, notes, transcripts, summaries, file
names and spoken recordings do not.
"""

import csv
import hashlib
import io
import itertools
import os
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from msgspec import Struct
from sqlite_utils import Database

from multisense.clinical.signals import Signal
from multisense.errors import MultiSenseError
from multisense.pathways.sample import Sample
from multisense.records import history, media, names, search
from multisense.records.errors import DiskError, StoreError
from multisense.records.events import Diagnosis
from multisense.records.exports.destination import begin, new_private
from multisense.records.exports.protocols import questions
from multisense.records.folder import new_folder
from multisense.records.record import Record
from multisense.records.roles import Permission
from multisense.records.search import EVERYTHING, Filter
from multisense.records.store import Store
from multisense.worker import Progress, ignore_progress

DATABASE = "screenings.sqlite"
FILM_SIDE = 256
"""A little over what the model takes, and too few pixels for most writing on a film to be read."""
_COUGH_MARGIN_S = 0.1
_MONTHS_KEPT_UNDER = 156
_OLDEST_MONTHS = 90 * 12
_LABELS = {
    "xray": {Diagnosis.PNEUMONIA: "pneumonia", Diagnosis.NO_LUNG_DISEASE: "normal"},
    "cough": {
        Diagnosis.PNEUMONIA: "abnormal",
        Diagnosis.OTHER_LUNG_DISEASE: "abnormal",
        Diagnosis.NO_LUNG_DISEASE: "normal",
    },
}
_MANIFESTS = {
    "xray": "file, label, patient, age_months",
    "cough": "file, label, patient AS subject",
}
_ANSWER_TYPES = {"yes_no": "INTEGER", "number": "REAL", "choice": "TEXT"}
# Each table is ordered by its random key, so the order of rows tells nothing of time.
_SCHEMA = """
PRAGMA temp_store = MEMORY;
CREATE TABLE screenings (
    id TEXT PRIMARY KEY, patient TEXT, village TEXT, worker TEXT, follows TEXT, year INTEGER,
    days_since_first INTEGER, age_estimated INTEGER,
    band TEXT, action TEXT, action_taken TEXT, classes TEXT, treatment TEXT, given TEXT,
    referral TEXT, score REAL, guideline_version TEXT, worker_disagreed INTEGER,
    reviewer_agrees INTEGER, diagnosis TEXT, icd10 TEXT, course TEXT
) WITHOUT ROWID;
CREATE TABLE signals (
    screening TEXT REFERENCES screenings, pathway TEXT, status TEXT, score REAL, weight REAL,
    model TEXT, file TEXT, label TEXT, PRIMARY KEY (screening, pathway)
) WITHOUT ROWID;
CREATE TABLE findings (
    screening TEXT REFERENCES screenings, pathway TEXT, sign TEXT, finding TEXT,
    PRIMARY KEY (screening, pathway, sign)
) WITHOUT ROWID;
"""


class Released(Struct):
    screenings: int = 0
    films: int = 0
    coughs: int = 0
    unreadable: int = 0
    """Labelled samples that could not be re-encoded, and were left out."""


class _Codes:
    """Pseudonyms under a key that is thrown away, so two exports cannot be joined."""

    def __init__(self) -> None:
        self._key = secrets.token_bytes(32)

    def __call__(self, prefix: str, text: str | None) -> str | None:
        if not text:
            return None
        return prefix + hashlib.blake2b(text.encode(), key=self._key, digest_size=10).hexdigest()


def export_research(
    store: Store, folder: Path, wanted: Filter = EVERYTHING, *, progress: Progress = ignore_progress
) -> Released:
    """Media go only with a confirmed outcome to label them, and only if their pathway took them."""
    begin(store, folder, "research", Permission.ADMINISTER, overwrite=False)
    released, code = Released(), _Codes()
    with store.session.reading(Permission.ADMINISTER) as db, new_folder(folder) as partial:
        with _plain_database(partial / DATABASE) as plain:
            columns = _add_answer_columns(plain, db)
            records = search.stream(db, wanted, progress, by_patient=True)
            for _, group in itertools.groupby(records, key=lambda record: record.patient_id):
                visits = list(group)
                for record in visits:
                    row = _screening(record, visits[0], code, columns)
                    _insert(plain, "screenings", row)
                    released.screenings += 1
                    files = dict(_release_media(db, record, row["id"], partial, released))
                    _insert_signals(plain, record, row["id"], files)
            for pathway in _MANIFESTS:
                _write_manifest(plain, pathway, partial)
        finished = time.time()
        for path in partial.rglob("*"):  # The files' times would give the order of visits away.
            os.utime(path, (finished, finished))
    return released


@contextmanager
def _plain_database(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(new_private(path))) as plain, plain:
            plain.executescript(_SCHEMA)
            yield plain
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_FULL:
            raise DiskError from error
        raise StoreError(f"The export could not be written: {error}.") from error


def _add_answer_columns(plain: sqlite3.Connection, db: Database) -> dict[str, str]:
    """Each question's column, by its name. An age in days would give the day of birth away."""
    taken = {row[1] for row in plain.execute("PRAGMA table_info(screenings)")}
    columns = {}
    for name, question in questions(db).items():
        if name != "age_days":
            columns[name] = f"answer_{name}" if name in taken else name
            plain.execute(
                f'ALTER TABLE screenings ADD "{columns[name]}" {_ANSWER_TYPES[question.type]}'
            )
    return columns


def _screening(
    record: Record, first: Record, code: _Codes, columns: dict[str, str]
) -> dict[str, Any]:
    assessment = record.screening.assessment
    months = int(assessment.answers.age_months)
    if months >= _MONTHS_KEPT_UNDER:
        months = min(months // 12 * 12, _OLDEST_MONTHS)
    return {column: assessment.answers.get(name) for name, column in columns.items()} | {
        "id": code("s", record.id),
        "patient": code("p", record.patient_id),
        "village": code("v", names.fold(record.patient.village)),
        "worker": code("w", record.worker),
        "follows": code("s", record.original.follows),
        "year": record.at.year,
        "days_since_first": (record.at.date() - first.at.date()).days,
        "age_months": months,
        "age_estimated": record.original.age_estimated,
        "sex": record.sex,
        "band": record.band,
        "action": record.action,
        "action_taken": record.action_taken,
        "classes": " ".join(each.id for each in assessment.classes),
        "treatment": " ".join(course.medicine for course in assessment.treatment),
        "given": " ".join(sorted(record.given.keys() & history.steps(record).keys())),
        "referral": record.referral and record.referral.answer,
        "score": assessment.fusion.score,
        "guideline_version": assessment.guideline_version,
        "worker_disagreed": record.disagreement is not None,
        "reviewer_agrees": record.review and record.review.agrees,
        "diagnosis": record.outcome and record.outcome.diagnosis,
        "icd10": record.outcome and (record.outcome.icd10 or None),
        "course": record.outcome and record.outcome.course,
    }


def _insert_signals(
    plain: sqlite3.Connection, record: Record, code: str, files: dict[str, dict[str, str]]
) -> None:
    assessment = record.screening.assessment
    for pathway, signal in assessment.signals.items():
        key = {"screening": code, "pathway": pathway}
        weight = assessment.fusion.weights.get(pathway)
        row = {"status": signal.status, "score": signal.score, "model": signal.model}
        _insert(plain, "signals", key | row | {"weight": weight} | files.get(pathway, {}))
        for sign, finding in signal.findings.items():
            _insert(plain, "findings", key | {"sign": sign, "finding": finding})


def _insert(plain: sqlite3.Connection, table: str, row: dict[str, Any]) -> None:
    columns, marks = ", ".join(f'"{name}"' for name in row), ", ".join("?" * len(row))
    plain.execute(f"INSERT INTO {table} ({columns}) VALUES ({marks})", [*row.values()])


def _release_media(
    db: Database, record: Record, code: str, folder: Path, released: Released
) -> Iterator[tuple[str, dict[str, str]]]:
    for pathway, encode, suffix in (("xray", _film, "png"), ("cough", _coughs, "flac")):
        label = record.outcome and _LABELS[pathway].get(record.outcome.diagnosis)
        signal = record.screening.assessment.signals.get(pathway)
        # What a pathway refused may be anything: a face, a letter, a conversation.
        if not label or not signal or signal.score is None:
            continue
        for sample in media.current(db, record.id, pathway).get(pathway, ())[:1]:
            try:
                data = encode(sample, signal)
            except MultiSenseError:
                released.unreadable += 1
                continue
            new_private(folder / pathway / f"{code}.{suffix}").write_bytes(data)
            released.films += pathway == "xray"
            released.coughs += pathway == "cough"
            yield pathway, {"file": f"{code}.{suffix}", "label": label}


def _film(sample: Sample, signal: Signal) -> bytes:
    """The pixels that the model saw: after the worker's crop, and without the borders."""
    from PIL import Image

    from multisense.pathways.xray.prepare import seen

    details = {"view": {"box": (0, 0, 1, 1), "turns": 0, "invert": False}} | signal.details
    file = io.BytesIO()
    Image.fromarray(seen(sample, details, FILM_SIDE)).save(file, "PNG")
    return file.getvalue()


def _coughs(sample: Sample, signal: Signal) -> bytes:
    """The coughs, with silence in place of whatever was said between them."""
    import numpy as np

    from multisense.media import audio

    heard = audio.decode(sample.data or b"", longest_s=3600)
    kept = np.zeros_like(heard)
    for start_s, end_s in signal.details.get("coughs", ()):
        start = max(0, round((start_s - _COUGH_MARGIN_S) * audio.RATE))
        end = round((end_s + _COUGH_MARGIN_S) * audio.RATE)
        kept[start:end] = heard[start:end]
    if not kept.any():
        raise MultiSenseError("The times of the coughs are not known.")
    return audio.to_flac(kept)


def _write_manifest(plain: sqlite3.Connection, pathway: str, folder: Path) -> None:
    sql = f"""SELECT {_MANIFESTS[pathway]} FROM signals JOIN screenings ON id = screening
        WHERE pathway = ? AND file IS NOT NULL ORDER BY screening"""
    rows = plain.execute(sql, (pathway,))
    with new_private(folder / pathway / "manifest.csv").open(
        "w", encoding="utf-8", newline=""
    ) as file:
        writer = csv.writer(file)
        writer.writerow(column[0] for column in rows.description)
        writer.writerows(rows)
