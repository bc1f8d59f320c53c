"""Lists labelled recordings: a manifest, or the Coswara or COUGHVID release as it is published."""

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import msgspec

from multisense.errors import InputError, UnsuitableError
from multisense.media import audio, suffixes
from multisense.media.spectrum import Floats
from multisense.pathways.cough import LONGEST_SECONDS
from multisense.pathways.sample import Sample
from multisense.research.manifest import listed_file, manifest_rows
from multisense.tables.table import Row, read_rows
from multisense.worker import Progress

COUGH = "cough"
FOLDS = 5

_LABELS = {"normal": False, "abnormal": True, "other": None}
_COSWARA_SOUNDS = {"cough": COUGH, "counting": "speech", "vowel": "sustained_vowel"}
_COSWARA_NORMAL = ("healthy", "no_resp_illness_exposed")
_COSWARA_ABNORMAL = ("positive", "resp_illness_not_identified")
_COUGHVID_LABELS = {"healthy": False, "symptomatic": True, "covid-19": True}
_COUGHVID_SURE = 0.8
"""Of `cough_detected`. Many of COUGHVID's uploads hold no cough."""
_LONGEST_OTHER_SOUND_SECONDS = 3600


class Clip(NamedTuple):
    path: Path
    subject: str
    source: str
    """Recordings that were made in the same way."""
    kind: str = COUGH
    abnormal: bool | None = None
    """None for other sounds, and for a cough of unknown status."""

    @property
    def fold(self) -> int:
        """Set by the person alone, so that it stays when recordings are added."""
        return zlib.crc32(self.subject.encode()) % FOLDS


class _Participant(msgspec.Struct):
    covid_status: str = ""


def list_clips(paths: Iterable[Path]) -> list[Clip]:
    clips = []
    for path in paths:
        if path.is_file():
            found = list(_manifest(path))
        elif (path / "manifest.csv").is_file():
            found = list(_manifest(path / "manifest.csv"))
        else:
            found = list(_coswara(path)) or list(_coughvid(path))
        if not found:
            raise InputError(
                f"{path} lists no recordings. Give a manifest with the columns file, label and "
                "subject, or the folder of the Coswara or COUGHVID release, unpacked."
            )
        clips += found
    return clips


def decoded(
    clips: Sequence[Clip], left_out: Counter[str], progress: Progress
) -> Iterator[tuple[Clip, Floats]]:
    """Each clip with its samples. Copies, and what screening refuses, count in `left_out`."""
    seen = set()
    for done, clip in enumerate(clips):
        progress(done / len(clips))
        limit = LONGEST_SECONDS if clip.kind == COUGH else _LONGEST_OTHER_SOUND_SECONDS
        try:
            data = Sample.from_file(clip.path).data or b""
            samples = audio.load(data, longest_s=limit)
        except UnsuitableError as error:
            left_out[str(error).partition(". ")[0]] += 1
            continue
        if (digest := sha256(data).digest()) in seen:
            left_out["The file is a copy of another"] += 1
            continue
        seen.add(digest)
        yield clip, samples


def _manifest(path: Path) -> Iterator[Clip]:
    for row in manifest_rows(path, "file", optional=("subject", "label", "kind", "channel")):
        file = listed_file(row, path.parent)
        source = row.text("channel") or row.text("dataset") or path.resolve().parent.name
        kind = _kind(row)
        subject, label = row.text("subject"), row.text("label").lower()
        if kind != COUGH:
            yield Clip(file, subject or row.text("file"), source.lower(), kind)
        elif label not in _LABELS:
            raise row.error(f"the label is {label!r}. Write normal, abnormal or other.")
        elif not subject:
            raise row.error("no subject. It keeps a person's recordings in one fold.")
        else:
            yield Clip(file, subject, source.lower(), kind, _LABELS[label])


def _kind(row: Row) -> str:
    if row.text("kind"):
        return row.text("kind").lower()
    if "transcript" in row.cells and "label" not in row.cells:
        return "running_speech"
    task = row.text("recording").lower().partition("-")[0]
    return _COSWARA_SOUNDS.get(task, task or COUGH)


def _coswara(root: Path) -> Iterator[Clip]:
    """`<date>/<person>/` holds `metadata.json`, `cough-heavy.wav` and `cough-shallow.wav`."""
    for path in sorted(root.rglob("metadata.json")):
        coughs = sorted(path.parent.glob("cough-*.wav"))
        if not coughs:
            continue
        try:
            status = msgspec.json.decode(path.read_bytes(), type=_Participant).covid_status
        except msgspec.DecodeError as error:
            raise InputError(f"{path} is not Coswara's metadata: {error}") from error
        known = status.startswith(_COSWARA_NORMAL + _COSWARA_ABNORMAL)
        abnormal = status.startswith(_COSWARA_ABNORMAL) if known else None
        yield from (Clip(file, path.parent.name, "coswara", COUGH, abnormal) for file in coughs)


def _coughvid(root: Path) -> Iterator[Clip]:
    """`metadata_compiled.csv` describes each `<uuid>.webm`, `.ogg` or `.wav`."""
    table = min(root.rglob("metadata_compiled.csv"), default=None)
    if table is None:
        return
    files = {path.stem: path for path in sorted(root.rglob("*")) if path.suffix in suffixes.SOUNDS}
    for row in read_rows(table, "uuid", "cough_detected", "status"):
        sure = (row.number("cough_detected", highest=1) or 0) >= _COUGHVID_SURE
        if sure and row.text("uuid") in files:
            abnormal = _COUGHVID_LABELS.get(row.text("status").lower())
            yield Clip(files[row.text("uuid")], row.text("uuid"), "coughvid", COUGH, abnormal)
