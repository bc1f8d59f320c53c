"""Labelled stethoscope recordings: a folder with a manifest, or ICBHI 2017 as it is published."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple
from unicodedata import normalize

from multisense.errors import InputError, UnsuitableError
from multisense.media import audio
from multisense.pathways.lung.descriptors import Facts
from multisense.pathways.lung.model import LONGEST_SECONDS
from multisense.pathways.sample import Sample
from multisense.research.manifest import manifest_rows
from multisense.tables.table import read_rows
from multisense.tables.values import read_number

TEST_SHARE = 5
"""One person in this many is kept for the test."""
_ICBHI_NAME = re.compile(r"(\d+)_\w+_(\w+)_[sm]c_(\w+)")
_OBSTRUCTIVE = ("asthma", "copd")
_HEALTHY = ("normal", "healthy", "control group")


class Event(NamedTuple):
    start_s: float
    end_s: float
    kind: str
    """In lower case, such as "normal", "fine crackle" or "wheeze+crackle"."""

    @property
    def crackles(self) -> bool:
        return "crackle" in self.kind

    @property
    def wheeze(self) -> bool:
        return any(word in self.kind for word in ("wheeze", "rhonchi", "stridor"))


class Recording(NamedTuple):
    path: Path
    dataset: str
    subject: str
    facts: Facts
    """Descriptor options, and `diagnosis`. Empty where the annotators found it too poor."""
    events: tuple[Event, ...] = ()
    notes: Facts = MappingProxyType({})
    """Age, sex, site and device: possible confounders, which no model is given."""

    @property
    def person(self) -> str:
        """Names a person across data sets without repeating a hospital's number."""
        return sha256(f"{self.dataset}/{self.subject}".encode()).hexdigest()[:10]


def list_recordings(folders: Iterable[Path]) -> list[Recording]:
    recordings: list[Recording] = []
    for folder in dict.fromkeys(path.resolve() for path in folders):
        listed = (folder / "manifest.csv").is_file()
        found = list(_manifest(folder) if listed else _icbhi(folder))
        if not found:
            raise InputError(f"{folder} has no recording in a manifest.csv or in ICBHI's layout.")
        recordings += found
    return recordings


def digest_of(recording: Recording) -> str:
    return sha256(recording.path.read_bytes()).hexdigest()[:10]


def samples_of(recording: Recording) -> audio.Samples:
    return decode_file(recording.path)


def decode_file(path: Path) -> audio.Samples:
    """The file's samples, whatever their level. An `InputError` names a file that fails."""
    try:
        return audio.decode(Sample.from_file(path).data or b"", longest_s=LONGEST_SECONDS)
    except UnsuitableError as error:
        raise InputError(f"{path}: {error}") from error


def deal(recordings: Sequence[Recording], hands: int) -> list[int]:
    """A number under `hands` for each recording. A person's recordings share one, and each
    number gets its share of every data set and finding.
    """
    findings: dict[tuple[str, str], set[str]] = defaultdict(set)
    for each in recordings:
        heard = {name for name in ("crackles", "wheeze") if each.facts.get(name) == "present"}
        findings[each.dataset, each.person] |= heard
    people = sorted(findings, key=lambda key: (key[0], sorted(findings[key]), key[1]))
    hand_of = {person: place % hands for place, (_, person) in enumerate(people)}
    return [hand_of[each.person] for each in recordings]


def without_test(recordings: Sequence[Recording]) -> list[Recording]:
    hands = deal(recordings, TEST_SHARE)
    return [each for each, hand in zip(recordings, hands, strict=True) if hand]


