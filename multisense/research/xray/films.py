"""Sets of films: a folder with a manifest, the Kaggle folder layout, or MedMNIST's `.npz`."""

import hashlib
import math
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

import numpy as np
from msgspec import Struct, structs
from PIL import Image

from multisense.errors import InputError, UnsuitableError
from multisense.media import suffixes
from multisense.media.boxes import Box
from multisense.media.images import Grey
from multisense.pathways.sample import Sample
from multisense.pathways.xray import prepare
from multisense.pathways.xray.model import AGE_GROUPS, AgeGroup, nearest_group
from multisense.tables.table import Row, read_rows

Split = Literal["train", "validation", "test"]

NORMAL, PNEUMONIA = "normal", "pneumonia"
OTHER_OPACITY, OTHER_FINDING = "other_opacity", "other_finding"
LABELS = (NORMAL, PNEUMONIA, OTHER_OPACITY, OTHER_FINDING)
VALIDATION_SHARE = 0.15

_SPLITS = {"": False, "train": False, "val": False, "validation": False, "test": True}
"""Whether each is held out. A publisher's validation films are pooled and split by patient."""
_OPTIONAL = ("patient", "split", "exclude", "matched_subset", "age", "age_months", "age_years")
_TRAINABLE_LICENCES = (
    "",
    "cc0 1.0",
    "public domain",
    "no known restrictions",
    "cc by 4.0",
    "cc by 3.0",
)
_KERMANY_PATIENT = re.compile(r"person\d+_[a-z]+|(NORMAL2-)?IM-\d+")


class Film(Struct, frozen=True, kw_only=True):
    source: Path | Grey
    label: str
    patient: str
    group: AgeGroup
    split: Split = "train"
    age_months: float | None = None
    findings: tuple[str, ...] = ()
    boxes: tuple[tuple[str, Box], ...] = ()
    row: dict[str, str] = {}
    """Its line of the manifest, by column."""

    def pixels(self) -> Grey:
        if not isinstance(self.source, Path):
            # MedMNIST's 28 pixels are enlarged, as in the paper.
            return np.asarray(Image.fromarray(self.source).convert("L").resize((prepare.SIDE,) * 2))
        try:
            return prepare.load(Sample.from_file(self.source))
        except UnsuitableError as error:
            raise InputError(f"{self.source}: {error}") from error


def read_films(path: Path, unaged: AgeGroup = "children", *, labelled: bool = True) -> list[Film]:
    """Every film, with its split. Without `labelled`, a film may have any label or none."""
    manifest = path / "manifest.csv" if path.is_dir() else path
    if path.suffix.lower() == ".npz":
        films = list(_from_medmnist(path, unaged))
    elif manifest.is_file():
        films = list(_from_manifest(manifest, unaged, labelled))
    else:
        films = list(_from_folders(path, unaged, labelled))
    if not films:
        raise InputError(
            f"{path} has no films. It needs a manifest.csv with the columns file and label, "
            "or folders named NORMAL and PNEUMONIA."
        )
    return _with_splits(films)


def in_split(films: Sequence[Film], split: str | None) -> list[Film]:
    """With no split named: the test films, or all of them where none is marked as test."""
    split = split or ("test" if any(film.split == "test" for film in films) else "all")
    if chosen := [film for film in films if split in ("all", film.split)]:
        return chosen
    raise InputError(f"No film is in the {split} split.")


def may_train_on(film: Film) -> bool:
    """Non-commercial and share-alike images are for evaluation only."""
    return film.row.get("licence", "").lower() in _TRAINABLE_LICENCES


def trainable_groups(films: Sequence[Film]) -> list[AgeGroup]:
    """The age groups with both classes in both the training and the validation split."""
    present = {(film.group, film.split, film.label) for film in films}
    groups = [
        group
        for group in AGE_GROUPS
        if all(
            (group, split, label) in present
            for split in ("train", "validation")
            for label in (NORMAL, PNEUMONIA)
        )
    ]
    if not groups:
        raise InputError(
            "Training needs normal and pneumonia films of at least two patients each, "
            "in one age group and outside the test split."
        )
    return groups


