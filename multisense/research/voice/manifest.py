"""The recordings that a table lists."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from unicodedata import normalize

from multisense.clinical import icd10
from multisense.errors import InputError
from multisense.intake.fields import field_name
from multisense.intake.table import Columns, filled, read_table
from multisense.pathways.sample import Sample
from multisense.pathways.voice import VOICES
from multisense.research.voice.extraction import Recording
from multisense.site.audit.confounders import confounder, number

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

Row = dict[str, str]


def read_manifest(path: Path) -> list[Recording]:
    """`path` is the table, or a folder with a `manifest.csv`."""
    path = path / "manifest.csv" if path.is_dir() else path
    try:
        recordings = [_recording(path.parent, place, row) for place, row in _rows(path)]
        if not recordings:
            raise InputError("it lists no recordings.")
        for name in recordings[0].confounders:  # Refuse now, and not after hours of training.
            confounder(name, [each.confounders[name] for each in recordings])
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from error
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
    return recordings


def _rows(path: Path) -> Iterator[tuple[int, Row]]:
    table = read_table(path, Columns("recordings", ("file",), REQUIRED))
    names = [_ALIASES.get(field_name(c), field_name(c)) if filled(c) else "" for c in table.header]
    if twice := [name for name in names if name and names.count(name) > 1]:
        raise InputError(f"the column {twice[0][:40]!r} is given twice.")
    coswara = "covid_status" in names and "icd10" not in names
    if absent := [n for n in REQUIRED if n not in names and not (coswara and n == "icd10")]:
        raise InputError(
            f"there is no column {' or '.join(absent)}. "
            f"The columns are {', '.join(REQUIRED)}, then any confounders."
        )
    for place, cells in table.rows():
        if any(map(filled, cells[len(names) :])):
            raise InputError(f"row {place} has a value under no heading.")
        texts = (str(cell).strip() if filled(cell) else "" for cell in cells)
        row = dict.fromkeys(names, "") | dict(zip(names, texts, strict=False))
        row.pop("", None)
        if not coswara:
            yield place, row
        elif row.get("recording", "").startswith("counting"):
            kept = {name: row.get(name, "") for name in (*REQUIRED, "sex")}
            kept |= {name: row.get(column, "") for column, name in _COSWARA_COLUMNS.items()}
            yield place, kept | {"icd10": COSWARA_CODES.get(row["covid_status"], "")}


def _recording(folder: Path, place: int, row: Row) -> Recording:
    file, patient, code, age = (row.pop(name) for name in REQUIRED)
    audio, voice = folder / file.replace("\\", "/"), row.pop("speaker", "").lower()
    try:
        if not audio.is_file():
            raise InputError(f"there is no file {file[:200]!r}.")
        if not patient:
            raise InputError("the patient is empty. Write the same name or number for each visit.")
        if not 0 <= number(age) <= _OLDEST:
            raise InputError(f"the age cannot be {age[:40]!r}. Write it in years.")
        if voice not in ("", *VOICES):
            raise InputError(f"the speaker is empty or one of {', '.join(VOICES)}.")
        read = partial(_read, audio, voice or None)
        # Taking `p1` and `P1` for two people would put one person on both sides of a split.
        person = normalize("NFKC", patient).casefold()
        return Recording(person, icd10.tidy(code), number(age), dict(row), read)
    except InputError as error:
        raise InputError(f"row {place}: {error}") from error


def _read(path: Path, voice: str | None) -> tuple[bytes, str | None]:
    return Sample.from_file(path).data or b"", voice