def _manifest(folder: Path) -> Iterator[Recording]:
    events: dict[str, list[Event]] = defaultdict(list)
    if (timed := folder / "events.csv").is_file():
        for row in read_rows(timed, "file", "start_s", "end_s", "type"):
            start, end, kind = map(row.text, ("start_s", "end_s", "type"))
            events[row.text("file")].append(_event(start, end, kind, timed, row.line))
    for row in manifest_rows(
        folder / "manifest.csv",
        *("file", "subject", "crackles", "wheezes"),
        optional=("sound_findings", "diagnosis"),
    ):
        file, subject = row.text("file"), row.text("subject")
        crackles, wheezes = row.yes_no("crackles"), row.yes_no("wheezes")
        if not (file and subject):
            raise row.error("the file and the subject must be given.")
        if crackles is None or wheezes is None:
            raise row.error("crackles and wheezes must be 0 or 1.")
        finding, timed_events = row.text("sound_findings").lower(), events[file]
        facts = _facts(
            crackles,
            wheezes,
            timed_events,
            row.text("diagnosis"),
            otherwise_abnormal=finding not in ("", "normal"),
        )
        notes = {n: row.text(n) for n in ("age", "sex", "site", "filter") if row.text(n)}
        yield Recording(
            folder / file.replace("\\", "/"),
            folder.name,
            subject,
            {} if finding == "poor quality" else facts,
            tuple(timed_events),
            notes,
        )


def _icbhi(folder: Path) -> Iterator[Recording]:
    """`101_1b1_Al_sc_Meditron.wav` beside a `.txt` of cycles: start, end, crackles, wheezes."""
    diagnoses = {
        cells[0]: cells[1]
        for path in folder.rglob("*iagnosis.*")
        for _, cells in _cells(path)
        if len(cells) > 1
    }
    for path in sorted(folder.rglob("*.wav")):
        if not (name := _ICBHI_NAME.fullmatch(path.stem)):
            continue
        cycles, events = path.with_suffix(".txt"), []
        for line, cells in _cells(cycles):
            if len(cells) != 4 or not set(cells[2:]) <= {"0", "1"}:
                raise InputError(f"{cycles}, line {line}: expected start, end, 0 or 1, 0 or 1.")
            kinds = [k for k, on in zip(("crackle", "wheeze"), cells[2:], strict=True) if on == "1"]
            events.append(_event(cells[0], cells[1], "+".join(kinds) or "normal", cycles, line))
        subject, site, device = name.groups()
        crackles, wheeze = any(e.crackles for e in events), any(e.wheeze for e in events)
        facts = _facts(crackles, wheeze, events, diagnoses.get(subject, ""))
        notes = {"site": site, "device": device}
        yield Recording(path, "icbhi", subject, facts if events else {}, tuple(events), notes)


def _cells(path: Path) -> list[tuple[int, list[str]]]:
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeDecodeError) as error:
        raise InputError(f"{path} cannot be read as UTF-8 text: {error}") from error
    rows = (line.replace(",", " ").split() for line in lines)
    return [(number, cells) for number, cells in enumerate(rows, 1) if cells]


def _event(start: str, end: str, kind: str, path: Path, line: int) -> Event:
    try:
        start_s, end_s = (read_number("", time, highest=0) for time in (start, end))
    except InputError as error:
        raise InputError(f"{path}, line {line}: the times must be numbers.") from error
    if not 0 <= start_s <= end_s < 1e6:
        raise InputError(f"{path}, line {line}: an event must end after it starts.")
    return Event(start_s, end_s, kind.lower())


def _facts(
    crackles: bool,
    wheeze: bool,
    events: Sequence[Event],
    diagnosis: str,
    *,
    otherwise_abnormal: bool = False,
) -> Facts:
    wheeze = wheeze or any(event.wheeze for event in events)
    added = crackles or wheeze or otherwise_abnormal
    facts = {
        "breath": "added" if added else "clear",
        "crackles": "present" if crackles else "absent",
        "wheeze": "present" if wheeze else "absent",
    }
    kinds = {event.kind for event in events}
    if added and events:
        facts["extent"] = "some" if "normal" in kinds else "every"
    if kinds & {"fine crackle", "coarse crackle"}:
        facts["texture"] = "coarse" if "coarse crackle" in kinds else "fine"
    if kinds & {"wheeze", "rhonchi"}:
        facts["pitch"] = "low" if "rhonchi" in kinds else "high"
    diagnosis = normalize("NFKC", diagnosis).lower()
    if any(word in diagnosis for word in _OBSTRUCTIVE):
        facts["diagnosis"] = "obstructive"
    elif diagnosis in _HEALTHY:
        facts["diagnosis"] = "healthy"
    return facts
