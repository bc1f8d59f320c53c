"""Whose film a DICOM file says it is, and when and how it was taken."""

import re
import warnings
from contextlib import suppress
from datetime import UTC, date, datetime
from typing import BinaryIO

from msgspec import Struct

# Its warnings quote the values of malformed tags, which may be names.
warnings.filterwarnings("ignore", module="pydicom")

# A data set saved without its preamble opens with an element of group 2 or 8.
_BARE = (b"\x02\x00", b"\x08\x00")
_MONTHS = {"D": 12 / 365.25, "W": 84 / 365.25, "M": 1, "Y": 12, "": 12}
_RADIOGRAPHS = ("CR", "DX", "RG", "OT", "SC", "XC", "")
"""With the modalities under which scanned and photographed films are filed."""


class Header(Struct, frozen=True):
    """Whatever the file leaves out, or fills with a placeholder, is empty."""

    radiograph: bool = False
    patient: str = ""
    """The name and the hospital's number."""
    sex: str | None = None
    age_months: tuple[float, float] | None = None
    """The least and the most that it can be: an age in years spans twelve months."""
    taken: date | None = None
    hour: str = ""
    """Such as `18:05`, by the hospital's clock."""
    part: str = ""
    view: str = ""


def is_dicom(data: bytes) -> bool:
    """Needs only the first 132 bytes."""
    return data[128:132] == b"DICM" or data.startswith(_BARE)


def read_header(file: BinaryIO) -> Header | None:
    """None for a file that is not DICOM, or whose header is damaged."""
    if not is_dicom(file.read(132)):
        return None
    from pydicom import dcmread

    file.seek(0)
    try:
        dataset = dcmread(file, stop_before_pixels=True, force=True, defer_size=4096)

        def text(keyword: str) -> str:
            words = str(dataset.get(keyword) or "")[:64].replace("^", " ")
            return " ".join("".join(filter(str.isprintable, words)).split())

        taken = _date(text("StudyDate"))
        return Header(
            radiograph="Rows" in dataset and text("Modality") in _RADIOGRAPHS,
            patient=f"{text('PatientName')} {text('PatientID')}".strip(),
            sex={"F": "female", "M": "male"}.get(text("PatientSex").upper()[:1]),
            age_months=_age(text("PatientAge"), _date(text("PatientBirthDate")), taken),
            taken=taken,
            hour=_hour(text("AcquisitionTime") or text("StudyTime")),
            part=text("BodyPartExamined"),
            view=text("ViewPosition").upper(),
        )
    except Exception:  # pydicom raises almost any type on a broken file.
        return None


def _date(text: str) -> date | None:
    with suppress(ValueError):
        # Anonymisers write 1900 or earlier for a date that they have removed.
        if (day := date.fromisoformat(text.replace(".", ""))).year > 1900:
            return day
    return None


def _hour(text: str) -> str:
    match = re.match(r"([01][0-9]|2[0-3]):?([0-5][0-9])", text)
    return f"{match[1]}:{match[2]}" if match else ""


def _age(stated: str, born: date | None, taken: date | None) -> tuple[float, float] | None:
    if (match := re.fullmatch(r"0*([1-9]\d{0,2}) ?([DWMY]?)", stated.upper())) is not None:
        count, unit = int(match[1]), _MONTHS[match[2]]
        return (count * unit, (count + 1) * unit) if count * unit <= 125 * 12 else None
    if born and (days := ((taken or datetime.now(UTC).date()) - born).days) > 0:
        return days * _MONTHS["D"], days * _MONTHS["D"]
    return None