def _with_splits(films: Sequence[Film]) -> list[Film]:
    """Keep test patients' other films and repeated images out, and set validation patients aside.

    The choice depends on patients' names alone, so it is the same for every seed.
    """
    tested = {film.patient for film in films if film.split == "test"}
    by_patient: dict[str, list[Film]] = defaultdict(list)
    repeats = set()
    for film in films:
        duplicate = film.row.get("duplicate_group")
        if film.patient not in tested and not (duplicate and duplicate in repeats):
            by_patient[film.patient].append(film)
            repeats.add(duplicate)
    strata: dict[tuple[str, bool], list[str]] = defaultdict(list)
    for patient in sorted(by_patient, key=lambda name: hashlib.sha256(name.encode()).digest()):
        own = by_patient[patient]
        strata[own[0].group, any(film.label == PNEUMONIA for film in own)].append(patient)
    aside = {p for ps in strata.values() for p in ps[: math.ceil(len(ps) * VALIDATION_SHARE)]}
    return [film for film in films if film.split == "test"] + [
        structs.replace(film, split="validation" if patient in aside else "train")
        for patient, own in by_patient.items()
        for film in own
    ]


def _from_manifest(path: Path, unaged: AgeGroup, labelled: bool) -> Iterator[Film]:
    required = ("file", "label") if labelled else ("file",)
    for row in read_rows(path, *required, optional=_OPTIONAL):
        if not row.yes_no("exclude"):
            yield _from_row(row, path.parent, unaged, labelled)


def _from_row(row: Row, folder: Path, unaged: AgeGroup, labelled: bool) -> Film:
    label, split = row.text("label").lower(), row.text("split").lower()
    if labelled and label not in LABELS:
        raise row.error(f"the label {label!r} is none of {', '.join(LABELS)}.")
    if split not in _SPLITS:
        raise row.error(f"the split {split!r} is none of train, val, test.")
    source = folder / row.text("file").replace("\\", "/")
    if not source.is_file():
        raise row.error(f"there is no file {source}.")
    age = _age_months(row)
    with row.naming():
        boxes = tuple(_box(text) for text in row.text("boxes").split(";") if text)
    return Film(
        source=source,
        label=label,
        patient=row.text("patient") or row.text("file"),
        group=unaged if age is None else nearest_group(age),
        split="test" if _SPLITS[split] or row.yes_no("matched_subset") else "train",
        age_months=age,
        findings=tuple(f for f in row.text("findings").split("|") if f not in ("", "No Finding")),
        boxes=boxes,
        row=row.texts(),
    )


def _age_months(row: Row) -> float | None:
    if (months := row.number("age_months", "months", highest=130 * 12)) is not None:
        return months
    given = (row.number(column, "years", highest=130) for column in ("age_years", "age"))
    return next((years * 12 for years in given if years is not None), None)


def _box(text: str) -> tuple[str, Box]:
    finding, _, numbers = text.partition(":")
    try:
        x, y, width, height = map(float, numbers.split())
    except ValueError as error:
        raise InputError(f"the box {text!r} is not 'Finding:x y width height'.") from error
    return finding, (x, y, x + width, y + height)


def _from_folders(root: Path, unaged: AgeGroup, labelled: bool) -> Iterator[Film]:
    # Kaggle's archive holds a second copy of itself, and macOS's shadow files.
    names = set()
    for path in sorted(root.rglob("*"), key=lambda path: (len(path.parts), path)):
        label, above = path.parent.name.lower(), path.parent.parent.name.lower()
        wanted = path.suffix.lower() in suffixes.IMAGES and not path.name.startswith(".")
        if not wanted or (labelled and label not in LABELS):
            continue
        if (name := (above, label, path.name, path.stat().st_size)) not in names:
            names.add(name)
            patient = _KERMANY_PATIENT.match(path.name)
            yield Film(
                source=path,
                label=label,
                patient=patient[0] if patient else path.relative_to(root).as_posix(),
                group=unaged,
                split="test" if above == "test" else "train",
            )


def _from_medmnist(path: Path, unaged: AgeGroup) -> Iterator[Film]:
    try:
        with np.load(path) as arrays:
            for split in ("train", "val", "test"):
                images, labels = arrays[f"{split}_images"], arrays[f"{split}_labels"].ravel()
                if images.dtype != np.uint8 or not np.isin(labels, (0, 1)).all():
                    raise ValueError("images must be 8-bit and labels 0 or 1")
                for number, (image, label) in enumerate(zip(images, labels, strict=True)):
                    yield Film(
                        source=image,
                        label=PNEUMONIA if label else NORMAL,
                        patient=f"{split}-{number}",
                        group=unaged,
                        split="test" if split == "test" else "train",
                    )
    except (KeyError, ValueError, EOFError, zipfile.BadZipFile) as error:
        raise InputError(f"{path} is not a PneumoniaMNIST file: {error}.") from error
