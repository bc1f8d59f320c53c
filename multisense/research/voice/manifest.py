"""The recordings that a table lists."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from multisense.clinical import icd10
from multisense.errors import InputError
from multisense.pathways.sample import Sample
from multisense.pathways.voice import VOICES
from multisense.research.manifest import listed_file, manifest_rows
from multisense.research.voice.extraction import Recording
from multisense.site.audit.confounders import confounder
from multisense.tables.table import Row, reading
from multisense.tables.values import plain

REQUIRED = ("file", "patient", "icd10", "age")
COSWARA_CODES = {
    "healthy": "Z00.0",
    "no_resp_illness_exposed": "Z00.0",
    "resp_illness_not_identified": "J06.9",
    "positive_asymp": "U07.1",
    "positive_mild": "U07.1",
    "positive_moderate": "U07.1",
}
"""Our nearest code for each self-reported status."""

_ALIASES = {"subject": "patient", "icd_10": "icd10", "age_years": "age", "gender": "sex"}
_COSWARA_COLUMNS = {"state": "place", "record_date": "month", "source_repo": "device"}
_OLDEST = 125


def read_manifest(path: Path) -> list[Recording]:
    """`path` is the table, or a folder with a `manifest.csv`."""
    path = path / "manifest.csv" if path.is_dir() else path
    rows = manifest_rows(path, "file", "patient", "age", optional=("speaker",), aliases=_ALIASES)
    recordings = [_recording(path.parent, row) for row in _with_codes(rows)]
    with reading(path):
        if not recordings:
            raise InputError("it lists no recordings.")
        for name in recordings[0].confounders:  # Refuse now, and not after hours of training.
            confounder(name, [each.confounders[name] for each in recordings])
    return recordings


def _with_codes(rows: Iterator[Row]) -> Iterator[Row]:
    """The rows as they are, or Coswara's counting recordings with a code for their status."""
    for row in rows:
        if "icd10" in row.cells:
            yield row
        elif "covid_status" not in row.cells:
            raise InputError(f"{row.file}: there is no column icd10.")
        elif row.text("recording").startswith("counting"):
            kept: dict[str, object] = {name: row.text(name) for name in (*REQUIRED, "sex")}
            kept |= {name: row.text(column) for column, name in _COSWARA_COLUMNS.items()}
            kept["icd10"] = COSWARA_CODES.get(row.text("covid_status"), "")
            yield Row(row.file, row.line, kept)


def _recording(folder: Path, row: Row) -> Recording:
    audio, voice = listed_file(row, folder), row.text("speaker").lower()
    # Taking `p1` and `P1` for two people would put one person on both sides of a split.
    if not (person := plain(row.text("patient"))):
        raise row.error("the patient is empty. Write the same name or number for each visit.")
    if (age := row.number("age", "years", highest=_OLDEST)) is None:
        raise row.error("the age is empty. Write it in years.")
    if voice not in ("", *VOICES):
        raise row.error(f"the speaker is empty or one of {', '.join(VOICES)}.")
    with row.naming():
        code = icd10.tidy(row.text("icd10"))
    confounders = {
        n: t for n, t in row.texts().items() if n not in (*REQUIRED, "speaker", "exclude")
    }
    return Recording(person, code, age, confounders, partial(_read, audio, voice or None))


def _read(path: Path, voice: str | None) -> tuple[bytes, str | None]:
    return Sample.from_file(path).data or b"", voice
